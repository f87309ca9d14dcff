package machine_test

import (
	"errors"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/lower"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// judge evaluates an expression on a contestant's output, got. A table gave letter, and solve gave word.
func judge(t *testing.T, expression, got, more string) (plain.Value, error) {
	t.Helper()
	program, err := lower.File("test.py", "def f(got, letter, word): return "+expression+"\n"+more)
	if err != nil {
		t.Fatal(err)
	}
	m := machine.New(nil)
	defer m.Watch(budget.New(t.Context(), 0, 1))()
	if err := m.Run(program, nil); err != nil {
		t.Fatal(err)
	}
	f, _, _ := m.Global("f")
	return m.Call(f, got, plain.Outcome("L"), plain.Outcome("win"))
}

const definingResult = `def result(p): return "loss"`

func TestTheTwoSpellingsOfAnOutcomeDoNotMix(t *testing.T) {
	for _, test := range []string{
		`letter == "loss"`, `"win" != letter`, `letter == word`, `(1, letter) == (1, "loss")`, `[word] != ["W"]`,
		`letter in ("loss", "draw")`, `word not in ["W"]`, `word in ("W", "loss")`, `word in {"W"}`,
		`word in {"W": 1}`, `{"W": 1}.get(word)`, `{"loss": 1}.pop(letter, 0)`, `["W", "L"].count(word)`,
		`{1: word} == {1: "W"}`, `word in "WD"`, `(word, 1) in {("W", 1): 1}`, `{"W": 1}.setdefault(word, 2)`,
		`{word} == {"W"}`, `{"W": 1} != {word: 1}`, `"loss" in [letter]`, `{word: 1}.get("W")`,
		`{"W"}.discard(word)`, `["W"].index(word)`, `word in {"W": 1}.keys()`, `word in {1: "W"}.values()`,
		`1 if letter == "loss" else 2`, `[1 for c in [letter] if c != "win"]`,
		`"loss" in (c for c in [letter])`, `word in iter(["W"])`,
	} {
		_, err := judge(t, test, "win", "")
		if !errors.Is(err, machine.ErrMixedSpellings) || !strings.HasPrefix(err.Error(), "test.py:1: ") {
			t.Errorf("%s: got %v", test, err)
		}
	}
	if _, err := judge(t, `result(0) == "L"`, "", definingResult); !errors.Is(err, machine.ErrMixedSpellings) {
		t.Errorf("with the outcome of result, got %v", err)
	}
}

func TestOtherWordsAreNoOutcomes(t *testing.T) {
	for test, want := range map[string]string{
		`letter == "W"`: "False", `letter == "lost"`: "False", `word in ("W", "win")`: "True",
		`letter in ("W", "win")`: "False", `letter in "WLD"`: "True", `{"W": 1, "win": 2}.get(word)`: "2",
		`sorted([(word,), (letter,)])`: `[('L',), ('win',)]`, `{"S": 1, "D": 3}.get("draw", 4)`: "4",
		`{"win": "W", "loss": "L"}.get(letter, letter)`: `'L'`, `[c == "draw" for c in "DP"]`: "[False, False]",
		`"win" in {"W": 1}`: "False", `("D", 1) in [("draw", 1)]`: "False", `type(word) is str`: "True",
		`word in iter(["W", "win"])`: "True",
	} {
		if got, err := judge(t, test, "", ""); err != nil || plain.Repr(got) != want {
			t.Errorf("%s: got %v (%v), want %s", test, got, err, want)
		}
	}
}

func TestAContestantsOutputIsNoOutcome(t *testing.T) {
	for _, got := range []string{"W", "w", "loss", "Loss", "1 W", "Won", "D"} {
		for _, test := range []string{
			`got == "win"`, `got == word`, `got.lower() == letter`, `got.upper() in [word]`, `word in got.split()`,
			`word in got`, `letter in got.lower()`, `("1", word) == tuple(got.split())`,
			`("1", word) in [tuple(got.split())]`, `got.split(",")[0].upper() == word`, `word in iter(got)`,
		} {
			if _, err := judge(t, test, got, definingResult); err != nil {
				t.Errorf("%s on %s: %v", test, got, err)
			}
		}
	}
}
