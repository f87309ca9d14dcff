package lastmove

import (
	"errors"
	"fmt"
	"strings"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// Rules say how a piece moves. They are a [Piece], [Trail], [Token], a [Script] or a *[Func].
type Rules interface {
	// String returns the name of the rules.
	String() string
}

// A Piece is a list of moves toward the goal, such as "queen", "1,2 2,1*" or "1 2 k".
// Who reaches the goal wins.
type Piece string

func (p Piece) String() string { return string(p) }

type walk string

func (w walk) String() string { return string(w) }

// The games of a token.
const (
	Trail walk = "trail" // it moves to a neighbour that it has never stood on; who cannot move loses
	Token walk = "token" // it follows an edge, and may return; who cannot move loses
)

// Named returns the rules that a word of the command line names: Trail, Token, or else a Piece.
func Named(name string) Rules {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "trail", "geography":
		return Trail
	case "token":
		return Token
	}
	return Piece(name)
}

// A Script is rules in Starlark: a function moves(p), and perhaps result(p).
type Script struct {
	Name   string // for errors
	Source string
}

func (s Script) String() string { return s.Name }

// A Func is rules in Go, played on Piles. Its functions must depend on p alone, and must not keep it.
type Func struct {
	// Moves adds each position that one move reaches from p.
	Moves func(p []int, to *MoveList)
	// Result, if not nil, returns the outcome where the game is over, and "" elsewhere.
	Result func(p []int) Outcome
}

func (*Func) String() string { return "a Go function" }

// A MoveList collects the moves of a [Func].
type MoveList struct {
	moves *tuple.Moves
	room  int64
}

// Add adds a move to a copy of p.
func (m *MoveList) Add(p ...int) {
	if m.moves.Bytes() <= m.room {
		m.moves.AddInts(p...)
	}
}

// Split adds a move that leaves the sum of two positions. The game must be normal, with no cycles.
func (m *MoveList) Split(p, q []int) {
	if m.moves.Bytes() <= m.room {
		m.moves.AddInts(p...)
		m.moves.Join(tuple.Of(q...))
	}
}

type funcGame struct{ *Func }

func (f funcGame) Expand(b *budget.Budget, k tuple.Key, to *tuple.Moves) (value.Outcome, error) {
	p, fits := k.Ints(nil)
	if !fits {
		return value.None, errors.New("a pile is too large for a Func; a Script takes numbers of any size")
	}
	if f.Result != nil {
		if o := f.Result(p); value.Parse(string(o)) != value.None {
			return value.Parse(string(o)), nil
		} else if o != "" {
			return value.None, fmt.Errorf("at %v, Result returned %q, which is no outcome", p, o)
		}
	}
	if f.Moves(p, &MoveList{to, b.Left()}); to.Bytes() > b.Left() {
		return value.None, b.Grow(to.Bytes(), "listing the moves of one position", int64(to.Len()))
	}
	return value.None, nil
}
