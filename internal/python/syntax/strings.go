package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"example.test/lastmove.git/internal/input/text"
)

// A stringReader decodes adjacent strings.
type stringReader struct {
	parser *parser
	span   Span
	exotic Exotic // why the value is not kept, or ""

	rest                        string // of the token being read, without its closing quotes
	line                        int
	isRaw, isBytes, isFormatted bool
}

// A template is the parts of an f-string, and the text after the last of them.
type template struct {
	parts []Expression
	text  strings.Builder
}

// strings parses adjacent strings, as one Literal or Formatted.
func (p *parser) strings() Expression {
	first, from := p.peek(), p.next
	for p.peek().kind == stringToken {
		p.next++
	}
	r := &stringReader{parser: p, span: p.since(first)}
	var whole template
	hasFields := false
	for i, t := range p.tokens[from:p.next] {
		wasBytes := r.isBytes
		r.open(t)
		if i > 0 && r.isBytes != wasBytes {
			r.fail("cannot mix bytes and strings")
		}
		hasFields = hasFields || r.isFormatted
		r.read(&whole, 0)
	}
	switch {
	case r.exotic != "" && hasFields:
		whole.parts = append(whole.parts, &Literal{r.span, r.exotic})
	case r.exotic != "":
		return &Literal{r.span, r.exotic}
	case !hasFields:
		return &Literal{r.span, whole.text.String()}
	}
	return r.finish(&whole)
}

func (r *stringReader) open(t token) {
	spelled := r.parser.spelling(t)
	start := strings.IndexAny(spelled, `"'`)
	prefix, quote := strings.ToLower(spelled[:start]), openingQuote(spelled[start:])
	r.rest, r.line = spelled[start+len(quote):len(spelled)-len(quote)], int(t.line)
	r.isRaw = strings.Contains(prefix, "r")
	r.isBytes = strings.Contains(prefix, "b")
	r.isFormatted = strings.Contains(prefix, "f")
	if r.isBytes {
		r.exotic = Bytes
		if utf8.RuneCountInString(r.rest) < len(r.rest) {
			r.fail("bytes can hold only ASCII characters")
		}
	}
}

// fail blames the token after the strings, as CPython does.
func (r *stringReader) fail(format string, args ...any) { fail(r.parser.here(), format, args...) }

func (r *stringReader) take(length int) (taken string) {
	taken, r.rest = r.rest[:length], r.rest[length:]
	r.line += strings.Count(taken, "\n")
	return taken
}

func (r *stringReader) accept(prefix string) bool {
	if !strings.HasPrefix(r.rest, prefix) {
		return false
	}
	r.take(len(prefix))
	return true
}

func (r *stringReader) flush(t *template) {
	if t.text.Len() > 0 {
		t.parts = append(t.parts, &Literal{r.span, t.text.String()})
		t.text.Reset()
	}
}

func (r *stringReader) finish(t *template) Expression {
	r.flush(t)
	return &Formatted{r.span, t.parts}
}

// read goes to the end of the token, or within so many fields to the end of a format spec.
func (r *stringReader) read(to *template, fields int) {
	for r.rest != "" {
		switch c := r.rest[0]; {
		case c == '\\' && !r.isRaw:
			r.take(1)
			to.text.WriteString(r.escape())
		case !r.isFormatted || c != '{' && c != '}':
			to.text.WriteString(r.take(1))
		case fields == 0 && (r.accept("{{") || r.accept("}}")):
			to.text.WriteByte(c)
		case r.accept("{"):
			r.field(to, fields)
		case fields == 0:
			r.fail("f-string: single '}' is not allowed; write }}")
		default:
			return
		}
	}
}

var simpleEscapes = map[byte]string{
	'\n': "", '\\': `\`, '\'': "'", '"': `"`, 'a': "\a", 'b': "\b", 'f': "\f", 'n': "\n", 'r': "\r", 't': "\t", 'v': "\v",
}

