package problem

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/machine"
)

// A Case is one legal case that the problem's read function has made.
// One that it has read from a file has only its words, as Text, and its answer.
type Case struct {
	Text string
	Traits

	items  []item
	weight *big.Int // the total distance of all values from their simplest
	totals map[string]total
	parsed *machine.Parcel // what read returned; without it, the text is read again

	answer   string
	answered bool
	bases    []lastmove.Basis // of the games that its answer solved, each once
	better   [2][]*big.Int    // numbers of the case, and what a winning move turns them into
}

// Traits say what sort of case was made.
type Traits struct {
	Kind     string   // its first choices among a few values, such as which piece is played
	Largest  *big.Int // the greatest size of a number, or length of a word
	Choices  int      // how many numbers, lists and words read asked for
	Full     bool     // every number and length is near the upper limit that the problem gives it
	HeldBack bool     // the Reach of its Plan lowered a limit
	HasGraph bool
	Shape    Shape // of its graph, if that is what its Plan asked for
}

// A total is a case's share of a sum that a file must keep within a limit.
type total struct{ amount, limit int }

// Compare orders cases from the simplest: shorter text, then smaller values.
func Compare(a, b *Case) int {
	return cmp.Or(len(a.Text)-len(b.Text), a.weight.Cmp(b.weight), strings.Compare(a.Text, b.Text))
}

// Answer returns the right output of a case, without its label.
func (p *Problem) Answer(c *Case) (string, error) {
	if c.answered {
		return c.answer, nil
	}
	p.observed = func(game lastmove.Game, a *lastmove.Answer) {
		c.noteMove(game, a)
		if !slices.Contains(c.bases, a.Basis) {
			c.bases = append(c.bases, a.Basis)
		}
	}
	defer func() { p.observed = nil }()
	result, err := p.useCase(c, p.answer)
	if err == nil {
		c.answer, err = p.outputOf(result)
	}
	if err != nil {
		return "", fmt.Errorf("%w (for the case %s)", err, text.Quote(c.Text))
	}
	c.answered = true
	return c.answer, nil
}

// IsQuick guesses, without a clock, whether cases like this answered one are quick to answer:
// it is tiny, or it was solved with no search.
func (c *Case) IsQuick() bool {
	return c.Largest.BitLen() <= 4 || len(c.bases) > 0 && !slices.Contains(c.bases, lastmove.BySearch)
}

// Outcome returns the verdict within the answer that a case has been given: its first word,
// with all numbers above 2 alike, and all those below -1.
func (c *Case) Outcome() string {
	var word string
	for word = range strings.FieldsSeq(c.answer[:min(len(c.answer), 16)]) {
		break
	}
	digits := strings.TrimPrefix(word, "-")
	isNumber := digits != "" && strings.Trim(digits, "0123456789") == ""
	switch {
	case word == "-1" || word == "0" || word == "1" || word == "2":
		return word
	case isNumber:
		return text.If(digits == word, "more", "less")
	case len(word) > 1 && strings.Trim(word, "WL") == "": // a row of outcomes
		return word[:1]
	}
	return word
}

// Explain returns the answers, with their reasons, of the first games that the case's answer solves.
// Without the time for reasons, there are none.
func (p *Problem) Explain(c *Case) (answers []*lastmove.Answer) {
	p.explain = true
	p.observed = func(_ lastmove.Game, a *lastmove.Answer) {
		answers = append(answers, a)
		p.explain = len(answers) < mostReasons
	}
	defer func() { p.explain, p.observed = false, nil }()
	_, _ = p.useCase(c, p.answer) // it has been answered before
	return answers[:min(len(answers), mostReasons)]
}

const mostReasons = 3
