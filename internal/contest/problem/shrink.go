package problem

import (
	"iter"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/input/graph"
	"example.test/lastmove.git/internal/input/number"
)

// Simpler yields legal cases that are like c but simpler, the boldest changes first.
func (p *Problem) Simpler(c *Case) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		seen := map[string]bool{}
		try := func(items []item) bool {
			made, err := p.remake(items, len(c.Text))
			if err != nil {
				yield(nil, err)
				return false
			}
			if made == nil || seen[made.Text] || Compare(made, c) >= 0 {
				return true
			}
			seen[made.Text] = true
			return yield(made, nil)
		}
		for _, edit := range []pass{lowerSizes, dropRuns, dropParts, lowerPairs, lowerValues} {
			if !edit(c.items, try) {
				return
			}
		}
	}
}

// A pass offers edited items to try, and stops, returning false, when try does.
type pass func(items []item, try func([]item) bool) bool

// with returns a copy of the items in which item i is changed.
func with(items []item, i int, change func(*item)) []item {
	items = slices.Clone(items)
	it := &items[i]
	it.numbers, it.cells, it.edges = slices.Clone(it.numbers), slices.Clone(it.cells), slices.Clone(it.edges)
	change(it)
	return items
}

// lessen offers number j of item i at its least, and then ever closer to where it is.
func lessen(items []item, i, j int, try func([]item) bool) bool {
	n := items[i].numbers[j]
	for cut := new(big.Int).Sub(n, items[i].lo); cut.Sign() > 0; cut.Rsh(cut, uint(1+cut.BitLen()/64)) {
		if !try(with(items, i, func(it *item) { it.numbers[j] = new(big.Int).Sub(n, cut) })) {
			return false
		}
	}
	for _, cut := range []int{2, 3, 4, 6, 12} { // many games have a short period
		if !try(with(items, i, func(it *item) { it.numbers[j] = plus(n, -cut) })) {
			return false
		}
	}
	return true
}

func lowerSizes(items []item, try func([]item) bool) bool {
	for i := range items[:min(len(items), 4)] {
		if items[i].kind == numberItem && !lessen(items, i, 0, try) {
			return false
		}
	}
	return true
}

// chunks yields runs within 0..n-1, the long ones first.
func chunks(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for length := max(n/2, 1); length >= 1; length /= 2 {
			for from := 0; from+length <= n; from += length {
				if !yield(from, from+length) {
					return
				}
			}
		}
	}
}

// dropRuns removes turns of a loop in read, and lowers a number that may count them.
func dropRuns(items []item, try func([]item) bool) bool {
	for i, counter := range items {
		if counter.kind != numberItem || counter.numbers[0].Cmp(counter.lo) == 0 {
			continue
		}
		turns := number.Clamp(counter.numbers[0])
		for stride := 1; stride <= 4; stride++ { // items in a turn
			for first := i + 1; first <= i+2 && turns > 0 && turns <= (len(items)-first)/stride; first++ {
				for from, to := range chunks(turns) {
					fewer := with(items, i, func(it *item) { it.numbers[0] = plus(it.numbers[0], from-to) })
					if !try(slices.Delete(fewer, first+from*stride, first+to*stride)) {
						return false
					}
				}
			}
		}
	}
	return true
}

// resized changes the numbers before item i that gave its sizes, from one to the other of each pair.
func resized(items []item, i int, sizes ...[2]int) []item {
	for _, size := range slices.Backward(sizes) {
		for j := i - 1; j >= max(0, i-4); j-- {
			if items[j].kind == numberItem && items[j].numbers[0].Cmp(big.NewInt(int64(size[0]))) == 0 {
				items[j].numbers, i = []*big.Int{big.NewInt(int64(size[1]))}, j
				break
			}
		}
	}
	return items
}

// dropParts removes elements, letters, rows, columns, vertices and edges.
func dropParts(items []item, try func([]item) bool) bool {
	for i, old := range items {
		for _, way := range waysToDrop(old) {
			for from, to := range chunks(way.parts) {
				edited := with(items, i, func(it *item) { way.drop(it, from, to) })
				if !try(resized(edited, i, sizes(old, edited[i])...)) {
					return false
				}
			}
		}
	}
	return true
}

// Thinned returns a case with only a few random parts of each of c's lists, words, grids and graphs, or nil.
// It takes in one leap what Simpler may never reach by steps, since each of those must fail too.
func (p *Problem) Thinned(c *Case, r *Random) (*Case, error) {
	const mostItems = 16 // more come from a loop in read, which dropRuns shortens well
	hasParts := func(it item) bool { return it.kind != numberItem }
	if len(c.items) > mostItems || !slices.ContainsFunc(c.items, hasParts) {
		return nil, nil
	}
	items := c.items
	for i, old := range c.items {
		items = with(items, i, func(it *item) { thin(it, r) })
		items = resized(items, i, sizes(old, items[i])...)
	}
	return p.remake(items, len(c.Text))
}

