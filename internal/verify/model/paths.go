package model

import (
	"maps"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/verify/rules"
)

// Both sides of a branch are run, each on its own path, and are then joined.

// A state is where the run stands. Lists are no part of it: each of their items has a condition of its own.
type state struct {
	path      *expr.Expr // the condition under which the interpreter gets here
	variables map[*cell]binding
}

func (t *translator) snapshot() state {
	t.spend(len(t.variables) / 2)
	return state{t.path, maps.Clone(t.variables)}
}

// join goes on from the present state and another. The condition holds in the other, and not in the present one.
func (t *translator) join(condition *expr.Expr, other state) {
	switch {
	case t.path == never:
		t.state = other
	case other.path != never:
		t.path = or(other.path, t.path)
		for c, b := range t.variables {
			if _, isInBoth := other.variables[c]; !isInBoth {
				t.variables[c] = t.joined(condition, binding{}, b)
			}
		}
		for c, b := range other.variables {
			t.variables[c] = t.joined(condition, b, t.variables[c])
		}
	}
}

// branch runs yes where a condition holds, and no elsewhere. Either may end its path.
func (t *translator) branch(condition *expr.Expr, yes, no func()) {
	switch t.settled(condition) {
	case always:
		yes()
		return
	case never:
		no()
		return
	}
	before := t.snapshot()
	yesPath, noPath := and(before.path, condition), and(before.path, not(condition))
	t.path = yesPath
	t.attempt(yes)
	afterYes := t.state
	t.state = state{noPath, before.variables}
	t.attempt(no)
	hasLeft := afterYes.path != yesPath || t.path != noPath
	t.join(condition, afterYes)
	if !hasLeft {
		t.path = before.path
	}
}

func nothing() {}

// resume goes on with a path that only faults can have narrowed. If they have ended it, it stays ended.
func (t *translator) resume(path *expr.Expr) {
	if t.path == never {
		rules.Must(refusal(t.model.Faults[len(t.model.Faults)-1].What))
	}
	t.path = path
}

// conditional is branch for expressions.
func (t *translator) conditional(condition *expr.Expr, yes, no func() value) value {
	var ifYes, ifNo value
	path := t.path
	t.branch(condition, func() { ifYes = yes() }, func() { ifNo = no() })
	t.resume(path)
	return t.choose(condition, ifYes, ifNo)
}

// under runs work on the part of the path where a condition holds.
func (t *translator) under(condition *expr.Expr, work func()) {
	path := t.path
	t.branch(condition, work, nothing)
	t.resume(path)
}

// cases computes a value from each that another may be, on the path where it is that.
func (t *translator) cases(v value, compute func(value) value) value {
	t.spend(1)
	e, isEither := v.(*either)
	if !isEither {
		return compute(v)
	}
	return t.conditional(e.condition,
		func() value { return t.cases(e.yes, compute) },
		func() value { return t.cases(e.no, compute) })
}

func (t *translator) eachCase(v value, visit func(value)) {
	t.cases(v, func(v value) value {
		visit(v)
		return none
	})
}

// testCases is cases for a condition on two values.
func (t *translator) testCases(a, b value, test func(a, b value) *expr.Expr) *expr.Expr {
	return t.truth(t.cases(a, func(a value) value {
		return t.cases(b, func(b value) value { return booleanOf(test(a, b)) })
	}))
}

// facts are what a path plainly says.
type facts struct {
	path    *expr.Expr
	verdict map[*expr.Expr]*expr.Expr // always, never, or the condition itself
}

// settled returns always or never if the path plainly says so of a condition, and else the condition.
func (t *translator) settled(condition *expr.Expr) *expr.Expr {
	if condition == always || condition == never {
		return condition
	}
	before := len(t.facts.verdict)
	if t.facts.path != t.path {
		t.facts, before = facts{t.path, map[*expr.Expr]*expr.Expr{}}, 0
		t.facts.learn(t.path, always)
	}
	verdict := t.facts.judge(condition)
	t.spend((len(t.facts.verdict) - before) / 32)
	return verdict
}

func (f facts) learn(condition, verdict *expr.Expr) {
	if f.verdict[condition] != nil {
		return
	}
	f.verdict[condition] = verdict
	for _, part := range condition.Args {
		switch {
		case condition.Op == expr.Not:
			f.learn(part, not(verdict))
		case condition.Op == verdict.Op: // an and that holds, or an or that fails
			f.learn(part, verdict)
		}
	}
}

func (f facts) judge(condition *expr.Expr) *expr.Expr {
	if f.verdict[condition] != nil {
		return f.verdict[condition]
	}
	simplified := condition
	switch condition.Op {
	case expr.Not:
		simplified = not(f.judge(condition.Args[0]))
	case expr.And:
		simplified = and(f.judge(condition.Args[0]), f.judge(condition.Args[1]))
	case expr.Or:
		simplified = or(f.judge(condition.Args[0]), f.judge(condition.Args[1]))
	}
	if simplified != always && simplified != never {
		simplified = condition
	}
	f.verdict[condition] = simplified
	return simplified
}
