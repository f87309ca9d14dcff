package model

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/verify/interpreter"
	"example.test/lastmove.git/internal/verify/rules"
)

// OfScript translates the script of a game. The parameters that it names stand for any number.
func OfScript(g *rules.Game, piles, parameters []string) *Model {
	script := g.Family.(*rules.Script)
	m := &Model{Piles: piles, Ending: expr.Int(Ongoing)}
	t := newTranslator(g.Meter, m)
	t.attempt(func() {
		t.runFile(script, parameters)
		t.forbid(t.isScored(g.Kind), "the game is scored")
		form := g.Written.PileParameters
		position := t.position(form)
		if t.globals["result"].mayBeSet() {
			m.Ending = t.number(t.cases(t.callGlobal("result", position), t.ending))
		}
		t.under(t.isZero(m.Ending), func() { t.addMoves(t.callGlobal("moves", position), form) })
	})
	return m
}

// isScored returns where the game may keep a score. kind is that of one value of the parameters.
func (t *translator) isScored(kind rules.Kind) *expr.Expr {
	scored := t.globals["scored"]
	if !scored.mayBeSet() || t.interpreter.Global("scored") != nil { // it is the same for all values
		return truth(kind.Scored)
	}
	return t.truth(t.read(scored, "scored"))
}

// position returns the arguments of moves and result, which have so many parameters for piles.
func (t *translator) position(pileParameters int) (arguments []value) {
	for _, name := range t.model.Piles {
		arguments = append(arguments, number{expr.Var(name)})
	}
	if pileParameters == 0 {
		return []value{t.newTuple(arguments...)}
	}
	if pileParameters != len(arguments) {
		rules.Refuse("the script takes another count of piles than the rule")
	}
	return arguments
}

// callGlobal calls the function within any cache, as the interpreter does with moves and result.
func (t *translator) callGlobal(name string, arguments []value) value {
	return t.cases(t.read(t.globals[name], name), func(f value) value {
		if own, isCached := f.(*cached); isCached {
			f = own.function
		}
		if c, isConstant := f.(*constant); isConstant {
			f = &constant{interpreter.Uncached(c.value)}
		}
		if function := asClosure(f); function != nil {
			t.line = function.code.Line
		}
		return t.call(f, arguments, nil)
	})
}

// ending returns what result has given as a number, which is one of those of a Model's Ending.
func (t *translator) ending(result value) value {
	if result.kind() == boolKind {
		return integerOf(ifElse(t.truth(result), expr.Int(expr.Won), expr.Int(expr.Lost)))
	}
	if isNone(result) {
		return &constant{Ongoing}
	}
	word, _ := t.constant(result).(string)
	if !rules.Outcome(word).IsValid() {
		t.refuse("a result is no outcome")
	}
	return &constant{slices.Index(Outcomes, rules.Outcome(word))}
}

func (t *translator) addMoves(listed value, pileParameters int) {
	t.eachCase(listed, func(v value) {
		if v.kind() == strKind {
			t.refuse("the moves are a string")
		}
	})
	t.forEach(t.items(listed), func(position value) {
		if pileParameters == 1 {
			t.addMove([]value{position})
			return
		}
		t.eachCase(position, func(position value) {
			if !position.kind().isOrdered() {
				t.refuse("a move leads to something else than a tuple or a list")
			}
			t.eachListing(position, t.addMove)
		})
	})
}

func (t *translator) addMove(piles []value) {
	if len(piles) != len(t.model.Piles) {
		t.refuse("a move leads to another count of piles")
	}
	move := Move{Choice: t.here()}
	for _, pile := range piles {
		move.To = append(move.To, t.number(pile))
	}
	t.model.Moves = append(t.model.Moves, move)
}
