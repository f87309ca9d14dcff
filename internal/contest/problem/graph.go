package problem

import (
	"fmt"
	"strconv"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
)

// A namedGraph is a graph whose vertices are numbers, strings or any other positions.
type namedGraph struct {
	*lastmove.Graph
	options lastmove.GraphOptions
	from    *edgeList                      // nil unless that alone made it
	values  map[lastmove.Place]plain.Value // of the vertices that are not numbers
	budget  *budget.Budget
}

// nameOf names a vertex so that numbers sort by size, and only equal values share a name.
func (g *namedGraph) nameOf(v plain.Value) (lastmove.Place, error) {
	if n, isSmall := v.(int); isSmall {
		return lastmove.At(n), nil
	}
	if s, isText := v.(string); isText {
		isWord := s != "" && s[0] > '9' && s[0] != '{' && s[0] < 0x80 && s != "None" && s != "frozenset()"
		if !isWord {
			s = strconv.Quote(s)
		}
		return lastmove.Place(s), nil
	}
	p, err := position.Append(g.budget, nil, v)
	if err != nil {
		return "", fmt.Errorf("the vertex %s %w", plain.Show(v), err)
	}
	return lastmove.Place(position.Expression(p)), nil
}

// name is nameOf, and remembers the value.
func (g *namedGraph) name(v plain.Value) (lastmove.Place, error) {
	name, err := g.nameOf(v)
	if _, isSmall := v.(int); !isSmall {
		g.values[name] = v
	}
	return name, err
}

func (g *namedGraph) vertex(p lastmove.Place) plain.Value {
	if v, isKnown := g.values[p]; isKnown {
		return v
	}
	return numberOf(string(p))
}

// graphOf returns the last graph again if it can, so that the solver remembers its values.
func (b *binding) graphOf(a *arguments) (_ *namedGraph, err error) {
	g := &namedGraph{values: map[lastmove.Place]plain.Value{}, budget: budget.New(b.ctx, b.solver.Memory, 1)}
	if a.has("directed") {
		g.options.Directed = text.If(a.flag("directed"), lastmove.Yes, lastmove.No)
	}
	list := a.edgeList("graph")
	if list != nil && !a.has("vertices") {
		if b.graph != nil && b.graph.from == list && b.graph.options == g.options {
			return b.graph, nil
		}
		g.from = list
	}
	var names []lastmove.Place
	var edges []lastmove.Edge
	if list != nil {
		names, edges, err = g.readEdgeList(list)
	} else {
		edges, err = g.readPairs(a.get("graph"))
	}
	if err == nil && a.has("vertices") {
		names, err = g.appendVertices(names, a.get("vertices"))
	}
	if err == nil {
		g.Graph, err = lastmove.NewGraph(names, edges, g.options)
	}
	if err != nil {
		return nil, err
	}
	b.graph = g
	return g, nil
}

func (g *namedGraph) readEdgeList(list *edgeList) (names []lastmove.Place, edges []lastmove.Edge, _ error) {
	bytes := budget.Product(list.vertices, 160) + budget.Product(len(list.edges), 64)
	if err := g.budget.Reserve(bytes, "the graph"); err != nil {
		return nil, nil, err
	}
	for v := range list.vertices {
		names = append(names, lastmove.At(v+list.first))
	}
	edges = make([]lastmove.Edge, len(list.edges))
	for i, e := range list.edges {
		edges[i] = lastmove.Edge{From: names[e.From], To: names[e.To]}
	}
	return names, edges, nil
}

func (g *namedGraph) readPairs(graph plain.Value) (edges []lastmove.Edge, err error) {
	pairs, isList := plain.Items(graph)
	if !isList {
		return nil, fmt.Errorf("graph must be a list of pairs, not %s", plain.Show(graph))
	}
	edges = make([]lastmove.Edge, len(pairs))
	for i, pair := range pairs {
		ends, _ := plain.Items(pair)
		if len(ends) != 2 {
			return nil, fmt.Errorf("graph must be a list of pairs, but it holds %s", plain.Show(pair))
		}
		if edges[i].From, err = g.name(ends[0]); err != nil {
			return nil, err
		}
		if edges[i].To, err = g.name(ends[1]); err != nil {
			return nil, err
		}
	}
	return edges, nil
}

func (g *namedGraph) appendVertices(names []lastmove.Place, vertices plain.Value) ([]lastmove.Place, error) {
	list, isList := plain.Items(vertices)
	if !isList {
		return nil, fmt.Errorf("vertices must be a list or a range, not %s", plain.Show(vertices))
	}
	for _, v := range list {
		name, err := g.name(v)
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}
