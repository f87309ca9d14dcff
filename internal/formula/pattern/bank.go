package pattern

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// A node is a term or a condition: a shape, with terms in its holes.
type node struct {
	shape      *shape
	a, b       *term
	cost       int
	needs      needs
	usesPiles  bool
	isRelation bool // it is a condition that the bank does not hold
	isBanned   bool // it was part of a rule that the rest of the table refused
}

// ban keeps a node out of later guesses. A relation is made anew each time, so its richer term goes too.
func (n *node) ban() {
	n.isBanned = true
	if n.isRelation {
		n.b.isBanned = true
	}
}

func (n *node) tree() *expr.Expr {
	var a, b *expr.Expr
	if n.a != nil {
		a = n.a.tree()
	}
	if n.b != nil {
		b = n.b.tree()
	}
	return filled(n.shape.tree, a, b)
}

func (n *node) treeOrOpposite(isNegated bool) *expr.Expr {
	if isNegated {
		return negated(tidied(n.tree()))
	}
	return tidied(n.tree())
}

// A term is a number that depends on the position.
type term struct {
	node
	values    []int32 // on the sample
	low, high int32
	degree    int  // it grows no faster than this power of the piles
	isNewOdd  bool // no simpler term is odd on the same points, or on the opposite ones
}

// A bank holds the simplest terms and conditions that differ on a sample, in the order of their costs.
type bank struct {
	*search
	sample
	grammar *grammar

	terms        []*term
	termsCosting [][]*term
	constants    []*term // 0, 1, 2 and so on
	remainders   []*term // the terms that are remainders by numbers
	conditions   []node
	truths       []set // where each condition holds
	agreements   []set // where each term equals the value; nil for outcomes

	seenTerms, seenTruths, seenOdds map[uint64]bool
	triesLeft                       int
	onVariables, onHoles            calculator[int32]
	sparePoints                     [maxSample]int
	registers                       [2]register
	spareFilters                    []filter
	scratch                         []int32
	unused                          []int32 // room for the values of more terms
}

// A size says how many terms and conditions a bank tries.
type size struct{ terms, conditions int }

func (z size) bytes() int64 { return int64(z.terms)*(4*maxSample+200) + int64(z.conditions)*160 }

// effort returns about what it takes to fill the bank.
func (z size) effort() int64 { return 6000*int64(z.terms) + 800*int64(z.conditions) }

const maxCost = 20 // of one term or condition

func newBank(s *search, g *grammar, points []int, z size) *bank {
	b := &bank{
		search: s, grammar: g, termsCosting: make([][]*term, maxCost+1), scratch: make([]int32, maxSample),
		seenTerms: map[uint64]bool{}, seenTruths: make(map[uint64]bool, z.conditions/2), seenOdds: map[uint64]bool{},
		onVariables: calculator[int32]{names: s.data.names, columns: make([][]int32, len(s.data.names))},
		onHoles: calculator[int32]{
			names:   append([]string{holeA.Name, holeB.Name}, s.data.Parameters...),
			columns: make([][]int32, 2+len(s.data.Parameters)),
		},
	}
	for _, point := range points {
		b.add(s.data, point)
	}
	for n := range int32(16) {
		constant := node{shape: &shape{tree: expr.Int(int64(n))}, cost: costOfNumber(int64(n)) + min(int(n), 1)}
		b.constants = append(b.constants, &term{node: constant, values: slices.Repeat([]int32{n}, maxSample)})
	}
	b.triesLeft = z.terms
	for cost := 1; cost <= maxCost; cost++ {
		b.addTerms(cost)
	}
	b.triesLeft = z.conditions
	for cost := 1; cost <= maxCost; cost++ {
		b.addConditions(cost)
	}
	b.noteAgreements(0)
	return b
}

func (b *bank) isFull() bool { return b.triesLeft <= 0 || b.isSpent() }

// costing returns the terms of one cost.
func (b *bank) costing(cost int) []*term {
	if cost < 0 {
		return nil
	}
	return b.termsCosting[cost]
}

// build offers every node of a cost that the shapes can make, until the bank is full.
func (b *bank) build(cost int, ofNone, ofOne, ofTwo []*shape, offer func(node)) {
	try := func(s *shape, x, y *term) {
		n, isWorthTrying := b.combine(s, x, y)
		if isWorthTrying && !b.isFull() {
			offer(n)
		}
	}
	for _, s := range ofNone {
		if s.cost == cost {
			try(s, nil, nil)
		}
	}
	for _, s := range ofOne {
		for _, x := range b.costing(cost - s.cost) {
			try(s, x, nil)
		}
	}
	for simpler := 1; simpler < cost; simpler++ {
		for _, s := range ofTwo {
			other := cost - s.cost - simpler
			for i, y := range b.costing(simpler) {
				if other < simpler || b.isFull() {
					break
				}
				partners := b.costing(other)
				if other == simpler {
					partners = partners[:i]
				}
				b.spend(20 * len(partners))
				for _, x := range partners {
					try(s, x, y)
					if s.isOrdered {
						try(s, y, x)
					}
				}
			}
		}
	}
}

