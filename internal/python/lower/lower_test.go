package lower

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/ir"
)

func lowered(t *testing.T, source string) *ir.Program {
	t.Helper()
	program, err := File("test.py", source)
	if err != nil {
		t.Fatal(err)
	}
	checkWellFormed(t, program)
	return program
}

// What the IR means is tested against CPython, in testkit/pythontest. These pin how plain it is.
func TestUsualCodeIsPlain(t *testing.T) {
	for source, want := range map[string]string{
		"'doc'; pass; ...":            "",
		"a, b = b, a":                 "(unpack (tuple b a) a b)",
		"a, (b, *c), d = a":           "(unpack a a t4 t5); (unpack t4 b c); d = t5",
		"a = b = -1":                  "a = -1; b = -1",
		"a = b = []":                  "t2 = (list); a = t2; b = t2",
		"a += 1":                      "a = (+= a 1)",
		"a[b] -= 1":                   "(store (-= (index a b) 1) (index a b))",
		"a[b][0] -= 1":                "t2 = (index a b); (store (-= (index t2 0) 1) (index t2 0))",
		"a[b] += (b := 1)":            "t2 = a; t3 = b; (store (+= (index t2 t3) {b = 1; b}) (index t2 t3))",
		"0 <= a < b":                  "(and (<= 0 a) (< a b))",
		"0 <= a + 1 < b":              "(and (<= 0 {t2 = (+ a 1); t2}) (< t2 b))",
		"-a ** -b * 2 | 1":            "(| (* (- (** a (- b))) 2) 1)",
		"not a in b or a and b":       "(or (not (in a b)) (and a b))",
		"a[1:]":                       "(slice a 1 None None)",
		"[a for a in a if b]":         "{(fresh a); t3 = (list); for a in a {if b {(call t3.append a)}}; t3}",
		"{x: b for x in a}":           "{(fresh x); t3 = (dict); for x in a {(store b (index t3 x))}; t3}",
		"{-x: b for x in a}":          "{(fresh x); t3 = (dict); for x in a {t4 = (- x); (store b (index t3 t4))}; t3}",
		"(x + b for x in a)":          "(call def[b] {for x in t0 {(yield (+ x ^b))}} (call <iter> a))",
		"lambda: lambda: a":           "def[a] {(return def[a] {(return ^a)})}",
		"for a in b: pass\n else: a":  "for a in b {}; a",
		"for a in b: break\n else: a": "t2 = false; for a in b {t2 = true; (break)}; if (not t2) {a}",
		"yield from a":                "for t2 in a {(yield t2)}",
		"assert a, b":                 "if (not a) {(raise AssertionError b)}",
		"f'{a}:{b:>{a}}'":             "(+ (+ (call <str> a) ':') (call <format> b (+ '>' (call <str> a))))",
		"f'{b!r:>3}'":                 "(call <format> (call <repr> b) '>3')",
		"max(*a, key=b)":              "(call <max> a b)",
		"x: int; x":                   "x",
		"import math as m\n m.gcd":    "<math.gcd>",
		"global x; x = y":             "$x = $y",
	} {
		function := lowered(t, "def f(a, b):\n "+source).Main.Body[0].(*ir.Assign).Value.(*ir.Closure).Function
		if got := showBody(function.Body); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestTheTopOfAFile(t *testing.T) {
	for source, want := range map[string]string{
		"from math import gcd as g\ng":                       "$g = <math.gcd>; <math.gcd>",
		"g\nfrom math import gcd as g":                       "$g; $g = <math.gcd>",
		"from math import *\npow":                            "$pow = <pow>; $pow = <math.pow>; <math.pow>",
		"from lastmove import *\nmove, solve":                "(tuple <lastmove.move> $solve)",
		"import string, sys\nstring.digits, sys.maxsize":     "(tuple '0123456789' 9223372036854775807)",
		"max = max(1, 2)\ndel max":                           "$max = <max>; $max = (call $max 1 2); (delete $max); $max = <max>",
		"from bisect import *\nimport bisect\nbisect.bisect": "<bisect.bisect>",
		"move = 1":       "$move = 1",
		"[t for t in t]": "{(fresh t); t1 = (list); for t in $t {(call t1.append t)}; t1}",
		"if __name__ == '__main__': len = 1\nelse: len":    "<len>",
		"from typing import cast\ncast(list[int], x)":      "$x",
		"from time import time\ntime = 1":                  "$time = None; (delete $time); $time = 1",
		"@a\n@b\ndef f(): pass":                            "$f = (call $a (call $b def[] {}))",
		"import typing\nif typing.TYPE_CHECKING: import x": "",
	} {
		if got := showBody(lowered(t, source).Main.Body); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestGlobals(t *testing.T) {
	program := lowered(t, "import heapq as h\nk: int\nn = k\ndef f():\n  global n\n  n = len(h.merge())")
	for name, want := range map[string]ir.Global{
		"h": {IsBound: true, Module: "heapq"}, "k": {}, "n": {IsBound: true, IsRebound: true}, "f": {IsBound: true},
	} {
		if got := program.Globals[name]; got == nil || len(program.Globals) != 4 ||
			(ir.Global{IsBound: got.IsBound, IsRebound: got.IsRebound, Module: got.Module}) != want {
			t.Errorf("%s is %+v among %d, want %+v", name, got, len(program.Globals), want)
		}
	}
}

func TestParametersComeInTheOrderOfTheIR(t *testing.T) {
	closure := lowered(t, "def f(a, /, b=1, *c, d, e=2, **g): h = 1").Main.Body[0].(*ir.Assign).Value.(*ir.Closure)
	f := closure.Function
	got := fmt.Sprint(f.Locals, f.PositionalOnly, f.Positional, f.KeywordOnly, f.HasArgs, f.HasKwargs, len(closure.Defaults))
	if want := "[{a false} {b false} {d false} {e false} {c false} {g false} {h false}] 1 2 2 true true 4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExpression(t *testing.T) {
	outer := lowered(t, "import itertools as it\nclass C: pass\ndef max(): pass")
	program, err := Expression("guess", "(y := x), math.pi, it.chain, max, min, C, k", []string{"x"}, outer)
	if err != nil {
		t.Fatal(err)
	}
	checkWellFormed(t, program)
	want := "(return (tuple {y = x; y} <math.pi> <itertools.chain> $max <min> (refused) $k))"
	if got := showBody(program.Main.Body); got != want || !program.Globals["max"].IsBound || program.Globals["k"].IsBound {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLibrary(t *testing.T) {
	closures, err := Library("m", "from other import g\nfrom typing import Any\ndef f(x: Any = _missing): g(_h)\ndef _h(): pass")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := show(closures["m.f"]), "def[] {(call <other.g> <m._h>)}"; got != want || len(closures) != 2 {
		t.Errorf("got %s, want %s", got, want)
	}
	ir.Walk(closures["m.f"], func(node ir.Node) bool {
		if node.Where() != 0 {
			t.Errorf("%s has a line", show(node))
		}
		return true
	})
	for _, source := range []string{"x = 1", "def f(): x", "def f(x=[]): pass", "def f(): input()", "@len\ndef f(): pass"} {
		if _, err := Library("m", source); err == nil {
			t.Errorf("%q is accepted", source)
		}
	}
}

func numbered(count int, format string) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i, i+1)
	}
	return out.String()
}

func TestCapturesAreBounded(t *testing.T) {
	names := "(" + numbered(1000, "v%[1]d,") + ")"
	if _, err := File("test.py", "def f"+names+": "+strings.Repeat("lambda: ", 900)+names); !errors.Is(err, budget.ErrLimit) {
		t.Errorf("got %v, want a limit", err)
	}
}

// Each of these would take minutes if some step were quadratic.
func TestLongTextsAreLowered(t *testing.T) {
	for _, source := range []string{
		numbered(40_000, "v%d = v%d\n"),
		numbered(40_000, "v%d.x%d\n"),
		strings.Repeat("x = x\n", 50_000),
		strings.Repeat("from math import *\ne\n", 20_000),
		strings.Repeat("x"+strings.Repeat(".a", 9000)+"\n", 10),
		strings.Repeat("x"+strings.Repeat("|x", 9000)+"\n", 10),
		strings.Repeat("if x"+strings.Repeat(" and x", 9000)+": pass\n", 10),
	} {
		if err := Check(lowered(t, source), nil, func(string) bool { return true }); err != nil {
			t.Errorf("%.30q: %v", source, err)
		}
	}
}
