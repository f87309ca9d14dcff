package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// A test is a condition on one number, on two, or on two other tests. It stands for its opposite too.
type test struct {
	holds         set
	cost          int
	condition     *expr.Expr // in x and y
	first, second builder
}

func (t *test) build() builder { return applied(t.condition, t.first, t.second) }

// The usual tests of a number are read off its remainder, or off its value when that is cut to a small range.
const (
	modulus         = 12
	lowest, highest = -2, 5
)

var (
	byRemainder = []formula{
		{isOdd, 1},
		{remainderIs(x, 3, 0), 3}, {remainderIs(x, 3, 1), 3}, {remainderIs(x, 3, 2), 3},
		{remainderIs(x, 4, 0), 4}, {remainderIs(x, 4, 1), 4}, {remainderIs(x, 4, 2), 4}, {remainderIs(x, 4, 3), 4},
		{isAmong(of(expr.Remainder, x, 4), 0, 1), 5}, {isAmong(of(expr.Remainder, x, 4), 1, 2), 5},
	}
	byValue = []formula{
		{of(expr.Equal, x, 0), 1}, {of(expr.Less, 0, x), 1}, {of(expr.Less, x, 0), 1},
		{of(expr.Equal, x, 1), 2}, {of(expr.Less, 1, x), 2}, {of(expr.Equal, x, 2), 3}, {of(expr.Less, 2, x), 3},
		{of(expr.Equal, x, 3), 4}, {of(expr.Less, 3, x), 4}, {of(expr.Less, x, -1), 4},
	}
	// rareTests are tried on the cheapest numbers only.
	rareTests = func() []formula {
		all := []formula{
			{isPowerOfTwo(x), 4}, {isPowerOfTwo(plus(x, 1)), 6}, {of(expr.IsPrime, x), 5}, {of(expr.IsSquare, x), 5},
		}
		for k := 4; k <= 10; k++ {
			all = append(all, formula{of(expr.Equal, x, k), 4 + k/3}, formula{of(expr.Less, k, x), 4 + k/3})
		}
		for divisor := 5; divisor <= 8; divisor++ {
			for remainder := range divisor {
				all = append(all, formula{remainderIs(x, divisor, remainder), 3 + divisor/2 + min(remainder, 1)})
			}
		}
		return all
	}()
)

func isAmong(e *expr.Expr, list ...int64) *expr.Expr {
	return &expr.Expr{Op: expr.Among, Args: []*expr.Expr{e}, List: list}
}

func (b *bank) addTests() {
	b.tests = make([]test, 0, 9*len(b.numbers))
	b.addTestsOfOne()
	b.addComparisons()
	b.sortTests()
	b.addCompounds()
	b.sortTests()
	for i := range b.tests {
		b.firstWords = append(b.firstWords, b.tests[i].holds[0])
	}
}

// keyOf is the same for a set and its complement.
func (b *bank) keyOf(holds set) uint64 {
	if holds[0]&1 == 1 {
		holds = holds.xor(b.all)
	}
	return holds.hash()
}

func (b *bank) addTest(t test) {
	if t.holds == (set{}) || t.holds == b.all {
		return
	}
	b.think(200)
	key := b.keyOf(t.holds)
	if place, isSeen := b.testPlaces[key]; !isSeen {
		b.testPlaces[key] = int32(len(b.tests))
		b.tests = append(b.tests, t)
	} else if t.cost < b.tests[place].cost {
		b.tests[place] = t
	}
}

// sortTests puts the cheapest first, in linear time.
func (b *bank) sortTests() {
	b.think(150 * len(b.tests))
	var starts [2 * maxCost]int32
	for i := range b.tests {
		starts[b.tests[i].cost+1]++
	}
	for cost := 1; cost < len(starts); cost++ {
		starts[cost] += starts[cost-1]
	}
	sorted, moved := make([]test, len(b.tests), len(b.tests)+8*b.size), make([]int32, len(b.tests))
	for i, t := range b.tests {
		moved[i], sorted[starts[t.cost]] = starts[t.cost], t
		starts[t.cost]++
	}
	for key, place := range b.testPlaces {
		b.testPlaces[key] = moved[place]
	}
	b.tests = sorted
}

// meeting returns, for each formula, which of the values from low on meet it.
func meeting(formulas []formula, low, count int) [][]int {
	all := make([][]int, len(formulas))
	for i, f := range formulas {
		holds := f.compiled()
		for k := range count {
			if holds(int64(low+k), 0) != 0 {
				all[i] = append(all[i], k)
			}
		}
	}
	return all
}

