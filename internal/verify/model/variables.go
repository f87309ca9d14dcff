package model

import (
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/verify/rules"
)

// A cell is a variable. Its value is in the state, unless it is fixed.
type cell struct {
	mutable
	fixed value
}

// A binding is what a cell holds on a path. The zero binding is unset.
type binding struct {
	value value
	isSet *expr.Expr // where it is known to hold the value
	since int        // the earliest time at which it may have been given that
}

func (t *translator) newCell() *cell { return &cell{mutable: t.newMutable()} }

func fixedCell(v value) *cell { return &cell{mutable{isFrozen: true}, v} }

// mayBeSet reports whether a variable exists, and has ever had a value.
func (c *cell) mayBeSet() bool { return c != nil && (c.fixed != nil || c.changedAt > 0) }

// joined is yes where a condition holds, and else no.
func (t *translator) joined(condition *expr.Expr, yes, no binding) binding {
	switch {
	case yes.value == nil:
		return binding{no.value, and(not(condition), no.isSet), no.since}
	case no.value == nil:
		return binding{yes.value, and(condition, yes.isSet), yes.since}
	}
	isSet := whichever(condition, yes.isSet, no.isSet)
	return binding{t.choose(condition, yes.value, no.value), isSet, min(yes.since, no.since)}
}

func (t *translator) cellOf(v *ir.Variable) *cell {
	switch v.Scope {
	case ir.InLocals:
		return t.frame.locals[v.Index]
	case ir.InFrees:
		return t.frame.captures[v.Index]
	}
	return t.globals[v.Name]
}

func (t *translator) read(c *cell, name string) value {
	if c.fixed != nil {
		return c.fixed
	}
	b, isUnknown := t.variables[c], always
	if b.value != nil {
		isUnknown = not(b.isSet)
	}
	if isUnknown != never {
		t.forbid(isUnknown, "the value of "+rules.Quote(name)+" is not known here")
	}
	t.noteRead(&c.mutable, b.since)
	return t.narrowed(b.value)
}

// narrowed returns the side of a choice between numbers that the path has plainly settled, if it has.
func (t *translator) narrowed(v value) value {
	n, isNumber := v.(number)
	if !isNumber || n.Op != expr.If {
		return v
	}
	t.spend(1)
	switch t.settled(n.Args[0]) {
	case always:
		return t.narrowed(integerOf(n.Args[1]))
	case never:
		return t.narrowed(integerOf(n.Args[2]))
	}
	return v
}

func (t *translator) assign(c *cell, v value) {
	if b := t.variables[c]; b.value == v && b.isSet == always && v.kind().isMutable() {
		return // += has given a variable the list that it held
	}
	t.noteChange(&c.mutable)
	t.variables[c] = binding{v, always, t.tick()}
}
