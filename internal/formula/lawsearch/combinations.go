package lawsearch

import (
	"iter"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
)

// A formula is a priced expression in x, or in x and y.
type formula struct {
	*expr.Expr
	cost int
}

// compiled returns the formula as a function. A result that is too large gives 0, which a later check refutes.
func (f formula) compiled() func(first, second int64) int64 {
	frame := &pattern.Frame{Names: []string{x.Name, y.Name}, Values: make([]int64, 2)}
	value := frame.Compile(f.Expr)
	return func(first, second int64) int64 {
		frame.Values[0], frame.Values[1] = first, second
		return value()
	}
}

// combinations make a number from two.
var combinations = []formula{
	{of(expr.Add, x, y), 1}, {of(expr.Subtract, x, y), 1}, {of(expr.Subtract, y, x), 1},
	{of(expr.Min, x, y), 2}, {of(expr.Max, x, y), 2}, {of(expr.Abs, of(expr.Subtract, x, y)), 2},
	{of(expr.Divide, x, y), 3}, {of(expr.Divide, y, x), 3}, {of(expr.Multiply, x, y), 3},
	{of(expr.Remainder, x, y), 4}, {of(expr.Remainder, y, x), 4}, {of(expr.Xor, x, y), 4},
}

// A couple is two numbers, and what it costs to name both.
type couple struct {
	first, second *number
	cost          int
}

// cheapPairs yields places i < j of a list whose product is below a limit, so a costly one meets only the cheapest.
func cheapPairs(length, limit int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for j := 1; j < length; j++ {
			for i := 0; i < j && (i+2)*(j+2) <= limit; i++ {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}

// couples yields up to so many pairs of numbers that are kin, and then cheap pairs. To name one's kin costs little.
func couples(numbers []*number, limit, mostKin int) iter.Seq[couple] {
	const mostAlike = 4
	return func(yield func(couple) bool) {
		byKin, count := map[uint64][]*number{}, 0
		for _, n := range numbers {
			if n.kin == 0 || count >= mostKin || len(byKin[n.kin]) == mostAlike {
				continue
			}
			for _, other := range byKin[n.kin] {
				if count++; !yield(couple{other, n, n.cost + min(other.cost, 2)}) {
					return
				}
			}
			byKin[n.kin] = append(byKin[n.kin], n)
		}
		for i, j := range cheapPairs(len(numbers), limit) {
			if !yield(couple{numbers[i], numbers[j], numbers[i].cost + numbers[j].cost}) {
				return
			}
		}
	}
}

func cheapestFirst(numbers []*number) []*number {
	numbers = slices.Clone(numbers)
	slices.SortStableFunc(numbers, func(a, b *number) int { return a.cost - b.cost })
	return numbers
}

func (b *bank) addCombinations() {
	var buffer [sampleSize]int64
	values := buffer[:len(b.rows)]
	all := slices.Collect(couples(cheapestFirst(b.numbers), 80+b.size/22, b.size/12))
	for _, f := range combinations {
		combine := f.compiled()
		for _, c := range all {
			if c.first.isLetter || c.second.isLetter {
				continue
			}
			for row := range values {
				values[row] = combine(c.first.values[row], c.second.values[row])
			}
			b.think(14 * len(values))
			b.addNumber(values, number{cost: c.cost + f.cost, build: applied(f.Expr, c.first.build, c.second.build)})
		}
	}
	b.numbers, b.numberPlaces = cheapestFirst(b.numbers), nil
}
