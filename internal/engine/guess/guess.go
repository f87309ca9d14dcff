// Package guess tries a user's expression on every position of a table, and proves or refutes it beyond.
package guess

import (
	"errors"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/engine"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
	"example.test/lastmove.git/internal/theory/value"
)

// A Guess is a Python expression for one measure, or a rule as lastmove prints it.
// For outcomes, it is true where the mover loses.
type Guess struct {
	Measure value.Measure
	Source  string
	Note    func(error)
}

// Option returns the name of the option that gives such a guess.
func (g Guess) Option() string {
	options := map[value.Measure]string{value.Outcomes: "lose-if", value.Grundy: "grundy-is", value.Scores: "score-is"}
	return options[g.Measure]
}

// A result says how a guess fared on a table.
type result struct {
	positions int64
	holds     bool
	place     string // of the smallest counterexample: least total of the piles, or the first word
	guessed   string // what the guess gave there
	python    string // the guess, as it was read
}

// tryTable holds a guess against a game's table.
func (g Guess) tryTable(b *budget.Budget, e *engine.Engine, spec game.Spec) (r result, _ error) {
	b = b.Child()
	defer b.Close()
	whole, err := e.OpenWhole(b, spec)
	if err != nil {
		return r, err
	}
	rules, isScript := whole.Rules().(*script.Rules)
	if whole.Corner == nil && !isScript {
		return r, errors.New("a guess is about piles or words, and this game has none; " +
			"see its values with `lastmove table`")
	}
	var m *machine.Machine
	valueOf := position.Value
	if isScript {
		m, _ = rules.Script()
		valueOf = rules.Value
	}
	if m == nil {
		m = machine.New(g.Note)
	}
	defer m.Watch(b)()
	f, err := g.compile(m, whole)
	if err != nil {
		return r, diagnostic.On(g.Option(), err)
	}
	table, err := whole.Table(b, g.Measure)
	if err != nil {
		return r, err
	}
	r.holds, r.python = true, f.python
	leastTotal := 0
	for n := range whole.Len() {
		i := n
		if whole.Reversed {
			i = whole.Len() - 1 - n
		}
		if n%(1<<14) == 0 {
			if err := b.Check("trying the guess on positions", int64(n), int64(whole.Len())); err != nil {
				return r, err
			}
		}
		truth := table.At(i)
		if truth.Outcome == value.None {
			continue
		}
		r.positions++
		total := totalOfPiles(whole.Domain, n)
		if !r.holds && total >= leastTotal {
			continue
		}
		p, _ := whole.At(i)
		guessed, err := f.wrongValue(valueOf(p), truth)
		if err != nil {
			return r, diagnostic.On(g.Option(), err)
		} else if guessed != nil {
			r.holds, r.place, r.guessed, leastTotal = false, whole.Place(i), plain.Show(guessed), total
		}
	}
	return r, nil
}

// totalOfPiles adds up the piles of the nth position from the goal. For words it is n itself.
func totalOfPiles(d *game.Domain, n int) (total int) {
	for axis := len(d.Shape) - 1; axis > 0; axis-- {
		total, n = total+n%d.Shape[axis], n/d.Shape[axis]
	}
	return total + n
}
