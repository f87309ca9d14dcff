package induction

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/certificate"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/theory/automaton"
	"example.test/lastmove.git/internal/theory/automaton/decide"
	"example.test/lastmove.git/internal/theory/value"
)

// A trial holds a rule against a game, for the parameters of one case. Its methods need its Decider's Try.
type trial struct {
	*decide.Decider
	*linearGame

	domain *automaton.Set  // the parameters of the case, and all piles
	given  automaton.Track // the track of a value
	values *automaton.Set  // the piles, and what the rule gives there
	ended  *automaton.Set
	moves  []relation
	// What follows from the rule's values at the moves: each outcome, or the Grundy values that no move reaches.
	follows map[value.Outcome]*automaton.Set
	missed  *automaton.Set
	// wrong holds the piles where the rule does not give what follows from its values at the moves.
	wrong *automaton.Set
}

// A relation holds the piles before a move, and after it those that change.
type relation struct {
	changed []int
	pairs   *automaton.Set
	// arrivals holds the pairs by the value at their end: a loss and a draw, or any Grundy value on its track.
	arrivals map[value.Outcome]*automaton.Set
}

// The names of variables that no pile or parameter can have.
const valueName = "the value"

func nameAfter(pile string) string { return pile + " after" }

func (r relation) namesAfter(piles []string) (names []string) {
	for _, i := range r.changed {
		names = append(names, nameAfter(piles[i]))
	}
	return names
}

// declare gives a decider the parameters of a case, and the piles.
func declare(d *decide.Decider, s *symbolic.System, c certificate.Case) {
	for _, p := range s.Parameters {
		d.Declare(p.Name)
		d.Assume(expr.Of(expr.AtMost, expr.Int(p.Least), expr.Var(p.Name)))
	}
	if c.When != nil {
		d.Assume(c.When)
	}
	if c.Modulus != nil {
		d.SetModulus(c.Modulus)
	}
	for _, pile := range s.Piles {
		d.DeclareDivided(pile)
		d.DeclareDivided(nameAfter(pile))
	}
	for _, m := range s.Moves {
		for _, name := range m.Free {
			d.DeclareDivided(name)
		}
	}
}

func hasEnded(s *symbolic.System) *expr.Expr {
	some := expr.Of(expr.Or)
	for _, ending := range s.Endings {
		some.Args = append(some.Args, ending.When)
	}
	return some
}

// try holds the value of a rule against a game, in one case.
func try(b *budget.Budget, s *linearGame, rule *expr.Expr, c certificate.Case, work int64) (*trial, error) {
	numeration, _ := expr.NumerationNamed(c.Numeration)
	t := &trial{Decider: decide.New(numeration), linearGame: s}
	return t, t.Try(b, work, func() {
		declare(t.Decider, s.System, c)
		t.domain = t.Domain(s.Piles...)
		t.given = t.Declare(valueName)
		t.values = t.And(t.domain, t.Where(expr.Of(expr.Equal, expr.Var(valueName), rule)))
		t.ended = t.Where(hasEnded(s.System))
		for _, m := range s.Moves {
			t.moves = append(t.moves, t.relate(m))
		}
		if s.measure == value.Grundy {
			t.wrong = t.wrongGrundy()
		} else {
			t.wrong = t.wrongOutcomes()
		}
	})
}

func (t *trial) relate(m symbolic.Move) relation {
	r := relation{arrivals: map[value.Outcome]*automaton.Set{}}
	pairs := t.And(t.Domain(m.Free...), t.Where(m.When))
	for i, to := range m.To {
		if to.Op != expr.Variable || to.Name != t.Piles[i] {
			r.changed = append(r.changed, i)
			pairs = t.And(pairs, t.Where(expr.Of(expr.Equal, expr.Var(nameAfter(t.Piles[i])), to)))
		}
	}
	r.pairs = t.Without(t.And(t.domain, t.Exists(pairs, t.Tracks(m.Free...)...)), t.ended)
	return r
}

// where returns the piles at which the rule gives an outcome.
func (t *trial) where(outcome value.Outcome) *automaton.Set {
	return t.Exists(t.And(t.values, t.IsNumber(t.given, big.NewInt(int64(outcome)))), t.given)
}

// reaching returns the piles from which a move leads into a set, and keeps the arrivals under a key.
func (t *trial) reaching(target *automaton.Set, key value.Outcome) *automaton.Set {
	some := automaton.Always(false)
	for _, r := range t.moves {
		renaming := map[automaton.Track]automaton.Track{}
		for _, i := range r.changed {
			for j, track := range t.Tracks(t.Piles[i]) {
				renaming[track] = t.Tracks(nameAfter(t.Piles[i]))[j]
			}
		}
		r.arrivals[key] = t.And(r.pairs, target.Renamed(renaming))
		some = t.Or(some, t.Exists(r.arrivals[key], t.Tracks(r.namesAfter(t.Piles)...)...))
	}
	return some
}

