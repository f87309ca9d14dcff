package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// A grammar holds the sources, steps and folds for one space, each priced by how a person would say it.
type grammar struct {
	space    law.Space
	origins  []origin
	rules    []*rule
	folds    []*folding
	sortCost int
	kins     uint64 // how many have been handed out
}

// traits say what a sequence is like, and so which rules suit it.
type traits uint16

const (
	ordered  traits = 1 << iota // its order means something
	headed                      // its first entry does
	tailed                      // its last entry does
	numeric                     // its entries are numbers
	lettered                    // or else letters
	raw                         // they are entries of the source
	unmapped                    // the last step was no map of single entries, which could as well come later
	unsorted
	byPlace // the last step picked by place, so its length would be an obscure way to name that before
	paired  // each entry is a pairOf two numbers, which only serves to solve for independent parts

	// These are read off the sample.
	wide     // it has more than two values in its range
	signed   // some entry is negative
	unsigned // none is
	modest   // its entries are quick to factor

	inOrder = ordered | headed | tailed
	values  = numeric | lettered | raw
)

// A rule makes a sequence from another.
type rule struct {
	steps        []law.Step
	cost         int
	needs, keeps traits
	gives        traits
	reference    law.FoldOp // of the source; the steps know it by the name reference
	kin          uint64     // shared by rules that differ as left from right
}

// A folding makes a number from a sequence.
type folding struct {
	law.Fold
	cost  int
	needs traits
	kin   uint64
}

const reference = "reference"

var (
	x, y, i, state = expr.Var(law.Item), expr.Var(law.Other), expr.Var(law.Place), expr.Var(law.State)
	referred       = expr.Var(reference)
)

func remainderIs(e *expr.Expr, divisor, remainder int) *expr.Expr {
	return of(expr.Equal, of(expr.Remainder, e, divisor), remainder)
}

func isPowerOfTwo(e *expr.Expr) *expr.Expr {
	return &expr.Expr{Op: expr.IsPlace, Name: "base 2", Args: []*expr.Expr{e}}
}

func lowestBit(e *expr.Expr) *expr.Expr {
	return &expr.Expr{Op: expr.LowestPlace, Name: "base 2", Args: []*expr.Expr{e}}
}

func newGrammar(space law.Space, isOrderless, isOfOutcomes bool) *grammar {
	g := &grammar{space: space, sortCost: 2}
	if isOrderless {
		g.sortCost = 1
	}
	g.addOrigins(isOrderless)
	g.addConditions()
	g.addMaps()
	g.addViews()
	g.addPlaces()
	g.addNeighbours()
	if !isOfOutcomes { // an outcome has a plainer account
		g.addRecurrences()
	}
	if space.Shape == law.Word {
		g.addLetters()
	}
	g.addFolds(isOfOutcomes)
	return g
}

func (g *grammar) newKin() uint64 {
	g.kins++
	return g.kins
}

// add adds a rule like a model for each expression, with one last step. They are kin.
func (g *grammar) add(model rule, cost int, op law.StepOp, kin ...*expr.Expr) {
	model.cost, model.kin = cost, g.newKin()
	for _, e := range kin {
		r := model
		r.steps = append(slices.Clone(model.steps), law.Step{Op: op, Expr: e})
		g.rules = append(g.rules, &r)
	}
}

// addCondition adds the ways to use conditions on one entry: to count, and to find where they hold or first fail.
func (g *grammar) addCondition(model rule, cost int, conditions ...*expr.Expr) {
	model.gives, model.keeps = unmapped, inOrder|values|unsorted
	g.add(model, cost, law.Keep, conditions...)
	if cost > 3 {
		return
	}
	model.needs |= ordered
	g.add(model, cost+1, law.While, conditions...)
	model.gives, model.keeps = unmapped|numeric, inOrder
	g.add(model, cost+1, law.Places, conditions...)
	for _, condition := range conditions {
		r := model
		r.steps, r.cost, r.kin = law.PlacesFromOne(condition), cost+2, ^g.kins
		g.rules = append(g.rules, &r)
	}
	model.gives |= unsorted
	g.add(model, cost+1, law.Split, conditions...)
}

