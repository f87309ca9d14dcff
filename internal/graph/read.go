package graph

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
)

// A Choice overrides a guess.
type Choice uint8

// Choices.
const (
	Guess Choice = iota
	Yes
	No
)

// Options settle what a file leaves open.
type Options struct {
	Header   Choice // the first line of an edge list is no edge
	FromZero Choice // vertices that a header counts start at 0, not 1
	Note     func(string)
}

// A Reader reads the graphs of one file, and tells its format by its content.
type Reader struct {
	budget  *budget.Budget
	lines   *text.Lines
	options Options
	ahead   []line // read to tell the format, and not yet parsed
	number  int    // of the line that next returned last
	read    func() (*Named, error)
	stream  bool
	started bool
}

type line struct {
	text   []byte
	number int
}

// NewReader returns a reader of these lines.
func NewReader(b *budget.Budget, lines *text.Lines, o Options) *Reader {
	return &Reader{budget: b, lines: lines, options: o}
}

// peek returns the filled line that is i lines ahead, or nil.
func (r *Reader) peek(i int) []byte {
	for len(r.ahead) <= i {
		text, ok := r.lines.NextFilled()
		if !ok {
			return nil
		}
		r.ahead = append(r.ahead, line{bytes.Clone(text), r.lines.Number})
	}
	return r.ahead[i].text
}

// next returns the next filled line, trimmed.
func (r *Reader) next() ([]byte, bool) {
	if len(r.ahead) > 0 {
		first := r.ahead[0]
		r.ahead, r.number = r.ahead[1:], first.number
		return first.text, true
	}
	text, ok := r.lines.NextFilled()
	if ok {
		r.number = r.lines.Number
	}
	return text, ok
}

func (r *Reader) errorf(format string, args ...any) error {
	return r.lines.ErrorAt(r.number, format, args...)
}

var errEmpty = errors.New("the graph is empty; give one edge a line, as two names or numbers")

// Next returns the next graph, or io.EOF. Only graph6 and sparse6 files hold more than one.
func (r *Reader) Next() (*Named, error) {
	if r.started && !r.More() {
		return nil, cmp.Or(r.lines.Err(), io.EOF)
	}
	if !r.started {
		r.started, r.read = true, r.detect()
	}
	g, err := r.read()
	switch {
	case r.lines.Err() != nil && (err != nil || !r.stream):
		return nil, r.lines.Err()
	case errors.Is(err, budget.ErrLimit) && !strings.HasPrefix(err.Error(), r.lines.Name+":"):
		return nil, r.errorf("%w", err)
	case err == nil && g.Size == 0:
		return nil, r.errorf("%w", errEmpty)
	}
	return g, err
}

// More reports whether another graph follows.
func (r *Reader) More() bool { return r.stream && r.peek(0) != nil }

// lookahead bounds the lines of comment that may come before a format shows itself.
const lookahead = 10_000

var patterns = sync.OnceValues(func() (dimacs, dot *regexp.Regexp) {
	return regexp.MustCompile(`^p\s+[A-Za-z]\w*\s+\d+\s+\d+`),
		regexp.MustCompile(`(?is)^(\s|//[^\n]*\n|#[^\n]*\n|/\*.*?\*/)*(strict\s+)?(di)?graph(\s+[^\s{"]+|\s*"(\\.|[^"\\])*")?(\s|//[^\n]*\n|/\*.*?\*/)*\{`)
})

func (r *Reader) detect() func() (*Named, error) {
	first := r.peek(0)
	if bytes.HasPrefix(bytes.ToLower(first[:min(len(first), 14)]), []byte("%%matrixmarket")) {
		return r.readMatrixMarket
	}
	if len(first) > 0 && first[0]-'0' <= 9 {
		return r.readEdgeList
	}
	dimacs, dot := patterns()
	i := 0
	for i < lookahead && isDIMACSComment(r.peek(i)) {
		i++
	}
	if dimacs.Match(r.peek(i)) {
		return r.readDIMACS
	}
	var opening []byte
	for i := 0; i < lookahead && r.peek(i) != nil && len(opening) < 1<<18 && (i < 4 || opening[0] == '/' || opening[0] == '#'); i++ {
		line := r.peek(i)
		opening = append(append(opening, line[:min(len(line), 1<<16)]...), '\n')
	}
	if bytes.IndexByte(opening, '{') >= 0 && dot.Match(opening) {
		return r.readDOT
	}
	if r.stream = looksLikeSix(first); r.stream {
		return r.readSix
	}
	return r.readEdgeList
}
