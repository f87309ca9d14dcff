package symbolic

import (
	"fmt"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/theory/automaton/decide"
)

// A loop is one run of a loop's body that stands for many rounds. None of them may depend on another.
type loop struct {
	*history
	free  []string
	turn  int
	start place
	// afterward holds what each variable that the body has set will hold after it.
	afterward map[*cell]symbol
}

// A history is what a body has done with things from outside, in all its runs on items of one turn.
type history struct {
	earlierCells map[*cell]bool // read before the round had set them
	seen, grown  map[*collection]bool
}

func newHistory() *history {
	return &history{map[*cell]bool{}, map[*collection]bool{}, map[*collection]bool{}}
}

const leftEarly = "this loop may be left early; put the condition in its range, or in an if"

// each calls visit with each value that a loop over a symbol meets, under the conditions for that.
func (r *runner) each(v symbol, visit func(symbol)) {
	r.eachWay(v, func(v symbol) {
		items, reads := r.open(v)
		histories := map[int]*history{}
		for _, it := range items {
			earlier := len(r.exits)
			if it.turn == 0 {
				r.under(it.when, func() { visit(r.read(it.value)) })
			} else {
				if histories[it.turn] == nil {
					histories[it.turn] = newHistory()
				}
				r.allRounds(it, histories[it.turn], visit)
			}
			if it.turn != 0 && len(r.exits) > earlier {
				r.refuse(leftEarly)
			}
			r.checkUnchanged(reads)
			r.avoid(r.exits[earlier:])
		}
	})
}

// allRounds calls visit once for all that an item stands for.
func (r *runner) allRounds(it item, past *history, visit func(symbol)) {
	_, inUse := r.since(place{})
	if slices.ContainsFunc(it.free, func(name string) bool { return slices.Contains(inUse, name) }) {
		r.refuse("two nested loops run over one list whose length depends on the piles; loop over its range")
	}
	l := &loop{history: past, free: it.free, turn: it.turn, start: r.place, afterward: map[*cell]symbol{}}
	r.loops = append(slices.Clip(r.loops), l)
	r.under(it.when, func() { visit(r.read(it.value)) })
	r.loops = l.start.loops
	for c, held := range l.afterward {
		c.held = held
	}
}

// round runs the body of a loop once.
func (r *runner) round(body []ir.Statement, breaks *label) {
	continues := new(label)
	r.until(continues, func() {
		r.breaks, r.continues = breaks, continues
		r.block(body)
	})
}

// whileLoop runs each round in turn, so it must soon end whatever the piles are.
func (r *runner) whileLoop(s *ir.While) {
	const mostUnsure = 16 // rounds before which the loop may have ended, or not
	breaks := new(label)
	r.until(breaks, func() {
		for start, unsure := len(r.path), 0; ; r.round(s.Body, breaks) {
			r.fork(r.condition(s.Condition), func() {}, func() { r.leave(breaks, nil) })
			if len(r.path) > start {
				unsure++
			}
			if r.moveTo(s.Line); unsure > mostUnsure {
				r.fail("this while loop depends on the piles; write `for t in range(...)`, which may break at a bound")
			}
		}
	})
}

func (r *runner) forLoop(s *ir.For) {
	looped, breaks := r.evaluate(s.Iterable), new(label)
	visit := func(value symbol) {
		r.store(r.cellOf(s.Target), value)
		r.round(s.Body, breaks)
	}
	whole, isRange := looped.(span)
	if !isRange || whole.isShort() {
		r.until(breaks, func() { r.each(looped, visit) })
		return
	}
	rounds, past, earlier := r.roundsOf(whole), newHistory(), len(r.exits)
	r.allRounds(rounds, past, visit)
	taken := r.takeExits(breaks, earlier)
	if len(r.exits) > earlier {
		r.refuse(leftEarly)
	}
	if taken != nil {
		r.dropRoundsAfterBreak(rounds, taken, past)
	}
}