func (b *bank) addTestsOfOne() {
	const cutValues = highest - lowest + 1
	remainders, cuts := meeting(byRemainder, 0, modulus), meeting(byValue, lowest, cutValues)
	addUnions := func(n *number, formulas []formula, chosen [][]int, sets []set) {
		for i, f := range formulas {
			t := test{cost: n.cost + f.cost, condition: f.Expr, first: n.build}
			if n.isCount && f == byValue[0] {
				t.cost = n.cost - 1
			}
			for _, k := range chosen[i] {
				t.holds = t.holds.or(sets[k])
			}
			b.addTest(t)
		}
	}
	for place, n := range b.numbers {
		if n.isLetter {
			for letter := range b.space.Letters {
				b.addTestBy(n, formula{of(expr.Equal, x, letter), 1})
			}
			continue
		}
		var withRemainder [modulus]set
		var withValue [cutValues]set
		for row, value := range n.values {
			withRemainder[(value%modulus+modulus)%modulus].add(row)
			withValue[min(max(value, lowest), highest)-lowest].add(row)
		}
		b.think(10 * len(n.values))
		addUnions(n, byValue, cuts, withValue[:])
		addUnions(n, byRemainder, remainders, withRemainder[:])
		if place < 12+b.size/40 && max(slices.Max(n.values), -slices.Min(n.values)) < 1<<24 {
			for _, f := range rareTests {
				b.addTestBy(n, f)
			}
		}
	}
}

func (b *bank) addTestBy(n *number, f formula) {
	t, holds := test{cost: n.cost + f.cost, condition: f.Expr, first: n.build}, f.compiled()
	for row, value := range n.values {
		if holds(value, 0) != 0 {
			t.holds.add(row)
		}
	}
	b.think(20 * len(n.values))
	b.addTest(t)
}

// scales are the multiples at which two numbers are compared.
var scales = []struct {
	first, second int64
	cost          int
	conditions    [3]*expr.Expr // less, equal, more
}{
	{1, 1, 1, comparisons(x, y)},
	{2, 1, 3, comparisons(of(expr.Multiply, 2, x), y)},
	{1, 2, 3, comparisons(x, of(expr.Multiply, 2, y))},
}

func comparisons(a, b *expr.Expr) [3]*expr.Expr {
	return [3]*expr.Expr{of(expr.Less, a, b), of(expr.Equal, a, b), of(expr.Less, b, a)}
}

func (b *bank) addComparisons() {
	for _, c := range slices.AppendSeq(b.tellingCouples(), couples(b.numbers, 300+b.size/3, b.size/4)) {
		for k, scale := range scales {
			if c.first.isLetter != c.second.isLetter || c.first.isLetter && k > 0 {
				break
			}
			var less, more set
			for row, value := range c.first.values {
				difference := scale.first*value - scale.second*c.second.values[row]
				less[row/64] |= uint64(difference) >> 63 << (row % 64)
				more[row/64] |= uint64(-difference) >> 63 << (row % 64)
			}
			b.think(4 * len(b.rows))
			for i, holds := range []set{less, b.all.xor(less.or(more)), more} {
				b.addTest(test{holds, c.cost + scale.cost, scale.conditions[i], c.first.build, c.second.build})
			}
		}
	}
}

// tellingCouples returns more pairs of numbers: those where one is less only on rows with one outcome.
func (b *bank) tellingCouples() (all []couple) {
	if !b.isOfOutcomes() {
		return nil
	}
	for c := range couples(b.numbers, 12*b.size, 8*b.size) {
		if len(all) < b.size && b.isTelling(c.first.values, c.second.values) {
			all = append(all, c)
		}
	}
	return all
}

func (b *bank) isTelling(first, second []int64) bool {
	const probes, fewest = 96, 10
	var counts [2]int // of the rows where the first is less, and more; negative once their outcomes differ
	var outcomes [2]int64
	for row := range min(len(first), probes) {
		if first[row] == second[row] {
			continue
		}
		side := int(uint64(second[row]-first[row]) >> 63)
		if counts[side] != 0 && outcomes[side] != b.rows[row].Value {
			counts[side] = -probes
		}
		counts[side], outcomes[side] = counts[side]+1, b.rows[row].Value
		if max(counts[0], counts[1]) < 0 {
			b.think(6 * row)
			return false
		}
	}
	b.think(4 * probes)
	return max(counts[0], counts[1]) >= fewest
}

// conjunctions holds the four ways to join two tests or their opposites.
var conjunctions = [4]*expr.Expr{
	of(expr.And, x, y), of(expr.And, not(x), y), of(expr.And, x, not(y)), of(expr.And, not(x), not(y)),
}

var isEither, isSumOdd = of(expr.Unequal, x, y), remainderIs(of(expr.Add, x, y), 2, 1)

const conjunctionCost, eitherCost = 2, 4

func (b *bank) addCompounds() {
	const mostParts = 600
	parts := slices.Clone(b.tests[:min(len(b.tests), mostParts)])
	for i, j := range cheapPairs(len(parts), 500+b.size/2) {
		p, q := &parts[i], &parts[j]
		first, second, cost := p.build(), q.build(), p.cost+q.cost
		both, neither := p.holds.and(q.holds), b.all.without(p.holds.or(q.holds))
		for k, holds := range []set{both, q.holds.xor(both), p.holds.xor(both), neither} {
			b.addTest(test{holds, cost + conjunctionCost, conjunctions[k], first, second})
		}
		b.addTest(either(p, q))
	}
}

// either returns the test that just one of two holds. Two parities are said as that of a sum.
func either(p, q *test) test {
	holds, cost := p.holds.xor(q.holds), p.cost+q.cost
	if p.condition == isOdd && q.condition == isOdd {
		return test{holds, cost + 1, isSumOdd, p.first, q.first}
	}
	return test{holds, cost + eitherCost, isEither, p.build(), q.build()}
}
