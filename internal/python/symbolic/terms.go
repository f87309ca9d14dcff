package symbolic

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// The functions here make formulas, and work out at once what is constant in them.

var always, never = expr.Of(expr.And), expr.Of(expr.Or)

// mostBits bounds a constant, so that its negation fits too.
const mostBits = 62

func truthOf(holds bool) *expr.Expr {
	if holds {
		return always
	}
	return never
}

func allOf(conditions ...*expr.Expr) *expr.Expr { return join(always, never, conditions) }
func anyOf(conditions ...*expr.Expr) *expr.Expr { return join(never, always, conditions) }

// join makes an and or an or. Of the two constants one changes nothing, and the other decides.
func join(neutral, decisive *expr.Expr, conditions []*expr.Expr) *expr.Expr {
	rest := slices.DeleteFunc(slices.Clone(conditions), func(c *expr.Expr) bool { return c == neutral })
	switch {
	case slices.Contains(rest, decisive):
		return decisive
	case len(rest) == 0:
		return neutral
	case len(rest) == 1:
		return rest[0]
	}
	return expr.Of(neutral.Op, rest...)
}

func not(condition *expr.Expr) *expr.Expr {
	switch {
	case condition == always || condition == never:
		return truthOf(condition == never)
	case condition.Op == expr.Not:
		return condition.Args[0]
	}
	return expr.Of(expr.Not, condition)
}

// areOpposite reports whether one condition was made as the negation of the other.
func areOpposite(a, b *expr.Expr) bool {
	return a.Op == expr.Not && a.Args[0] == b || b.Op == expr.Not && b.Args[0] == a
}

func ifElse(condition, yes, no *expr.Expr) *expr.Expr {
	switch {
	case condition == always || yes == no:
		return yes
	case condition == never:
		return no
	}
	return expr.Of(expr.If, condition, yes, no)
}

// either is ifElse for conditions.
func either(condition, yes, no *expr.Expr) *expr.Expr {
	switch {
	case yes == no:
		return yes
	case yes == always:
		return anyOf(condition, no)
	case no == always:
		return anyOf(not(condition), yes)
	}
	return anyOf(allOf(condition, yes), allOf(not(condition), no))
}

// oneIf returns a condition as a number.
func oneIf(condition *expr.Expr) *expr.Expr { return ifElse(condition, expr.Int(1), expr.Int(0)) }

func isConstant(e *expr.Expr) bool { return e.Op == expr.Number }

// compare makes ==, !=, < or <=.
func compare(op expr.Op, a, b *expr.Expr) *expr.Expr {
	switch {
	case a.Op == expr.Popcount && op == expr.Equal && isConstant(b) && b.N == 1:
		return &expr.Expr{Op: expr.IsPlace, Name: "base 2", Args: []*expr.Expr{absolute(a.Args[0])}}
	case a.Op == expr.Popcount && op == expr.Unequal:
		return not(compare(expr.Equal, a, b))
	case !isConstant(a) || !isConstant(b):
		return expr.Of(op, a, b)
	}
	holds := map[expr.Op]bool{
		expr.Equal: a.N == b.N, expr.Unequal: a.N != b.N, expr.Less: a.N < b.N, expr.AtMost: a.N <= b.N,
	}
	return truthOf(holds[op])
}

// compute makes a term of two others. Of two numbers it makes a number, if that fits. A divisor is not 0.
func compute(op expr.Op, a, b *expr.Expr) *expr.Expr {
	isSum := op == expr.Add || op == expr.Subtract
	isNeutral := isConstant(b) && (isSum && b.N == 0 || op == expr.Multiply && b.N == 1)
	switch {
	case isNeutral:
		return a
	case op == expr.Add && isConstant(a) && a.N == 0:
		return b
	case !isConstant(a) || !isConstant(b):
		return expr.Of(op, a, b)
	}
	m, n := big.NewInt(a.N), big.NewInt(b.N)
	switch op {
	case expr.Add:
		m.Add(m, n)
	case expr.Subtract:
		m.Sub(m, n)
	case expr.Multiply:
		m.Mul(m, n)
	case expr.Divide:
		m.Div(m.Mul(m, big.NewInt(int64(n.Sign()))), n.Abs(n))
	case expr.Remainder:
		return compute(expr.Subtract, a, compute(expr.Multiply, b, compute(expr.Divide, a, b)))
	case expr.Min:
		m.SetInt64(min(a.N, b.N))
	case expr.Max:
		m.SetInt64(max(a.N, b.N))
	}
	if m.BitLen() > mostBits {
		return expr.Of(op, a, b)
	}
	return expr.Int(m.Int64())
}

