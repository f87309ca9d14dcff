package lastmove_test

import (
	"math/big"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
)

func TestErrorsSayWhatIsAtFault(t *testing.T) {
	type places = []lastmove.Place
	solve := func(game lastmove.Game, ask lastmove.Ask) error {
		_, err := (&lastmove.Solver{Memory: 1 << 20}).Solve(t.Context(), game, ask)
		return err
	}
	var solver lastmove.Solver
	king, broken := lastmove.Piece("king"), lastmove.Script{Name: "a.py", Source: "\ndef moves(p): return 1 // 0"}
	pair := must(lastmove.NewGraph(nil, []lastmove.Edge{{From: "a", To: "b"}}, lastmove.GraphOptions{}))
	_, badMap := solver.ReadMap(t.Context(), "a.map", strings.NewReader("..\n.\n"), lastmove.MapOptions{})
	_, badGuess := solver.Check(t.Context(), lastmove.Game{Rules: king, Piles: places{"3,3"}}, lastmove.Guess{LoseIf: "x +"})
	_, noFormula := solver.Formula(t.Context(), lastmove.Game{Rules: lastmove.Piece("primes")}, "")
	_, falseProof := solver.Verify(t.Context(), "proof", certificateOf("def moves(p): return [(0,)]"))
	_, noValues := solver.Check(t.Context(), lastmove.Game{Rules: lastmove.Piece("1 k"), Piles: places{"9"}},
		lastmove.Guess{LoseIf: "True"}, lastmove.Range{Name: "k", First: big.NewInt(5), Last: big.NewInt(1)})
	_, noFormat := solver.ReadGraph(t.Context(), "g", strings.NewReader("a b"), lastmove.GraphOptions{As: "zz"})
	for want, err := range map[lastmove.Diagnosis]error{
		{Code: "bad-input", Option: "piles"}:                            solve(lastmove.Game{Rules: king, Piles: places{"x"}}, lastmove.Ask{}),
		{Code: "illegal-move", Option: "after"}:                         solve(lastmove.Game{Rules: king, Board: "3x3", After: places{"3,3"}}, lastmove.Ask{}),
		{Code: "no-start", Option: "start"}:                             solve(lastmove.Game{Rules: lastmove.Token, Graph: pair}, lastmove.Ask{}),
		{Code: "no-such-value", Option: "grundy"}:                       solve(lastmove.Game{Rules: king, Board: "3x3", Misere: true}, lastmove.Ask{Grundy: true}),
		{Code: "out-of-memory"}:                                         solve(lastmove.Game{Rules: lastmove.Trail, Board: "9999x9999"}, lastmove.Ask{}),
		{Code: "script-fault", Option: "script", File: "a.py", Line: 2}: solve(lastmove.Game{Rules: broken, Piles: places{"1"}}, lastmove.Ask{}),
		{Code: "script-fault", Option: "lose-if", Line: 1}:              badGuess,
		{Code: "bad-input", File: "a.map", Line: 2}:                     badMap,
		{Code: "bad-input", Option: "for"}:                              noValues,
		{Code: "bad-input", Option: "as"}:                               noFormat,
		{Code: "not-found"}:                                             noFormula,
		{Code: "false-certificate", File: "proof"}:                      falseProof,
	} {
		if got := lastmove.Diagnose(err); err == nil || got != want || strings.Contains(err.Error(), "--") {
			t.Errorf("%v: got %+v, want %+v", err, got, want)
		}
	}
}
