package matching

import (
	"math"

	"example.test/lastmove.git/internal/budget"
)

// Push-relabel for bipartite graphs, after Kaya, Langguth, Manne and Uçar, "Push-relabel based
// algorithms for the maximum transversal problem". O(VE) at worst.
//
// The unmatched vertices of one colour push, and the other colour has heights. An unmatched
// target has the height summit, a matched one at most summit less its alternating distance from
// there, and 0 means that no unmatched target is in reach. A pusher takes its highest neighbour,
// lowers it to one below the second highest, and evicts its old mate, who pushes next.
// The last augmenting paths cross a whole board, and this needs far fewer sweeps for them
// than Hopcroft–Karp does.

const (
	summit = math.MaxInt32
	// chase is how many evictions in a row are followed, which keeps the work in the cache.
	chase = 16
)

// A pushing holds one layout's two hot loops.
type pushing interface {
	// relabel makes all heights exact, and returns how many are not 0.
	relabel() int
	// push moves the unmatched vertex u and those it evicts, at most chase times.
	// It returns who is left to push again, or Unmatched.
	push(u int32) (left int32, pushes int)
}

// pushRelabel pushes until each vertex of active is matched or out of reach.
func pushRelabel(b *budget.Budget, p pushing, active []int32) error {
	total := len(active)
	for next, kept, allowed, slack := 0, 0, 0, 0; len(active) > 0; {
		// Relabel after 0.3 pushes for each vertex of the last search. It does nothing for those
		// who have not pushed since, so let a pass finish first, within bounds.
		if allowed <= 0 && (next == 0 || allowed <= -slack) {
			if err := b.Check(work, int64(total-len(active)), int64(total)); err != nil {
				return err
			}
			reached := p.relabel()
			allowed, slack = reached*3/10+1, reached
		}
		left, pushes := p.push(active[next])
		allowed -= pushes
		if left != Unmatched {
			active[kept] = left
			kept++
		}
		if next++; next == len(active) {
			active, next, kept = active[:kept], 0, 0
		}
	}
	return nil
}
