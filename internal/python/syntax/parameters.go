package syntax

// A parameterList is one that is being read.
type parameterList struct {
	parameters []Parameter
	kind       ParameterKind // of the next plain parameter; after **kwargs there can be none
	hasSlash   bool
	hasDefault bool
	bareStar   int // the line of a * that no parameter has followed yet
}

// parameters parses those of a def up to ")", or of a lambda up to ":".
func (p *parser) parameters(closer string) []Parameter {
	var list parameterList
	p.separated(closer, func() {
		switch {
		case list.kind == SpareKeywords:
			fail(p.here(), "no parameter can follow the one with **")
		case p.is("/"):
			list.slash(int(p.take().line))
		case p.is("*") && list.kind == KeywordOnly:
			fail(p.here(), "* may appear only once among the parameters")
		case p.is("*") && (p.wordAfter() == "," || p.wordAfter() == closer):
			list.kind, list.bareStar = KeywordOnly, int(p.take().line)
		case p.accept("*"):
			list.add(p.parameter(SpareArguments, closer))
			list.kind = KeywordOnly
		case p.accept("**"):
			list.add(p.parameter(SpareKeywords, closer))
			list.kind = SpareKeywords
		default:
			list.add(p.parameter(list.kind, closer))
			list.bareStar = 0
		}
	})
	if list.bareStar > 0 {
		fail(list.bareStar, "named parameters must follow a bare *")
	}
	return list.parameters
}

func (list *parameterList) slash(line int) {
	if list.hasSlash || list.kind != Ordinary || len(list.parameters) == 0 {
		fail(line, "/ may appear once, after a parameter and before any *")
	}
	list.hasSlash = true
	for i := range list.parameters {
		list.parameters[i].Kind = PositionalOnly
	}
}

func (list *parameterList) add(parameter Parameter) {
	if parameter.Kind == Ordinary && parameter.Default == nil && list.hasDefault {
		fail(parameter.Name.Line, "a parameter with no default follows one that has a default")
	}
	list.hasDefault = list.hasDefault || parameter.Default != nil
	list.parameters = append(list.parameters, parameter)
}

func (p *parser) parameter(kind ParameterKind, closer string) Parameter {
	if p.is("(") {
		fail(p.here(), "parameters cannot be parenthesized; take one, and unpack it, as in a, b = p")
	}
	parameter := Parameter{Name: p.name(), Kind: kind}
	if closer == ")" && p.accept(":") {
		if kind == SpareArguments {
			p.accept("*")
		}
		parameter.Annotation = p.expression()
	}
	if kind == Ordinary || kind == KeywordOnly {
		parameter.Default = p.after("=", p.expression)
	}
	if !p.is(",") && !p.is(closer) {
		p.unexpected("',' or '" + closer + "'")
	}
	return parameter
}

// call parses the parenthesized arguments of a function, whose text begins with the first token.
func (p *parser) call(first token, function Expression) *Call {
	open := p.take()
	call := &Call{Function: function}
	named := map[string]bool{} // "" stands for **
	isMisplaced := false
	p.separated(")", func() {
		start := p.peek()
		switch {
		case p.accept("**"):
			call.Keywords, named[""] = append(call.Keywords, Keyword{"", p.expression()}), true
		case p.accept("*"):
			if named[""] {
				fail(int(start.line), "an argument with * follows one with **")
			}
			value := p.expression()
			call.Arguments = append(call.Arguments, &Starred{p.since(start), value})
		case start.kind == nameToken && p.wordAfter() == "=":
			name := p.name()
			p.next++
			if named[name.Text] {
				p.deferf(name.Line, "keyword argument repeated: %s", name.Text)
			}
			call.Keywords, named[name.Text] = append(call.Keywords, Keyword{name.Text, p.expression()}), true
		default:
			isMisplaced = isMisplaced || len(named) > 0
			call.Arguments = append(call.Arguments, p.argument(open))
		}
	})
	if isMisplaced {
		fail(int(p.tokens[p.next-1].line), "positional argument follows keyword argument")
	}
	call.Span = p.since(first)
	return call
}

// argument parses a positional one, which may be a generator expression if it is the only one.
func (p *parser) argument(open token) Expression {
	first, isFirst := p.peek(), p.tokens[p.next-1] == open
	value := p.namedExpression()
	if !p.isAtClause() {
		return value
	}
	clauses := p.clauses()
	if !isFirst || p.is(",") {
		fail(int(first.line), "a generator expression needs its own parentheses, unless it is the only argument")
	}
	return &Comprehension{Span: p.since(first), Kind: Generator, Element: value, Clauses: clauses}
}
