package induction

import (
	"fmt"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/printer"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/number"
	"example.test/lastmove.git/internal/theory/value"
)

// A record says how looking for a law has fared with one script, whatever its parameters are.
// A problem file asks about thousands of cases, and must not pay for a vain search in each.
type record struct {
	failures int
	why      error // of the last
}

const mostFailures = 3

func (*record) Bytes() int64 { return 1 << 10 }

func recordOf(c game.Context, piles int, m value.Measure) *record {
	code := c.Spec().Code
	name := fmt.Sprint("record ", piles, m, " ", code)
	switch code := code.(type) {
	case script.Source:
		name += code.Text
	case *script.Functions: // each case may make a new function of the same text
		name = fmt.Sprintf("record %d %v %p", piles, m, code.Moves.Code)
	}
	r, isKnown := c.Shared()[name].(*record)
	if !isKnown {
		r = new(record)
		c.Shared()[name] = r
	}
	return r
}

func (r *record) fail(why error) error {
	r.failures, r.why = r.failures+1, why
	return why
}

// excuse only says what stands in the way of a law, which the user hears if the search fails too.
func (r *record) excuse() []game.Offer {
	decline := func(*budget.Budget, int64) (game.Oracle, error) { return nil, r.why }
	return []game.Offer{{Name: "no law", IsAttempt: true, Run: decline}}
}

// searchSize returns how many positions lie below the largest part, and its largest pile. Both saturate.
func searchSize(parts []game.Pos) (positions int64, largest int) {
	for _, p := range parts {
		below := int64(1)
		for _, pile := range p.Bigs() {
			below = budget.Product(int(below), 1+number.Clamp(pile))
			largest = max(largest, number.Clamp(pile))
		}
		positions = max(positions, below)
	}
	return positions, largest
}

// forScript offers a law where a search looks slow. That comes after a glance, unless even one position's
// moves may be too many to list.
func forScript(c game.Context, q game.Query) []game.Offer {
	count, areAlike := pileCount(q.Parts)
	if !areAlike || count > mostPiles {
		return nil
	}
	positions, largest := searchSize(q.Parts)
	isSlow := func(moves int) bool { return budget.Product(int(positions), moves, perScriptMove) > 4*usual }
	if !isSlow(largest) {
		return nil
	}
	past := recordOf(c, count, q.Measure)
	if past.failures >= mostFailures {
		return past.excuse()
	}
	wanted := &game.Wanted{Piles: printer.PileNames(count)}
	wide := largeParameter(c.Spec(), wanted.Piles)
	if wide != nil {
		const pastSpecialCases = 8
		wanted.Parameters = []expr.Parameter{{Name: wide.Name, Least: pastSpecialCases}}
	}
	s, err := linearScript(c.Budget(), c, q.Measure, wanted)
	if err != nil {
		_ = past.fail(err) // the offer returns it
		return past.excuse()
	}
	if !s.hasRides() && !isSlow(len(s.Moves)) {
		return nil
	}
	const afterGlance, tooManyToList = 1e6, 1 << 17
	offer := game.Offer{Name: fmt.Sprint("automata on ", count), Time: afterGlance, IsAttempt: true}
	if s.hasRides() && largest > tooManyToList {
		offer.Time = 0
	}
	if wide != nil {
		return offerWider(c, s, wide.Value, false, offer.Time)
	}
	offer.Run = func(b *budget.Budget, _ int64) (game.Oracle, error) {
		isQuick := s.isQuicklySearched(b, c, q.Parts)
		switch {
		case isQuick && s.divides(): // that look was a long one
			return nil, past.fail(game.ErrDeclined)
		case isQuick:
			return nil, game.ErrDeclined
		}
		proved, err := findLaw(b, c, s, usual)
		if game.IsDeclined(err) && b.Context().Err() == nil {
			return nil, past.fail(err)
		}
		return &oracle{law: proved}, err
	}
	return []game.Offer{offer}
}
