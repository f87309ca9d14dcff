package law

import (
	"fmt"
	"reflect"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// This file has the rows of steps, and the expressions, that people say in one breath.

var (
	x, y    = expr.Var(Item), expr.Var(Other)
	oneMore = Step{Map, expr.Of(expr.Add, x, expr.Int(1))}

	// Gap is how much larger the next item is, and Room is how many numbers lie between the two.
	Gap  = expr.Of(expr.Subtract, y, x)
	Room = expr.Of(expr.Subtract, Gap, expr.Int(1))
)

// RunsWhile gives the lengths of the runs in which all neighbours x, y meet a condition.
func RunsWhile(condition *expr.Expr) []Step {
	return []Step{{Neighbours, condition}, {Split, expr.Of(expr.Equal, x, expr.Int(0))}, oneMore}
}

// PlacesFromOne gives those of the items that meet a condition.
func PlacesFromOne(condition *expr.Expr) []Step { return []Step{{Places, condition}, oneMore} }

var runWords = map[string]string{"x < y": "rising", "y < x": "falling", "x <= y": "never falling", "y <= x": "never rising"}

// idiom writes the first few steps together, and returns how many; or 0.
func (w *writer) idiom(n noun, steps []Step) (_ noun, count int) {
	startsWith := func(idiom []Step) bool {
		count = len(idiom)
		return len(steps) >= count && reflect.DeepEqual(steps[:count], idiom)
	}
	first := steps[0]
	switch {
	case first.Op == Neighbours && startsWith(RunsWhile(first.Expr)) && runWords[first.Expr.String()] != "":
		kind := runWords[first.Expr.String()]
		text := fmt.Sprintf("the lengths of the %s runs of %s", kind, w.simple(n).text)
		return noun{text: text, one: pick(n.text == "the items", kind+" run's length", ""), isCompound: true}, count
	case first.Op == Places && startsWith(PlacesFromOne(first.Expr)):
		text := "the places, from 1, of " + w.kept(w.simple(n), first.Expr).text
		return noun{text: text, isCompound: true, mayBeEmpty: true}, count
	case first.Op == Prepend && startsWith([]Step{first, {Neighbours, Room}}):
		text := fmt.Sprintf("the counts of free numbers below each of %s, down to the one before or to %s",
			w.simple(n).text, w.number(first.Expr))
		return noun{text: text, isCompound: true}, count * pick(n.sorted != nil, 1, 0)
	}
	return n, 0
}

// withCancelled returns an expression in which each count of cancelled pairs is a number with a phrase of its own.
func (w *writer) withCancelled(e *expr.Expr) *expr.Expr {
	if before, after := w.halvedDifference(e); before != nil && len(after.Steps) == len(before.Steps)+1 {
		last := after.Steps[len(before.Steps)]
		if last.Op == Cancel && len(before.Steps) == 0 && reflect.DeepEqual(before.Source, after.Source) {
			n, name := w.source(before.Source), "q0"+after.Name[1:]
			w.phrases[name] = phrase{text: "the number of pairs removed by cancelling " + w.cancelled(n, last.Expr)}
			return expr.Var(name)
		}
	}
	changed := *e
	changed.Args = nil
	for _, arg := range e.Args {
		changed.Args = append(changed.Args, w.withCancelled(arg))
	}
	return &changed
}

// halvedDifference returns a and b if an expression is (a - b) // 2, and both are lengths.
func (w *writer) halvedDifference(e *expr.Expr) (a, b *Number) {
	if e.Op != expr.Divide || e.Args[0].Op != expr.Subtract || !isSame(e.Args[1], expr.Int(2)) {
		return nil, nil
	}
	var lengths []*Number
	for _, arg := range e.Args[0].Args {
		if place := slices.Index(w.names(), arg.Name); place >= 0 && w.Numbers[place].Fold.Op == Length {
			lengths = append(lengths, w.Numbers[place])
		}
	}
	if len(lengths) < 2 {
		return nil, nil
	}
	return lengths[0], lengths[1]
}
