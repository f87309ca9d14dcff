package model

import (
	"slices"

	"example.test/lastmove.git/internal/python/ir"
)

// A loop gathers the states that leave its body early.
type loop struct {
	scope             *scope // in which it began
	isOverRange       bool
	continued, broken []state
}

func (t *translator) leaveLoop(l *loop) {
	if t.scope != l.scope && !l.isOverRange {
		t.refuse("a break ends a loop over something whose length or order is not known")
	}
	l.broken = append(l.broken, t.leave())
}

func (t *translator) joinAll(states []state) {
	for _, other := range states {
		t.join(other.path, other)
	}
}

func (t *translator) loopBody(body []ir.Statement, l *loop) {
	t.block(body, l)
	t.joinAll(l.continued)
	l.continued = nil
}

// keepingPath runs work. If that leaves no path by a return or a break, the path is as before, and is spelled so.
func (t *translator) keepingPath(l *loop, work func()) {
	path, returns, breaks := t.path, len(t.frame.returns), len(l.broken)
	work()
	if t.path != never && len(t.frame.returns) == returns && len(l.broken) == breaks {
		t.path = path
	}
}

// runLoop runs all rounds of a loop, and goes on from each place where it ends.
func (t *translator) runLoop(rounds func(l *loop)) {
	l := &loop{scope: t.scope}
	t.keepingPath(l, func() {
		rounds(l)
		t.joinAll(l.broken)
		l.broken = nil
	})
}

func (t *translator) whileLoop(s *ir.While) {
	const mostUnsure = 64 // rounds after which the loop may have ended, or not
	t.runLoop(func(l *loop) {
		for unsure, path := 0, t.path; t.path != never; {
			if t.path != path {
				unsure++
			}
			t.attempt(func() {
				if unsure > mostUnsure {
					t.refuse("a while loop may take over %d rounds", mostUnsure)
				}
				t.keepingPath(l, func() {
					goesOn := t.truth(t.evaluate(s.Condition))
					t.branch(goesOn, func() { t.loopBody(s.Body, l) }, func() { t.leaveLoop(l) })
				})
			})
		}
	})
}

func (t *translator) forLoop(s *ir.For) {
	iterable, u := t.evaluate(s.Iterable), newUses()
	_, isEither := iterable.(*either)
	t.runLoop(func(l *loop) {
		l.isOverRange = iterable.kind() == rangeKind && !isEither
		t.consume(iterable, func(it item) {
			t.keepingPath(l, func() {
				t.forItem(it, u, func() {
					t.assign(t.cellOf(s.Target), it.value)
					t.loopBody(s.Body, l)
				})
				if l.isOverRange && it.isLoose && len(l.broken) > 0 {
					t.stopAtBreak(it, u, l.broken)
					l.broken = nil
				}
			})
		})
	})
}

// consume visits the items of a value. The interpreter takes them one by one, so their source may not change.
func (t *translator) consume(iterable value, visit func(item)) {
	var items []item
	source := t.sealed(func() { items = t.items(iterable) })
	for _, it := range items {
		if t.path != never {
			visit(it)
		}
	}
	t.checkUnchanged(source)
}

// forEach is a loop that runs no statement.
func (t *translator) forEach(items []item, visit func(value)) {
	path, u := t.path, newUses()
	for _, it := range items {
		t.forItem(it, u, func() { visit(it.value) })
		t.resume(path)
	}
}

// forItem runs work once for all the values of an item.
func (t *translator) forItem(it item, u *uses, work func()) {
	t.spend(1)
	if !it.isLoose {
		t.branch(it.If, work, nothing)
		return
	}
	if slices.ContainsFunc(t.freeSince(0), func(f Free) bool { return slices.Contains(it.Free, f) }) {
		t.refuse("two nested loops run over one list whose length has no bound")
	}
	before := t.snapshot()
	round := &scope{isRound: true, free: it.Free, uses: u}
	t.within(round, func() {
		t.model.loops = append(t.model.loops, t.freeSince(0))
		t.branch(it.If, work, nothing)
	})
	round.isFrozen = true
	t.spend(len(u.changed))
	for m := range u.changed {
		if u.read[m] {
			t.refuse("one round of a loop with no bound reads what another has changed")
		}
	}
	// What the last round leaves in a variable is not known.
	t.state = before
	for c := range t.variables {
		if u.changed[&c.mutable] {
			delete(t.variables, c)
		}
	}
}
