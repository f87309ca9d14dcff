package lastmove

import (
	"errors"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/board"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/matching"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/piece"
	"example.test/lastmove.git/internal/search"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// corner returns the largest piles of a table on piles, or of a piece on a board.
func (g *setup) corner() ([]int, error) {
	var k tuple.Key
	if len(g.Piles) > 0 {
		k = g.pieces[0]
	} else {
		k = tuple.OfBig(g.piece.Edge)
	}
	if len(k) == 0 || slices.ContainsFunc(k.Bigs(), func(n *big.Int) bool { return n.Sign() < 0 }) {
		return nil, errors.New("--piles: a table runs from 0 up to each pile, so none can be negative")
	}
	corner, small := piece.Small(k)
	if !small {
		return nil, budget.Limitf("the table has more positions than any machine can hold; ask for smaller piles, or for one position with `lastmove solve`")
	}
	return corner, nil
}

// plan returns how to fill a piece's table.
func (g *setup) plan(m value.Measure) (*piece.Plan, error) {
	corner, err := g.corner()
	if err != nil {
		return nil, err
	}
	if m == value.Grundy && !g.piece.Normal() {
		return nil, errNoGrundy
	}
	return g.piece.Plan(m, corner), nil
}

// digits writes i in the mixed base of shape.
func digits(into, shape []int, i int) []int {
	for d := len(shape) - 1; d > 0; d-- {
		into[d], i = i%shape[d], i/shape[d]
	}
	into[0] = i
	return into
}

func (g *setup) table(m value.Measure) (t *Table, err error) {
	t = &Table{measure: m}
	cells, onBoard := g.layout.(cellLayout)
	switch {
	case g.Graph != nil:
		t.Shape = []int{g.Graph.named.Size}
		t.place = func(i int) Place { return Place(g.Graph.named.Name(i)) }
	case onBoard:
		cols := number.Clamp(cells.size[1])
		t.Shape = []int{number.Clamp(cells.size[0]), cols}
		t.place = func(i int) Place { return At(i/cols+1, i%cols+1) }
	default:
		if t.Shape, err = g.corner(); err != nil {
			return nil, err
		}
		for i := range t.Shape {
			t.Shape[i]++
		}
		t.place = func(i int) Place { return At(digits(make([]int, len(t.Shape)), t.Shape, i)...) }
	}
	switch {
	case g.trail != nil:
		err = g.fillTrail(t)
	case g.token != nil:
		if m == value.Grundy && g.stuck != value.Loss {
			return nil, errNoGrundy
		}
		t.at, err = g.tokenValues(m)
	case g.piece != nil:
		err = g.fillPiece(t)
	default:
		err = g.fillScript(t)
	}
	mayReturn := g.trail == nil && (g.piece == nil || g.piece.MayCircle())
	for i := 0; err == nil && m == value.Grundy && mayReturn && i < t.Len(); i++ {
		if n := t.at(i); n < 0 && n != value.Barrier {
			err = errNoGrundy
		}
	}
	return t, err
}

// fillEach computes a table entry by entry.
func (g *setup) fillEach(t *Table, compute func(i int) (int32, error)) (err error) {
	if err := g.budget.Reserve(budget.Product(t.Len(), 4), "the table"); err != nil {
		return err
	}
	values := make([]int32, t.Len())
	for i := 0; i < len(values) && err == nil; i++ {
		if values[i], err = compute(i); err == nil && i%1024 == 0 {
			err = g.budget.Check("filling the entries of the table", int64(i), int64(len(values)))
		}
	}
	t.at = func(i int) int32 { return values[i] }
	return err
}

func (g *setup) fillTrail(t *Table) error {
	vertex := func(i int) int { return i }
	if cells, ok := g.layout.(cellLayout); ok {
		vertex = func(i int) int { return cells.flat.Vertex(board.Cell{Row: i / t.Shape[1], Col: i % t.Shape[1]}) }
	}
	present := g.trail.Graph.Present
	if t.measure == value.Grundy && g.Misere {
		return errNoGrundy
	}
	if !g.trail.ByMatching(t.measure) {
		values, err := g.trail.Values(g.budget, t.measure)
		if err != nil {
			return err
		}
		return g.fillEach(t, func(i int) (int32, error) {
			if !present.Has(vertex(i)) {
				return value.Barrier, nil
			}
			return values(vertex(i))
		})
	}
	m, err := matching.Maximum(g.budget, g.trail.Graph)
	t.pairs = func() []Edge { return g.pairsOf(m) }
	t.at = func(i int) int32 {
		if v := vertex(i); m.Missable.Has(v) {
			return int32(value.Loss)
		} else if present.Has(v) {
			return int32(value.Win)
		}
		return value.Barrier
	}
	return err
}

func (g *setup) fillPiece(t *Table) error {
	plan, err := g.plan(t.measure)
	if err != nil {
		return err
	}
	filled := g.tables[tableKind{measure: t.measure}]
	if filled == nil || !filled.Covers(plan.Corner()) {
		if filled, err = plan.Fill(g.budget); err != nil {
			return err
		}
	}
	last, reversed := t.Len()-1, g.reversed()
	t.at = func(i int) int32 {
		if reversed {
			i = last - i
		}
		var few [piece.MaxPiles]int
		if len(t.Shape) > len(few) {
			return filled.At(digits(make([]int, len(t.Shape)), t.Shape, i))
		}
		return filled.At(digits(few[:len(t.Shape)], t.Shape, i))
	}
	return nil
}

func (g *setup) fillScript(t *Table) error {
	p := make([]int, len(t.Shape))
	return g.fillEach(t, func(i int) (int32, error) {
		k := tuple.Of(digits(p, t.Shape, i)...)
		r, err := g.searchOne().Solve(g.budget, k)
		switch {
		case err != nil:
		case t.measure == value.Grundy && g.stuck != value.Loss:
			err = errNoGrundy
		case r.Splits && g.stuck != value.Loss:
			err = search.ErrSplit
		case r.Splits && t.measure == value.Distances:
			r, err = g.searchSeveral().Solve(g.budget, g.combined([]tuple.Key{k})[0])
		}
		return r.Measure(t.measure), err
	})
}
