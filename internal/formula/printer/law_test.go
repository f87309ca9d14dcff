package printer_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/formula/printer"
)

var (
	place, count, state = expr.Var(law.Place), expr.Var(law.Count), expr.Var(law.State)
	row, column         = expr.Var(law.Row), expr.Var(law.Column)
	isOdd               = of(expr.Equal, of(expr.Remainder, x, n(2)), n(1))
)

// everyStep holds each kind of step, some with several expressions.
var everyStep = []law.Step{
	{Op: law.Sort}, {Op: law.Reverse}, {Op: law.Distinct}, {Op: law.Counts}, {Op: law.Runs}, {Op: law.Merge},
	{Op: law.Map, Expr: of(expr.Subtract, x, place)},
	{Op: law.Map, Expr: of(expr.Remainder, of(expr.Multiply, x, of(expr.Subtract, count, place)), n(7))},
	{Op: law.Map, Expr: isOdd},
	{Op: law.Map, Expr: listed(expr.Cycle, x, 2, 0, -1)},
	{Op: law.Keep, Expr: isOdd},
	{Op: law.Keep, Expr: of(expr.Less, of(expr.Multiply, n(2), place), count)},
	{Op: law.While, Expr: of(expr.Unequal, x, n(1))},
	{Op: law.Places, Expr: isOdd},
	{Op: law.Split, Expr: isOdd},
	{Op: law.Scan, Expr: of(expr.Add, state, of(expr.Remainder, x, n(5)))},
	{Op: law.Scan, Expr: of(expr.Xor, state, x)},
	{Op: law.Scan, Expr: of(expr.Divide, of(expr.Subtract, x, state), n(2))},
	{Op: law.Prepend, Expr: n(-3)},
	{Op: law.Neighbours, Expr: of(expr.Subtract, y, x)},
	{Op: law.Pairs, Expr: of(expr.Max, of(expr.Divide, x, n(3)), y)},
	{Op: law.Cancel, Expr: of(expr.Equal, x, y)},
	{Op: law.Cancel, Expr: of(expr.Less, x, y)},
}

var everyFold = []law.Fold{
	{Op: law.Length}, {Op: law.Sum}, {Op: law.AlternatingSum}, {Op: law.Xor}, {Op: law.Or}, {Op: law.Min},
	{Op: law.Max}, {Op: law.GCD}, {Op: law.First}, {Op: law.Last}, {Op: law.Mex}, {Op: law.Inversions},
	{Op: law.Mismatches}, {Op: law.OddColumns, N: 3},
	{Op: law.Automaton, Next: [][]int32{{1, 0, 2}, {2, 2, 0}, {0, 1, 1}}, Outputs: []int64{5, -1, 2}},
}

// telling makes a number that depends on every entry and its place.
func telling(steps ...law.Step) law.Chain {
	weigh := law.Step{Op: law.Map, Expr: of(expr.Multiply, of(expr.Remainder, x, n(1009)), of(expr.Add, place, n(1)))}
	return law.Chain{Steps: append(steps, weigh), Fold: law.Fold{Op: law.Sum}}
}

func folded(op law.FoldOp, steps ...law.Step) *law.Chain {
	return &law.Chain{Steps: steps, Fold: law.Fold{Op: op}}
}

var everySource = map[law.Shape][]law.Source{
	law.List: {{Op: law.Items}},
	law.Word: {{Op: law.Items}},
	law.Tree: {
		{Op: law.Depths}, {Op: law.Heights}, {Op: law.Sizes}, {Op: law.Children}, {Op: law.Degrees},
		{Op: law.Eccentricities}, {Op: law.Twigs}, {Op: law.Unmatched},
		{Op: law.Depths, Among: law.Leaves}, {Op: law.Sizes, Among: law.RootChildren},
		{Op: law.Subtrees, Inner: folded(law.Xor, law.Step{Op: law.Map, Expr: of(expr.Add, x, n(1))})},
		{Op: law.Subtrees, Inner: folded(law.Sum), Each: of(expr.Subtract, n(1), x), Among: law.RootChildren},
		{Op: law.Subtrees, Inner: folded(law.Length, law.Step{Op: law.Keep, Expr: isOdd}), Each: of(expr.Not, x)},
		{Op: law.Subtrees, Inner: folded(law.Mex)},
	},
	law.Grid: {
		{Op: law.Cells},
		{Op: law.Cells, Where: of(expr.Less, row, column), Each: of(expr.Subtract, x, expr.Var(law.Width))},
		{Op: law.Cells, Where: of(expr.Equal, of(expr.Add, row, n(1)), expr.Var(law.Height))},
		{Op: law.Rows, Inner: folded(law.Max, law.Step{Op: law.Runs})},
		{Op: law.Rows, Inner: folded(law.Sum)},
		{Op: law.Columns, Inner: folded(law.AlternatingSum)},
		{Op: law.Diagonals, Inner: folded(law.First, law.Step{Op: law.Keep, Expr: isOdd})},
		{Op: law.Antidiagonals, Inner: folded(law.Last)},
	},
}

