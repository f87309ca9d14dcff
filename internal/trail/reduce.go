package trail

import (
	"slices"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/retrograde"
	"example.test/lastmove.git/internal/search"
	"example.test/lastmove.git/internal/value"
)

// Directed and misère trails are PSPACE-complete, and so are Grundy values (Renault and Schmidt;
// Burke, Ferland and Teng). This file settles what it can in linear time, and cuts the rest into
// parts that are searched one at a time.

// A reduction values the vertices of a graph with lists and no loops.
type reduction struct {
	budget  *budget.Budget
	graph   *graph.Graph
	misere  bool
	measure value.Measure
	values  []int32 // unknown where not yet found
	partOf  []int32
	parts   [][]int32 // an edge leads within a part, to an earlier one, or to a vertex that needs no search
	ready   []bool    // by part: every vertex that it leads to outside is known

	current  int32 // the part that inside serves
	vertices []int32
	inside   Valuer
	reserved int64
}

const unknown = value.Barrier

func (r Rules) searched(b *budget.Budget, m value.Measure) (Valuer, error) {
	count := r.Graph.Present.Count()
	if err := b.Reserve(budget.Product(count, 96+12*len(r.Graph.Steps))+12*int64(r.Graph.Arcs()), "searching the trail"); err != nil {
		return nil, err
	}
	vertices := make([]int32, 0, count)
	for v := range r.Graph.Present.All() {
		vertices = append(vertices, int32(v))
	}
	d := &reduction{budget: b, graph: r.Graph.Induced(vertices), misere: r.Misere, measure: m, current: -1}
	if err := d.settleBackward(r.Stuck()); err != nil {
		return nil, err
	}
	d.split()
	return func(v int) (int32, error) {
		i, _ := slices.BinarySearch(vertices, int32(v))
		return d.at(int32(i))
	}, nil
}

// settleBackward takes over what holds for a token that may return. A forced win for such a token
// never repeats a vertex, so it wins the trail too. Grundy values and distances carry over where no cycle is in reach.
func (d *reduction) settleBackward(stuck value.Outcome) error {
	game, err := retrograde.OnGraph(d.budget, d.graph)
	if err != nil {
		return err
	}
	scores, err := retrograde.Scores(d.budget, game, retrograde.Stuck(stuck))
	if err != nil {
		return err
	}
	if d.values, err = retrograde.Grundy(d.budget, game); err != nil {
		return err
	}
	for v, grundy := range d.values {
		switch {
		case d.measure == value.Outcomes && scores[v].Outcome() != value.Draw:
			d.values[v] = int32(scores[v].Outcome())
		case grundy == retrograde.Endless:
			d.values[v] = unknown
		case d.measure == value.Distances:
			d.values[v] = int32(scores[v])
		}
	}
	return nil
}

// split makes the parts. The token never comes back to a strong component, so for outcomes each is
// a game of its own. Other measures need everything that is in reach.
func (d *reduction) split() {
	rest := d.graph
	if d.measure == value.Outcomes {
		var known []int
		for v, n := range d.values {
			if n != unknown {
				known = append(known, v)
			}
		}
		rest = rest.Without(known...)
	} else {
		var edges []graph.Edge
		for v := range rest.Size {
			for w := range rest.Neighbours(v) {
				edges = append(edges, graph.Edge{From: int32(v), To: int32(w)})
			}
		}
		rest = graph.New(rest.Size, edges, false)
	}
	d.partOf, d.parts = rest.StrongComponents()
	d.ready = make([]bool, len(d.parts))
}

func (d *reduction) at(v int32) (int32, error) {
	if d.values[v] != unknown {
		return d.values[v], nil
	}
	needed := []int32{v} // and every unknown vertex where play enters a later part
	for i := 0; i < len(needed); i++ {
		if part := d.partOf[needed[i]]; !d.ready[part] {
			d.ready[part] = true
			for _, u := range d.parts[part] {
				for w := range d.graph.Neighbours(int(u)) {
					if d.values[w] == unknown && d.partOf[w] != part {
						needed = append(needed, int32(w))
					}
				}
			}
		}
	}
	slices.SortFunc(needed, func(u, w int32) int { return int(d.partOf[u] - d.partOf[w]) })
	for _, u := range needed {
		if d.values[u] != unknown {
			continue
		}
		if err := d.enter(d.partOf[u]); err != nil {
			return 0, err
		}
		if i, inside := slices.BinarySearch(d.vertices, u); inside {
			before := d.budget.Left()
			n, err := d.inside(i)
			if err != nil {
				return 0, err
			}
			d.values[u], d.reserved = n, d.reserved+before-d.budget.Left()
		}
	}
	return d.values[v], nil
}

// enter prepares the search of one part, and drops that of the last.
func (d *reduction) enter(part int32) error {
	if part == d.current {
		return nil
	}
	d.budget.Release(d.reserved)
	before := d.budget.Left()
	defer func() { d.reserved = before - d.budget.Left() }()
	d.current, d.vertices = part, d.parts[part]
	if d.measure == value.Outcomes {
		// Who can leave the part for a lost vertex wins, so no one moves to such a place by choice.
		d.vertices = slices.DeleteFunc(slices.Clone(d.vertices), func(v int32) bool {
			for w := range d.graph.Neighbours(int(v)) {
				if d.partOf[w] != part && d.values[w] == int32(value.Loss) {
					d.values[v] = int32(value.Win)
					return true
				}
			}
			return false
		})
	}
	g := d.graph.Induced(d.vertices)
	ends := make([]value.Outcome, g.Size)
	for i, v := range d.vertices {
		_, all := d.graph.Around(v)
		_, within := g.Around(int32(i))
		// Every move out of the part loses, and such a move stays open.
		if ends[i] = value.Loss; d.misere && len(all) == len(within) {
			ends[i] = value.Win
		}
	}
	var err error
	switch {
	case d.measure == value.Outcomes && g.Size > 2 && !slices.Contains(ends, value.Win) && g.Symmetric():
		d.inside, err = Rules{Graph: g}.Values(d.budget, value.Outcomes)
	case g.Size <= 64:
		d.inside = newBitSearch[[1]uint64](d.budget, g, ends, d.measure)
	case g.Size <= 128:
		d.inside = newBitSearch[[2]uint64](d.budget, g, ends, d.measure)
	case g.Size <= 256:
		d.inside = newBitSearch[[4]uint64](d.budget, g, ends, d.measure)
	case g.Size <= 1024:
		d.inside = newBitSearch[[16]uint64](d.budget, g, ends, d.measure)
	default:
		d.inside = d.plainSearch(g, ends)
	}
	return err
}

// plainSearch serves parts too large for bit sets. It visits every position, so it suits corridors and trees.
func (d *reduction) plainSearch(g *graph.Graph, ends []value.Outcome) Valuer {
	positions := &Positions{Rules: Rules{Graph: g}, Ends: func(v int) value.Outcome { return ends[v] }}
	s := search.New(positions, value.Loss)
	return func(v int) (int32, error) {
		r, err := s.Solve(d.budget, positions.Key(v, nil))
		return r.Measure(d.measure), err
	}
}
