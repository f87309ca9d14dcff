package lawsearch

import (
	"iter"
	"math/rand/v2"
	"slices"

	"example.test/lastmove.git/internal/formula/law"
)

// A drawer makes random inputs within a box.
type drawer struct {
	*rand.Rand
	box
	shape law.Shape
}

// textures fill a list in the ways that laws tend to turn on, and that statements tend to ask for.
var textures = [...]func(d drawer, items []int64){
	drawer.uniform, drawer.uniform, drawer.uniform, drawer.fewValues, drawer.nearlyEqual, drawer.sparse,
	drawer.inRuns, drawer.distinct, drawer.consecutive, drawer.mirrored, drawer.multiples, drawer.balanced,
}

// A style is a texture and an order: ascending, descending, or in three cases of five neither.
const (
	orders     = 5
	styleCount = len(textures) * orders
)

func (d drawer) item() int64 { return d.low + d.Int64N(d.high-d.low+1) }

func (d drawer) draw(style int) law.Input {
	length := d.shortest + d.IntN(d.longest-d.shortest+1)
	if d.shape == law.Tree {
		return law.Input{Items: d.tree(length, style)}
	} else if d.shape == law.Grid {
		switch d.IntN(8) { // at times one side is shorter
		case 0:
			d.longest = 1 + d.IntN(d.longest)
		case 1:
			d.columns = 1 + d.IntN(d.columns)
		}
		length = d.longest * d.columns
	}
	items := make([]int64, length)
	if d.marks > 0 {
		d.marked(items)
	} else {
		textures[style/orders](d, items)
	}
	if style%orders < 2 {
		slices.Sort(items)
	}
	if style%orders == 1 {
		slices.Reverse(items)
	}
	return law.Input{Items: items, Columns: d.columns}
}

func (d drawer) uniform(items []int64) {
	for i := range items {
		items[i] = d.item()
	}
}

func (d drawer) fewValues(items []int64) {
	values := []int64{d.item(), d.item(), d.item()}[:2+d.IntN(2)]
	for i := range items {
		items[i] = values[d.IntN(len(values))]
	}
}

// around sets all items to one value, and then draws a few anew.
func (d drawer) around(items []int64, value int64, few int) {
	for i := range items {
		items[i] = value
	}
	for range few {
		items[d.IntN(len(items))] = d.item()
	}
}

func (d drawer) nearlyEqual(items []int64) { d.around(items, d.item(), d.IntN(3)) }

func (d drawer) sparse(items []int64) {
	d.around(items, min(d.low+d.Int64N(2), d.high), 1+d.IntN(len(items)/2+1))
}

// plainest returns the largest item that is no mark.
func (d drawer) plainest() int64 {
	if d.shape == law.List {
		return d.plain + min(2, d.high-d.plain)
	}
	return d.plain
}

func (d drawer) marked(items []int64) {
	for i := range items {
		items[i] = d.plain + d.Int64N(d.plainest()-d.plain+1)
	}
	for range 1 + d.IntN(d.marks) {
		items[d.IntN(len(items))] = d.item()
	}
}

func (d drawer) inRuns(items []int64) {
	value, mean := d.item(), 2+d.IntN(len(items)/2+1)
	for i := range items {
		if d.IntN(mean) == 0 {
			value = d.item()
		}
		items[i] = value
	}
}

func (d drawer) distinct(items []int64) {
	for i := range items {
		items[i] = d.item()
		for tries := 0; tries < 20 && slices.Contains(items[:i], items[i]); tries++ {
			items[i] = d.item()
		}
	}
}

// consecutive gives a permutation, at times with one item changed.
func (d drawer) consecutive(items []int64) {
	first := d.low + int64(d.IntN(4)/3)
	for i, place := range d.Perm(len(items)) {
		items[place] = d.low + (first-d.low+int64(i))%(d.high-d.low+1)
	}
	if d.IntN(3) == 0 {
		items[d.IntN(len(items))] = d.item()
	}
}

// mirrored gives a palindrome.
func (d drawer) mirrored(items []int64) {
	for i := range items {
		items[i] = d.item()
		items[len(items)-1-i] = items[i]
	}
}

func (d drawer) multiples(items []int64) {
	divisor := 2 + d.Int64N(3)
	for i := range items {
		items[i] = d.item()
		for tries := 0; tries < 12 && items[i]%divisor != 0; tries++ {
			items[i] = d.item()
		}
	}
}