// thin drops random runs of an item's parts, until two to four are left.
func thin(it *item, r *Random) {
	for i := range waysToDrop(*it) {
		way, keep := waysToDrop(*it)[i], 2+r.Below(3)
		for parts := way.parts; parts > keep; {
			length := (parts - keep + 3) / 4
			from := r.Below(parts - length + 1)
			way.drop(it, from, from+length)
			parts -= length
		}
	}
}

// A wayToDrop removes a run of an item's parts.
type wayToDrop struct {
	parts int
	drop  func(it *item, from, to int)
}

func waysToDrop(it item) []wayToDrop {
	switch it.kind {
	case listItem:
		return []wayToDrop{{len(it.numbers), dropNumbers}}
	case wordItem:
		return []wayToDrop{{len(it.cells), dropCells}}
	case gridItem:
		ways := []wayToDrop{{len(it.cells) / it.cols, dropRows}}
		if it.cols > 1 {
			ways = append(ways, wayToDrop{it.cols, dropColumns})
		}
		return ways
	case edgesItem, successorsItem:
		return []wayToDrop{{it.cols, dropVertices}, {len(it.edges), dropEdges}}
	}
	return nil
}

func dropNumbers(it *item, from, to int) { it.numbers = slices.Delete(it.numbers, from, to) }
func dropCells(it *item, from, to int)   { it.cells = slices.Delete(it.cells, from, to) }
func dropRows(it *item, from, to int)    { dropCells(it, from*it.cols, to*it.cols) }
func dropEdges(it *item, from, to int)   { it.edges = slices.Delete(it.edges, from, to) }

// sizes returns each size of an item, before and after it was edited.
func sizes(old, edited item) [][2]int {
	switch old.kind {
	case listItem:
		return [][2]int{{len(old.numbers), len(edited.numbers)}}
	case gridItem:
		return [][2]int{{len(old.cells) / old.cols, len(edited.cells) / edited.cols}, {old.cols, edited.cols}}
	case edgesItem:
		return [][2]int{{old.cols, edited.cols}, {len(old.edges), len(edited.edges)}}
	case successorsItem:
		return [][2]int{{old.cols, edited.cols}}
	}
	return nil
}

func dropColumns(it *item, from, to int) {
	var cells []int
	for row := range slices.Chunk(it.cells, it.cols) {
		cells = append(append(cells, row[:from]...), row[to:]...)
	}
	it.cells, it.cols = cells, it.cols-(to-from)
}

func dropVertices(it *item, from, to int) {
	gone := func(v int32) bool { return from <= int(v) && int(v) < to }
	it.edges = slices.DeleteFunc(it.edges, func(e graph.Edge) bool { return gone(e.From) || gone(e.To) })
	for i := range it.edges {
		for _, v := range []*int32{&it.edges[i].From, &it.edges[i].To} {
			if int(*v) >= to {
				*v -= int32(to - from)
			}
		}
	}
	it.cols -= to - from
}

// lowerPairs changes two numbers together: any two among a few, and neighbours among some more.
func lowerPairs(items []item, try func([]item) bool) bool {
	const few, some = 8, 64
	_, numbers := editable(items)
	if len(numbers) > some {
		return true
	}
	for gap := 1; gap == 1 || gap < len(numbers) && len(numbers) <= few; gap++ {
		for i := gap; i < len(numbers); i++ {
			for _, pair := range lowerPairsOf(*numbers[i-gap], *numbers[i]) {
				edited, slots := editable(items)
				*slots[i-gap], *slots[i] = pair[0], pair[1]
				if !try(edited) {
					return false
				}
			}
		}
	}
	return true
}

// lowerPairsOf returns a and b halved, after a step of Euclid's algorithm, swapped, and less the same amount.
func lowerPairsOf(a, b *big.Int) [][2]*big.Int {
	difference := new(big.Int).Sub(b, a)
	lowered := [][2]*big.Int{
		{new(big.Int).Rsh(a, 1), new(big.Int).Rsh(b, 1)},
		{difference, a},
		{b, new(big.Int).Neg(difference)},
		{b, a},
	}
	smaller := slices.MinFunc([]*big.Int{a, b}, (*big.Int).Cmp)
	for cut := new(big.Int).Set(smaller); cut.Sign() > 0; cut.Rsh(cut, uint(1+cut.BitLen()/64)) {
		lowered = append(lowered, [2]*big.Int{new(big.Int).Sub(a, cut), new(big.Int).Sub(b, cut)})
	}
	for _, cut := range []int{2, 3, 4, 6, 8, 16} {
		lowered = append(lowered, [2]*big.Int{plus(a, -cut), plus(b, -cut)})
	}
	return lowered
}

func lowerValues(items []item, try func([]item) bool) bool {
	for i, old := range items {
		for j := range old.numbers {
			if !lessen(items, i, j, try) {
				return false
			}
		}
		for from, to := range chunks(len(old.cells)) {
			if !try(with(items, i, func(it *item) { clear(it.cells[from:to]) })) {
				return false
			}
		}
	}
	return true
}
