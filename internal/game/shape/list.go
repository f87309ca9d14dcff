package shape

import (
	"cmp"
	"slices"
	"sort"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/input/text"
)

// A Listing numbers every input up to a size: the smallest first, and then in ascending order of their items.
// It holds the empty word, but no empty list or grid.
type Listing struct {
	space  law.Space
	blocks []block
	trees  [][]byte // if each tree has one numbering, the parents of each
}

// A block is the inputs of one size.
type block struct {
	items, columns int
	end            int // how many inputs there are up to here
}

// The limits of a table.
const (
	mostInputs = 1 << 26
	mostWords  = 1 << 31
	mostSizes  = 1 << 20
)

// List returns the inputs of a table. Trees that differ only in their numbering are one, unless everyNumbering is set.
func List(s law.Space, everyNumbering bool) (*Listing, error) {
	l := &Listing{space: s}
	switch {
	case s.IsOpen:
		return nil, diagnostic.Optionf("items", " has no top, which only pattern takes; give one, as in {{items 1..6}}")
	case s.Shape == law.List && s.Size == 0:
		return nil, diagnostic.Optionf("items", " needs the most items of a list, as in {{length 5}}")
	case s.Shape == law.Tree && !everyNumbering:
		return l, l.listTrees()
	case budget.Product(s.Size, max(s.Columns, 1)) > mostSizes:
		return nil, l.tooMany()
	}
	l.blocks = sizesOf(s)
	total := int64(0)
	for i, b := range l.blocks {
		total = budget.Sum(total, l.countOf(b))
		if total > text.If[int64](s.Shape == law.Word, mostWords, mostInputs) {
			return nil, l.tooMany()
		}
		l.blocks[i].end = int(total)
	}
	return l, nil
}

func sizesOf(s law.Space) (blocks []block) {
	for size := text.If(s.Shape == law.Word, 0, 1); size <= s.Size; size++ {
		if s.Shape != law.Grid {
			blocks = append(blocks, block{items: size - text.If(s.Shape == law.Tree, 1, 0)})
		}
		for columns := 1; columns <= s.Columns; columns++ {
			blocks = append(blocks, block{items: size * columns, columns: columns})
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.items, b.items) })
	return blocks
}

// choices returns how many values an item can have.
func (l *Listing) choices(place int) int {
	if l.space.Shape == law.Tree {
		return place + 1
	}
	return int(l.space.Most - l.space.Least + 1)
}

func (l *Listing) countOf(b block) int64 {
	count := int64(1)
	for place := 0; place < b.items && count < budget.Saturated && l.choices(b.items) > 1; place++ {
		count = budget.Product(int(count), l.choices(place))
	}
	return count
}

func (l *Listing) tooMany() error {
	const opening = "the table has more than 2^26 inputs or 2^20 sizes, which is the limit; "
	switch l.space.Shape {
	case law.Word:
		return budget.Limitf("the table has more than 2^31 words or 2^20 lengths, which is the limit; " +
			"give a smaller {{length}}")
	case law.Tree:
		return budget.Limitf("the values depend on how a tree is numbered, and then a table holds trees " +
			"of up to 12 vertices, which is the limit; give a smaller {{trees}}")
	case law.Grid:
		return budget.Limitf(opening + "give a smaller {{grid}}, or fewer {{items}}")
	}
	return budget.Limitf(opening + "give a smaller {{length}}, or fewer {{items}}")
}

// Len returns how many inputs there are.
func (l *Listing) Len() int {
	if l.trees != nil {
		return len(l.trees)
	}
	return l.blocks[len(l.blocks)-1].end
}

// At returns input i.
func (l *Listing) At(i int) law.Input {
	if l.trees != nil {
		return treeOf(l.trees[i])
	}
	at := sort.Search(len(l.blocks), func(at int) bool { return i < l.blocks[at].end })
	if at > 0 {
		i -= l.blocks[at-1].end
	}
	in := law.Input{Items: make([]int64, l.blocks[at].items), Columns: l.blocks[at].columns}
	for place := range slices.Backward(in.Items) {
		in.Items[place], i = l.space.Least+int64(i%l.choices(place)), i/l.choices(place)
	}
	return in
}

// ToSorted returns what must be added to the number of a list or a word, to get that of its items in ascending order.
func ToSorted(s law.Space, in law.Input) (offset int) {
	for place, item := range slices.Sorted(slices.Values(in.Items)) {
		offset = offset*int(s.Most-s.Least+1) + int(item-in.Items[place])
	}
	return offset
}
