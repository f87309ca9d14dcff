package rules

import (
	"slices"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/verify/interpreter"
)

// A Kind is what a script's text and globals show of its game, before any function is called.
type Kind struct {
	Splits          bool // a move may leave no part, or several
	Sides           bool // moves takes the side
	Again           bool // a move may give another turn
	Scored          bool
	UsesMove        bool // the file names the built-in move
	ResultTakesSide bool
}

func (s *Script) kind() Kind {
	kind := Kind{Sides: s.takesSide(s.moves), ResultTakesSide: s.takesSide(s.result)}
	// A script gets a built-in only by naming it, so what the text does not show cannot happen.
	isPlainlyCalled := map[ir.Expression]bool{}
	ir.WalkBody(s.program.Main.Body, func(node ir.Node) bool {
		switch n := node.(type) {
		case *ir.Call:
			isPlainlyCalled[n.Function] = !maySetAgain(n)
		case *ir.Builtin:
			isMove := n.Name == "lastmove.move"
			kind.Splits = kind.Splits || n.Name == "lastmove.split"
			kind.UsesMove = kind.UsesMove || isMove
			kind.Again = kind.Again || isMove && !isPlainlyCalled[n]
		}
		return true
	})
	if scored := s.interpreter.Global("scored"); scored != nil {
		// In a file with no gains, a function or a table of that name is the user's own.
		_, isInt := interpreter.BigInt(scored)
		isTrue, _ := s.interpreter.Truth(scored) // every value has a truth
		kind.Scored = isTrue && (kind.UsesMove || isInt && !s.game.Written.ScoredNeedsMove)
	}
	return kind
}

// maySetAgain takes a call of move.
func maySetAgain(call *ir.Call) bool {
	return len(call.Arguments)+len(call.Keywords) > 2 ||
		slices.ContainsFunc(call.Arguments, func(item ir.Item) bool { return item.IsSpread }) ||
		slices.ContainsFunc(call.Keywords, func(k ir.Keyword) bool { return k.Name == "" || k.Name == "again" })
}

// takesSide reports whether a function has a positional parameter with no default after those of the position.
func (s *Script) takesSide(v interpreter.Value) bool {
	function, isFunction := v.(*interpreter.Function)
	index := max(s.game.Written.PileParameters, 1)
	return isFunction && index < function.Code.Positional && function.Defaults[index] == nil
}
