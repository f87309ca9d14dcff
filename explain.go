package lastmove

import (
	"fmt"
	"math/big"

	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

func (g *setup) spellMove(m *move) string { return text.Shorten(g.position(g.after(*m)).String()) }

// reasonOfMoves explains an outcome by the values of the moves.
func (g *setup) reasonOfMoves(o value.Outcome, best *move, canMove bool) string {
	switch {
	case !canMove:
		return fmt.Sprintf("There is no move, so the game is over, and the rules make that a %s.", o)
	case o == value.Loss:
		return "Every move leads to a position that the opponent wins."
	case o == value.Win:
		return fmt.Sprintf("After %s the opponent loses, whatever they do.", g.spellMove(best))
	}
	return fmt.Sprintf("No move leaves the opponent lost, but after %s they cannot win either.", g.spellMove(best))
}

func (g *setup) reasonOfOne(v valuer, s solution, best *move) (string, error) {
	canMove := best != nil
	if s.outcome == value.Loss {
		to, err := g.shortMove()
		if canMove = to != nil; err != nil {
			return "", err
		}
	}
	reason := g.reasonOfMoves(s.outcome, best, canMove)
	switch f, isFormed := v.(formed); {
	case !canMove:
		return reason, nil
	case isFormed:
		return f.form.Why(g.budget, g.pieces[0].Bigs()), nil
	case s.basis == BySearch:
		return "A search valued every position that play can reach. " + reason, nil
	case s.returns:
		return "Play can return to a position, so the game was solved backward from its ends. " + reason, nil
	}
	return "A table was filled backward from the end of the game. " + reason, nil
}

func reasonOfXOR(each []*big.Int, xor *big.Int) string {
	values := make([]string, min(len(each), 12))
	for i := range values {
		values[i] = text.Shorten(each[i].String())
	}
	if len(each) > len(values) {
		values = append(values, fmt.Sprintf("%d more", len(each)-len(values)))
	}
	reason := fmt.Sprintf("The pieces have the Grundy values %s, whose XOR is %s", text.List(values, "and"), text.Shorten(xor.String()))
	if len(each) == 1 {
		reason = "The Grundy value is " + values[0] + ", and that of a split is the XOR of its parts"
	}
	if xor.Sign() == 0 {
		return reason + ". No move keeps it at 0, and the opponent can always bring it back."
	}
	return reason + ". A winning move makes it 0, and no reply keeps it there."
}
