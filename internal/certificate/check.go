package certificate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A position is the state of each piece, each as numbers joined by commas.
type position []string

// key is the same for every order of the pieces.
func (p position) key() string { return strings.Join(slices.Sorted(slices.Values(p)), " ") }

// rules are those of one piece.
type rules interface {
	// state turns a place, as users spell it, into a piece's state.
	state(place string) (string, error)
	// options returns the outcome if the rules end the game here, or else what each move leaves.
	// If toward is not nil, moves to other states may be left out.
	options(state string, toward position) (value.Outcome, []position, error)
}

type checker struct {
	*File
	budget *budget.Budget
	rules  rules
	stuck  value.Outcome
	start  position
	effort int64

	// What the evidence has established. Each returns None or nil for a position that it does not cover.
	outcome func(position) value.Outcome
	grundy  func(position) *big.Int
	score   func(position) (value.Score, bool)
}

// Check returns nil only if the evidence proves the claim. Otherwise the error matches ErrFalse,
// unless the budget ran out first.
func (f *File) Check(b *budget.Budget) error {
	err := (&checker{File: f, budget: b, stuck: value.Parse(f.Game.Stuck)}).check()
	if err == nil || errors.Is(err, budget.ErrLimit) || errors.Is(err, context.Canceled) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrFalse, err)
}

// spend counts work, and looks at the budget now and then.
func (c *checker) spend(effort int) error {
	before := c.effort
	if c.effort += int64(effort) + 1; before>>12 == c.effort>>12 {
		return nil
	}
	return c.budget.Check("checking the steps of the proof", c.effort, 0)
}

func (c *checker) firstHome() bool { return c.Game.End == "first-home" && len(c.start) > 1 }

func (c *checker) check() (err error) {
	g := &c.Game
	if c.stuck == value.None || !slices.Contains([]string{"", "last-move", "first-home"}, g.End) || g.End == "first-home" && g.Rules != "piece" {
		return errors.New("the game's stuck or end is not one that these rules have")
	}
	if len(c.Evidence) == 0 {
		return errors.New("it has no evidence")
	}
	switch g.Rules {
	case "piece":
		c.rules, err = newPiece(c)
	case "trail", "token":
		c.rules, err = newWalk(c)
	case "script":
		var release func()
		if c.rules, release, err = newScript(c); err == nil {
			defer release()
		}
	default:
		err = fmt.Errorf("there are no rules called %q", g.Rules)
	}
	if err != nil {
		return err
	}
	if c.Formula != nil {
		return c.checkFormula()
	}
	if value.Parse(c.Outcome) == value.None {
		return fmt.Errorf("the outcome %s is not win, loss or draw", text.Quote(c.Outcome))
	}
	var best position
	if w, ok := c.rules.(*walk); ok && g.Rules == "trail" {
		played, err := w.follow(slices.Concat(g.Position, c.Best))
		if err != nil || len(c.Best) > 1 {
			return cmp.Or(err, errors.New("a trail's best move is one place"))
		}
		if c.Evidence[0].Kind == Matching {
			return w.checkMatching(c.Evidence[0], played)
		}
		if c.start, err = w.after(played[:len(g.Position)]); err == nil && len(c.Best) > 0 {
			best, err = w.after(played)
		}
		if err != nil {
			return err
		}
	} else if c.start, err = c.place(g.Position); err == nil && len(c.Best) > 0 {
		best, err = c.place(c.Best)
	}
	if err != nil {
		return err
	}
	for _, e := range c.Evidence {
		if err := c.establish(e); err != nil {
			return err
		}
	}
	return c.checkClaim(best)
}

