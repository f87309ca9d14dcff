package search

import (
	"bytes"
	"encoding/binary"
	"slices"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// A Sum is several pieces of one game, of which a turn moves one. Its keys come from Combine,
// and its moves never split: a split just adds pieces.
type Sum struct {
	Part      tuple.Game
	FirstHome bool // the game ends when any piece's game does

	moves       tuple.Moves
	parts, next []tuple.Key
	key         tuple.Key
}

// Combine appends the key of these pieces to k. It sorts them, since their order does not matter.
func Combine(k tuple.Key, parts []tuple.Key) tuple.Key {
	slices.SortFunc(parts, func(a, b tuple.Key) int { return bytes.Compare(a, b) })
	for _, p := range parts {
		k = append(binary.AppendUvarint(k, uint64(len(p))), p...)
	}
	return k
}

// Separate appends the pieces of a combined key to parts.
func Separate(parts []tuple.Key, k tuple.Key) []tuple.Key {
	for len(k) > 0 {
		size, n := binary.Uvarint(k)
		parts, k = append(parts, k[n:n+int(size)]), k[n+int(size):]
	}
	return parts
}

// Expand implements tuple.Game. With no move, the sum has ended only if every piece's game has.
func (s *Sum) Expand(b *budget.Budget, k tuple.Key, to *tuple.Moves) (value.Outcome, error) {
	s.parts = Separate(s.parts[:0], k)
	ending, stuck := value.None, false
	for i, p := range s.parts {
		if i > 0 && bytes.Equal(p, s.parts[i-1]) {
			continue
		}
		s.moves.Reset()
		ended, err := s.Part.Expand(b, p, &s.moves)
		if err != nil || ended != value.None && s.FirstHome {
			to.Reset()
			return ended, err
		}
		ending, stuck = max(ending, ended), stuck || ended == value.None
		if int64(len(k))*int64(s.moves.Len())+to.Bytes() > b.Left()/4 {
			return value.None, b.Grow(b.Left()+1, "listing the moves of a combined position", int64(to.Len()))
		}
		for left := range s.moves.All() {
			s.next = append(append(append(s.next[:0], s.parts[:i]...), left...), s.parts[i+1:]...)
			s.key = Combine(s.key[:0], s.next)
			to.Add(s.key)
		}
	}
	if stuck {
		return value.None, nil
	}
	return ending, nil
}
