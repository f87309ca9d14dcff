package syntax

import "strings"

var expressionStarts = setOf(`( [ { - + ~ * ... not lambda await None True False`)

func (p *parser) isAtExpression() bool {
	kind := p.peek().kind
	return kind == nameToken || kind == numberToken || kind == stringToken || expressionStarts[p.word()]
}

// optional returns nil if no expression is next.
func (p *parser) optional(parse func() Expression) Expression {
	if p.isAtExpression() {
		return parse()
	}
	return nil
}

// after parses a word and an expression, or returns nil if that word is not next.
func (p *parser) after(word string, parse func() Expression) Expression {
	if p.accept(word) {
		return parse()
	}
	return nil
}

// commaList parses one item, or a tuple of them with no parentheses.
func (p *parser) commaList(item func() Expression) Expression {
	first := p.peek()
	items := []Expression{item()}
	if !p.is(",") {
		return items[0]
	}
	for p.accept(",") && p.isAtExpression() {
		items = append(items, item())
	}
	return &Display{p.since(first), Tuple, items}
}

func (p *parser) starExpressions() Expression {
	return p.commaList(func() Expression { return p.starredOr(p.expression) })
}

func (p *parser) starNamedExpression() Expression { return p.starredOr(p.namedExpression) }

func (p *parser) starredOr(parse func() Expression) Expression {
	first := p.peek()
	if !p.accept("*") {
		return parse()
	}
	value := p.bitwiseOr()
	return &Starred{p.since(first), value}
}

func (p *parser) yield() Expression {
	first := p.take()
	if value := p.after("from", p.expression); value != nil {
		return &Yield{p.since(first), value, true}
	}
	value := p.optional(p.starExpressions)
	return &Yield{p.since(first), value, false}
}

func (p *parser) namedExpression() Expression {
	first := p.peek()
	if first.kind != nameToken || p.wordAfter() != ":=" {
		return p.expression()
	}
	target := p.name()
	value := p.after(":=", p.expression)
	return &Named{p.since(first), target, value}
}

func (p *parser) expression() Expression {
	p.descend()
	defer p.ascend()
	first := p.peek()
	if p.accept("lambda") {
		parameters, value := p.parameters(":"), p.expression()
		body := []Statement{&Return{*value.Where(), value}}
		return &Function{Span: p.since(first), Name: "<lambda>", Parameters: parameters, Body: body}
	}
	value := p.disjunction()
	if !p.accept("if") {
		p.checkApart(value)
		return value
	}
	condition := p.disjunction()
	if !p.is("else") && !p.is(":") {
		fail(value.Where().Line, "expected 'else' after 'if' expression%s", p.advice())
	}
	p.expect("else")
	otherwise := p.expression()
	return &Conditional{p.since(first), condition, value, otherwise}
}

// checkApart explains an expression that directly follows another.
func (p *parser) checkApart(before Expression) {
	if p.isProbing || !p.isAtExpression() {
		return
	}
	name, isName := before.(*Name)
	if isName && name.Text == "print" {
		fail(name.Line, "print is a function; write print(...)")
	}
	if !p.tokens[p.next-1].isBracketed || isName && p.peek().kind == stringToken {
		return
	}
	p.isProbing = true
	isOperand := p.try(func() { p.atomOrPrefix() })
	p.isProbing = false
	if isOperand {
		p.next-- // to the last token that CPython would have read
		fail(before.Where().Line, "invalid syntax; a comma or an operator may be missing")
	}
}

// atomOrPrefix passes the least that makes an expression, and then as much more of it as parses.
func (p *parser) atomOrPrefix() {
	if !p.try(func() { p.expression() }) {
		p.atom()
	}
}

// The levels of precedence.
const (
	orLevel = iota + 1
	andLevel
	notLevel
	comparisonLevel
	bitOrLevel
	bitXorLevel
	bitAndLevel
	shiftLevel
	sumLevel
	productLevel
	signLevel
	powerLevel
)

var levels = map[string]int{
	"or": orLevel, "and": andLevel,
	"==": comparisonLevel, "!=": comparisonLevel, "<": comparisonLevel, "<=": comparisonLevel, ">": comparisonLevel,
	">=": comparisonLevel, "in": comparisonLevel, "not": comparisonLevel, "is": comparisonLevel,
	"|": bitOrLevel, "^": bitXorLevel, "&": bitAndLevel, "<<": shiftLevel, ">>": shiftLevel, "+": sumLevel, "-": sumLevel,
	"*": productLevel, "/": productLevel, "//": productLevel, "%": productLevel, "@": productLevel, "**": powerLevel,
}

func (p *parser) disjunction() Expression { return p.operation(orLevel) }
func (p *parser) bitwiseOr() Expression   { return p.operation(bitOrLevel) }

// operation parses operators of a level or above, by precedence climbing.
func (p *parser) operation(lowest int) Expression {
	p.descend()
	defer p.ascend()
	first := p.peek()
	left := p.unary(lowest)
	for links := 0; levels[p.word()] >= lowest; links++ {
		if links > maxDepth {
			tooDeep(p.here())
		}
		operator, level := p.word(), levels[p.word()]
		if level == comparisonLevel {
			left = p.comparison(first, left)
			continue
		}
		p.next++
		right := p.operation(min(level+1, signLevel)) // so ** groups to the right, and takes a sign there
		left = &Binary{p.since(first), operator, left, right}
	}
	return left
}

func (p *parser) unary(lowest int) Expression {
	first := p.peek()
	var operand Expression
	switch word := p.word(); {
	case word == "not" && lowest <= notLevel:
		p.next++
		operand = p.operation(notLevel)
	case word == "-" || word == "+" || word == "~":
		p.next++
		operand = p.operation(signLevel)
	case word == "await":
		p.next++
		operand = p.primary()
	default:
		return p.primary()
	}
	return &Unary{p.since(first), p.spelling(first), operand}
}

func (p *parser) comparison(first token, left Expression) Expression {
	chain := &Comparison{Operands: []Expression{left}}
	for levels[p.word()] == comparisonLevel {
		words := []string{p.spelling(p.take())}
		if words[0] == "not" {
			p.expect("in")
			words = append(words, "in")
		} else if words[0] == "is" && p.accept("not") {
			words = append(words, "not")
		}
		chain.Operators = append(chain.Operators, strings.Join(words, " "))
		chain.Operands = append(chain.Operands, p.bitwiseOr())
	}
	chain.Span = p.since(first)
	return chain
}