// escape decodes what follows a backslash.
func (r *stringReader) escape() string {
	if meaning, isSimple := simpleEscapes[r.rest[0]]; isSimple {
		r.take(1)
		return meaning
	}
	octal := r.rest[:min(3, len(r.rest))]
	if length := len(octal) - len(strings.TrimLeft(octal, "01234567")); length > 0 {
		return r.character(length, 8)
	}
	switch {
	case r.accept("x"):
		return r.character(2, 16)
	case r.isBytes:
	case r.accept("u"):
		return r.character(4, 16)
	case r.accept("U"):
		return r.character(8, 16)
	case r.accept("N"):
		end := strings.IndexByte(r.rest, '}')
		if end < 2 || r.rest[0] != '{' {
			r.fail(`malformed \N escape; for a backslash, write \\`)
		}
		r.take(end + 1)
		r.exotic = NamedCharacter
	}
	return `\`
}

func (r *stringReader) character(digits, base int) string {
	spelled := r.take(min(digits, len(r.rest)))
	code, err := strconv.ParseUint(spelled, base, 32)
	if err != nil || len(spelled) < digits || code > unicode.MaxRune {
		r.fail(`this escape needs the %d hexadecimal digits of a character; for a backslash, write \\`, digits)
	}
	if utf16.IsSurrogate(rune(code)) {
		r.exotic = Surrogate
	}
	return string(rune(code))
}

// field reads one after its opening brace.
func (r *stringReader) field(to *template, fields int) {
	if fields >= 2 {
		r.fail("f-string: expressions nested too deeply")
	}
	field := &Field{Span: Span{Line: r.line}}
	source := r.take(r.expressionLength())
	field.Value = r.parse(source, field.Line)
	isEchoed := r.accept("=")
	if isEchoed {
		to.text.WriteString(source + "=" + r.take(len(r.rest)-len(strings.TrimLeft(r.rest, " \t\n\f\v"))))
	}
	if r.accept("!") {
		if r.rest == "" || strings.IndexByte("rsa", r.rest[0]) < 0 {
			r.fail("f-string: expected r, s or a after '!'")
		}
		field.Conversion = r.take(1)[0]
	}
	if r.accept(":") {
		var spec template
		r.read(&spec, fields+1)
		field.Spec = r.finish(&spec)
	} else if isEchoed && field.Conversion == 0 {
		field.Conversion = 'r'
	}
	if !r.accept("}") {
		r.fail("f-string: expecting '}'")
	}
	r.flush(to)
	to.parts = append(to.parts, field)
}

// expressionLength finds the end of a field's expression.
func (r *stringReader) expressionLength() (end int) {
	for brackets := 0; end < len(r.rest); end++ {
		switch c := r.rest[end]; {
		case c == '"' || c == '\'':
			length, _ := quotedLength(r.rest[end:])
			end += length - 1
		case c == '#':
			r.fail("f-string: an expression cannot include '#'")
		case strings.IndexByte("([{", c) >= 0:
			brackets++
		case strings.IndexByte(")]}", c) >= 0 && brackets > 0:
			brackets--
		case strings.IndexByte("!=<>", c) >= 0 && strings.HasPrefix(r.rest[end+1:], "="):
			end++
		case strings.IndexByte("!=:})]", c) >= 0 && brackets == 0:
			return end
		}
	}
	r.fail("f-string: expecting '}'; within the braces, use the other kind of quotes")
	return end
}

func (r *stringReader) parse(source string, line int) (value Expression) {
	if strings.TrimSpace(text.Fold(source)) == "" {
		r.fail("f-string: empty expression not allowed")
	} else if strings.Contains(source, `\`) {
		r.fail("f-string: an expression cannot include a backslash")
	}
	inner := newParser("("+foldCode(source)+")", line)
	inner.depth, inner.isProbing = r.parser.depth, r.parser.isProbing
	inner.run(func() {
		value = inner.atom()
		inner.endLine()
	})
	r.parser.deferred = earlier(r.parser.deferred, inner.deferred)
	return value
}
