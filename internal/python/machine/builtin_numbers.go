package machine

// The built-ins on numbers that need no import, and the methods of int and float.

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/spelling"
)

func init() {
	register(
		native{name: "int", most: 2, keywords: []string{"", "base"}, run: toInt},
		native{name: "float", most: 1, run: toFloat},
		native{name: "abs", least: 1, most: 1, run: absolute},
		native{name: "divmod", least: 2, most: 2, run: quotientAndRemainder},
		native{name: "pow", least: 2, most: 3, keywords: []string{"base", "exp", "mod"}, run: raiseToPower},
		native{name: "round", least: 1, most: 2, keywords: []string{"number", "ndigits"}, run: roundNumber},
		native{name: "int.bit_length", least: 1, most: 1, run: bitLength},
		native{name: "int.bit_count", least: 1, most: 1, run: bitCount},
		native{name: "float.is_integer", least: 1, most: 1, run: func(m *Machine, args []value) value {
			_, fraction := math.Modf(m.float(args[0]))
			return truth(fraction == 0)
		}},
	)
}

// indexSized returns an argument that must be an integer of 64 bits, as CPython's counts and indices must.
func (m *Machine) indexSized(v value) int {
	if v.is(kindBig) && !m.big(v, &m.scratch[0]).IsInt64() {
		raise("OverflowError", "Python int too large to convert to C ssize_t")
	}
	return m.clamped(v)
}

func toInt(m *Machine, args []value) value {
	v, base := optional(args, 0), optional(args, 1)
	switch {
	case v.isString():
		return m.parseInt(m.borrow(v), m.clamped(orElse(args, 1, small(10))))
	case base != unset:
		raise("TypeError", "int() can't convert non-string with explicit base")
	case v == unset:
		return 0
	case v.is(kindFloat):
		return m.intOfFloat(m.float(v))
	case !v.isInteger():
		raise("TypeError", "int() argument must be a string or a real number, not '%s'", m.typeName(v))
	}
	return v.unbool()
}

func (m *Machine) parseInt(digits string, base int) value {
	m.spend(4 * len(digits))
	if 2 <= base && base <= 36 && len(digits) <= 64 {
		if n, err := strconv.ParseInt(digits, base, 64); err == nil {
			return m.newInt(int(n))
		}
	}
	m.afford(2 * int64(len(digits)))
	n, err := spelling.ParseInt(digits, base)
	must(err)
	m.spendOnProduct(2*n.BitLen(), 2*n.BitLen())
	return m.newBig(n)
}

func toFloat(m *Machine, args []value) value {
	v := orElse(args, 0, 0)
	if !v.isString() {
		return m.newFloat(m.float(v))
	}
	m.spend(100 + 20*v.length())
	x, err := spelling.ParseFloat(m.borrow(v))
	must(err)
	return m.newFloat(x)
}

func absolute(m *Machine, args []value) value {
	v := args[0]
	switch {
	case v.isSmall():
		return m.newInt(max(v.int(), -v.int()))
	case v.is(kindFloat):
		return m.newFloat(math.Abs(m.float(v)))
	case !v.isInteger():
		raise("TypeError", "bad operand type for abs(): '%s'", m.typeName(v))
	case m.clamped(v) < 0:
		return m.unary(ir.Negate, v)
	}
	return v.unbool()
}

func quotientAndRemainder(m *Machine, args []value) value {
	a, b := args[0], args[1]
	if (a | b).isSmall() && b > 0 {
		quotient, remainder := divide(a.int(), b.int())
		return m.newTuple(small(quotient), small(remainder))
	} else if !a.isNumber() || !b.isNumber() {
		raise("TypeError", "unsupported operand type(s) for divmod(): '%s' and '%s'", m.typeName(a), m.typeName(b))
	}
	return m.newTuple(m.arithmetic(ir.FloorDivide, a, b), m.arithmetic(ir.Modulo, a, b))
}

// floatPower is ** on floats.
func (m *Machine) floatPower(x, y float64) value {
	m.spend(500)
	power := roundedPow(x, y)
	switch isFinite := !math.IsInf(x, 0) && !math.IsInf(y, 0); {
	case math.IsNaN(power):
		refuse("this power is complex, which is not covered; write abs(...) around the negative base")
	case math.IsInf(power, 0) && isFinite && x == 0:
		raise("ZeroDivisionError", "0.0 cannot be raised to a negative power")
	case math.IsInf(power, 0) && isFinite:
		raise("OverflowError", "(34, 'Numerical result out of range')")
	}
	return m.newFloat(power)
}