func (g *grammar) addConditions() {
	is := func(value any) *expr.Expr { return of(expr.Equal, x, value) }
	all, some := rule{needs: numeric | unmapped}, rule{needs: numeric | wide | unmapped}
	g.addCondition(all, 2, remainderIs(x, 2, 1), remainderIs(x, 2, 0))
	g.addCondition(all, 2, is(0), of(expr.Less, 0, x))
	g.addCondition(all, 2, is(1), of(expr.Less, 1, x))
	g.addCondition(some, 4, is(2), of(expr.Less, 2, x), not(is(1)))
	g.addCondition(some, 5, is(3), of(expr.Less, 3, x), not(of(expr.Less, 1, x)))
	g.addCondition(some, 4, remainderIs(x, 3, 0), remainderIs(x, 3, 1), remainderIs(x, 3, 2))
	g.addCondition(some, 5, remainderIs(x, 4, 0), remainderIs(x, 4, 1), remainderIs(x, 4, 2), remainderIs(x, 4, 3))
	g.addCondition(some, 5, not(remainderIs(x, 3, 0)))
	g.addCondition(rule{needs: some.needs | modest}, 5, of(expr.IsPrime, x), isPowerOfTwo(x), of(expr.IsSquare, x))
	g.addCondition(rule{needs: signed}, 2, of(expr.Less, x, 0))
	for _, extreme := range []law.FoldOp{law.Min, law.Max} {
		g.addCondition(rule{needs: raw, reference: extreme}, 3, not(is(referred)))
	}
	g.addCondition(rule{needs: raw | unsigned | numeric, reference: law.Xor}, 4, is(referred))
	for _, end := range []law.FoldOp{law.First, law.Last} {
		if g.origins[0].traits&ordered != 0 {
			g.addCondition(rule{needs: raw, reference: end}, 4, is(referred))
		}
	}
	g.addCondition(rule{needs: raw | unsigned | wide | numeric, reference: law.Xor}, 4, of(expr.Less, of(expr.Xor, x, referred), x))
	inPlace := rule{needs: raw | numeric | ordered}
	g.addCondition(inPlace, 4, is(plus(i, g.space.Least)), not(is(plus(i, g.space.Least))))
}

func (g *grammar) addMaps() {
	m := rule{needs: numeric | unmapped, keeps: inOrder, gives: numeric | unsorted}
	g.add(m, 3, law.Map, plus(x, -1))
	g.add(m, 4, law.Map, plus(x, 1))
	m.needs |= wide
	for cost, maps := range [][]*expr.Expr{
		3: {of(expr.Remainder, x, 2), of(expr.Remainder, x, 3), of(expr.Divide, x, 2)},
		4: {of(expr.Remainder, x, 4), of(expr.Divide, plus(x, 1), 2), of(expr.TrailingZeros, x), of(expr.PrimeFactors, x)},
		5: {
			of(expr.Remainder, x, 5), of(expr.Divide, x, 3), of(expr.Divide, plus(x, -1), 2), of(expr.Popcount, x),
			of(expr.BitLength, x), of(expr.Max, plus(x, -1), 0), of(expr.Max, plus(x, -2), 0), of(expr.Min, x, 2),
			lowestBit(x), of(expr.DistinctPrimes, x), of(expr.Remainder, plus(x, -1), 3),
		},
		6: {
			of(expr.Remainder, x, 6), of(expr.DigitSum, x), of(expr.Multiply, x, x), of(expr.Root, x),
			of(expr.Divide, of(expr.Multiply, x, plus(x, -1)), 2), of(expr.Xor, x, 1),
		},
	} {
		for _, e := range maps {
			m.needs &^= modest
			if e.Op == expr.PrimeFactors || e.Op == expr.DistinctPrimes {
				m.needs |= modest
			}
			g.add(m, cost, law.Map, e)
		}
	}
	g.add(rule{needs: signed, keeps: inOrder, gives: numeric | unsorted | unmapped}, 2, law.Map, of(expr.Abs, x))
	m.needs, m.gives, m.reference = m.needs|raw, m.gives|unmapped, law.Min
	g.add(m, 4, law.Map, of(expr.Subtract, x, referred))
	m.reference = law.Max
	g.add(m, 5, law.Map, of(expr.Subtract, referred, x))
	m.reference = law.GCD
	g.add(m, 6, law.Map, of(expr.Divide, x, referred))
}

