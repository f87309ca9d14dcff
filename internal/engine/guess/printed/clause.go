package printed

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/input/text"
)

// A piece is a stretch of a clause that is set aside under a mark, so that what is left is flat.
type piece struct {
	text        string
	isBrackets  bool // it is a pair of brackets around words; any other piece is Python already
	isCondition bool // a phrase has made it
}

// The parts of regular expressions on a flat clause.
const (
	mark   = `__(\d+)__`
	quoted = `"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`
	atom   = `[\w.]+`
	// A minus after a keyword is spelled as this, so that the keyword does not pass for an operand.
	sign    = "−"
	signed  = `[-~` + sign + `]?` + atom
	operand = signed + `(?: ?(?:\*\*|//|<<|>>|[-+*/%&|^]) ?` + signed + `)*`
)

func (r *reader) setAside(p piece) string {
	r.pieces = append(r.pieces, p)
	return fmt.Sprintf("__%d__", len(r.pieces)-1)
}

// code sets aside Python, in which the marks are not yet expanded.
func (r *reader) code(python string) string {
	return r.setAside(piece{text: "(" + r.expand(python) + ")"})
}

// condition is code, for a phrase that holds or does not.
func (r *reader) condition(python string) string {
	return r.setAside(piece{text: "(" + r.expand(python) + ")", isCondition: true})
}

// clause translates a number or a condition.
func (r *reader) clause(words string) string {
	const deepest = 100
	if r.depth++; r.depth > deepest {
		r.fail("the brackets nest too deep")
		return ""
	}
	defer func() { r.depth-- }()
	flat := strings.Join(strings.Fields(r.flatten(words)), " ")
	flat = compiled(`\b(and|or|not|if|else|in|is|of|exceeds) -`).ReplaceAllString(flat, "$1 "+sign)
	flat = r.guardDivisions(r.apply(numberPhrases(), flat))
	flat = r.apply(conditionPhrases(), flat)
	r.refuseLooseEnds(flat)
	return r.expand(flat)
}

// refuseLooseEnds finds what Python would take, but not as it is meant: a number beside a condition, as in
// x is 0 or k, and a condition as a number, as in x is a power of 2 - 1.
func (r *reader) refuseLooseEnds(flat string) {
	isCondition := func(m []string) bool { return r.pieceAt(m[1]).isCondition }
	for _, joined := range compiled(` if | else | for |[,:;]`).Split(flat, -1) {
		hasCondition, number := false, ""
		for _, term := range compiled(` (?:and|or) `).Split(joined, -1) {
			marks := compiled(mark).FindAllStringSubmatch(term, -1)
			isPhrase := slices.ContainsFunc(marks, isCondition)
			if isPhrase && match(`^ ?(not )*`+mark+`$`, term) == nil {
				r.fail("a phrase such as x is even stands beside an operator; put it, or its number, in parentheses")
			}
			hasCondition = hasCondition || isPhrase || match(`[=<>]`, term) != nil
			if marks == nil && match(`^ ?`+operand+`$`, term) != nil {
				number = strings.TrimSpace(r.words(term))
			}
		}
		if hasCondition && number != "" {
			r.fail(fmt.Sprintf("%s stands alone as a condition; write each one in full, as in x = 0 or x = k",
				text.Shorten(number)))
		}
	}
}

func (r *reader) apply(phrases []phrase, flat string) string {
	for _, p := range phrases {
		flat = replace(p.words, flat, func(m []string) string {
			python := p.python(r, m)
			r.hasWords = r.hasWords || python != m[0]
			return python
		})
	}
	return flat
}

// flatten sets aside strings, names in backquotes, and what stands in brackets.
func (r *reader) flatten(words string) string {
	var flat strings.Builder
	depth, from := 0, 0
	for _, at := range compiled(`\bG'+|`+quoted+"|`\\w+`|[][(){}]").FindAllStringIndex(words, -1) {
		start, end := at[0], at[1]
		token := words[start:end]
		if depth == 0 {
			flat.WriteString(words[from:start])
			from = start
		}
		isClosing := strings.Contains(")]}", token)
		switch {
		case strings.Contains("([{", token):
			depth++
		case isClosing && depth > 0:
			depth--
		}
		switch {
		case depth > 0:
			continue
		case token[0] == 'G':
			flat.WriteString("G" + strings.Repeat("_prime", len(token)-1))
		case token[0] == '`':
			r.hasWords = true
			flat.WriteString(r.setAside(piece{text: strings.Trim(token, "`")}))
		default:
			flat.WriteString(r.setAside(piece{text: words[from:end], isBrackets: isClosing && from < start}))
		}
		from = end
	}
	return flat.String() + words[from:]
}

// expand puts back each piece, as Python.
func (r *reader) expand(flat string) string {
	return replace(mark, strings.ReplaceAll(flat, sign, "-"), func(m []string) string {
		p := r.pieceAt(m[1])
		if !p.isBrackets {
			return p.text
		}
		last := len(p.text) - 1
		return p.text[:1] + r.clause(p.text[1:last]) + p.text[last:]
	})
}

// words puts back each piece as it was written.
func (r *reader) words(flat string) string {
	return replace(mark, strings.ReplaceAll(flat, sign, "-"), func(m []string) string { return r.pieceAt(m[1]).text })
}

func (r *reader) pieceAt(digits string) piece {
	i, err := strconv.Atoi(digits)
	if err != nil || i >= len(r.pieces) { // a name of the text has run into a mark
		return piece{}
	}
	return r.pieces[i]
}

// guardDivisions gives n // 0 and n % 0 the values that they have in a rule.
func (r *reader) guardDivisions(flat string) string {
	const division = `(^|[\w=<>,^&|] |\w [-+] )(` + atom + `) (//|%) (` + atom + `)( ?\*\*)?`
	guard := func(m []string) string {
		if m[5] != "" || !r.mayVanish(r.words(m[4])) {
			return m[0]
		}
		atZero := text.If(m[3] == "%", "_n", "0")
		return m[1] + r.code(fmt.Sprintf("(lambda _n, _d: _n %s _d if _d else %s)(%s, %s)", m[3], atZero, m[2], m[4]))
	}
	return replace(division, replace(division, flat, guard), guard) // two that are neighbours overlap
}

// mayVanish reports whether a divisor may be 0. A sum of parameters is left plain, which a proof needs.
func (r *reader) mayVanish(divisor string) bool {
	if match(`^[1-9]\d*$`, divisor) != nil {
		return false
	}
	return r.mayBeZero || match(`^[a-oq-vA-Z\d +*()]*$`, divisor) == nil || divisor == "0"
}

func replace(expression, s string, with func(m []string) string) string {
	var out strings.Builder
	from := 0
	for _, at := range compiled(expression).FindAllStringSubmatchIndex(s, -1) {
		m := make([]string, len(at)/2)
		for i := range m {
			if at[2*i] >= 0 {
				m[i] = s[at[2*i]:at[2*i+1]]
			}
		}
		out.WriteString(s[from:at[0]] + with(m))
		from = at[1]
	}
	return out.String() + s[from:]
}
