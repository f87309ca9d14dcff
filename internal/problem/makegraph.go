package problem

import (
	"fmt"
	"slices"
	"strconv"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/graph"
)

// A pairSet holds unordered pairs of vertices.
type pairSet struct {
	vertices int
	dense    bitset.Set // nil if there are too many pairs
	sparse   map[int]bool
}

func newPairSet(vertices int) *pairSet {
	if vertices <= 1<<13 {
		return &pairSet{vertices: vertices, dense: bitset.New(vertices * vertices)}
	}
	return &pairSet{vertices: vertices, sparse: map[int]bool{}}
}

// add reports whether the edge is new, and fits a simple graph.
func (s *pairSet) add(e graph.Edge) bool {
	key := int(min(e.From, e.To))*s.vertices + int(max(e.From, e.To))
	if e.From == e.To || int(max(e.From, e.To)) >= s.vertices || s.sparse[key] || s.dense != nil && s.dense.Has(key) {
		return false
	}
	if s.dense != nil {
		s.dense.Add(key)
	} else {
		s.sparse[key] = true
	}
	return true
}

// shuffled returns 0..n-1 in the dice's order.
func (m *maker) shuffled(n int) []int32 {
	order := make([]int32, n)
	for i := range order {
		j := i - m.dice.below(i+1)
		order[i], order[j] = order[j], int32(i)
	}
	return order
}

// proposeEdges draws edges, perhaps repeated. If the graph is to have no cycle, they follow one hidden order.
func (m *maker) proposeEdges(spec graphSpec, count int) (edges []graph.Edge) {
	order := m.shuffled(spec.vertices)
	propose := func(later, earlier int) {
		if e := (graph.Edge{From: order[earlier], To: order[later]}); spec.acyclic || m.dice.coin() {
			edges = append(edges, e)
		} else {
			edges = append(edges, graph.Edge{From: e.To, To: e.From})
		}
	}
	for v := 1; v < spec.vertices && spec.connected; v++ {
		propose(v, m.dice.below(v))
	}
	for len(edges) < count && spec.vertices > 1 {
		a, b := m.dice.below(spec.vertices), m.dice.below(spec.vertices-1)
		if b >= a {
			b++
		}
		propose(max(a, b), min(a, b))
	}
	return edges
}

func (m *maker) edges(spec graphSpec, count int) ([]graph.Edge, error) {
	if spec.vertices > m.room || m.fits(2*count) != nil {
		return nil, errTooLarge
	}
	if count > spec.vertices*(spec.vertices-1)/2 || spec.connected && count < spec.vertices-1 {
		return nil, &rejection{fmt.Sprintf("no such graph has %d vertices and %d edges", spec.vertices, count)}
	}
	var proposed []graph.Edge
	if old := m.recalled(edgesItem); old != nil {
		proposed = old.edges
	} else {
		proposed = m.proposeEdges(spec, count)
	}
	edges := completeGraph(spec, count, proposed)
	m.items = append(m.items, item{kind: edgesItem, edges: edges, cols: spec.vertices})
	for _, e := range edges {
		m.endLine()
		m.writeVertex(spec, e.From)
		m.writeVertex(spec, e.To)
	}
	m.endLine()
	return edges, nil
}

// completeGraph keeps the proposed edges that it can, and adds the first others that it needs.
func completeGraph(spec graphSpec, count int, proposed []graph.Edge) (edges []graph.Edge) {
	taken, parent, parts := newPairSet(spec.vertices), make([]int32, spec.vertices), spec.vertices
	for v := range parent {
		parent[v] = int32(v)
	}
	root := func(v int32) int32 {
		for parent[v] != v {
			parent[v] = parent[parent[v]]
			v = parent[v]
		}
		return v
	}
	try := func(e graph.Edge) {
		if len(edges) == count || int(max(e.From, e.To)) >= spec.vertices {
			return
		}
		a, b := root(e.From), root(e.To)
		if spec.connected && a == b && count-len(edges) < parts || !taken.add(e) {
			return // the edges that are left must join the parts
		}
		if edges, parent[a] = append(edges, e), b; a != b {
			parts--
		}
	}
	for _, e := range proposed {
		try(e)
	}
	if len(edges) == count {
		return edges
	}
	rank, _ := graph.New(spec.vertices, edges, true).StrongComponents()
	for a := 0; a < spec.vertices && len(edges) < count; a++ {
		for b := a + 1; b < spec.vertices; b++ {
			if spec.acyclic && rank[a] < rank[b] {
				try(graph.Edge{From: int32(b), To: int32(a)})
			} else {
				try(graph.Edge{From: int32(a), To: int32(b)})
			}
		}
	}
	return edges
}

func (m *maker) successors(spec graphSpec) ([]graph.Edge, error) {
	if m.fits(spec.vertices) != nil {
		return nil, errTooLarge
	}
	var edges []graph.Edge
	if old := m.recalled(successorsItem); old != nil {
		edges = slices.DeleteFunc(slices.Clone(old.edges), func(e graph.Edge) bool { return int(max(e.From, e.To)) >= spec.vertices })
	} else {
		count := m.dice.edges(spec.vertices)
		if m.fits(count) != nil {
			return nil, errTooLarge
		}
		edges = m.proposeEdges(spec, count)
	}
	lists := graph.New(spec.vertices, edges, true)
	edges = edges[:0]
	for v := range int32(spec.vertices) {
		_, list := lists.Around(v)
		m.endLine()
		m.write(strconv.Itoa(len(list)))
		for _, w := range list {
			m.writeVertex(spec, w)
			edges = append(edges, graph.Edge{From: v, To: w})
		}
	}
	m.endLine()
	m.items = append(m.items, item{kind: successorsItem, edges: edges, cols: spec.vertices})
	return edges, nil
}
