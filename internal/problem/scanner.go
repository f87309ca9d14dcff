package problem

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/text"
)

// A scanner is the source that reads a file: as scanf would, or strictly.
type scanner struct {
	lines  *text.Lines
	strict bool
	rest   []byte   // of the current line
	line   int      // its number
	open   bool     // a word of it has been read, and eol has not
	ahead  [][]byte // lines read to look for a closing mark
	totals map[string]int
	beyond error // the first limit that the current case has passed, if that was let through
}

// An inputError is the fault of the input, not of the problem file.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func (s *scanner) errorf(format string, args ...any) error {
	return inputError{cmp.Or(s.lines.Err(), s.lines.ErrorAt(s.line, format, args...))}
}

// limit reports a breach of the problem's limits, or only notes it.
func (s *scanner) limit(hard bool, format string, args ...any) error {
	if s.strict || hard {
		return s.errorf(format, args...)
	}
	if s.beyond == nil {
		s.beyond = s.errorf(format, args...)
	}
	return nil
}

func (s *scanner) nextLine() (ok bool) {
	if len(s.ahead) > 0 {
		s.rest, s.ahead, ok = s.ahead[0], s.ahead[1:], true
	} else {
		s.rest, ok = s.lines.Next()
	}
	if ok {
		s.line++
	}
	return ok
}

// peek returns up to n words, and reads none.
func (s *scanner) peek(n int) (words []string) {
	take := func(line []byte) {
		for word := range bytes.FieldsSeq(line) {
			if len(words) == n {
				break
			}
			words = append(words, string(word))
		}
	}
	take(s.rest)
	for i := 0; len(words) < n; i++ {
		if i == len(s.ahead) {
			s.rest = bytes.Clone(s.rest)
			line, ok := s.lines.Next()
			if !ok {
				break
			}
			s.ahead = append(s.ahead, bytes.Clone(line))
		}
		take(s.ahead[i])
	}
	return words
}

func isSpace(c byte) bool { return c <= ' ' }

// token reads a word; what says which one is expected.
func (s *scanner) token(what string) ([]byte, error) {
	switch {
	case !s.strict:
		for s.skipSpaces(); len(s.rest) == 0; s.skipSpaces() {
			if !s.nextLine() {
				return nil, s.errorf("the input ends where %s should be; is it cut short?", what)
			}
		}
	case !s.open && !s.nextLine():
		return nil, s.errorf("the input ends where %s should be; is it cut short?", what)
	case len(bytes.TrimSpace(s.rest)) == 0:
		return nil, s.errorf("the line ends where %s should be", what)
	case s.open && s.rest[0] == ' ':
		s.rest = s.rest[1:]
	}
	end := 0
	for end < len(s.rest) && !isSpace(s.rest[end]) {
		end++
	}
	if end == 0 {
		return nil, s.errorf("there is an extra space, or a tab, before %s; put one space between words, and none at either end", what)
	}
	word := s.rest[:end]
	s.rest, s.open = s.rest[end:], true
	return word, nil
}

func (s *scanner) skipSpaces() {
	for len(s.rest) > 0 && isSpace(s.rest[0]) {
		s.rest = s.rest[1:]
	}
}

func (s *scanner) eol() error {
	if !s.strict {
		return nil
	}
	if !s.open && !s.nextLine() {
		return nil // an empty list's line may be the last
	}
	if s.open = false; len(s.rest) > 0 {
		return s.errorf("the line should end here, but %s follows", text.Quote(string(s.rest)))
	}
	return nil
}

// endLine is eol, unless the line has just been ended.
func (s *scanner) endLine() error {
	if s.open {
		return s.eol()
	}
	return nil
}

func (s *scanner) blank() error {
	if s.strict && !s.open && len(s.peek(1)) > 0 && len(s.ahead[0]) == 0 {
		s.nextLine()
	}
	return nil
}

