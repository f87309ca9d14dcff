package graph

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/bulk"
)

// Limits of a graph.
const (
	MaxVertices = 100_000_000
	MaxEdges    = 1_000_000_000
)

// A Direction says whether edges are one-way. Unstated leaves that to the game.
type Direction uint8

// Directions.
const (
	Unstated Direction = iota
	Directed
	Undirected
)

// A Named is a graph as a file gives it. Its vertices are numbered in the order of their names:
// whole numbers by size, then other names as text.
type Named struct {
	Size      int
	Edges     []Edge // perhaps repeated
	Direction Direction

	first int      // the name of vertex 0, if names is nil
	names []string // nil if the names are consecutive numbers
}

// Name returns the name of a vertex.
func (n *Named) Name(v int) string {
	if n.names == nil {
		return strconv.Itoa(n.first + v)
	}
	return n.names[v]
}

// Numbered returns the name of vertex 0, and whether the others count up from it.
func (n *Named) Numbered() (first int, ok bool) { return n.first, n.names == nil }

// Names yields the names in order.
func (n *Named) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for v := 0; v < n.Size && yield(n.Name(v)); v++ {
		}
	}
}

// Find returns the vertex of that name.
func (n *Named) Find(name string) (v int, ok bool) {
	if n.names != nil {
		return slices.BinarySearchFunc(n.names, name, compareNames)
	}
	number, plain := plainNumber([]byte(name))
	return int(number) - n.first, plain && int(number) >= n.first && int(number)-n.first < n.Size
}

// isNumber reports whether s is a whole number, with or without a minus sign.
func isNumber[T string | []byte](s T) bool {
	if len(s) > 1 && s[0] == '-' {
		s = s[1:]
	}
	for i := range len(s) {
		if s[i]-'0' > 9 {
			return false
		}
	}
	return len(s) > 0
}

func compareNames(a, b string) int {
	switch numberA, numberB := isNumber(a), isNumber(b); {
	case numberA != numberB && numberA:
		return -1
	case numberA != numberB:
		return 1
	case !numberA || (a[0] == '-') != (b[0] == '-'):
		return strings.Compare(a, b) // a minus sign sorts before any digit
	}
	digitsA, digitsB := strings.TrimLeft(a, "-0"), strings.TrimLeft(b, "-0")
	order := cmp.Or(len(digitsA)-len(digitsB), strings.Compare(digitsA, digitsB), strings.Compare(a, b))
	if a[0] == '-' {
		return -order
	}
	return order
}

// plainNumber reads a name of up to nine digits with no leading zero.
func plainNumber(name []byte) (n int32, ok bool) {
	for _, c := range name {
		if c -= '0'; c > 9 {
			return 0, false
		}
		n = n*10 + int32(c)
	}
	return n, len(name) == 1 || len(name) > 1 && len(name) <= 9 && name[0] != '0'
}

// A Builder collects vertices and edges by name. Until Finish, a vertex is its own name if
// that is a plain number, and else the complement of its place in words.
type Builder struct {
	budget   *budget.Budget
	edges    []Edge
	declared []int32
	words    []string
	ids      map[string]int32
	err      error
}

// NewBuilder returns an empty builder.
func NewBuilder(b *budget.Budget) *Builder { return &Builder{budget: b} }

const reading = "reading the edges of the graph"

// Vertex returns the provisional number of a name.
func (b *Builder) Vertex(name []byte) int32 {
	if n, ok := plainNumber(name); ok {
		return n
	}
	id, ok := b.ids[string(name)]
	if !ok && b.err == nil {
		if b.ids == nil {
			b.ids = map[string]int32{}
		}
		id = ^int32(len(b.words))
		b.words = append(b.words, string(name))
		b.ids[b.words[^id]] = id
		if b.err = b.budget.Grow(int64(len(name))+128, reading, int64(len(b.edges))); len(b.words) > MaxVertices {
			b.err = tooManyVertices()
		}
	}
	return id
}

func tooManyVertices() error {
	return budget.Limitf("the graph has more than %d vertices, which is the limit", MaxVertices)
}

// Declare makes a vertex count, even with no edge.
func (b *Builder) Declare(v int32) { b.declared = append(b.declared, v) }

// Add adds an edge.
func (b *Builder) Add(from, to int32) {
	if len(b.edges) == cap(b.edges) {
		if b.expect(min(4*len(b.edges), 2*len(b.edges)+1<<21) + 16); b.err != nil {
			return
		}
	}
	b.edges = append(b.edges, Edge{from, to})
}

