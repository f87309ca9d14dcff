// Package matching finds a maximum matching of an undirected graph, and the vertices that some
// maximum matching misses. It knows nothing of games.
//
// The tests check each result by its dual, the Tutte–Berge witness.
package matching

import (
	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
)

// Unmatched is the mate of a vertex that has none.
const Unmatched = -1

// A Matching is maximum.
type Matching struct {
	// Missable holds the vertices that some maximum matching leaves unmatched (the set D of
	// Gallai and Edmonds). Their other neighbours are a Tutte–Berge set.
	Missable bitset.Set
	// Mate returns the partner of a present vertex, or Unmatched.
	Mate func(v int) int
}

// Maximum matches the present vertices of g, whose edges must run both ways. Loops are ignored.
// O(VE) at worst, and close to linear on boards.
func Maximum(b *budget.Budget, g *graph.Graph) (*Matching, error) {
	if isChequered(g) {
		return matchLattice(b, g)
	}
	return matchComponents(b, g)
}

// isChequered reports whether every edge joins an even vertex to an odd one.
func isChequered(g *graph.Graph) bool {
	for _, s := range g.Steps {
		if s&1 == 0 {
			return false
		}
	}
	return g.Flat()
}

const work = "matching vertices"
