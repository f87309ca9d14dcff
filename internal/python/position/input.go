package position

import (
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/shape"
)

// OfInput returns an input as a script gets it: a tuple, a string, a tuple of edges, or a tuple of rows.
func OfInput(s law.Space, in law.Input) game.Pos {
	if s.Shape == law.Word {
		return OfWord(shape.Word(s, in))
	}
	p := make(game.Pos, 0, 4*len(in.Items))
	for i, item := range in.Items {
		switch {
		case s.Shape == law.Tree:
			p = append(append(p, Tuple).Append(int(item), i+1), End)
			continue
		case s.Shape == law.Grid && i%in.Columns == 0:
			p = append(p, Tuple)
		}
		p = p.AppendInt(int(item))
		if s.Shape == law.Grid && (i+1)%in.Columns == 0 {
			p = append(p, End)
		}
	}
	return p
}

// DomainOfInputs returns the table of every input of a space.
func DomainOfInputs(s law.Space, everyNumbering bool) (*game.Domain, error) {
	inputs, err := shape.List(s, everyNumbering)
	if err != nil {
		return nil, err
	}
	return DomainOf(s, inputs.Len(), inputs.At), nil
}

// DomainOf returns the table of some inputs.
func DomainOf(s law.Space, count int, input func(i int) law.Input) *game.Domain {
	spell := Format
	if s.Shape == law.Tree { // a lone root has no edges
		spell = Expression
	}
	return &game.Domain{
		Shape: []int{count}, Named: true, Space: &s, Input: input,
		At:    func(i int) (game.Pos, bool) { return OfInput(s, input(i)), true },
		Place: func(i int) string { return spell(OfInput(s, input(i))) },
	}
}
