package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// This file looks for independent parts: a sequence such that the value is a fold of an unknown function of each entry.

// A composition is one way in which parts make up a value.
type composition struct {
	table  *table
	fold   law.FoldOp
	total  func(value int64) int64 // what the parts of a row come to; nil if only 0 or not is known
	finish *expr.Expr              // the value, from that total x
}

func (s *search) compositions() []composition {
	same := func(value int64) int64 { return value }
	if !s.isOfOutcomes() {
		return []composition{{s.known, law.Xor, same, x}, {s.known, law.Sum, same, x}}
	}
	isZero := of(expr.Equal, x, 0)
	flagOf := func(outcome int64) func(int64) int64 {
		return func(value int64) int64 {
			if value == outcome {
				return 1
			}
			return 0
		}
	}
	byGrundy := composition{s.known, law.Xor, nil, expr.LostIf(isZero)}
	if s.grundy != nil {
		byGrundy.table, byGrundy.total = s.grundy, same
	}
	return []composition{
		byGrundy,
		{s.known, law.Xor, flagOf(expr.Won), expr.LostIf(isZero)},
		{s.known, law.Xor, flagOf(expr.Lost), expr.LostIf(not(isZero))},
		{s.known, law.Or, flagOf(expr.Won), expr.LostIf(isZero)},
		{s.known, law.Or, flagOf(expr.Lost), expr.LostIf(not(isZero))},
	}
}

// byParts returns a guess that holds on all known rows and costs less than a bound, or nil.
func (b *bank) byParts(bound int) (best *guess) {
	const mostTries, leastCost = 3, 5
	for _, c := range b.compositions() {
		values := b.valuesIn(c.table)
		var equations []equation
		for place, tries := 0, 0; place < len(b.sequences) && tries < mostTries && !b.isSpent(); place++ {
			q := b.sequences[place]
			if q.cost+leastCost >= bound || q.traits&(unmapped|paired) == 0 {
				continue
			}
			equations = equations[:0]
			for _, v := range values {
				equations = append(equations, equation{q.at(v.row), v.value})
			}
			b.think(40 * len(equations))
			if f := c.solve(equations); f != nil && (3*len(f) < len(equations) || q.traits&paired != 0) {
				tries++
				if g := b.guessOfParts(q, c); g != nil && g.cost < bound && b.holds(g) {
					best, bound = g, g.cost
				}
			}
		}
	}
	return best
}

type rowValue struct {
	row   int
	value int64
}

// valuesIn returns what a table has for the rows of the sample, the smallest first, as far as they are in reach.
func (b *bank) valuesIn(t *table) (values []rowValue) {
	rows := slices.Collect(b.all.rows())
	slices.SortFunc(rows, func(i, j int) int { return b.smallerFirst(b.rows[i].Input, b.rows[j].Input) })
	allowance := b.probing / 2
	for _, row := range rows {
		share := allowance / 8
		allowance -= share
		if answer := b.ask(t, b.rows[row].Input, &share); answer.IsKnown {
			values = append(values, rowValue{row, answer.Value})
		}
		allowance += share
	}
	return values
}

func (b *bank) guessOfParts(q *sequence, c composition) *guess {
	f := b.functionOfParts(q, c)
	if len(f) == 0 {
		return nil
	}
	found := b.fitOfParts(q, f)
	if found == nil {
		return nil
	}
	return &guess{q.cost + found.cost + 4, applied(c.finish, totalOf(q, c.fold, found.Expr), nil)}
}

// functionOfParts solves for the function on all that is known or can be found out. It is empty if there is none.
func (b *bank) functionOfParts(q *sequence, c composition) function {
	entriesOf := q.compiled()
	solve := func() function {
		var equations []equation
		for _, row := range c.table.rows {
			b.think(300 + 100*len(row.Input.Items))
			equations = append(equations, equation{entriesOf(row.Input), row.Value})
		}
		return c.solve(equations)
	}
	f := solve()
	if len(f) == 0 {
		return nil
	}
	b.probe(c, f, entriesOf, q.traits&paired != 0)
	return solve()
}

func (b *bank) fitOfParts(q *sequence, f function) *fit {
	if q.traits&paired != 0 {
		byPair := function{}
		for key, value := range f {
			byPair[[2]int64{key[0] / pairBase, key[0] % pairBase}] = value
		}
		return b.fitOf(byPair, 2, "grundy")
	}
	found := b.fitOf(f, 1, "grundy")
	if low, high, isClosed := b.rangeOfItems(); isClosed && q.traits&raw != 0 && q.origin.Op == law.Items {
		if whole := f.wholeTable(low, high); whole != nil && (found == nil || whole.cost < found.cost) {
			return whole
		}
	}
	return found
}

// totalOf builds the fold of a function of each entry. For pairs, the function takes the place of their pairOf.
func totalOf(q *sequence, op law.FoldOp, f *expr.Expr) builder {
	return func(l *law.Law) *expr.Expr {
		source, chain := q.origin.Source, law.Chain{Steps: q.steps(l), Fold: law.Fold{Op: op}}
		switch {
		case q.traits&paired != 0 && q.parent != nil:
			chain.Steps[len(chain.Steps)-1].Expr = f
		case q.traits&paired != 0:
			source.Each = onCell(q, f)
		case op == law.Or:
			chain.Steps = append(chain.Steps, law.Step{Op: law.Keep, Expr: isOne(f)})
			chain.Fold.Op = law.Length
		case f.Op != expr.Variable:
			chain.Steps = append(chain.Steps, law.Step{Op: law.Map, Expr: f})
		}
		return named(l, source, chain)
	}
}

// isOne returns the condition that an expression, which is 0 or 1, is 1.
func isOne(e *expr.Expr) *expr.Expr {
	switch {
	case e.Op == expr.Cycle:
		var ones []int64
		for place, value := range e.List {
			if value == 1 {
				ones = append(ones, int64(place))
			}
		}
		return isAmong(of(expr.Remainder, e.Args[0], len(e.List)), ones...)
	case e.Op != expr.If || e.Args[1].Op != expr.Number || e.Args[2].Op != expr.Number:
		return of(expr.Equal, e, 1)
	case e.Args[1].N == 1:
		return e.Args[0]
	}
	return not(e.Args[0])
}

func (s *search) rangeOfItems() (low, high int64, isClosed bool) {
	if s.space.Shape == law.Word {
		return 0, int64(len(s.space.Letters) - 1), true
	}
	return s.space.Least, s.space.Most, !s.space.IsOpen && s.space.Shape != law.Tree
}
