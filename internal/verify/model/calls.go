package model

import (
	"slices"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/verify/interpreter"
)

type (
	closure struct {
		code     *ir.Function
		defaults []value // nil for a parameter that has none
		captures []*cell
	}
	// A cached is a function with a cache.
	cached struct{ function value }
)

func (*closure) kind() kind { return functionKind }
func (*cached) kind() kind  { return functionKind }

type keyword struct {
	name  string
	value value
}

// A frame is one run of a function.
type frame struct {
	*closure
	locals  []*cell
	scope   *scope // in which it began
	depth   int
	returns []returned
	yielded *sequence
}

type returned struct {
	state
	value value
}

func (t *translator) newClosure(e *ir.Closure) value {
	f := &closure{code: e.Function, defaults: make([]value, len(e.Defaults))}
	t.spend(len(e.Defaults) + len(e.Captures))
	for i, written := range e.Defaults {
		if written != nil {
			f.defaults[i] = t.evaluate(written)
		}
	}
	for _, v := range e.Captures {
		f.captures = append(f.captures, t.cellOf(v))
	}
	return f
}

// asClosure returns a function that is written in Python, or else nil.
func asClosure(v value) *closure {
	c, isConstant := v.(*constant)
	if !isConstant {
		own, _ := v.(*closure)
		return own
	}
	made, isFunction := c.value.(*interpreter.Function)
	if !isFunction {
		return nil
	}
	orUnset := func(v interpreter.Value) value {
		if v == nil {
			return nil
		}
		return &constant{v}
	}
	f := &closure{code: made.Code}
	for _, v := range made.Defaults {
		f.defaults = append(f.defaults, orUnset(v))
	}
	for _, captured := range made.Captures {
		f.captures = append(f.captures, fixedCell(orUnset(captured.Value)))
	}
	return f
}

func (t *translator) callExpression(e *ir.Call) value {
	written := e.Function
	method, isMethod := written.(*ir.Attribute)
	if isMethod {
		written = method.Object
	}
	callee := t.evaluate(written)
	arguments := t.listed(t.newSequence(tupleKind, t.spread(e.Arguments)))
	var keywords []keyword
	for _, k := range e.Keywords {
		keywords = append(keywords, keyword{k.Name, t.evaluate(k.Value)})
	}
	if isMethod {
		return t.cases(callee, func(self value) value { return t.callMethod(self, method.Name, arguments, keywords) })
	}
	return t.call(callee, arguments, keywords)
}

func (t *translator) call(callee value, arguments []value, keywords []keyword) value {
	return t.cases(callee, func(callee value) value {
		if f := asClosure(callee); f != nil {
			return t.run(f, arguments, keywords)
		}
		if f, isCached := callee.(*cached); isCached {
			return t.callCached(f.function, arguments, keywords)
		}
		switch f := t.constant(callee).(type) {
		case interpreter.Builtin:
			return t.callBuiltin(string(f), arguments, keywords)
		case *interpreter.Cached:
			if !f.IsEmpty() {
				t.refuse("the file has filled a cache, perhaps while its globals had other values")
			}
			return t.callCached(&constant{f.Function}, arguments, keywords)
		}
		t.refuse("a call of a %s is not covered", callee.kind())
		return nil
	})
}

// callCached sees through a cache. A call gives what an earlier one has given if it changes nothing,
// if what it reads and what it makes change no more, and if equal arguments are the same.
func (t *translator) callCached(function value, arguments []value, keywords []keyword) (result value) {
	t.checkKey(t.newTuple(arguments...), false)
	for _, k := range keywords {
		t.checkKey(k.value, false)
	}
	call := t.sealed(func() { result = t.call(function, arguments, keywords) })
	call.isFrozen = true
	for m := range call.read {
		m.isFrozen = true
		t.noteRead(m, m.made) // so that no later round changes it
	}
	return result
}

// run calls a function that is written in Python.
func (t *translator) run(f *closure, arguments []value, keywords []keyword) value {
	parameters := t.bind(f, arguments, keywords)
	if !f.code.IsGenerator {
		return t.runBody(&frame{closure: f}, parameters)
	}
	return t.newIterator(func() []item {
		yielded := t.newSequence(listKind, nil)
		t.runBody(&frame{closure: f, yielded: yielded}, parameters)
		return yielded.items
	})
}

func (t *translator) runBody(f *frame, parameters []value) (result value) {
	const deepest = 100
	caller, path := t.frame, t.path
	f.scope, f.depth = t.scope, caller.depth+1
	if f.depth > deepest {
		t.refuse("calls nest over %d deep", deepest)
	}
	t.spend(len(f.code.Locals) + len(f.captures))
	for i := range f.code.Locals {
		f.locals = append(f.locals, t.newCell())
		if i < len(parameters) {
			t.assign(f.locals[i], parameters[i])
		}
	}
	t.frame = f
	t.block(f.code.Body, nil)
	if t.path != never {
		t.leaveFunction(none)
	}
	t.frame = caller
	for _, r := range slices.Backward(f.returns) {
		t.join(r.path, r.state)
		result = t.choose(r.path, r.value, result)
	}
	t.resume(path)
	return result
}

func (t *translator) leaveFunction(result value) {
	if t.scope != t.frame.scope {
		t.refuse("a return ends a loop over something whose length or order is not known")
	}
	t.spend(len(t.frame.locals) / 8)
	for i := range t.frame.locals {
		t.dropLocal(i)
	}
	t.frame.returns = append(t.frame.returns, returned{t.leave(), result})
}

// dropLocal forgets a variable of this call, unless a closure may still read it.
func (t *translator) dropLocal(index int) {
	if !t.frame.code.Locals[index].IsCaptured {
		delete(t.variables, t.frame.locals[index])
	}
}

// bind returns the values of a function's parameters. One with two stars takes nothing, and stays unset.
func (t *translator) bind(f *closure, arguments []value, keywords []keyword) []value {
	code := f.code
	values := make([]value, code.Positional+code.KeywordOnly)
	spare := arguments[copy(values[:code.Positional], arguments):]
	if len(spare) > 0 && !code.HasArgs {
		t.refuse("a function gets too many arguments")
	}
	for _, k := range keywords {
		t.spend(len(values))
		place := slices.IndexFunc(code.Locals[:len(values)], func(l ir.Local) bool { return l.Name == k.name })
		if place < code.PositionalOnly || values[place] != nil {
			t.refuse("an argument names no parameter, or one that has a value")
		}
		values[place] = k.value
	}
	for i := range values {
		if values[i] == nil && i < len(f.defaults) {
			values[i] = f.defaults[i]
		}
	}
	if slices.Contains(values, nil) {
		t.refuse("a function gets too few arguments")
	}
	if code.HasArgs {
		values = append(values, t.newTuple(spare...))
	}
	return values
}
