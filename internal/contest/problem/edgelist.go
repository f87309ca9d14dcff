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

func (e *edgeList) value() plain.TaggedList {
	pair := func(edge graph.Edge) plain.Value {
		return plain.Tuple{int(edge.From) + e.first, int(edge.To) + e.first}
	}
	return plain.TaggedList{Items: listOf(e.edges, pair), Tag: e}
}
