package game

import (
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/theory/value"
)

// A Valuer is rules that have no moves, and give each value outright: a user's function, or a printed table.
// No method is needed for them, and none applies.
type Valuer interface {
	// ValueOf returns the zero Value for a position that it has none for.
	ValueOf(*budget.Budget, State, value.Measure) (Value, error)
}

// ErrNoMoves is the error for asking a Valuer for anything but a table.
var ErrNoMoves = diagnostic.Errorf("{{function}} and {{values}} give values but no moves, so they serve a table, " +
	"a check or a pattern; to solve a position or to prove a rule, write the game as a function moves")
