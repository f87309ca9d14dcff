package syntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
)

var mistakes = []struct {
	source string
	line   int
	says   string
}{
	{"def moves(p):\n    found = []\n    for k in (1, 2, 3)\n        if k: pass\n", 3, "expected ':'"},
	{"x = 1\nprint x", 2, "write print(...)"},
	{"print 'a'", 1, "write print(...)"},
	{"if a && b: pass", 1, "write and"},
	{"if a || b: pass", 1, "write or"},
	{"if !a: pass", 1, "write not"},
	{"if a = 1: pass", 1, "write =="},
	{"if a <> 1: pass", 1, "write !="},
	{"if a === 1: pass", 1, "write =="},
	{"if a: pass\nelse if b: pass", 2, "write elif"},
	{"i++", 1, "write += 1"},
	{"x = a ? b : c", 1, "a if condition else b"},
	{"// note", 1, "begins with #"},
	{"x = 2y", 1, "2 * x"},
	{"x = 017", 1, "0o"},
	{"x = 0x", 1, "needs digits"},
	{"x = 1__0", 1, "invalid number"},
	{"x = “a”", 1, "straight quotes"},
	{"x = 'a\ny = 1", 1, "unterminated"},
	{"x = '''a\ny = 1", 1, "unterminated"},
	{"x = (1,\ny = 2\nz = 3", 1, "never closed"},
	{"x = (1,\n2]", 2, "does not match the '(' on line 1"},
	{"x = [1,\n2\n3]", 2, "comma"},
	{"x = 1 if y", 1, "expected 'else'"},
	{"if x:\npass", 2, "indented block"},
	{"x = 1\n  y = 2", 2, "unexpected indentation"},
	{"if x:\n    a\n  b", 3, "unindent"},
	{"if x:\n\ta\n        b", 3, "tabs and spaces"},
	{"x = 1 \\ 2", 1, "backslash"},
	{"f(x) = 1", 1, "cannot assign to a call"},
	{"a, b += 1", 1, "cannot use += on a tuple"},
	{"del f(x)", 1, "cannot delete"},
	{"*a = b", 1, "starred target"},
	{"*a, *b = c", 1, "multiple starred"},
	{"x = *a", 1, "starred"},
	{"[*a for a in b]", 1, "cannot unpack"},
	{"[a, b for a in c]", 1, "parentheses"},
	{"f(a for a in b, c)", 1, "parentheses"},
	{"f(a=1, 2)", 1, "positional argument"},
	{"f(a=1, a=2)", 1, "repeated"},
	{"def f(a=1, b): pass", 1, "no default"},
	{"def f(a, a): pass", 1, "duplicate"},
	{"def f((a, b)): pass", 1, "unpack"},
	{"def f(*): pass", 1, "bare *"},
	{"return 1", 1, "outside function"},
	{"yield 1", 1, "outside function"},
	{"for x in y:\n  def f():\n    break", 3, "outside loop"},
	{"while x: pass\nelse: continue", 2, "outside loop"},
	{"def f():\n  await x", 2, "outside async"},
	{"def f():\n  [(yield) for x in y]", 2, "comprehension"},
	{"x = 1\ndef f():\n  nonlocal x", 3, "write global"},
	{"def f():\n  x = 1\n  global x", 3, "before its global"},
	{"def f(x):\n  global x", 2, "parameter"},
	{"def f():\n  from math import *", 2, "top of the file"},
	{"[x := 1 for x in y]", 1, "cannot rebind"},
	{"[x for x in (y := z)]", 1, "iterable"},
	{"x = 1\nfrom __future__ import annotations", 2, "beginning"},
	{"def f():\n  try: pass\n  except* A: return", 3, "except*"},
	{"async def f():\n  return 1\n  yield", 2, "async generator"},
	{"try: pass\nx = 1", 2, "'except' or 'finally'"},
	{`x = f"{}"`, 1, "empty"},
	{`x = f"}"`, 1, "single '}'"},
	{`x = f"{a!z}"`, 1, "r, s or a"},
	{`x = f"{d["k"]}"`, 1, "other kind of quotes"},
	{`x = f"{a:{b:{c}}}"`, 1, "too deeply"},
	{`x = "C:\Users"`, 1, "backslash"},
	{`x = b"a" "b"`, 1, "mix"},
}

func TestMistakesAreExplained(t *testing.T) {
	var sources []string
	for _, m := range mistakes {
		sources = append(sources, m.source)
		if line, err := lineOfError(m.source); line != m.line || !strings.Contains(fmt.Sprint(err), m.says) {
			t.Errorf("%q: got %v, want line %d and %q", m.source, err, m.line, m.says)
		}
	}
	for i, line := range judge(t, sources) {
		if line != mistakes[i].line {
			t.Errorf("%q: CPython blames line %d", sources[i], line)
		}
	}
}

