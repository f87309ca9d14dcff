package syntax

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

const decimalDigits = "0123456789"

// digitsAfter has the digits that may follow each prefix.
var digitsAfter = map[string]string{"0x": decimalDigits + "abcdefABCDEF", "0o": "01234567", "0b": "01"}

// wordsAfterNumber may follow a number with no space between, as in 1if x else 2.
var wordsAfterNumber = strings.Fields("and else for if in is not or")

// numberLength returns the length of the number that source begins with.
func numberLength(source string, line int) (end int) {
	if digits, hasPrefix := digitsAfter[strings.ToLower(source[:min(2, len(source))])]; hasPrefix {
		end = skipDigits(source, skipOne(source, 2, "_"), digits)
		if !strings.Contains(digits, source[end-1:end]) {
			fail(line, "invalid number: %s needs digits", source[:2])
		}
	} else {
		end = decimalLength(source, line)
	}
	follows := func(word string) bool { return strings.HasPrefix(source[end:], word) }
	if end < len(source) && isWordByte(source[end]) && !slices.ContainsFunc(wordsAfterNumber, follows) {
		fail(line, "invalid number; a name cannot begin with a digit, and a product needs its *, as in 2 * x")
	}
	if end > maxDigits {
		exceed(line, "a number has more than %d digits, which is the limit", maxDigits)
	}
	return end
}

func decimalLength(source string, line int) int {
	whole := skipDigits(source, 0, decimalDigits)
	end := whole
	if point := skipOne(source, end, "."); point > end {
		end = skipDigits(source, point, decimalDigits)
	}
	if e := skipOne(source, end, "eE"); e > end {
		sign := skipOne(source, e, "+-")
		if exponent := skipDigits(source, sign, decimalDigits); exponent > sign {
			end = exponent
		}
	}
	end = skipOne(source, end, "jJ")
	if end == whole && source[0] == '0' && strings.Trim(source[:end], "0_") != "" {
		fail(line, "an integer cannot begin with 0; drop the zeros, or write 0o for an octal one")
	}
	return end
}

// skipOne passes the byte at an offset, if it is one of a set.
func skipOne(source string, offset int, set string) int {
	if offset < len(source) && strings.IndexByte(set, source[offset]) >= 0 {
		return offset + 1
	}
	return offset
}

// skipDigits passes digits, with single underscores between them.
func skipDigits(source string, offset int, digits string) int {
	for next := offset; skipOne(source, next, digits) > next; next = skipOne(source, offset, "_") {
		offset = next + 1
	}
	return offset
}

// numberValue returns the Value of a Literal.
func numberValue(spelled string) any {
	spelled = strings.ToLower(strings.ReplaceAll(spelled, "_", ""))
	switch {
	case strings.HasSuffix(spelled, "j"):
		return Imaginary
	case !strings.HasPrefix(spelled, "0x") && strings.ContainsAny(spelled, ".e"):
		value, _ := strconv.ParseFloat(spelled, 64) // one that is too large is infinite, as in Python
		return value
	}
	value, _ := new(big.Int).SetString(spelled, 0)
	return value
}