// combine puts terms into a shape, or returns false if that makes no sense or is not allowed.
func (b *bank) combine(s *shape, x, y *term) (node, bool) {
	n := node{shape: s, a: x, b: y, cost: s.cost}
	for _, t := range [2]*term{x, y} {
		if t == nil {
			continue
		}
		isTooRich := s.maxArgument > 0 && (t.cost > s.maxArgument || t.degree > 1)
		if isTooRich || s.takesSizes && t.low < 0 || s.minRange > 0 && t.high < s.minRange {
			return n, false
		}
		n.cost += t.cost
		n.needs = n.needs.and(t.needs)
		n.usesPiles = n.usesPiles || t.usesPiles
	}
	if x == nil {
		n.usesPiles = !slices.Contains(b.data.Parameters, s.tree.Name)
	}
	if s.needs.modulus != 0 && !n.usesPiles {
		return n, false
	}
	if n.needs.hasQuotient && s.quotients != keepsQuotients {
		n.needs.hasQuotient = false
		n.needs.isBeyond = n.needs.isBeyond || s.quotients == refusesQuotients
	}
	n.needs = n.needs.and(s.needs)
	if b.wantsPlain {
		b.spend(800)
		return n, !b.isObscure(n.tree())
	}
	return n, b.allows(n.needs)
}

// calculate works a node out on the points of the sample from one on.
func (b *bank) calculate(n *node, out []int32, from int) {
	c := &b.onVariables
	if n.a != nil {
		c = &b.onHoles
		c.columns[0] = n.a.values[from:]
		if n.b != nil {
			c.columns[1] = n.b.values[from:]
		}
		for i := range b.data.Parameters {
			c.columns[2+i] = b.columns[i][from:]
		}
	} else {
		for i, column := range b.columns {
			c.columns[i] = column[from:]
		}
	}
	c.fill(out[from:len(b.points)], n.shape.tree)
}

func (b *bank) addTerms(cost int) {
	b.build(cost, b.grammar.atoms, b.grammar.unary, b.grammar.binary, b.offerTerm)
}

// mix adds a word to a hash.
func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func (b *bank) offerTerm(n node) {
	const maxValue = 1 << 28
	degree := degreeOf(n)
	isProduct := n.b != nil && n.shape.tree.Op == expr.Multiply
	isSquare := n.a != nil && n.shape.isQuadratic
	if degree > 2 || isProduct && n.a.reach()*n.b.reach() > maxValue || isSquare && n.a.reach()*n.a.reach() > maxValue {
		return
	}
	b.tried++
	b.spend(12 * len(b.points))
	if len(b.unused) == 0 {
		b.unused = make([]int32, 256*maxSample)
	}
	values := b.unused[:len(b.points):maxSample]
	b.calculate(&n, values, 0)
	var hash, odds uint64
	low, high := values[0], values[0]
	for _, value := range values {
		low, high = min(low, value), max(high, value)
		hash = hash*0x9e3779b97f4a7c15 + uint64(value)
		odds = odds*0x9e3779b97f4a7c15 + uint64((value^values[0])&1)
	}
	if low == high || low < -maxValue || high > maxValue || b.seenTerms[hash] {
		return
	}
	t := &term{node: n, values: values, low: low, high: high, degree: degree, isNewOdd: odds != 0 && !b.seenOdds[odds]}
	b.seenTerms[hash], b.seenOdds[odds] = true, true
	b.unused = b.unused[maxSample:]
	b.terms = append(b.terms, t)
	b.termsCosting[n.cost] = append(b.termsCosting[n.cost], t)
	if n.shape.quotients == boundsQuotients {
		b.remainders = append(b.remainders, t)
	}
	b.triesLeft--
}

func (t *term) reach() int64 { return int64(max(-t.low, t.high)) }

func degreeOf(n node) int {
	switch {
	case n.shape.isQuadratic:
		return 2
	case n.a == nil:
		return 1
	case n.b == nil:
		return n.a.degree
	case n.shape.tree.Op == expr.Multiply:
		return n.a.degree + n.b.degree
	}
	return max(n.a.degree, n.b.degree)
}

func (b *bank) noteAgreements(from int) {
	if b.data.Measure == "outcome" {
		return
	}
	if b.agreements == nil {
		b.agreements = make([]set, len(b.terms))
	}
	for i, t := range b.terms {
		for point := from; point < len(b.points); point++ {
			if int64(t.values[point]) == b.values[point] {
				b.agreements[i].add(point)
			}
		}
	}
	b.spend(len(b.terms) * (len(b.points) - from))
}

// learn adds points to the sample, or returns false if there is no room.
func (b *bank) learn(points []int) bool {
	from := len(b.points)
	for _, point := range points {
		b.add(b.data, point)
	}
	if len(b.points) == from {
		return false
	}
	for _, t := range b.terms {
		t.values = t.values[:len(b.points)]
		b.calculate(&t.node, t.values, from)
	}
	for i := range b.conditions {
		b.decide(&b.conditions[i], &b.truths[i], from)
	}
	b.noteAgreements(from)
	b.spend(300*len(b.terms) + 60*len(b.conditions))
	return true
}