func (s *scanner) number(lo, hi *big.Int, hard bool) (*big.Int, error) {
	word, err := s.token("a number")
	if err != nil {
		return nil, err
	}
	spelled := string(word)
	digits := strings.TrimPrefix(strings.TrimPrefix(spelled, "-"), "+")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return nil, s.errorf("expected a whole number from %s, but found %s", span(lo, hi), text.Quote(spelled))
	}
	n, err := number.Parse(spelled)
	switch {
	case err != nil:
		return nil, s.errorf("%w", err)
	case s.strict && n.String() != spelled:
		return nil, s.errorf("%s should be written %s", text.Shorten(spelled), text.Shorten(n.String()))
	case n.Cmp(lo) < 0 || n.Cmp(hi) > 0:
		err = s.limit(hard || n.Sign() < 0 && lo.Sign() >= 0, "%s is outside the limits, %s", text.Shorten(spelled), span(lo, hi))
	}
	return n, err
}

func span(lo, hi *big.Int) string {
	return text.Shorten(lo.String()) + " to " + text.Shorten(hi.String())
}

func (s *scanner) small(lo, hi int, hard bool) (int, error) {
	n, err := s.number(big.NewInt(int64(lo)), big.NewInt(int64(hi)), hard)
	if err != nil {
		return 0, err
	}
	return number.Clamp(n), nil
}

func (s *scanner) list(spec listSpec) (list []*big.Int, _ error) {
	seen, held := map[string]bool{}, spec.holding == nil
	for i := range spec.count {
		n, err := s.number(spec.lo, spec.hi, spec.hard)
		switch {
		case err != nil:
		case spec.distinct && seen[n.String()]:
			err = s.limit(spec.hard, "%s comes twice, but the numbers must differ", text.Shorten(n.String()))
		case spec.sorted && i > 0 && n.Cmp(list[i-1]) < 0:
			err = s.limit(spec.hard, "%s comes after a larger number, but they must ascend", text.Shorten(n.String()))
		}
		if err != nil {
			return nil, err
		}
		if list, held = append(list, n), held || n.Cmp(spec.holding) == 0; spec.distinct {
			seen[n.String()] = true
		}
	}
	if !held {
		return list, s.limit(spec.hard, "one of the numbers must be %d", spec.holding)
	}
	return list, nil
}

func (s *scanner) word(least, most int, chars []rune) (string, error) {
	word, err := s.token("a word")
	if err != nil {
		return "", err
	}
	letters := bytes.Runes(word)
	if i := slices.IndexFunc(letters, func(c rune) bool { return !slices.Contains(chars, c) }); i >= 0 {
		err = s.limit(false, "%s holds %q, which is not among %s", text.Quote(string(word)), letters[i], text.Quote(string(chars)))
	} else if len(letters) < least || len(letters) > most {
		err = s.limit(len(letters) < least, "%s has %s, but the limits are %d to %d", text.Quote(string(word)), text.Count(len(letters), "character"), least, most)
	}
	return string(word), err
}

func (s *scanner) grid(rows, cols int, chars, once []rune) (lines []string, _ error) {
	if rows == 0 || cols == 0 {
		return nil, cmp.Or(s.beyond, s.errorf("a grid needs at least one row and one column"))
	}
	if err := s.endLine(); err != nil {
		return nil, err
	}
	for len(lines) < rows {
		word, err := s.token(fmt.Sprintf("row %d of %d", len(lines)+1, rows))
		if err != nil {
			return nil, err
		}
		row := bytes.Runes(word)
		for !s.strict && len(row) < cols && len(bytes.TrimSpace(s.rest)) > 0 { // cells with spaces between
			word, _ = s.token("")
			row = append(row, bytes.Runes(word)...)
		}
		if i := slices.IndexFunc(row, func(c rune) bool { return !slices.Contains(chars, c) && !slices.Contains(once, c) }); i >= 0 {
			return nil, s.errorf("unknown character %q in column %d; a row is made of %s", row[i], i+1, strconv.Quote(string(chars)+string(once)))
		}
		if len(row) != cols {
			return nil, s.errorf("row has %s, but the case's size says %d; correct one of them", text.Count(len(row), "cell"), cols)
		}
		if err := s.eol(); err != nil {
			return nil, err
		}
		lines = append(lines, string(row))
	}
	for _, c := range once {
		if n := strings.Count(strings.Join(lines, ""), string(c)); n != 1 {
			return nil, s.errorf("the grid that ends here holds %q %s, but must hold it once", c, text.Count(n, "time"))
		}
	}
	return lines, nil
}

