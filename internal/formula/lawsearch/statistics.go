package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// byStatistics looks for one or two numbers that decide the value, and leaves the rest to the search on piles.
// It returns a guess that holds on all known rows and costs less than a bound, or nil.
func (b *bank) byStatistics(bound int) *guess {
	const singles, pairLimit, mostFits, leastCost = 1500, 500, 3, 6
	var all []couple
	for _, n := range b.numbers[:min(len(b.numbers), singles)] {
		all = append(all, couple{n, nil, n.cost})
	}
	all = slices.AppendSeq(all, couples(b.numbers, pairLimit, pairLimit))
	fits := 0
	for _, c := range all {
		if c.cost+leastCost >= bound || !b.decides(c) {
			continue
		}
		f := b.functionOf(c)
		if f == nil {
			continue
		}
		arity, second := 1, builder(nil)
		if c.second != nil {
			arity, second = 2, c.second.build
		}
		if found := b.fitOf(f, arity, b.measure); found != nil {
			g := &guess{c.cost + found.cost, applied(found.Expr, c.first.build, second)}
			if g.cost < bound && b.holds(g) {
				return g
			}
		}
		if fits++; fits == mostFits || b.isSpent() {
			break
		}
	}
	return nil
}

// decides reports whether the rows of the sample that agree on one or two numbers also agree on the value.
func (b *bank) decides(c couple) bool {
	f := function{}
	for row, first := range c.first.values {
		key := [2]int64{first}
		if c.second != nil {
			key[1] = c.second.values[row]
		}
		b.think(60)
		if !f.agrees(key, b.rows[row].Value) {
			return false
		}
	}
	return true
}

// agrees adds a value, and reports whether the function had no other there.
func (f function) agrees(key [2]int64, value int64) bool {
	old, isKnown := f[key]
	f[key] = value
	return !isKnown || old == value
}

// functionOf returns the values of all known rows by one or two numbers, or nil if those do not decide them.
func (b *bank) functionOf(c couple) function {
	compile := func(n *number) func(law.Input) (int64, bool) {
		l := &law.Law{Value: expr.Int(0)}
		if n != nil {
			l.Value = n.build(l)
		}
		return l.Compile()
	}
	firstOf, secondOf, f := compile(c.first), compile(c.second), function{}
	for _, row := range b.known.rows {
		b.think(200 + 50*len(row.Input.Items))
		first, _ := firstOf(row.Input)
		second, _ := secondOf(row.Input)
		if !f.agrees([2]int64{first, second}, row.Value) {
			return nil
		}
	}
	return f
}
