package lawsearch

import (
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// byPlaces looks for nim on the items at some unknown places, as on a staircase. The lowest bit of the Grundy value
// is then the XOR of a 0 or a 1 for the place of each odd item, which tells the places.
// It returns a guess that holds on all known rows and costs less than a bound, or nil.
func (b *bank) byPlaces(bound int) (best *guess) {
	c := b.compositions()[0]
	if c.total == nil {
		return nil
	}
	c.total = func(value int64) int64 { return value & 1 }
	for _, q := range b.sequences {
		isOfCells := q.traits&paired != 0 && q.parent == nil
		if !isOfCells && !arePlacesOfOddItems(q) {
			continue
		}
		f := b.functionOfParts(q, c)
		if len(f) == 0 {
			continue
		}
		if found := b.fitOfParts(q, f); found != nil {
			g := &guess{q.cost + found.cost + 4, applied(c.finish, xorAtPlaces(q, isOne(found.Expr)), nil)}
			if g.cost < bound && b.holds(g) {
				best, bound = g, g.cost
			}
		}
	}
	return best
}

// arePlacesOfOddItems reports whether a sequence holds those of a list, read in either direction.
func arePlacesOfOddItems(q *sequence) bool {
	if q.parent == nil || q.origin.Op != law.Items || len(q.rule.steps) > 1 {
		return false
	}
	isOfInput := q.parent == q.root || q.parent.parent == q.root && q.parent.rule.steps[0].Op == law.Reverse
	return isOfInput && q.rule.steps[0] == law.Step{Op: law.Places, Expr: isOdd}
}

// xorAtPlaces builds the XOR of the items or cells whose place, as an entry of a sequence, meets a condition.
func xorAtPlaces(q *sequence, condition *expr.Expr) builder {
	xor := law.Fold{Op: law.Xor}
	if q.parent != nil {
		onPlace := law.Substitute(condition, func(string) *expr.Expr { return i })
		return q.parent.folded(xor, law.Step{Op: law.Keep, Expr: onPlace})
	}
	source := law.Source{Op: law.Cells, Where: onCell(q, condition)}
	return func(l *law.Law) *expr.Expr { return named(l, source, law.Chain{Fold: xor}) }
}

// onCell turns an expression in x and y into one in the row and column that a sequence of cells pairs.
func onCell(q *sequence, e *expr.Expr) *expr.Expr {
	pair := q.origin.Each
	place := map[string]*expr.Expr{x.Name: pair.Args[0].Args[0], y.Name: pair.Args[1]}
	return law.Substitute(e, func(name string) *expr.Expr { return place[name] })
}
