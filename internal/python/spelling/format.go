package spelling

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Str is str(v).
func Str(v Value) (string, error) {
	if s, isString := v.Scalar().(string); isString {
		return s, nil
	}
	return repr(v)
}

func repr(v Value) (string, error) {
	switch scalar := v.Scalar().(type) {
	case string:
		return Quote(scalar), nil
	case *big.Int:
		return scalar.String(), nil
	case float64:
		return Float(scalar), nil
	case bool:
		if scalar {
			return "True", nil
		}
		return "False", nil
	}
	return v.Repr()
}

// convert applies the conversion s, r or a.
func convert(v Value, conversion rune, limit int) (string, error) {
	if conversion == 's' {
		return Str(v)
	} else if s, isString := v.Scalar().(string); isString && len(s) > limit/4 {
		return "", ErrTooLong
	}
	written, err := repr(v)
	if conversion == 'a' {
		written = escapeToASCII(written)
	}
	return written, err
}

// A layout is a format specification: [[fill]align][sign][z][#][0][width][grouping][.precision][kind].
// What is absent is 0, but a precision is then -1.
type layout struct {
	fill, align, sign, grouping, kind rune
	dropsNegativeZero, isAlternate    bool
	width, precision                  int
	limit                             int
}

// Format is format(v, spec).
func Format(v Value, spec string, limit int) (string, error) {
	if spec == "" {
		return Str(v)
	}
	scalar := v.Scalar()
	if scalar == nil {
		return "", typeError("unsupported format string passed to %s.__format__", v.TypeName())
	}
	return formatScalar(scalar, v.TypeName(), spec, limit)
}

func formatScalar(scalar any, typeName, spec string, limit int) (string, error) {
	s, isString := scalar.(string)
	l, err := parseLayout(spec, typeName, limit)
	if err != nil {
		return "", err
	}
	n, isInt := intOf(scalar)
	x, isFloat := scalar.(float64)
	isForFloat := strings.ContainsRune("eEfFgG%", l.kind)
	switch {
	case isString && (l.kind == 0 || l.kind == 's'):
		return l.formatString(s)
	case isInt && (l.kind == 0 || strings.ContainsRune("bcdnoxX", l.kind)):
		return l.formatInt(n)
	case isInt && isForFloat:
		if x, err = floatOf(n); err != nil {
			return "", err
		}
		return l.formatFloat(x)
	case isFloat && (l.kind == 0 || l.kind == 'n' || isForFloat):
		return l.formatFloat(x)
	}
	return "", valueError("Unknown format code '%c' for object of type '%s'", l.kind, typeName)
}

// A scanner is the unread part of a format.
type scanner struct{ rest string }

// take reads the next character if it is one of the choices. Otherwise it returns 0.
func (s *scanner) take(choices string) rune {
	if s.rest == "" || strings.IndexByte(choices, s.rest[0]) < 0 {
		return 0
	}
	return s.next()
}

func (s *scanner) next() rune {
	r, size := utf8.DecodeRuneInString(s.rest)
	s.rest = s.rest[size:]
	return r
}

// number reads digits. If there are none it returns -1.
func (s *scanner) number() (int, error) {
	after := strings.TrimLeft(s.rest, "0123456789")
	digits := s.rest[:len(s.rest)-len(after)]
	if s.rest = after; digits == "" {
		return -1, nil
	}
	n, err := strconv.Atoi(digits)
	if err != nil {
		return 0, valueError("Too many decimal digits in format string")
	}
	return n, nil
}

func parseLayout(spec, typeName string, limit int) (l layout, err error) {
	l = layout{fill: ' ', precision: -1, limit: limit}
	s, afterFill := scanner{spec}, scanner{spec}
	fill := afterFill.next()
	l.align = afterFill.take("<>=^")
	hasFill := l.align != 0
	if hasFill {
		l.fill, s = fill, afterFill
	} else {
		l.align = s.take("<>=^")
	}
	if strings.ContainsFunc(s.rest, isForeignDigit) {
		return l, errForeignDigits
	}
	l.sign = s.take("+- ")
	l.dropsNegativeZero = s.take("z") != 0
	l.isAlternate = s.take("#") != 0
	if !hasFill && s.take("0") != 0 {
		if l.fill = '0'; l.align == 0 && typeName != "str" {
			l.align = '='
		}
	}
	if l.width, err = s.number(); err != nil {
		return l, err
	}
	l.width = max(l.width, 0)
	l.grouping = s.take(",_")
	if s.take(".") != 0 {
		if l.precision, err = s.number(); l.precision < 0 || err != nil {
			return l, cmp.Or(err, valueError("Format specifier missing precision"))
		}
	}
	if s.rest != "" && s.rest[0] != 0 {
		l.kind = s.next()
	}
	if s.rest != "" {
		return l, valueError("Invalid format specifier %s for object of type '%s'", excerpt(spec), typeName)
	}
	return l, l.checkGrouping(typeName)
}

func (l layout) checkGrouping(typeName string) error {
	kind := cmp.Or(l.kind, 'd')
	if typeName == "str" {
		kind = cmp.Or(l.kind, 's')
	}
	if l.grouping == 0 || strings.ContainsRune("deEfFgG%", kind) || l.grouping == '_' && baseOf(kind) != 10 {
		return nil
	}
	return valueError("Cannot specify '%c' with '%c'.", l.grouping, kind)
}

