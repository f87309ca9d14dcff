package script_test

import (
	"errors"
	"strings"
	"testing"

	"example.test/lastmove.git"
	"example.test/lastmove.git/internal/testkit/brute"
)

func solveAt(t *testing.T, source, position string) (*lastmove.Answer, error) {
	solver := lastmove.Solver{Memory: 1 << 30}
	game := lastmove.Game{Rules: lastmove.Script{Source: source}, Position: []string{position}}
	return solver.Solve(t.Context(), game, lastmove.Ask{})
}

func TestAForgottenBoundShowsItsLine(t *testing.T) {
	cases := [][3]string{
		{"scored = True\ndef moves(a, b): return [move((a - 1, b), gain=1)]", "(2, 7)", "(2, 7) → (1, 7) → (0, 7) → …"},
		{"def moves(n): return [split(n - 1, n - 2)]", "5", "falls below 0"},
		{"def moves(p): return [(p[0] - 1, p[1][::-1])]", "(0, 'ab')", `(-1, "ba")`},
		{"def moves(n, side): return [n - 1 - side]", "200000", "falls below 0"},
		{"def moves(n): return [n * 2]", "1", "1 → 2 → 4 → …"},
		{"def moves(p): return [p + (1,)]", "()", "() → (1,) → (1, 1) → …"},
	}
	for _, c := range cases[:brute.Tries(4, len(cases))] {
		_, err := solveAt(t, c[0], c[1])
		if !errors.Is(err, lastmove.ErrLimit) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[0], err, c[2])
		}
	}
}

func TestLongGamesAreStillAnswered(t *testing.T) {
	for _, c := range [][2]string{
		{"def moves(n): return [] if n == 0 else [n - 1]", "100001"},
		{"def moves(n): return [] if n == 100001 else [n + 1]", "0"},
		{"def moves(n): return [] if n == -100000 else [n - 1]", "1"},
		{"def moves(n): return [] if n == -10**6 - 1 else [n - 1]", "0"},
		{"def upto(end): return lambda n: [] if n == end else [n - 1]\nmoves = upto(int('-700001'))", "0"},
		{"def moves(n): return [] if n == int('-700001') else [max(n - 1, int('-700001'))]", "0"},
		{"def moves(a, b): return [(a - 1, b + 2)] if a else []", "(100001, 0)"},
		{"def moves(w): return [w + 'a'] if len(w) < 7001 else []", "''"},
		{"scored = True\ndef moves(n): return [move(n + 1, gain=1)] if n < 50001 else []", "0"},
	} {
		if a, err := solveAt(t, c[0], c[1]); err != nil || a.Outcome != lastmove.Win {
			t.Errorf("%s: got %+v, %v", c[0], a, err)
		}
	}
}
