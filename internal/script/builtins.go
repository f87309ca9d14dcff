package script

import (
	"fmt"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/number"
)

// Function wraps a Go function for Starlark.
func Function(name string, f func(args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		return f(args, keywords)
	})
}

// arithmetic wraps a function of least to most whole numbers.
func arithmetic(name string, least, most int, f func(n []*big.Int) (*big.Int, error)) *starlark.Builtin {
	return Function(name, func(args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		if len(args) < least || len(args) > most || len(keywords) > 0 {
			return nil, fmt.Errorf("%s: got %d arguments, want %d", name, len(args)+len(keywords), least)
		}
		numbers := make([]*big.Int, len(args))
		for i, arg := range args {
			n, ok := arg.(starlark.Int)
			if !ok {
				return nil, fmt.Errorf("%s: got %s, want whole numbers", name, arg.Type())
			}
			numbers[i] = n.BigInt()
		}
		result, err := f(numbers)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return starlark.MakeBigInt(result), nil
	})
}

func isqrt(n []*big.Int) (*big.Int, error) {
	if n[0].Sign() < 0 {
		return nil, fmt.Errorf("%d is negative", n[0])
	}
	return n[0].Sqrt(n[0]), nil
}

func gcd(n []*big.Int) (*big.Int, error) {
	divisor := new(big.Int)
	for _, x := range n {
		divisor.GCD(nil, nil, divisor, x)
	}
	return divisor, nil
}

func pow(n []*big.Int) (*big.Int, error) {
	if n[1].Sign() < 0 {
		return nil, fmt.Errorf("the power %d is negative", n[1])
	}
	if len(n) == 3 {
		if n[2].Sign() <= 0 || n[1].BitLen() > 1<<14 || n[2].BitLen() > 1<<14 {
			return nil, fmt.Errorf("the modulus must be positive, and it and the power at most 16384 bits long")
		}
		return n[0].Exp(n[0], n[1], n[2]), nil
	}
	result, fits := number.Pow(n[0], n[1])
	if !fits {
		return nil, budget.Limitf("the result has more than %d digits, which is the limit", number.MaxDigits)
	}
	return result, nil
}

// repeatName cannot be typed, so no script can hide it.
const repeatName = "*"

func (m *Machine) builtins() starlark.StringDict {
	return starlark.StringDict{
		"isqrt":    arithmetic("isqrt", 1, 1, isqrt),
		"gcd":      arithmetic("gcd", 2, 1<<30, gcd),
		"pow":      arithmetic("pow", 2, 3, pow),
		"sum":      Function("sum", sum),
		"split":    Function("split", newSplit),
		"range":    Function("range", m.newRange),
		repeatName: Function("*", m.newRepeated),
	}
}

func sum(args starlark.Tuple, keywords []starlark.Tuple) (total starlark.Value, err error) {
	var terms starlark.Iterable
	total = starlark.MakeInt(0)
	if err := starlark.UnpackPositionalArgs("sum", args, keywords, 1, &terms, &total); err != nil {
		return nil, err
	}
	for term := range starlark.Elements(terms) {
		if total, err = starlark.Binary(syntax.PLUS, total, term); err != nil {
			return nil, err
		}
	}
	return total, nil
}

// itemBytes is the size of one element of a list.
const itemBytes = 16

// newRange hides the length of a long range, so that list(range(n)) grows under the
// machine's watch, rather than claiming all its memory in one step.
func (m *Machine) newRange(args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
	r, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(m.thread, args, keywords)
	if err == nil && int64(starlark.Len(r)) > m.budget.Memory()/itemBytes/4 {
		return longRange{r.(starlark.Iterable), m}, nil
	}
	return r, err
}

type longRange struct {
	starlark.Iterable
	machine *Machine
}

func (r longRange) Iterate() starlark.Iterator { return watched{r.Iterable.Iterate(), r.machine} }

func (r longRange) Has(n starlark.Value) (bool, error) {
	in, err := starlark.Binary(syntax.IN, n, r.Iterable)
	return in == starlark.True, err
}

// watched ends early once the machine has stopped. The machine then reports that, and no result.
type watched struct {
	starlark.Iterator
	machine *Machine
}

func (w watched) Next(v *starlark.Value) bool {
	return w.machine.stopped.Load() == nil && w.Iterator.Next(v)
}

// A repeated is a sequence that is about to be multiplied. It refuses a product that would not fit.
type repeated struct {
	starlark.Value
	machine *Machine
}

func (m *Machine) newRepeated(args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return repeated{args[0], m}, nil
}

func (r repeated) Binary(op syntax.Token, other starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if times, ok := other.(starlark.Int); ok {
		size := budget.Product(max(0, number.Clamp(times.BigInt())), max(0, starlark.Len(r.Value)), itemBytes)
		if err := r.machine.budget.Reserve(size, "the repeated list"); err != nil {
			return nil, err
		}
		r.machine.budget.Release(size)
	}
	return starlark.Binary(op, r.Value, other)
}
