package pattern

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// This file builds trees so that they read well.

func sizeOf(e *expr.Expr) int {
	size := 1
	for _, arg := range e.Args {
		size += sizeOf(arg)
	}
	return size
}

func with(op expr.Op, a *expr.Expr, n int64) *expr.Expr { return expr.Of(op, a, expr.Int(n)) }

func listed(op expr.Op, a *expr.Expr, list ...int64) *expr.Expr {
	return &expr.Expr{Op: op, Args: []*expr.Expr{a}, List: list}
}

func named(op expr.Op, a *expr.Expr, numeration string) *expr.Expr {
	return &expr.Expr{Op: op, Args: []*expr.Expr{a}, Name: numeration}
}

// plus returns a + n.
func plus(a *expr.Expr, n int64) *expr.Expr { return linear(n, multiple{1, a}) }

// A multiple is one summand of a linear form.
type multiple struct {
	factor int64
	of     *expr.Expr
}

// linear returns a sum of multiples and a constant, with all that is added before all that is taken away.
func linear(constant int64, multiples ...multiple) *expr.Expr {
	var added, taken []*expr.Expr
	include := func(sign int64, e *expr.Expr) {
		if sign > 0 {
			added = append(added, e)
		} else if sign < 0 {
			taken = append(taken, e)
		}
	}
	for _, m := range multiples {
		if abs(m.factor) == 1 {
			include(m.factor, m.of)
		} else {
			include(m.factor, expr.Of(expr.Multiply, expr.Int(abs(m.factor)), m.of))
		}
	}
	if len(added) == 0 {
		added = append(added, expr.Int(constant))
	} else {
		include(constant, expr.Int(abs(constant)))
	}
	return fold(expr.Subtract, append([]*expr.Expr{fold(expr.Add, added)}, taken...))
}

// fold joins one or more arguments by an Op.
func fold(op expr.Op, args []*expr.Expr) *expr.Expr {
	takesMany := op == expr.Min || op == expr.Max || op == expr.And || op == expr.Or
	if takesMany && len(args) > 1 {
		return expr.Of(op, args...)
	}
	joined := args[0]
	for _, arg := range args[1:] {
		joined = expr.Of(op, joined, arg)
	}
	return joined
}

// negated returns the opposite of a condition.
func negated(e *expr.Expr) *expr.Expr {
	if isNamed(e) {
		return expr.Of(expr.Not, e)
	}
	switch e.Op {
	case expr.Not:
		return e.Args[0]
	case expr.Equal:
		left, right := e.Args[0], e.Args[1]
		isParity := left.Op == expr.Remainder && left.Args[1].N == 2 && right.Op == expr.Number
		if isParity {
			return with(expr.Equal, left, 1-right.N)
		}
		return expr.Of(expr.Unequal, left, right)
	case expr.Unequal:
		return expr.Of(expr.Equal, e.Args...)
	case expr.Less:
		return expr.Of(expr.AtMost, e.Args[1], e.Args[0])
	case expr.AtMost:
		return expr.Of(expr.Less, e.Args[1], e.Args[0])
	case expr.And, expr.Or:
		opposite := expr.Of(map[expr.Op]expr.Op{expr.And: expr.Or, expr.Or: expr.And}[e.Op])
		for _, arg := range e.Args {
			opposite.Args = append(opposite.Args, negated(arg))
		}
		return opposite
	}
	return expr.Of(expr.Not, e)
}

// tidied moves what a comparison with 0 subtracts to the other side, and puts the shorter side of an equation first.
func tidied(e *expr.Expr) *expr.Expr {
	if e.Op != expr.Equal && e.Op != expr.Less {
		return e
	}
	isZero := func(side *expr.Expr) bool { return side.Op == expr.Number && side.N == 0 }
	left, right := e.Args[0], e.Args[1]
	switch {
	case isZero(right) && left.Op == expr.Subtract:
		return expr.Of(e.Op, left.Args...)
	case isZero(right) && e.Op == expr.Equal && left.Op == expr.Xor && left.Args[0].Op != expr.Xor:
		return expr.Of(e.Op, left.Args...)
	case isZero(left) && right.Op == expr.Subtract:
		return expr.Of(e.Op, right.Args[1], right.Args[0])
	case e.Op == expr.Equal && len(right.Args) > 0 && sizeOf(right) < sizeOf(left):
		return expr.Of(e.Op, right, left)
	}
	return e
}

// joined returns an And or an Or of two conditions, as one list.
func joined(op expr.Op, a, b *expr.Expr) *expr.Expr {
	all := expr.Of(op)
	for _, part := range []*expr.Expr{a, b} {
		if part.Op == op && !isNamed(part) {
			all.Args = append(all.Args, part.Args...)
		} else {
			all.Args = append(all.Args, part)
		}
	}
	return all
}

// choice returns an If. The simpler case comes first, and a case that the next one shares is joined to it.
func choice(condition, yes, no *expr.Expr) *expr.Expr {
	if yes.Op == expr.Number && no.Op == expr.Number && yes.N > no.N {
		return expr.Of(expr.If, negated(condition), no, yes)
	}
	if yes.Op != expr.Number && no.Op == expr.Number {
		return choice(negated(condition), no, yes)
	}
	isVerdict := no.Op == expr.If && no.Args[1].Op == expr.Number && no.Args[2].Op == expr.Number
	if yes.Op == expr.Number && isVerdict && sizeOf(condition)+sizeOf(no) <= 24 {
		switch yes.N {
		case no.Args[1].N:
			return expr.Of(expr.If, joined(expr.Or, condition, no.Args[0]), yes, no.Args[2])
		case no.Args[2].N:
			return expr.Of(expr.If, joined(expr.And, negated(condition), no.Args[0]), no.Args[1], yes)
		}
	}
	return expr.Of(expr.If, condition, yes, no)
}

// isAmong returns the condition that a is one of some numbers.
func isAmong(a *expr.Expr, numbers []int64) *expr.Expr {
	if len(numbers) == 1 {
		return with(expr.Equal, a, numbers[0])
	}
	return listed(expr.Among, a, slices.Sorted(slices.Values(numbers))...)
}

// The holes of a shape. No pile or parameter can have these names.
var holeA, holeB = expr.Var("#a"), expr.Var("#b")

// filled returns a shape with a and b in its holes.
func filled(shape, a, b *expr.Expr) *expr.Expr {
	switch shape {
	case holeA:
		return a
	case holeB:
		return b
	}
	whole := *shape
	whole.Args = nil
	for _, arg := range shape.Args {
		whole.Args = append(whole.Args, filled(arg, a, b))
	}
	return &whole
}

// replaced returns an Expr with another in the place of a variable.
func replaced(e *expr.Expr, variable string, by *expr.Expr) *expr.Expr {
	if e.Op == expr.Variable && e.Name == variable {
		return by
	}
	whole := *e
	whole.Args = nil
	for _, arg := range e.Args {
		whole.Args = append(whole.Args, replaced(arg, variable, by))
	}
	return &whole
}
