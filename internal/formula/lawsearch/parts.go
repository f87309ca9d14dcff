package lawsearch

import (
	"math/bits"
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
	}
}

// An equation says what the entries of one row come to.
type equation struct {
	entries []int64
	value   int64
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
			b.think(30 * len(equations))
			if f := c.solve(equations); f != nil && 3*len(f) < len(equations) {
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

// solve returns a function of one entry that meets the equations, or nil.
func (c composition) solve(equations []equation) function {
	if c.total == nil {
		return solveByLosses(equations)
	}
	f := function{}
	for pending := slices.Clone(equations); len(pending) > 0; {
		before, left := len(f), pending[:0]
		for _, e := range pending {
			if isSettled, isMet := c.settle(f, e); !isMet {
				return nil
			} else if !isSettled {
				left = append(left, e)
			}
		}
		if pending = left; len(f) == before && len(pending) > 0 {
			f[[2]int64{leastUnknown(f, pending)}] = 0 // nothing decides it, as when all lists have an even length
		}
	}
	return f
}

// settle checks an equation, or solves it if it has one unknown.
func (c composition) settle(f function, e equation) (isSettled, isMet bool) {
	rest := c.total(e.value)
	var unknown, times int64
	for _, entry := range e.entries {
		value, isKnown := f[[2]int64{entry}]
		switch {
		case isKnown && c.fold == law.Xor:
			rest ^= value
		case isKnown:
			rest -= value
		case times > 0 && entry != unknown:
			return false, true
		default:
			unknown, times = entry, times+1
		}
	}
	if c.fold == law.Xor {
		times %= 2
	}
	if times == 0 {
		return true, rest == 0
	}
	f[[2]int64{unknown}] = rest / times
	return true, rest%times == 0 && (rest >= 0 || c.fold == law.Sum)
}

func leastUnknown(f function, equations []equation) int64 {
	var unknown []int64
	for _, e := range equations {
		for _, entry := range e.entries {
			if _, isKnown := f[[2]int64{entry}]; !isKnown {
				unknown = append(unknown, entry)
			}
		}
	}
	return slices.Min(unknown)
}

// solveByLosses finds Grundy values from outcomes alone. The entries of each loss have an XOR of 0, which by Gaussian
// elimination gives some entries in terms of smaller ones. Each of the others gets the next power of two.
func solveByLosses(equations []equation) function {
	var pivots [64]uint64 // by their highest entry
	var used uint64
	reduce := func(mask uint64) uint64 {
		for mask != 0 && pivots[bits.Len64(mask)-1] != 0 {
			mask ^= pivots[bits.Len64(mask)-1]
		}
		return mask
	}
	var wins []uint64
	for _, e := range equations {
		mask, isSmall := maskOf(e.entries)
		if isSmall && e.value != expr.Lost {
			wins = append(wins, mask)
		} else if isSmall {
			used |= mask
			if rest := reduce(mask); rest != 0 {
				pivots[bits.Len64(rest)-1] = rest
			}
		}
	}
	if len(wins) < len(equations)/8 || slices.ContainsFunc(wins, func(mask uint64) bool { return reduce(mask) == 0 }) {
		return nil
	}
	f, next := function{}, int64(1)
	for entry, pivot := range pivots {
		var value int64
		for rest := pivot &^ (1 << entry); rest != 0; rest &= rest - 1 {
			value ^= f[[2]int64{int64(bits.TrailingZeros64(rest))}]
		}
		if used>>entry&1 == 0 {
			continue
		} else if pivot == 0 {
			value, next = next, 2*next
		}
		f[[2]int64{int64(entry)}] = value
	}
	return f
}

// maskOf returns the entries that occur an odd number of times, if all are from 0 to 63.
func maskOf(entries []int64) (mask uint64, isSmall bool) {
	for _, entry := range entries {
		if entry < 0 || entry > 63 {
			return 0, false
		}
		mask ^= 1 << entry
	}
	return mask, true
}

// guessOfParts solves for the function on all that is known or can be found out, and fits a formula to it.
func (b *bank) guessOfParts(q *sequence, c composition) *guess {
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
	b.probe(c, f, entriesOf)
	if f = solve(); len(f) == 0 {
		return nil
	}
	if q.traits&paired != 0 {
		return b.guessOfCells(q, c, f)
	}
	found := b.fitOf(f, 1, "grundy")
	if low, high, isClosed := b.rangeOfItems(); isClosed && q.traits&raw != 0 && q.origin.Op == law.Items {
		if whole := f.wholeTable(low, high); whole != nil && (found == nil || whole.cost < found.cost) {
			found = whole
		}
	}
	if found == nil {
		return nil
	}
	var steps []law.Step
	if found.Op != expr.Variable {
		steps = append(steps, law.Step{Op: law.Map, Expr: found.Expr})
	}
	return &guess{q.cost + found.cost + 4, applied(c.finish, q.folded(law.Fold{Op: c.fold}, steps...), nil)}
}

// guessOfCells fits a formula in a cell's row and column.
func (b *bank) guessOfCells(q *sequence, c composition, f function) *guess {
	byPlace := function{}
	for key, value := range f {
		byPlace[[2]int64{key[0] / pairBase, key[0] % pairBase}] = value
	}
	found := b.fitOf(byPlace, 2, "grundy")
	if found == nil {
		return nil
	}
	source := q.origin.Source
	place := map[string]*expr.Expr{x.Name: source.Each.Args[0].Args[0], y.Name: source.Each.Args[1]}
	source.Each = law.Substitute(found.Expr, func(name string) *expr.Expr { return place[name] })
	total := func(l *law.Law) *expr.Expr { return named(l, source, law.Chain{Fold: law.Fold{Op: c.fold}}) }
	return &guess{q.cost + found.cost + 4, applied(c.finish, total, nil)}
}

func (s *search) rangeOfItems() (low, high int64, isClosed bool) {
	if s.space.Shape == law.Word {
		return 0, int64(len(s.space.Letters) - 1), true
	}
	return s.space.Least, s.space.Most, !s.space.IsOpen && s.space.Shape != law.Tree
}

// compiled returns a function that gives the sequence for any input.
func (q *sequence) compiled() func(law.Input) []int64 {
	l := &law.Law{}
	steps := q.steps(l)
	sequence := l.CompileSequence(q.origin.Source, steps)
	return func(in law.Input) []int64 { return slices.Clone(sequence(in)) }
}
