package pattern

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/formula/expr"
)

// valuesOnGrid evaluates an Expr of the pile x and the parameter k, which is at least 1.
func valuesOnGrid(e *expr.Expr) []int64 {
	var values []int64
	for _, x := range []int64{0, 1, 2, 3, 4, 5, 6, 8, 11, 13} {
		for _, k := range []int64{1, 2, 5} {
			values = append(values, Evaluate(e, map[string]*big.Int{"x": big.NewInt(x), "k": big.NewInt(k)}).Int64())
		}
	}
	return values
}

func TestPlainerRulesKeepTheirValues(t *testing.T) {
	x, k := expr.Var("x"), expr.Var("k")
	least := expr.Leasts{"k": 1}
	var measures []*expr.Expr
	for _, a := range []*expr.Expr{x, plus(x, 1), plus(x, -3), plus(k, -1)} {
		measures = append(measures,
			expr.Of(expr.TrailingZeros, a), expr.Of(expr.Popcount, a), expr.Of(expr.PrimeFactors, a),
			expr.Of(expr.Divide, a, k), expr.Of(expr.Divide, a, plus(k, -1)), expr.Of(expr.Divide, a, plus(k, -2)))
		wrapped := expr.Of(expr.Remainder, plus(a, 1), plus(k, 1))
		measures = append(measures, wrapped, expr.Of(expr.Root, a), expr.Of(expr.Remainder, plus(x, 1), plus(a, 1)),
			expr.Of(expr.Add, with(expr.Remainder, a, 2), with(expr.Remainder, k, 3)))
		for _, dividend := range []*expr.Expr{
			wrapped, expr.Of(expr.Xor, a, k), expr.Of(expr.BitOr, expr.Of(expr.BitOr, a, x), k),
			expr.Of(expr.GCD, a, k), expr.Of(expr.TrailingZeros, a), named(expr.LowestPlace, a, "base 2"),
		} {
			for modulus := int64(2); modulus <= 4; modulus++ {
				measures = append(measures, with(expr.Remainder, dividend, modulus))
			}
		}
	}
	measures = append(measures, plus(x, 1), expr.Of(expr.Min, x, k, expr.Int(2)))
	bounds := []*expr.Expr{expr.Int(0), expr.Int(1), expr.Int(2), k, expr.Of(expr.Max, x, k, expr.Int(2))}
	for _, measure := range measures {
		for _, op := range []expr.Op{expr.Equal, expr.Unequal, expr.Less, expr.AtMost} {
			for _, bound := range bounds {
				for _, e := range []*expr.Expr{expr.Of(op, measure, bound), expr.Of(op, bound, measure)} {
					if plain := plainer(e, least); !slices.Equal(valuesOnGrid(plain), valuesOnGrid(e)) {
						t.Errorf("%s is not the same as %s", plain, e)
					}
				}
			}
		}
	}
	noZeros := with(expr.Equal, expr.Of(expr.TrailingZeros, x), 0)
	if got := plainer(noZeros, least).String(); got != "x is odd or x = 0" {
		t.Errorf("got %q", got)
	}
}

// randomTree returns a number or a condition of at most some depth.
func randomTree(dice *rand.Rand, isCondition bool, depth int) *expr.Expr {
	pick := func(ops ...expr.Op) expr.Op { return ops[dice.IntN(len(ops))] }
	number := func() *expr.Expr { return randomTree(dice, false, dice.IntN(depth+1)-1) }
	condition := func() *expr.Expr { return randomTree(dice, true, depth-1) }
	switch {
	case isCondition && depth <= 0:
		return with(pick(expr.Equal, expr.Less), expr.Var("x"), 2)
	case isCondition:
		return []func() *expr.Expr{
			func() *expr.Expr { return expr.Of(pick(expr.And, expr.Or), condition(), condition()) },
			func() *expr.Expr { return expr.Of(pick(expr.And, expr.Or, expr.Not), condition()) },
			func() *expr.Expr { return expr.Of(pick(expr.Unequal, expr.AtMost), number(), number()) },
			func() *expr.Expr { return listed(expr.Among, number(), 2, 3) },
		}[dice.IntN(4)]()
	case depth < 0:
		return []*expr.Expr{expr.Var("x"), expr.Var("k"), expr.Int(-2)}[dice.IntN(3)]
	case dice.IntN(8) == 0:
		return expr.Of(expr.If, condition(), number(), number())
	}
	op := pick(expr.Add, expr.Subtract, expr.Multiply, expr.Divide, expr.Remainder, expr.Xor, expr.BitAnd)
	return expr.Of(op, number(), number())
}

func TestTheSameWordsMeanTheSame(t *testing.T) {
	dice := rand.New(rand.NewPCG(11, 12))
	byWords := map[string]*expr.Expr{}
	for try := range 8000 {
		rule := expr.Rule{Measure: "score", Parameters: []expr.Parameter{{Name: "k", Least: 1}}}
		rule.Value = randomTree(dice, try%2 == 0, 1+dice.IntN(2))
		words := strings.Join(rule.Lines(), "\n")
		earlier := byWords[words]
		if earlier != nil && !slices.Equal(valuesOnGrid(earlier), valuesOnGrid(rule.Value)) {
			t.Fatalf("%q has two meanings", words)
		}
		byWords[words] = rule.Value
	}
}
