package board

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.test/lastmove.git/internal/bitset"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
)

// MaxCells bounds a map.
const MaxCells = 2_000_000_000

// A meaning is what a character stands for in a map.
type meaning uint8

const (
	unknown meaning = iota
	barrier
	free
	start
	space     // any number may stand between cells
	separator // one may stand between cells
)

// A builder collects the rows of a map.
type builder struct {
	Board
	ascii  [utf8.RuneSelf]meaning
	named  string // --free, if given
	others meaning
	cells  bitset.Set // the row being read
}

func newBuilder(freeChars string) *builder {
	b := &builder{named: text.Fold(freeChars)}
	if b.named == "" {
		b.define("*#xX@", barrier)
		b.define(".", free)
		b.define("SK", start)
	} else {
		b.allBarriers()
	}
	b.define(` "`, space)
	b.define("\t,;", separator)
	for _, c := range b.named {
		if c == 'S' || c == 'K' {
			b.ascii[c] = start
		} else if c < utf8.RuneSelf {
			b.ascii[c] = free
		}
	}
	return b
}

func (b *builder) define(chars string, m meaning) {
	for _, c := range chars {
		b.ascii[c] = m
	}
}

func (b *builder) allBarriers() {
	b.others = barrier
	for c := range b.ascii {
		b.ascii[c] = barrier
	}
}

func (b *builder) meaningOf(c rune) meaning {
	switch {
	case c < utf8.RuneSelf:
		return b.ascii[c]
	case strings.ContainsRune(b.named, c):
		return free
	}
	return b.others
}

// scan reads one line into b.cells and returns how many cells it has.
func (b *builder) scan(line []byte) (int, error) {
	b.cells = append(b.cells[:0], make([]uint64, bitset.Words(len(line)))...)
	n := b.scanPlain(line)
	afterCell, gap := n > 0, false
	for _, c := range string(line[n:]) {
		switch m := b.meaningOf(c); m {
		case space:
		case separator:
			gap, afterCell = gap || !afterCell && (n > 0 || c != '\t'), false
		case unknown:
			return 0, fmt.Errorf("unknown character %q in column %d; use . for a free cell and # for a barrier, or name the free characters with --free", c, n+1)
		default:
			if gap {
				return 0, fmt.Errorf("column %d is empty; write . for a free cell and # for a barrier", n+1)
			}
			if m != barrier {
				b.cells.Add(n)
			}
			if m == start {
				b.Starts = append(b.Starts, Cell{b.Rows, n})
			}
			n, afterCell = n+1, true
		}
	}
	return n, nil
}

// scanPlain reads eight cells at a time for as long as the line holds only dots and one kind of
// barrier, and returns how many it read. On easy boards, reading is most of the work.
func (b *builder) scanPlain(line []byte) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	if b.ascii['.'] != free {
		return 0
	}
	wall, n := uint64('.'*ones), 0
	for ; n+8 <= len(line); n += 8 {
		eight := binary.LittleEndian.Uint64(line[n:])
		notDot := (eight ^ '.'*ones + (highs - ones)) & highs
		if eight&highs != 0 {
			break
		}
		if notDot&(eight^wall+(highs-ones)) != 0 {
			c := bytes.TrimLeft(line[n:n+8], ".")[0]
			if wall = uint64(c) * ones; b.ascii[c] != barrier || notDot&(eight^wall+(highs-ones)) != 0 {
				break
			}
		}
		// The product gathers the top bit of each byte into the top byte.
		b.cells[n>>6] |= (notDot ^ highs) * 0x0002040810204081 >> 56 << (n & 63)
	}
	return n
}

// add appends the scanned row, which has n cells.
func (b *builder) add(n int) error {
	if b.Rows == 0 {
		b.Cols = n
	}
	if n != b.Cols {
		return fmt.Errorf("row has %s, but the rows above have %d; make all rows equally long", text.Count(n, "cell"), b.Cols)
	}
	if b.Rows++; budget.Product(b.Rows, n) > MaxCells {
		return budget.Limitf("the map has more than %d cells, which is the limit", MaxCells)
	}
	if words := bitset.Words(n); cap(b.free)-len(b.free) < words {
		b.free = slices.Grow(b.free, max(words, len(b.free)))
	}
	b.free = append(b.free, b.cells[:bitset.Words(n)]...)
	return nil
}

var errEmpty = errors.New("the map is empty; give rows of cells, with . for a free cell and # for a barrier")

// FromRows reads a map that is already split into rows, with no size line.
func FromRows(rows []string, freeChars string) (*Board, error) {
	b := newBuilder(freeChars)
	for i, row := range rows {
		n, err := b.scan([]byte(text.Fold(row)))
		if err == nil {
			err = b.add(n)
		}
		if err != nil {
			return nil, fmt.Errorf("map row %d: %w", i+1, err)
		}
	}
	if b.Cols == 0 {
		return nil, errEmpty
	}
	return &b.Board, nil
}

