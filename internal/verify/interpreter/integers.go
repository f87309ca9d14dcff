package interpreter

import (
	"cmp"
	"math"
	"math/big"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/ir"
)

// isInt reports whether a value is an int, as a bool is.
func isInt(v Value) bool {
	switch v.(type) {
	case int, bool, *big.Int:
		return true
	}
	return false
}

// integer returns an int as it is, and a bool as its int.
func integer(v Value) Value {
	switch v.(type) {
	case int, *big.Int:
		return v
	case bool:
		n, _ := smallInt(v)
		return n
	}
	panic(typeError("'%s' object cannot be interpreted as an integer", TypeName(v)))
}

func bigOf(v Value) *big.Int {
	n, _ := BigInt(integer(v))
	return n
}

// size returns an int that Python too would want to fit a word.
func size(v Value) int {
	n, isSmall := smallInt(integer(v))
	if !isSmall {
		panic(exception("OverflowError", "cannot fit 'int' into an index-sized integer"))
	}
	return n
}

// clamped returns the nearest of Go's ints.
func clamped(v Value) int {
	if n, isSmall := smallInt(integer(v)); isSmall {
		return n
	}
	return bigOf(v).Sign() * math.MaxInt
}

func sign(v Value) int { return cmp.Compare(clamped(v), 0) }

// integers applies an operator to two ints or bools.
func (in *Interpreter) integers(op ir.Operator, a, b Value) Value {
	x, isSmall := smallInt(a)
	y, isOtherSmall := smallInt(b)
	if isSmall && isOtherSmall {
		if result, fits := smallArithmetic(op, x, y); fits {
			return result
		}
	}
	return in.bigArithmetic(op, bigOf(a), bigOf(b))
}

// smallArithmetic does only what surely fits, and is no error.
func smallArithmetic(op ir.Operator, x, y int) (_ int, fits bool) {
	within := func(n, bits int) bool { return -1<<bits < n && n < 1<<bits }
	switch op {
	case ir.Add:
		return x + y, within(x, 62) && within(y, 62)
	case ir.Subtract:
		return x - y, within(x, 62) && within(y, 62)
	case ir.Multiply:
		return x * y, within(x, 31) && within(y, 31)
	case ir.BitAnd:
		return x & y, true
	case ir.BitOr:
		return x | y, true
	case ir.BitXor:
		return x ^ y, true
	}
	if x < 0 || y < 0 {
		return 0, false
	}
	switch {
	case op == ir.FloorDivide && y > 0:
		return x / y, true
	case op == ir.Modulo && y > 0:
		return x % y, true
	case op == ir.ShiftLeft && y < 62:
		return x << y, within(x, 62-y)
	case op == ir.ShiftRight:
		return x >> y, true
	}
	return 0, false
}

func (in *Interpreter) bigArithmetic(op ir.Operator, x, y *big.Int) Value {
	in.scan((x.BitLen() + y.BitLen()) / 8)
	z := new(big.Int)
	switch op {
	case ir.Add:
		z.Add(x, y)
	case ir.Subtract:
		z.Sub(x, y)
	case ir.Multiply:
		in.spendOnProduct(x.BitLen(), y.BitLen())
		z.Mul(x, y)
	case ir.Divide:
		return in.ratio(x, y)
	case ir.FloorDivide:
		z, _ = in.floorDivide(x, y)
	case ir.Modulo:
		_, z = in.floorDivide(x, y)
	case ir.Power:
		if y.Sign() < 0 {
			return in.floatPower(toFloat(x), toFloat(y))
		}
		z = in.power(x, y)
	case ir.BitAnd:
		z.And(x, y)
	case ir.BitOr:
		z.Or(x, y)
	case ir.BitXor:
		z.Xor(x, y)
	case ir.ShiftLeft:
		if count := shiftCount(y); x.Sign() != 0 {
			checkBits(int64(x.BitLen()) + int64(count))
			z.Lsh(x, count)
		}
	case ir.ShiftRight:
		z.Rsh(x, shiftCount(y))
	default:
		panic("an unknown operator")
	}
	return in.counted(z)
}

// shiftCount stops at a count that is beyond the length of any number.
func shiftCount(count *big.Int) uint {
	if count.Sign() < 0 {
		panic(valueError("negative shift count"))
	}
	return uint(min(clamped(Int(count)), 2*ir.MaxBits))
}

// floorDivide gives a remainder with the sign of y.
func (in *Interpreter) floorDivide(x, y *big.Int) (quotient, remainder *big.Int) {
	if y.Sign() == 0 {
		panic(exception("ZeroDivisionError", "integer division or modulo by zero"))
	}
	in.spendOnProduct(x.BitLen(), y.BitLen())
	quotient, remainder = new(big.Int).QuoRem(x, y, new(big.Int))
	if remainder.Sign() == -y.Sign() {
		quotient.Sub(quotient, big.NewInt(1))
		remainder.Add(remainder, y)
	}
	return quotient, remainder
}

// power takes an exponent that is not negative.
func (in *Interpreter) power(base, exponent *big.Int) *big.Int {
	if base.BitLen() <= 1 && exponent.Sign() > 0 {
		exponent = big.NewInt(int64(2 - exponent.Bit(0))) // for 0, 1 and -1, only its parity matters
	}
	leastBits := budget.Product(max(base.BitLen()-1, 0), clamped(Int(exponent)))
	checkBits(leastBits)
	in.spendOnProduct(int(leastBits), int(leastBits))
	return new(big.Int).Exp(base, exponent, nil)
}

// modularPower is pow with three arguments. It squares by itself, so that the budget can stop it.
func (in *Interpreter) modularPower(base, exponent, modulus *big.Int) Value {
	if modulus.Sign() == 0 {
		panic(valueError("pow() 3rd argument cannot be 0"))
	}
	if exponent.Sign() < 0 {
		positive := new(big.Int).Abs(modulus)
		_, base = in.floorDivide(base, positive)
		in.spendOnProduct(productsPerRoot*modulus.BitLen(), modulus.BitLen())
		inverse := new(big.Int)
		if new(big.Int).GCD(inverse, nil, base, positive).BitLen() != 1 {
			panic(valueError("base is not invertible for the given modulus"))
		}
		base, exponent = inverse, new(big.Int).Neg(exponent)
	}
	_, base = in.floorDivide(base, modulus)
	_, result := in.floorDivide(big.NewInt(1), modulus)
	for i := exponent.BitLen() - 1; i >= 0; i-- {
		in.spend(8)
		result.Mul(result, result)
		if exponent.Bit(i) == 1 {
			result.Mul(result, base)
		}
		_, result = in.floorDivide(result, modulus)
	}
	return in.counted(result)
}

// productsPerRoot is about what a square root or a greatest common divisor costs.
const productsPerRoot = 4

// roundRatio returns the nearest int, and of two the even one. The denominator is positive.
func (in *Interpreter) roundRatio(numerator, denominator *big.Int) *big.Int {
	quotient, remainder := in.floorDivide(numerator, denominator)
	half := remainder.Lsh(remainder, 1).Cmp(denominator)
	if half > 0 || half == 0 && quotient.Bit(0) == 1 {
		quotient.Add(quotient, big.NewInt(1))
	}
	return quotient
}