func (s *scanner) vertex(spec graphSpec) (int32, error) {
	if spec.vertices > graph.MaxVertices {
		return 0, s.errorf("%w", budget.Limitf("the graph has more than %d vertices, which is the limit", graph.MaxVertices))
	}
	v, err := s.small(spec.first, spec.first+spec.vertices-1, true)
	return int32(v - spec.first), err
}

func (s *scanner) edges(spec graphSpec, count int) (edges []graph.Edge, err error) {
	seen := map[graph.Edge]bool{}
	for err = s.endLine(); err == nil && len(edges) < count; {
		var e graph.Edge
		if e.From, err = s.vertex(spec); err == nil {
			e.To, err = s.vertex(spec)
		}
		if edges = append(edges, e); err == nil && s.strict {
			if e = (graph.Edge{From: min(e.From, e.To), To: max(e.From, e.To)}); e.From == e.To || seen[e] {
				return nil, s.errorf("the edge is a loop, or repeats an earlier one")
			}
			seen[e], err = true, s.eol()
		}
	}
	return edges, cmp.Or(err, s.checkShape(spec, edges, err))
}

func (s *scanner) successors(spec graphSpec) (edges []graph.Edge, err error) {
	for v := 0; v < spec.vertices && err == nil; v++ {
		count := 0
		if err = s.endLine(); err == nil {
			count, err = s.small(0, spec.vertices, false)
		}
		for ; count > 0 && err == nil; count-- {
			e := graph.Edge{From: int32(v)}
			e.To, err = s.vertex(spec)
			edges = append(edges, e)
		}
	}
	if err == nil {
		err = s.endLine()
	}
	return edges, cmp.Or(err, s.checkShape(spec, edges, err))
}

// checkShape tests what only a validator cares about; the solvers take any graph.
func (s *scanner) checkShape(spec graphSpec, edges []graph.Edge, failed error) error {
	if !s.strict || failed != nil {
		return nil
	}
	parts := func(directed bool) int {
		_, members := graph.New(spec.vertices, edges, directed).StrongComponents()
		return len(members)
	}
	if spec.connected && parts(false) > 1 {
		return s.errorf("the graph that ends here must be connected, but is not")
	}
	if spec.acyclic && (parts(true) < spec.vertices || slices.ContainsFunc(edges, func(e graph.Edge) bool { return e.From == e.To })) {
		return s.errorf("the graph that ends here must have no cycle, but has one")
	}
	return nil
}

// closes reads the mark, if it comes next.
func (s *scanner) closes(mark []string) (closed bool, err error) {
	if !slices.Equal(s.peek(len(mark)), mark) {
		return false, nil
	}
	for i := 0; i < len(mark) && err == nil; i++ {
		_, err = s.token("the closing mark")
	}
	return true, err
}

func (s *scanner) until(mark []string, least, most int, each func() error) error {
	for count := 0; ; count++ {
		closed, err := s.closes(mark)
		switch {
		case err != nil:
		case closed && count < least:
			return s.limit(false, "the list has %s, but must have at least %d", text.Count(count, "item"), least)
		case closed:
			return nil
		case count == most:
			err = s.limit(false, "the list has more than %s, which is the limit", text.Count(most, "item"))
		}
		if err == nil {
			err = each()
		}
		if err != nil {
			return err
		}
	}
}

func (s *scanner) total(name string, amount, limit int) error {
	if s.totals[name] = min(s.totals[name]+amount, limit+1); s.totals[name] > limit && s.strict {
		return s.errorf("the %s of the file add up to more than %d, which is the limit", name, limit)
	}
	return nil
}

func (s *scanner) unmet(message string, hard bool) error { return s.limit(hard, "%s", message) }