func (t *trial) wrongOutcomes() *automaton.Set {
	claimed := map[value.Outcome]*automaton.Set{}
	for _, outcome := range outcomes {
		claimed[outcome] = t.where(outcome)
	}
	canMove := automaton.Always(false)
	for _, r := range t.moves {
		canMove = t.Or(canMove, t.Exists(r.pairs, t.Tracks(r.namesAfter(t.Piles)...)...))
	}
	canWin, canDraw := t.reaching(claimed[value.Loss], value.Loss), t.reaching(claimed[value.Draw], value.Draw)
	follows := map[value.Outcome]*automaton.Set{
		value.Win:  canWin,
		value.Draw: t.Without(canDraw, canWin),
		value.Loss: t.Without(t.Without(canMove, canWin), canDraw),
	}
	follows[t.Stuck] = t.Or(follows[t.Stuck], t.Without(t.Not(canMove), t.ended))
	for _, ending := range t.Endings {
		follows[ending.Outcome] = t.Or(follows[ending.Outcome], t.Where(ending.When))
	}
	t.follows = follows
	wrong := t.domain
	for _, outcome := range outcomes {
		wrong = t.Without(wrong, t.And(claimed[outcome], follows[outcome]))
	}
	return wrong
}

var outcomes = []value.Outcome{value.Loss, value.Draw, value.Win}

// wrongGrundy returns the piles where the rule does not give the least value that no move reaches.
func (t *trial) wrongGrundy() *automaton.Set {
	for _, ending := range t.Endings {
		if ending.Outcome != value.Loss && !t.And(t.domain, t.Where(ending.When)).IsEmpty() {
			t.Abandon(budget.Limitf("the game can end in a %s, and so has no Grundy values", ending.Outcome))
		}
	}
	missed := t.Without(t.domain, t.reaching(t.values, value.None))
	t.missed = missed
	smaller := t.NewTrack()
	gap := automaton.Only(t.given).Plus(-1, automaton.Only(smaller)).Plus(-1, automaton.Linear{Constant: 1})
	smallerMissed := missed.Renamed(map[automaton.Track]automaton.Track{t.given: smaller})
	claimedAndMissed := t.And(t.values, missed)
	right := t.Without(claimedAndMissed, t.Exists(t.And(claimedAndMissed, t.IsNatural(gap), smallerMissed), smaller))
	return t.Without(t.domain, t.Exists(right, t.given))
}

// at returns the tracks' numbers for some parameters and piles.
func (t *trial) at(parameters, piles []*big.Int) automaton.Values {
	given := automaton.Values{}
	names := slices.Concat(t.ParameterNames(), t.Piles)
	for i, n := range slices.Concat(parameters, piles) {
		t.Encode(given, names[i], n)
	}
	return given
}

// claimed returns what the rule gives, or nil if that is negative or the parameters are of another case.
func (t *trial) claimed(at automaton.Values) *big.Int {
	found := t.First(t.values, at, []automaton.Track{t.given}, false)
	if found == nil {
		return nil
	}
	return found[0]
}

// arrivals returns the set of a move's pairs that reach a value, and the numbers that are given for it.
func (t *trial) arrivals(r relation, at automaton.Values, want game.Value) (*automaton.Set, automaton.Values) {
	if t.measure == value.Outcomes {
		return r.arrivals[want.Outcome], at
	}
	withValue := automaton.Values{t.given: want.Big()}
	for track, n := range at {
		withValue[track] = n
	}
	return r.arrivals[value.None], withValue
}

// after returns the piles after a move, from the numbers on the tracks of those that change.
func (t *trial) after(r relation, at automaton.Values, piles, numbers []*big.Int) []*big.Int {
	moved := slices.Clone(piles)
	for i, n := range t.Decode(at, r.namesAfter(t.Piles), numbers) {
		moved[r.changed[i]] = n
	}
	return moved
}

// firstMoves returns, for each kind of move that can reach a value, the least or greatest piles that it reaches so.
func (t *trial) firstMoves(parameters, piles []*big.Int, want game.Value, greatest bool) (moves [][]*big.Int) {
	for _, r := range t.moves {
		pairs, given := t.arrivals(r, t.at(parameters, piles), want)
		if numbers := t.First(pairs, given, t.Tracks(r.namesAfter(t.Piles)...), greatest); numbers != nil {
			moves = append(moves, t.after(r, given, piles, numbers))
		}
	}
	return moves
}