func baseOf(kind rune) int {
	switch kind {
	case 'b':
		return 2
	case 'o':
		return 8
	case 'x', 'X':
		return 16
	}
	return 10
}

func (l layout) formatString(s string) (string, error) {
	switch {
	case l.sign != 0:
		return "", valueError("Sign not allowed in string format specifier")
	case l.dropsNegativeZero:
		return "", valueError("Negative zero coercion (z) not allowed in format specifier")
	case l.isAlternate:
		return "", valueError("Alternate form (#) not allowed in string format specifier")
	case l.align == '=':
		return "", valueError("'=' alignment not allowed in string format specifier")
	case l.precision >= 0:
		s = s[:Offset(s, l.precision)]
	}
	l.align = cmp.Or(l.align, '<')
	return l.pad("", s)
}

func (l layout) formatInt(n *big.Int) (string, error) {
	switch {
	case l.precision >= 0:
		return "", valueError("Precision not allowed in integer format specifier")
	case l.dropsNegativeZero:
		return "", valueError("Negative zero coercion (z) not allowed in integer format specifier")
	case l.kind != 'c':
		return l.writeInt(n, 0)
	case l.sign != 0 || l.isAlternate:
		return "", valueError("Sign and alternate form not allowed with integer format specifier 'c'")
	}
	character, err := characterOf(n)
	if err != nil {
		return "", err
	}
	return l.pad("", character)
}

func characterOf(code *big.Int) (string, error) {
	if code.Sign() < 0 || code.Cmp(big.NewInt(unicode.MaxRune)) > 0 {
		return "", raise("OverflowError", "%%c arg not in range(0x110000)")
	}
	return Chr(code)
}

// writeInt writes at least so many digits.
func (l layout) writeInt(n *big.Int, fewest int) (string, error) {
	if fewest > l.limit {
		return "", ErrTooLong
	}
	base := baseOf(l.kind)
	digits, isNegative := strings.CutPrefix(n.Text(base), "-")
	digits = strings.Repeat("0", max(fewest-len(digits), 0)) + digits
	head := l.signOf(isNegative)
	if l.isAlternate {
		head += prefixes[base]
	}
	if l.kind == 'X' {
		head, digits = strings.ToUpper(head), strings.ToUpper(digits)
	}
	return l.writeNumber(head, digits, "")
}

func (l layout) formatFloat(x float64) (string, error) {
	if l.precision > math.MaxInt32 {
		return "", valueError("precision too big")
	} else if l.precision > l.limit/4 {
		return "", ErrTooLong
	}
	kind, suffix := unicode.ToLower(l.kind), ""
	if kind == '%' {
		x, kind, suffix = x*100, 'f', "%"
	}
	digits := floatDigits(math.Abs(x), kind, l.precision, l.isAlternate)
	mantissa, _, _ := strings.Cut(digits, "e")
	isZero := strings.Trim(mantissa, "0.") == ""
	if unicode.IsUpper(l.kind) {
		digits = strings.ToUpper(digits)
	}
	rest := strings.TrimLeft(digits, "0123456789")
	head := l.signOf(math.Signbit(x) && !(isZero && l.dropsNegativeZero))
	return l.writeNumber(head, digits[:len(digits)-len(rest)], rest+suffix)
}

func (l layout) signOf(isNegative bool) string {
	if isNegative {
		return "-"
	} else if l.sign == '+' || l.sign == ' ' {
		return string(l.sign)
	}
	return ""
}

// writeNumber joins a sign and prefix, the whole digits in their groups, and the rest.
func (l layout) writeNumber(head, whole, rest string) (string, error) {
	if l.width > l.limit {
		return "", ErrTooLong
	}
	if l.grouping != 0 && whole != "" {
		size := 3
		if baseOf(l.kind) != 10 {
			size = 4
		}
		if l.fill == '0' && l.align == '=' { // the zeros are grouped too
			room := l.width - len(head) - len(rest)
			whole = strings.Repeat("0", max(room-(room-1)/(size+1)-len(whole), 0)) + whole
		}
		whole = group(whole, size, byte(l.grouping))
	}
	return l.pad(head, whole+rest)
}

func group(digits string, size int, separator byte) string {
	grouped := make([]byte, 0, len(digits)+len(digits)/size)
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%size == 0 {
			grouped = append(grouped, separator)
		}
		grouped = append(grouped, digits[i])
	}
	return string(grouped)
}

// pad fills head + body up to the width. With no alignment, the text goes to the right.
func (l layout) pad(head, body string) (string, error) {
	missing := max(l.width-len(head)-utf8.RuneCountInString(body), 0)
	fill := string(l.fill)
	if missing > (l.limit-len(head)-len(body))/len(fill) {
		return "", ErrTooLong
	}
	switch l.align {
	case '<':
		return head + body + strings.Repeat(fill, missing), nil
	case '^':
		return strings.Repeat(fill, missing/2) + head + body + strings.Repeat(fill, missing-missing/2), nil
	case '=':
		return head + strings.Repeat(fill, missing) + body, nil
	}
	return strings.Repeat(fill, missing) + head + body, nil
}
