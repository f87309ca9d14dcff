package machine

import (
	"math"
	"math/big"
	"math/bits"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/ir"
)

// arithmetic applies an operator to two numbers. It returns unset if they do not have it.
func (m *Machine) arithmetic(op ir.Operator, a, b value) value {
	if a.is(kindFloat) || b.is(kindFloat) {
		return m.floatArithmetic(op, a, b)
	}
	areBools := a.is(kindBool) && b.is(kindBool)
	a, b = a.unbool(), b.unbool()
	switch {
	case op == ir.Divide:
		return m.trueQuotient(a, b)
	case op == ir.Power && m.clamped(b) < 0:
		return m.floatArithmetic(op, a, b)
	case b == 0 && (op == ir.FloorDivide || op == ir.Modulo):
		raise("ZeroDivisionError", "integer division or modulo by zero")
	case (op == ir.ShiftLeft || op == ir.ShiftRight) && m.clamped(b) < 0:
		raise("ValueError", "negative shift count")
	}
	if (a | b).isSmall() {
		n, isExact := smallArithmetic(op, a.int(), b.int())
		if areBools && (op == ir.BitAnd || op == ir.BitOr || op == ir.BitXor) {
			return truth(n == 1)
		} else if isExact {
			return m.newInt(n)
		}
	}
	return m.bigArithmetic(op, a, b)
}

// smallArithmetic takes numbers of 63 bits. It reports whether the result fits 64.
func smallArithmetic(op ir.Operator, a, b int) (_ int, isExact bool) {
	switch op {
	case ir.Add:
		return a + b, true
	case ir.Subtract:
		return a - b, true
	case ir.Multiply:
		return product(a, b)
	case ir.FloorDivide:
		quotient, _ := divide(a, b)
		return quotient, true
	case ir.Modulo:
		_, remainder := divide(a, b)
		return remainder, true
	case ir.BitAnd:
		return a & b, true
	case ir.BitOr:
		return a | b, true
	case ir.BitXor:
		return a ^ b, true
	case ir.ShiftLeft:
		return a << b, a<<b>>b == a
	case ir.ShiftRight:
		return a >> b, true
	}
	return smallPower(a, b)
}

func product(a, b int) (_ int, isExact bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low <= math.MaxInt64
}

func smallPower(base, exponent int) (power int, isExact bool) {
	power, isExact = 1, exponent < 64
	for ; exponent > 0 && isExact; exponent-- {
		power, isExact = product(power, base)
	}
	return power, isExact
}

