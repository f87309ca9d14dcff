package induction

import (
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/theory/value"
)

// rulesOnly is all of a context that a cross-check needs.
type rulesOnly struct {
	game.Context
	rules game.Rules
}

func (c rulesOnly) Rules() game.Rules { return c.rules }

// The formulas always say that a move takes one stone, and the script agrees but where a condition holds.
func TestAWrongTranslationIsCaught(t *testing.T) {
	x := expr.Var("x")
	takeOne := symbolic.Move{When: expr.Of(expr.Less, expr.Int(0), x), To: []*expr.Expr{expr.Of(expr.Subtract, x, expr.Int(1))}}
	rule := expr.LostIf(expr.Of(expr.Equal, expr.Of(expr.Remainder, x, expr.Int(2)), expr.Int(0)))
	for _, differs := range []string{"False", "n == 3", "n == 98765", "n > 10**20"} {
		b := budget.New(t.Context(), 0, 1)
		s := &linearGame{System: &symbolic.System{Piles: []string{"x"}, Moves: []symbolic.Move{takeOne}, Stuck: value.Loss}}
		s.measure, s.spec.Piles = value.Outcomes, []string{"3"}
		s.spec.Code = script.Source{Name: "game.py", Text: "def moves(n):\n    return [n - 1 - (" + differs + ")] if n > 0 else []\n"}
		rules, err := script.Family.Open(b, s.spec)
		if err != nil {
			t.Fatal(err)
		}
		proved, err := holdAgainst(b, s, [][]int64{{1}}, rule, unbounded)
		if err != nil || !proved.holds() {
			t.Fatalf("the rule is not proved: %v", err)
		}
		err = proved.crossCheck(b, rulesOnly{rules: rules})
		if isCaught := differs != "False"; game.IsDeclined(err) != isCaught || !isCaught && err != nil {
			t.Errorf("where %s: got %v", differs, err)
		}
	}
}
