package search

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/game"
)

// A lookout watches how long the line of a search gets, and has the rules scout ahead each time that it has doubled.
type lookout struct {
	scout   game.Scout
	layout  layout
	opening [3]game.Pos // the first positions of the line
	limit   int64       // the weight at which to scout
}

// newLookout returns nil if the rules have no scout.
func newLookout(r game.Rules, l layout) *lookout {
	scout, hasScout := r.(game.Scout)
	if !hasScout {
		return nil
	}
	const firstLength = 30_000
	return &lookout{scout: scout, layout: l, limit: weight(firstLength, nil)}
}

// weight is about the memory of a line that ends in p.
func weight(length int, p game.Pos) int64 { return int64(length) * int64(bytesPerLevel+len(p)) }

// pass takes each position that the search enters, and how many moves have led there.
func (l *lookout) pass(b *budget.Budget, length int, p game.Pos, side game.Side) error {
	if length < len(l.opening) {
		l.opening[length] = append(l.opening[length][:0], p...)
		return nil
	}
	const shortest = 1000
	if length < shortest || weight(length, p) < l.limit {
		return nil
	}
	line := game.Line{Length: length, Last: game.State{Parts: l.layout.partsOf(slices.Clone(p)), Side: side}}
	for _, early := range l.opening {
		line.Opening = append(line.Opening, l.layout.partsOf(early))
	}
	more, err := l.scout.Scout(b, line)
	if err == nil {
		l.limit = 2 * weight(length+more, p)
	}
	return err
}
