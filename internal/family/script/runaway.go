package script

import (
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
)

// A script that has forgotten a bound lists ever larger positions. No search can tell that from a long game, but a
// scout can go much further, since it keeps nothing. It gives up on a line that leads away from zero for over ten
// million moves, or their worth in long positions, and that still leads outward far beyond.
// Few games go far below zero, so there a twentieth of that is enough.
// But play may end at just one number that the rules know. So it goes past those too, as far as a search could.

// scoutWork bounds one scout, in about the bytes of positions that it lists.
const scoutWork = 1 << 28

// Scout implements game.Scout.
func (r *Rules) Scout(b *budget.Budget, line game.Line) (length int, _ error) {
	for _, p := range line.Last.Parts {
		if !slices.ContainsFunc(line.Opening[0], func(first game.Pos) bool { return isFurtherOut(first, p) }) {
			continue
		}
		s := scout{rules: r, budget: b, at: p, side: line.Last.Side}
		if s.runsAway(line.Opening[0]) {
			return 0, r.runaway(line, p)
		}
		length = max(length, s.length)
	}
	return length, b.Check("following a long line of play", int64(line.Length+length), 0)
}

// isFurtherOut reports whether q is longer than p, or as long and with numbers that are further from zero.
func isFurtherOut(p, q game.Pos) bool {
	if len(p) != len(q) {
		return len(p) < len(q)
	}
	return position.Magnitude(p) < position.Magnitude(q)
}

// A scout follows one line of play outward.
type scout struct {
	rules  *Rules
	budget *budget.Budget
	at     game.Pos
	side   game.Side
	length int   // of the line behind it
	bytes  int64 // the least memory that a search would need for that line
	moves  game.Moves
}

func (s *scout) runsAway(start []game.Pos) bool {
	s.at = slices.Clone(s.at)
	work := text.If(holdsNegative(position.Value(s.at)), scoutWork/20, scoutWork)
	if !s.advance(work / 2) {
		return false
	}
	halfway := position.Value(s.at)
	if !s.advance(work / 2) {
		return false
	}
	beyond, trend := extrapolate(halfway, position.Value(s.at))
	far, err := position.Append(s.budget, nil, beyond)
	return trend == outward && err == nil && s.leadsOutwardFrom(far) && s.passes(s.rules.largestNumber(start))
}

// fewMoves is the work of a short stretch of a line.
const fewMoves = 1 << 12

func (s *scout) leadsOutwardFrom(p game.Pos) bool {
	other := scout{rules: s.rules, budget: s.budget, at: slices.Clone(p), side: s.side}
	const leastMoves = 32 // a huge number shows its growth only by its length
	return other.advance(fewMoves+2*leastMoves*len(p)) && isFurtherOut(p, other.at)
}

// passes reports whether the line goes well beyond a number, or else beyond what the memory could hold.
func (s *scout) passes(number float64) bool {
	const margin = 4
	for float64(s.length) < margin*number && s.bytes < s.budget.Memory() {
		if !s.advance(fewMoves) {
			return false
		}
	}
	return true
}

// advance makes moves until it has done so much work. It returns false if the line has ended.
// So it does at an error, which the search reports if it ever gets there.
func (s *scout) advance(work int) bool {
	const perPosition, perMove, lettersPerByte, keptPerPosition = 8, 4, 16, 48
	for ; work > 0; s.length++ {
		s.moves.Truncate(0)
		if _, err := s.rules.Expand(s.budget, s.at, s.side, &s.moves); err != nil {
			return false
		}
		next, move := s.choose()
		if move < 0 || s.length%1024 == 0 && s.budget.Context().Err() != nil {
			return false
		}
		s.bytes += 2 * int64(keptPerPosition+perMove*s.moves.Len()+len(s.at)) // a search claims twice what it holds
		bytes := len(s.at) + len(s.moves.Buffer())
		if position.IsWord(s.at) {
			bytes /= lettersPerByte
		}
		work -= perPosition + perMove*s.moves.Len() + bytes
		s.at, s.side = append(s.at[:0], next...), s.rules.traits.Next(s.side, s.moves.Again(move))
	}
	return true
}

