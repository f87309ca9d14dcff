package lastmove

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/board"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/tuple"
)

// A layout translates between places, as users spell them, and the keys that solvers use.
type layout interface {
	key(Place) (tuple.Key, error)
	place(tuple.Key) Place
}

// pileLayout keys are the piles themselves.
type pileLayout struct {
	count    int  // 0 for any
	anyTuple bool // a script may reach negative numbers, or no number at all
}

func (l pileLayout) key(p Place) (tuple.Key, error) {
	if p == "" && l.anyTuple {
		return nil, nil
	}
	piles, err := p.Numbers()
	switch {
	case err != nil:
		return nil, err
	case !l.anyTuple && slices.ContainsFunc(piles, func(n *big.Int) bool { return n.Sign() < 0 }):
		return nil, errors.New("a pile cannot be negative; piles are distances from the goal, from 0")
	case l.count > 0 && len(piles) != l.count:
		return nil, fmt.Errorf("the piece moves on %s, not %d; give one number for each, joined by commas", text.Count(l.count, "pile"), len(piles))
	}
	return tuple.OfBig(piles), nil
}

func (pileLayout) place(k tuple.Key) Place {
	if piles, small := k.Ints(make([]int, 0, 4)); small {
		return At(piles...)
	}
	return Place(number.Join(k.Bigs()))
}

// cellLayout keys are a piece's distances from the bottom right cell, or a trail's vertices.
type cellLayout struct {
	size  []*big.Int
	cells *board.Board // nil if there is no map
	flat  *board.Flat  // nil for a piece
}

// Numbers returns the rows and the columns.
func (s Size) Numbers() ([]*big.Int, error) {
	rows, cols, ok := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text.Fold(string(s))), "x")
	if !ok || strings.Contains(rows+cols, ",") {
		return nil, fmt.Errorf("--board %s: write rows x columns, such as 5x8", text.Quote(string(s)))
	}
	size, err := number.ParseList(rows + "," + cols)
	if err == nil && (size[0].Sign() <= 0 || size[1].Sign() <= 0) {
		err = errors.New("a board needs at least one row and one column")
	}
	if err != nil {
		return nil, fmt.Errorf("--board %s: %w", text.Shorten(string(s)), err)
	}
	return size, nil
}

func (l cellLayout) String() string {
	return text.Shorten(l.size[0].String()) + "x" + text.Shorten(l.size[1].String())
}

func (l cellLayout) key(p Place) (tuple.Key, error) {
	at, err := p.Numbers()
	if err != nil || len(at) != 2 {
		return nil, cmp.Or(err, errors.New("a cell is row,col, counted from 1"))
	}
	for i, n := range at {
		if n.Sign() <= 0 || n.Cmp(l.size[i]) > 0 {
			return nil, fmt.Errorf("it is off the %s board; a cell is row,col, counted from 1", l)
		}
	}
	cell := board.Cell{Row: number.Clamp(at[0]) - 1, Col: number.Clamp(at[1]) - 1}
	if l.cells != nil && !l.cells.Free(cell) {
		return nil, errors.New("that cell is a barrier; choose a free one (a cell is row,col, counted from 1)")
	}
	if l.flat != nil {
		return tuple.Of(l.flat.Vertex(cell)), nil
	}
	return tuple.OfBig(l.flip(at)), nil
}

// flip turns a cell into its distances from the goal, and back, in place.
func (l cellLayout) flip(at []*big.Int) []*big.Int {
	for i, n := range at {
		n.Sub(l.size[i], n)
	}
	return at
}

func (l cellLayout) place(k tuple.Key) Place {
	if l.flat != nil {
		cell := l.flat.Cell(vertexOf(k))
		return At(cell.Row+1, cell.Col+1)
	}
	return Place(number.Join(l.flip(k.Bigs())))
}

func vertexOf(k tuple.Key) int {
	v, _, _ := k.Cut()
	return v
}

// vertexLayout keys are the numbers of a graph's vertices.
type vertexLayout struct{ *graph.Named }

func (l vertexLayout) key(p Place) (tuple.Key, error) {
	for _, name := range []string{string(p), strings.TrimSpace(text.Fold(string(p)))} {
		if v, ok := l.Find(name); ok {
			return tuple.Of(v), nil
		}
	}
	if first, numbered := l.Numbered(); numbered {
		return nil, fmt.Errorf("the graph has no such vertex; they run from %d to %d", first, first+l.Size-1)
	}
	nearest := text.Nearest(string(p), l.Names(), 3)
	for i, name := range nearest {
		nearest[i] = text.Quote(name)
	}
	return nil, fmt.Errorf("the graph has no such vertex; the nearest are %s", text.List(nearest, "and"))
}

func (l vertexLayout) place(k tuple.Key) Place { return Place(l.Name(vertexOf(k))) }
