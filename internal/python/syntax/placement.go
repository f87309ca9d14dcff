package syntax

// This file is the resolver's part for expressions.

// visit skips expressions that are nil.
func (r *resolver) visit(expressions ...Expression) {
	for _, e := range expressions {
		if e != nil {
			before := r.deepen(e, links(e))
			r.visitExpression(e)
			r.depth = before
		}
	}
}

// links returns how many levels a node takes, once it is written with binary operators and nested loops.
func links(e Expression) (count int) {
	switch e := e.(type) {
	case *Comparison, *Formatted:
		return len(Children(e))
	case *Comprehension:
		for _, clause := range e.Clauses {
			count += 1 + len(clause.Conditions)
		}
	}
	return max(count, 1)
}

func (r *resolver) visitExpression(expression Expression) {
	switch e := expression.(type) {
	case *Name:
		r.scope.mention(e)
	case *Starred:
		r.deferf(e, "cannot use a starred expression here")
		r.visit(e.Value)
	case *Display, *Call:
		for _, item := range Children(e) {
			if starred, isStarred := item.(*Starred); isStarred {
				item = starred.Value
			}
			r.visit(item)
		}
	case *Unary:
		r.needAsync(e, e.Operator == "await")
		r.visit(e.Operand)
	case *Named:
		r.namedExpression(e)
	case *Yield:
		r.yield(e)
	case *Function:
		r.function(e)
	case *Comprehension:
		r.comprehension(e)
	default:
		r.visit(Children(e)...)
	}
}

func (r *resolver) function(f *Function) {
	r.visit(f.header()...)
	f.Scope = r.within(f, func() {
		for _, parameter := range f.Parameters {
			e := r.scope.entry(parameter.Name.Text)
			if e.isParameter {
				fail(parameter.Name.Line, "duplicate argument '%s' in function definition", e.text)
			}
			e.isParameter = true
			r.bind(parameter.Name, f)
		}
		r.block(f.Body)
	})
	if f.IsAsync && f.Scope.IsGenerator && f.Scope.firstResult != nil {
		r.deferf(f.Scope.firstResult, "'return' with a value in an async generator")
	}
}

// comprehension leaves the first iterable in the enclosing scope.
func (r *resolver) comprehension(c *Comprehension) {
	r.iterable(c.Clauses[0].Iterable)
	c.Scope = r.within(c, func() {
		r.scope.IsGenerator = c.Kind == Generator
		r.inGenerator = r.inGenerator || c.Kind == Generator
		for i, clause := range c.Clauses {
			r.needAsync(c, clause.IsAsync)
			r.bind(clause.Target, c)
			if i > 0 {
				r.iterable(clause.Iterable)
			}
			r.visit(clause.Conditions...)
		}
		r.visit(c.Element)
	})
}

func (r *resolver) iterable(e Expression) {
	outer := r.inIterable
	r.inIterable = true
	r.visit(e)
	r.inIterable = outer
}

// namedExpression binds its target outside any comprehension.
func (r *resolver) namedExpression(e *Named) {
	if r.inIterable {
		fail(e.Line, ":= cannot be used in an iterable of a comprehension")
	} else if r.home != r.scope && r.home.isClass() {
		fail(e.Line, ":= cannot be used in a comprehension in the body of a class")
	}
	r.visit(e.Value)
	r.named = append(r.named, namedUse{e, r.context})
	inner := r.scope
	r.scope = r.home
	r.bind(e.Target, e)
	r.scope = inner
}

func (use namedUse) checkTarget() {
	for s := use.scope; s != use.home; s = s.Parent {
		if e := s.entries[use.Target.Text]; e != nil && len(e.binders) > 0 {
			fail(use.Line, ":= cannot rebind '%s', which is a variable of the comprehension", e.text)
		}
	}
}

func (r *resolver) yield(e *Yield) {
	r.visit(e.Value)
	function, isInFunction := r.scope.node.(*Function)
	switch {
	case r.scope.isComprehension():
		fail(e.Line, "'yield' inside a comprehension")
	case !isInFunction:
		r.deferf(e, "'yield' outside function")
	case function.IsAsync && e.IsFrom:
		r.deferf(e, "'yield from' inside async function")
	}
	r.scope.IsGenerator = true
	if do, isDo := r.statement.(*Do); !isDo || do.Value != Expression(e) {
		r.scope.HasInnerYield = true
	}
}
