package spelling

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.test/lastmove.git/internal/base/budget"
)

// Offset returns the byte at which a character begins, or len(s) if s has too few.
func Offset(s string, index int) int {
	for offset := range s {
		if index == 0 {
			return offset
		}
		index--
	}
	return len(s)
}

// Join is separator.join(parts).
func Join(separator string, parts []string, limit int) (string, error) {
	size := budget.Product(len(separator), max(len(parts)-1, 0))
	for _, part := range parts {
		size = budget.Sum(size, int64(len(part)))
	}
	if size > int64(limit) {
		return "", ErrTooLong
	}
	return strings.Join(parts, separator), nil
}

// replace replaces at most count times, or everywhere if that is negative.
func replace(s, old, with string, count, limit int) (string, error) {
	found := strings.Count(s, old)
	if count < 0 || count > found {
		count = found
	}
	if budget.Sum(int64(len(s)-count*len(old)), budget.Product(count, len(with))) > int64(limit) {
		return "", ErrTooLong
	}
	return strings.Replace(s, old, with, count), nil
}

// window returns s[start:end] and the index at which it begins. Unlike a slice, it may not exist.
func window(s string, start, end int) (part string, first int, exists bool) {
	length := utf8.RuneCountInString(s)
	if start < 0 {
		start = max(start+length, 0)
	}
	if end < 0 {
		end = max(end+length, 0)
	}
	if end = min(end, length); start > end {
		return "", 0, false
	} else if length == len(s) {
		return s[start:end], start, true
	}
	return s[Offset(s, start):Offset(s, end)], start, true
}

// A side is the end of a text from which a method works.
type side bool

const (
	fromLeft  side = false
	fromRight side = true
)

// index returns the byte at which the nearest match begins, or -1.
func (from side) index(s, wanted string) int {
	if from == fromRight {
		return strings.LastIndex(s, wanted)
	}
	return strings.Index(s, wanted)
}

// cut takes the piece up to the nearest separator. An empty separator stands for a run of spaces.
func (from side) cut(s, separator string) (piece, rest string, isFound bool) {
	var before, after string
	if separator != "" {
		at := from.index(s, separator)
		if at < 0 {
			return s, "", false
		}
		before, after = s[:at], s[at+len(separator):]
	} else {
		at := from.indexOfSpace(s)
		if at < 0 {
			return s, "", false
		}
		before, after = strings.TrimRightFunc(s[:at], isSpace), strings.TrimLeftFunc(s[at:], isSpace)
	}
	if from == fromRight {
		return after, before, true
	}
	return before, after, true
}

func (from side) indexOfSpace(s string) int {
	if from == fromRight {
		return strings.LastIndexFunc(s, isSpace)
	}
	return strings.IndexFunc(s, isSpace)
}

func (from side) trim(s string, isDropped func(rune) bool) string {
	if from == fromRight {
		return strings.TrimRightFunc(s, isDropped)
	}
	return strings.TrimLeftFunc(s, isDropped)
}

// bytesOfPiece is what each string of a list counts for against a limit.
const bytesOfPiece = 32

// split cuts at most count times, or everywhere if that is negative. An empty separator stands for a run of spaces.
func (from side) split(s, separator string, count, limit int) ([]string, error) {
	pieces := []string{}
	if separator == "" {
		s = from.trim(s, isSpace)
	}
	for ; count != 0; count-- {
		piece, rest, isFound := from.cut(s, separator)
		if !isFound {
			break
		} else if len(pieces) >= limit/bytesOfPiece {
			return nil, ErrTooLong
		}
		pieces, s = append(pieces, piece), rest
	}
	if s != "" || separator != "" {
		pieces = append(pieces, s)
	}
	if from == fromRight {
		slices.Reverse(pieces)
	}
	return pieces, nil
}

func splitLines(s string, keepsEnds bool, limit int) ([]string, error) {
	lines := []string{}
	for unread := (scanner{s}); unread.rest != ""; {
		if len(lines) >= limit/bytesOfPiece {
			return nil, ErrTooLong
		}
		start := unread.rest
		line := unread.until("\n\r\v\f\x1c\x1d\x1e\u0085\u2028\u2029")
		if unread.next() == '\r' {
			unread.take("\n")
		}
		if keepsEnds {
			line = start[:len(start)-len(unread.rest)]
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// isAmong returns a test for the characters of a text, which is quick however long that is.
func isAmong(characters string) func(rune) bool {
	if len(characters) <= 64 {
		return func(r rune) bool { return strings.ContainsRune(characters, r) }
	}
	set := map[rune]bool{}
	for _, r := range characters {
		set[r] = true
	}
	return func(r rune) bool { return set[r] }
}
