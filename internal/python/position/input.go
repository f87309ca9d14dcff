package position

import (
	"slices"

	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/shape"
	"example.test/lastmove.git/internal/python/plain"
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

// AsInput is the inverse of OfInput, with the narrowest usual space. A tuple of pairs is a tree if it can be one.
func AsInput(v plain.Value) (s law.Space, in law.Input, isInput bool) {
	if word, isWord := v.(string); isWord {
		s = law.Space{Shape: law.Word, Letters: slices.Compact(slices.Sorted(slices.Values([]rune(word))))}
		for _, letter := range word {
			place, _ := slices.BinarySearch(s.Letters, letter)
			in.Items = append(in.Items, int64(place))
		}
		return s, in, word != ""
	}
	if in.Items, isInput = numbersOf(v); isInput {
		return spaceAround(law.List, in.Items), in, true
	}
	rows, _ := v.(plain.Tuple)
	for _, row := range rows {
		cells, isRow := numbersOf(row)
		if !isRow || in.Columns > 0 && len(cells) != in.Columns {
			return s, in, false
		}
		in.Items, in.Columns = append(in.Items, cells...), len(cells)
	}
	if len(rows) == 0 {
		return s, in, false
	}
	if parents, isTree := parentsOf(in); isTree {
		return law.Space{Shape: law.Tree}, law.Input{Items: parents}, true
	}
	return spaceAround(law.Grid, in.Items), in, true
}

func numbersOf(v plain.Value) (numbers []int64, areNumbers bool) {
	items, _ := v.(plain.Tuple)
	for _, item := range items {
		n, isNumber := item.(int)
		if !isNumber {
			return nil, false
		}
		numbers = append(numbers, int64(n))
	}
	return numbers, numbers != nil
}

// spaceAround has items from 0 to 1, or else from 1, or from the least if that is less.
func spaceAround(kind law.Shape, items []int64) law.Space {
	s := law.Space{Shape: kind, Least: min(slices.Min(items), 1), IsOpen: true}
	if s.Least == 0 && slices.Max(items) <= 1 {
		s.Most, s.IsOpen = 1, false
	}
	return s
}

// parentsOf reads the rows of a grid as edges, in any order.
func parentsOf(edges law.Input) (parents []int64, isTree bool) {
	if edges.Columns != 2 {
		return nil, false
	}
	parents = slices.Repeat([]int64{-1}, len(edges.Items)/2)
	for edge := range slices.Chunk(edges.Items, 2) {
		parent, child := edge[0], edge[1]
		if parent < 0 || child <= parent || child > int64(len(parents)) || parents[child-1] >= 0 {
			return nil, false
		}
		parents[child-1] = parent
	}
	return parents, true
}
