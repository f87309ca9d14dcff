package lastmove

import (
	"errors"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/formula"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/retrograde"
	"example.test/lastmove.git/internal/search"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// A valuer knows one measure for a piece's positions: an outcome, a Grundy value or a score.
type valuer interface {
	basis() Basis
	value(k tuple.Key) (*big.Int, error)
	// movesTo returns what each move leaves that is worth want. Without all, it may leave out any but the first.
	movesTo(k tuple.Key, want *big.Int, all bool) ([][]tuple.Key, error)
	// prove returns the evidence for the values of these positions. best, if not nil, is the move that the claim names.
	prove(keys []tuple.Key, best tuple.Key) (evidence, error)
}

// valuer picks how one piece's positions get their values.
func (g *setup) valuer(m value.Measure) (valuer, error) {
	switch {
	case g.piece != nil:
		return g.pieceValuer(m)
	case g.token != nil:
		values, err := g.tokenValues(m)
		return &listed{setup: g, game: g.game, measure: m, by: ByTable, at: func(k tuple.Key) (int32, error) { return values(vertexOf(k)), nil }}, err
	}
	return g.searchValuer(g.searchOne(), g.game, m), nil
}

// listed is a valuer that lists a position's moves, and looks each up.
type listed struct {
	*setup
	game     tuple.Game
	measure  value.Measure
	by       Basis
	at       func(tuple.Key) (int32, error)
	find     func(k tuple.Key, want int32) []tuple.Key // if not nil, a faster way to the moves that are worth want
	scores   func(tuple.Key) (int32, error)            // if not nil, the scores behind its outcomes
	combined bool                                      // its keys are those of a search.Sum
	shy      bool
	scratch  tuple.Moves
}

func (l *listed) basis() Basis { return l.by }

func (l *listed) value(k tuple.Key) (*big.Int, error) {
	n, err := l.at(k)
	return big.NewInt(int64(n)), err
}

func (l *listed) movesTo(k tuple.Key, want *big.Int, _ bool) (found [][]tuple.Key, _ error) {
	if l.find != nil {
		return slices.Collect(slices.Chunk(l.find(k, int32(want.Int64())), 1)), nil
	}
	l.scratch.Reset()
	if _, err := l.game.Expand(l.budget, k, &l.scratch); err != nil {
		return nil, err
	}
	for parts := range l.scratch.All() {
		worth := int32(0) // only Grundy values are asked of a game that splits
		for _, part := range parts {
			n, err := l.at(part)
			if err != nil {
				return nil, err
			}
			worth ^= n
		}
		if int64(worth) == want.Int64() {
			found = append(found, cloneKeys(parts))
		}
	}
	return found, nil
}

func cloneKeys(keys []tuple.Key) []tuple.Key {
	clones := make([]tuple.Key, len(keys))
	for i, k := range keys {
		clones[i] = slices.Clone(k)
	}
	return clones
}

func (g *setup) searchOne() *search.Search {
	if g.single == nil {
		g.single = search.New(g.game, g.stuck)
	}
	return g.single
}

func (g *setup) searchValuer(s *search.Search, game tuple.Game, m value.Measure) *listed {
	return &listed{setup: g, game: game, measure: m, by: BySearch, at: func(k tuple.Key) (int32, error) {
		r, err := s.Solve(g.budget, k)
		return r.Measure(m), err
	}}
}

// sum returns the game of several pieces. Each search needs its own.
func (g *setup) sum() tuple.Game {
	if g.piece == nil && g.token == nil {
		return &search.Sum{Part: sumPart{g.game, g.stuck}}
	}
	return &search.Sum{Part: g.game, FirstHome: g.End == FirstHome}
}

// A sumPart refuses the results that have no meaning when only one of several games ends.
type sumPart struct {
	tuple.Game
	stuck value.Outcome
}

func (p sumPart) Expand(b *budget.Budget, k tuple.Key, to *tuple.Moves) (value.Outcome, error) {
	ending, err := p.Game.Expand(b, k, to)
	if ending != value.None && (ending != value.Loss || p.stuck != value.Loss) {
		err = errors.New("with several --piles, result may only return \"loss\", under normal play; put all the piles in one position to say how the whole game ends")
	}
	return ending, err
}

// combined returns several pieces as the one position of their sum.
func (g *setup) combined(pieces []tuple.Key) []tuple.Key {
	return []tuple.Key{search.Combine(nil, slices.Clone(pieces))}
}

func (g *setup) searchSeveral() *search.Search {
	if g.several == nil {
		g.several = search.New(g.sum(), g.stuck)
	}
	return g.several
}

func (g *setup) combinedValuer(m value.Measure) valuer {
	v := g.searchValuer(g.searchSeveral(), g.sum(), m)
	v.combined = true
	return v
}

type tokenGame struct{ *graph.Graph }

func (t tokenGame) Expand(_ *budget.Budget, k tuple.Key, to *tuple.Moves) (value.Outcome, error) {
	for w := range t.Neighbours(vertexOf(k)) {
		to.AddInts(w)
	}
	return value.None, nil
}

// tokenValues solves every vertex by backward analysis. A Grundy value is negative where play can return.
func (g *setup) tokenValues(m value.Measure) (func(v int) int32, error) {
	if g.scores == nil {
		game, err := retrograde.OnGraph(g.budget, g.token)
		if err == nil {
			g.grundy, err = retrograde.Grundy(g.budget, game)
		}
		if err == nil {
			g.scores, err = retrograde.Scores(g.budget, game, retrograde.Stuck(g.stuck))
		}
		if err != nil {
			return nil, err
		}
	}
	scores, grundy := g.scores, g.grundy
	return func(v int) int32 { return search.Result{Score: scores[v], Grundy: grundy[v]}.Measure(m) }, nil
}

// formed is a valuer with a closed form.
type formed struct {
	*setup
	form    formula.Form
	measure value.Measure
}

func (f formed) basis() Basis { return ByFormula }

func (f formed) value(k tuple.Key) (*big.Int, error) { return f.form.Value(k.Bigs()), nil }

func (g *setup) pick(all bool) formula.Pick {
	switch {
	case all:
		return formula.All
	case g.reversed():
		return formula.Greatest
	}
	return formula.Least
}

func (f formed) movesTo(k tuple.Key, want *big.Int, all bool) (found [][]tuple.Key, _ error) {
	positions, err := f.form.MovesTo(f.budget, k.Bigs(), want, f.pick(all))
	for _, p := range positions {
		found = append(found, []tuple.Key{tuple.OfBig(p)})
	}
	return found, err
}
