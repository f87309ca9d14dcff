package lastmove

import (
	"iter"
	"math/big"

	"example.test/lastmove.git/internal/trail"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// path returns the vertices that the token has stood on.
func (g *setup) path() []int {
	path := make([]int, len(g.pieces))
	for i, k := range g.pieces {
		path[i] = vertexOf(k)
	}
	return path
}

// rest returns the game on the unused vertices, and those of them that the token can move to, ascending.
func (g *setup) rest() (trail.Rules, iter.Seq[int]) {
	path := g.path()
	rest := g.trail.Without(path...)
	if len(path) == 0 {
		return rest, rest.Graph.Present.All()
	}
	return rest, rest.Graph.Neighbours(path[len(path)-1])
}

func stepTo(v int) move { return move{leaves: []tuple.Key{tuple.Of(v)}} }

func (g *setup) solveTrail(all bool) (solution, error) {
	rest, targets := g.rest()
	values, err := rest.Values(g.budget, value.Outcomes)
	if err != nil {
		return solution{}, err
	}
	s, canMove := solution{outcome: rest.Stuck(), basis: BySearch}, false
	for v := range targets {
		n, err := values(v)
		if err == nil && all && len(s.moves)%4096 == 4095 && value.Outcome(n) == value.Loss {
			err = g.budget.Grow(4096*64, "listing the winning moves", int64(len(s.moves)))
		}
		if err != nil {
			return s, err
		}
		if canMove = true; value.Outcome(n) == value.Loss {
			if s.moves = append(s.moves, stepTo(v)); !all {
				break
			}
		}
	}
	if len(s.moves) > 0 {
		s.outcome = value.Win
	} else if canMove {
		s.outcome = value.Loss
	}
	s.reason = func(best *move) (string, error) {
		return "No matching decides this kind of trail, so it was searched. " + g.reasonOfMoves(s.outcome, best, canMove), nil
	}
	s.prove = g.proveTrailOutcome
	if rest.ByMatching(value.Outcomes) {
		s.basis, s.prove = ByMatching, g.proveByMatching
		s.reason = func(best *move) (string, error) { return g.reasonOfPairing(best, canMove) }
	}
	return s, nil
}

func (g *setup) trailGrundy() (grundyValue, error) {
	if g.Misere {
		return grundyValue{}, errNoGrundy
	}
	rest, targets := g.rest()
	values, err := rest.Values(g.budget, value.Grundy)
	if err != nil {
		return grundyValue{}, err
	}
	var mex value.Mex
	for v := range targets {
		n, err := values(v)
		if err != nil {
			return grundyValue{}, err
		}
		mex.Add(n)
	}
	return grundyValue{big.NewInt(int64(mex.Take())), BySearch, func() (evidence, error) { return g.proveWholeTrail(value.Grundy) }}, nil
}

func (g *setup) trailTiming() (timing, error) {
	rest, targets := g.rest()
	outcomes, err := rest.Values(g.budget, value.Outcomes)
	if err != nil {
		return timing{}, err
	}
	scores, err := rest.Values(g.budget, value.Distances)
	if err != nil {
		return timing{}, err
	}
	t := timing{basis: BySearch, here: value.NoScore, prove: func() (evidence, error) { return g.proveWholeTrail(value.Distances) }}
	t.after = func(m move) (value.Score, error) {
		n, err := scores(vertexOf(m.leaves[0]))
		return value.Score(n), err
	}
	// If any move wins, the others need no distance.
	for _, wanted := range []value.Outcome{value.Loss, value.Win} {
		for v := range targets {
			n, err := outcomes(v)
			if err == nil && value.Outcome(n) == wanted {
				n, err = scores(v)
				t.here = max(t.here, value.Score(n).Before())
			}
			if err != nil {
				return t, err
			}
		}
		if t.here != value.NoScore {
			return t, nil
		}
	}
	t.here = value.Ended(rest.Stuck())
	return t, nil
}