// isShort reports whether a range has a few numbers that are constants.
func (s span) isShort() bool {
	const short = 32
	length := compute(expr.Divide, compute(expr.Subtract, s.stop, s.start), expr.Int(s.step))
	return isConstant(length) && length.N <= short
}

// reaches returns the condition that a number comes before the range's end.
func (s span) reaches(n *expr.Expr) *expr.Expr {
	if s.step < 0 {
		return compare(expr.Less, s.stop, n)
	}
	return compare(expr.Less, n, s.stop)
}

// itemsOfSpan lists a short range. Any other is one item.
func (r *runner) itemsOfSpan(s span) (items []item) {
	if !s.isShort() {
		return []item{r.roundsOf(s)}
	}
	for n := s.start.N; s.reaches(expr.Int(n)) == always; n += s.step {
		items = append(items, item{value: number{expr.Int(n)}})
	}
	return items
}

// roundsOf returns the item for all of a range. Its free variable counts the rounds.
func (r *runner) roundsOf(s span) item {
	turn := r.nextSerial()
	counter := expr.Var(fmt.Sprint("step ", turn))
	n := compute(expr.Add, s.start, compute(expr.Multiply, counter, expr.Int(s.step)))
	return item{number{n}, []*expr.Expr{r.shared(s.reaches(n))}, []string{counter.Name}, turn}
}

// dropRoundsAfterBreak narrows what a loop over a range has added to the rounds that no break comes before.
// If the rounds that do not break lie in one stretch, the first and the previous round decide that.
func (r *runner) dropRoundsAfterBreak(rounds item, breaks []exit, past *history) {
	counter, within := rounds.free[0], place{path: slices.Concat(r.path, rounds.when)}
	stays := r.shared(not(anyOf(r.whereTaken(breaks, within)...)))
	r.spend(r.termOf[stays].size)
	if !isOneStretch(stays, counter, true) {
		r.refuse(leftEarly)
	}
	staysAt := func(n *expr.Expr) *expr.Expr { return decide.Substitute(stays, map[string]*expr.Expr{counter: n}) }
	isFirst := compare(expr.Equal, expr.Var(counter), expr.Int(0))
	previous := compute(expr.Subtract, expr.Var(counter), expr.Int(1))
	isReached := r.shared(anyOf(isFirst, allOf(staysAt(expr.Int(0)), staysAt(previous))))
	for c := range past.grown {
		r.spend(len(c.items) / 8)
		for i, it := range c.items {
			if slices.Contains(it.free, counter) {
				c.items[i].when = append(slices.Clip(it.when), isReached)
			}
		}
	}
}

// isOneStretch reports whether the values of a variable at which a condition has some truth plainly leave no gap.
func isOneStretch(condition *expr.Expr, variable string, holds bool) bool {
	varying := slices.DeleteFunc(slices.Clone(condition.Args), func(e *expr.Expr) bool { return !uses(e, variable) })
	switch condition.Op {
	case expr.Not:
		return isOneStretch(condition.Args[0], variable, !holds)
	case expr.And, expr.Or:
		mayHaveGap := func(part *expr.Expr) bool { return !isOneStretch(part, variable, holds) }
		isOverlap := holds == (condition.Op == expr.And)
		return (isOverlap || len(varying) <= 1) && !slices.ContainsFunc(varying, mayHaveGap)
	case expr.Less, expr.AtMost:
		return areStraight(varying, variable)
	}
	return len(varying) == 0
}

// areStraight reports whether each of some terms is a multiple of a variable, plus what does not depend on that.
func areStraight(terms []*expr.Expr, variable string) bool {
	isBent := func(e *expr.Expr) bool {
		switch e.Op {
		case expr.Variable:
			return false
		case expr.Add, expr.Subtract:
			return !areStraight(e.Args, variable)
		case expr.Multiply:
			return !slices.ContainsFunc(e.Args, isConstant) || !areStraight(e.Args, variable)
		}
		return uses(e, variable)
	}
	return !slices.ContainsFunc(terms, isBent)
}

func uses(e *expr.Expr, variable string) bool { return slices.Contains(decide.Variables(e), variable) }
