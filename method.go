package lastmove

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/formula"
	"example.test/lastmove.git/internal/search"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// method solves the position by the cheapest method that is exact for it.
// With all, the solution lists every move that keeps the outcome.
func (g *setup) method(all bool) (solution, error) {
	if g.trail != nil {
		return g.solveTrail(all) // by a matching, or else by search
	}
	traits, err := g.traits()
	switch {
	case err != nil:
		return solution{}, err
	case len(g.pieces) == 1 && !traits.splits:
		return g.solveOne(all || traits.returns, traits.returns) // by a formula, a table or a search; see valuer
	case g.firstHome() && traits.normal && g.orderedTable():
		return g.solveFirstHome(all)
	case g.firstHome():
	case traits.normal && !traits.returns:
		return g.solveByXOR(all)
	case g.piece != nil && g.piece.Map == nil && g.Misere && formula.IsNim(g.piece):
		return g.solveMisereNim(all)
	}
	return g.solveCombined()
}

// traits are what decides between the methods.
type traits struct {
	normal  bool // who cannot move always loses
	returns bool // some piece can come back to a position
	splits  bool
}

func (g *setup) traits() (t traits, err error) {
	if g.piece != nil {
		t.normal = g.piece.Normal()
		t.returns, err = g.pieceReturns()
		return t, err
	}
	t.normal = g.stuck == value.Loss
	for _, k := range g.pieces {
		if g.token != nil {
			values, err := g.tokenValues(value.Grundy)
			if err != nil {
				return t, err
			}
			t.returns = t.returns || values(vertexOf(k)) < 0
			continue
		}
		r, err := g.searchOne().Solve(g.budget, k)
		if err != nil {
			return t, err
		}
		t.returns, t.splits = t.returns || r.Returns, t.splits || r.Splits
		t.normal = t.normal && (r.Grundy != search.NoGrundy || r.Returns)
	}
	if t.splits && (!t.normal || t.returns) {
		return t, search.ErrSplit
	}
	return t, nil
}

type grundyValue struct {
	value *big.Int
	basis Basis
	prove func() (evidence, error)
}

var errNoGrundy = errors.New("this game has no Grundy values: they need normal play, where who cannot move loses, with no draws and no cycles; ask for the outcome or the distance")

func (g *setup) grundyValue() (grundyValue, error) {
	if g.trail != nil {
		return g.trailGrundy()
	}
	t, err := g.traits()
	v, pieces := g.combinedValuer(value.Grundy), g.combined(g.pieces)
	switch {
	case err != nil || !t.normal || t.returns && !g.firstHome():
		return grundyValue{}, cmp.Or(err, errNoGrundy)
	case g.firstHome(): // such a game is no sum, and may end before a piece can circle
		if n, err := v.value(pieces[0]); err != nil || n.Sign() < 0 {
			return grundyValue{}, cmp.Or(err, errNoGrundy)
		}
	default:
		if v, err = g.valuer(value.Grundy); err != nil {
			return grundyValue{}, err
		}
		pieces = g.pieces
	}
	_, sum, err := grundyValues(v, pieces)
	return grundyValue{sum, v.basis(), func() (evidence, error) { return v.prove(pieces, nil) }}, err
}

func (g *setup) timing() (timing, error) {
	if g.trail != nil {
		return g.trailTiming()
	}
	t, err := g.traits()
	if err != nil {
		return timing{}, err
	}
	v, keysOf := g.combinedValuer(value.Distances), g.combined
	if len(g.pieces) == 1 && !t.splits {
		if v, err = g.valuer(value.Distances); err != nil {
			return timing{}, err
		}
		keysOf = slices.Clone
	} else if err := g.checkSearchable(); err != nil {
		return timing{}, err
	}
	score := func(position []tuple.Key) (value.Score, error) {
		n, err := v.value(keysOf(position)[0])
		if err != nil {
			return 0, err
		}
		return value.Score(n.Int64()), nil
	}
	here, err := score(g.pieces)
	return timing{
		basis: v.basis(), here: here,
		after: func(m move) (value.Score, error) { return score(g.after(m)) },
		prove: func() (evidence, error) { return v.prove(keysOf(g.pieces), nil) },
	}, err
}
