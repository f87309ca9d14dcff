// Package position spells a script's positions: as bytes, for users, and for certificates.
//
// A position is an integer, a string, None, or a tuple or frozenset of positions. Equal positions have equal bytes.
// A flat tuple of integers is just their run, as it is for a piece.
//
//	7              LoneNumber 7
//	"ab"           LoneWord a b
//	(7, "ab", ())  7 Word a b End Tuple End
//	{None, 7}      LoneOther Set 7 None End
package position

import (
	"bytes"

	"example.test/lastmove.git/internal/game"
)

// The marks. No number begins with one.
const (
	End        = 0x00
	LoneNumber = 0x01
	LoneWord   = 0x02
	LoneOther  = 0x03 // before None or a Set
	Word       = 0xFA
	Tuple      = 0xFB
	None       = 0xFC
	Set        = 0xFD // its items are sorted as bytes

	escape = 0x01 // within a nested word, the bytes 0 and 1 are this, and then 1 and 2
)

// The limits of a position.
const (
	MaxDepth = 100
	MaxBytes = 64 << 20
)

// Compare orders positions: integers, then strings, None, frozensets and tuples.
func Compare(p, q game.Pos) int {
	switch {
	case len(p) == 0 && isLone(q):
		return 1
	case len(q) == 0 && isLone(p):
		return -1
	}
	return bytes.Compare(p, q)
}

func isLone(p game.Pos) bool { return len(p) > 0 && p[0] <= LoneOther }

// IsWord reports whether a position is one string.
func IsWord(p game.Pos) bool { return len(p) > 0 && p[0] == LoneWord }

// IsPiles reports whether a position is a flat tuple of integers.
func IsPiles(p game.Pos) bool {
	if isLone(p) {
		return false
	}
	for len(p) > 0 && p[0] < Word {
		_, _, p = p.Cut()
	}
	return len(p) == 0
}

// AppendWord appends a string that stands within a tuple.
func AppendWord[T string | []byte](p game.Pos, word T) game.Pos {
	p = append(p, Word)
	for i := range len(word) {
		if word[i] <= escape {
			p = append(p, escape, word[i]+1)
		} else {
			p = append(p, word[i])
		}
	}
	return append(p, End)
}

// CutWord appends to word the string that p begins with, after its mark, and returns the rest of p.
func CutWord(word []byte, p game.Pos) (_ []byte, rest game.Pos) {
	for ; p[0] != End; p = p[1:] {
		if p[0] == escape {
			p = p[1:]
			word = append(word, p[0]-1)
		} else {
			word = append(word, p[0])
		}
	}
	return word, p[1:]
}

// OfWord returns the position that is one string.
func OfWord(word string) game.Pos { return append(game.Pos{LoneWord}, word...) }