// addViews adds the steps that need no expression.
func (g *grammar) addViews() {
	sorting := rule{needs: unsorted, keeps: values, gives: inOrder | unmapped}
	g.add(sorting, g.sortCost, law.Sort, nil)
	sorting.needs = 0
	g.add(sorting, 2, law.Distinct, nil)
	sorting.needs, sorting.steps = unsorted, []law.Step{{Op: law.Sort}}
	sorting.gives |= unsorted
	g.add(sorting, g.sortCost+1, law.Reverse, nil)
	g.add(rule{gives: inOrder | numeric | unmapped | unsorted}, 2, law.Counts, nil)
	g.add(rule{needs: ordered | unmapped, keeps: inOrder | values, gives: unmapped | unsorted}, 2, law.Reverse, nil)
	g.add(rule{needs: ordered | unsorted, gives: inOrder | numeric | unmapped | unsorted}, 2, law.Runs, nil)
	same := rule{needs: ordered | unsorted, keeps: inOrder | values | unsorted, gives: unmapped}
	g.add(same, 4, law.Merge, nil)
	g.add(same, 3, law.Cancel, of(expr.Equal, x, y))
	g.add(same, 5, law.Cancel, of(expr.Unequal, x, y))
}

// addPlaces adds the steps that turn on the place of an entry.
func (g *grammar) addPlaces() {
	some := rule{needs: ordered | unmapped, keeps: inOrder | values | unsorted, gives: unmapped | byPlace}
	g.add(some, 2, law.Keep, remainderIs(i, 2, 0), remainderIs(i, 2, 1))
	g.add(some, 2, law.Keep, remainderIs(law.FromEnd, 2, 0), remainderIs(law.FromEnd, 2, 1))
	g.add(some, 3, law.Keep, law.IsNotFirst, law.IsNotLast)
	g.add(some, 4, law.Keep, law.IsAtAnEnd, not(law.IsAtAnEnd))
	for _, place := range []*expr.Expr{i, law.FromEnd} {
		g.add(some, 5, law.Keep, remainderIs(place, 3, 0), remainderIs(place, 3, 1), remainderIs(place, 3, 2))
	}
	half := of(expr.Divide, expr.Var(law.Count), 2)
	g.add(some, 5, law.Keep, of(expr.Less, i, half), not(of(expr.Less, i, half)))
	g.add(some, 5, law.Keep, of(expr.Equal, i, half), of(expr.Equal, law.FromEnd, half))
	g.add(some, 5, law.Keep, of(expr.AtMost, of(expr.Abs, of(expr.Subtract, i, law.FromEnd)), 2))

	m := rule{needs: ordered | numeric, keeps: inOrder, gives: numeric | unsorted | unmapped}
	g.add(m, 4, law.Map, of(expr.Subtract, x, i))
	g.add(m, 5, law.Map, plus(of(expr.Subtract, x, i), -1))
	g.add(m, 6, law.Map, of(expr.Add, x, i))
	g.add(m, 5, law.Map, of(expr.Multiply, x, i), of(expr.Multiply, x, law.FromEnd))
	g.add(m, 6, law.Map, of(expr.Multiply, x, plus(i, 1)))
	g.add(m, 4, law.Scan, of(expr.Add, state, x))
	g.add(m, 5, law.Scan, of(expr.Max, state, x))
	g.add(m, 6, law.Scan, of(expr.Xor, state, x))
}

// addRecurrences adds the scans by which the values of a row of small games follow from each other.
func (g *grammar) addRecurrences() {
	m := rule{needs: ordered | numeric, keeps: inOrder, gives: numeric | unsorted | unmapped}
	lead := of(expr.Subtract, x, state)
	other := of(expr.Subtract, x, of(expr.AtMost, x, state)) // the x-th number from 0 that is not s
	for _, m.steps = range [][]law.Step{nil, {{Op: law.Reverse}}} {
		g.add(m, 6, law.Scan, of(expr.Abs, lead), of(expr.Max, lead, 0), of(expr.Max, lead, state))
		g.add(m, 6, law.Scan, of(expr.If, of(expr.Equal, x, 0), state, other))
	}
}

