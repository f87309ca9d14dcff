package pattern

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// A Frame holds the variables of compiled expressions.
type Frame struct {
	Names      []string
	Values     []int64 // one for each name; the slice stays in place once anything is compiled
	IsTooLarge bool    // some result did not fit in a machine word
	isInexact  bool    // machine words did not serve the current evaluation
}

// Compile returns a fast function that gives what Evaluate does, on the values that the frame then holds.
func (f *Frame) Compile(e *expr.Expr) func() int64 {
	fast := f.compile(e)
	return func() int64 {
		if value := fast(); !f.isInexact {
			return value
		}
		f.isInexact = false
		values := map[string]*big.Int{}
		for i, name := range f.Names {
			values[name] = big.NewInt(f.Values[i])
		}
		exact := Evaluate(e, values)
		if exact.BitLen() > 63 {
			f.IsTooLarge = true
			return 0
		}
		return exact.Int64()
	}
}

func (f *Frame) compile(e *expr.Expr) func() int64 {
	var args []func() int64
	for _, arg := range e.Args {
		args = append(args, f.compile(arg))
	}
	switch e.Op {
	case expr.Number:
		return func() int64 { return e.N }
	case expr.Variable:
		value := &f.Values[slices.Index(f.Names, e.Name)]
		return func() int64 { return *value }
	case expr.If:
		return func() int64 {
			if args[0]() != 0 {
				return args[1]()
			}
			return args[2]()
		}
	case expr.Sorted, expr.IsColumns, expr.Run:
		return f.giveUp
	case expr.And, expr.Or:
		args = append(args, f.compile(expr.Int(truth[int64](e.Op == expr.And))))
		if len(args) == 1 {
			return args[0]
		}
	}
	if len(args) == 1 {
		return f.compileOne(e, args[0])
	}
	result := args[0]
	for _, arg := range args[1:] {
		result = f.compileTwo(e.Op, result, arg)
	}
	return result
}

func (f *Frame) giveUp() int64 {
	f.isInexact = true
	return 0
}

// wordLimits bounds the argument of each Op that machine words cannot always serve, or serve slowly.
var wordLimits = map[expr.Op]int64{
	expr.Surd: 1 << 20, expr.IsPrime: 1 << 24, expr.PrimeFactors: 1 << 36, expr.DistinctPrimes: 1 << 36,
	expr.Recur: 1 << 60, expr.IsPlace: 1 << 62, expr.LowestPlace: 1 << 62,
}

func (f *Frame) compileOne(e *expr.Expr, arg func() int64) func() int64 {
	apply := ofOne(e)
	limit, isLimited := wordLimits[e.Op]
	switch {
	case e.Op == expr.IsPlace && e.Name == "base 2":
		return func() int64 { a := arg(); return truth[int64](a > 0 && a&(a-1) == 0) }
	case e.Op == expr.LowestPlace && e.Name == "base 2":
		return func() int64 { a := abs(arg()); return a & -a }
	case e.Op == expr.InSeries || e.Op == expr.TermsUpTo:
		return compileSeries(e, arg)
	case !isLimited:
		return func() int64 { return apply(arg()) }
	}
	return func() int64 {
		if a := arg(); abs(a) <= limit {
			return apply(a)
		}
		return f.giveUp()
	}
}

func compileSeries(e *expr.Expr, arg func() int64) func() int64 {
	terms := smallNumbers(termsUpTo(e.Series, big.NewInt(math.MaxInt64)))
	return func() int64 {
		below, isTerm := slices.BinarySearch(terms, abs(arg()))
		if e.Op == expr.InSeries {
			return truth[int64](isTerm)
		}
		return int64(below) + truth[int64](isTerm)
	}
}

func (f *Frame) compileTwo(op expr.Op, left, right func() int64) func() int64 {
	switch op {
	case expr.Add:
		return func() int64 { return f.add(left(), right()) }
	case expr.Subtract:
		return func() int64 { return f.add(left(), -right()) }
	case expr.Multiply:
		return func() int64 {
			a, b := left(), right()
			if high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b))); high != 0 || low > math.MaxInt64 {
				return f.giveUp()
			}
			return a * b
		}
	case expr.Equal:
		return func() int64 { return truth[int64](left() == right()) }
	}
	apply := ofTwo[op]
	return func() int64 { return apply(left(), right()) }
}

func (f *Frame) add(a, b int64) int64 {
	if sum := a + b; (sum > a) == (b > 0) && sum != math.MinInt64 {
		return sum
	}
	return f.giveUp()
}
