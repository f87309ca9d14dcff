package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// byLines looks for a grid whose rows, or columns, are independent games. A search on lists gives the law of one.
// It returns a guess that holds on all known rows and costs less than a bound, or nil.
func (b *bank) byLines(bound int) *guess {
	c := b.compositions()[0]
	if b.space.Shape != law.Grid || c.total == nil || b.lanes == nil {
		return nil
	}
	for _, op := range []law.SourceOp{law.Rows, law.Columns} {
		one := lineOracle{b.search, c.table, op}
		if !b.areIndependent(one) {
			continue
		}
		if g := b.lifted(one, c); g != nil && g.cost < bound && b.holds(g) {
			return g
		}
	}
	return nil
}

// A lineOracle gives the Grundy value of a list as a grid of one row, or of one column.
type lineOracle struct {
	*search
	table *table
	op    law.SourceOp
}

func (o lineOracle) Listed() []law.Input { return nil }

func (o lineOracle) Value(in law.Input, most budget.Effort) (Answer, error) {
	in.Columns = 1
	if o.op == law.Rows {
		in.Columns = len(in.Items)
	}
	return o.ask(o.table, in, &most), o.err
}

// areIndependent reports whether the sample's Grundy values are the XOR of those of their lines.
func (b *bank) areIndependent(one lineOracle) bool {
	const enough = 40
	agreed := 0
	for _, v := range b.valuesIn(one.table) {
		in := b.rows[v.row].Input
		lines := slices.Collect(slices.Chunk(in.Items, in.Columns))
		if one.op == law.Columns {
			lines = make([][]int64, in.Columns)
			for i, cell := range in.Items {
				lines[i%in.Columns] = append(lines[i%in.Columns], cell)
			}
		}
		isKnown := len(lines) > 1
		for _, line := range lines {
			answer, _ := one.Value(law.Input{Items: line}, b.probing/16)
			v.value, isKnown = v.value^answer.Value, isKnown && answer.IsKnown
		}
		if isKnown && v.value != 0 {
			return false
		} else if isKnown {
			agreed++
		}
	}
	return agreed >= enough
}

// lifted finds the law of one line, and returns the XOR of that over all; or nil, if it needs more than one number.
func (b *bank) lifted(one lineOracle, c composition) *guess {
	space := b.space
	space.Shape, space.Size = law.List, 0
	inner := newSearch(b.efforts, b.budget, space, "grundy", one)
	inner.shaping /= 2
	inner.gather()
	g := inner.propose()
	b.thinking, b.err = inner.thinking, inner.err
	if g == nil {
		return nil
	}
	line := inner.assemble(g)
	if len(line.Numbers) != 1 {
		return nil
	}
	chain := law.Chain{Fold: law.Fold{Op: law.Xor}}
	if line.Value.Op != expr.Variable {
		chain.Steps = []law.Step{{Op: law.Map, Expr: law.Substitute(line.Value, func(string) *expr.Expr { return x })}}
	}
	total := func(l *law.Law) *expr.Expr {
		return named(l, law.Source{Op: one.op, Inner: &line.Numbers[0].Chain}, chain)
	}
	return &guess{g.cost + 3, applied(c.finish, total, nil)}
}