// addNeighbours adds the steps that read two entries at a time.
func (g *grammar) addNeighbours() {
	m := rule{needs: ordered | numeric, gives: inOrder | numeric | unsorted | unmapped}
	room, distance := law.Room, of(expr.Abs, law.Gap)
	g.add(m, 3, law.Neighbours, law.Gap)
	g.add(m, 4, law.Neighbours, room)
	g.add(m, 4, law.Pairs, distance)
	g.add(m, 5, law.Pairs, plus(distance, -1))
	g.add(m, 5, law.Neighbours, distance)
	for _, op := range []law.StepOp{law.Neighbours, law.Pairs} {
		g.add(m, 5, op, of(expr.Min, x, y), of(expr.Max, x, y))
		g.add(m, 6, op, of(expr.Add, x, y), of(expr.Xor, x, y))
	}
	g.add(rule{needs: ordered | unsorted, gives: m.gives}, 4, law.Neighbours, of(expr.Less, x, y), of(expr.Less, y, x))
	g.add(rule{needs: ordered | raw | numeric | unsigned, gives: paired}, 3, law.Pairs, pairOf(x, y))
	for extra, op := range []expr.Op{expr.Less, expr.AtMost} {
		runs := rule{cost: 4 + extra, needs: ordered | unsorted | raw, gives: m.gives, kin: g.newKin()}
		rising, falling := runs, runs
		rising.steps, falling.steps = law.RunsWhile(of(op, x, y)), law.RunsWhile(of(op, y, x))
		g.rules = append(g.rules, &rising, &falling)
	}
	m.steps = []law.Step{{Op: law.Prepend, Expr: expr.Int(0)}}
	g.add(m, 3, law.Neighbours, law.Gap)
	g.add(m, 4, law.Neighbours, room)
	m.steps = []law.Step{{Op: law.Prepend, Expr: expr.Int(-1)}}
	g.add(m, 4, law.Neighbours, room)
	m.steps = []law.Step{{Op: law.Prepend, Expr: expr.Int(1)}}
	g.add(m, 5, law.Neighbours, law.Gap)
}

func (g *grammar) addLetters() {
	const mostLetters, mostPaired = 10, 3
	var are, areNot, balances, brackets []*expr.Expr
	for a := range min(len(g.space.Letters), mostLetters) {
		are, areNot = append(are, of(expr.Equal, x, a)), append(areNot, not(of(expr.Equal, x, a)))
		for b := range min(len(g.space.Letters), mostPaired) {
			if a < mostPaired {
				brackets = append(brackets, of(expr.And, of(expr.Equal, x, a), of(expr.Equal, y, b)))
			}
		}
		if a < mostPaired {
			balances = append(balances, of(expr.Add, state, of(expr.If, of(expr.Equal, x, a), 1, -1)))
		}
	}
	g.addCondition(rule{needs: lettered}, 1+len(are)/5, are...)
	if len(are) > 2 {
		g.addCondition(rule{needs: lettered}, 2+len(are)/5, areNot...)
	}
	g.add(rule{needs: lettered | ordered, keeps: inOrder | values | unsorted, gives: unmapped}, 4, law.Cancel, brackets...)
	m := rule{needs: lettered | ordered, keeps: inOrder, gives: numeric | unsorted | unmapped}
	g.add(m, 4, law.Neighbours, brackets...)
	g.add(m, 4, law.Scan, balances...)
	g.add(m, 5, law.Pairs, of(expr.Equal, x, y))

	m.needs = lettered
	digits := &expr.Expr{Op: expr.Cycle, Args: []*expr.Expr{x}}
	for _, letter := range g.space.Letters {
		digits.List = append(digits.List, int64(letter-'0'))
	}
	if slices.Min(digits.List) >= 0 && slices.Max(digits.List) <= 9 {
		g.add(m, 2, law.Map, digits)
	}
	g.add(m, 4, law.Map, plus(x, 1))
}

func (g *grammar) addFolds(isOfOutcomes bool) {
	add := func(cost int, needs traits, kin ...law.FoldOp) {
		g.kins++
		for _, op := range kin {
			g.folds = append(g.folds, &folding{law.Fold{Op: op}, cost, needs, g.kins})
		}
	}
	add(1, 0, law.Length)
	add(2, numeric, law.Sum)
	add(2, numeric|unsigned, law.Xor)
	add(2, 0, law.Max, law.Min)
	add(2, headed, law.First)
	add(2, tailed, law.Last)
	if isOfOutcomes {
		add(5, numeric|ordered, law.AlternatingSum)
	} else {
		add(3, numeric|ordered, law.AlternatingSum)
	}
	add(3, numeric, law.Mex)
	add(4, ordered|unsorted, law.Inversions)
	add(4, ordered|unsorted, law.Mismatches)
	add(4, numeric|unsigned|wide, law.GCD)
	add(5, numeric|unsigned|wide, law.Or)
	for _, modulus := range []int64{3, 4} {
		fold := law.Fold{Op: law.OddColumns, N: modulus}
		g.folds = append(g.folds, &folding{fold, 2 + int(modulus), numeric | unsigned, g.newKin()})
	}
}