// balanced gives the lowest and the highest item as matching brackets.
func (d drawer) balanced(items []int64) {
	open := 0
	for i := range items {
		if open == 0 || open < len(items)-i-1 && d.IntN(2) == 0 {
			items[i], open = d.low, open+1
		} else {
			items[i], open = d.high, open-1
		}
	}
}

// tree gives bushy, deep and binary trees, and brooms and spiders.
func (d drawer) tree(edges, style int) []int64 {
	parents, hub := make([]int64, edges), d.IntN(edges/2+1)
	for i := range parents {
		anywhere := d.IntN(i + 1)
		choices := []int{anywhere, anywhere, max(i-d.IntN(3), 0), max(i-d.IntN(2), 0), i / 2, min(i, hub), i, i / 3}
		parent := choices[style%len(choices)]
		if d.marks > 0 {
			parent = []int{isPath: i, isStar: min(i, hub%3)}[d.plain]
		}
		isMarked := d.marks > 0 && d.IntN(2*edges) < d.marks
		if isMarked || d.marks == 0 && d.IntN(5) == 0 {
			parent = anywhere
		}
		parents[i] = int64(parent)
	}
	return parents
}

// fits reports whether an input lies in the box.
func (d drawer) fits(in law.Input) bool {
	if d.shape == law.Tree {
		return true
	}
	marks := 0
	for _, item := range in.Items {
		if item < d.plain || item > d.plainest() {
			marks++
		}
	}
	return d.marks == 0 || marks <= d.marks
}

// grown returns a copy of an input from an earlier box, which is long enough for this one and a little changed.
func (d drawer) grown(parent law.Input) law.Input {
	in := clone(parent)
	for d.shape != law.Grid && len(in.Items) < d.shortest {
		if d.shape == law.Tree {
			in.Items = append(in.Items, d.Int64N(int64(len(in.Items)+1)))
		} else {
			item := []int64{d.item(), in.Items[d.IntN(len(in.Items))]}[d.IntN(2)]
			in.Items = slices.Insert(in.Items, d.IntN(len(in.Items)+1), item)
		}
	}
	if len(in.Items) == len(parent.Items) {
		d.change(in.Items)
	}
	return in
}

// change makes one small change.
func (d drawer) change(items []int64) {
	if len(items) == 0 {
		return
	}
	i, j := d.IntN(len(items)), d.IntN(len(items))
	switch choice := d.IntN(5); {
	case d.shape == law.Tree:
		items[i] = d.Int64N(int64(i + 1))
	case choice == 0:
		items[i], items[j] = items[j], items[i]
	case choice == 1:
		items[i] = items[j]
	case choice == 2 && items[i] < d.high && items[j] > d.low:
		items[i]++
		items[j]--
	default:
		items[i] = d.item()
	}
}

// neighbours yields inputs near to one, in place: with large items, each value at one place; else a random walk.
func (d drawer) neighbours(in law.Input) iter.Seq[law.Input] {
	const walkLength, mostValues, fewValues = 16, 140, 6
	return func(yield func(law.Input) bool) {
		in := clone(in)
		values := d.high - d.low + 1
		if values < fewValues || d.IntN(4) == 0 {
			for range walkLength {
				if d.change(in.Items); d.fits(in) && !yield(in) {
					return
				}
			}
			return
		}
		place, start := d.IntN(len(in.Items)), d.Int64N(values)
		for k := range min(values, mostValues) {
			if in.Items[place] = d.low + (start+k)%values; d.fits(in) && !yield(in) {
				return
			}
		}
	}
}

// all yields every longest input of the box, in place, unless there are more than a few hundred.
func (d drawer) all(yield func(law.Input) bool) {
	const most = 750
	in := law.Input{Items: slices.Repeat([]int64{d.low}, d.longest*max(d.columns, 1)), Columns: d.columns}
	highest := func(place int) int64 {
		if d.shape == law.Tree {
			return int64(place)
		}
		return d.high
	}
	count := int64(1)
	for place := range in.Items {
		count = min(count*(highest(place)-d.low+1), most+1)
	}
	for count <= most && d.marks == 0 && yield(in) {
		place := len(in.Items) - 1
		for ; place >= 0 && in.Items[place] == highest(place); place-- {
			in.Items[place] = d.low
		}
		if place < 0 {
			return
		}
		in.Items[place]++
	}
}
