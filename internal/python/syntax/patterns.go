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
	s := &Compound{Keyword: "match", Parts: []Statement{evaluating(subject)}}
	p.indented(func() { s.Parts = append(s.Parts, p.caseBlock()...) })
	s.Span = p.since(first)
	return s
}

// A pattern is what the rules on patterns ask about one.
type pattern struct {
	captures   []*Name
	matchesAll bool
	isStar     bool
}

func (p *parser) caseBlock() (parts []Statement) {
	line := p.here()
	p.expect("case")
	whole := p.sequencePattern("")
	seen := map[string]bool{}
	for _, name := range whole.captures {
		if seen[name.Text] {
			p.deferf(name.Line, "multiple assignments to name '%s' in pattern", name.Text)
		}
		seen[name.Text] = true
		parts = append(parts, binding(name))
	}
	guard := p.after("if", p.namedExpression)
	if guard != nil {
		parts = append(parts, evaluating(guard))
	}
	parts = append(parts, p.block()...)
	if whole.matchesAll && guard == nil && p.is("case") {
		p.deferf(line, "this pattern makes the remaining ones unreachable")
	}
	return parts
}

// sequencePattern parses patterns with commas between them, up to a closing bracket if there is one.
func (p *parser) sequencePattern(closer string) (whole pattern) {
	stars := 0
	for count := 0; !p.is(closer) && (count == 0 || !p.is(":") && !p.is("if")); count++ {
		item := p.starPattern()
		if count == 0 && closer != "]" && !p.is(",") {
			if item.isStar {
				p.unexpected("','")
			}
			return item
		}
		whole.captures = append(whole.captures, item.captures...)
		if item.isStar {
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
		return pattern{captures: capture(p.name()), isStar: true}
	}
	return p.pattern()
}

func capture(name *Name) []*Name {
	if name.Text == "_" {
		return nil
	}
	return []*Name{name}
}

func (p *parser) pattern() pattern {
	whole := p.closedPattern()
	for p.accept("|") {
		line, other := p.here(), p.closedPattern()
		if whole.matchesAll {
			p.deferf(line, "a pattern that matches anything must be the last choice")
		} else if len(whole.captures) != len(other.captures) || !maps.Equal(whole.names(), other.names()) {
			p.deferf(line, "alternative patterns bind different names")
		}
		whole = other
	}
	if p.accept("as") {
		whole.captures = append(whole.captures, p.captureTarget())
	}
	return whole
}

func (whole pattern) names() map[string]bool {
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
	switch {
	case p.accept("("):
		whole = p.sequencePattern(")")
		p.expect(")")
	case p.accept("["):
		whole = p.sequencePattern("]")
		p.expect("]")
	case p.accept("{"):
		whole = p.mappingPattern()
	case p.peek().kind != nameToken:
		p.literalPattern()
	case p.is("_") || p.wordAfter() != "." && p.wordAfter() != "(":
		whole = pattern{captures: capture(p.name()), matchesAll: true}
	default:
		p.dottedName()
		if p.accept("(") {
			whole = p.classPattern()
		}
	}
	return whole
}

func (p *parser) literalPattern() {
	if p.peek().kind == stringToken {
		if formatted, isFormatted := p.strings().(*Formatted); isFormatted {
			p.deferf(formatted.Line, "patterns may only match literals and attribute lookups")
		}
		return
	}
	if slices.Contains([]string{"None", "True", "False"}, p.word()) {
		p.next++
		return
	}
	isImaginary := func() bool {
		if p.peek().kind != numberToken {
			p.unexpected("a pattern")
		}
		return numberValue(p.spelling(p.take())) == Imaginary
	}
	p.accept("-")
	beginsImaginary := isImaginary()
	if (p.accept("+") || p.accept("-")) && (beginsImaginary || !isImaginary()) {
		fail(p.here(), "a sum in a pattern must be a real number and an imaginary one")
	}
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
