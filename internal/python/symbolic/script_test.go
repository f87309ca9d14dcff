package symbolic_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/theory/value"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// open loads a script on two piles, with a value for k.
func open(t *testing.T, b *budget.Budget, source string, k int64) *script.Rules {
	var spec game.Spec
	spec.Code, spec.Piles = script.Source{Name: "game.py", Text: source}, []string{"3,3"}
	spec.For = []game.Parameter{{Name: "k", Value: big.NewInt(k)}}
	rules, err := script.Family.Open(b, spec)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	t.Cleanup(rules.(*script.Rules).Watch(b))
	return rules.(*script.Rules)
}

// scriptOf returns a script on the piles x and y, for every k from 1.
func scriptOf(t *testing.T, source string) (symbolic.Script, *budget.Budget) {
	b := budget.New(t.Context(), 256<<20, 1)
	s := symbolic.Script{IsFile: true, Piles: []string{"x", "y"}, Parameters: []expr.Parameter{{Name: "k", Least: 1}}}
	s.Machine, s.Game = open(t, b, source, 1).Script()
	return s, b
}

func translate(t *testing.T, source string) (*symbolic.System, error) {
	s, b := scriptOf(t, source)
	return s.System(b, value.Loss)
}

// side bounds the piles that are compared, and the rounds of each loop in a test.
const side = 8

// byFormulas returns a position's ending, or else its moves.
func byFormulas(s *symbolic.System, values map[string]*big.Int) map[string]bool {
	all := map[string]bool{}
	holds := func(e *expr.Expr) bool { return pattern.Evaluate(e, values).Sign() != 0 }
	for _, ending := range s.Endings {
		if holds(ending.When) {
			all[ending.Outcome.String()] = true
		}
	}
	if len(all) > 0 {
		return all
	}
	var try func(m symbolic.Move, free []string)
	try = func(m symbolic.Move, free []string) {
		if len(free) == 0 && holds(m.When) {
			all[fmt.Sprint([]*big.Int{pattern.Evaluate(m.To[0], values), pattern.Evaluate(m.To[1], values)})] = true
		}
		for n := int64(0); n <= side && len(free) > 0; n++ {
			values[free[0]] = big.NewInt(n)
			try(m, free[1:])
		}
	}
	for _, m := range s.Moves {
		try(m, m.Free)
	}
	return all
}

func byMachine(b *budget.Budget, rules *script.Rules, p game.Pos) map[string]bool {
	var moves game.Moves
	ending, err := rules.Expand(b, p, 0, &moves)
	switch {
	case err != nil:
		return map[string]bool{err.Error(): true}
	case ending != value.None:
		return map[string]bool{ending.String(): true}
	}
	all := map[string]bool{}
	for i := range moves.Len() {
		to, _ := moves.Only(i)
		all[fmt.Sprint(to.Bigs())] = true
	}
	return all
}

func compareWithMachine(t *testing.T, source string, s *symbolic.System, k int64) {
	b := budget.New(t.Context(), 256<<20, 1)
	rules := open(t, b, source, k)
	for n := range side * side {
		x, y := n/side, n%side
		got := byFormulas(s, map[string]*big.Int{"k": big.NewInt(k), "x": big.NewInt(int64(x)), "y": big.NewInt(int64(y))})
		if want := byMachine(b, rules, game.PosOf(x, y)); !maps.Equal(got, want) {
			t.Fatalf("at %d,%d for k=%d: got %v, want %v, in\n%s", x, y, k, got, want, source)
		}
	}
}

// inASimpleGame returns a game whose rule is plain, but whose translation must follow all of a script's moves.
func inASimpleGame(source string) lastmove.Game {
	call := "given_moves(p)"
	if !strings.Contains(source, "def moves(p") && strings.Contains(source, "def moves(") {
		call = "given_moves(*p)"
	}
	source = strings.NewReplacer("moves", "given_moves", "result", "given_result").Replace(source)
	if strings.Contains(source, "given_result") {
		call = "(" + call + " if " + strings.Replace(call, "moves", "result", 1) + " is None else [])"
	}
	source += "def moves(p):\n    return [(p[0] - 1, p[1]) for _ in [0, *" + call + "] if p[0] > 0]\n"
	return lastmove.Game{Rules: lastmove.Script{Name: "game.py", Source: source}, Piles: []lastmove.Place{"2,2"}}
}

