package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	nameToken tokenKind = iota
	keywordToken
	numberToken
	stringToken
	operatorToken
	newlineToken
	indentToken
	dedentToken
	endToken
	brokenToken // where the scanner failed
)

type token struct {
	kind             tokenKind
	isBracketed      bool // a bracket is open after it
	line, start, end int32
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	keywords = setOf(`False None True and as assert async await break class continue def del elif else except finally
		for from global if import in is lambda nonlocal not or pass raise return try while with yield`)
	longOperators  = setOf(`**= //= >>= <<= ... != %= &= ** *= += -= -> // /= := << <= <> == >= >> @= ^= |=`)
	stringPrefixes = setOf(`r u b f br rb fr rf`)
)

// An indentation is measured twice, so that its meaning cannot depend on the width of a tab.
type indentation struct{ wide, narrow int }

type scanner struct {
	source   string
	offset   int
	line     int
	tokens   []token
	indents  []indentation
	brackets []token // those that are open

	failed *failure
	// isLayoutFailure says that failed is about indentation, or the end of a line or of the text.
	// CPython reports any other in place of an earlier error of the grammar.
	isLayoutFailure bool
}

// scan lists the tokens. The last is an endToken, or a brokenToken.
func scan(source string, firstLine int) *scanner {
	s := &scanner{source: source, line: firstLine, indents: []indentation{{}}}
	s.failed = attempt(func() {
		for s.beginLine() {
			s.restOfLine()
		}
	})
	if s.failed != nil {
		s.emit(brokenToken, 0)
		return s
	}
	if strings.HasSuffix(source, "\n") {
		s.line--
	}
	for range s.indents[1:] {
		s.emit(dedentToken, 0)
	}
	s.emit(endToken, 0)
	return s
}

func (s *scanner) rest() string { return s.source[s.offset:] }

func (s *scanner) emit(kind tokenKind, length int) {
	s.tokens = append(s.tokens, token{kind, len(s.brackets) > 0, int32(s.line), int32(s.offset), int32(s.offset + length)})
	s.skip(length)
}

func (s *scanner) skip(length int) {
	s.line += strings.Count(s.rest()[:length], "\n")
	s.offset += length
}

func (s *scanner) failLayout(line int, format string, args ...any) {
	s.isLayoutFailure = true
	fail(line, format, args...)
}

// beginLine goes to the first token of the next line that has one, and reports whether there is any.
func (s *scanner) beginLine() bool {
	for {
		indent := s.measureIndentation()
		s.skipComment()
		switch {
		case s.rest() == "":
			return false
		case s.rest()[0] == '\n':
			s.skip(1)
		default:
			s.indentTo(indent)
			return true
		}
	}
}

func (s *scanner) measureIndentation() (indent indentation) {
	continued := 0 // the column of the first backslash that is indented
	for s.rest() != "" && strings.IndexByte(" \t\f\\", s.rest()[0]) >= 0 {
		switch s.rest()[0] {
		case ' ':
			indent = indentation{indent.wide + 1, indent.narrow + 1}
		case '\t':
			indent = indentation{(indent.wide/8 + 1) * 8, indent.narrow + 1}
		case '\f':
			indent = indentation{}
		case '\\':
			if continued == 0 {
				continued = indent.wide
			}
			s.continueLine()
			continue
		}
		s.offset++
	}
	if continued > 0 {
		return indentation{continued, continued}
	}
	return indent
}

func (s *scanner) indentTo(indent indentation) {
	const mixed = "inconsistent use of tabs and spaces in indentation; indent with spaces only"
	if last := s.indents[len(s.indents)-1]; indent.wide > last.wide {
		if indent.narrow <= last.narrow {
			s.failLayout(s.line, mixed)
		}
		s.indents = append(s.indents, indent)
		s.emit(indentToken, 0)
		return
	}
	level, isKnown := slices.BinarySearchFunc(s.indents, indent.wide, func(i indentation, wide int) int {
		return i.wide - wide
	})
	if !isKnown {
		s.failLayout(s.line, "unindent does not match any outer indentation level")
	} else if s.indents[level] != indent {
		s.failLayout(s.line, mixed)
	}
	for range s.indents[level+1:] {
		s.emit(dedentToken, 0)
	}
	s.indents = s.indents[:level+1]
}

