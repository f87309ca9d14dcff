// Package trail solves the game in which a token never stands on a vertex twice (vertex geography).
//
// Every question comes down to one: with some vertices gone, what is the position worth when the
// token has just been put on v? The root package tests every method against a brute force.
package trail

import (
	"slices"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/matching"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// Rules is a trail game on the present vertices of a graph.
type Rules struct {
	Graph    *graph.Graph
	Directed bool
	Misere   bool
}

// Without returns the game that is left once the token has stood on these vertices.
func (r Rules) Without(vertices ...int) Rules {
	r.Graph = r.Graph.Without(vertices...)
	return r
}

// Stuck returns the outcome for a player with no move.
func (r Rules) Stuck() value.Outcome { return value.Unmoved(r.Misere) }

// ByMatching reports whether a matching decides this measure.
func (r Rules) ByMatching(m value.Measure) bool {
	return !r.Directed && !r.Misere && m == value.Outcomes
}

// Lost returns the vertices from which the mover loses, where ByMatching holds. They are those
// that some maximum matching misses (Fraenkel, Scheinerman and Ullman, 1993).
func (r Rules) Lost(b *budget.Budget) (bitset.Set, error) {
	m, err := matching.Maximum(b, r.Graph)
	if err != nil {
		return nil, err
	}
	return m.Missable, nil
}

// A Valuer returns the value of the position in which the token has just been put on v.
type Valuer func(v int) (int32, error)

// Values picks the method for a measure. A search does its work as values are asked for.
func (r Rules) Values(b *budget.Budget, m value.Measure) (Valuer, error) {
	if !r.ByMatching(m) {
		return r.searched(b, m)
	}
	lost, err := r.Lost(b)
	return func(v int) (int32, error) {
		if lost.Has(v) {
			return int32(value.Loss), nil
		}
		return int32(value.Win), nil
	}, err
}

// Positions is a trail as a tuple.Game. A position is the token's vertex, then in ascending order
// the used vertices that play could otherwise still reach. The empty tuple has no token yet.
type Positions struct {
	Rules
	// Ends, if not nil, gives the outcome of being stuck on a vertex.
	Ends func(v int) value.Outcome

	stamps []uint64
	round  uint64
	queue  []int
}

// Key returns the position with the token on v after it has stood on used. O(what play can reach).
func (p *Positions) Key(v int, used []int) tuple.Key {
	if p.stamps == nil {
		p.stamps = make([]uint64, p.Graph.Size)
	}
	p.round += 2
	isUsed, isMet := p.round-1, p.round
	for _, w := range used {
		p.stamps[w] = isUsed
	}
	var blockers []int
	p.queue, p.stamps[v] = append(p.queue[:0], v), isMet
	for head := 0; head < len(p.queue); head++ {
		for w := range p.Graph.Neighbours(p.queue[head]) {
			if p.stamps[w] == isUsed {
				blockers = append(blockers, w)
			} else if p.stamps[w] != isMet {
				p.queue = append(p.queue, w)
			}
			p.stamps[w] = isMet
		}
	}
	slices.Sort(blockers)
	return tuple.Of(v).Append(blockers...)
}

// Expand implements tuple.Game.
func (p *Positions) Expand(b *budget.Budget, k tuple.Key, to *tuple.Moves) (value.Outcome, error) {
	used, _ := k.Ints(nil)
	targets := p.Graph.Present.All()
	if len(used) > 0 {
		targets = p.Graph.Neighbours(used[0])
	}
	for w := range targets {
		if slices.Contains(used, w) {
			continue
		}
		if to.Add(p.Key(w, used)); len(p.queue) > 1<<10 {
			if err := b.Check(searching, int64(p.round/2), 0); err != nil {
				return value.None, err
			}
		}
	}
	if to.Len() == 0 && p.Ends != nil {
		return p.Ends(used[0]), nil
	}
	return value.None, nil
}

const searching = "searching the positions of the trail"
