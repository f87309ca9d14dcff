package spelling_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/big"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/spelling"
)

// A value is a plain one, whose ints are all big.
type value struct{ plain plain.Value }

func (v value) TypeName() string        { return plain.TypeName(v.plain) }
func (v value) Repr() (string, error)   { return plain.Repr(v.plain), nil }
func (v value) Items() []spelling.Value { return values(v.plain.(plain.Tuple)) }

func (v value) Scalar() any {
	if _, isTuple := v.plain.(plain.Tuple); isTuple {
		return nil
	}
	return v.plain
}

func (v value) Index(key any) (spelling.Value, error) {
	tuple, isTuple := v.plain.(plain.Tuple)
	if index, isIndex := key.(int); isTuple && isIndex && index < len(tuple) {
		return value{tuple[index]}, nil
	}
	return nil, errors.New("no such item")
}

func values(items plain.Tuple) (all []spelling.Value) {
	for _, item := range items {
		all = append(all, value{item})
	}
	return all
}

func decode(encoded any) plain.Value {
	switch encoded := encoded.(type) {
	case []any:
		tuple := plain.Tuple{}
		for _, item := range encoded {
			tuple = append(tuple, decode(item))
		}
		return tuple
	case map[string]any:
		if digits, isInt := encoded["int"].(string); isInt {
			n, _ := new(big.Int).SetString(digits, 10)
			return n
		}
		x, _ := strconv.ParseFloat(encoded["float"].(string), 64)
		return x
	}
	return encoded
}

func ask(name string, arguments plain.Tuple, limit int) (any, error) {
	self, _ := arguments[0].(string)
	switch name {
	case "builtin format":
		return spelling.Format(value{arguments[0]}, arguments[1].(string), limit)
	case "%":
		return spelling.Percent(self, value{arguments[1]}, limit)
	case "int":
		return spelling.ParseInt(self, int(arguments[1].(*big.Int).Int64()))
	case "float":
		return spelling.ParseFloat(self)
	case "repr":
		return plain.Repr(arguments[0]), nil
	}
	result, err := spelling.Call(self, name, values(arguments[1:]), nil, limit)
	switch result := result.(type) {
	case [3]string:
		return plain.Tuple{result[0], result[1], result[2]}, err
	case []string:
		list := plain.List{}
		for _, piece := range result {
			list = append(list, piece)
		}
		return list, err
	}
	return result, err
}

// cpython runs CPython 3.11, whose tables of Unicode are those that count.
func cpython(t *testing.T, arguments ...string) []byte {
	version, err := exec.Command("python3", "--version").Output()
	if err != nil || !bytes.HasPrefix(version, []byte("Python 3.11")) {
		t.Skip("python3 is not CPython 3.11")
	}
	output, err := exec.Command("python3", arguments...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestTextIsCPythonsOrRefused(t *testing.T) {
	for kind, mostRefused := range map[string]float64{"random": 0.01, "characters": 0.3} {
		var asked, refused, wrong float64
		for line := range bytes.Lines(cpython(t, "testdata/questions.py", kind)) {
			var question struct {
				Name, Answer string
				Arguments    any
			}
			if err := json.Unmarshal(line, &question); err != nil {
				t.Fatal(err)
			}
			asked++
			arguments := decode(question.Arguments).(plain.Tuple)
			result, err := ask(question.Name, arguments, 1<<20)
			got := plain.Repr(result)
			if exception, isException := errors.AsType[*fault.Exception](err); isException {
				got = exception.Type
			} else if err != nil {
				refused++
				continue
			}
			if got != question.Answer {
				t.Errorf("%s%s is %s (%v), want %s", question.Name, plain.Repr(arguments), got, err, question.Answer)
				if wrong++; wrong == 30 {
					t.FailNow()
				}
			}
		}
		if refused >= mostRefused*asked {
			t.Errorf("%s: %v of %v questions are refused", kind, refused, asked)
		}
	}
}

func TestEveryCharacterIsInCPythonsClasses(t *testing.T) {
	for _, name := range []string{"isprintable", "isalpha", "isdecimal"} {
		want := cpython(t, "-c", "print(''.join('01'[chr(c)."+name+"()] for c in range(0x110000)))")
		for r := range rune(unicode.MaxRune + 1) {
			if got, _ := spelling.Call(string(r), name, nil, nil, 0); utf8.ValidRune(r) && got != (want[r] == '1') {
				t.Fatalf("%s of %U is %v", name, r, got)
			}
		}
	}
}

func TestALongTextIsRefusedBeforeItIsBuilt(t *testing.T) {
	huge, long := big.NewInt(1<<60), strings.Repeat("a ", 300)
	for _, question := range []plain.Tuple{
		{"builtin format", huge, "999999999999"}, {"builtin format", huge, "0999999999999,"},
		{"builtin format", 1.5, ".2000000000f"}, {"builtin format", "a", "é^9223372036854775807"},
		{"%", "%*d", plain.Tuple{huge, huge}}, {"%", "%.2000000000d", huge}, {"%", "%s%s", plain.Tuple{long, long}},
		{"format", "{0}{0}", long}, {"format", "{:{}}", "a", huge},
		{"center", "a", huge}, {"zfill", "1", huge}, {"replace", long, "", long},
		{"split", long}, {"splitlines", strings.Repeat("\n", 600)},
		{"int", strings.Repeat("9", 250_002), big.NewInt(10)},
	} {
		if _, err := ask(question[0].(string), question[1:], 1000); !errors.Is(err, budget.ErrLimit) {
			t.Errorf("%s: %v", plain.Show(question), err)
		}
	}
	if _, err := spelling.Join(long, []string{"", "", ""}, 1000); !errors.Is(err, budget.ErrLimit) {
		t.Errorf("join: %v", err)
	}
}
