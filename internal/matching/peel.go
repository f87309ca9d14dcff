package matching

import (
	"math/bits"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/bulk"
	"example.test/lastmove.git/internal/graph"
)

// A vertex with one neighbour may as well be matched to it, and taking the two away often leaves
// more such vertices (Karp and Sipser). That settles corridors and trees, which are the worst case
// of a search, and it breaks a sparse graph into small parts.

// A peeled board is the pairs that this rule forces, and what is left.
type peeled struct {
	core  bitset.Set
	pairs []bitset.Set // by step; v is paired with v+step. A step that pairs none is nil
}

// peelSteps is the most steps for which a board is peeled. With more, hardly any cell has a lone neighbour.
const peelSteps = 8

// peelBoard applies the rule to 64 cells at a time. O(cells).
func peelBoard(g *graph.Graph) peeled {
	steps, words := g.Steps, len(g.Present)
	if len(steps) == 0 || len(steps) > peelSteps {
		return peeled{core: g.Present}
	}
	margin := 2*int(steps[len(steps)-1])>>6 + 2
	free := make(bitset.Set, words+2*margin)
	copy(free[margin:], g.Present)
	window := func(at int) uint64 { return free[at>>6]>>(at&63) | free[at>>6+1]<<1<<(^at&63) }
	p := peeled{free[margin : margin+words], make([]bitset.Set, len(steps))}
	var stack []int // words behind the sweep that have lost a neighbour
	for sweep := margin; sweep < margin+words || len(stack) > 0; {
		i := sweep
		if last := len(stack) - 1; last >= 0 {
			i, stack = stack[last], stack[:last]
		} else {
			sweep++
		}
		var near, paired [peelSteps]uint64
		for {
			var once, twice uint64
			for k, s := range steps {
				near[k] = window(i<<6 + int(s))
				once, twice = once|near[k], twice|once&near[k]
			}
			lone := free[i] & once &^ twice
			if lone == 0 {
				break
			}
			for k, s := range steps {
				if lone&near[k] != 0 {
					at := i<<6 + int(s)
					taken := lone & free[i] & window(at) // an earlier step may have taken either end
					free[i] &^= taken
					free[at>>6] &^= taken << (at & 63)
					free[at>>6+1] &^= taken >> 1 >> (^at & 63)
					paired[k] |= taken
				}
			}
		}
		for k, s := range steps {
			if paired[k] == 0 {
				continue
			}
			// Each pair is kept at its lower end, which halves the sets.
			up, lower := max(k, len(steps)-1-k), (i-margin)<<6+min(int(s), 0)
			if p.pairs[up] == nil {
				p.pairs[up] = make(bitset.Set, words)
			}
			skipped := max(-lower, 0)
			p.pairs[up].AddShifted(bitset.Set{paired[k] >> skipped}, lower+skipped)
			for _, t := range steps {
				at := i<<6 + int(s+t)
				if left := paired[k] & window(at); left != 0 {
					low, high := (at+bits.TrailingZeros64(left))>>6, (at+bits.Len64(left)-1)>>6
					if low != i && low < sweep {
						stack = append(stack, low)
					}
					if high != low && high != i && high < sweep {
						stack = append(stack, high)
					}
				}
			}
		}
	}
	return p
}

// peelLists applies the rule to a graph with lists, and where it is stuck takes the first edge that
// is left. It returns the vertices that stay unmatched. O(V + E).
func (m *matcher) peelLists() (roots []int32) {
	g, mates := m.graph, m.mates
	degrees := bulk.Make[int32](g.Size) // among the unmatched; 0 or less for a vertex that is matched
	var lone []int32
	whole := g.Present.Count() == g.Size
	for v := range g.Present.All() {
		_, list := g.Around(int32(v))
		degrees[v], m.states[v] = int32(len(list)), unseen
		for i := 0; !whole && i < len(list); i++ {
			if !g.Present.Has(int(list[i])) {
				degrees[v]--
			}
		}
		if degrees[v] == 1 {
			lone = append(lone, int32(v))
		}
	}
	// Taking the lone vertices in the order that they appear keeps many loads from memory in flight.
	for head, next := 0, int32(0); int(next) < g.Size; {
		v := next
		if head < len(lone) {
			v = lone[head]
			head++
		} else {
			next, lone, head = next+1, lone[:0], 0
		}
		if degrees[v] <= 0 {
			continue
		}
		_, list := g.Around(v)
		degrees[v] = 0
		for _, w := range list {
			if degrees[w] > 0 {
				mates[v], mates[w], degrees[w] = w, v, 0
				_, theirs := g.Around(w)
				for _, neighbours := range [2][]int32{theirs, list} {
					for _, u := range neighbours {
						if degrees[u]--; degrees[u] == 1 {
							lone = append(lone, u)
						}
					}
				}
				break
			}
		}
	}
	for v := range g.Present.All() {
		if mates[v] == Unmatched {
			roots = append(roots, int32(v))
		}
	}
	return roots
}
