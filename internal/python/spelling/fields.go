package spelling

import (
	"errors"
	"strings"
)

// A filler is the state of one template.format(...).
type filler struct {
	arguments []Value
	keywords  []Keyword
	automatic int  // how many fields have had no name
	isManual  bool // some field has had a number
}

// fill replaces the fields of a template. Their specifications may hold fields, so many levels deep.
func (f *filler) fill(template string, levels, limit int) (string, error) {
	if levels < 0 {
		return "", valueError("Max string recursion exceeded")
	}
	s, out := scanner{template}, builder{limit: limit}
	for !out.isTooLong {
		out.add(s.until("{}"))
		if s.rest == "" {
			break
		}
		brace := string(s.next())
		if s.take(brace) != 0 {
			out.add(brace)
			continue
		} else if brace == "}" || s.rest == "" {
			return "", valueError("Single '%s' encountered in format string", brace)
		}
		written, err := f.field(&s, levels, out.room())
		if err != nil {
			return "", err
		}
		out.add(written)
	}
	return out.result()
}

// until reads up to the first of the stops, or to the end.
func (s *scanner) until(stops string) string {
	end := strings.IndexAny(s.rest, stops)
	if end < 0 {
		end = len(s.rest)
	}
	read := s.rest[:end]
	s.rest = s.rest[end:]
	return read
}

// A field is {name!conversion:spec}.
type field struct{ name, conversion, spec string }

// readField reads what follows an opening brace.
func readField(s *scanner) (f field, err error) {
	start := s.rest
	for s.until("[{}:!"); s.take("[") != 0; s.until("[{}:!") {
		s.until("]")
	}
	f.name = start[:len(start)-len(s.rest)]
	if s.take("!") != 0 && s.rest != "" {
		f.conversion = string(s.next())
	}
	isClosed := s.take("}") != 0
	if !isClosed && s.take(":") != 0 {
		f.spec, s.rest, isClosed = cutBalanced(s.rest, '{', '}')
	}
	if !isClosed {
		return f, valueError("expected '}' at the end of a field in format string")
	}
	return f, nil
}

func (f *filler) field(s *scanner, levels, limit int) (string, error) {
	field, err := readField(s)
	if err != nil {
		return "", err
	}
	v, err := f.value(field.name)
	if err != nil {
		return "", err
	}
	var converted string
	if field.conversion != "" {
		if !strings.Contains("sra", field.conversion) {
			return "", valueError("Unknown conversion specifier %s", field.conversion)
		} else if converted, err = convert(v, rune(field.conversion[0]), limit); err != nil {
			return "", err
		}
	}
	if strings.Contains(field.spec, "{") {
		if field.spec, err = f.fill(field.spec, levels-1, limit); err != nil {
			return "", err
		}
	}
	if field.conversion != "" {
		return formatScalar(converted, "str", field.spec, limit)
	}
	return Format(v, field.spec, limit)
}

// value returns what the name of a field stands for: an argument, and then any [key]s.
func (f *filler) value(name string) (Value, error) {
	if strings.ContainsFunc(name, isForeignDigit) {
		return nil, errForeignDigits
	}
	s := scanner{name}
	v, err := f.argument(s.until(".["))
	for err == nil && s.rest != "" {
		if s.take(".") != 0 {
			return nil, errors.New("an attribute in a format string is not covered; pass its value as an argument")
		} else if s.take("[") == 0 {
			return nil, valueError("Only '.' or '[' may follow ']' in format field specifier")
		}
		word := s.until("]")
		if s.take("]") == 0 || word == "" {
			return nil, valueError("Missing key or ']' in format string")
		}
		var key any
		if key, err = keyOf(word); err == nil {
			v, err = v.Index(key)
		}
	}
	return v, err
}

// keyOf reads a word of digits as an int, and any other as itself.
func keyOf(word string) (any, error) {
	s := scanner{word}
	n, err := s.number()
	if err != nil || s.rest != "" {
		return word, err
	}
	return n, nil
}

func (f *filler) argument(name string) (Value, error) {
	key, err := keyOf(name)
	if err != nil {
		return nil, err
	}
	index, isIndex := key.(int)
	if !isIndex {
		for _, keyword := range f.keywords {
			if keyword.Name == name {
				return keyword.Value, nil
			}
		}
		return nil, raise("KeyError", "%s", excerpt(name))
	}
	if name == "" {
		index = f.automatic
		f.automatic++
	}
	if f.isManual = f.isManual || name != ""; f.isManual && f.automatic > 0 {
		return nil, valueError("cannot switch between automatic field numbering and manual field specification")
	} else if index >= len(f.arguments) {
		return nil, raise("IndexError", "Replacement index %d out of range for positional args tuple", index)
	}
	return f.arguments[index], nil
}
