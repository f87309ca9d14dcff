package tuple

import (
	"iter"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/value"
)

// A Game is the rules for one piece, with no way to solve them.
type Game interface {
	// Expand adds the moves from p to an empty list. If the rules end the game at p, it adds none
	// and returns the outcome. With no move and no outcome, the mover is stuck.
	Expand(b *budget.Budget, p Key, to *Moves) (value.Outcome, error)
}

// Moves lists what the moves from one position leave: one position each, or several after a split.
type Moves struct {
	data   Key
	ends   []int  // of each position in data
	joined []bool // the position belongs to the same move as the one before
}

// Reset empties the list and keeps its memory.
func (m *Moves) Reset() { m.data, m.ends, m.joined = m.data[:0], m.ends[:0], m.joined[:0] }

// Add adds a move to a copy of p.
func (m *Moves) Add(p Key) { m.data = append(m.data, p...); m.close(false) }

// AddInts adds a move to the position with these numbers.
func (m *Moves) AddInts(numbers ...int) { m.data = m.data.Append(numbers...); m.close(false) }

// Join makes the last move leave a copy of p as well.
func (m *Moves) Join(p Key) { m.data = append(m.data, p...); m.close(true) }

func (m *Moves) close(joined bool) {
	m.ends, m.joined = append(m.ends, len(m.data)), append(m.joined, joined)
}

// Len counts the positions, which is the number of moves unless one splits.
func (m *Moves) Len() int { return len(m.ends) }

// Bytes returns the memory in use.
func (m *Moves) Bytes() int64 { return int64(len(m.data) + 9*len(m.ends)) }

// At returns position i, which is valid until Reset, and whether it joins the one before.
func (m *Moves) At(i int) (p Key, joined bool) {
	start := 0
	if i > 0 {
		start = m.ends[i-1]
	}
	return m.data[start:m.ends[i]:m.ends[i]], m.joined[i]
}

// All yields the positions that each move leaves, in a slice that it reuses.
func (m *Moves) All() iter.Seq[[]Key] {
	return func(yield func([]Key) bool) {
		var parts []Key
		for i := range m.ends {
			p, _ := m.At(i)
			if parts = append(parts, p); i+1 == len(m.ends) || !m.joined[i+1] {
				if !yield(parts) {
					return
				}
				parts = parts[:0]
			}
		}
	}
}