func TestLiterals(t *testing.T) {
	for source, want := range map[string]string{
		"1_000": "1000", "0XfF": "255", "0o1_7": "15", "0b_11": "3", "00": "0", "0x1e3": "483", "1e3": "1000", "09.5": "9.5",
		".5e-1": "0.05", "1e999": "+Inf", "2J": "imaginary", "１２": "12", "10000000000000000000000": "10000000000000000000000",
		`'a' "b" '''c'''`: "abc", `'\x41\101\u00e9\U0001F600\q\8'`: `AAé😀\q\8`, `r'\n\''`: `\n\'`, "'a\\\nb'": "ab",
		"'''a\r\nb'''": "a\nb", `'１　#'`: "１　#", `b'a'`: "bytes", `'\ud800'`: "surrogate", `'\N{DASH}'`: "named character",
	} {
		function, err := ParseExpression("test", source, nil)
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got := fmt.Sprint(function.Body[0].(*Return).Value.(*Literal).Value); got != want {
			t.Errorf("%s is %s, want %s", source, got, want)
		}
	}
}

func TestLayoutsThatPeopleSave(t *testing.T) {
	for _, source := range []string{
		"", "# only this", "\ufeffx = 1", "if x:\r\n\ty = 1\r\n\r\n\tz = 2", "if x:\r  y\r", "\fx = 1\n\f\n",
		"if x:\n  # note\n      # note\n    y", "x = 1 + \\\n  2", "ｘ　＝　（１，−２）", "if x:\n\u00a0\u00a0y",
		"# coding: latin-1\nx = 1", "# -*- coding: UTF-8 -*-\nx = 'é'",
	} {
		if _, err := Parse("test.py", source); err != nil {
			t.Errorf("%q: %v", source, err)
		}
	}
	for source, want := range map[string]int{"x = 1\n\x00": 2, "x = 1\n'\xe9'": 2, "# coding: latin-1\nx = 'é'": 1} {
		if line, err := lineOfError(source); line != want {
			t.Errorf("%q: got %v, want an error on line %d", source, err, want)
		}
	}
}

func TestNamesAreNormalized(t *testing.T) {
	file, err := Parse("test.py", "ﬁ = 1\nfi")
	if err != nil || len(file.Scope.Symbols) != 1 {
		t.Errorf("got %v, want one variable", err)
	}
}

func TestAnExpressionIsOnlyThat(t *testing.T) {
	for source, isOne := range map[string]bool{
		"  x + 1 # note\n": true, "1, 2": true, "(1,\n2)": true, "y := 1": true,
		"": false, "x = 1": false, "1\n2": false, "1; 2": false, "1) + (2": false, "(yield)": false, "*x": false,
	} {
		if _, err := ParseExpression("test", source, []string{"x"}); (err == nil) != isOne {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestLimits(t *testing.T) {
	var blocks strings.Builder
	for depth := range 1100 {
		blocks.WriteString(strings.Repeat(" ", depth) + "if 1:\n")
	}
	for _, source := range []string{
		strings.Repeat("#", MaxBytes+1),
		blocks.String(),
		strings.Repeat("9", 200_000),
		"1" + strings.Repeat("+1", 400_000),
		"1" + strings.Repeat("**1", 300_000),
		"1" + strings.Repeat("<1", 20_000),
		"1" + strings.Repeat(" or 1", 20_000),
		strings.Repeat("(", 50) + "1" + strings.Repeat(strings.Repeat("+1", 500)+")", 50),
		"''" + strings.Repeat("[:]", 300_000),
		"len" + strings.Repeat("()", 400_000),
		"f'" + strings.Repeat("{1}", 20_000) + "'",
		strings.Repeat("-", 900_000) + "1",
		strings.Repeat("not ", 200_000) + "1",
		strings.Repeat("(", 900_000),
		strings.Repeat("1 if 1 else ", 80_000) + "1",
		strings.Repeat("lambda: ", 2000) + "1",
		"[1 for i in x " + strings.Repeat("if 1 ", 200_000) + "]",
		"[1 " + strings.Repeat("for i in [1] ", 70_000) + "]",
		"if 1: pass\n" + strings.Repeat("elif 1: pass\n", 70_000),
	} {
		if _, err := Parse("test.py", source); !errors.Is(err, budget.ErrLimit) {
			t.Errorf("%.40q: got %v, want a limit", source, err)
		}
	}
	for _, source := range []string{
		strings.Repeat("(", 1000) + strings.Repeat(")", 1000),
		"1" + strings.Repeat("+1", 9000),
		"if 1: pass\n" + strings.Repeat("elif 1: pass\n", 9000),
		"[" + strings.Repeat("1,", 100_000) + "]",
	} {
		if _, err := Parse("test.py", source); err != nil {
			t.Errorf("%.40q: %v", source, err)
		}
	}
}