func TestEveryOperationOfLawsIsTried(t *testing.T) {
	sources := slices.Concat(slices.Collect(maps.Values(everySource))...)
	requireAll(t, law.SourceOps, sources, func(s law.Source) law.SourceOp { return s.Op })
	requireAll(t, law.StepOps, everyStep, func(s law.Step) law.StepOp { return s.Op })
	requireAll(t, law.FoldOps, everyFold, func(f law.Fold) law.FoldOp { return f.Op })
}

func requireAll[Op comparable, Use any](t *testing.T, ops []Op, uses []Use, opOf func(Use) Op) {
	for _, op := range ops {
		if !slices.ContainsFunc(uses, func(use Use) bool { return opOf(use) == op }) {
			t.Errorf("%v needs code in all three languages, and a place in these tests", op)
		}
	}
}

// letters holds some that would end a string, or join lines, if they were copied into a program.
var letters = []rune(`R"\?é硬 `)

func randomInput(dice *rand.Rand, shape law.Shape) (in law.Input, line string) {
	size, spread := 1+dice.IntN(14), []int64{2, 3, 9, 50, 1e18}[dice.IntN(5)]
	item := func(int) int64 { return spread - 1 - dice.Int64N(min(spread, 30)+1) }
	switch shape {
	case law.Word:
		item = func(int) int64 { return dice.Int64N(min(spread, int64(len(letters)))) }
	case law.Tree:
		size, line = size-1, fmt.Sprint(size, " ")
		item = func(last int) int64 { return int64(last) - dice.Int64N(min(spread, int64(last+1))) }
	case law.Grid:
		rows := 1 + dice.IntN(4)
		in.Columns = 1 + dice.IntN(4)
		size, line = rows*in.Columns, fmt.Sprint(rows, in.Columns, " ")
	}
	for i := range size {
		in.Items = append(in.Items, item(i))
		if shape == law.Word {
			line += string(letters[in.Items[i]])
		} else {
			line += fmt.Sprint(in.Items[i], " ")
		}
	}
	return in, line
}

// numbersFor returns every source of a shape, and random chains. Lists also get every step and fold.
func numbersFor(dice *rand.Rand, shape law.Shape) (numbers []*law.Number) {
	sources := everySource[shape]
	add := func(source law.Source, chain law.Chain) {
		numbers = append(numbers, &law.Number{Name: fmt.Sprint("q", len(numbers)+1), Source: source, Chain: chain})
	}
	add(sources[0], *folded(law.Sum))
	for _, source := range sources {
		add(source, telling())
	}
	for range 8 {
		chain := law.Chain{Fold: everyFold[dice.IntN(len(everyFold))]}
		for range dice.IntN(4) {
			chain.Steps = append(chain.Steps, everyStep[dice.IntN(len(everyStep))])
		}
		add(sources[dice.IntN(len(sources))], chain)
	}
	if shape != law.List {
		return numbers
	}
	for _, step := range everyStep {
		add(sources[0], telling(step))
	}
	for _, fold := range everyFold {
		add(sources[0], law.Chain{Fold: fold})
	}
	small := of(expr.Remainder, x, n(10_000_019))
	for _, e := range []*expr.Expr{
		of(expr.Subtract, expr.Var("q2"), place),
		of(expr.IsPrime, x), of(expr.PrimeFactors, small), of(expr.DistinctPrimes, small),
	} {
		add(sources[0], telling(law.Step{Op: law.Map, Expr: e}))
	}
	return numbers
}

// usesOfASum returns what a law may make of its first number, which needs more than 64 bits.
func usesOfASum() []*expr.Expr {
	sum, other := expr.Var("q1"), expr.Var("q2")
	return []*expr.Expr{
		of(expr.Remainder, sum, other), of(expr.GCD, sum, other), of(expr.Popcount, of(expr.Xor, sum, other)),
		of(expr.TrailingZeros, of(expr.BitAnd, sum, other)), of(expr.BitLength, of(expr.BitOr, sum, other)),
		of(expr.Remainder, of(expr.Multiply, sum, other), n(11)), of(expr.DigitSum, of(expr.Divide, sum, n(16))),
		{Op: expr.IsPlace, Name: "base 2", Args: []*expr.Expr{sum}},
	}
}