// expect makes room for so many edges in all.
func (b *Builder) expect(edges int) {
	if b.err == nil && len(b.edges) >= MaxEdges {
		b.err = budget.Limitf("the graph has more than %d edges, which is the limit", MaxEdges)
	}
	if b.err == nil {
		b.err = b.budget.Grow(8*int64(edges), reading, int64(len(b.edges)))
	}
	if b.err == nil {
		b.budget.Release(8 * int64(cap(b.edges)))
		b.edges = append(bulk.Make[Edge](min(edges, MaxEdges))[:0], b.edges...)
	}
}

// Err returns the limit that the builder has met, if any.
func (b *Builder) Err() error { return b.err }

// numbered finishes a graph whose vertices are first..first+size-1. The edges must lie among them.
func (b *Builder) numbered(first, size int, d Direction) (*Named, error) {
	if size > MaxVertices {
		return nil, tooManyVertices()
	}
	for i := range b.edges[:min(first, 1)*len(b.edges)] {
		b.edges[i].From -= int32(first)
		b.edges[i].To -= int32(first)
	}
	return &Named{Size: size, Edges: b.edges, Direction: d, first: first}, b.err
}

// each calls f with every mention of a vertex.
func (b *Builder) each(f func(v *int32)) {
	for i := range b.edges {
		f(&b.edges[i].From)
		f(&b.edges[i].To)
	}
	for i := range b.declared {
		f(&b.declared[i])
	}
}

// Finish numbers the vertices that were named. O(E + V log V).
func (b *Builder) Finish(d Direction) (*Named, error) {
	if b.err != nil {
		return nil, b.err
	}
	numbers, rank := b.rankNumbers()
	if len(numbers)+len(b.words) > MaxVertices {
		return nil, tooManyVertices()
	}
	if len(b.words) == 0 && len(numbers) > 0 && int(numbers[len(numbers)-1]-numbers[0]) == len(numbers)-1 {
		return b.numbered(int(numbers[0]), len(numbers), d)
	}
	if err := b.budget.Reserve(48*int64(len(numbers)), "the names of the vertices"); err != nil {
		return nil, err
	}
	// Merge the numbers, which are in order, with the sorted words.
	n := &Named{Edges: b.edges, Direction: d, names: make([]string, 0, len(numbers)+len(b.words))}
	words := slices.SortedFunc(slices.Values(b.words), compareNames)
	ofNumber, ofWord := make([]int32, 0, len(numbers)), make([]int32, len(words))
	for len(numbers)+len(words) > 0 {
		var name string
		if len(numbers) > 0 {
			name = strconv.Itoa(int(numbers[0]))
		}
		if len(numbers) > 0 && (len(words) == 0 || compareNames(name, words[0]) < 0) {
			ofNumber, numbers = append(ofNumber, int32(len(n.names))), numbers[1:]
		} else {
			name, words = words[0], words[1:]
			ofWord[^b.ids[name]] = int32(len(n.names))
		}
		n.names = append(n.names, name)
	}
	b.each(func(v *int32) {
		if *v < 0 {
			*v = ofWord[^*v]
		} else {
			*v = ofNumber[rank(*v)]
		}
	})
	n.Size = len(n.names)
	return n, nil
}

// rankNumbers returns the plain numbers that occur, ascending, and a way to find each among them.
func (b *Builder) rankNumbers() (numbers []int32, rank func(int32) int) {
	largest := int32(-1)
	b.each(func(v *int32) { largest = max(largest, *v) })
	if int(largest) > 64*(len(b.edges)+len(b.declared)) { // too sparse for a set of bits
		b.each(func(v *int32) {
			if *v >= 0 {
				numbers = append(numbers, *v)
			}
		})
		slices.Sort(numbers)
		numbers = slices.Compact(numbers)
		return numbers, func(v int32) int { i, _ := slices.BinarySearch(numbers, v); return i }
	}
	occurs := bitset.New(int(largest) + 1)
	b.each(func(v *int32) {
		if *v >= 0 {
			occurs.Add(int(*v))
		}
	})
	for v := range occurs.All() {
		numbers = append(numbers, int32(v))
	}
	before := make([]int, len(occurs)+1)
	for i, w := range occurs {
		before[i+1] = before[i] + bits.OnesCount64(w)
	}
	return numbers, func(v int32) int { return before[v>>6] + bits.OnesCount64(occurs[v>>6]&(1<<(v&63)-1)) }
}
