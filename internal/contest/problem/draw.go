package problem

import (
	"errors"
	"iter"
	"math/big"

	"example.test/lastmove.git/internal/base/diagnostic"
)

// MaxCase bounds the bytes of a case that is made.
const MaxCase = 32 << 20

// A Plan says what a random case should be like.
type Plan struct {
	Style Style
	Room  int      // the most bytes
	Reach *big.Int // if not nil, it caps the numbers and lengths as Problem.Max does
	High  int      // if not 0, this one of read's choices, counted from 1, is at its upper limit whatever the Style
	Shape Shape    // of a graph; its counts of vertices and edges are changed to suit it
}

// A Style says how large a random case is.
type Style int

// A positive Style keeps every number within so much of its least.
const (
	Mixed   Style = -iota // numbers of every magnitude, and often close to the one before
	Uniform               // numbers spread evenly between their limits
	NearTop               // numbers close to their upper limits, and lists spread evenly
	Top                   // numbers at their upper limits, and lists spread evenly up to theirs
	Limits                // every number at one of its limits, or next to it
	Least                 // every number at its lower limit
)

// loosened returns the style to go on with, once so many of all the tries have made no legal case.
func (s Style) loosened(failed, tries int) Style {
	switch {
	case s == Top && failed > 2:
		return NearTop
	case s == NearTop && failed > tries/4:
		return Uniform
	case s == Least:
		return 3
	}
	return s
}

// ErrNoCase matches the error for a read function that rejects nearly all choices.
var ErrNoCase = errors.New("no legal case could be made")

// Draw makes a random case of at most room bytes, in so many tries.
func (p *Problem) Draw(r *Random, style Style, room, tries int) (*Case, error) {
	return p.DrawPlanned(r, Plan{Style: style, Room: room}, tries)
}

// DrawPlanned makes a random case that follows a plan, in so many tries.
func (p *Problem) DrawPlanned(r *Random, plan Plan, tries int) (*Case, error) {
	var last error
	for try := range tries {
		c, err := p.make(newRandomDice(r, plan), nil, plan)
		var unsuited *reshaping
		if errors.As(err, &unsuited) {
			c, err = p.make(newRandomDice(r, plan), unsuited.items, plan)
		}
		if !isRejection(err) {
			return c, err
		}
		last = err
		plan.Style = plan.Style.loosened(try+1, tries)
	}
	remedy := "let read choose values that meet its conditions, as inp.int(a, 100) does for a <= b"
	if p.Max != nil {
		remedy = "raise {{max}}, or " + remedy
	}
	return nil, diagnostic.Errorf("%w in %d tries, the last of which ended with: %w; "+remedy, ErrNoCase, tries, last)
}

// Smallest yields every case in the order of how far its choices are from the least, within so many tries.
func (p *Problem) Smallest(tries int) iter.Seq2[*Case, error] {
	return func(yield func(*Case, error) bool) {
		queue := [][]int{nil}
		for i := 0; i < min(len(queue), tries); i++ {
			o := &odometer{digits: queue[i]}
			c, err := p.make(o, nil, Plan{Room: 1 << 16})
			if !isRejection(err) && !yield(c, err) {
				return
			}
			if len(queue) < tries {
				queue = append(queue, o.next()...)
			}
		}
	}
}

// make runs read against choices. If they give no legal case, the error is a rejection.
func (p *Problem) make(d dice, recall []item, plan Plan) (*Case, error) {
	if err := p.budget.Check("making cases", 0, 0); err != nil {
		return nil, err
	}
	m := p.newMaker(d, recall, plan)
	defer m.memory.Close()
	parsed, err := p.readAlone(m)
	m.endLine()
	p.work += workOfACall + workOfAByte*Work(len(m.text))
	switch {
	case err != nil:
		return nil, err
	case len(m.text) == 0:
		return nil, p.errorAtGlobal("read", "read(inp) reads nothing")
	case mayReadAs(m.text, p.closingLine()):
		return nil, errLikeMark
	}
	c := &Case{Text: string(m.text), Traits: m.traits, items: m.items, weight: m.weight, totals: m.totals}
	c.parsed = parsed
	return c, nil
}

// remake makes the legal case that is closest to these items, or nil.
func (p *Problem) remake(items []item, room int) (*Case, error) {
	c, err := p.make(&odometer{}, items, Plan{Room: room})
	if isRejection(err) {
		return nil, nil
	}
	return c, err
}
