package induction

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/theory/automaton"
	"example.test/lastmove.git/internal/theory/automaton/decide"
	"example.test/lastmove.git/internal/theory/value"
)

// claimedValue returns the value of the rule that a claim states.
func claimedValue(b *budget.Budget, c game.Context, q game.Query) (*expr.Expr, error) {
	claim := q.Wanted.Claim
	if claim.Value != nil {
		return claim.Value, nil
	}
	guess, err := scriptOf(c, q.Wanted).Guess(b, claim.Option, claim.Guess, q.Measure == value.Outcomes)
	if err != nil || q.Measure != value.Outcomes {
		return guess, err
	}
	return expr.LostIf(guess), nil
}

// decideClaim returns a law that shows a claim, or a *game.Counterexample.
func decideClaim(b *budget.Budget, c game.Context, q game.Query, s *linearGame, effort int64) (*law, error) {
	claimed, err := claimedValue(b, c, q)
	if err != nil {
		return nil, err
	}
	rank, err := findRank(b, s.System, effort/perTransition)
	if err != nil {
		return nil, err
	}
	tried, err := holdAgainst(b, s, rank, claimed, effort/perTransition)
	if err == nil {
		err = tried.crossCheck(b, c)
	}
	if err != nil || tried.holds() {
		return tried, err
	}
	if isTotal(rank) && !(claimsOnlyLosses(q) && s.mayDraw()) {
		// Below the first position where it fails to follow, the claim is true. So it is false right there.
		return nil, tried.counterexample(b)
	}
	known, err := findLaw(b, c, s, effort)
	if err != nil {
		return nil, err
	}
	differs := differenceOf(q, known.Rule.Value, claimed)
	if err := known.compare(b, differs, claimed, effort); err != nil {
		return nil, err
	}
	return known, nil
}

func (s *linearGame) mayDraw() bool {
	return s.Stuck == value.Draw ||
		slices.ContainsFunc(s.Endings, func(e symbolic.Ending) bool { return e.Outcome == value.Draw })
}

// claimsOnlyLosses reports whether the claim is a guess that says only where the mover loses.
// It may then be right although it calls draws wins.
func claimsOnlyLosses(q game.Query) bool {
	return q.Measure == value.Outcomes && q.Wanted.Claim.Value == nil
}

// differenceOf returns the condition that a query's claim is wrong, given the truth.
func differenceOf(q game.Query, truth, claimed *expr.Expr) *expr.Expr {
	if claimsOnlyLosses(q) {
		truth = expr.LostIf(expr.Of(expr.Equal, truth, expr.Int(expr.Lost)))
	}
	return expr.Of(expr.Unequal, truth, claimed)
}

// A place is values for the parameters and the piles.
type place struct{ parameters, piles []*big.Int }

func inDictionaryOrder(a, b []*big.Int) int { return slices.CompareFunc(a, b, (*big.Int).Cmp) }

// smallest returns the member of a set with the least parameters, then the least total of the piles, or nil.
func smallest(d *decide.Decider, s *symbolic.System, set *automaton.Set) *place {
	if set.IsEmpty() {
		return nil
	}
	const totalName = "the total"
	total := expr.Int(0)
	for _, pile := range s.Piles {
		total = expr.Of(expr.Add, total, expr.Var(pile))
	}
	d.DeclareDivided(totalName)
	set = d.And(set, d.Where(expr.Of(expr.Equal, expr.Var(totalName), total)))
	names := slices.Concat(s.ParameterNames(), []string{totalName}, s.Piles)
	numbers := d.First(set, nil, d.Tracks(names...), false)
	given := automaton.Values{}
	for i, track := range d.Tracks(s.ParameterNames()...) {
		given[track] = numbers[i]
	}
	values := d.Decode(given, names, numbers)
	return &place{values[:len(s.Parameters)], values[len(s.Parameters)+1:]}
}

// counterexample returns the smallest position where the law's rule does not follow, with the value that does.
func (l *law) counterexample(b *budget.Budget) error {
	var least *place
	var found *game.Counterexample
	for _, t := range l.trials {
		err := t.Try(b, unbounded, func() {
			p := smallest(t.Decider, l.System, t.wrong)
			if p != nil && (least == nil || inDictionaryOrder(p.parameters, least.parameters) < 0) {
				least, found = p, t.truthAt(*p)
			}
		})
		if err != nil {
			return err
		}
	}
	found.Claimed = evaluate(l.Rule.Value, l.System, *least)
	return found
}

// truthAt works out a position's value from what the rule gives at its moves.
func (t *trial) truthAt(p place) *game.Counterexample {
	found := &game.Counterexample{Piles: p.piles}
	for i, n := range p.parameters {
		found.Parameters = append(found.Parameters, game.Parameter{Name: t.Parameters[i].Name, Value: n})
	}
	at, keeping := t.at(p.parameters, p.piles), game.GrundyValue(0)
	if t.measure == value.Grundy {
		found.Truth = game.BigGrundyValue(t.First(t.missed, at, []automaton.Track{t.given}, false)[0])
	} else {
		follows := func(outcome value.Outcome) bool { return t.Holds(t.follows[outcome], at) }
		found.Truth.Outcome = outcomes[slices.IndexFunc(outcomes, follows)]
		keeping = game.Value{Outcome: found.Truth.Outcome.Opposite()}
	}
	if found.Truth.Outcome == value.Loss {
		return found
	}
	if moves := t.firstMoves(p.parameters, p.piles, keeping, false); moves != nil {
		found.Best = slices.MinFunc(moves, inDictionaryOrder)
	}
	return found
}

// firstDifference returns the smallest position where a condition holds, or nil.
func firstDifference(b *budget.Budget, s *symbolic.System, differs *expr.Expr, effort int64) (p *place, _ error) {
	c := caseOf(differs)
	numeration, _ := expr.NumerationNamed(c.Numeration)
	d := decide.New(numeration)
	err := d.Try(b, effort/perTransition, func() {
		declare(d, s, c)
		p = smallest(d, s, d.And(d.Domain(s.Piles...), d.Where(differs)))
	})
	return p, err
}

// compare returns a counterexample where a claim differs from a law that is proved, or nil if that is nowhere.
func (l *law) compare(b *budget.Budget, differs, claimed *expr.Expr, effort int64) error {
	p, err := firstDifference(b, l.System, differs, effort)
	if p == nil {
		return err
	}
	var found *game.Counterexample
	at := &oracle{law: l, parameters: p.parameters}
	if err := at.within(b, func(t *trial) { found = t.truthAt(*p) }); err != nil {
		return err
	}
	found.Claimed = evaluate(claimed, l.System, *p)
	return found
}

func evaluate(e *expr.Expr, s *symbolic.System, p place) *big.Int {
	values := map[string]*big.Int{}
	names := slices.Concat(s.ParameterNames(), s.Piles)
	for i, n := range slices.Concat(p.parameters, p.piles) {
		values[names[i]] = n
	}
	return pattern.Evaluate(e, values)
}
