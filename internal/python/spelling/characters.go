package spelling

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// newer are the ranges of characters that Go's Unicode 15 has, and CPython 3.11's Unicode 14 lacks.
var newer = [][2]rune{
	{0xCF3, 0xCF3}, {0xECE, 0xECE}, {0x10EFD, 0x10EFF}, {0x1123F, 0x11241}, {0x11B00, 0x11B09}, {0x11F00, 0x11F10},
	{0x11F12, 0x11F3A}, {0x11F3E, 0x11F59}, {0x1342F, 0x1342F}, {0x13440, 0x13455}, {0x1B132, 0x1B132},
	{0x1B155, 0x1B155}, {0x1D2C0, 0x1D2D3}, {0x1DF25, 0x1DF2A}, {0x1E030, 0x1E06D}, {0x1E08F, 0x1E08F},
	{0x1E4D0, 0x1E4F9}, {0x1F6DC, 0x1F6DC}, {0x1F774, 0x1F776}, {0x1F77B, 0x1F77F}, {0x1F7D9, 0x1F7D9},
	{0x1FA75, 0x1FA77}, {0x1FA87, 0x1FA88}, {0x1FAAD, 0x1FAAF}, {0x1FABB, 0x1FABD}, {0x1FABF, 0x1FABF},
	{0x1FACE, 0x1FACF}, {0x1FADA, 0x1FADB}, {0x1FAE8, 0x1FAE8}, {0x1FAF7, 0x1FAF8}, {0x2B739, 0x2B739},
	{0x31350, 0x323AF},
}

func isNewer(r rune) bool {
	holdsIt := func(span [2]rune) bool { return span[0] <= r && r <= span[1] }
	return r >= newer[0][0] && slices.ContainsFunc(newer, holdsIt)
}

func isPrintable(r rune) bool { return unicode.IsPrint(r) && !isNewer(r) }
func isLetter(r rune) bool    { return unicode.IsLetter(r) && !isNewer(r) }
func isDecimal(r rune) bool   { return unicode.IsDigit(r) && !isNewer(r) }
func isNumber(r rune) bool    { return unicode.IsNumber(r) && !isNewer(r) }
func isSpace(r rune) bool     { return unicode.IsSpace(r) || 0x1C <= r && r <= 0x1F }

// Chr is chr(code).
func Chr(code *big.Int) (string, error) {
	if !code.IsInt64() || code.Int64() != int64(int32(code.Int64())) {
		return "", raise("OverflowError", "Python int too large to convert to C int")
	}
	r := rune(code.Int64())
	if r < 0 || r > unicode.MaxRune {
		return "", valueError("chr() arg not in range(0x110000)")
	} else if !utf8.ValidRune(r) {
		return "", fmt.Errorf("the surrogate %#x is not covered; use a code outside 0xd800 to 0xdfff", r)
	}
	return string(r), nil
}

// Quote is repr(s). It has at most four times the bytes of s, and two more.
func Quote(s string) string {
	quote := '\''
	if strings.Contains(s, "'") && !strings.Contains(s, `"`) {
		quote = '"'
	}
	quoted := append(make([]byte, 0, len(s)+2), byte(quote))
	for _, r := range s {
		switch {
		case r == quote || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case isPrintable(r):
			quoted = utf8.AppendRune(quoted, r)
		default:
			quoted = appendEscape(quoted, r)
		}
	}
	return string(append(quoted, byte(quote)))
}

func appendEscape(to []byte, r rune) []byte {
	if at := strings.IndexRune("\t\n\r", r); at >= 0 {
		return append(to, '\\', "tnr"[at])
	} else if r <= 0xFF {
		return fmt.Appendf(to, `\x%02x`, r)
	} else if r <= 0xFFFF {
		return fmt.Appendf(to, `\u%04x`, r)
	}
	return fmt.Appendf(to, `\U%08x`, r)
}

// escapeToASCII turns a repr into what ascii gives.
func escapeToASCII(repr string) string {
	var escaped []byte
	for _, r := range repr {
		if r <= unicode.MaxASCII {
			escaped = append(escaped, byte(r))
		} else {
			escaped = appendEscape(escaped, r)
		}
	}
	return string(escaped)
}

// hasPlainCase reports whether a character has no case, or is one of a pair that only ever turn into each other.
// Python has rules of its own for others: ß becomes SS, and Σ depends on what follows it.
func hasPlainCase(r rune) bool {
	if r <= unicode.MaxASCII {
		return true
	}
	if !unicode.In(r, unicode.Upper, unicode.Lower, unicode.Title, unicode.Other_Uppercase, unicode.Other_Lowercase) {
		return true
	}
	upper, lower := unicode.ToUpper(r), unicode.ToLower(r)
	isPair := unicode.IsUpper(upper) && unicode.IsLower(lower) &&
		unicode.ToLower(upper) == lower && unicode.ToUpper(lower) == upper && unicode.ToTitle(r) == upper
	return isPair && r != 'Σ' && !unicode.Is(unicode.Cherokee, r)
}

// refuseAny returns a refusal if s has a character for which Go's tables cannot answer as Python's do.
func refuseAny(s, method string, isSure func(rune) bool) error {
	for _, r := range s {
		if !isSure(r) {
			return fmt.Errorf("%s is not covered for the character %s; compare with the characters that you mean",
				method, Quote(string(r)))
		}
	}
	return nil
}

func isCased(r rune) bool { return unicode.IsUpper(r) || unicode.IsLower(r) }

func swapCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}

func capitalize(s string) string {
	first := Offset(s, 1)
	return strings.ToUpper(s[:first]) + strings.ToLower(s[first:])
}

func title(s string) string {
	isInWord := false
	return strings.Map(func(r rune) rune {
		wasInWord := isInWord
		if isInWord = isCased(r); wasInWord {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, s)
}

// all reports whether s has characters, and all of them are in a class.
func all(s string, isInClass func(rune) bool) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return !isInClass(r) })
}
