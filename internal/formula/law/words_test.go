package law

import (
	"strings"
	"testing"

	"example.test/lastmove.git/internal/formula/expr"
)

func TestWords(t *testing.T) {
	q := expr.Var("q1")
	is := func(e *expr.Expr, n int64) *expr.Expr { return expr.Of(expr.Equal, e, expr.Int(n)) }
	leaves := func(divisor, n int64) *expr.Expr { return is(expr.Of(expr.Remainder, q, expr.Int(divisor)), n) }
	word := Space{Shape: Word, Letters: []rune("a\x1b")}
	xor := folding(Xor)
	for _, c := range []struct {
		Space
		Source
		Chain
		lostIf *expr.Expr
		want   string
	}{
		{Space{}, ofList, folding(Length, Step{Keep, isOdd}), expr.Of(expr.Not, is(q, 0)), "some item is odd"},
		{Space{}, ofList, folding(Last, Step{Counts, nil}), leaves(2, 1),
			"the largest item occurs an odd number of times"},
		{Space{}, ofList, folding(Last, Step{Sort, nil}, Step{Keep, IsNotLast}), is(q, 1),
			"the second largest item is 1"},
		{Space{}, ofList, folding(First, RunsWhile(expr.Of(expr.Less, x, y))...), leaves(2, 0),
			"the first rising run's length is even"},
		{Space{}, Source{Op: Eccentricities}, folding(Max), leaves(3, 1), "the diameter % 3 is 1"},
		{Space{}, Source{Op: Unmatched}, folding(Sum), is(q, 0), "the tree has a perfect matching"},
		{Space{}, Source{Op: Rows, Inner: &xor}, folding(Max), is(q, 0), "the largest row XOR is 0"},
		{Space{}, Source{Op: Cells, Where: IsCorner}, folding(Sum), leaves(2, 0),
			"the sum of the cells in the corners is even"},
		{word, ofList, folding(Mismatches), is(q, 0), "the letters form a palindrome"},
		{word, ofList, folding(Last), is(q, 1), `the last letter is '\x1b'`},
	} {
		l := &Law{Measure: "outcome", Space: c.Space, Numbers: []*Number{{"q1", c.Source, c.Chain}}}
		l.Value = expr.LostIf(c.lostIf)
		if got := strings.Join(l.Lines(), "\n"); got != "lost exactly when "+c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestNoTwoChainsReadAlike(t *testing.T) {
	var steps []Step
	for _, op := range StepOps {
		switch op {
		case Sort, Reverse, Distinct, Counts, Runs, Merge:
			steps = append(steps, Step{op, nil})
		case Prepend:
			steps = append(steps, Step{op, expr.Int(0)})
		case Neighbours, Pairs, Cancel:
			steps = append(steps, Step{op, expr.Of(expr.Less, x, y)})
		default:
			steps = append(steps, Step{op, isOdd})
		}
	}
	said := map[string]Chain{}
	for _, first := range steps {
		for _, second := range steps {
			for _, op := range []FoldOp{Length, Xor, Last, Max} {
				c := folding(op, first, second)
				words := strings.Join(valueOf(ofList, c).Lines(), "\n")
				if other, isSaid := said[words]; isSaid || strings.Contains(words, "q1") {
					t.Errorf("%v and %v both read %q", c, other, words)
				}
				said[words] = c
			}
		}
	}
}
