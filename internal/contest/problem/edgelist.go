package problem

import (
	"example.test/lastmove.git/internal/input/graph"
	"example.test/lastmove.git/internal/python/plain"
)

// An edgeList is the note on a list of pairs that read was given. It knows the vertices that have no edge too.
type edgeList struct {
	edges []graph.Edge
	graphSpec
}

// TypeName implements plain.Object.
func (*edgeList) TypeName() string { return "edges" }

// pairs returns the edges as a script sees them.
func (e *edgeList) pairs() plain.List {
	// Each vertex is made once, unless most have no edge.
	vertices := make([]plain.Value, min(e.vertices, 2*len(e.edges)))
	for v := range vertices {
		vertices[v] = v + e.first
	}
	vertex := func(v int32) plain.Value {
		if int(v) < len(vertices) {
			return vertices[v]
		}
		return int(v) + e.first
	}
	ends := make(plain.Tuple, 0, 2*len(e.edges))
	return listOf(e.edges, func(edge graph.Edge) plain.Value {
		ends = append(ends, vertex(edge.From), vertex(edge.To))
		return ends[len(ends)-2:]
	})
}

func (e *edgeList) value() plain.TaggedList { return plain.TaggedList{Items: e.pairs(), Tag: e} }
