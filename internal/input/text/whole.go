package text

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
)

// ReadAll returns a short text, not folded, with \n as its line end. It refuses more than limit bytes.
// It reserves the memory for it.
func ReadAll(b *budget.Budget, name string, r io.Reader, limit int) (string, error) {
	const copies = 3 // while it grows, and when it is taken apart
	lines := NewLines(b, name, r)
	work := "reading the lines of " + lines.Name
	var all strings.Builder
	for piece, ok := lines.Piece(); ok; piece, ok = lines.Piece() {
		if all.Len()+len(piece) > limit {
			return "", lines.ErrorAt(1, "%w",
				budget.Limitf("the file is longer than %d MiB, which is the limit", limit>>20))
		}
		if err := b.Grow(copies*int64(len(piece)), work, int64(lines.Number)); err != nil {
			return "", err
		}
		all.Grow(len(piece) + 1) // which doubles, where Write would add a quarter
		all.Write(piece)
	}
	if lines.midLine {
		all.WriteByte('\n')
	}
	return all.String(), lines.Err()
}

// ReadWhole returns a text of any length within the budget, as UTF-8 with no byte order mark.
// It reserves enough for the text to be parsed, too.
func ReadWhole(b *budget.Budget, name string, r io.Reader) ([]byte, error) {
	const parsed = 6
	name = Escape(name)
	var data []byte
	more := chunk
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			more += int(info.Size())
		}
	}
	r = decoded(r)
	for ; ; more = len(data) {
		if len(data) == cap(data) {
			if err := b.Reserve(parsed*int64(more), name); err != nil {
				return nil, err
			}
			data = slices.Grow(data, more)
		}
		n, err := r.Read(data[len(data):cap(data)])
		data = data[:len(data)+n]
		if err == io.EOF || bytes.HasPrefix(data, []byte{0, 0}) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if err := b.Check("reading the bytes of "+name, int64(len(data)), 0); err != nil {
			return nil, err
		}
	}
	return data, nil
}