// mismatch runs the program of a law, and tells of the first input on which it is wrong.
func mismatch(t *testing.T, l *law.Law, language string, inputs []law.Input, lines []string) string {
	program, err := printer.EmitLaw(l, language, "A test.", "nothing")
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Fields(run(t, language, program, strings.Join(lines, "\n")))
	if len(got) != len(inputs) {
		t.Fatalf("%d answers to %d lines", len(got), len(inputs))
	}
	for i, in := range inputs {
		value, err := l.At(budget.New(t.Context(), 0, 1), in)
		if err != nil {
			t.Fatalf("at %s: %v", lines[i], err)
		}
		want := value.String()
		if l.Measure == "outcome" {
			want = string(" LDW"[value.Int64()])
		}
		if got[i] != want {
			return fmt.Sprintf("at %s: got %s, want %s", lines[i], got[i], want)
		}
	}
	return ""
}

func TestProgramsFollowTheirLaws(t *testing.T) {
	for shape, name := range []string{law.List: "list", law.Word: "word", law.Tree: "tree", law.Grid: "grid"} {
		dice := rand.New(rand.NewPCG(26, uint64(shape)))
		space := law.Space{Shape: law.Shape(shape), Least: -1, IsOpen: true, Letters: letters}
		// One program tests all the numbers, by a sum in which each has its own weight.
		l := &law.Law{Measure: "score", Space: space, Numbers: numbersFor(dice, space.Shape), Value: n(0)}
		terms := usesOfASum()
		for _, number := range l.Numbers {
			terms = append(terms, expr.Var(number.Name))
		}
		for _, term := range terms {
			l.Value = of(expr.Add, l.Value, of(expr.Multiply, n(1+dice.Int64N(99)), term))
		}
		if space.Shape == law.Word {
			l.Measure, l.Value = "outcome", listed(expr.Cycle, l.Value, expr.Lost, expr.Drawn, expr.Won)
		}
		inputs, lines := make([]law.Input, 120), make([]string, 120)
		for i := range inputs {
			inputs[i], lines[i] = randomInput(dice, space.Shape)
		}
		for _, language := range printer.Languages {
			t.Run(name+" in "+language, func(t *testing.T) {
				wrong := mismatch(t, l, language, inputs, lines)
				if wrong == "" {
					return
				}
				culprit := slices.IndexFunc(l.Numbers, func(number *law.Number) bool {
					alone := &law.Law{Measure: "score", Space: space, Numbers: l.Numbers, Value: expr.Var(number.Name)}
					return mismatch(t, alone, language, inputs, lines) != ""
				})
				t.Errorf("%s; the first wrong number is q%d, where q0 means none", wrong, culprit+1)
			})
		}
	}
}

func TestALawsProgramHoldsOnlyWhatItUses(t *testing.T) {
	items := law.Source{Op: law.Items}
	l := &law.Law{Measure: "grundy", Value: expr.Var("q2"), Numbers: []*law.Number{
		{Name: "q1", Source: items, Chain: *folded(law.Mex)}, {Name: "q2", Source: items, Chain: *folded(law.Xor)},
	}}
	for _, language := range printer.Languages {
		program, err := printer.EmitLaw(l, language, "Nim.", "500 lists")
		first, _, _ := strings.Cut(program, "\n")
		if err != nil || !strings.HasSuffix(first, "A conjecture, not proved. It holds on 500 lists.") {
			t.Errorf("%s starts with %q, %v", language, first, err)
		}
		if regexp.MustCompile(`mex_?[oO]f|wide|sorted`).MatchString(program) {
			t.Errorf("%s holds too much:\n%s", language, program)
		}
	}
}

func TestALawsProgramAnswersOnlyItsOwnInputs(t *testing.T) {
	const noNumber, noLetter = "a line must hold whole numbers", "a word has an unknown letter"
	for _, test := range []struct {
		space  law.Space
		starts map[string]string // how the output starts, by input
	}{
		{law.Space{Shape: law.List, Least: 1, Most: 6}, map[string]string{
			" 1, 2 \r\n\r\n6": "3\n6\n", "1+2": noNumber, "1 x": noNumber,
			"1 0": "the law is only for items from 1 to 6", "7 1": "the law is only",
		}},
		{law.Space{Shape: law.Word, Letters: []rune("01")}, map[string]string{
			"\t011 \r\n \n1": "2\n1\n", "10 0101010101": noLetter, "0\xff": noLetter,
		}},
	} {
		sum := &law.Number{Name: "q1", Source: law.Source{Op: law.Items}, Chain: *folded(law.Sum)}
		l := &law.Law{Measure: "score", Space: test.space, Numbers: []*law.Number{sum}, Value: expr.Var("q1")}
		for _, language := range printer.Languages {
			program, err := printer.EmitLaw(l, language, "A test.", "nothing")
			if err != nil {
				t.Fatal(err)
			}
			answer := build(t, language, program)
			for input, want := range test.starts {
				got, err := answer(input)
				if !strings.HasPrefix(got, want) || (err == nil) != strings.HasSuffix(want, "\n") {
					t.Errorf("%s on %q: got %q, %v; want %q", language, input, got, err, want)
				}
			}
		}
	}
}
