package render

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/layout"
	"gonum.org/v1/gonum/graph/simple"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
)

// MaxDrawn bounds the vertices of a graph that is drawn, and ten times it the edges.
const MaxDrawn = 1000

// A Layout places the vertices of a game's graph, about one unit apart.
type Layout struct {
	Size     Point
	Points   []Point // in the order of the vertices
	Edges    []graph.Edge
	Directed bool
	index    map[lastmove.Place]int32
}

// ordered shows a graph to gonum in a fixed order, so that a layout is always the same.
type ordered struct{ *graph.Graph }

func nodesOf(vertices []int) gonum.Nodes {
	nodes := make([]gonum.Node, len(vertices))
	for i, v := range vertices {
		nodes[i] = simple.Node(v)
	}
	return iterator.NewOrderedNodes(nodes)
}

func (g ordered) Node(id int64) gonum.Node       { return simple.Node(id) }
func (g ordered) Nodes() gonum.Nodes             { return nodesOf(slices.Collect(g.Present.All())) }
func (g ordered) From(id int64) gonum.Nodes      { return nodesOf(slices.Collect(g.Neighbours(int(id)))) }
func (g ordered) HasEdgeBetween(a, b int64) bool { return g.Joins(int(a), int(b)) }

func (g ordered) Edge(a, b int64) gonum.Edge {
	if !g.HasEdgeBetween(a, b) {
		return nil
	}
	return simple.Edge{F: simple.Node(a), T: simple.Node(b)}
}

// NewLayout lays each component out with springs, and sets the components side by side.
func NewLayout(ctx context.Context, game lastmove.Game) (*Layout, error) {
	vertices, edges := game.Graph.Vertices(), game.Graph.Edges()
	if len(vertices) > MaxDrawn || len(edges) > 10*MaxDrawn {
		return nil, budget.Limitf("a picture holds at most %d vertices and %d edges; write this graph's values to a .csv file instead", MaxDrawn, 10*MaxDrawn)
	}
	l := &Layout{Points: make([]Point, len(vertices)), Directed: game.Graph.Directed(game.Rules), index: map[lastmove.Place]int32{}}
	for i, name := range vertices {
		l.index[name] = int32(i)
	}
	for _, e := range edges {
		if e.From != e.To || game.Rules != lastmove.Trail {
			l.Edges = append(l.Edges, graph.Edge{From: l.index[e.From], To: l.index[e.To]})
		}
	}
	whole := graph.New(len(vertices), l.Edges, false)
	_, components := whole.StrongComponents()
	slices.SortStableFunc(components, func(a, b []int32) int { return len(b) - len(a) })
	var at Point
	shelf := 1.5 * math.Sqrt(float64(len(vertices)))
	for _, members := range components {
		points, size, err := springs(ctx, whole.Induced(members))
		if err != nil {
			return nil, err
		}
		if shelf = max(shelf, size.X); at.X+size.X > shelf {
			at = Point{0, l.Size.Y + 1}
		}
		for i, v := range members {
			l.Points[v] = Point{at.X + points[i].X, at.Y + points[i].Y}
		}
		l.Size = Point{max(l.Size.X, at.X+size.X), max(l.Size.Y, at.Y+size.Y)}
		at.X += size.X + 1
	}
	return l, nil
}

// springs tries several starts on a small graph, and keeps the one with the shortest edges.
func springs(ctx context.Context, g *graph.Graph) (best []Point, size Point, _ error) {
	least, b := math.Inf(1), budget.New(ctx, 0, 1)
	degree := max(1, float64(g.Arcs())/float64(g.Size))
	for seed := range min(max(1, 150/g.Size), 6, g.Size) {
		eades := layout.EadesR2{Updates: 300, Repulsion: degree, Rate: 0.3 / degree, Theta: 0.5, Src: rand.NewPCG(uint64(seed), 1)}
		o := layout.NewOptimizerR2(ordered{g}, eades.Update)
		for step := 0; g.Size > 1 && o.Update(); step++ {
			if err := b.Check("laying the graph out", int64(step), 300); err != nil {
				return nil, size, err
			}
		}
		points := make([]Point, g.Size)
		for v := range points {
			points[v] = Point(o.Coord2(int64(v)))
		}
		extent, length := normalise(points), 0.0
		for v, p := range points {
			for w := range g.Neighbours(v) {
				length += math.Hypot(p.X-points[w].X, p.Y-points[w].Y)
			}
		}
		if best == nil || length < least {
			best, size, least = points, extent, length
		}
	}
	return best, size, nil
}

// normalise scales points so that the usual gap to the nearest other is 1, moves them to the origin, and returns their extent.
func normalise(points []Point) (extent Point) {
	gaps, low := make([]float64, len(points)), points[0]
	for i, p := range points {
		gaps[i], low = math.Inf(1), Point{min(low.X, p.X), min(low.Y, p.Y)}
		for j, q := range points {
			if i != j {
				gaps[i] = min(gaps[i], math.Hypot(p.X-q.X, p.Y-q.Y))
			}
		}
	}
	slices.Sort(gaps)
	gap := max(gaps[len(gaps)/4], 1e-9)
	for i, p := range points {
		points[i] = Point{(p.X - low.X) / gap, (p.Y - low.Y) / gap}
		extent = Point{max(extent.X, points[i].X), max(extent.Y, points[i].Y)}
	}
	return extent
}
