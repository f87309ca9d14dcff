package script

import (
	"cmp"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/ground"
	"example.test/lastmove.git/internal/input/board"
	"example.test/lastmove.git/internal/input/graph"
	"example.test/lastmove.git/internal/python/position"
)

var errTooLarge = budget.Limitf("a script takes all of its board or graph as one position, and this one has more "+
	"than %d MiB, the limit for a position", position.MaxBytes>>20)

// rowsOf returns a board or a map as a tuple of strings.
func rowsOf(b *budget.Budget, spec game.Spec) (p game.Pos, _ error) {
	cells, err := ground.OpenCells(spec)
	if err != nil {
		return nil, err
	}
	rows, cols := cells.Shape()
	bytes := budget.Product(rows, cols+2)
	if bytes > position.MaxBytes {
		return nil, errTooLarge
	}
	if err := b.Reserve(2*bytes+16*int64(rows), "the board"); err != nil {
		return nil, err
	}
	if cells.Map == nil {
		cells.Map = board.Open(rows, cols)
	}
	for _, row := range cells.Map.Lines() {
		p = position.AppendWord(p, row)
	}
	return p, reserve(b, p)
}

// edgesOf returns a graph as a tuple of pairs, in ascending order. Parallel edges are kept.
func edgesOf(b *budget.Budget, g *graph.Given) (p game.Pos, _ error) {
	if err := b.Reserve(32*int64(len(g.Edges)), "the graph"); err != nil {
		return nil, err
	}
	edges := slices.SortedFunc(slices.Values(g.Edges), compareEdges)
	if !g.IsDirected(false) && isSymmetric(edges) {
		edges = slices.DeleteFunc(edges, func(e graph.Edge) bool { return e.From > e.To })
	}
	for _, e := range edges {
		p = append(append(p, position.Tuple).Append(int(e.From), int(e.To)), position.End)
		if len(p) > position.MaxBytes {
			return nil, errTooLarge
		}
	}
	return p, reserve(b, p)
}

func compareEdges(a, b graph.Edge) int {
	return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
}

// isSymmetric reports whether sorted edges are each given both ways, as a matrix or lists of neighbours give them.
func isSymmetric(edges []graph.Edge) bool {
	turned := make([]graph.Edge, len(edges))
	for i, e := range edges {
		turned[i] = graph.Edge{From: e.To, To: e.From}
	}
	slices.SortFunc(turned, compareEdges)
	return slices.Equal(edges, turned)
}
