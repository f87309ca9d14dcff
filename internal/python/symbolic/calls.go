package symbolic

import (
	"slices"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
)

// A function is one that the script or the library has written.
type function struct {
	code     *ir.Function
	source   string         // the name of its text
	defaults map[int]symbol // by parameter
	frees    []*cell
	// held is the machine's own function, until a call needs its defaults and frees.
	held *machine.Function

	isCached, hasCachedValues bool
}

// A frame holds the variables of one call.
type frame struct {
	locals, frees []*cell
	source        string
	returns       *label
	yielded       *collection // of a generator
}

func (r *runner) closure(e *ir.Closure) *function {
	made := &function{code: e.Function, source: r.frame.source, defaults: map[int]symbol{}}
	for i, usual := range e.Defaults {
		if usual != nil {
			made.defaults[i] = r.evaluate(usual)
		}
	}
	for _, captured := range e.Captures {
		made.frees = append(made.frees, r.cellOf(captured))
	}
	return made
}

func (r *runner) callExpression(e *ir.Call) symbol {
	method, isMethod := e.Function.(*ir.Attribute)
	var callee symbol
	if isMethod {
		callee = r.evaluate(method.Object)
	} else {
		callee = r.evaluate(e.Function)
	}
	arguments, named := r.valuesOf(r.spread(e.Arguments)), map[string]symbol{}
	for _, keyword := range e.Keywords {
		if keyword.Name == "" {
			r.refuse("arguments with two stars cannot be followed")
		}
		named[keyword.Name] = r.evaluate(keyword.Value)
	}
	return r.across(callee, func(callee symbol) symbol {
		if isMethod {
			return r.callMethod(callee, method.Name, arguments, named)
		}
		return r.call(callee, arguments, named)
	})
}

// call calls a symbol that is no choice.
func (r *runner) call(callee symbol, arguments tuple, named map[string]symbol) symbol {
	switch f := callee.(type) {
	case builtin:
		return r.callBuiltin(string(f), arguments, named)
	case *function:
		if f.isCached {
			return r.callCached(f, arguments, named)
		}
		return r.enter(f, arguments, named)
	}
	r.fail("a %s cannot be called", callee.kind())
	return nil
}

// enter calls a function, whatever cache it has.
func (r *runner) enter(f *function, arguments tuple, named map[string]symbol) symbol {
	if f.code.IsGenerator {
		return r.generate(f, arguments, named)
	}
	return r.run(f, arguments, named, nil)
}

// run runs the body of a function, and returns the choice among all that it can return.
func (r *runner) run(f *function, arguments tuple, named map[string]symbol, yielded *collection) symbol {
	if r.calls >= mostCalls {
		r.refuse("a function that calls itself cannot be followed, unless it soon stops whatever the piles are")
	}
	r.adoptClosed(f)
	called := &frame{locals: r.bind(f, arguments, named), frees: f.frees, source: f.source, yielded: yielded}
	called.returns = new(label)
	returns := r.until(called.returns, func() {
		r.frame, r.calls = called, r.calls+1
		r.block(f.code.Body)
		r.leave(called.returns, none{})
	})
	result := returns[len(returns)-1].value
	for i, taken := range slices.Backward(r.whereTaken(returns[:len(returns)-1], r.place)) {
		result = r.merge(taken, returns[i].value, result)
	}
	return result
}

// bind returns the locals of a call.
func (r *runner) bind(f *function, arguments tuple, named map[string]symbol) (locals []*cell) {
	code := f.code
	if code.HasKwargs {
		r.refuse("parameters with two stars cannot be followed")
	}
	r.spend(len(code.Locals))
	for _, local := range code.Locals {
		locals = append(locals, r.newCell(local.Name))
	}
	given, unused := min(len(arguments), code.Positional), len(named)
	for i, parameter := range locals[:code.Positional+code.KeywordOnly] {
		switch {
		case i < given:
			parameter.held = arguments[i]
		case i >= code.PositionalOnly && named[parameter.name] != nil:
			parameter.held = named[parameter.name]
			unused--
		case f.defaults[i] != nil:
			parameter.held = f.defaults[i]
		default:
			r.fail("this call gives no %s", parameter.name)
		}
	}
	if code.HasArgs {
		locals[code.Positional+code.KeywordOnly].held = arguments[given:]
	}
	if unused > 0 || given < len(arguments) && !code.HasArgs {
		r.fail("this call has too many arguments")
	}
	return locals
}
