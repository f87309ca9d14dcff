// Package rules states each kind of game a second time, for the checker. It has one file for each family,
// which registers it.
//
// The second statement is deliberate: the solvers' rules are fast, these are plain, and a fault in either shows.
// Everything here comes from a certificate, which is untrusted input.
package rules

import (
	"errors"
	"fmt"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/certificate"
)

// A Family is the rules of one piece.
type Family interface {
	// Position reads places as users spell them.
	Position(places []string) (Position, error)
	// Options returns the ending if the rules end the game at this state, or else a side's moves.
	// If toward holds any states, the moves that leave others may be left out.
	Options(state string, side int, toward []string) (Options, error)
}

// A family is all that the checker knows of one kind of game.
type family struct {
	keys []string // those of a certificate's game that it takes, among keysOf
	read func(*Game) (Family, error)
	// title names the rules, and lists what sets them apart, such as their moves.
	title func(*certificate.Game) (name string, details []string)
	isWay bool // a position lists where one token has stood, and not where several pieces stand
}

// families are known by the key "rules" of a certificate's game. Each adds itself.
var families = map[string]family{}

// A Game is any number of pieces of one family, of which a turn moves one.
type Game struct {
	*Meter
	Written   *certificate.Game
	Family    Family
	Stuck     Outcome // for a player with no move, where the rules have not ended the game
	FirstHome bool    // there are several pieces, and the game ends when the game of any one does
	// Kind says whether a script has sides, extra turns or scores.
	Kind Kind

	family  family
	goal    Outcome // where the rules have ended the game of every piece
	release func()
}

// Read checks the rules in a certificate. Call Close when the game is no longer needed.
func Read(b *budget.Budget, written *certificate.Game) (*Game, error) {
	g, err := ReadSetting(b, written)
	if err != nil {
		return nil, err
	}
	g.Family, err = g.family.read(g)
	if err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// ReadSetting is Read for rules that may hold parameters with no value. It leaves the Family nil.
func ReadSetting(b *budget.Budget, written *certificate.Game) (*Game, error) {
	g := &Game{Meter: &Meter{Budget: b}, Written: written, Stuck: Outcome(written.Stuck), release: func() {}}
	g.goal = g.Unmoved()
	g.FirstHome = written.End == "first-home" && len(written.Position) > 1
	var known bool
	g.family, known = families[written.Rules]
	if !known {
		return nil, fmt.Errorf("there are no rules called %s", Quote(written.Rules))
	}
	for _, key := range keysOf(written) {
		if !slices.Contains(g.family.keys, key) {
			return nil, fmt.Errorf("the key %s has no meaning for a %s", key, written.Rules)
		}
	}
	if !g.Stuck.IsValid() {
		return nil, errors.New("being stuck is not a win, a loss or a draw")
	}
	if !slices.Contains([]string{"", "last-move", "first-home"}, written.End) {
		return nil, errors.New("the end is not last-move or first-home")
	}
	return g, nil
}

// Close ends a script's share of the budget.
func (g *Game) Close() { g.release() }

// Title names the rules, and lists what sets them apart.
func (g *Game) Title() (name string, details []string) { return g.family.title(g.Written) }

// IsWay reports whether the position lists where one token has stood.
func (g *Game) IsWay() bool { return g.family.isWay }

// keysOf lists the keys that a game gives, among those that only some families take.
func keysOf(g *certificate.Game) (keys []string) {
	for key, isGiven := range map[string]bool{
		"moves": g.Moves != nil, "sets": g.Sets != nil, "code": g.Code != "",
		"step": g.Step != nil, "script": g.Script != "", "for": g.For != nil, "lead": g.Lead != 0,
		"misere": g.Misere, "jump": g.Jump, "end": g.End != "", "side": g.Side != 0,
		"board": g.Board != "", "map": g.Map != nil, "graph": g.Graph != nil, "pile_parameters": g.PileParameters != 0,
	} {
		if isGiven {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// Unmoved is the usual outcome for a player with no move: a loss, or under misère play a win.
func (g *Game) Unmoved() Outcome {
	if g.Written.Misere {
		return Win
	}
	return Loss
}

// IsNormal reports whether both the goal and being stuck are losses, and the players take turns with the same moves.
func (g *Game) IsNormal() bool {
	return !g.Written.Misere && g.Stuck == Loss && !g.Kind.Sides && !g.Kind.Again
}

// Start returns where play stands, and where the best move leads, which is nil if there is none.
func (g *Game) Start(best []string) (start State, after Position, err error) {
	start.Side = g.Written.Side
	start.Parts, err = g.Family.Position(g.Written.Position)
	if err != nil || len(best) == 0 {
		return start, nil, err
	}
	if g.IsWay() {
		best = slices.Concat(g.Written.Position, best)
	}
	after, err = g.Family.Position(best)
	return start, after, err
}

// eachPlace reads a position with one piece on each place.
func eachPlace(places []string, state func(place string) (string, error)) (p Position, err error) {
	if len(places) == 0 {
		return nil, errors.New("the game has no position")
	}
	p = make(Position, len(places))
	for i := 0; i < len(p) && err == nil; i++ {
		p[i], err = state(places[i])
	}
	return p, err
}
