package certificate

import (
	"errors"
	"slices"

	"example.test/lastmove.git/internal/value"
)

// checkMatching proves the outcome of an undirected trail under normal play, in near linear time.
// played is the way that the token has come, followed by the best move if the claim is a win.
//
// The player to move from there loses if a maximum matching of the token's vertex and the unused
// ones leaves the token's vertex unmatched, or, with no token yet, leaves none unmatched.
func (w *walk) checkMatching(e Evidence, played []int) error {
	if w.directed() || w.Game.Misere || len(w.Evidence) > 1 || w.Grundy != "" || w.Distance != nil {
		return errors.New("a matching shows only the outcome of an undirected trail under normal play")
	}
	if claimed := value.Parse(w.Outcome); claimed != []value.Outcome{value.Loss, value.Win}[len(w.Best)] {
		return errors.New("a matching shows a loss, or a win together with its best move")
	}
	pairs, err := w.vertices(nil, e.Pairs)
	if err != nil {
		return err
	}
	witness, err := w.vertices(nil, e.TutteBerge)
	if err != nil {
		return err
	}
	const used, inWitness, unmatched = -3, -2, -1
	// parent joins what is left into components, once the used vertices and the witness are taken out.
	mate, parent := slices.Repeat([]int32{unmatched}, w.size), make([]int32, w.size)
	for v := range parent {
		if parent[v] = int32(v); !w.exists(v) {
			parent[v] = used
		}
	}
	for _, v := range played[:max(len(played)-1, 0)] {
		parent[v] = used
	}
	for i, v := range pairs {
		if len(pairs)%2 == 1 || mate[v] != unmatched || parent[v] == used {
			return errors.New("the pairs share a vertex, or hold a used one")
		}
		mate[v] = pairs[i^1]
	}
	for _, v := range witness {
		if parent[v] < 0 {
			return errors.New("the Tutte–Berge set repeats a vertex, or holds a used one")
		}
		parent[v] = inWitness
	}
	root := func(v int32) int32 {
		for parent[v] != v {
			parent[v] = parent[parent[v]]
			v = parent[v]
		}
		return v
	}
	isEdge, missed := make([]bool, w.size), 0
	for v := range w.size {
		if parent[v] == used {
			continue
		}
		if mate[v] == unmatched {
			missed++
		}
		w.listed(v, func(u int) {
			if int(mate[v]) == u {
				isEdge[v], isEdge[u] = true, true
			}
			if parent[u] >= 0 && parent[v] >= 0 && parent[u] != parent[v] {
				a, b := root(int32(u)), root(int32(v))
				parent[max(a, b)] = min(a, b)
			}
		})
		if err := w.spend(0); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(pairs, func(v int32) bool { return !isEdge[v] }) {
		return errors.New("a pair is no edge")
	}
	// Each odd component leaves a vertex unmatched, unless the witness takes it. So no matching misses fewer than bound.
	isOdd, bound := make([]bool, w.size), -len(witness)
	for v := range parent {
		if parent[v] >= 0 {
			r := root(int32(v))
			if isOdd[r] = !isOdd[r]; isOdd[r] {
				bound++
			} else {
				bound--
			}
		}
	}
	switch {
	case missed != bound:
		return errors.New("the Tutte–Berge set does not show that the matching is maximum")
	case len(played) == 0 && missed > 0 || len(played) > 0 && mate[played[len(played)-1]] != unmatched:
		return errors.New("the matching does not give the winner an answer to every move")
	}
	return nil
}