func raiseToPower(m *Machine, args []value) value {
	base, exponent, modulus := args[0], args[1], orElse(args, 2, none)
	if modulus == none {
		return m.binary(ir.Power, base, exponent)
	} else if !base.isInteger() || !exponent.isInteger() || !modulus.isInteger() {
		raise("TypeError", "pow() 3rd argument not allowed unless all arguments are integers")
	} else if modulus.unbool() == 0 {
		raise("ValueError", "pow() 3rd argument cannot be 0")
	}
	if (base | exponent | modulus).isSmall() && exponent >= 0 && modulus > 0 {
		m.spend(8 * bits.Len(uint(exponent)))
		_, residue := divide(base.int(), modulus.int())
		return small(int(smallModularPower(uint64(residue), uint64(exponent.int()), uint64(modulus.int()))))
	}
	power := m.modularPower(m.big(base, new(big.Int)), m.big(exponent, new(big.Int)), m.big(modulus, new(big.Int)))
	return m.arithmetic(ir.Modulo, m.newBig(power), modulus)
}

func smallModularPower(base, exponent, modulus uint64) uint64 {
	times := func(a, b uint64) uint64 {
		high, low := bits.Mul64(a, b)
		return bits.Rem64(high, low, modulus)
	}
	power := 1 % modulus
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power = times(power, base)
		}
		base = times(base, base)
	}
	return power
}

// modularPower changes its arguments. It goes a bit at a time, so that a timeout can stop it.
func (m *Machine) modularPower(base, exponent, modulus *big.Int) *big.Int {
	m.spendOnProduct(base.BitLen(), modulus.BitLen())
	base.Mod(base, modulus.Abs(modulus))
	if exponent.Sign() < 0 && modulus.BitLen() > 1 {
		m.spendOnProduct(8*modulus.BitLen(), modulus.BitLen())
		if base.ModInverse(base, modulus) == nil {
			raise("ValueError", "base is not invertible for the given modulus")
		}
	}
	power, product, quotient := big.NewInt(1), new(big.Int), new(big.Int)
	for bit := exponent.Abs(exponent).BitLen() - 1; bit >= 0; bit-- {
		m.spend(50)
		m.spendOnProduct(4*modulus.BitLen(), modulus.BitLen())
		if product.Mul(power, power); exponent.Bit(bit) == 1 {
			product.Mul(product, base)
		}
		quotient.QuoRem(product, modulus, power)
	}
	return power
}

func roundNumber(m *Machine, args []value) value {
	v, digits := args[0], orElse(args, 1, none)
	switch {
	case !v.isNumber():
		raise("TypeError", "type %s doesn't define __round__ method", m.typeName(v))
	case v.is(kindFloat) && digits == none:
		return m.intOfFloat(math.RoundToEven(m.float(v)))
	case v.is(kindFloat):
		m.spend(500)
		return m.newFloat(roundFloat(m.float(v), m.clamped(digits)))
	case digits == none || m.clamped(digits) >= 0:
		return v.unbool()
	}
	n, zeros := m.big(v, new(big.Int)), -m.clamped(digits)
	if zeros > n.BitLen() {
		return 0
	}
	m.spendOnProduct(4*n.BitLen(), 4*n.BitLen())
	return m.newBig(roundToTens(new(big.Rat).SetInt(n), zeros))
}

// roundFloat rounds the exact value of a float to so many decimals.
func roundFloat(x float64, decimals int) float64 {
	const beyondAnyDigit = 400
	if math.IsInf(x, 0) || decimals > beyondAnyDigit {
		return x
	}
	if decimals >= 0 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', decimals, 64), 64)
		return rounded
	}
	rounded, _ := roundToTens(new(big.Rat).SetFloat64(x), min(-decimals, beyondAnyDigit)).Float64()
	if math.IsInf(rounded, 0) {
		raise("OverflowError", "rounded value too large to represent")
	}
	return math.Copysign(rounded, x)
}

// roundToTens returns the nearest multiple of 10^zeros. Of two, it is the even multiple.
func roundToTens(x *big.Rat, zeros int) *big.Int {
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(zeros)), nil)
	divisor := new(big.Int).Mul(x.Denom(), unit)
	quotient, remainder := new(big.Int).DivMod(x.Num(), divisor, new(big.Int))
	if half := remainder.Lsh(remainder, 1).Cmp(divisor); half > 0 || half == 0 && quotient.Bit(0) == 1 {
		quotient.Add(quotient, big.NewInt(1))
	}
	return quotient.Mul(quotient, unit)
}

func bitLength(m *Machine, args []value) value {
	if n := args[0]; n.isSmall() {
		return small(bits.Len(uint(max(n.int(), -n.int()))))
	}
	return small(m.big(args[0], &m.scratch[0]).BitLen())
}

func bitCount(m *Machine, args []value) value {
	if n := args[0]; n.isSmall() {
		return small(bits.OnesCount(uint(max(n.int(), -n.int()))))
	}
	count := 0
	for _, word := range m.big(args[0], &m.scratch[0]).Bits() {
		count += bits.OnesCount(uint(word))
	}
	return small(count)
}