// Read reads a map file. freeChars, if not empty, names the free characters. O(size of the file).
func Read(work *budget.Budget, lines *text.Lines, freeChars string) (*Board, error) {
	b := newBuilder(freeChars)
	size, err := b.readHeader(lines)
	if err != nil {
		return nil, err
	}
	blank, last := 0, lines.Number
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		n, err := b.scan(line)
		switch {
		case err != nil:
		case n == 0:
			if b.Rows > 0 && blank == 0 && size.Row == 0 { // under a size line, it cannot hide a second map
				blank = lines.Number
			}
			continue
		case blank > 0:
			return nil, lines.ErrorAt(blank, "a blank line splits the map; a file holds one map, so remove the line or what follows it")
		case size.Col > 0 && n != size.Col:
			err = fmt.Errorf("row has %s, but the size above says %d columns; correct one of them", text.Count(n, "cell"), size.Col)
		case size.Row > 0 && b.Rows == size.Row:
			err = fmt.Errorf("one row too many: the size above says %s; correct one of them", text.Count(size.Row, "row"))
		default:
			if err = work.Grow(int64(bitset.Words(n))*16, "reading the rows of the map", int64(b.Rows)); err == nil {
				err = b.add(n)
			}
		}
		if last = lines.Number; err != nil {
			return nil, lines.Errorf("%w", err)
		}
	}
	switch {
	case lines.Err() != nil:
		return nil, lines.Err()
	case b.Rows < size.Row:
		return nil, lines.ErrorAt(last, "the file ends after %s, but the size above says %d; is it cut short?", text.Count(b.Rows, "row"), size.Row)
	case b.Rows == 0:
		return nil, lines.ErrorAt(1, "%w", errEmpty)
	}
	return &b.Board, nil
}

// readHeader reads a size line or a MovingAI header. The size is zero if there is neither.
func (b *builder) readHeader(lines *text.Lines) (size Cell, err error) {
	var words []string
	for len(words) == 0 {
		line, ok := lines.Next()
		if !ok {
			return size, lines.Err()
		}
		words = strings.FieldsFunc(string(line[:min(len(line), 200)]), func(c rune) bool {
			return strings.ContainsRune(" \t,;\"", c)
		})
		if len(line) == 5 && bytes.HasPrefix(line, []byte("sep=")) { // Excel's note of its separator
			words = nil
		} else if len(words) == 0 && (len(line) > 200 || len(line) > 0 && b.ascii[line[0]] == free) {
			break
		}
	}
	switch {
	case len(words) == 2 && words[0] == "type":
		if b.named == "" {
			b.allBarriers()
			b.define(" \t", space)
			b.define(".GS", free)
		}
		return readMovingAIHeader(lines)
	case len(words) == 2 && isDigits(words[0]) && isDigits(words[1]) && !(b.isDigitCell(words[0]) && b.isDigitCell(words[1])):
		return parseSize(lines, words[0], words[1])
	}
	lines.Back()
	return size, nil
}

func isDigits(s string) bool { return strings.Trim(s, "0123456789") == "" }

// isDigitCell reports whether a number on the first line is better read as a cell of a map of digits.
func (b *builder) isDigitCell(s string) bool {
	return len(s) == 1 && strings.ContainsAny(b.named, "0123456789") && strings.Contains("01"+b.named, s)
}

func readMovingAIHeader(lines *text.Lines) (Cell, error) {
	var height, width string
	for line, ok := lines.NextFilled(); ok; line, ok = lines.NextFilled() {
		switch words := strings.Fields(string(line)); {
		case len(words) == 2 && words[0] == "height" && isDigits(words[1]):
			height = words[1]
		case len(words) == 2 && words[0] == "width" && isDigits(words[1]):
			width = words[1]
		case len(words) == 1 && words[0] == "map" && height != "" && width != "":
			return parseSize(lines, height, width)
		default:
			return Cell{}, lines.Errorf("%s is out of place; a MovingAI map begins with the lines type, height N, width N and map", text.Quote(string(line)))
		}
	}
	if lines.Err() != nil {
		return Cell{}, lines.Err()
	}
	return Cell{}, lines.Errorf("the file ends inside its MovingAI header; is it cut short?")
}

func parseSize(lines *text.Lines, rows, cols string) (size Cell, err error) {
	size.Row, _ = strconv.Atoi(rows) // too many digits give the largest int
	size.Col, _ = strconv.Atoi(cols)
	if size.Row == 0 || size.Col == 0 {
		return size, lines.Errorf("the size %sx%s has no cell; if this line is a row of 0 and 1, name the free one with --free", rows, cols)
	}
	if budget.Product(size.Row, size.Col) > MaxCells {
		return size, lines.Errorf("%w", budget.Limitf("a map of %sx%s has more than %d cells, which is the limit", rows, cols, MaxCells))
	}
	return size, nil
}
