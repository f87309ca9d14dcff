package graph

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"example.test/lastmove.git/internal/text"
)

// An edgeList is a file with two names a line.
type edgeList struct {
	*Reader
	*Builder
	separator byte // a space stands for any run of spaces and tabs
	fields    [][]byte
	from, to  int // the columns of an edge
}

var usualTitles = [][2]string{{"source", "target"}, {"from", "to"}, {"origin", "destination"}, {"src", "dst"}, {"node1", "node2"}}

// isRemark reports whether a line is a comment, an empty row of a spreadsheet, or Excel's note of its separator.
func isRemark(line []byte) bool {
	switch line[0] {
	case '#', '%':
		return true
	case ',', ';', '"':
		return len(bytes.Trim(line, ",; \t\"")) == 0
	}
	return len(line) == 5 && string(line[:4]) == "sep="
}

// outsideQuotes reports whether c stands in the line outside quotes, and before any comment.
func outsideQuotes(line []byte, c byte) bool {
	quoted := false
	for i, b := range line {
		if quoted = quoted != (b == '"'); !quoted && b == c {
			return true
		} else if !quoted && (bytes.HasPrefix(line[i:], []byte(" # ")) || bytes.HasPrefix(line[i:], []byte(" % "))) {
			break
		}
	}
	return false
}

