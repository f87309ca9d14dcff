package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/law"
)

// tryEdges spends what the lanes have left on items that random inputs pass over, each in a few short inputs.
func (t *trial) tryEdges(allowance budget.Effort) {
	const shortInputs, perItem = 400, 3
	if t.lanes == nil || t.space.Shape != law.List && t.space.Shape != law.Grid {
		return
	}
	hosts := slices.Clone(t.known.rows[:t.shaped])
	slices.SortFunc(hosts, func(a, b Row) int { return t.smallerFirst(a.Input, b.Input) })
	hosts = hosts[:min(len(hosts), shortInputs)]
	for _, item := range edgesOf(t.space) {
		clear(t.cases)
		for k := range perItem {
			host := hosts[t.random.IntN(len(hosts))*min(k, 1)] // the first is the smallest
			in, place := clone(host.Input), t.random.IntN(len(host.Input.Items))
			in.Items[place] = item
			for _, in := range []law.Input{in, t.rarestBeside(in, place)} {
				if t.isRefuted || t.judgeIfFresh(in, &allowance).IsBeyond {
					return
				}
			}
		}
	}
}

// rarestBeside changes one other item of an input to nearly the one at a place, to meet the guess's least tested case.
func (t *trial) rarestBeside(in law.Input, place int) law.Input {
	const reach = 8
	rarest, fewest := in, t.rowsPerBox
	near, other := clone(in), (place+1)%len(in.Items)
	for step := int64(-reach); step <= reach && other != place; step++ {
		item := in.Items[place] + step
		near.Items[other] = item
		if which, _ := t.caseOf(near); allows(t.space, item) && t.cases[which] < fewest {
			rarest, fewest = clone(near), t.cases[which]
		}
	}
	return rarest
}

// edgesOf returns the items of a space at which a game may turn, the smallest first:
// all up to about a thousand, and then those at and beside round numbers, as far as the lanes go.
func edgesOf(space law.Space) (items []int64) {
	const everyUpTo = 1030
	var sizes []int64
	for size := range int64(everyUpTo) {
		sizes = append(sizes, size)
	}
	for _, base := range []int64{2, 10} {
		for round := base; round <= slices.Max(spans); round *= base {
			sizes = append(sizes, round-1, round, round+1)
		}
	}
	slices.Sort(sizes)
	for _, size := range slices.Compact(sizes) {
		items = append(items, size, -size)
	}
	return filtered(slices.Compact(items), func(item int64) bool { return allows(space, item) })
}

func allows(space law.Space, item int64) bool {
	return item >= space.Least && (space.IsOpen || item <= space.Most)
}
