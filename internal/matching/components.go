package matching

import (
	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/bulk"
	"example.test/lastmove.git/internal/graph"
)

// A state is a vertex's part in the colouring, and then in Edmonds's forest.
type state uint8

const (
	gone   state = iota // absent, or in a finished component or tree
	unseen              // in no tree
	odd
	even
	marked // an even base on the way to a common ancestor
	turned // odd at first, and now even in a blossom
	// In a lone tree, even and turned also come with this bit: known to be in the root's blossom.
	rooted state = 8
)

const (
	white   state = 16 + iota // colours of the component being tested
	black                     //
	tangled                   // in a component with an odd cycle
)

// A matcher works on a graph of either layout.
type matcher struct {
	budget   *budget.Budget
	graph    *graph.Graph
	mates    []int32
	states   []state
	links    []link
	queue    []int32
	missable bitset.Set
}

// matchComponents gives bipartite components to push-relabel, and the rest to Edmonds.
func matchComponents(b *budget.Budget, g *graph.Graph) (*Matching, error) {
	if err := b.Reserve(int64(g.Size)*22, "matching the vertices"); err != nil {
		return nil, err
	}
	defer b.Release(int64(g.Size) * 18)
	mates := bulk.Make[int32](g.Size)
	m := &matcher{budget: b, graph: g, mates: mates, states: bulk.Make[state](g.Size), missable: bitset.New(g.Size)}
	if roots := m.matchGreedily(); len(roots) > 0 {
		m.links, m.queue = bulk.Make[link](g.Size), bulk.Make[int32](g.Size)[:0]
		roots, err := m.matchBipartite(roots)
		if err == nil {
			err = m.matchByBlossoms(roots)
		}
		if err != nil {
			return nil, err
		}
	}
	return &Matching{Missable: m.missable, Mate: func(v int) int { return int(mates[v]) }}, nil
}

// matchGreedily makes the forced pairs, then gives each vertex in turn its first unmatched
// neighbour, and returns those left over.
func (m *matcher) matchGreedily() (roots []int32) {
	const waiting = odd
	g, mates, states := m.graph, m.mates, m.states
	for i := range mates {
		mates[i] = Unmatched
	}
	if !g.Flat() {
		return m.peelLists()
	}
	forced := peelBoard(g)
	for k, pairs := range forced.pairs {
		for v := range pairs.All() {
			w := int32(v) + g.Steps[k]
			mates[v], mates[w], states[v], states[w] = w, int32(v), unseen, unseen
		}
	}
	for v := range forced.core.All() {
		states[v] = waiting
	}
	ahead := g.Steps[len(g.Steps)/2:] // the cells behind have had their turn
	for i := range forced.core.All() {
		v := int32(i)
		if states[v] != waiting {
			continue
		}
		states[v] = unseen
		for _, s := range ahead {
			if w := v + s; states[w] == waiting {
				mates[v], mates[w], states[w] = w, v, unseen
				break
			}
		}
		if mates[v] == Unmatched {
			roots = append(roots, v)
		}
	}
	return roots
}

// matchBipartite finishes each bipartite component that holds a root, and returns the other roots.
func (m *matcher) matchBipartite(roots []int32) ([]int32, error) {
	rest := roots[:0]
	var knots []int32
	for _, root := range roots {
		if m.states[root] == unseen {
			if m.colourComponent(root) {
				if err := m.pushComponent(); err != nil {
					return nil, err
				}
			} else {
				for _, v := range m.queue {
					m.states[v] = tangled
				}
				knots = append(knots, m.queue...)
			}
		}
		if m.states[root] == tangled {
			rest = append(rest, root)
		}
	}
	for _, v := range knots {
		m.states[v] = unseen
	}
	return rest, nil
}

// colourComponent two-colours root's component into the queue. It gives up at the first sign
// of an odd cycle, which on most such boards is a few cells away.
func (m *matcher) colourComponent(root int32) (bipartite bool) {
	states := m.states
	m.queue, states[root] = append(m.queue[:0], root), white
	for head := 0; head < len(m.queue); head++ {
		v := m.queue[head]
		base, list := m.graph.Around(v)
		for _, w := range list {
			switch w += base; states[w] {
			case unseen:
				states[w] = white + black - states[v]
				m.queue = append(m.queue, w)
			case states[v], tangled:
				if w != v {
					return false
				}
			}
		}
	}
	return true
}

// A component is push-relabel on one coloured component. A link's first word is the height.
type component struct {
	*matcher
	targets  []int32 // the unmatched ones, and perhaps some that were matched since
	stranded []int32 // the pushers that stay unmatched
}

// pushComponent finishes the coloured component in the queue.
func (m *matcher) pushComponent() error {
	var unmatched [2][]int32
	for _, v := range m.queue {
		if m.mates[v] == Unmatched {
			side := m.states[v] - white
			unmatched[side] = append(unmatched[side], v)
		}
		m.states[v] = gone
	}
	if len(unmatched[0]) > len(unmatched[1]) {
		unmatched[0], unmatched[1] = unmatched[1], unmatched[0]
	}
	m.queue = m.queue[:0]
	c := &component{matcher: m, targets: unmatched[1]}
	if err := pushRelabel(m.budget, c, unmatched[0]); err != nil {
		return err
	}
	for _, c.targets = range [][]int32{c.targets, c.stranded} {
		c.relabel()
		for _, v := range c.queue {
			m.missable.Add(int(v))
		}
	}
	return nil
}

func (c *component) relabel() int {
	links, mates := c.links, c.mates
	for _, v := range c.queue {
		links[v].a = 0
	}
	queue := c.queue[:0]
	for _, v := range c.targets {
		if mates[v] == Unmatched {
			queue, links[v].a = append(queue, v), summit
		}
	}
	c.targets = append(c.targets[:0], queue...)
	for head := 0; head < len(queue); head++ {
		v := queue[head]
		height := links[v].a - 1
		base, list := c.graph.Around(v)
		for _, u := range list {
			if u += base; u != v {
				if w := mates[u]; w != Unmatched && links[w].a == 0 {
					queue, links[w].a = append(queue, w), height
				}
			}
		}
	}
	c.queue = queue
	return len(queue)
}

func (c *component) push(u int32) (left int32, pushes int) {
	links, mates := c.links, c.mates
	for ; pushes < chase; pushes++ {
		var best, second int64 // a height above a vertex
		base, list := c.graph.Around(u)
		for _, v := range list {
			key := int64(links[base+v].a)<<32 | int64(base+v)
			best, second = max(best, key), max(second, min(best, key))
		}
		if best>>32 == 0 {
			c.stranded = append(c.stranded, u)
			return Unmatched, pushes
		}
		v := int32(best)
		evicted := mates[v]
		mates[u], mates[v], links[v].a = v, u, max(int32(second>>32)-1, 0)
		if evicted == Unmatched {
			return Unmatched, pushes + 1
		}
		u, mates[evicted] = evicted, Unmatched
	}
	return u, pushes
}
