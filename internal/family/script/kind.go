package script

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// readKind tells from the functions and their file what kind of game this is, before any is called.
// The checker decides the same way, in package verify/rules.
func (r *Rules) readKind() error {
	g, found := &r.game, mentionsIn(r.machine.Program())
	scored, _, err := r.machine.Global("scored")
	if err != nil {
		return err
	}
	_, isNumber := plain.BigInt(scored)
	// In a file with no gains, a function or a table of that name is the user's own.
	g.IsScored = (isNumber || found.move) && isTrue(scored)
	g.MovesTakesSide, g.ResultTakesSide = takesSide(g.Moves, g.Piles), takesSide(g.Result, g.Piles)
	r.traits = game.Traits{
		AnyEnd: g.Result != nil, Splits: found.split, Sides: g.MovesTakesSide, Again: found.again, Scored: g.IsScored,
	}
	switch {
	case g.ResultTakesSide && !g.MovesTakesSide:
		return g.Result.Errorf("result takes the side, but moves does not; write moves(p, side), or result(p)")
	case g.Result != nil && g.Result.Code != nil && !g.Result.Code.HasArgs && g.Result.Code.Positional < g.Piles:
		return g.Result.Errorf("moves takes %d piles, each as a parameter; let result take them so too", g.Piles)
	}
	return nil
}

// takesSide reports whether a function has a parameter with no default after those of the position.
func takesSide(f *machine.Function, piles int) bool {
	side := max(piles, 1)
	return f != nil && f.Code != nil && f.Code.Positional > side && !f.HasDefault(side)
}

func isTrue(v plain.Value) bool {
	if items, isSequence := plain.Items(v); isSequence {
		return len(items) > 0
	}
	switch v := v.(type) {
	case plain.Dict:
		return len(v) > 0
	case plain.Set:
		return len(v.Items) > 0
	case *big.Int:
		return v.Sign() != 0
	case nil, bool, int, float64, string:
		return !slices.Contains([]plain.Value{nil, false, 0, 0.0, ""}, v)
	}
	return true
}

// mentions says what a file names anywhere.
type mentions struct {
	split, move bool
	again       bool // a use of move that may give another turn
}

func mentionsIn(p *ir.Program) (found mentions) {
	isPlainCall := map[ir.Expression]bool{}
	ir.WalkBody(p.Main.Body, func(node ir.Node) bool {
		switch n := node.(type) {
		case *ir.Call:
			if callee, isBuiltin := n.Function.(*ir.Builtin); isBuiltin && callee.Name == "lastmove.move" {
				isPlainCall[callee] = !mayGiveAnotherTurn(n)
			}
		case *ir.Builtin:
			isMove := n.Name == "lastmove.move"
			found.split = found.split || n.Name == "lastmove.split"
			found.move = found.move || isMove
			found.again = found.again || isMove && !isPlainCall[n]
		}
		return true
	})
	return found
}

// mayGiveAnotherTurn takes a call of move.
func mayGiveAnotherTurn(call *ir.Call) bool {
	maySetAgain := func(k ir.Keyword) bool { return k.Name == "" || k.Name == "again" }
	return len(call.Arguments)+len(call.Keywords) > 2 ||
		slices.ContainsFunc(call.Arguments, isSpread) || slices.ContainsFunc(call.Keywords, maySetAgain)
}
