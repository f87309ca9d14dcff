package law

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
)

var (
	isOdd  = expr.Of(expr.Equal, expr.Of(expr.Remainder, x, expr.Int(2)), expr.Int(1))
	ofList = Source{Op: Items}
)

func folding(op FoldOp, steps ...Step) Chain { return Chain{steps, Fold{Op: op}} }

func valueOf(source Source, c Chain) *Law {
	return &Law{Measure: "score", Numbers: []*Number{{"q1", source, c}}, Value: expr.Var("q1")}
}

func newBudget() *budget.Budget { return budget.New(context.Background(), 0, 1) }

func TestEachStep(t *testing.T) {
	items := []int64{3, 3, -2, 5, 5, 3, 0}
	cases := map[Step][]int64{
		{Sort, nil}:                         {-2, 0, 3, 3, 3, 5, 5},
		{Reverse, nil}:                      {0, 3, 5, 5, -2, 3, 3},
		{Distinct, nil}:                     {-2, 0, 3, 5},
		{Counts, nil}:                       {1, 1, 3, 2},
		{Runs, nil}:                         {2, 1, 2, 1, 1},
		{Merge, nil}:                        {3, -2, 5, 3, 0},
		{Map, FromEnd}:                      {6, 5, 4, 3, 2, 1, 0},
		{Places, isOdd}:                     {0, 1, 3, 4, 5},
		{Keep, isOdd}:                       {3, 3, 5, 5, 3},
		{While, isOdd}:                      {3, 3},
		{Split, isOdd}:                      {0, 0, 1, 0, 0, 1},
		{Prepend, expr.Int(9)}:              {9, 3, 3, -2, 5, 5, 3, 0},
		{Neighbours, Gap}:                   {0, -5, 7, 0, -2, -3},
		{Pairs, Room}:                       {-1, 6, -3, -1},
		{Cancel, expr.Of(expr.Equal, x, y)}: {-2, 3, 0},
		{Scan, expr.Of(expr.Add, expr.Var(State), x)}: {3, 6, 4, 9, 14, 17, 17},
	}
	if len(cases) != len(StepOps) {
		t.Error("some step has no case")
	}
	for step, want := range cases {
		given := slices.Clone(items)
		if got := NewMachine().Step(step)(nil, given); !slices.Equal(got, want) || !slices.Equal(given, items) {
			t.Errorf("%s gives %v and leaves %v, want %v", step.Op, got, given, want)
		}
	}
}

func TestEachFold(t *testing.T) {
	cases := map[FoldOp]int64{
		Length: 5, Sum: 18, AlternatingSum: 22, Xor: 12, Or: 14, Min: -2, Max: 12, GCD: 2, First: 4, Last: 4, Mex: 1,
		Inversions: 5, Mismatches: 1, OddColumns: 2, Automaton: 7,
	}
	for _, op := range FoldOps {
		f := Fold{Op: op, N: 3, Next: [][]int32{{1, 0}, {0, 1}}, Outputs: []int64{0, 7}}
		items := []int64{4, 0, 12, -2, 4}
		if op == Xor {
			items[3] = 0
		}
		fold := NewMachine().Fold(f)
		if got := fold(items); got != cases[op] || fold(nil) != 0 {
			t.Errorf("%s gives %d, and %d for nothing", op, got, fold(nil))
		}
	}
}

func TestEachSource(t *testing.T) {
	tree, grid := Input{Items: []int64{0, 0, 1, 3, 3, 2}}, Input{Items: []int64{1, 2, 3, 4, 5, 6}, Columns: 3}
	first, hackenbush := folding(First), folding(Xor, oneMore)
	for _, c := range []struct {
		Source
		in   Input
		want []int64
	}{
		{Source{Op: Depths}, tree, []int64{0, 1, 1, 2, 3, 3, 2}},
		{Source{Op: Heights}, tree, []int64{3, 2, 1, 1, 0, 0, 0}},
		{Source{Op: Sizes, Among: RootChildren}, tree, []int64{4, 2}},
		{Source{Op: Children}, tree, []int64{2, 1, 1, 2, 0, 0, 0}},
		{Source{Op: Degrees}, tree, []int64{2, 2, 2, 3, 1, 1, 1}},
		{Source{Op: Eccentricities}, tree, []int64{3, 3, 4, 4, 5, 5, 5}},
		{Source{Op: Twigs, Among: Leaves}, tree, []int64{1, 1, 2}},
		{Source{Op: Unmatched}, tree, []int64{0, 0, 0, 0, 1, 0, 0}},
		{Source{Op: Subtrees, Inner: &hackenbush}, tree, []int64{0, 1, 1, 0, 0, 0, 0}},
		{Source{Op: Degrees, Among: Leaves}, Input{}, []int64{0}},
		{Source{Op: Cells, Where: IsCorner, Each: expr.Of(expr.Add, x, expr.Var(Row))}, grid, []int64{1, 3, 5, 7}},
		{Source{Op: Rows, Inner: &first}, grid, []int64{1, 4}},
		{Source{Op: Columns, Inner: &hackenbush}, grid, []int64{7, 5, 3}},
		{Source{Op: Diagonals, Inner: &first}, grid, []int64{4, 1, 2, 3}},
		{Source{Op: Antidiagonals, Inner: &hackenbush}, grid, []int64{2, 6, 2, 7}},
	} {
		if got := NewMachine().Source(c.Source)(c.in); !slices.Equal(got, c.want) {
			t.Errorf("%s gives %v, want %v", c.Op, got, c.want)
		}
	}
}