// place reads a position as users spell it.
func (c *checker) place(places []string) (position, error) {
	if len(places) == 0 {
		return nil, errors.New("the game has no position")
	}
	p := make(position, len(places))
	for i, place := range places {
		var err error
		if p[i], err = c.rules.state(place); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// establish checks one piece of evidence, and notes what it shows.
func (c *checker) establish(e Evidence) error {
	switch e.Kind {
	case Strategy, Distances:
		return c.checkStrategy(e)
	case Grundy, FirstHome:
		return c.checkGrundy(e)
	case Theorem, Fan:
		return c.checkClosedForm(e)
	}
	return fmt.Errorf("evidence of kind %q has no place here", e.Kind)
}

// know notes a source of outcomes. The first one that covers a position is used.
func (c *checker) know(outcome func(position) value.Outcome) {
	if earlier := c.outcome; earlier != nil {
		c.outcome = func(p position) value.Outcome { return cmp.Or(earlier(p), outcome(p)) }
	} else {
		c.outcome = outcome
	}
}

// knowGrundy notes the Grundy values of single pieces. Those of a sum are their XOR (Sprague and Grundy).
func (c *checker) knowGrundy(of func(state string) *big.Int) {
	c.grundy = func(p position) *big.Int { return xor(p, of) }
	c.know(func(p position) value.Outcome { return outcomeOf(xor(p, of)) })
}

func xor(p position, of func(string) *big.Int) *big.Int {
	sum := new(big.Int)
	for _, state := range p {
		n := of(state)
		if n == nil {
			return nil
		}
		sum.Xor(sum, n)
	}
	return sum
}

func outcomeOf(grundy *big.Int) value.Outcome {
	switch {
	case grundy == nil:
		return value.None
	case grundy.Sign() == 0:
		return value.Loss
	}
	return value.Win
}

func (c *checker) checkClaim(best position) error {
	claimed := value.Parse(c.Outcome)
	if c.outcome(c.start) != claimed {
		return fmt.Errorf("the evidence does not show the outcome %q", c.Outcome)
	}
	if best != nil {
		legal, err := c.reaches(c.start, best)
		if err != nil || !legal || claimed == value.Loss || c.outcome(best) != claimed.Opposite() {
			return cmp.Or(err, errors.New("the best move is not legal, or the evidence does not show that it keeps the outcome"))
		}
	}
	if c.Grundy != "" && (c.grundy == nil || c.grundy(c.start) == nil || c.grundy(c.start).String() != c.Grundy) {
		return errors.New("the evidence does not show the Grundy value")
	}
	if c.Distance != nil {
		shown := false
		if c.score != nil && claimed != value.Draw {
			s, ok := c.score(c.start)
			shown = ok && s.Distance() == *c.Distance
		}
		if !shown {
			return errors.New("the evidence does not show the distance")
		}
	}
	return nil
}

// options returns the outcome if the game is over at p, or else the positions that one move reaches.
// If toward is not nil, moves to other positions may be left out, and the outcome means nothing.
func (c *checker) options(p, toward position) (value.Outcome, []position, error) {
	var all []position
	over, bytes := value.None, 0
	for i, state := range p {
		ending, moves, err := c.rules.options(state, toward)
		switch {
		case err != nil || ending != value.None && (c.firstHome() || len(p) == 1):
			return ending, nil, err
		case ending != value.None && c.Game.Rules == "script" && (ending != value.Loss || c.stuck != value.Loss):
			return ending, nil, errors.New("in a sum, a script's result must be a loss under normal play")
		case i == 0 || ending == value.None:
			over = ending // the sum is over only if every piece's game is
		}
		if bytes += len(moves) * (32*len(p) + 64); int64(bytes) > c.budget.Left() {
			return value.None, nil, c.budget.Reserve(int64(bytes), "the list of one position's moves")
		}
		for _, left := range moves {
			all = append(all, slices.Concat(p[:i], left, p[i+1:]))
		}
		if err := c.spend(len(moves) * len(p)); err != nil {
			return value.None, nil, err
		}
	}
	if len(all) > 0 {
		return value.None, all, nil
	}
	return cmp.Or(over, c.stuck), nil, nil
}

func (c *checker) reaches(from, to position) (bool, error) {
	// Only a state that to has more often than from can be the one moved to, unless the move changes nothing.
	surplus := map[string]int{}
	for _, state := range to {
		surplus[state]++
	}
	for _, state := range from {
		surplus[state]--
	}
	toward := slices.DeleteFunc(slices.Clone(to), func(state string) bool { return surplus[state] <= 0 })
	_, options, err := c.options(from, toward)
	key := to.key()
	return slices.ContainsFunc(options, func(p position) bool { return p.key() == key }), err
}
