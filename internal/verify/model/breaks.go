package model

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// stopAtBreak takes back what a loop over a range has appended after the step at which it breaks.
// Unless the first step breaks, each step after one that breaks must be one that would break too.
// Then a step is reached if neither the first nor the one before it has broken.
func (t *translator) stopAtBreak(steps item, u *uses, broken []state) {
	breaks := never
	for _, s := range broken {
		breaks = or(breaks, s.path)
	}
	counter := steps.Free[0]
	n := expr.Var(counter.Name)
	firstBreaks := t.replaced(breaks, counter.Name, expr.Int(0))
	previousBreaks := t.replaced(breaks, counter.Name, expr.Of(expr.Subtract, n, expr.Int(1)))
	isFirst := t.isZero(n)

	t.forItem(steps, newUses(), func() {
		resumes := and(and(not(isFirst), not(firstBreaks)), and(previousBreaks, not(breaks)))
		t.forbid(resumes, "the condition of a break holds at one step and not at the next")
	})
	isReached := or(isFirst, not(or(firstBreaks, previousBreaks)))
	for s := range u.grown {
		t.spend(len(s.items))
		for i, it := range s.items {
			if slices.Contains(it.Free, counter) {
				s.items[i].If = and(it.If, isReached)
			}
		}
	}
}

// replaced returns a tree with another in the place of a variable. Parts that were shared stay so.
func (t *translator) replaced(tree *expr.Expr, name string, with *expr.Expr) *expr.Expr {
	done := map[*expr.Expr]*expr.Expr{}
	var replace func(e *expr.Expr) *expr.Expr
	replace = func(e *expr.Expr) *expr.Expr {
		switch {
		case e.Op == expr.Variable && e.Name == name:
			return with
		case len(e.Args) == 0:
			return e
		case done[e] != nil:
			return done[e]
		}
		t.spend(len(e.Args))
		copied := *e
		copied.Args = nil
		for _, arg := range e.Args {
			copied.Args = append(copied.Args, replace(arg))
		}
		done[e] = &copied
		return &copied
	}
	return replace(tree)
}
