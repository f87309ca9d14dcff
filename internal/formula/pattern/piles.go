package pattern

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// addPiles adds the piles, and the ways to fold them into one number.
func (g *grammar) addPiles(piles []*expr.Expr) {
	for _, pile := range piles {
		g.addAtom(pile, min(2+len(piles)/3, 3), needs{})
	}
	if len(piles) == 1 {
		return
	}
	inBinary := needs{numeration: inBase2}
	g.addAtom(fold(expr.Add, piles), 3, needs{})
	g.addAtom(fold(expr.Min, piles), 3, needs{})
	g.addAtom(fold(expr.Max, piles), 3, needs{})
	g.addAtom(fold(expr.Xor, piles), 3, inBinary)
	g.addAtom(fold(expr.BitOr, piles), 5, inBinary)
	g.addAtom(fold(expr.BitAnd, piles), 5, inBinary)
	g.addAtom(fold(expr.GCD, piles), 4, beyondProof)
	for _, unary := range g.unary {
		var parts []*expr.Expr
		for _, pile := range piles {
			parts = append(parts, filled(unary.tree, pile, nil))
		}
		if unary.isQuadratic {
			g.addQuadratic(fold(expr.Add, parts), 3+unary.cost)
			continue
		}
		g.addAtom(fold(expr.Add, parts), 4+unary.cost, unary.needs)
		g.addAtom(fold(expr.Xor, parts), 4+unary.cost, unary.needs.and(inBinary))
	}
	g.addDivisions(piles)
	for multiple := int64(3); multiple <= int64(len(piles)); multiple++ {
		columns := &expr.Expr{Op: expr.IsColumns, Args: piles, N: multiple}
		g.facts = append(g.facts, &shape{tree: columns, cost: 6, needs: inBinary})
	}
	if len(piles) == 2 {
		g.facts = append(g.facts, &shape{tree: expr.Of(expr.Equal, piles...), cost: 3})
		g.addAtom(expr.Of(expr.Abs, expr.Of(expr.Subtract, piles...)), 3, needs{})
		g.addQuadratic(expr.Of(expr.Multiply, piles...), 5)
		g.addQuadratic(expr.Of(expr.Abs, expr.Of(expr.Subtract, square(piles[0]), square(piles[1]))), 6)
		return
	}
	g.addAtom(expr.Of(expr.Subtract, fold(expr.Max, piles), fold(expr.Min, piles)), 4, needs{})
	haveOneParity := each(piles[1:], func(pile *expr.Expr) *expr.Expr {
		return leaves(expr.Of(expr.Add, piles[0], pile), 2, 0)
	})
	g.facts = append(g.facts, &shape{tree: haveOneParity, cost: 8})
	g.addAlternations(piles, 4, needs{})
	sorted, sortingNeeds := sortedPiles(piles)
	for _, pile := range sorted {
		g.addAtom(pile, 4, sortingNeeds)
	}
	g.addAlternations(sorted, 5, sortingNeeds)
}

func (g *grammar) addQuadratic(tree *expr.Expr, cost int) {
	g.atoms = append(g.atoms, &shape{tree: tree, cost: cost, needs: beyondProof, isQuadratic: true})
}

// addDivisions divides each pile by the others, since a position often carries the game's parameters along.
func (g *grammar) addDivisions(piles []*expr.Expr) {
	const mostPiles = 3
	for i, pile := range piles {
		if len(piles) > mostPiles {
			return
		}
		others := slices.Delete(slices.Clone(piles), i, i+1)
		if len(others) > 1 {
			others = append(others, fold(expr.Add, others))
		}
		for _, other := range others {
			for constant := range int64(3) {
				cost := 5 + int(constant)/2
				g.addAtom(expr.Of(expr.Remainder, pile, plus(other, constant)), cost, beyondProof)
				g.addAtom(expr.Of(expr.Divide, pile, plus(other, constant)), cost+1, beyondProof)
			}
		}
	}
}

func sortedPiles(piles []*expr.Expr) ([]*expr.Expr, needs) {
	smallest, largest := fold(expr.Min, piles), fold(expr.Max, piles)
	if len(piles) == 3 {
		middle := expr.Median(piles[0], piles[1], piles[2])
		return []*expr.Expr{smallest, middle, largest}, needs{}
	}
	sorted := []*expr.Expr{smallest}
	for rank := 1; rank < len(piles)-1; rank++ {
		sorted = append(sorted, &expr.Expr{Op: expr.Sorted, Args: piles, N: int64(rank)})
	}
	return append(sorted, largest), beyondProof
}

// addAlternations adds folds over every second pile, and over every second gap between piles.
func (g *grammar) addAlternations(piles []*expr.Expr, cost int, n needs) {
	inBinary := n.and(needs{numeration: inBase2})
	var signed, weighted []multiple
	for i, pile := range piles {
		signed = append(signed, multiple{int64(1 - (len(piles)-1-i)%2*2), pile})
		weighted = append(weighted, multiple{int64(i + 1), pile})
	}
	g.addAtom(linear(0, signed...), cost, n)
	g.addAtom(linear(0, weighted...), cost+2, n)
	for first := range 2 {
		alternate, gaps, spaces := alternations(piles, first)
		g.addAtom(fold(expr.Add, alternate), cost+1, n)
		g.addAtom(fold(expr.Xor, alternate), cost, inBinary)
		g.addAtom(fold(expr.Xor, gaps), cost+1, inBinary)
		g.addAtom(fold(expr.Xor, spaces), cost+2, inBinary)
	}
}

// alternations returns every second pile, its distance from the one before, and the room between them.
func alternations(piles []*expr.Expr, first int) (alternate, gaps, spaces []*expr.Expr) {
	for i := first; i < len(piles); i += 2 {
		gap, space := piles[i], piles[i]
		if i > 0 {
			gap = expr.Of(expr.Subtract, piles[i], piles[i-1])
			space = plus(gap, -1)
		}
		alternate, gaps, spaces = append(alternate, piles[i]), append(gaps, gap), append(spaces, space)
	}
	return alternate, gaps, spaces
}
