package lastmove

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A Measure says which value a table holds.
type Measure string

// The measures. The zero Measure means OutcomeValue.
const (
	OutcomeValue  Measure = "outcome"
	GrundyValue   Measure = "grundy"
	DistanceValue Measure = "distance"
)

func (m Measure) parse() (value.Measure, error) {
	i := slices.Index([]Measure{value.Outcomes: OutcomeValue, value.Grundy: GrundyValue, value.Distances: DistanceValue}, cmp.Or(m, OutcomeValue))
	if i < 0 {
		return 0, fmt.Errorf("--value %s is not outcome, grundy or distance", text.Quote(string(m)))
	}
	return value.Measure(i), nil
}

// A Value is one entry of a table. The zero Value is a barrier.
type Value struct {
	code    int32 // as the solvers store it
	measure value.Measure
	exists  bool
}

func newValue(code int32, m value.Measure) Value {
	if code == value.Barrier {
		return Value{}
	}
	return Value{code, m, true}
}

// Outcome returns the outcome for the player to move, or "" for a barrier.
func (v Value) Outcome() Outcome {
	switch {
	case !v.exists:
		return ""
	case v.measure == value.Distances:
		return outcomeOf(value.Score(v.code).Outcome())
	case v.measure == value.Outcomes:
		return outcomeOf(value.Outcome(v.code))
	case v.code == 0:
		return Loss
	}
	return Win
}

// Number returns the Grundy value or the distance. There is none for an outcome, a draw or a barrier.
func (v Value) Number() (n int, ok bool) {
	if v.measure == value.Distances && v.code != 0 {
		return value.Score(v.code).Distance(), true
	}
	if v.measure == value.Grundy {
		return int(v.code), true
	}
	return 0, false
}

// String returns the number if there is one, and else W, L, D or #.
func (v Value) String() string {
	if n, ok := v.Number(); ok {
		return strconv.Itoa(n)
	}
	switch v.Outcome() {
	case Win:
		return "W"
	case Loss:
		return "L"
	case Draw:
		return "D"
	}
	return "#"
}

// A Table holds the value of every position of one piece. For a trail, an entry is the value when
// the token has been put there, so a loss marks a winning start.
//
// Entries are numbered from 0 in the ascending order of their places: row by row on a board.
type Table struct {
	Game    Game
	Measure Measure
	Reading string // one line that says how the game was understood
	Shape   []int  // the size of each pile's range, or the rows and columns, or the number of vertices

	measure value.Measure
	at      func(i int) int32
	place   func(i int) Place
	pairs   func() []Edge
}

// Len returns the number of entries, barriers included.
func (t *Table) Len() int { return int(budget.Product(t.Shape...)) }

// At returns entry i.
func (t *Table) At(i int) Value { return newValue(t.at(i), t.measure) }

// Place returns the place of entry i.
func (t *Table) Place(i int) Place { return t.place(i) }

// Pairs returns the largest pairing behind a trail's outcomes, or nil if no matching decides the table.
func (t *Table) Pairs() []Edge {
	if t.pairs == nil {
		return nil
	}
	return t.pairs()
}

// Table computes the value of every position: on piles, of those from 0 up to the game's own.
func (s *Solver) Table(ctx context.Context, game Game, m Measure) (*Table, error) {
	return with(s.asWhole(ctx, game), func(g *setup) (*Table, error) {
		measure, err := m.parse()
		if err != nil {
			return nil, err
		}
		t, err := g.table(measure)
		if err == nil {
			t.Game, t.Measure, t.Reading = game, cmp.Or(m, OutcomeValue), g.reading()
		}
		return t, err
	})
}
