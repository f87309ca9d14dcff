package engine

import (
	"math/big"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/theory/value"
)

// given is the oracle of rules that give their values outright.
type given struct{ rules game.Valuer }

// offer returns the only one that there is for such rules.
func (g given) offer(q game.Query) game.Offer {
	return game.Offer{Name: "given", Run: func(*budget.Budget, int64) (game.Oracle, error) {
		if !g.Covers(q) {
			return nil, game.ErrNoMoves
		}
		return g, nil
	}}
}

func (given) Basis() game.Basis        { return game.ByTable }
func (given) Covers(q game.Query) bool { return q.Scope == game.WholeTable }
func (given) Bytes() int64             { return 0 }

func (g given) Value(b *budget.Budget, s game.State, m value.Measure) (game.Value, error) {
	return g.rules.ValueOf(b, s, m)
}

// GivenAnswer returns all that is known of a position whose value was given.
func GivenAnswer(v game.Value, m value.Measure) *Answer {
	answer := &Answer{Outcome: v.Outcome, Basis: game.ByTable}
	switch m {
	case value.Grundy:
		answer.Grundy = big.NewInt(v.Number)
	case value.Scores:
		answer.Score = &v.Number
	}
	return answer
}