func verify(t *testing.T, g lastmove.Game, f *lastmove.Formula) {
	if _, err := new(lastmove.Solver).Verify(t.Context(), "proof", bytes.NewReader(f.Certificate)); err != nil {
		t.Errorf("%v in\n%s", err, g.Rules.(lastmove.Script).Source)
	}
}

func TestScriptsAreFollowedOrRefused(t *testing.T) {
	refusal := regexp.MustCompile(`^# refused at (\d+): (.*)`)
	for _, file := range must(txtar.ParseFile("testdata/scripts.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			source := string(file.Data)
			system, err := translate(t, source)
			var why *symbolic.Untranslatable
			switch want := refusal.FindStringSubmatch(source); {
			case want == nil && err != nil:
				t.Fatal(err)
			case want == nil:
				compareWithMachine(t, source, system, 1)
				compareWithMachine(t, source, system, 3)
				g := inASimpleGame(source)
				v, err := new(lastmove.Solver).Prove(t.Context(), g, lastmove.Guess{LoseIf: "x % 2 == 0"})
				if err != nil {
					t.Fatal(err)
				}
				verify(t, g, v.Formula)
			case !errors.As(err, &why) || why.Span.File != "game.py" || fmt.Sprint(why.Span.Line) != want[1] ||
				!strings.Contains(why.Why, want[2]):
				t.Fatalf("got %v, want %s", err, want[0])
			}
		})
	}
}

func TestAProofIsGivenOutOnlyIfTheCheckerFollowsIt(t *testing.T) {
	gameOf := func(source string, piles lastmove.Place) lastmove.Game {
		return lastmove.Game{Rules: lastmove.Script{Name: "game.py", Source: source}, Piles: []lastmove.Place{piles}}
	}
	const noResult = "if False:\n def result(n): return True\ndef moves(n): return range(n)\n"
	g := gameOf(noResult, "x")
	verify(t, g, must(new(lastmove.Solver).Formula(t.Context(), g, lastmove.OutcomeValue)))

	const closures = "def keep(t): return lambda: t\ndef moves(n): return [f() for f in [keep(t) for t in range(n)]]\n"
	_, byFormula := new(lastmove.Solver).Formula(t.Context(), gameOf(closures, "x"), lastmove.OutcomeValue)
	_, bySolve := new(lastmove.Solver).Solve(t.Context(), gameOf(closures, "1e30"), lastmove.Ask{Certificate: true})
	for _, err := range []error{byFormula, bySolve} {
		if !errors.Is(err, lastmove.ErrLimit) || !strings.Contains(err.Error(), "the checker cannot follow it") {
			t.Errorf("got %v, want no proof", err)
		}
	}
}

func TestGuessesAreFollowedOrRefused(t *testing.T) {
	s, b := scriptOf(t, "def moves(p):\n    return [p[::-1]]\ndef gap(a, b):\n    return abs(a - b)\n")
	at := map[string]*big.Int{"x": big.NewInt(8), "y": big.NewInt(13), "k": big.NewInt(2)}
	for guess, want := range map[string]string{
		"gap(*p) + (x < y <= 13)":                     "6",
		"[4, 5, 6][y % (k + 1) % 3]":                  "5",
		"isqrt(5 * (x - y) ** 2)":                     "11",
		"2 * (x.bit_count() == 1) + (y in (1, 2))":    "2",
		"2 * (popcount(x) != 1) + (popcount(y) != 1)": "1",
		"x % (k - 1)":                                 "this may divide by 0",
		"x / 2":                                       "/ gives no whole number",
	} {
		e, err := s.Guess(b, "grundy-is", guess, false)
		if err != nil && !strings.HasSuffix(err.Error(), want) || err == nil && pattern.Evaluate(e, at).String() != want {
			t.Errorf("%s: got %v, %v; want %s", guess, e, err, want)
		}
	}
}

func TestATranslationObeysItsBudget(t *testing.T) {
	s, _ := scriptOf(t, "def moves(p):\n    return [p[:]] * 100_000\n")
	s.Parameters = nil
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range []*budget.Budget{budget.New(t.Context(), 1<<20, 1), budget.New(ended, 0, 1)} {
		if _, err := s.System(b, value.Loss); err == nil || errors.As(err, new(*symbolic.Untranslatable)) {
			t.Errorf("got %v, want the budget's error", err)
		}
	}
}
