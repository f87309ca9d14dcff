package lawsearch

import (
	"math/bits"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// leaf returns a guess without cases for a region, which costs less than a bound; or nil.
func (b *bank) leaf(region set, bound, depth int) *guess {
	first := region.first()
	if bound <= 0 {
		return nil
	} else if b.isUniform(region) {
		return &guess{0, constant(b.rows[first].Value)}
	}
	bound = min(bound, 2+region.count()/2) // anything explains a few rows
	var best *guess
	if !b.isOfOutcomes() {
		best = b.leafOfOne(region, bound, depth)
		best = plainer(best, b.leafOfTwo(region, min(bound, costBelow(best)), depth))
	}
	if others := region.without(b.alike[first]); b.isUniform(others) {
		best = plainer(best, b.verdict(region, others, min(bound, costBelow(best)), depth))
	}
	return best
}

// verdict returns a test that tells some rows of a region from the others, where each side has one value; or nil.
func (b *bank) verdict(region, some set, bound, depth int) (best *guess) {
	extra := 0
	if !b.isOfOutcomes() {
		extra = 2
	}
	guessBy := func(condition builder, holds set, cost int) *guess {
		yes, no := b.rows[region.and(holds).first()], b.rows[region.without(holds).first()]
		return &guess{cost + extra, choice(condition, constant(yes.Value), constant(no.Value))}
	}
	tests := b.testsBelow(bound-extra, depth)
	b.think(3 * len(tests) / 2)
	for i, word := range b.firstWords[:len(tests)] {
		if wrong := (word ^ some[0]) & region[0]; wrong != 0 && wrong != region[0] {
			continue
		}
		b.think(20)
		t := &tests[i]
		if wrong := t.holds.xor(some).and(region); wrong == (set{}) || wrong == region {
			best, bound = guessBy(t.build(), t.holds, t.cost), t.cost+extra
			break
		}
	}
	if region != b.all {
		return best
	}
	for i := 0; i < len(tests) && 2*tests[i].cost+extra < bound; i++ {
		b.think(60)
		p := &tests[i]
		if place, isFound := b.testPlaces[b.keyOf(p.holds.xor(some))]; isFound {
			if t := either(p, &b.tests[place]); t.cost+extra < bound {
				best = guessBy(t.build(), t.holds, t.cost)
				bound = best.cost
			}
		}
	}
	return best
}

// numbersBelow returns those to try at a depth.
func (b *bank) numbersBelow(bound, depth int) []*number {
	const fewest = 400
	end, _ := slices.BinarySearchFunc(b.numbers, bound, func(n *number, bound int) int { return n.cost - bound })
	share := breadths[depth].share
	return b.numbers[:min(end, max(len(b.numbers)/share/share/(1+3*min(depth, 1)), fewest))]
}

// finishes turn a number into a value, but for a constant.
var finishes = []struct {
	formula
	apply func(int64) int64
}{
	{formula{x, 0}, func(a int64) int64 { return a }},
	{formula{of(expr.Subtract, 0, x), 1}, func(a int64) int64 { return -a }},
	{formula{of(expr.Remainder, x, 2), 2}, func(a int64) int64 { return a & 1 }},
	{formula{of(expr.Multiply, 2, x), 2}, func(a int64) int64 { return 2 * a }},
	{formula{of(expr.Divide, x, 2), 3}, func(a int64) int64 { return a >> 1 }},
	{formula{of(expr.Remainder, x, 3), 3}, func(a int64) int64 { return (a%3 + 3) % 3 }},
	{formula{of(expr.Abs, x), 3}, func(a int64) int64 { return max(a, -a) }},
	{formula{of(expr.Max, x, 0), 3}, func(a int64) int64 { return max(a, 0) }},
	{formula{of(expr.Divide, plus(x, 1), 2), 4}, func(a int64) int64 { return (a + 1) >> 1 }},
	{formula{of(expr.Remainder, x, 4), 4}, func(a int64) int64 { return a & 3 }},
	{formula{of(expr.Remainder, plus(x, 1), 2), 4}, func(a int64) int64 { return (a + 1) & 1 }},
	{formula{of(expr.Xor, x, 1), 4}, func(a int64) int64 { return max(a, -a) ^ 1 }},
	{formula{of(expr.Multiply, -2, x), 4}, func(a int64) int64 { return -2 * a }},
}

// offsetGuess returns a guess if the values of some rows differ from a formula's by a constant; or nil.
func (b *bank) offsetGuess(rows []int, value func(row int) int64, cost int, build func() builder) *guess {
	offset := b.rows[rows[0]].Value - value(rows[0])
	for _, row := range rows[1:] {
		if b.rows[row].Value-value(row) != offset {
			return nil
		}
	}
	inner := build()
	return &guess{cost + 2*bits.Len64(uint64(max(offset, -offset))), func(l *law.Law) *expr.Expr {
		e := inner(l)
		if e.Op == expr.Subtract && e.Args[0].Op == expr.Number && e.Args[0].N == 0 {
			return of(expr.Subtract, offset, e.Args[1])
		}
		return plus(e, offset)
	}}
}

// leafOfOne looks for the value in one number.
func (b *bank) leafOfOne(region set, bound, depth int) (best *guess) {
	rows := slices.Collect(region.rows())
	first, other := rows[0], region.without(b.alike[rows[0]]).first()
	rise := b.rows[other].Value - b.rows[first].Value
	numbers := b.numbersBelow(bound, depth)
	b.think(120 * len(numbers))
	for _, n := range numbers {
		from, to := n.values[first], n.values[other]
		for _, f := range finishes {
			if n.isLetter || n.cost+f.cost >= bound || f.apply(to)-f.apply(from) != rise {
				continue
			}
			value := func(row int) int64 { return f.apply(n.values[row]) }
			g := b.offsetGuess(rows, value, n.cost+f.cost, func() builder { return applied(f.Expr, n.build, nil) })
			if g != nil && g.cost < bound {
				best, bound = g, g.cost
			}
		}
	}
	return best
}

// sums make a value from two numbers, as first*x + second*y, divided by over.
var sums = []struct {
	formula
	first, second, over int64
}{
	{formula{of(expr.Add, x, y), 1}, 1, 1, 1},
	{formula{of(expr.Subtract, x, y), 1}, 1, -1, 1},
	{formula{of(expr.Subtract, of(expr.Multiply, 2, x), y), 3}, 2, -1, 1},
	{formula{of(expr.Subtract, y, of(expr.Multiply, 2, x)), 3}, -2, 1, 1},
	{formula{of(expr.Add, of(expr.Multiply, 2, x), y), 3}, 2, 1, 1},
	{formula{of(expr.Subtract, of(expr.Subtract, 0, x), y), 3}, -1, -1, 1},
	{formula{of(expr.Divide, of(expr.Add, x, y), 2), 4}, 1, 1, 2},
	{formula{of(expr.Divide, of(expr.Subtract, x, y), 2), 4}, 1, -1, 2},
}

// leafOfTwo looks for the value in a sum or an XOR of two numbers. It finds the second by a linear hash.
func (b *bank) leafOfTwo(region set, bound, depth int) (best *guess) {
	const probes, cheapestNumber = 24, 2
	rows := slices.Collect(region.rows())
	hashes := func(value func(row int) int64) (sum, xor uint64) {
		for _, row := range rows[1:min(len(rows), probes)] {
			sum = (sum + uint64(value(row)-value(rows[0]))) * mix
			xor = bits.RotateLeft64(xor, 11) ^ uint64(value(row))
		}
		return sum, xor
	}
	numbers := filtered(b.numbersBelow(bound-cheapestNumber, depth), func(n *number) bool { return !n.isLetter })
	b.think(700 * len(numbers))
	bySum, byXor := make(map[uint64]*number, len(numbers)), make(map[uint64]*number, len(numbers))
	sumOf, xorOf := make([]uint64, len(numbers)), make([]uint64, len(numbers))
	for i, n := range slices.Backward(numbers) {
		sumOf[i], xorOf[i] = hashes(func(row int) int64 { return n.values[row] })
		bySum[sumOf[i]], byXor[xorOf[i]] = n, n
	}
	try := func(f formula, p, q *number) {
		if q == nil || p.cost+q.cost+f.cost >= bound {
			return
		}
		b.think(1000)
		combine := f.compiled()
		value := func(row int) int64 { return combine(p.values[row], q.values[row]) }
		build := func() builder { return applied(f.Expr, p.build, q.build) }
		g := b.offsetGuess(rows, value, p.cost+q.cost+f.cost, build)
		if g != nil && g.cost < bound {
			best, bound = g, g.cost
		}
	}
	sum, xor := hashes(func(row int) int64 { return b.rows[row].Value })
	for i, n := range numbers {
		try(xorOfTwo, n, byXor[xor^xorOf[i]])
		for _, s := range sums {
			try(s.formula, n, bySum[(uint64(s.over)*sum-uint64(s.first)*sumOf[i])*uint64(s.second)])
		}
	}
	return best
}

var xorOfTwo = formula{of(expr.Xor, x, y), 2}
