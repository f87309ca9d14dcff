package matching

import (
	"bytes"
	"encoding/binary"
	"slices"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/bulk"
	"example.test/lastmove.git/internal/graph"
)

// A tie says in one byte how a cell is matched: firstStep+k stands for its step k.
const (
	absent = iota
	loose
	firstStep
)

// A colour holds the cells of one parity; vertex v is its cell v/2.
type colour struct {
	ties  []uint8
	steps []int32    // cell i is next to cell i+steps[k] of the other colour
	along [256]int32 // steps, indexed by a tie
	loose []int32    // the unmatched cells, as findLoose last saw them
}

// A lattice is push-relabel on a flat chequered board, in under six bytes a cell.
type lattice struct {
	pushers, targets *colour
	heights          []int32 // of the targets
	unvisited        []uint8 // the pushers' ties, cleared as a search visits them
	sources          []int32 // the unmatched targets, and perhaps some that were matched since
	queue            []int32 // the cells of the last search, unless there were many
	reached          int
}

func matchLattice(b *budget.Budget, g *graph.Graph) (*Matching, error) {
	if err := b.Reserve(int64(g.Size)*6, "matching the board"); err != nil {
		return nil, err
	}
	defer b.Release(int64(g.Size) * 4)
	forced := peelBoard(g)
	colours, unvisited := splitColours(g.Steps, forced.core)
	colours[0].matchGreedily(colours[1])
	colours[0].findLoose()
	colours[1].findLoose()
	m := &Matching{Missable: bitset.New(g.Size), Mate: func(v int) int {
		if tie := colours[v&1].ties[v>>1]; tie >= firstStep {
			return v + int(g.Steps[tie-firstStep])
		}
		return Unmatched
	}}
	l := &lattice{pushers: colours[0], targets: colours[1]}
	// Cells that the peeling has cut off have nowhere to push.
	active := [2][]int32{colours[0].looseBeside(colours[1]), colours[1].looseBeside(colours[0])}
	if len(active[0]) > len(active[1]) {
		l.pushers, l.targets, active[0], active[1] = l.targets, l.pushers, active[1], active[0]
	}
	if len(active[0]) > 0 {
		l.heights, l.sources, l.unvisited = bulk.Make[int32](len(l.targets.ties)), active[1], unvisited
		copy(l.unvisited, l.pushers.ties)
		if err := pushRelabel(b, l, active[0]); err != nil {
			return nil, err
		}
		colours[0].findLoose()
		colours[1].findLoose()
	}
	for k, pairs := range forced.pairs {
		for v := range pairs.All() {
			w := v + int(g.Steps[k])
			colours[v&1].ties[v>>1], colours[w&1].ties[w>>1] = uint8(firstStep+k), uint8(firstStep+len(g.Steps)-1-k)
		}
	}
	colours[0].markMissable(colours[1], m.Missable, 0, unvisited, l.heights)
	colours[1].markMissable(colours[0], m.Missable, 1, unvisited, l.heights)
	return m, nil
}

// markMissable adds the cells that an alternating path reaches from an unmatched cell of their colour.
// Their distances do not matter, so it works on one stretch of the board at a time, within the cache.
// The last two arguments are only room to work in.
func (c *colour) markMissable(other *colour, missable bitset.Set, parity int, unvisited []uint8, stack []int32) {
	if len(c.loose) == 0 {
		return
	}
	copy(unvisited, other.ties)
	stack = stack[:0]
	var batch [256]int32
	for sources := c.loose; len(sources)+len(stack) > 0; {
		n := 0
		if len(stack) < len(batch)/2 {
			n = copy(batch[:len(batch)/2], sources)
			sources = sources[n:]
		}
		tail := max(0, len(stack)-(len(batch)-n))
		level := batch[:n+copy(batch[n:], stack[tail:])]
		for _, v := range level {
			missable.Add(int(v)<<1 | parity)
		}
		stack = slices.Grow(stack[:tail], len(level)*len(c.steps)+1)
		for _, s := range c.steps {
			tail = visit(level, s, unvisited, &other.along, stack[:cap(stack)], tail)
		}
		stack = stack[:tail]
	}
}

func splitColours(steps []int32, present bitset.Set) (colours [2]*colour, spare []uint8) {
	cells := 32 * len(present)
	room := bulk.Make[uint8](3 * cells)
	for parity := range colours {
		c := &colour{ties: room[parity*cells:][:cells], steps: make([]int32, len(steps))}
		for k, s := range steps {
			c.steps[k] = (s + int32(parity)) >> 1
		}
		copy(c.along[firstStep:], c.steps)
		for i, word := range present {
			ties := c.ties[32*i : 32*i+32]
			for j := 0; j < 32; j += 8 {
				// Spread every second bit of sixteen over eight bytes.
				w := word >> (2*j + parity) & 0x5555
				w = (w | w<<24) & 0x0000005500000055
				w = (w | w<<12) & 0x0005000500050005
				binary.LittleEndian.PutUint64(ties[j:], (w|w<<6)&0x0101010101010101)
			}
		}
		colours[parity] = c
	}
	return colours, room[2*cells:]
}

