package lawsearch

import (
	"math/rand/v2"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// hasUntestedClause reports whether some condition of the law decides hardly any known input, but many larger ones.
// Such a condition may only fit the few largest inputs within reach. One for a few small exceptions does no harm.
func (t *trial) hasUntestedClause() bool {
	const fewRows, oneIn = 4, 100
	var known []law.Input
	for _, row := range t.known.rows {
		known = append(known, row.Input)
	}
	far := t.farInputs()
	many := len(far)/oneIn + 1
	return slices.ContainsFunc(withOneClauseFixed(t.law.Value), func(value *expr.Expr) bool {
		simpler := *t.law
		simpler.Value = value
		return !t.differsOn(&simpler, known, fewRows) && t.differsOn(&simpler, far, many)
	})
}

// differsOn reports whether another law differs from the trial's on at least so many inputs.
func (t *trial) differsOn(other *law.Law, inputs []law.Input, count int) bool {
	otherValue := other.Compile()
	for _, in := range inputs {
		t.progress(1000)
		mine, isExact := t.value(in)
		if theirs, _ := otherValue(in); isExact && mine != theirs {
			if count--; count == 0 {
				return true
			}
		}
	}
	return false
}

// farInputs draws some from all along the lanes, whether or not they are within reach.
func (s *search) farInputs() (inputs []law.Input) {
	const perBox = 8
	random := rand.New(rand.NewPCG(26, 2))
	for _, l := range newLanes(s.space) {
		for _, b := range filtered(l.boxes, func(b box) bool { return !b.isSmall }) {
			for range perBox {
				inputs = append(inputs, drawer{random, b, s.space.Shape}.draw(random.IntN(styleCount)))
			}
		}
	}
	return inputs
}

var always, never = of(expr.Equal, 0, 0), of(expr.Equal, 0, 1)

// withOneClauseFixed returns each expression that has always, or never, in the place of one condition.
func withOneClauseFixed(e *expr.Expr) (all []*expr.Expr) {
	if e.Op.IsCondition() {
		all = append(all, always, never)
	}
	for i, arg := range e.Args {
		for _, fixed := range withOneClauseFixed(arg) {
			changed := *e
			changed.Args = slices.Clone(e.Args)
			changed.Args[i] = fixed
			all = append(all, &changed)
		}
	}
	return all
}
