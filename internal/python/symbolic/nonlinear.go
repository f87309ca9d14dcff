package symbolic

import (
	"errors"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// The built-ins here are not linear. They are followed on constants, and in the forms of a guess that automata know.

// popcount knows a guess that counts bits. Automata can test whether that count is 1.
func (r *runner) popcount(n *expr.Expr) symbol {
	if !r.isGuess || isConstant(n) {
		return nil
	}
	r.failUnless(compare(expr.AtMost, expr.Int(0), n), "this may count the bits of a negative number")
	return number{expr.Of(expr.Popcount, n)}
}

// squareRoot knows isqrt(c * e * e) in a guess, which is |e| times the root of c, rounded down.
func (r *runner) squareRoot(product *expr.Expr) symbol {
	factor, others := expr.Int(1), []*expr.Expr(nil)
	for rest := []*expr.Expr{product}; len(rest) > 0; rest = rest[1:] {
		r.spend(1)
		switch e := rest[0]; e.Op {
		case expr.Multiply:
			rest = append(rest, e.Args...)
		case expr.Number:
			factor = compute(expr.Multiply, factor, e)
		default:
			others = append(others, e)
		}
	}
	if !r.isGuess || len(others) != 2 || others[0] != others[1] || !isConstant(factor) || factor.N < 2 {
		return nil
	}
	return number{&expr.Expr{Op: expr.Surd, Args: others[:1], List: []int64{0, 1, factor.N, 1}}}
}

// onConstants names the built-ins that a machine works out, if their arguments are constant numbers.
var onConstants = strings.Fields(`lastmove.is_prime lastmove.popcount math.gcd math.isqrt`)

func (r *runner) calculate(name string, arguments tuple) symbol {
	const steps = 64
	r.spend(steps)
	var numbers []plain.Value
	for _, argument := range arguments {
		numbers = append(numbers, int(r.number(argument).N))
	}
	if r.calculator == nil {
		r.calculator = r.runEmptyFile()
	}
	defer r.calculator.Watch(r.budget)()
	f, err := r.calculator.Builtin(name)
	r.check(err)
	result, err := r.calculator.Call(f, numbers...)
	if err != nil && !errors.Is(err, budget.ErrLimit) {
		r.fail("this call of %s fails", name)
	}
	r.check(err)
	return r.read(r.adopt(result))
}

func (r *runner) runEmptyFile() *machine.Machine {
	m := machine.New(nil)
	defer m.Watch(r.budget)()
	r.check(m.Run(&ir.Program{Main: new(ir.Function)}, nil))
	return m
}