func TestLongInputsAreExact(t *testing.T) {
	const length, huge = 200_000, 1_000_000_000_000_000_000
	falling, path := make([]int64, length), make([]int64, length)
	for i := range falling {
		falling[i], path[i] = huge-int64(i), int64(i)
	}
	hackenbush := folding(Xor, oneMore)
	for _, c := range []struct {
		*Law
		items []int64
		want  string
	}{
		{valueOf(ofList, folding(Sum)), falling, "199999999999980000100000"},
		{valueOf(ofList, folding(Inversions)), falling, "19999900000"},
		{valueOf(ofList, folding(Mex)), path, "200000"},
		{valueOf(Source{Op: Subtrees, Inner: &hackenbush}, folding(First)), path, "200000"},
		{valueOf(Source{Op: Eccentricities}, folding(Min)), path, "100000"},
	} {
		if got, err := c.At(newBudget(), Input{Items: c.items}); err != nil || got.String() != c.want {
			t.Errorf("%v: got %v, %v", c.Lines(), got, err)
		}
	}
}

func TestEntriesPastAWordAreRefused(t *testing.T) {
	in := Input{Items: []int64{1 << 40, 1 << 40}}
	square := expr.Of(expr.Multiply, x, x)
	squares := valueOf(ofList, folding(Max, Step{Map, square}))
	if _, err := squares.At(newBudget(), in); !errors.Is(err, budget.ErrLimit) {
		t.Errorf("a square of 80 bits gives %v", err)
	}
	reduced := valueOf(ofList, folding(Max, Step{Map, expr.Of(expr.Remainder, square, expr.Int(1000))}))
	if got, err := reduced.At(newBudget(), in); err != nil || got.Int64() != 176 {
		t.Errorf("its remainder is %v, %v", got, err)
	}
	if _, isExact := valueOf(ofList, folding(Sum)).Compile()(Input{Items: []int64{1 << 62, 1 << 62}}); isExact {
		t.Error("a compiled sum overflows unnoticed")
	}
}

func TestCompiledExpressionsAreExact(t *testing.T) {
	series := &expr.Series{First: []int64{1, 2}, Times: []int64{1, 1}, Over: 1}
	all := []*expr.Expr{
		{Op: expr.Surd, List: expr.GoldenRatio}, {Op: expr.Cycle, List: []int64{4, 0, 9}}, {Op: expr.Root},
		{Op: expr.InSeries, Series: series}, {Op: expr.TermsUpTo, Series: series}, {Op: expr.IsPrime},
		{Op: expr.IsSquare}, {Op: expr.Popcount}, {Op: expr.TrailingZeros}, {Op: expr.DigitSum}, {Op: expr.And},
		{Op: expr.IsPlace, Name: "base 2"}, {Op: expr.LowestPlace, Name: "base 2"},
		{Op: expr.IsPlace, Name: "fibonacci"}, {Op: expr.LowestPlace, Name: "fibonacci"},
	}
	for _, e := range all {
		e.Args = []*expr.Expr{x}
	}
	for _, op := range []expr.Op{expr.Add, expr.Subtract, expr.Multiply, expr.Divide, expr.Remainder, expr.Or} {
		all = append(all, expr.Of(op, x, y))
	}
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() int64 { return random.Int64() >> random.IntN(64) * int64(1-2*random.IntN(2)) }
	for _, e := range all {
		frame := pattern.Frame{Names: []string{Item, Other}, Values: make([]int64, 2)}
		value := frame.Compile(e)
		for range 500 {
			frame.Values[0], frame.Values[1], frame.IsTooLarge = draw(), draw(), false
			exact := map[string]*big.Int{Item: big.NewInt(frame.Values[0]), Other: big.NewInt(frame.Values[1])}
			got, want := value(), pattern.Evaluate(e, exact)
			if frame.IsTooLarge != (want.BitLen() > 63) || !frame.IsTooLarge && got != want.Int64() {
				t.Fatalf("%s at %v is %d, want %v", e, frame.Values, got, want)
			}
		}
	}
}