func (s *scanner) skipComment() {
	if strings.HasPrefix(s.rest(), "#") {
		length, _ := quotedLength(s.rest())
		s.offset += length
	}
}

func (s *scanner) continueLine() {
	switch rest := s.rest(); {
	case rest == "\\" || rest == "\\\n":
		s.checkClosed()
		s.failLayout(s.line, "the text ends after a backslash")
	case rest[1] != '\n':
		s.failLayout(s.line, "unexpected character after a backslash, which must end its line")
	}
	s.skip(2)
}

func (s *scanner) checkClosed() {
	if len(s.brackets) > 0 {
		s.isLayoutFailure = true
		panic(s.unclosed())
	}
}

func (s *scanner) unclosed() *failure {
	open := s.brackets[len(s.brackets)-1]
	return failuref(int(open.line), "'%c' was never closed", s.source[open.start])
}

// restOfLine scans to the end of a logical line.
func (s *scanner) restOfLine() {
	for s.rest() != "" {
		switch c := s.rest()[0]; {
		case c == '\n' && len(s.brackets) == 0:
			s.emit(newlineToken, 1)
			return
		case c == ' ' || c == '\t' || c == '\f' || c == '\n':
			s.skip(1)
		case c == '#':
			s.skipComment()
		case c == '\\':
			s.continueLine()
		case c == '"' || c == '\'':
			s.quoted(0)
		case isDigit(c) || c == '.' && len(s.rest()) > 1 && isDigit(s.rest()[1]):
			s.emit(numberToken, numberLength(s.rest(), s.line))
		case isWordByte(c):
			s.word()
		default:
			s.operator()
		}
	}
	s.checkClosed()
	s.emit(newlineToken, 0)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' || c >= utf8.RuneSelf
}

func (s *scanner) word() {
	rest, length := s.rest(), 0
	for length < len(rest) && isWordByte(rest[length]) {
		length++
	}
	word := rest[:length]
	isBeforeQuote := length < len(rest) && (rest[length] == '"' || rest[length] == '\'')
	switch {
	case isBeforeQuote && stringPrefixes[strings.ToLower(word)]:
		s.quoted(length)
	case keywords[word]:
		s.emit(keywordToken, length)
	default:
		s.checkName(word)
		s.emit(nameToken, length)
	}
}

var (
	nameStarts    = []*unicode.RangeTable{unicode.L, unicode.Nl, unicode.Other_ID_Start}
	nameContinues = []*unicode.RangeTable{unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue}
)

func (s *scanner) checkName(word string) {
	for i, r := range word {
		if r < utf8.RuneSelf || unicode.In(r, nameStarts...) || i > 0 && unicode.In(r, nameContinues...) {
			continue
		}
		if strings.ContainsRune("“”‘’", r) {
			fail(s.line, "invalid character %q; write straight quotes, not curly ones", r)
		}
		fail(s.line, "invalid character %q (%[1]U)", r)
	}
}

func (s *scanner) quoted(prefix int) {
	length, isClosed := quotedLength(s.rest()[prefix:])
	if !isClosed {
		fail(s.line, "unterminated string; close it with %s", openingQuote(s.rest()[prefix:]))
	}
	s.emit(stringToken, prefix+length)
}

func (s *scanner) operator() {
	rest := s.rest()
	length := min(3, len(rest))
	for length > 1 && !longOperators[rest[:length]] {
		length--
	}
	switch c := rest[0]; c {
	case '(', '[', '{':
		s.brackets = append(s.brackets, token{line: int32(s.line), start: int32(s.offset)})
		if len(s.brackets) > maxNesting {
			exceed(s.line, "brackets are nested more than %d deep", maxNesting)
		}
	case ')', ']', '}':
		s.closeBracket(c)
	default:
		if unicode.IsControl(rune(c)) {
			fail(s.line, "invalid character %U", c)
		}
	}
	s.emit(operatorToken, length)
}

func (s *scanner) closeBracket(closer byte) {
	if len(s.brackets) == 0 {
		fail(s.line, "unmatched '%c'", closer)
	}
	open := s.brackets[len(s.brackets)-1]
	s.brackets = s.brackets[:len(s.brackets)-1]
	if opener := s.source[open.start]; strings.IndexByte("([{", opener) != strings.IndexByte(")]}", closer) {
		fail(s.line, "'%c' does not match the '%c' on line %d", closer, opener, open.line)
	}
}