// divide rounds down, so the remainder has the sign of the divisor, which is not 0.
func divide(a, b int) (quotient, remainder int) {
	quotient, remainder = a/b, a%b
	if remainder != 0 && remainder^b < 0 {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}

func (m *Machine) bigArithmetic(op ir.Operator, a, b value) value {
	x, y, result := m.big(a, &m.scratch[0]), m.big(b, &m.scratch[1]), &m.scratch[2]
	m.spend(8)
	switch op {
	case ir.Add:
		result.Add(x, y)
	case ir.Subtract:
		result.Sub(x, y)
	case ir.Multiply:
		checkBits(x.BitLen() + y.BitLen() - 1)
		m.spendOnProduct(x.BitLen(), y.BitLen())
		result.Mul(x, y)
	case ir.FloorDivide, ir.Modulo:
		m.spendOnProduct(x.BitLen(), y.BitLen())
		quotient, remainder := result.QuoRem(x, y, &m.scratch[3])
		if remainder.Sign()*y.Sign() < 0 {
			quotient.Sub(quotient, big.NewInt(1))
			remainder.Add(remainder, y)
		}
		if op == ir.Modulo {
			result = remainder
		}
	case ir.BitAnd:
		result.And(x, y)
	case ir.BitOr:
		result.Or(x, y)
	case ir.BitXor:
		result.Xor(x, y)
	case ir.ShiftLeft:
		if a == 0 {
			return a
		}
		checkBits(x.BitLen() + m.clamped(b))
		result.Lsh(x, uint(m.clamped(b)))
	case ir.ShiftRight:
		result.Rsh(x, uint(min(m.clamped(b), x.BitLen())))
	case ir.Power:
		m.bigPower(result, x, y, m.clamped(b))
	}
	return m.newBig(result)
}

func (m *Machine) bigPower(result, base, exponent *big.Int, clampedExponent int) {
	if base.BitLen() <= 1 && exponent.Sign() > 0 { // the powers of -1, 0 and 1 depend only on the parity
		exponent = big.NewInt(2 - int64(exponent.Bit(0)))
	} else if base.BitLen() > 1 {
		leastBits := int(budget.Product(base.BitLen()-1, clampedExponent))
		checkBits(leastBits)
		m.spendOnProduct(leastBits, leastBits)
	}
	result.Exp(base, exponent, nil)
}

// trueQuotient is / on two ints, which gives the nearest float.
func (m *Machine) trueQuotient(a, b value) value {
	if b == 0 {
		raise("ZeroDivisionError", "division by zero")
	}
	const exact = 1 << 53
	if (a | b).isSmall() && max(a.int(), -a.int(), b.int(), -b.int()) <= exact {
		return m.newFloat(float64(a.int()) / float64(b.int()))
	}
	x, y := m.big(a, &m.scratch[0]), m.big(b, &m.scratch[1])
	m.spendOnProduct(16*x.BitLen(), y.BitLen())
	quotient, _ := new(big.Rat).SetFrac(x, y).Float64()
	if math.IsInf(quotient, 0) {
		raise("OverflowError", "integer division result too large for a float")
	}
	if (x.Sign() < 0) != (y.Sign() < 0) {
		quotient = math.Copysign(quotient, -1)
	}
	return m.newFloat(quotient)
}

func (m *Machine) floatArithmetic(op ir.Operator, a, b value) value {
	switch op {
	case ir.BitAnd, ir.BitOr, ir.BitXor, ir.ShiftLeft, ir.ShiftRight:
		return unset
	}
	x, y := m.float(a), m.float(b)
	switch op {
	case ir.Add:
		return m.newFloat(x + y)
	case ir.Subtract:
		return m.newFloat(x - y)
	case ir.Multiply:
		return m.newFloat(x * y)
	case ir.Power:
		return m.floatPower(x, y)
	}
	if y == 0 {
		raise("ZeroDivisionError", "float division by zero")
	}
	if op == ir.Divide {
		return m.newFloat(x / y)
	}
	quotient, remainder := divideFloats(x, y)
	if op == ir.Modulo {
		return m.newFloat(remainder)
	}
	return m.newFloat(quotient)
}

// divideFloats is divide for floats. The remainder is exact, and the quotient is the whole number that fits it.
func divideFloats(x, y float64) (quotient, remainder float64) {
	remainder = math.Mod(x, y)
	nearly := (x - remainder) / y
	if remainder != 0 && (y < 0) != (remainder < 0) {
		remainder, nearly = remainder+y, nearly-1
	} else if remainder == 0 {
		remainder = math.Copysign(0, y)
	}
	if quotient = math.Floor(nearly); nearly-quotient > 0.5 {
		quotient++
	}
	if nearly == 0 {
		quotient = math.Copysign(0, x/y)
	}
	return quotient, remainder
}

// unary is -, + or ~.
func (m *Machine) unary(op ir.Operator, v value) value {
	switch {
	case v.isInteger() && op == ir.Negate:
		return m.arithmetic(ir.Subtract, 0, v)
	case v.isInteger() && op == ir.Invert:
		return m.arithmetic(ir.Subtract, small(-1), v)
	case v.is(kindFloat) && op == ir.Negate:
		return m.newFloat(-m.float(v))
	case !v.isNumber() || op != ir.Plus:
		raise("TypeError", "bad operand type for unary %s: '%s'", op, m.typeName(v))
	}
	return v.unbool()
}
