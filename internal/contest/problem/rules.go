package problem

import (
	"errors"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

func (b *binding) rulesOf(game, result plain.Value) (lastmove.Rules, error) {
	switch game := game.(type) {
	case string:
		if result == nil {
			return lastmove.Named(game), nil
		}
	case *machine.Function:
		if end, isFunction := result.(*machine.Function); isFunction || result == nil {
			return b.functionsOf(game, end)
		}
	case plain.List:
		if result == nil {
			return pieceOf(game)
		}
	}
	return nil, errors.New("the game must be a name, a list of moves or a function moves(p); " +
		"result must be a function, beside moves")
}

// pieceOf reads the amounts, or the leaps, of a piece.
func pieceOf(list plain.List) (_ lastmove.Rules, err error) {
	moves := make(lastmove.Position, len(list))
	for i, move := range list {
		if moves[i], err = numbersOf("game", move); err != nil {
			return nil, err
		}
	}
	return lastmove.Piece(moves.String()), nil
}

// functionsOf returns the last rules again if they mean the same, so that the solver remembers their values.
func (b *binding) functionsOf(moves, result *machine.Function) (lastmove.Rules, error) {
	caller := moves.Machine() // not the file's own, if rules call solve
	snapshot, err := caller.Snapshot(moves, result)
	if err != nil {
		return nil, err
	}
	if b.rules == nil || b.rules.Machine != caller || !snapshot.Equal(b.snapshot) {
		b.rules, b.snapshot = &script.Functions{Machine: caller, Spelled: map[string]plain.Value{}}, snapshot
	}
	b.rules.Moves, b.rules.Result = moves, result
	return b.rules, nil
}