// findSeparator picks the separator that most of the first lines hold.
func (e *edgeList) findSeparator() {
	var sample [][]byte
	for i := 0; len(sample) < 100 && e.peek(i) != nil && i < 10*lookahead; i++ {
		if !isRemark(e.peek(i)) {
			sample = append(sample, e.peek(i))
		}
	}
	e.separator = ' '
	most := 0
	for _, c := range []byte("\t;,") {
		count := 0
		for _, line := range sample {
			// "1 2<tab>0.5" is an edge and its weight, as KONECT writes them.
			before, _, _ := bytes.Cut(line, []byte{c})
			if words := bytes.Fields(before); outsideQuotes(line, c) && !(len(words) > 1 && isNumber(words[0]) && isNumber(words[1])) {
				count++
			}
		}
		if count > most {
			e.separator, most = c, count
		}
	}
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// split reads the first limit fields of a line into e.fields.
func (e *edgeList) split(line []byte, separator byte, limit int) error {
	for e.fields = e.fields[:0]; len(e.fields) < limit; line = line[1:] {
		for len(line) > 0 && isBlank(line[0]) && (separator == ' ' || line[0] != separator) {
			line = line[1:]
		}
		var field []byte
		quoted := len(line) > 0 && line[0] == '"'
		for again := quoted; again; again = len(line) > 0 && line[0] == '"' {
			end := bytes.IndexByte(line[1:], '"')
			if end < 0 {
				return errors.New("a quote is not closed; a name must stand on one line")
			}
			if field != nil {
				field = append(field, '"')
			}
			field, line = append(append([]byte{}, field...), line[1:1+end]...), line[2+end:]
		}
		end := 0
		for end < len(line) && line[end] != separator && !(separator == ' ' && line[end] == '\t') {
			end++
		}
		switch rest := bytes.TrimRight(line[:end], " \t"); {
		case quoted && len(rest) > 0:
			return fmt.Errorf("%s follows a closing quote; put the whole name in quotes", text.Quote(string(rest)))
		case !quoted && separator == ' ' && bytes.ContainsAny(rest, ",;"):
			return fmt.Errorf("%s holds a comma or semicolon, but the first lines are separated by spaces; use one separator, or quote the name", text.Quote(string(rest)))
		case !quoted:
			field = rest
		}
		if e.fields, line = append(e.fields, field), line[end:]; len(line) == 0 {
			break
		}
	}
	return nil
}

// twoNumbers reads the commonest kind of line in one pass: two plain numbers, one character apart.
func twoNumbers(line []byte, separator byte) (from, to int32, ok bool) {
	var ends [2]int32
	at := 0
	for k := range ends {
		start, n := at, int32(0)
		for ; at < len(line) && line[at]-'0' <= 9; at++ {
			n = n*10 + int32(line[at]-'0')
		}
		if at == start || at-start > 9 || line[start] == '0' && at-start > 1 || at < len(line) && line[at] != separator {
			return 0, 0, false
		}
		ends[k] = n
		at++
	}
	return ends[0], ends[1], true
}

// addPlainLines takes lines of just two plain numbers straight from the buffer, for as long as they come.
func (r *Reader) addPlainLines(b *Builder, separator byte) {
	if len(r.ahead) > 0 {
		return
	}
	buffered := r.lines.Buffered()
	rest, lines := buffered, 0
	for ; len(rest) >= 16; lines++ {
		from, n := leadingNumber(rest)
		to, m := leadingNumber(rest[n+1:])
		if n == 0 || m == 0 || rest[n] != separator || rest[n+1+m] != '\n' {
			break
		}
		b.Add(from, to)
		rest = rest[n+m+2:]
	}
	r.lines.Skip(len(buffered)-len(rest), lines)
}

// leadingNumber reads a plain number of up to seven digits from eight bytes, all at once.
// The length is 0 if there is none.
func leadingNumber(data []byte) (n int32, length int) {
	digits := binary.LittleEndian.Uint64(data) ^ 0x3030303030303030
	length = bits.TrailingZeros64((digits|(digits+0x0606060606060606))&0xf0f0f0f0f0f0f0f0) / 8 % 8
	if length > 1 && byte(digits) == 0 {
		return 0, 0
	}
	digits <<= 64 - 8*length
	digits = (digits*10 + digits>>8) & 0x00ff00ff00ff00ff
	digits = (digits*100 + digits>>16) & 0x0000ffff0000ffff
	return int32(digits*10000 + digits>>32), length
}

func (e *edgeList) addFields() error {
	if len(e.fields) <= max(e.from, e.to) || len(e.fields[e.from]) == 0 || len(e.fields[e.to]) == 0 {
		return errors.New("an edge needs two names, and this line has fewer; is the file cut short, or is the line a title that should begin with #?")
	}
	if name := e.fields[e.to]; e.separator == ' ' && (string(name) == "->" || string(name) == "--" || string(name) == "-" || string(name) == "=>") {
		return fmt.Errorf("%q is no name; write an edge as two names, or the whole file as DOT", name)
	}
	e.Add(e.Vertex(e.fields[e.from]), e.Vertex(e.fields[e.to]))
	return nil
}

func (r *Reader) readEdgeList() (*Named, error) {
	e := &edgeList{Reader: r, Builder: NewBuilder(r.budget), to: 1}
	e.findSeparator()
	line, ok := r.next()
	for ok && isRemark(line) {
		line, ok = r.next()
	}
	if !ok {
		return &Named{}, nil
	}
	firstLine, separator := r.number, e.separator
	if words := bytes.Fields(bytes.TrimRight(line, ",;")); len(words) == 2 && isNumber(words[0]) && isNumber(words[1]) {
		line, separator = bytes.Join(words, []byte{' '}), ' ' // V E may stand above edges with any separator
	}
	if err := e.split(bytes.Clone(line), separator, 1<<10); err != nil {
		return nil, r.errorf("%w", err)
	}
	first := slices.Clone(e.fields)
	for len(first) > 2 && len(first[len(first)-1]) == 0 {
		first = first[:len(first)-1]
	}
	titled := r.options.Header != No && e.findTitles(first)
	for e.Builder.err == nil {
		if e.from == 0 && e.to == 1 {
			r.addPlainLines(e.Builder, e.separator)
		}
		line, ok := r.next()
		if !ok {
			break
		}
		if from, to, ok := twoNumbers(line, e.separator); ok && e.from == 0 && e.to == 1 {
			e.Add(from, to)
		} else if !isRemark(line) {
			err := e.split(line, e.separator, max(e.from, e.to)+1)
			if err == nil {
				err = e.addFields()
			}
			if err != nil {
				return nil, r.errorf("%w", err)
			}
		}
	}
	if err := e.Err(); err != nil {
		return nil, err
	}
	r.number = firstLine
	return e.readFirst(first, titled)
}

func (e *edgeList) findTitles(first [][]byte) bool {
	for _, titles := range usualTitles {
		column := func(title string) int {
			return slices.IndexFunc(first, func(f []byte) bool { return bytes.EqualFold(f, []byte(title)) })
		}
		if from, to := column(titles[0]), column(titles[1]); from >= 0 && to >= 0 {
			e.from, e.to = from, to
			return true
		}
	}
	return false
}

func (e *edgeList) note(format string, args ...any) {
	if e.options.Note != nil && e.options.Header == Guess {
		e.options.Note(e.errorf(format, args...).Error())
	}
}

// readFirst decides, now that the other lines are known, whether the first is a header, titles or an edge.
func (e *edgeList) readFirst(first [][]byte, titled bool) (*Named, error) {
	header := e.options.Header
	counts := len(first) == 2 && isNumber(first[0]) && isNumber(first[1]) && first[0][0] != '-' && first[1][0] != '-'
	if counts && header != No {
		vertices, _ := strconv.Atoi(string(first[0])) // too many digits give the largest int
		edges, _ := strconv.Atoi(string(first[1]))
		base, fits := e.fit(vertices)
		switch {
		case fits && edges == len(e.edges) && vertices > 0:
			e.note("read as a header: %s from %d, and %s; use --header no if it is an edge", text.Count(vertices, "vertex"), base, text.Count(edges, "edge"))
			return e.numbered(base, vertices, Unstated)
		case vertices == 0 && edges == 0 && len(e.edges) == 0:
			return &Named{}, nil
		case header == Yes && edges != len(e.edges):
			return nil, e.errorf("the header says %s, but %d follow; is the file cut short?", text.Count(edges, "edge"), len(e.edges))
		case header == Yes:
			return nil, e.errorf("the header says %s, but not every name below is a number from %d to %d; see --base", text.Count(vertices, "vertex"), base, vertices+base-1)
		case fits && len(e.edges) > 0 && edges > vertices:
			e.note("read as an edge, since %s follow and not %d; if it is a header, the file is cut short or its count is wrong", text.Count(len(e.edges), "edge"), edges)
		}
	}
	allNumbers := len(e.edges) > 0 && !slices.ContainsFunc(e.words, func(w string) bool { return !isNumber(w) })
	if titled || header == Yes || header == Guess && allNumbers && !slices.ContainsFunc(first[:min(2, len(first))], isNumber) {
		e.note("read as titles; use --header no if it is an edge")
		return e.Finish(Unstated)
	}
	e.fields = first
	if err := e.addFields(); err != nil {
		return nil, e.errorf("%w", err)
	}
	return e.Finish(Unstated)
}

// fit returns the number of the first vertex, and whether all names lie among so many.
func (e *edgeList) fit(vertices int) (base int, fits bool) {
	least, most := int32(1), int32(0)
	for _, edge := range e.edges {
		least, most = min(least, edge.From, edge.To), max(most, edge.From, edge.To)
	}
	if base = 1; e.options.FromZero == Yes || e.options.FromZero == Guess && least == 0 {
		base = 0
	}
	if vertices > MaxVertices { // such names are words, and the graph is refused anyway
		return base, !slices.ContainsFunc(e.words, func(w string) bool { return !isNumber(w) }) && int(most)-base < vertices
	}
	return base, int(least) >= base && int(most)-base < vertices
}
