package printer

import (
	"fmt"
	"slices"

	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/input/text"
)

// A stepCode says how a kind of step is written.
type stepCode struct {
	helper    string   // it takes the sequence, and then the expression as a function of the variables
	variables []string // of the expression
	// python, if there is any, takes the place of that call. It has the sequence, the expression,
	// and a loop over the entries and their places.
	python      string
	isCondition bool // the expression is one, and so gives no entries
	givesCounts bool
}

var (
	ofItem = []string{law.Item, law.Place, law.Count}
	ofPair = []string{law.Item, law.Other}
)

var stepCodes = map[law.StepOp]stepCode{
	law.Sort:     {helper: "sorted", python: "sorted(%[1]s)"},
	law.Reverse:  {helper: "reversed", python: "%[1]s[::-1]"},
	law.Distinct: {helper: "distinct", python: "sorted(set(%[1]s))"},
	law.Counts:   {helper: "counts", givesCounts: true},
	law.Runs:     {helper: "runs", givesCounts: true},
	law.Merge:    {helper: "merged"},

	law.Map:   {helper: "mapped", variables: ofItem, python: "[%[2]s %[3]s]"},
	law.Keep:  {helper: "kept", variables: ofItem, python: "[x %[3]s if %[2]s]", isCondition: true},
	law.While: {helper: "taken_while", variables: ofItem, python: "$(%[1]s, (%[2]s %[3]s))", isCondition: true},
	law.Split: {helper: "stretches", variables: ofItem, python: "$(%[2]s %[3]s)", isCondition: true, givesCounts: true},
	law.Scan:  {helper: "scanned", variables: append([]string{law.State}, ofItem...), python: "[s := %[2]s %[3]s]"},
	law.Places: {
		helper: "places_where", variables: ofItem, python: "[i %[3]s if %[2]s]", isCondition: true, givesCounts: true,
	},

	law.Prepend:    {helper: "prepended", python: "[%[2]s] + %[1]s"},
	law.Neighbours: {helper: "of_neighbours", variables: ofPair, python: "[%[2]s for x, y in zip(%[1]s, %[1]s[1:])]"},
	law.Pairs: {
		helper: "of_pairs", variables: ofPair, python: "[%[2]s for x, y in zip(%[1]s[::2], %[1]s[1::2] + [0])]",
	},
	law.Cancel: {helper: "cancelled", variables: ofPair, python: "$(%[1]s, lambda x, y: %[2]s)", isCondition: true},
}

// step returns the sequence that a step makes of one in a variable.
func (w *lawWriter) step(s sequence, step law.Step) sequence {
	how, isKnown := stepCodes[step.Op]
	if !isKnown {
		w.err = fmt.Errorf("there is no code for the step %s", step.Op)
		return s
	}
	expression, next := w.expressionOf(step, how, s.extent)
	if how.givesCounts {
		next = aCount
	}
	switch {
	case w.name == "python" && how.python != "":
		return sequence{w.pythonStep(s.code, step, how, expression), next}
	case how.variables != nil:
		return sequence{w.call(how.helper, s.code+", "+w.lambda(how.variables, how.isCondition, expression)), next}
	case step.Expr != nil:
		return sequence{w.call(how.helper, s.code+", "+expression), next}
	}
	return sequence{w.call(how.helper, s.code), next}
}

// expressionOf writes that of a step, and returns the extent of the entries afterwards.
func (w *lawWriter) expressionOf(step law.Step, how stepCode, entries extent) (string, extent) {
	w.assume(entries, law.Item, law.Other)
	w.assume(aCount, law.Place, law.Count)
	switch {
	case step.Expr == nil:
		return "", entries
	case how.isCondition:
		return w.condition(step.Expr).text, entries
	case step.Op == law.Scan:
		write, states := w.settle(func(w *lawWriter, state extent) (string, extent) {
			w.assume(state, law.State)
			return w.entry(step.Expr)
		})
		return write(), states
	}
	code, made := w.entry(step.Expr)
	return code, text.If(step.Op == law.Prepend, made.or(entries), made)
}

// pythonStep writes a comprehension, which is much faster than a call for each entry. A $ stands for the helper.
func (w *lawWriter) pythonStep(entries string, step law.Step, how stepCode, expression string) string {
	loop := "for x in " + entries
	if mentions(law.Place, step.Expr) || step.Op == law.Places {
		loop = "for i, x in enumerate(" + entries + ")"
	}
	if mentions(law.Count, step.Expr) {
		w.let(law.Count, "len("+entries+")")
	}
	if step.Op == law.Scan {
		w.let(law.State, "0")
	}
	if how.python[0] == '$' {
		how.python = w.use(how.helper) + how.python[1:]
	}
	return fmt.Sprintf(how.python, entries, expression, loop)
}

// pythonFolds holds those that Python has built in. Any other fold has a helper, such as xor_of.
var pythonFolds = map[law.FoldOp]string{
	law.Length: "len(%s)", law.Sum: "sum(%s)", law.Min: "min(%s, default=0)", law.Max: "max(%s, default=0)",
}

// fold returns the number that a fold makes of a sequence.
func (w *lawWriter) fold(s sequence, f law.Fold) (string, extent) {
	helper, arguments, folded := string(f.Op)+"_of", s.code, extentOfFold(f, s.extent)
	switch {
	case w.name == "python" && pythonFolds[f.Op] != "":
		return fmt.Sprintf(pythonFolds[f.Op], s.code), folded
	case w.name != "python" && !folded.bound.IsInt64():
		helper = "wide_" + helper
	case f.Op == law.OddColumns:
		arguments += fmt.Sprintf(", %d", f.N)
	case f.Op == law.Automaton:
		arguments += ", " + w.transitions(f.Next).text + ", " + w.vector(f.Outputs).text
	}
	return w.call(helper, arguments), folded
}

func extentOfFold(f law.Fold, entries extent) extent {
	switch f.Op {
	case law.Sum, law.AlternatingSum:
		return extent{product(entries.bound, aCount.bound), entries.isSigned || f.Op == law.AlternatingSum}
	case law.Xor, law.Or:
		return extent{bound: allOnes(entries.bound)}
	case law.GCD:
		return extent{bound: entries.bound}
	case law.Min, law.Max, law.First, law.Last:
		return entries
	case law.Length, law.Mex, law.Mismatches, law.OddColumns:
		return aCount
	case law.Inversions:
		return extent{bound: product(aCount.bound, aCount.bound)}
	case law.Automaton:
		return extent{largestOf(f.Outputs...), slices.Min(f.Outputs) < 0}
	}
	return extent{largestNarrow, true}
}
