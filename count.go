package lastmove

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A Count says how many positions hold a value, spelled as by [Value.String].
type Count struct {
	Value     string
	Positions int64
}

// Counts counts the entries of the game's [Table] by value, and leaves out barriers and values that
// do not occur. Numbers come first, ascending, then D, L and W. It keeps no more of the table than it must.
func (s *Solver) Counts(ctx context.Context, game Game, m Measure) ([]Count, error) {
	return with(s.asWhole(ctx, game), func(g *setup) ([]Count, error) {
		measure, err := m.parse()
		if err != nil {
			return nil, err
		}
		byCode, err := g.countCodes(measure)
		byName := map[string]int64{}
		for code, n := range byCode {
			if code != value.Barrier && n > 0 {
				byName[newValue(code, measure).String()] += n
			}
		}
		var counts []Count
		for _, name := range slices.SortedFunc(maps.Keys(byName), func(a, b string) int {
			return cmp.Or(cmp.Compare(a[0]>>6, b[0]>>6), len(a)-len(b), strings.Compare(a, b)) // digits lie below 64, and letters above
		}) {
			counts = append(counts, Count{name, byName[name]})
		}
		return counts, err
	})
}

// streams reports whether the table is a piece's, and can be read row by row.
func (g *setup) streams(m value.Measure) bool {
	return g.piece != nil && !(m == value.Grundy && g.piece.MayCircle())
}

func (g *setup) countCodes(m value.Measure) (map[int32]int64, error) {
	if g.trail != nil && g.trail.ByMatching(m) {
		lost, err := g.trail.Lost(g.budget)
		return map[int32]int64{int32(value.Loss): int64(lost.Count()), int32(value.Win): int64(g.trail.Graph.Present.Count() - lost.Count())}, err
	}
	if g.streams(m) {
		plan, err := g.plan(m)
		if err != nil {
			return nil, err
		}
		return plan.Count(g.budget)
	}
	t, err := g.table(m)
	counts := map[int32]int64{}
	for i := 0; err == nil && i < t.Len(); i++ {
		counts[t.at(i)]++
	}
	return counts, err
}

// List yields the places of the game's [Table] that hold a value, spelled as by [Value.String], in
// ascending order. It serves any number of piles, and keeps no more of the table than it must.
func (s *Solver) List(ctx context.Context, game Game, m Measure, holding string) (iter.Seq[Place], error) {
	return with(s.asWhole(ctx, game), func(g *setup) (iter.Seq[Place], error) {
		measure, err := m.parse()
		if err != nil {
			return nil, err
		}
		matches, err := matcher(measure, holding)
		if err != nil {
			return nil, err
		}
		if g.streams(measure) {
			return g.listPiece(measure, matches)
		}
		t, err := g.table(measure)
		return func(yield func(Place) bool) {
			for i := 0; i < t.Len() && (!matches(t.at(i)) || yield(t.place(i))); i++ {
			}
		}, err
	})
}

// matcher returns a test for a number, or for an outcome under any measure.
func matcher(m value.Measure, holding string) (func(code int32) bool, error) {
	for _, o := range []Outcome{Win, Loss, Draw} {
		if strings.EqualFold(holding, string(o)) || strings.EqualFold(holding, string(o[:1])) {
			return func(code int32) bool { return newValue(code, m).Outcome() == o }, nil
		}
	}
	wanted, err := strconv.Atoi(holding)
	if err != nil || wanted < 0 || m == value.Outcomes {
		return nil, fmt.Errorf("--list %s: give W, L or D, or a number together with --value grundy or --value distance", text.Quote(holding))
	}
	return func(code int32) bool {
		n, ok := newValue(code, m).Number()
		return ok && n == wanted
	}, nil
}

func (g *setup) listPiece(m value.Measure, matches func(int32) bool) (iter.Seq[Place], error) {
	plan, err := g.plan(m)
	if err != nil {
		return nil, err
	}
	piles, err := plan.List(g.budget, matches)
	if err != nil {
		return nil, err
	}
	corner := plan.Corner()
	for i := 0; g.reversed() && i < len(piles); i++ {
		piles[i] = corner[i%2] + 1 - piles[i]
	}
	places := slices.SortedFunc(slices.Chunk(piles, len(corner)), slices.Compare)
	return func(yield func(Place) bool) {
		for i := 0; i < len(places) && yield(At(places[i]...)); i++ {
		}
	}, nil
}