// choose returns the first listed part that lies further out, or else the first of all, and its move or -1.
func (s *scout) choose() (chosen game.Pos, chosenMove int) {
	chosenMove = -1
	for move := range s.moves.Len() {
		for part, end := s.moves.Parts(move); part < end; part++ {
			if p := s.moves.Part(part); isFurtherOut(s.at, p) {
				return p, move
			} else if chosenMove < 0 {
				chosen, chosenMove = p, move
			}
		}
	}
	return chosen, chosenMove
}

// A trend is the way that a line of play goes. Of its items' trends, a tuple has the largest.
type trend uint8

const (
	steady  trend = iota // as a number that only flips or cycles
	outward              // it grows
	inward               // it shrinks, and so may end
)

// extrapolate returns the position that a line reaches long after from and to, if its numbers keep their pace.
func extrapolate(from, to plain.Value) (plain.Value, trend) {
	const ahead = 256
	if a, isNumber := plain.BigInt(from); isNumber {
		b, isNumber := plain.BigInt(to)
		if !isNumber {
			return to, steady
		}
		pace := new(big.Int).Sub(b, a)
		switch {
		case pace.CmpAbs(big.NewInt(ahead)) < 0:
			return to, steady
		case b.CmpAbs(a) < 0:
			return to, inward
		}
		return plain.Int(pace.Add(b, pace.Mul(pace, big.NewInt(ahead)))), outward
	}
	before, _ := from.(plain.Tuple)
	after, isTuple := to.(plain.Tuple)
	switch growth := lengthOf(to) - lengthOf(from); {
	case growth >= ahead:
		return lengthened(to), outward
	case growth <= -ahead:
		return to, inward
	case !isTuple || len(before) != len(after):
		return to, steady
	}
	beyond, whole := make(plain.Tuple, len(after)), steady
	for i := range after {
		item, itsTrend := extrapolate(before[i], after[i])
		beyond[i], whole = item, max(whole, itsTrend)
	}
	return beyond, whole
}

// lengthened returns a word or a tuple so long that no line up to it would fit the memory.
func lengthened(v plain.Value) plain.Value {
	const times = 16
	switch v := v.(type) {
	case string:
		return strings.Repeat(v, times)
	case plain.Tuple:
		return slices.Repeat(v, times)
	}
	return v
}

func lengthOf(v plain.Value) int {
	switch v := v.(type) {
	case string:
		return len(v)
	case plain.Tuple:
		return len(v)
	case plain.Set:
		return len(v.Items)
	}
	return 0
}

// runaway returns the error for a line on which the part p runs away.
func (r *Rules) runaway(line game.Line, p game.Pos) error {
	var shown []string
	for _, parts := range append(slices.Clone(line.Opening), line.Last.Parts) {
		shown = append(shown, text.Abridge(r.show(parts...), 30))
	}
	shown = slices.Insert(shown, len(line.Opening), "…")
	cause := "the positions keep growing, so moves may lack a bound"
	if holdsNegative(position.Value(p)) {
		cause = "a number falls below 0, so moves may lack a test such as if n >= k"
	}
	err := budget.Limitf("play runs on with no end in sight: %s …; %s",
		strings.TrimSuffix(strings.Join(shown, " → "), "..."), cause)
	if r.native == nil && r.game.Moves.Code != nil && r.game.Moves.Code.Line > 0 {
		err = diagnostic.At(fault.SpanOf(r.machine.Program().Name, r.game.Moves.Code.Line), err)
	}
	return diagnostic.On("script", err)
}

func holdsNegative(v plain.Value) bool {
	if items, isTuple := v.(plain.Tuple); isTuple {
		return slices.ContainsFunc(items, holdsNegative)
	}
	n, isNumber := plain.BigInt(v)
	return isNumber && n.Cmp(big.NewInt(-1)) < 0 // -1 often marks that there is none
}
