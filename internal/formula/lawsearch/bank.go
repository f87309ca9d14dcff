package lawsearch

import (
	"cmp"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// A bank holds sequences, numbers and tests by their values on a sample. Of any that agree it keeps the cheapest.
type bank struct {
	*search
	grammar *grammar
	size    int // the most sequences
	bytes   int64
	rows    []Row
	all     set
	alike   []set // for each row, those with its value

	machine   *law.Machine
	compiled  map[*rule][]func(out, items []int64) []int64
	folders   []func([]int64) int64
	scratch   entries
	buffers   [2][]int64
	seen      map[uint64]bool
	sequences []*sequence // the cheapest, which may be built on

	numbers      []*number // the cheapest first
	numberPlaces map[uint64]int
	tests        []test   // the cheapest first
	firstWords   []uint64 // of the tests, by which most are ruled out
	testPlaces   map[uint64]int32

	explained map[set]explanation
	deepest   int           // the most cases within cases, for now
	floor     budget.Effort // of thinking, at which explaining stops
}

// A number has a value for each row of the sample.
type number struct {
	values []int64
	cost   int
	kin    uint64
	build  builder
	// isLetter keeps arithmetic away.
	isLetter bool
	// isCount says that it counts entries of some kind, so that 0 or not is said as "every" or "some".
	isCount bool
}

func bankEffort(sequences int) budget.Effort { return budget.Effort(sequences) * 200_000 }

func bankBytes(sequences int) int64 { return 4<<20 + int64(sequences)*36_000 }

// newBank returns nil if there are no rows or no memory for it.
func newBank(s *search, g *grammar, size int) *bank {
	rows := s.sample()
	if len(rows) == 0 {
		return nil
	}
	if err := s.budget.Reserve(bankBytes(size), "the search for a law"); err != nil {
		if size == rounds[0].sequences {
			s.err = err
		}
		return nil
	}
	b := &bank{
		search: s, grammar: g, bytes: bankBytes(size), rows: rows, machine: law.NewMachine(reference),
		compiled: map[*rule][]func(out, items []int64) []int64{}, seen: map[uint64]bool{},
		numberPlaces: map[uint64]int{}, testPlaces: map[uint64]int32{}, explained: map[set]explanation{},
	}
	byValue, items := map[int64]set{}, 0
	for i, row := range b.rows {
		items += len(row.Input.Items)
		b.all.add(i)
		alike := byValue[row.Value]
		alike.add(i)
		byValue[row.Value] = alike
	}
	for _, row := range b.rows {
		b.alike = append(b.alike, byValue[row.Value])
	}
	const usualItems = 12 * sampleSize
	b.size = size * usualItems / max(items, usualItems)
	for _, f := range g.folds {
		b.folders = append(b.folders, b.machine.Fold(f.Fold))
	}
	b.addSequences()
	b.addCombinations()
	b.addTests()
	return b
}

// close gives back a bank's memory. It may be nil.
func (b *bank) close() {
	if b != nil {
		b.budget.Release(b.bytes)
		*b = bank{}
	}
}

func (b *bank) isFull() bool { return len(b.seen) >= b.size || b.isSpent() }

func (b *bank) addSequences() {
	const highestCost = 14
	for cost := 0; cost <= highestCost && !b.isFull(); cost++ {
		for i := range b.grammar.origins {
			if o := &b.grammar.origins[i]; o.cost == cost {
				b.addOrigin(o)
			}
		}
		for _, parent := range b.sequences {
			for _, r := range b.grammar.rules {
				suits := r.needs&^parent.traits == 0 && parent.traits&paired == 0
				if parent.cost+r.cost == cost && suits && !b.isFull() {
					b.apply(r, parent)
				}
			}
		}
	}
}

func (b *bank) addOrigin(o *origin) {
	source := b.machine.Source(o.Source)
	b.scratch.reset()
	for _, row := range b.rows {
		b.scratch.add(source(row.Input))
	}
	b.think(200*len(b.rows) + 30*len(b.scratch.all))
	b.addSequence(sequence{origin: o, cost: o.cost, traits: o.traits, kin: o.kin})
}

func (b *bank) apply(r *rule, parent *sequence) {
	if b.compiled[r] == nil {
		for _, step := range r.steps {
			b.compiled[r] = append(b.compiled[r], b.machine.Step(step))
		}
	}
	steps, refer := b.compiled[r], b.machine.Fold(law.Fold{Op: r.reference})
	b.scratch.reset()
	for row := range b.rows {
		if r.reference != "" {
			b.machine.Set(reference, refer(parent.root.at(row)))
		}
		items := parent.at(row)
		for i, step := range steps {
			b.buffers[i%2] = step(b.buffers[i%2], items)
			items = b.buffers[i%2]
		}
		b.scratch.add(items)
	}
	b.think(30*len(b.rows) + 20*len(parent.all))
	b.addSequence(sequence{
		origin: parent.origin, root: parent.root, parent: parent, rule: r,
		cost: parent.cost + r.cost, traits: parent.traits&r.keeps | r.gives, kin: parent.kin*mix + r.kin,
	})
}

// addSequence keeps the one in scratch if it is new, and adds its numbers.
func (b *bank) addSequence(made sequence) {
	h := hashOf(b.scratch.all) + uint64(made.traits&(inOrder|numeric|paired))
	for _, end := range b.scratch.ends {
		h = h*mix + uint64(end)
	}
	if b.seen[h] || len(b.scratch.all) == 0 {
		return
	}
	b.seen[h] = true
	q := &made
	q.root = cmp.Or(q.root, q)
	low, high := slices.Min(b.scratch.all), slices.Max(b.scratch.all)
	if high-low > 1 {
		q.traits |= wide
	}
	if low < 0 {
		q.traits |= signed
	} else {
		q.traits |= unsigned
	}
	isEarly := len(b.seen) <= max(b.size/3, 100)
	if isEarly && low < high || q.parent == nil { // of entries that are all alike, only the count tells
		q.entries = entries{slices.Clone(b.scratch.all), slices.Clone(b.scratch.ends)}
		b.sequences = append(b.sequences, q)
	}
	if high < 1<<24 && low > -1<<24 {
		q.traits |= modest
	}
	cheapFold := 2
	if !b.isOfOutcomes() {
		cheapFold = 3
	}
	for i, f := range b.grammar.folds {
		suits := f.needs&^q.traits == 0 && q.traits&paired == 0 && (f.Op != law.Length || q.traits&byPlace == 0)
		if suits && (isEarly || f.cost <= cheapFold) {
			b.addFold(q, f, b.folders[i])
		}
	}
}

// picks are the folds that give one of the entries.
var picks = []law.FoldOp{law.Min, law.Max, law.First, law.Last}

func (b *bank) addFold(q *sequence, f *folding, fold func([]int64) int64) {
	var buffer [sampleSize]int64
	values := buffer[:len(b.rows)]
	for row := range values {
		values[row] = fold(b.scratch.at(row))
	}
	b.think(14*len(values) + f.cost*f.cost*len(b.scratch.all)/2)
	isLetter := q.traits&lettered != 0 && slices.Contains(picks, f.Op)
	n := number{cost: q.cost + f.cost, kin: q.kin*mix + f.kin, build: q.folded(f.Fold), isLetter: isLetter}
	if slices.Contains(picks, f.Op) && q.rule != nil && q.rule.isAfterPicking() {
		n.cost += 2
	}
	isLengthAfter := func(op law.StepOp) bool { return f.Op == law.Length && q.rule != nil && q.rule.steps[0].Op == op }
	n.isCount = isLengthAfter(law.Keep)
	b.addNumber(values, n)
	if isLengthAfter(law.Cancel) {
		for row, left := range values {
			values[row] = (int64(len(q.parent.at(row))) - left) / 2
		}
		pairs := applied(halfOfDifference, q.parent.folded(f.Fold), n.build)
		b.addNumber(values, number{cost: n.cost, kin: ^n.kin, build: pairs})
	}
}

var halfOfDifference = of(expr.Divide, of(expr.Subtract, x, y), 2)

// addNumber keeps a number with a copy of its values, unless they are all alike or a cheaper number has them.
func (b *bank) addNumber(values []int64, n number) {
	if !slices.ContainsFunc(values, func(value int64) bool { return value != values[0] }) {
		return
	}
	h := hashOf(values)
	place, isSeen := b.numberPlaces[h]
	if !isSeen {
		b.think(2000)
		kept := n
		kept.values = slices.Clone(values)
		b.numberPlaces[h] = len(b.numbers)
		b.numbers = append(b.numbers, &kept)
	} else if old := b.numbers[place]; n.cost < old.cost {
		n.values = old.values
		*old = n
	}
}
