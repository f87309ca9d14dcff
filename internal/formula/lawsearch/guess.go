package lawsearch

import (
	"fmt"
	"reflect"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// A guess is a law for some rows. Its cost is about the number of words that a person needs to say it.
type guess struct {
	cost  int
	build builder
}

// A builder returns an expression, and adds the numbers that it names to a law.
type builder func(*law.Law) *expr.Expr

func constant(value int64) builder { return func(*law.Law) *expr.Expr { return expr.Int(value) } }

// choice returns yes if a condition holds, and else no.
func choice(condition, yes, no builder) builder {
	return func(l *law.Law) *expr.Expr { return expr.Of(expr.If, condition(l), yes(l), no(l)) }
}

// applied returns an expression in x and y, with those built in their place. y may be nil if it is not used.
func applied(e *expr.Expr, first, second builder) builder {
	return func(l *law.Law) *expr.Expr {
		return law.Substitute(e, func(name string) *expr.Expr {
			if name == law.Item {
				return first(l)
			}
			return second(l)
		})
	}
}

// named adds a number to a law, unless it has it, and returns its name.
func named(l *law.Law, source law.Source, chain law.Chain) *expr.Expr {
	for _, n := range l.Numbers {
		if reflect.DeepEqual(n.Source, source) && reflect.DeepEqual(n.Chain, chain) {
			return expr.Var(n.Name)
		}
	}
	name := fmt.Sprintf("q%d", len(l.Numbers)+1)
	l.Numbers = append(l.Numbers, &law.Number{Name: name, Source: source, Chain: chain})
	return expr.Var(name)
}

func (s *search) assemble(g *guess) *law.Law {
	l := &law.Law{Measure: s.measure, Space: s.space}
	l.Value = g.build(l)
	return l
}

// costBelow returns the cost that a guess must stay below to better another, which may be nil.
func costBelow(g *guess) int {
	if g == nil {
		return maxCost
	}
	return g.cost
}

// orNil returns nil for a guess that is only a bound.
func (g *guess) orNil() *guess {
	if g.build == nil {
		return nil
	}
	return g
}

// plainer returns the cheaper of two guesses. Either may be nil.
func plainer(g, h *guess) *guess {
	if h != nil && (g == nil || h.cost < g.cost) {
		return h
	}
	return g
}

// of builds an expression from expressions and ints.
func of(op expr.Op, args ...any) *expr.Expr {
	e := expr.Of(op)
	for _, arg := range args {
		switch arg := arg.(type) {
		case int:
			e.Args = append(e.Args, expr.Int(int64(arg)))
		case int64:
			e.Args = append(e.Args, expr.Int(arg))
		default:
			e.Args = append(e.Args, arg.(*expr.Expr))
		}
	}
	return e
}

func not(condition *expr.Expr) *expr.Expr {
	if condition.Op == expr.Not {
		return condition.Args[0]
	}
	return of(expr.Not, condition)
}

// plus adds a constant, as a person would write it.
func plus(e *expr.Expr, offset int64) *expr.Expr {
	switch {
	case offset > 0:
		return of(expr.Add, e, offset)
	case offset < 0:
		return of(expr.Subtract, e, -offset)
	}
	return e
}

// tidied returns the same law with its cases in the order of a list, and as one condition where that is plain.
func tidied(l *law.Law) *law.Law {
	tidy := *l
	tidy.Value = tidyCases(l.Value, l.Measure == "outcome")
	return &tidy
}

func tidyCases(e *expr.Expr, isOutcome bool) *expr.Expr {
	if e.Op != expr.If {
		return e
	}
	condition, yes, no := e.Args[0], tidyCases(e.Args[1], isOutcome), tidyCases(e.Args[2], isOutcome)
	isVerdict := isOutcome && yes.Op == expr.Number && no.Op == expr.Number
	if isVerdict && no.N < yes.N || caseCount(yes) > caseCount(no) {
		condition, yes, no = not(condition), no, yes
	}
	if isOutcome && yes.Op == expr.Number && caseCount(no) == 2 {
		inner, first, second := no.Args[0], no.Args[1], no.Args[2]
		switch {
		case first.Op != expr.Number || second.Op != expr.Number:
		case yes.N == first.N && connective(inner) != expr.And && connective(condition) != expr.And:
			return of(expr.If, joined(expr.Or, condition, inner), first, second)
		case yes.N == second.N && connective(inner) != expr.Or && connective(condition) != expr.And:
			return of(expr.If, joined(expr.And, not(condition), inner), first, second)
		}
	}
	return of(expr.If, condition, yes, no)
}

func caseCount(e *expr.Expr) int {
	if e.Op == expr.If {
		return caseCount(e.Args[1]) + caseCount(e.Args[2])
	}
	return 1
}

var duals = map[expr.Op]expr.Op{expr.And: expr.Or, expr.Or: expr.And}

// connective returns And or Or for a condition that is said with that word.
func connective(e *expr.Expr) expr.Op {
	if e.Op == expr.Not {
		return duals[e.Args[0].Op]
	}
	return e.Op
}

// joined returns one And or Or of conditions, and of the parts of those that are said with the same word.
func joined(op expr.Op, conditions ...*expr.Expr) *expr.Expr {
	all := expr.Of(op)
	for _, e := range conditions {
		switch {
		case connective(e) != op:
			all.Args = append(all.Args, e)
		case e.Op == op:
			all.Args = append(all.Args, e.Args...)
		default:
			for _, part := range e.Args[0].Args {
				all.Args = append(all.Args, not(part))
			}
		}
	}
	return all
}
