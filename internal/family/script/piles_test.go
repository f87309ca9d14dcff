package script_test

import (
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/game"
)

func TestHowRulesTakeTheirPiles(t *testing.T) {
	for _, c := range []struct{ piles, want, source string }{
		{"5", "n", "def moves(n): return [n - 1] if n else []"},
		{"5", "n", "def moves(n): return range(n)"},
		{"5", "n", "def moves(n):\n m = n\n return (m // k for k in (2, 3))"},
		{"5", "n", "def moves(n): return list(map(lambda k: n + k, [-1])) if n > 0 else []"},
		{"5", "n", "def less(a, by): return a - by\ndef moves(n): return [less(by=1, a=n)]"},
		{"5", "n", "def same(a): return a\ndef moves(n): return [same(n) >> 1]"},
		{"5", "n", "def moves(n):\n def less(): return n - 1\n return [less()]"},
		{"5", "n", "def rules(f):\n return lambda n: f(n)\nmoves = rules(lambda n: [n - 1])"},
		{"5", "n", "def moves(n): return [0]\ndef result(n): return False if n == 0 else None"},
		{"5", "n", "NEXT = {1: [0]}\ndef moves(n): return NEXT.get(n, [])"},
		{"5", "n", "NEXT = [[], [0]]\ndef moves(n): return NEXT[n]"},
		{"5", "n", "def moves(n): return [n - int(d) for d in str(n) if d != '0']"},
		{"5", "n", "def moves(n):\n n = str(int(n))\n return [int(n[1:])] if len(n) > 1 else []"},
		{"5", "n", "def moves(n, k=2): return [n - k]"},
		{"5", "n side", "def moves(n, side): return [n - 1 - side]"},
		{"5", "n side", "def moves(n, player): return [n - k for k in (1, 2 + player)]"},
		{"5", "n side", "def moves(n, side): return (n - 1, n - 2 - side)"},
		{"5,6", "n n", "def moves(a, b): return [(a - 1, b)]"},
		{"5,6", "n n", "def moves(a, b):\n a, b = sorted((a, b))\n return [(a, b - a)]"},
		{"5,6", "n n", "def moves(a, b): return [(0, 0)] if a == b else []"},
		{"5,6", "n n", "def moves(*piles): return [piles[:1] + (k,) for k in range(piles[0])]"},
		{"5,6", "n n", "def moves(*piles): return [(x - 1, i) for i, x in enumerate(piles)]"},
		{"0,6", "n n", "def moves(last, n): return [(k, n - k) for k in (1, 2) if k <= n]"},
		{"5,0", "n n", "def moves(n, side): return [(n - 1, 1 - side)]"},
		{"5,6", "n n side", "def moves(a, b, who): return [(a - who, b)]"},
		{"5,6,7", "n n n", "def moves(a, b, c): return [(b, c, 0)]"},

		{"5", "p", "def moves(p): return []"},
		{"5", "p", "def moves(p): return [(p[0] - 1,)]"},
		{"5", "p", "def moves(p):\n p = p[0]\n return [(p - 1,)]"},
		{"5", "p", "def moves(p):\n (n,) = p\n return [(n - 1,)]"},
		{"5", "p", "def moves(p): return [p + (1,), p * 2] if p < (3,) else []"},
		{"5", "p", "def moves(p): return [p[0]] if type(p) == tuple else [p - 1]"},
		{"5", "p", "NEXT = {(1,): [(0,)]}\ndef moves(p): return NEXT.get(p, [])"},
		{"5", "p", "def first(q): return q[0]\ndef moves(p): return [(first(p) - 1,)]"},
		{"5,6", "p side", "def moves(p, side): return [(p[side] - 1, 0)]"},
		{"5,6", "p side", "def moves(p, s):\n q, t = (p, s)\n return [q[1 - t:]]"},
		{"5,6", "p", "def moves(p): return [] if str(p) else [p]"},

		{"5", "p, in doubt", "def moves(n): return [0] if n else []"},
		{"5", "p, in doubt", "def moves(p): return ['%d' % p]"},
		{"5", "p, in doubt", "def logged(f): return lambda *a: f(*a)\n@logged\ndef moves(n): return [0] if n else []"},
		{"0,6", "p side, in doubt", "def moves(last, n): return [[k, n - k] for k in (1, 2) if k <= n]"},
		{"5,6", "p side, in doubt", "def moves(a, b): return [(b, a)]"},

		{"5,6", "gives 2 piles, but moves(n) takes 1", "def moves(n): return [n - 1]"},
		{"5,6", "takes 1 and the side", "def moves(n, side): return [n - 1 - side]"},
		{"5", "takes 2; if its last parameter is the side", "def moves(a, b): return [(a - 1, b)]"},
		{"5", "takes 3", "def moves(a, b, c): return []"},
		{"5,6,7", "take the position as one tuple", "def moves(row, a, b): return [row[1:]]"},
		{"5,6", "let result take them so too", "def moves(a, b): return [(a - 1, b)]\ndef result(p): return None"},
	} {
		doubt := ""
		spec := game.Spec{Note: func(error) { doubt = ", in doubt" }}
		spec.Code, spec.Piles = script.Source{Name: "rules", Text: c.source}, []string{c.piles}
		rules, err := script.Family.Open(budget.New(t.Context(), 1<<30, 1), spec)
		if err != nil {
			if len(c.want) < len("takes 3") || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s\non %s: got %v, want %s", c.source, c.piles, err, c.want)
			}
			continue
		}
		_, g := rules.(*script.Rules).Script()
		got := strings.TrimSpace(strings.Repeat("n ", g.Piles))
		if g.Piles == 0 {
			got = "p"
		}
		if g.MovesTakesSide {
			got += " side"
		}
		if got+doubt != c.want {
			t.Errorf("%s\non %s: got %s, want %s", c.source, c.piles, got+doubt, c.want)
		}
	}
}

func TestAPositionThatSetsAGlobalIsBlamed(t *testing.T) {
	const source = "k = 1\ndef start(n):\n global k\n k = 2\n return n\ndef moves(n): return [n - k] if n >= k else []"
	if _, err := solveAt(t, source, "start(4)"); err == nil || !strings.Contains(err.Error(), "or with") {
		t.Errorf("got %v", err)
	}
}
