// Package induction finds a rule for piles of every size, and proves it by automata. docs/formulas.md has the proof.
//
//	script.go      a script is offered a rule only where a search looks slow (reach.go); wider.go shares one among cases
//	lineargame.go  a piece or a script becomes formulas about its piles
//	search.go      tables of growing size suggest a rule in words, or else an automaton (table.go, learn.go)
//	rank.go        every move lowers a sum of the piles, so induction applies
//	prove.go       the rule gives what follows from its own values at the moves (law.go does so case by case)
//	crosscheck.go  the moves in those automata are compared with the script's own
//	oracle.go      the same automata then answer for piles of any size
//
// claim.go and period.go decide a rule that the user has guessed.
package induction

import (
	"errors"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/family/piece"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/method/closedform"
	"example.test/lastmove.git/internal/python/position"
)

// The efforts of a search, in rough nanoseconds.
const (
	usual    = 2e9
	thorough = 6e9
	patient  = 6e10
)

// ByAutomata offers a law for a piece or a script, and decides claims about any game on piles.
func ByAutomata(c game.Context, q game.Query) []game.Offer {
	if q.Scope == game.ByRule {
		return []game.Offer{{Name: "rule", Run: func(b *budget.Budget, _ int64) (game.Oracle, error) {
			o, err := forFormula(b, c, q)
			var declined *game.Declined
			if errors.As(err, &declined) {
				return nil, declined.Why // no other method offers, and the next query may want something else
			}
			return o, err
		}}}
	}
	if !closedform.IsAsked(q) {
		return nil
	}
	switch rules := c.Rules().(type) {
	case *piece.Game:
		return forPiece(c, q, rules)
	case *script.Rules:
		return forScript(c, q)
	}
	return nil
}

func forFormula(b *budget.Budget, c game.Context, q game.Query) (game.Oracle, error) {
	effort := min(thorough, int64(b.EffortLeft()))
	if q.Patient {
		effort = patient
	}
	if err := checkNames(q.Wanted.Piles, q.Wanted.Parameters); err != nil {
		return nil, err
	}
	var s *linearGame
	var err error
	switch rules := c.Rules().(type) {
	case *piece.Game:
		s, err = wantedPiece(c, rules, q.Measure, q.Wanted)
	case *script.Rules:
		if err := checkPilesFit(b, rules, q.Wanted.Piles); err != nil {
			return nil, err
		}
		s, err = linearScript(b, c, q.Measure, q.Wanted)
	default: // a heap has no linear moves
		return decideByPeriod(b, c, q, effort)
	}
	if err != nil {
		return nil, err
	}
	var proved *law
	if q.Wanted.Claim == (game.Claim{}) {
		proved, err = findLaw(b, c, s, effort)
	} else {
		proved, err = decideClaim(b, c, q, s, effort)
	}
	return &oracle{law: proved, isWanted: true}, err
}

func forPiece(c game.Context, q game.Query, g *piece.Game) []game.Offer {
	if g.Map != nil || g.Cells != nil && g.Grows() || g.Piles() > piece.MaxPiles || g.AnyNumberOfPiles {
		return nil
	}
	moves := piece.Essential(g.Moves)
	if len(moves) > mostMoves && g.Piles() <= 2 {
		return nil
	}
	sizes, greatestSmall := largeNumbers(moves)
	if len(sizes) == 1 && q.Scope != game.AnySize {
		return forWiderPiece(c, q, g, sizes[0], greatestSmall)
	}
	hasRide := slices.ContainsFunc(moves, func(m piece.Move) bool { return m.Max == nil })
	isForFans := g.Piles() == 1 || g.Piles() == 2 && (!hasRide || sizes != nil)
	if isForFans {
		return nil
	}
	search := func(b *budget.Budget, fallback int64) (game.Oracle, error) {
		s, err := linearPiece(moves, lettering{}, g.Rules, q.Measure)
		if err != nil {
			return nil, err
		}
		effort := int64(usual) // a longer search for a fan comes next
		if g.Piles() > 2 || q.Patient {
			effort = thorough
		}
		proved, err := findLaw(b, c, s, min(effort, fallback/2))
		return &oracle{law: proved, onBoard: g.Cells != nil}, err
	}
	return []game.Offer{{Name: "automata", Time: closedform.Slow - 1, IsAttempt: true, Run: search}}
}

// pileCount returns how many piles the parts have, if all are so many numbers that are not negative.
func pileCount(parts []game.Pos) (count int, areAlike bool) {
	isNegative := func(n *big.Int) bool { return n.Sign() < 0 }
	for i, p := range parts {
		if !position.IsPiles(p) || slices.ContainsFunc(p.Bigs(), isNegative) || i > 0 && len(p.Bigs()) != count {
			return 0, false
		}
		count = len(p.Bigs())
	}
	return count, count > 0
}
