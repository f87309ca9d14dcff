package model

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/verify/interpreter"
	"example.test/lastmove.git/internal/verify/logic"
)

// number takes an int or a bool.
func (t *translator) number(v value) *expr.Expr {
	switch v := v.(type) {
	case number:
		return v.Expr
	case boolean:
		return ifElse(v.Expr, expr.Int(1), expr.Int(0))
	case *either:
		return t.number(t.cases(v, func(v value) value { return integerOf(t.number(v)) }))
	}
	if !v.kind().isInteger() {
		t.refuse("a %s stands where an int belongs", v.kind())
	}
	n, _ := interpreter.BigInt(t.constant(v))
	return t.big(n)
}

func (t *translator) big(n *big.Int) *expr.Expr {
	words := len(n.Bits())
	t.spend(words + words*words/16)
	return logic.Big(n)
}

// count takes a constant int that is not huge.
func (t *translator) count(v value) int {
	n := t.number(v)
	if n.Op != expr.Number {
		t.refuse("a number that must be a constant of 64 bits is not")
	}
	return int(n.N)
}

// A treeKey tells apart the trees that of builds.
type treeKey struct {
	op   expr.Op
	args [2]argumentKey
}

// An argumentKey is a tree, or else a number.
type argumentKey struct {
	tree *expr.Expr
	n    int64
}

// of is expr.Of for one or two numbers. It computes the result if it can, and builds no tree twice.
func (t *translator) of(op expr.Op, args ...*expr.Expr) *expr.Expr {
	t.spend(len(args))
	e := expr.Of(op, args...)
	if !slices.ContainsFunc(args, func(arg *expr.Expr) bool { return arg.Op != expr.Number }) {
		n := logic.Evaluate(t.meter, e, nil)
		if op.IsCondition() {
			return truth(n.Sign() != 0)
		}
		return t.big(n)
	}
	key := treeKey{op: op}
	for i, arg := range args {
		key.args[i] = argumentKey{tree: arg}
		if arg.Op == expr.Number {
			key.args[i] = argumentKey{n: arg.N}
		}
	}
	if t.trees[key] == nil {
		t.trees[key] = e
	}
	return t.trees[key]
}

func (t *translator) isZero(n *expr.Expr) *expr.Expr { return t.of(expr.Equal, n, expr.Int(0)) }

// arithmetic takes ints or bools, of which one at least is no constant.
func (t *translator) arithmetic(op ir.Operator, left, right value) value {
	a, b := t.number(left), t.number(right)
	switch op {
	case ir.Add, ir.Subtract, ir.Multiply: // each is spelled as an Op is
		return integerOf(t.of(expr.Op(op), a, b))
	case ir.FloorDivide, ir.Modulo:
		t.forbid(t.isZero(b), "it divides by 0")
		return integerOf(t.of(expr.Op(op), a, b))
	case ir.BitAnd, ir.BitOr, ir.BitXor:
		n := t.bitwise(expr.Op(op), a, b)
		if left.kind() == boolKind && right.kind() == boolKind {
			return booleanOf(not(t.isZero(n)))
		}
		return integerOf(n)
	case ir.ShiftLeft:
		return t.arithmetic(ir.Multiply, left, t.powerOfTwo(right))
	case ir.ShiftRight:
		return t.arithmetic(ir.FloorDivide, left, t.powerOfTwo(right))
	case ir.Power:
		return integerOf(t.power(a, t.count(right)))
	}
	t.refuse("%s is covered only between constants", op)
	return nil
}

func (t *translator) powerOfTwo(exponent value) value {
	return t.computed(t.interpreter.Binary(ir.ShiftLeft, 1, t.count(exponent)))
}

func (t *translator) power(base *expr.Expr, exponent int) *expr.Expr {
	if exponent < 0 {
		t.refuse("a power is negative")
	}
	product := expr.Int(1)
	for range exponent {
		product = t.of(expr.Multiply, product, base)
	}
	return product
}

// invert flips all bits, also the endless ones of the sign.
func (t *translator) invert(n *expr.Expr) *expr.Expr { return t.of(expr.Subtract, expr.Int(-1), n) }

// bitwise also takes negative numbers, which the ops do not. Inverting an operand of ^ inverts the result,
// and for all numbers a + b = 2*(a & b) + (a ^ b) = 2*(a | b) - (a ^ b).
func (t *translator) bitwise(op expr.Op, a, b *expr.Expr) *expr.Expr {
	isANegative, isBNegative := t.of(expr.Less, a, expr.Int(0)), t.of(expr.Less, b, expr.Int(0))
	signed := t.of(expr.Xor, ifElse(isANegative, t.invert(a), a), ifElse(isBNegative, t.invert(b), b))
	signed = ifElse(whichever(isANegative, isBNegative, not(isBNegative)), signed, t.invert(signed))
	switch sum := t.of(expr.Add, a, b); op {
	case expr.BitAnd:
		signed = t.of(expr.Divide, t.of(expr.Subtract, sum, signed), expr.Int(2))
	case expr.BitOr:
		signed = t.of(expr.Divide, t.of(expr.Add, sum, signed), expr.Int(2))
	}
	return ifElse(or(isANegative, isBNegative), signed, t.of(op, a, b))
}
