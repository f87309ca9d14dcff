package model

import (
	"cmp"

	"example.test/lastmove.git/internal/formula/expr"
)

// These build conditions, and leave out what a constant settles.

var always, never = expr.Of(expr.And), expr.Of(expr.Or)

func truth(holds bool) *expr.Expr {
	if holds {
		return always
	}
	return never
}

var opposites = map[*expr.Expr]*expr.Expr{always: never, never: always}

func not(a *expr.Expr) *expr.Expr {
	if a.Op == expr.Not {
		return a.Args[0]
	}
	return cmp.Or(opposites[a], expr.Of(expr.Not, a))
}

func and(a, b *expr.Expr) *expr.Expr {
	switch {
	case a == never || b == always || a == b:
		return a
	case b == never || a == always:
		return b
	}
	return expr.Of(expr.And, a, b)
}

func or(a, b *expr.Expr) *expr.Expr {
	switch {
	case a == always || b == never || a == b:
		return a
	case b == always || a == never:
		return b
	}
	return expr.Of(expr.Or, a, b)
}

// ifElse chooses between numbers.
func ifElse(condition, yes, no *expr.Expr) *expr.Expr {
	isSame := yes == no || yes.Op == expr.Number && no.Op == expr.Number && yes.N == no.N
	switch {
	case condition == always || isSame:
		return yes
	case condition == never:
		return no
	}
	return expr.Of(expr.If, condition, yes, no)
}

// whichever chooses between conditions.
func whichever(condition, yes, no *expr.Expr) *expr.Expr {
	if yes == no {
		return yes
	}
	return or(and(condition, yes), and(not(condition), no))
}
