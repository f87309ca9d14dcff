package lastmove

import (
	"errors"
	"strings"
	"testing"
)

func TestFunctionAndValuesStandForRules(t *testing.T) {
	var s Solver
	values, err := s.ReadValues(t.Context(), "run", strings.NewReader("0 1 2 0 1 2"), ValuesOptions{})
	if err != nil {
		t.Fatal(err)
	}
	function := Function{Script: Script{"mine.py", "def grundy(n):\n    return n % 3\n"}, Name: "grundy"}
	for _, game := range []Game{{Rules: values}, {Rules: function, Piles: []Place{At(5)}}} {
		table, err := s.Table(t.Context(), game, GrundyValue)
		if err != nil || table.Len() != 6 || table.At(5).String() != "2" {
			t.Fatalf("%s: got %v, %v", game.Rules, table, err)
		}
		_, err = s.Table(t.Context(), game, OutcomeValue)
		if err == nil || !strings.Contains(err.Error(), "a number") {
			t.Errorf("%s: numbers with no meaning gave %v", game.Rules, err)
		}
		if _, err := s.Solve(t.Context(), game, Ask{}); err == nil || !strings.Contains(err.Error(), "no moves") {
			t.Errorf("%s: solving gave %v", game.Rules, err)
		}
	}
	if _, err := s.Table(t.Context(), Game{Rules: new(Values)}, ""); !errors.Is(err, errNoValues) {
		t.Errorf("empty values gave %v", err)
	}
}

func TestEndlessFunctionGetsAdvice(t *testing.T) {
	var s Solver
	const source = "a, b = 'x' * 99999, 'x' * 99999\ndef wins(n):\n    while a == b:\n        pass\n"
	function := Function{Script: Script{"mine.py", source}, Name: "wins"}
	_, err := s.Table(t.Context(), Game{Rules: function, Piles: []Place{At(5)}}, "")
	if !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), "functools.cache") {
		t.Errorf("got %v", err)
	}
}
