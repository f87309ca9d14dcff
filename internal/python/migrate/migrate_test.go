package migrate

import (
	"strings"
	"testing"

	"example.test/lastmove.git/internal/python/syntax"
)

func TestFromStarlark(t *testing.T) {
	for starlark, python := range map[string]string{
		`if x: fail("no %d" % x)`:                    `if x: raise ValueError("no %d" % x)`,
		`y = x or fail("no", x)`:                     `y = x or fail("no", x)` + failDefinition,
		"def fail(x): pass\nfail(1)":                 "def fail(x): pass\nfail(1)",
		`[c for c in w.elems()]`:                     `[c for c in w]`,
		`list((a + b).codepoints())`:                 `list((a + b))`,
		"x = (w\n  .elems(\n))":                      "x = (w\n  \\\n)",
		`w[1:].elem_ords()`:                          `[ord(c) for c in w[1:]]`,
		`type(x) == "tuple"`:                         `type(x) == tuple`,
		`"string" != type(x)`:                        `str != type(x)`,
		`type(x) in ("int", "string")`:               `type(x) in (int, str)`,
		`type(x) == "NoneType"`:                      `type(x) == type(None)`,
		`type(x) == type(())`:                        `type(x) == type(())`,
		`t = type(x)`:                                `t = type(x).__name__.replace("str", "string")`,
		`type(x) == tuple`:                           `type(x).__name__.replace("str", "string") == tuple`,
		`zip(a, b)[0]`:                               `list(zip(a, b))[0]`,
		`d.keys() + reversed(a)`:                     `list(d.keys()) + list(reversed(a))`,
		`reversed(enumerate(a))`:                     `list(reversed(list(enumerate(a))))`,
		`list = d.values()`:                          `list = [*d.values()]`,
		`sorted(d.items())`:                          `sorted(d.items())`,
		`[i for i, x in enumerate(a)]`:               `[i for i, x in enumerate(a)]`,
		`for k in d.keys(): d.pop(k)`:                `for k in list(d.keys()): d.pop(k)`,
		`for f in reversed(a): f(a)`:                 `for f in list(reversed(a)): f(a)`,
		`zip(a.elems(), b.elems())`:                  `list(zip(a, b))`,
		`d.keys()[0].elem_ords()`:                    `[ord(c) for c in list(d.keys())[0]]`,
		`d.popitem()`:                                `(lambda d: [(k, d.pop(k)) for k in [*d][:1]][0])(d)`,
		`list(set(a))`:                               `list(dict.fromkeys(a))`,
		`max(set(a), key=f), max(set(a))`:            `max(dict.fromkeys(a), key=f), max(set(a))`,
		`s = set(); s.add(1); s.remove(2); tuple(s)`: `s = {}; s.setdefault(1); s.pop(2); tuple(s)`,
		`s = set(a); s.discard(1); list(s)`:          `s = dict.fromkeys(a); (lambda d, k: d.pop(k, None))(s, 1); list(s)`,
		`s = set(a); s.pop()`:                        `s = dict.fromkeys(a); (lambda d: [d.pop(k) or k for k in [*d][:1]][0])(s)`,
		`s = set(); s.add(1); 1 in s`:                `s = set(); s.add(1); 1 in s`,
		`s = set(); list(s); f(s)`:                   `s = set(); list(s); f(s)`,
		`s = set(); list(s); s = a`:                  `s = set(); list(s); s = a`,
		`a[i] *= n + 1; n -= k`:                      `a[i] = a[i] * (n + 1); n -= k`,
		`s -= set(a); n -= 1; s |= t`:                `s = s - (set(a)); n -= 1; s = s | (t)`,
		`d = {}; s |= set()`:                         `d = {}; s = s.copy() if type(s) == type({0}) else s; s |= set()`,
		`sorted(a, key=reversed)`:                    `sorted(a, key=(lambda *a: [*reversed(*a)]))`,
		`x in set(a)`:                                `x in set(a)`,
		`sorted(a, (f), True)`:                       `sorted(a, key=(f), reverse=True)`,
		`sorted(iterable=a)`:                         `sorted(a)`,
		`getattr(game, "0")`:                         `getattr(game, "0")`,
		`getattr(game, "best")`:                      `game.best`,
		`async = "async" # async`:                    `async_ = "async" # async`,
		"if x:\n\ta\n        b":                      "if x:\n        a\n        b",
		"x ^ (9)\r\n":                                "x ^ (9)\r\n",
		"def moves(p)\n  w.elems()":                  "def moves(p)\n  w.elems()",
	} {
		got := FromStarlark(starlark)
		if got != python {
			t.Errorf("%s\n became %s\n and not %s", starlark, got, python)
		}
		if strings.Count(strings.TrimSuffix(got, failDefinition), "\n") != strings.Count(starlark, "\n") {
			t.Errorf("%q has other lines than %q", got, starlark)
		}
		if _, err := syntax.Parse("", got); err != nil && got != starlark {
			t.Errorf("%s: %v", got, err)
		}
	}
}

func TestIsPlainlyStarlark(t *testing.T) {
	for source, want := range map[string]bool{
		`x = w.elems()`:                      true,
		`x = type(p) == "tuple"`:             true,
		`x = zip(a, b)[0]`:                   true,
		"z = d.keys()\nz.sort()":             true,
		"t = type(p)\nx = t in ('int',)":     true,
		"async = 1":                          true,
		"z = zip(a, b)\nx = d.popitem()":     false,
		"a, b = zip(c, d)\nx = a[0]":         false,
		`x = len(d.keys())`:                  false,
		`x = 1`:                              false,
		`x = (`:                              false,
		`x = type(p) == tuple`:               false,
		`x = type(p) in (int, str)`:          false,
		`x = next(zip(a, b))`:                false,
		"import math\nx = zip(a, b)":         false,
		"def f(p: int):\n  return p.items()": false,
	} {
		if IsPlainlyStarlark(source) != want {
			t.Errorf("%s: want %v", source, want)
		}
	}
}

func FuzzFromStarlark(f *testing.F) {
	f.Add("def f(w, d):\n  if type(w) in ('int', 'string'): fail(w.elem_ords())\n  return sorted(zip(w.elems(), d.keys()), f)")
	f.Add("async = getattr(a, 'b') + sorted(iterable=list(set(d.popitem())))")
	f.Add("s = set(a); s.discard(s.pop()); t = {}; t[0] |= zip; (u) *= [x for x in s]")
	f.Fuzz(func(t *testing.T, source string) {
		IsPlainlyStarlark(source) // it only must not panic
		python := FromStarlark(source)
		if _, err := syntax.Parse("", python); err != nil && python != source && IsPlainlyStarlark(source) {
			t.Errorf("%q became %q: %v", source, python, err)
		}
	})
}
