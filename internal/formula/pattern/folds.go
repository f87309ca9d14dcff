package pattern

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/input/text"
)

// tryFolds looks for a game that is a sum of simpler ones: one function, richer than the bank has room for,
// is applied to some piles or gaps, and the results are joined by XOR or added.
func (s *search) tryFolds(sampled []int) {
	const fewProbes = 12
	var probe points
	for _, point := range sampled {
		isTelling := s.data.Measure != "outcome" || s.data.fit.values[point] == expr.Lost
		if isTelling && s.isLarge(point) && len(probe.values) < fewProbes {
			probe.add(s.data.fit.rowAt(point), s.data.fit.values[point])
		}
	}
	if len(probe.values) < fewProbes {
		return
	}
	lists := operandLists(variables(s.data.Piles))
	for _, f := range s.functionsOfOnePile(sampled) {
		for i, operands := range lists {
			if s.isSpent() {
				return
			}
			s.spend(400 * len(operands) * sizeOf(f.value))
			var parts []*expr.Expr
			for _, operand := range operands {
				parts = append(parts, replaced(f.value, s.data.Piles[0], operand))
			}
			folded := guess{cost: f.cost + 4 + min(i, 2), needs: f.needs.and(needs{numeration: inBase2})}
			folded.value = fold(text.If(s.data.Measure == "score", expr.Add, expr.Xor), parts)
			if s.data.Measure == "outcome" {
				folded.value = expr.LostIf(tidied(with(expr.Equal, folded.value, 0)))
			}
			s.tryOn(&probe, folded)
		}
	}
}

// tryOn accepts a guess, perhaps with exceptions, if it holds on a few points first.
func (s *search) tryOn(probe *points, g guess) {
	if s.best != nil && g.cost >= s.best.cost || !s.allows(g.needs) {
		return
	}
	if !slices.Equal(s.data.valuesOf(g.value, probe), probe.values) {
		return
	}
	wrong := s.data.failures(g.value)
	if slices.ContainsFunc(wrong, s.isLarge) {
		return
	}
	if excepted := s.withExceptions(g, wrong); excepted != nil {
		s.accept(excepted)
	}
}

// operandLists returns all piles, and then every second pile and every second gap.
func operandLists(piles []*expr.Expr) [][]*expr.Expr {
	lists := [][]*expr.Expr{piles}
	for first := 0; first < 2 && len(piles) > 2; first++ {
		alternate, gaps, _ := alternations(piles, first)
		lists = append(lists, alternate, gaps)
	}
	return lists
}

// functionsOfOnePile returns terms of the first pile and the parameters, and rules for its values with no other pile.
func (s *search) functionsOfOnePile(sampled []int) []guess {
	var functions []guess
	piles := variables(s.data.Piles)
	if s.data.Measure != "outcome" {
		isAlone := with(expr.Equal, fold(expr.Add, piles[1:]), 0)
		if alone := s.sequenceAlong(piles[0], isAlone); alone != nil {
			functions = slices.Concat(alone.periods(), alone.recurrences())
		}
	}
	for _, t := range newBank(s, newGrammar(s.data, s.data.Piles[:1]), sampled, size{terms: 2500}).terms {
		if t.usesPiles && t.low >= 0 && t.degree == 1 {
			functions = append(functions, guess{value: t.tree(), cost: t.cost, needs: t.needs})
		}
	}
	return functions
}
