package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// A mover calls play with each next position, and the points that the move makes.
type mover func(p []int64, play func(next []int64, points int64))

// A bruteForce is an oracle that searches all moves, and remembers.
type bruteForce struct {
	moves    mover
	measure  string
	isMisere bool
	start    func(law.Input) []int64 // may be nil, for the items
	allows   func([]int64) bool      // may be nil
	known    map[string]int64
	left     budget.Effort
}

const moveEffort = 400

func (o *bruteForce) Listed() []law.Input { return nil }

func (o *bruteForce) Value(in law.Input, most budget.Effort) (Answer, error) {
	if o.allows != nil && !o.allows(in.Items) {
		return Answer{Spent: moveEffort}, nil
	}
	p := in.Items
	if o.start != nil {
		p = o.start(in)
	}
	o.left = most
	value := o.solve(p)
	return Answer{Value: value, IsKnown: o.left > 0, IsBeyond: o.left <= 0, Spent: most - o.left}, nil
}

func (o *bruteForce) solve(p []int64) int64 {
	key := keyOf(law.Input{Items: p})
	if value, isKnown := o.known[key]; isKnown {
		return value
	}
	var options []int64
	o.moves(p, func(next []int64, points int64) {
		isWon := o.measure == "outcome" && len(options) > 0 && options[len(options)-1] == expr.Lost
		if o.left -= moveEffort; o.left <= 0 || isWon {
			return
		}
		value := o.solve(next)
		if o.measure == "score" {
			value = points - value
		}
		options = append(options, value)
	})
	value := o.valueOf(options)
	if o.left > 0 {
		o.known[key] = value
	}
	return value
}

func (o *bruteForce) valueOf(options []int64) (value int64) {
	switch {
	case o.measure == "grundy":
		for slices.Contains(options, value) {
			value++
		}
		return value
	case o.measure == "score" && len(options) > 0:
		return slices.Max(options)
	case o.measure == "score":
		return 0
	case slices.Contains(options, expr.Lost), o.isMisere && len(options) == 0:
		return expr.Won
	}
	return expr.Lost
}

// A formulaOracle knows its values outright, at a cost that grows as a brute force's would.
type formulaOracle struct {
	value  func(law.Input) int64
	listed []law.Input
}

func (o formulaOracle) Listed() []law.Input { return o.listed }

func (o formulaOracle) Value(in law.Input, most budget.Effort) (Answer, error) {
	cost := budget.Effort(20 * len(in.Items) * len(in.Items) * len(in.Items))
	if cost > most {
		return Answer{IsBeyond: true, Spent: most}, nil
	}
	return Answer{Value: o.value(in), IsKnown: true, Spent: cost}, nil
}

func with(p []int64, place int, item int64) []int64 {
	p = slices.Clone(p)
	p[place] = item
	return p
}

func without(p []int64, from, to int) []int64 { return slices.Concat(p[:from], p[to:]) }

func sorted(p []int64) []int64 { return slices.Sorted(slices.Values(p)) }

// onOnePile plays in any one pile.
func onOnePile(may func(pile, left int64) bool) mover {
	return func(p []int64, play func([]int64, int64)) {
		for place, pile := range p {
			for left := range pile {
				if may(pile, left) {
					play(sorted(with(p, place, left)), 0)
				}
			}
		}
	}
}

var nim = onOnePile(func(_, _ int64) bool { return true })

// cut returns a tree without a vertex and all below it.
func cut(parents []int64, vertex int64) (rest []int64) {
	names := map[int64]int64{0: 0}
	for i, parent := range parents {
		if name, isKept := names[parent]; isKept && int64(i+1) != vertex {
			rest = append(rest, name)
			names[int64(i+1)] = int64(len(rest))
		}
	}
	return rest
}