// matchGreedily gives each cell, in row order, its first unmatched neighbour.
func (c *colour) matchGreedily(other *colour) {
	ties, theirs, steps := c.ties, other.ties, c.steps
	for i, tie := range ties {
		if tie == absent {
			continue
		}
		for k, s := range steps {
			if j := i + int(s); theirs[j] == loose {
				ties[i], theirs[j] = uint8(firstStep+k), uint8(firstStep+len(steps)-1-k)
				break
			}
		}
	}
}

func (c *colour) findLoose() {
	c.loose = make([]int32, bytes.Count(c.ties, []byte{loose}))
	at := -1
	for i := range c.loose {
		at += 1 + bytes.IndexByte(c.ties[at+1:], loose)
		c.loose[i] = int32(at)
	}
}

// looseBeside returns the unmatched cells that have a neighbour.
func (c *colour) looseBeside(other *colour) []int32 {
	cells, kept := make([]int32, len(c.loose)+1), 0
	for _, v := range c.loose {
		ties := 0
		for _, s := range c.steps {
			ties |= int(other.ties[v+s])
		}
		cells[kept] = v
		kept += (ties + 255) >> 8
	}
	return cells[:kept]
}

// relabel walks the alternating paths from the unmatched targets, breadth first.
func (l *lattice) relabel() int {
	few := len(l.heights) / 32
	if l.reached > few {
		clear(l.heights)
		copy(l.unvisited, l.pushers.ties)
	} else { // Pushes touch only what the last search reached, so undoing that is enough.
		for _, v := range l.queue[:l.reached] {
			l.heights[v] = 0
			if tie := l.targets.ties[v]; tie >= firstStep {
				u := v + l.targets.along[tie]
				l.unvisited[u] = l.pushers.ties[u]
			}
		}
	}
	l.sources = slices.DeleteFunc(l.sources, func(v int32) bool { return l.targets.ties[v] != loose })
	queue, heights, steps := append(l.queue[:0], l.sources...), l.heights, l.targets.steps
	l.reached = 0
	for head, height := 0, int32(summit); head < len(queue); height-- {
		if l.reached > few { // keep only the frontier, which stays in the cache
			queue, head = queue[:copy(queue, queue[head:])], 0
		}
		tail := len(queue)
		for rest := queue[head:]; len(rest) > 0; {
			level := rest[:min(len(rest), 256)] // few enough that each step finds their rows in the cache
			for _, v := range level {
				heights[v] = height
			}
			end := len(queue)
			queue = slices.Grow(queue, len(level)*len(steps)+1)
			for _, s := range steps {
				end = visit(level, s, l.unvisited, &l.pushers.along, queue[:cap(queue)], end)
			}
			queue, rest = queue[:end], rest[len(level):]
		}
		l.reached, head = l.reached+tail-head, tail
	}
	l.queue = queue
	return l.reached
}

// visit takes one step from each cell of level, and queues the mates of the cells that it finds first.
// It has no branch on the data, which no processor could predict.
func visit(level []int32, step int32, unvisited []uint8, along *[256]int32, queue []int32, tail int) int {
	for _, v := range level {
		u := v + step
		tie := unvisited[u]
		unvisited[u] = absent
		queue[tail] = u + along[tie]
		tail += (int(tie) + 256 - firstStep) >> 8
	}
	return tail
}

func (l *lattice) push(u int32) (left int32, pushes int) {
	heights, steps := l.heights, l.pushers.steps
	for ; pushes < chase; pushes++ {
		// A key is a height above a step's number. The maxima are arithmetic, since Go would branch.
		var best, second int64
		for k, s := range steps {
			key := int64(heights[u+s])<<8 | int64(k)
			rise := (key - best) &^ ((key - best) >> 63)
			best, second = best+rise, max(second, key-rise)
		}
		if best>>8 == 0 {
			return Unmatched, pushes
		}
		k := uint8(best)
		v := u + steps[k]
		evicted := l.targets.ties[v]
		l.pushers.ties[u], l.targets.ties[v] = firstStep+k, firstStep+uint8(len(steps)-1)-k
		heights[v] = max(int32(second>>8)-1, 0)
		if evicted == loose {
			return Unmatched, pushes + 1
		}
		u = v + l.targets.along[evicted]
		l.pushers.ties[u] = loose
	}
	return u, pushes
}
