package matching

import (
	"bytes"
	"encoding/binary"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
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
	loose []int32    // the unmatched cells, and perhaps some that were matched since
}

// A lattice is push-relabel on a flat chequered board, in under six bytes a cell.
type lattice struct {
	pushers, targets *colour
	heights          []int32 // of the targets
	unvisited        []uint8 // the pushers' ties, cleared as a search visits them
	queue            []int32
	reached          int // queue[:reached] holds the cells of the last search
}

func matchLattice(b *budget.Budget, g *graph.Graph) (*Matching, error) {
	if err := b.Reserve(int64(g.Size)*6, "matching the board"); err != nil {
		return nil, err
	}
	defer b.Release(int64(g.Size) * 5)
	colours := splitColours(g)
	colours[0].matchGreedily(colours[1])
	colours[0].findLoose()
	colours[1].findLoose()
	m := &Matching{Missable: bitset.New(g.Size), Mate: func(v int) int {
		if tie := colours[v&1].ties[v>>1]; tie >= firstStep {
			return v + int(g.Steps[tie-firstStep])
		}
		return Unmatched
	}}
	if len(colours[0].loose)+len(colours[1].loose) == 0 {
		return m, nil
	}
	cells := len(colours[0].ties)
	l := &lattice{pushers: colours[0], targets: colours[1], unvisited: make([]uint8, cells), queue: make([]int32, cells+1)}
	if len(l.pushers.loose) > len(l.targets.loose) {
		l.pushers, l.targets = l.targets, l.pushers
	}
	if len(l.pushers.loose) > 0 {
		l.heights = make([]int32, cells)
		copy(l.unvisited, l.pushers.ties)
		if err := pushRelabel(b, l, l.pushers.loose); err != nil {
			return nil, err
		}
		l.pushers.findLoose()
	}
	// A cell is missable when an alternating path leads to it from an unmatched cell of its colour.
	l.heights = nil
	for parity, c := range colours {
		copy(l.unvisited, colours[1-parity].ties)
		l.search(c, colours[1-parity])
		for _, cell := range l.queue[:l.reached] {
			m.Missable.Add(int(cell)<<1 | parity)
		}
	}
	return m, nil
}

func splitColours(g *graph.Graph) (colours [2]*colour) {
	for parity := range colours {
		c := &colour{ties: make([]uint8, 32*len(g.Present)), steps: make([]int32, len(g.Steps))}
		for k, s := range g.Steps {
			c.steps[k] = (s + int32(parity)) >> 1
		}
		copy(c.along[firstStep:], c.steps)
		for i, word := range g.Present {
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
	return colours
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

func (l *lattice) relabel() int {
	if l.reached > len(l.heights)/32 {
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
	l.search(l.targets, l.pushers)
	return l.reached
}

// search walks the alternating paths from the unmatched cells of from, breadth first,
// and sets their heights if there are any.
func (l *lattice) search(from, other *colour) {
	tail := 0
	for _, v := range from.loose {
		if from.ties[v] == loose {
			l.queue[tail], from.loose[tail] = v, v
			tail++
		}
	}
	from.loose = from.loose[:tail]
	for head, height := 0, int32(summit); head < tail; height-- {
		level := l.queue[head:tail]
		if l.heights != nil {
			for _, v := range level {
				l.heights[v] = height
			}
		}
		head = tail
		for _, s := range from.steps {
			tail = visit(level, s, l.unvisited, &other.along, l.queue, tail)
		}
	}
	l.reached = tail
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
