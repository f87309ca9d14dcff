package induction

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/certificate"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/theory/automaton"
	"example.test/lastmove.git/internal/theory/automaton/decide"
)

// findRank shows that play ends, and stays on piles that are not negative. It returns sums of the piles
// that every move lowers in dictionary order. The plain total comes alone, if it will do.
func findRank(b *budget.Budget, s *symbolic.System, work int64) (rank [][]int64, _ error) {
	d := decide.New(expr.Numerations[0])
	err := d.Try(b, work, func() {
		declare(d, s, certificate.Case{})
		// undecided holds, by move, where no sum so far has fallen.
		undecided := make([]*automaton.Set, len(s.Moves))
		for i, m := range s.Moves {
			undecided[i] = d.Without(d.And(d.Domain(), d.Where(m.When)), d.Where(hasEnded(s)))
			for _, to := range m.To {
				if !d.And(undecided[i], d.Where(expr.Of(expr.Less, to, expr.Int(0)))).IsEmpty() {
					d.Abandon(budget.Limitf("a move can make a pile negative, and a proof covers piles from 0; " +
						"leave such moves out"))
				}
			}
		}
		isLeft := func(a *automaton.Set) bool { return !a.IsEmpty() }
		for len(rank) == 0 || slices.ContainsFunc(undecided, isLeft) {
			var weights []int64
			weights, undecided = nextSum(d, s, undecided)
			rank = append(rank, weights)
		}
	})
	return rank, err
}

// nextSum finds weights that no undecided move raises and some lowers, and returns what then stays undecided.
func nextSum(d *decide.Decider, s *symbolic.System, undecided []*automaton.Set) ([]int64, []*automaton.Set) {
	for _, weights := range weightings(len(s.Piles)) {
		var level []*automaton.Set
		helps := !slices.ContainsFunc(undecided, func(a *automaton.Set) bool { return !a.IsEmpty() })
		for i, m := range s.Moves {
			fall := expr.Int(0)
			for pile, weight := range weights {
				taken := expr.Of(expr.Subtract, expr.Var(s.Piles[pile]), m.To[pile])
				if weight > 0 {
					fall = expr.Of(expr.Add, fall, expr.Of(expr.Multiply, expr.Int(weight), taken))
				}
			}
			if !d.And(undecided[i], d.Where(expr.Of(expr.Less, fall, expr.Int(0)))).IsEmpty() {
				break
			}
			level = append(level, d.And(undecided[i], d.Where(expr.Of(expr.Equal, fall, expr.Int(0)))))
			helps = helps || !d.Without(undecided[i], level[i]).IsEmpty()
		}
		if len(level) == len(s.Moves) && helps {
			return weights, level
		}
	}
	d.Abandon(budget.Limitf("no sum of the piles falls with every move, so play may never end"))
	return nil, nil
}

// weightings lists small weights for some piles: all ones, and then the others by their greatest.
func weightings(piles int) [][]int64 {
	heaviest := int64(max(2, 10-2*piles))
	all := [][]int64{nil}
	for range piles {
		var longer [][]int64
		for _, weights := range all {
			for weight := heaviest; weight >= 0; weight-- {
				longer = append(longer, append(slices.Clone(weights), weight))
			}
		}
		all = longer
	}
	slices.SortStableFunc(all, func(a, b []int64) int { return int(slices.Max(a) - slices.Max(b)) })
	return all[1:] // the first is all zeros
}

// isTotal reports whether a rank is just the total of the piles.
func isTotal(rank [][]int64) bool {
	return len(rank) == 1 && slices.Min(rank[0]) == slices.Max(rank[0])
}
