package lastmove

import (
	"bytes"
	"context"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// Ask says what an [Answer] should hold besides the outcome and the best move.
type Ask struct {
	All         bool // Moves
	Grundy      bool // Grundy; it is an error where there is no such value
	Distance    bool // Distance
	Reason      bool // Reading and Reason
	Certificate bool // Certificate
}

// A Basis is the method behind an answer. Each is exact.
type Basis string

// The bases.
const (
	ByMatching Basis = "matching"
	ByFormula  Basis = "formula"
	ByTable    Basis = "table"
	BySearch   Basis = "search"
)

// An Answer is for the player to move.
type Answer struct {
	Outcome Outcome
	Basis   Basis
	// Best is the first of Moves, or nil if there is none. Where play can return, or if Distance was
	// asked, it is the first of those that win soonest, so that following it wins.
	Best Position
	// Moves holds each position that one move reaches while keeping a win or a draw, in ascending
	// order. With a free start, they are the winning starts.
	Moves []Position

	Grundy   *big.Int
	Distance *int // moves left, both players' counted, if the winner hurries and the loser stalls; nil in a draw

	Reading     string // one line that says how the game was understood
	Reason      string // why the outcome is what it is
	Certificate []byte // a proof in JSON, for [Solver.Verify]
}

// Solve answers with a fresh [Solver].
func Solve(ctx context.Context, game Game, ask Ask) (*Answer, error) {
	return new(Solver).Solve(ctx, game, ask)
}

// Solve says who wins, and with which move.
func (s *Solver) Solve(ctx context.Context, game Game, ask Ask) (*Answer, error) {
	return with(s.atPosition(ctx, game), func(g *setup) (*Answer, error) { return g.solve(ask) })
}

// A move takes one piece away, and leaves one position in its stead, or several after a split.
type move struct {
	piece  int
	leaves []tuple.Key
}

// after returns the position that a move reaches. For a trail, that is the token's place.
func (g *setup) after(m move) []tuple.Key {
	if g.trail != nil {
		return m.leaves
	}
	return slices.Concat(g.pieces[:m.piece], m.leaves, g.pieces[m.piece+1:])
}

// reversed reports whether keys run against the order of places, as distances from the goal do on a board.
func (g *setup) reversed() bool {
	_, onBoard := g.layout.(cellLayout)
	return onBoard && g.trail == nil
}

func (g *setup) compareKeys(a, b tuple.Key) int {
	if g.reversed() {
		a, b = b, a
	}
	return bytes.Compare(a, b)
}

// compareMoves orders moves by the positions that they reach, without building those.
func (g *setup) compareMoves(a, b move) int {
	switch {
	case len(g.pieces) == 1:
		return slices.CompareFunc(a.leaves, b.leaves, g.compareKeys)
	case len(a.leaves) > 1 || len(b.leaves) > 1:
		return slices.CompareFunc(g.after(a), g.after(b), g.compareKeys)
	case a.piece == b.piece:
		return g.compareKeys(a.leaves[0], b.leaves[0])
	case a.piece > b.piece:
		return -g.compareMoves(b, a)
	}
	if order := g.compareKeys(a.leaves[0], g.pieces[a.piece]); order != 0 {
		return order
	}
	return g.compareKeys(g.pieces[b.piece], b.leaves[0])
}

func (g *setup) sorted(moves []move) []move {
	slices.SortFunc(moves, g.compareMoves)
	return slices.CompactFunc(moves, func(a, b move) bool { return g.compareMoves(a, b) == 0 })
}

// A solution is what one method found.
type solution struct {
	outcome value.Outcome
	basis   Basis
	moves   []move // those that keep the outcome: the first at least, and all if they were asked for or play can return
	returns bool   // play can come back to a position
	reason  func(best *move) (string, error)
	prove   func(best *move) (evidence, error)
}

// A timing gives the score of the position and of those that its moves reach.
type timing struct {
	basis Basis
	here  value.Score
	after func(move) (value.Score, error)
	prove func() (evidence, error)
}

func (g *setup) solve(ask Ask) (*Answer, error) {
	g.proving = ask.Certificate
	var grundy grundyValue
	var err error
	if ask.Grundy { // first, since it may be refused
		if grundy, err = g.grundyValue(); err != nil {
			return nil, err
		}
	}
	found, err := g.method(ask.All || ask.Distance)
	if err != nil {
		return nil, err
	}
	a := &Answer{Outcome: outcomeOf(found.outcome), Basis: found.basis, Grundy: grundy.value}
	moves := g.sorted(found.moves)
	var best *move
	if len(moves) > 0 {
		best = &moves[0]
	}
	var timed timing
	if ask.Distance || found.returns && found.outcome == value.Win && len(moves) > 1 {
		if timed, err = g.timing(); err != nil {
			return nil, err
		}
		if found.outcome == value.Win && best != nil {
			if best, err = firstWithScore(moves, timed); err != nil {
				return nil, err
			}
		}
		if ask.Distance && found.outcome != value.Draw {
			a.Distance = new(timed.here.Distance())
		}
	}
	a.Basis = heaviest(found.basis, grundy.basis, timed.basis)
	if best != nil {
		a.Best = g.position(g.after(*best))
	}
	if ask.All {
		if a.Moves, err = g.positions(moves); err != nil {
			return nil, err
		}
	}
	if ask.Reason {
		a.Reading = g.reading()
		if a.Reason, err = found.reason(best); err != nil {
			return nil, err
		}
	}
	if ask.Certificate {
		proofs := []func() (evidence, error){func() (evidence, error) { return found.prove(best) }}
		if g.trail != nil && (a.Grundy != nil || a.Distance != nil) {
			proofs = nil // either of these shows the outcome too
		}
		if a.Grundy != nil {
			proofs = append(proofs, grundy.prove)
		}
		if a.Distance != nil {
			proofs = append(proofs, timed.prove)
		}
		a.Certificate, err = g.certify(a, best, proofs)
	}
	return a, err
}

// firstWithScore returns the first move by which the mover gets the position's own score.
func firstWithScore(moves []move, t timing) (*move, error) {
	for i, m := range moves {
		if score, err := t.after(m); err != nil || score.Before() == t.here {
			return &moves[i], err
		}
	}
	return nil, nil
}

func heaviest(bases ...Basis) Basis {
	order := []Basis{"", ByFormula, ByMatching, ByTable, BySearch}
	return slices.MaxFunc(bases, func(a, b Basis) int { return slices.Index(order, a) - slices.Index(order, b) })
}

func (g *setup) positions(moves []move) ([]Position, error) {
	list := make([]Position, len(moves))
	for i, m := range moves {
		list[i] = g.position(g.after(m))
		bytes := 32
		for _, place := range list[i] {
			bytes += 32 + 2*len(place)
		}
		if i == 0 {
			if err := g.budget.Reserve(budget.Product(len(moves), bytes), "the list of all moves (--all)"); err != nil {
				return nil, err
			}
		}
		if i%1024 == 1023 || bytes > 4096 {
			if err := g.budget.Check("listing the moves", int64(i), int64(len(moves))); err != nil {
				return nil, err
			}
		}
	}
	return list, nil
}
