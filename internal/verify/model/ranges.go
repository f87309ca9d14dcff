package model

import (
	"strconv"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/verify/interpreter"
)

// A span is a range that is no constant.
type span struct {
	start, end *expr.Expr
	step       int64
}

func (*span) kind() kind { return rangeKind }

func (t *translator) newSpan(start, end, step value) *span {
	s := &span{t.number(start), t.number(end), int64(t.count(step))}
	if s.step == 0 {
		t.refuse("a range has the step 0")
	}
	return s
}

// span takes any range.
func (t *translator) span(v value) *span {
	if s, isSpan := v.(*span); isSpan {
		return s
	}
	r := t.constant(v).(*interpreter.Range)
	return t.newSpan(&constant{r.Start}, &constant{r.Stop}, &constant{r.Step})
}

// isListed reports whether a range is short enough for a loop to take its steps one by one.
func isListed(r *interpreter.Range) bool {
	const mostListed = 64
	length, isSmall := r.Length.(int)
	return isSmall && length <= mostListed
}

// isBefore returns where a number has not reached the end of a range.
func (t *translator) isBefore(n *expr.Expr, s *span) *expr.Expr {
	if s.step < 0 {
		return t.of(expr.Less, s.end, n)
	}
	return t.of(expr.Less, n, s.end)
}

func (t *translator) isInSpan(n *expr.Expr, s *span) *expr.Expr {
	isOnStep := t.isZero(t.of(expr.Remainder, t.of(expr.Subtract, n, s.start), expr.Int(s.step)))
	hasBegun := not(t.isBefore(n, &span{end: s.start, step: s.step}))
	return and(and(hasBegun, t.isBefore(n, s)), isOnStep)
}

// stepsOf returns one item for all steps of a range. A new free number counts them.
func (t *translator) stepsOf(s *span) item {
	free := Free{Name: "#" + strconv.Itoa(t.tick()), Below: t.of(expr.Abs, t.of(expr.Subtract, s.end, s.start))}
	t.model.loops = append(t.model.loops, append(t.freeSince(0), free))
	n := t.of(expr.Add, s.start, t.of(expr.Multiply, expr.Int(s.step), expr.Var(free.Name)))
	return item{Choice{[]Free{free}, t.isBefore(n, s)}, true, number{n}}
}
