package lawsearch

import (
	"cmp"
	"math/bits"
	"slices"
)

// An explanation is the best guess for a region that was found below a bound, at some depth.
type explanation struct {
	guess        *guess
	bound, depth int
}

// A breadth says how widely to look at one depth of cases.
type breadth struct {
	share  int // one in so many of the tests and numbers are tried
	guards int // how many conditions are followed that settle the value on one side
	splits int // how many of the cheapest conditions are tried with a formula on one side
}

var breadths = []breadth{{1, 20, 60}, {2, 8, 6}, {8, 4, 0}, {24, 2, 0}, {48, 1, 0}, {48, 0, 0}}

const caseCost = 1

// explainAll returns the plainest guess that it finds for the whole sample, or nil. It tries few cases first.
func (b *bank) explainAll(bound int) (best *guess) {
	b.floor = max(b.thinking-bankEffort(b.size)/2-bankEffort(100), 0)
	for _, b.deepest = range []int{1, 2, len(breadths) - 1} {
		clear(b.explained)
		if g := b.explain(b.all, bound, 0); g != nil {
			best, bound = g, g.cost
		}
	}
	return best
}

// explain returns a guess for a region that costs less than a bound, or nil.
func (b *bank) explain(region set, bound, depth int) *guess {
	known, isSeen := b.explained[region]
	if isSeen && known.depth <= depth && (known.guess != nil || known.bound >= bound) {
		if known.guess != nil && known.guess.cost < bound {
			return known.guess
		}
		return nil
	}
	best := b.leaf(region, bound, depth)
	limit := func() int { return min(bound, costBelow(best)) }
	const cheapestTest = 2
	if depth < b.deepest && limit() > caseCost+cheapestTest && b.thinking > b.floor {
		for _, t := range b.openings(region, limit(), depth) {
			if b.thinking > b.floor && b.err == nil {
				best = plainer(best, b.explainBy(t, region, limit(), depth))
			}
		}
	}
	b.explained[region] = explanation{best, bound, depth}
	return best
}

// explainBy returns a guess with no further cases on one side of a test, or nil.
func (b *bank) explainBy(t *test, region set, bound, depth int) *guess {
	cost := t.cost + caseCost
	sides := [2]set{region.and(t.holds), region.without(t.holds)}
	if cost >= bound {
		return nil
	}
	first := 0
	if b.isUniform(sides[1]) || !b.isUniform(sides[0]) && sides[1].count() < sides[0].count() {
		first = 1
	}
	var guesses [2]*guess
	if guesses[first] = b.leaf(sides[first], bound-cost, depth+1); guesses[first] == nil {
		first = 1 - first
		if guesses[first] = b.leaf(sides[first], bound-cost, depth+1); guesses[first] == nil {
			return nil
		}
	}
	cost += guesses[first].cost
	if guesses[1-first] = b.explain(sides[1-first], bound-cost, depth+1); guesses[1-first] == nil {
		return nil
	}
	return &guess{cost + guesses[1-first].cost, choice(t.build(), guesses[0].build, guesses[1].build)}
}

// isUniform reports whether a region has rows, and all with one value.
func (b *bank) isUniform(region set) bool {
	first := region.first()
	return first >= 0 && region.and(b.alike[first]) == region
}

// testsBelow returns those to try at a depth.
func (b *bank) testsBelow(bound, depth int) []test {
	const fewest = 3000
	end, _ := slices.BinarySearchFunc(b.tests, bound, func(t test, bound int) int { return t.cost - bound })
	return b.tests[:min(end, max(len(b.tests)/breadths[depth].share, fewest))]
}

// An opening is a test that settles the value of some rows.
type opening struct {
	*test
	settled set
	worth   int
}

// openings returns the tests by which to split a region: those that settle most for their cost,
// the cheapest that settle any rows, and the cheapest of all.
func (b *bank) openings(region set, bound, depth int) (chosen []*test) {
	width := breadths[depth]
	if depth == 0 {
		width.splits += b.size / 8
	}
	tests := b.testsBelow(bound-caseCost, depth)
	guards := b.guards(region, tests[:min(len(tests), 3000+len(tests)/4)])
	isSeen := map[set]bool{region: true, {}: true}
	choose := func(t *test, limit int) {
		side := region.and(t.holds)
		if !isSeen[side] && len(chosen) < limit {
			chosen, isSeen[side], isSeen[region.xor(side)] = append(chosen, t), true, true
		}
	}
	cheapest := slices.Clone(guards[:min(len(guards), 4*width.guards)])
	slices.SortStableFunc(guards, func(g, h opening) int { return cmp.Compare(h.worth, g.worth) })
	for _, g := range guards[:min(len(guards), 8*width.guards)] {
		choose(g.test, (width.guards+1)/2)
	}
	for _, g := range cheapest {
		choose(g.test, width.guards)
	}
	for i := range min(len(tests), 2*width.splits) {
		choose(&tests[i], width.guards+width.splits)
	}
	return chosen
}

// guards returns the tests that have one value on a side, unless an earlier one settles all those rows.
func (b *bank) guards(region set, tests []test) (guards []opening) {
	const most = 200
	b.think(8 * len(tests))
	isMixed := func(word uint64) bool { return word != 0 && word&^b.alike[bits.TrailingZeros64(word)][0] != 0 }
	for i, word := range b.firstWords[:len(tests)] {
		if isMixed(region[0]&word) && isMixed(region[0]&^word) {
			continue
		}
		b.think(40)
		t := &tests[i]
		side := region.and(t.holds)
		if side == region || side == (set{}) {
			continue
		}
		for _, side := range [2]set{side, region.xor(side)} {
			if !b.isUniform(side) {
				continue
			}
			b.think(4 * len(guards))
			isCovered := slices.ContainsFunc(guards, func(g opening) bool { return side.and(g.settled) == side })
			if count := side.count(); !isCovered && (len(guards) < most || count > t.cost) {
				share := 1000 * count / region.and(b.alike[side.first()]).count()
				guards = append(guards, opening{t, side, share * min(count, 16) / (t.cost + 4)})
			}
		}
	}
	return guards
}
