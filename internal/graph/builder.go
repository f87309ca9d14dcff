package graph

import (
	"math/bits"
	"slices"
	"strconv"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/bulk"
)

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
