package machine

import (
	"encoding/binary"
	"math"
	"math/big"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/ir"
)

// newInt returns any int of Go's.
func (m *Machine) newInt(n int) value {
	if fits(n) {
		return small(n)
	}
	return m.newLong(n)
}

//go:noinline
func (m *Machine) newLong(n int) value { return m.newBig(big.NewInt(int64(n))) }

// newBig returns a copy of a number of any size.
func (m *Machine) newBig(n *big.Int) value {
	if n.IsInt64() && fits(int(n.Int64())) {
		return small(int(n.Int64()))
	}
	checkBits(n.BitLen())
	offset, length := len(m.bytes), 1+(n.BitLen()+7)/8
	m.reserveBytes(length)
	m.bytes = m.bytes[:offset+length]
	m.bytes[offset] = 0
	if n.Sign() < 0 {
		m.bytes[offset] = 1
	}
	n.FillBytes(m.bytes[offset+1:])
	return compose(kindBig, offset, length)
}

// big sets into to a value that isInteger, and returns it.
func (m *Machine) big(v value, into *big.Int) *big.Int {
	if !v.is(kindBig) {
		return into.SetInt64(int64(v.unbool().int()))
	}
	text := m.text(v)
	m.spend(len(text) / 16)
	if into.SetBytes(text[1:]); text[0] == 1 {
		into.Neg(into)
	}
	return into
}

// checkBits refuses a number that is too long. Call it before computing one.
func checkBits(bits int) {
	if bits > ir.MaxBits {
		fail(budget.Limitf("a number would have more than 250,000 digits, which is the limit"))
	}
}

// spendOnProduct spends the work of multiplying or dividing numbers of so many bits.
func (m *Machine) spendOnProduct(bits, otherBits int) {
	m.spend((bits/64 + 1) * (otherBits/64 + 1) / 8)
}

// integer returns an argument that must be an int or a bool, as an int.
func (m *Machine) integer(v value) value {
	if !v.isInteger() {
		raise("TypeError", "'%s' object cannot be interpreted as an integer%s", m.typeName(v), wholeNumberAdvice(v))
	}
	return v.unbool()
}

func wholeNumberAdvice(v value) string {
	if v.is(kindFloat) {
		return "; divide with //, not /"
	}
	return ""
}

// clamped returns an argument that must be an integer. One that does not fit gives the nearest that does.
func (m *Machine) clamped(v value) int {
	switch v = m.integer(v); {
	case v.isSmall():
		return v.int()
	case m.text(v)[0] == 1:
		return math.MinInt >> 1
	}
	return math.MaxInt >> 1
}

// newFloat refuses NaN, whose comparisons no script means.
func (m *Machine) newFloat(f float64) value {
	if math.IsNaN(f) {
		refuse("this gives nan, which is not covered; keep infinite numbers out of such arithmetic")
	}
	m.reserveBytes(8)
	m.bytes = binary.LittleEndian.AppendUint64(m.bytes, math.Float64bits(f))
	return compose(kindFloat, len(m.bytes)-8, 8)
}

// float returns the float that is nearest to an argument which must be a number.
func (m *Machine) float(v value) float64 {
	switch v.kind() {
	case kindFloat:
		return math.Float64frombits(binary.LittleEndian.Uint64(m.text(v)))
	case kindInt, kindBool:
		return float64(v.unbool().int())
	case kindBig:
		f, _ := new(big.Float).SetInt(m.big(v, new(big.Int))).Float64()
		if math.IsInf(f, 0) {
			raise("OverflowError", "int too large to convert to float")
		}
		return f
	}
	raise("TypeError", "must be real number, not %s", m.typeName(v))
	return 0
}

// intOfFloat rounds toward zero.
func (m *Machine) intOfFloat(f float64) value {
	if math.Abs(f) < 1<<61 {
		return small(int(f))
	}
	if math.IsInf(f, 0) {
		raise("OverflowError", "cannot convert float infinity to integer")
	}
	n, _ := big.NewFloat(f).Int(nil)
	return m.newBig(n)
}
