package lower

import (
	"math/big"

	"example.test/lastmove.git/internal/python/syntax"
)

// mistakenPower finds an XOR that can only be meant as a power: 10^9 or 2^31, written with no spaces.
// It looks through sums and products, since 2*10^9+7 parses as (2*10)^(9+7).
func mistakenPower(xor *syntax.Binary) (base, power int64, isSlip bool) {
	left := edge(xor.Left, func(e *syntax.Binary) syntax.Expression { return e.Right })
	right := edge(xor.Right, func(e *syntax.Binary) syntax.Expression { return e.Left })
	base, power = smallNumber(left), smallNumber(right)
	isTight := left.Where().End+len("^") == right.Where().Start
	return base, power, isTight && (base == 10 && power > 1 || base == 2 && power >= 10)
}

// edge returns the operand at one end of a sum or a product.
func edge(e syntax.Expression, side func(*syntax.Binary) syntax.Expression) syntax.Expression {
	for {
		if unary, isUnary := e.(*syntax.Unary); isUnary {
			e = unary.Operand
		} else if binary, isBinary := e.(*syntax.Binary); isBinary && leadsToEdge(binary) {
			e = side(binary)
		} else {
			return e
		}
	}
}

// leadsToEdge tells x % 10^9, which is a slip, from x % 2^12, which may be none.
func leadsToEdge(e *syntax.Binary) bool {
	return e.Operator == "+" || e.Operator == "-" || e.Operator == "*" || e.Operator == "%" && smallNumber(e.Right) == 10
}

// smallNumber returns the value of a decimal literal of up to three digits, or else 0.
func smallNumber(e syntax.Expression) int64 {
	value, _ := literalValue(e)
	number, isInt := value.(*big.Int)
	if length := e.Where().End - e.Where().Start; !isInt || length > 3 || length != len(number.String()) {
		return 0
	}
	return number.Int64()
}
