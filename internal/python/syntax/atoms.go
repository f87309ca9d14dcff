package syntax

// primary parses an atom, with its attributes, calls and indices.
func (p *parser) primary() Expression {
	first := p.peek()
	value := p.atom()
	for links := 0; links <= maxDepth; links++ {
		switch {
		case p.accept("."):
			name := p.name()
			value = &Attribute{p.since(first), value, name.Text}
		case p.is("("):
			value = p.call(first, value)
		case p.accept("["):
			key := p.key()
			value = &Index{p.since(first), value, key}
		default:
			return value
		}
	}
	tooDeep(p.here())
	return nil
}

// key parses what an Index has between its brackets, and the closing one.
func (p *parser) key() Expression {
	first := p.peek()
	items := []Expression{p.slice()}
	if _, isStarred := items[0].(*Starred); !isStarred && p.accept("]") {
		return items[0]
	}
	return p.display(first, Tuple, items, "]", p.slice)
}

func (p *parser) slice() Expression {
	first := p.peek()
	if value := p.after("*", p.expression); value != nil {
		return &Starred{p.since(first), value}
	}
	s := &Slice{}
	if !p.is(":") {
		s.Low = p.namedExpression()
	}
	if isBareNamed(s.Low) || !p.accept(":") {
		return s.Low
	}
	s.High = p.optional(p.expression)
	if p.accept(":") {
		s.Step = p.optional(p.expression)
	}
	s.Span = p.since(first)
	return s
}

func isBareNamed(e Expression) bool {
	named, isNamed := e.(*Named)
	return isNamed && !named.IsParenthesized
}

var constants = map[string]any{"None": nil, "True": true, "False": false, "...": Ellipsis}

func (p *parser) atom() Expression {
	first := p.peek()
	switch {
	case first.kind == nameToken:
		return p.name()
	case first.kind == stringToken:
		return p.strings()
	case first.kind == numberToken:
		p.next++
		return &Literal{p.since(first), numberValue(p.spelling(first))}
	case p.accept("("):
		return p.parenthesized(first)
	case p.accept("["):
		return p.collection(first, List, p.optional(p.starNamedExpression), "]", p.starNamedExpression)
	case p.accept("{"):
		return p.braced(first)
	}
	value, isConstant := constants[p.word()]
	if !isConstant {
		p.unexpected("an expression")
	}
	p.next++
	return &Literal{p.since(first), value}
}

func (p *parser) parenthesized(open token) (value Expression) {
	if p.is("yield") {
		value = p.yield()
	} else if value = p.optional(p.starNamedExpression); value == nil || p.is(",") || p.isAtClause() {
		value = p.collection(open, Tuple, value, ")", p.starNamedExpression)
		value.Where().IsParenthesized = true
		return value
	}
	p.expect(")")
	if _, isStarred := value.(*Starred); isStarred {
		fail(value.Where().Line, "cannot use a starred expression here; for a tuple, put a comma after it")
	}
	value.Where().IsParenthesized = true
	return value
}

func (p *parser) braced(open token) Expression {
	if p.is("}") {
		return p.collection(open, Mapping, nil, "}", p.pair)
	} else if p.is("**") {
		return p.collection(open, Mapping, p.pair(), "}", p.pair)
	}
	first := p.peek()
	key := p.starNamedExpression()
	if _, isStarred := key.(*Starred); isStarred || isBareNamed(key) || !p.accept(":") {
		return p.collection(open, Set, key, "}", p.starNamedExpression)
	}
	value := p.expression()
	return p.collection(open, Mapping, &Pair{p.since(first), key, value}, "}", p.pair)
}

func (p *parser) pair() Expression {
	first := p.peek()
	if value := p.after("**", p.bitwiseOr); value != nil {
		return &Pair{p.since(first), nil, value}
	}
	key := p.expression()
	if !p.accept(":") {
		fail(key.Where().Line, "':' expected after dictionary key")
	}
	value := p.expression()
	return &Pair{p.since(first), key, value}
}

// collection parses the rest of a display or a comprehension, after its first item, which is nil if it has none.
func (p *parser) collection(open token, kind Kind, first Expression, closer string, item func() Expression) Expression {
	if first == nil || !p.isAtClause() {
		return p.display(open, kind, present(first), closer, item)
	}
	pair, isPair := first.(*Pair)
	if _, isStarred := first.(*Starred); isStarred || isPair && pair.Key == nil {
		fail(first.Where().Line, "a comprehension cannot unpack its element; add another for")
	}
	if kind == Tuple {
		kind = Generator
	}
	clauses := p.clauses()
	p.expect(closer)
	return &Comprehension{Span: p.since(open), Kind: kind, Element: first, Clauses: clauses}
}

func (p *parser) display(open token, kind Kind, items []Expression, closer string, item func() Expression) Expression {
	for len(items) > 0 && p.accept(",") && !p.is(closer) && !p.isAtClause() {
		items = append(items, item())
	}
	if len(items) > 0 && p.isAtClause() && (kind == List || kind == Set) {
		fail(items[0].Where().Line, "put parentheses around the element of this comprehension")
	}
	p.expect(closer)
	return &Display{p.since(open), kind, items}
}

func (p *parser) isAtClause() bool { return p.is("for") || p.is("async") }

func (p *parser) clauses() (clauses []Clause) {
	for p.isAtClause() {
		isAsync := p.accept("async")
		p.expect("for")
		clause := Clause{IsAsync: isAsync, Target: p.loopTarget(), Iterable: p.disjunction()}
		for p.accept("if") {
			clause.Conditions = append(clause.Conditions, p.disjunction())
		}
		clauses = append(clauses, clause)
	}
	return clauses
}