func negative(e *expr.Expr) *expr.Expr { return compute(expr.Subtract, expr.Int(0), e) }

func absolute(e *expr.Expr) *expr.Expr {
	switch {
	case isNatural(e):
		return e
	case isConstant(e):
		return negative(e)
	}
	return expr.Of(expr.Abs, e)
}

// complement returns ~e.
func complement(e *expr.Expr) *expr.Expr { return compute(expr.Subtract, expr.Int(-1), e) }

// isNatural reports whether a term is plainly never negative.
func isNatural(e *expr.Expr) bool {
	mayBeNegative := func(arg *expr.Expr) bool { return !isNatural(arg) }
	switch e.Op {
	case expr.Number:
		return e.N >= 0
	case expr.Variable, expr.Abs, expr.Xor, expr.BitAnd, expr.BitOr, expr.LowestPlace:
		return true
	case expr.Add, expr.Multiply, expr.Divide, expr.Min, expr.Max:
		return !slices.ContainsFunc(e.Args, mayBeNegative)
	case expr.Remainder:
		return isNatural(e.Args[1]) && (isNatural(e.Args[0]) || isConstant(e.Args[1]))
	case expr.If:
		return !slices.ContainsFunc(e.Args[1:], mayBeNegative)
	}
	return false
}

// bitwise makes ^, & or | as Python has them. Those of package expr take no negative numbers.
func bitwise(op expr.Op, a, b *expr.Expr) *expr.Expr {
	isNegationOfA := b.Op == expr.Subtract && isConstant(b.Args[0]) && b.Args[0].N == 0 && areSame(b.Args[1], a)
	switch {
	case isConstant(a) && isConstant(b):
		return expr.Int(map[expr.Op]int64{expr.Xor: a.N ^ b.N, expr.BitAnd: a.N & b.N, expr.BitOr: a.N | b.N}[op])
	case op == expr.BitAnd && isNegationOfA:
		return &expr.Expr{Op: expr.LowestPlace, Name: "base 2", Args: []*expr.Expr{a}}
	case isNatural(a) && isNatural(b):
		return expr.Of(op, a, b)
	}
	isNegative := func(e *expr.Expr) *expr.Expr {
		if isNatural(e) {
			return never
		}
		return compare(expr.Less, e, expr.Int(0))
	}
	without := func(a, b *expr.Expr) *expr.Expr { return compute(expr.Subtract, a, expr.Of(expr.BitAnd, a, b)) }
	ofNegativeA := ifElse(isNegative(b), complement(expr.Of(expr.BitOr, complement(a), complement(b))),
		without(b, complement(a)))
	ofNaturalA := ifElse(isNegative(b), without(a, complement(b)), expr.Of(expr.BitAnd, a, b))
	common := ifElse(isNegative(a), ofNegativeA, ofNaturalA)
	switch op {
	case expr.BitOr:
		return compute(expr.Subtract, compute(expr.Add, a, b), common)
	case expr.Xor:
		return compute(expr.Subtract, compute(expr.Add, a, b), compute(expr.Multiply, expr.Int(2), common))
	}
	return common
}

// areSame reports whether two terms of a script are written alike.
func areSame(a, b *expr.Expr) bool {
	return a == b || a.Op == b.Op && a.N == b.N && a.Name == b.Name && slices.Equal(a.List, b.List) &&
		slices.EqualFunc(a.Args, b.Args, areSame)
}
