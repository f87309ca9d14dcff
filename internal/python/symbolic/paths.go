package symbolic

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// A place says under which conditions, and within which loops over variables, some code runs.
type place struct {
	path  []*expr.Expr // each is shared
	loops []*loop
}

// beyond returns what a list has after the beginning that it shares with another.
func beyond[T comparable](list, other []T) []T {
	common := 0
	for common < min(len(list), len(other)) && list[common] == other[common] {
		common++
	}
	return slices.Clip(list[common:])
}

// since returns the conditions and the free variables that have come since an earlier place.
func (p place) since(earlier place) (when []*expr.Expr, free []string) {
	for _, l := range beyond(p.loops, earlier.loops) {
		free = append(free, l.free...)
	}
	return beyond(p.path, earlier.path), free
}

// known returns always or never for a condition that the path has plainly settled, and else the condition.
func (r *runner) known(condition *expr.Expr) *expr.Expr {
	condition = r.shared(condition)
	for _, holding := range r.path {
		if holding == condition || areOpposite(holding, condition) {
			return truthOf(holding == condition)
		}
	}
	return condition
}

// assume narrows the path to where a condition holds.
func (r *runner) assume(condition *expr.Expr) {
	switch condition = r.known(condition); {
	case condition == always:
	case condition == never:
		r.endPath()
	case len(r.path) >= mostConditions:
		r.refuse("this lies under too many conditions")
	default:
		r.spend(len(r.path) / 32)
		r.path = append(slices.Clip(r.path), condition)
	}
}

// endPath goes on after the innermost call of under.
func (r *runner) endPath() {
	r.isEnding = true
	panic("the path has ended")
}

// under runs code where some further conditions hold. If that comes to its end, it returns the path there.
func (r *runner) under(conditions []*expr.Expr, code func()) (end []*expr.Expr, isDone bool) {
	before := r.state
	defer func() {
		if r.isEnding {
			r.isEnding = false
			_ = recover()
		}
		r.state = before
	}()
	r.spend(1 + len(conditions)/4)
	for _, condition := range conditions {
		r.assume(condition)
	}
	code()
	return r.path, true
}

// fork runs yes where a condition holds, and no elsewhere. The path goes on wherever they have not left it.
func (r *runner) fork(condition *expr.Expr, yes, no func()) {
	switch condition = r.known(condition); condition {
	case always:
		yes()
		return
	case never:
		no()
		return
	}
	earlier := len(r.exits)
	afterYes, isYesDone := r.under([]*expr.Expr{condition}, yes)
	afterNo, isNoDone := r.under([]*expr.Expr{not(condition)}, no)
	switch {
	case !isYesDone && !isNoDone:
		r.endPath()
	case isYesDone && isNoDone || len(r.exits) == earlier:
		r.avoid(r.exits[earlier:])
	case isYesDone:
		r.path = afterYes
	default:
		r.path = afterNo
	}
}

// choose returns what yes gives where a condition holds, and what no gives elsewhere.
func (r *runner) choose(condition *expr.Expr, yes, no func() symbol) symbol {
	var a, b symbol
	r.fork(condition, func() { a = yes() }, func() { b = no() })
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return r.merge(condition, a, b)
}

// A label is where a return, a break or a continue leads.
type label struct{ _ byte }

// An exit is a jump to a label, and the place where it is taken.
type exit struct {
	place
	to    *label
	value symbol // of a return
}

// leave ends the path by a jump.
func (r *runner) leave(to *label, value symbol) {
	r.exits = append(r.exits, exit{r.place, to, value})
	r.endPath()
}

// until runs code that a label follows, and returns the jumps there.
func (r *runner) until(end *label, code func()) (arrived []exit) {
	earlier := len(r.exits)
	_, isDone := r.under(nil, code)
	arrived = r.takeExits(end, earlier)
	if !isDone && arrived == nil {
		r.endPath()
	}
	r.avoid(r.exits[earlier:])
	return arrived
}

// takeExits removes those to a label from all but some earlier exits, and returns them.
func (r *runner) takeExits(to *label, earlier int) (taken []exit) {
	r.spend((len(r.exits) - earlier) / 8)
	others := r.exits[:earlier]
	for _, e := range r.exits[earlier:] {
		if e.to == to {
			taken = append(taken, e)
		} else {
			others = append(others, e)
		}
	}
	r.exits = others
	return taken
}

// avoid narrows the path to where none of some exits is taken.
func (r *runner) avoid(exits []exit) {
	for _, taken := range r.whereTaken(exits, r.place) {
		r.assume(not(taken))
	}
}

// whereTaken returns for each exit the condition that it is taken from a place, if none before it is.
func (r *runner) whereTaken(exits []exit, from place) (taken []*expr.Expr) {
	goesWithoutSaying := map[*expr.Expr]bool{}
	for _, e := range exits {
		when, _ := e.since(from)
		r.spend(1 + len(when)/8)
		when = slices.DeleteFunc(slices.Clone(when), func(c *expr.Expr) bool { return goesWithoutSaying[c] })
		condition := r.shared(allOf(when...))
		taken = append(taken, condition)
		goesWithoutSaying[r.shared(not(condition))] = true
	}
	return taken
}
