package syntax

import (
	"maps"
	"slices"
)

// match parses a match statement. It returns nil if the word is only a name.
func (p *parser) match() Statement {
	first := p.peek()
	var subject Expression
	isStatement := p.try(func() {
		p.next++
		subject = p.commaList(p.starNamedExpression)
		p.expect(":")
		if p.peek().kind != newlineToken {
			p.unexpected("the end of the line")
		}
	})
	if !isStatement {
		return nil
	}
	s := &Compound{Keyword: "match", Subject: subject, Parts: []Statement{evaluating(subject)}}
	depth := p.depth // each pattern is one more link of a chain of tests
	p.indented(func() { p.caseBlock(s) })
	p.depth = depth
	s.Span = p.since(first)
	return s
}

// A pattern has what the rules on patterns ask about one.
type pattern struct {
	Pattern
	captures   []*Name
	matchesAll bool
}

func (p *parser) caseBlock(s *Compound) {
	line := p.here()
	p.expect("case")
	whole := p.sequencePattern("")
	seen := map[string]bool{}
	for _, name := range whole.captures {
		if seen[name.Text] {
			p.deferf(name.Line, "multiple assignments to name '%s' in pattern", name.Text)
		}
		seen[name.Text] = true
		s.Parts = append(s.Parts, binding(name))
	}
	guard := p.after("if", p.namedExpression)
	if guard != nil {
		s.Parts = append(s.Parts, evaluating(guard))
	}
	body := p.block()
	s.Parts = append(s.Parts, body...)
	s.Cases = append(s.Cases, Case{&whole.Pattern, whole.captures, guard, body})
	if whole.matchesAll && guard == nil && p.is("case") {
		p.deferf(line, "this pattern makes the remaining ones unreachable")
	}
}

// sequencePattern parses patterns with commas between them, up to a closing bracket if there is one.
func (p *parser) sequencePattern(closer string) (whole pattern) {
	whole.Kind = Sequence
	stars := 0
	for count := 0; !p.is(closer) && (count == 0 || !p.is(":") && !p.is("if")); count++ {
		item := p.starPattern()
		if count == 0 && closer != "]" && !p.is(",") {
			if item.Kind == SpareItems {
				p.unexpected("','")
			}
			return item
		}
		whole.Items = append(whole.Items, &item.Pattern)
		whole.captures = append(whole.captures, item.captures...)
		if item.Kind == SpareItems {
			stars++
		}
		if !p.accept(",") {
			break
		}
	}
	if stars > 1 {
		p.deferf(p.here(), "multiple starred names in sequence pattern")
	}
	return whole
}

func (p *parser) starPattern() pattern {
	if p.accept("*") {
		return capture(SpareItems, p.name())
	}
	return p.pattern()
}

func capture(kind PatternKind, name *Name) pattern {
	whole := pattern{Pattern: Pattern{Kind: kind}, matchesAll: kind == Anything}
	if name.Text != "_" {
		whole.bind(name)
	}
	return whole
}

func (whole *pattern) bind(name *Name) {
	whole.Names, whole.captures = append(whole.Names, name), append(whole.captures, name)
}

func (p *parser) pattern() pattern {
	whole := p.closedPattern()
	if p.is("|") {
		first := whole.Pattern
		whole.Pattern = Pattern{Kind: Choice, Items: []*Pattern{&first}}
	}
	for p.accept("|") {
		line, other := p.here(), p.closedPattern()
		if whole.matchesAll {
			p.deferf(line, "a pattern that matches anything must be the last choice")
		} else if len(whole.captures) != len(other.captures) || !maps.Equal(whole.names(), other.names()) {
			p.deferf(line, "alternative patterns bind different names")
		}
		whole.Items, whole.matchesAll = append(whole.Items, &other.Pattern), other.matchesAll
	}
	if p.accept("as") {
		whole.bind(p.captureTarget())
	}
	return whole
}

func (whole *pattern) names() map[string]bool {
	names := map[string]bool{}
	for _, name := range whole.captures {
		names[name.Text] = true
	}
	return names
}

func (p *parser) captureTarget() *Name {
	if p.is("_") {
		fail(p.here(), "cannot use '_' as a target")
	}
	return p.name()
}

func (p *parser) closedPattern() (whole pattern) {
	p.descend()
	switch {
	case p.accept("("):
		whole = p.sequencePattern(")")
		p.expect(")")
	case p.accept("["):
		whole = p.sequencePattern("]")
		p.expect("]")
	case p.accept("{"):
		whole = p.mappingPattern()
		whole.Kind = OtherPattern
	case p.peek().kind != nameToken:
		whole.Pattern = Pattern{Kind: Equal, Value: p.literalPattern()}
	case p.is("_") || p.wordAfter() != "." && p.wordAfter() != "(":
		whole = capture(Anything, p.name())
	default:
		p.dottedName()
		if p.accept("(") {
			whole = p.classPattern()
		}
		whole.Kind = OtherPattern
	}
	return whole
}

func (p *parser) literalPattern() Expression {
	first := p.peek()
	if first.kind == stringToken || slices.Contains([]string{"None", "True", "False"}, p.word()) {
		value := p.atom()
		if _, isFormatted := value.(*Formatted); isFormatted {
			p.deferf(value.Where().Line, "patterns may only match literals and attribute lookups")
		}
		return value
	}
	number := func() *Literal {
		if p.peek().kind != numberToken {
			p.unexpected("a pattern")
		}
		return p.atom().(*Literal)
	}
	isNegated, value := p.accept("-"), number()
	if p.accept("+") || p.accept("-") {
		if value.Value == Imaginary || number().Value != Imaginary {
			fail(p.here(), "a sum in a pattern must be a real number and an imaginary one")
		}
		return &Literal{p.since(first), Imaginary}
	} else if isNegated {
		return &Unary{p.since(first), "-", value}
	}
	return value
}

func (p *parser) mappingPattern() (whole pattern) {
	keys := map[string]bool{}
	p.separated("}", func() {
		first := p.peek()
		switch {
		case p.accept("**"):
			whole.captures = append(whole.captures, p.captureTarget())
			if !p.is("}") && p.wordAfter() != "}" {
				p.unexpected("'}'")
			}
			return
		case first.kind == nameToken && p.wordAfter() == ".":
			p.dottedName()
		default:
			p.literalPattern()
			key := p.source[first.start:p.since(first).End]
			if keys[key] {
				p.deferf(int(first.line), "mapping pattern checks duplicate key")
			}
			keys[key] = true
		}
		p.expect(":")
		whole.captures = append(whole.captures, p.pattern().captures...)
	})
	return whole
}

func (p *parser) classPattern() (whole pattern) {
	attributes := map[string]bool{}
	p.separated(")", func() {
		if p.wordAfter() == "=" {
			name := p.name()
			p.next++
			if attributes[name.Text] {
				p.deferf(name.Line, "attribute name repeated in class pattern: %s", name.Text)
			}
			attributes[name.Text] = true
		} else if len(attributes) > 0 {
			fail(p.here(), "positional patterns follow keyword patterns")
		}
		whole.captures = append(whole.captures, p.pattern().captures...)
	})
	return whole
}
