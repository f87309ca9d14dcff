package problem

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/python/machine"
)

// Lenient reports whether a case can have several right outputs.
func (p *Problem) Lenient() bool { return p.accept != nil }

// compareLeniently tries an output's lines as they are, then with single spaces, and then its words laid out in
// the lines of the answers. If accept refuses all three, the reason is that for the first.
func (p *Problem) compareLeniently(cases []*Case, expected, got string) (Comparison, error) {
	memory := p.account("sharing the output among the cases")
	defer memory.Close()
	for word := range strings.FieldsFuncSeq(got+" "+expected, isBlank) { // each may be a line of its own
		if err := memory.charge(1, bytesOfALine+copiesOfAWord*len(word)); err != nil {
			return Comparison{}, err
		}
	}
	lines := filledLines(got)
	c, err := p.shareLines(cases, lines)
	if err != nil || c.Right {
		return c, err
	}
	for _, other := range [][]string{singleSpaced(lines), laidOutLike(expected, got)} {
		if other == nil || slices.Equal(other, lines) {
			continue
		}
		again, err := p.shareLines(cases, other)
		if err != nil || again.Right {
			return Comparison{Right: again.Right, LinesDiffer: true}, err
		}
	}
	return c, nil
}

// filledLines returns the lines that hold words, with no space at either end.
func filledLines(s string) (lines []string) {
	for line := range strings.Lines(s) {
		line = strings.TrimFunc(line, isBlank)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func singleSpaced(lines []string) (spaced []string) {
	for _, line := range lines {
		spaced = append(spaced, strings.Join(words(line), " "))
	}
	return spaced
}

// laidOutLike returns the words of an output in the lines of the answers, or nil if there are more or fewer.
func laidOutLike(expected, got string) (lines []string) {
	rest := words(got)
	if len(rest) != len(words(expected)) {
		return nil
	}
	for _, line := range filledLines(expected) {
		count := len(words(line))
		lines = append(lines, strings.Join(rest[:count], " "))
		rest = rest[count:]
	}
	return lines
}

// Bounds on the search for where each case's lines end.
const (
	mostExtraLines = 500 // how much longer than our own answer another may be, in any case but the last
	mostWays       = 16  // how many possible ends are followed up; only a careless accept allows more
)

// shareLines looks for a way to share lines among the cases so that each part is accepted.
func (p *Problem) shareLines(cases []*Case, lines []string) (Comparison, error) {
	starts := []int{0} // where the current case's lines may begin
	ownEnd := 0        // where they end in our own output
	for i, c := range cases {
		own := len(filledLines(p.Label(i+1) + c.answer))
		ownEnd += own
		s := &share{problem: p, of: c, number: i + 1, lines: lines, ownLength: own}
		if i == len(cases)-1 {
			for _, start := range starts {
				s.try(start, len(lines))
			}
		} else {
			usual := 3*own + 2
			s.tryLengths(starts, min(own, 1), usual)
			if len(s.ends) == 0 {
				s.tryLengths(starts, usual+1, own+mostExtraLines)
			}
		}
		if s.err != nil {
			return Comparison{}, s.err
		}
		if len(s.ends) == 0 {
			return s.refusal()
		}
		distance := func(end int) int { return max(end-ownEnd, ownEnd-end) }
		slices.SortStableFunc(s.ends, func(a, b int) int { return distance(a) - distance(b) })
		starts = s.ends[:min(len(s.ends), mostWays)]
	}
	return Comparison{Right: true}, nil
}

// A share finds where the lines of one case may end.
type share struct {
	problem   *Problem
	of        *Case
	number    int
	lines     []string
	ownLength int // the lines of our own answer

	ends    []int
	fault   error // the first that accept raised
	wasRead bool  // accept read a part of ownLength, so a fault came only from cutting in the wrong place
	err     error // why the work had to stop
}

func (s *share) tryLengths(starts []int, least, most int) {
	for _, start := range starts {
		for end := start + least; end <= min(start+most, len(s.lines)); end++ {
			s.try(start, end)
		}
	}
}

func (s *share) try(start, end int) {
	if s.err != nil || slices.Contains(s.ends, end) {
		return
	}
	accepted, err := s.problem.accepts(s.of, s.number, strings.Join(s.lines[start:end], "\n"))
	switch {
	case accepted:
		s.ends = append(s.ends, end)
	case err == nil:
		s.wasRead = s.wasRead || end-start == s.ownLength
	case errors.Is(err, budget.ErrLimit) || errors.Is(err, machine.ErrMixedSpellings) || s.problem.ctx.Err() != nil:
		s.err = err
	case s.fault == nil:
		s.fault = err
	}
}

// refusal words why the case is wrong. An accept that fails on a program's output has refused it,
// as int("x") does; but one that fails on our own answer is itself at fault.
func (s *share) refusal() (Comparison, error) {
	why := fmt.Sprintf("The problem's accept refuses the answer to case %d.", s.number)
	if s.fault != nil && !s.wasRead {
		if _, err := s.problem.callAccept(s.of, strings.Join(filledLines(s.of.answer), "\n")); err != nil {
			return Comparison{}, err
		}
		why = fmt.Sprintf("The problem's accept cannot read the answer to case %d (%s).",
			s.number, diagnostic.InFlags(s.fault))
	}
	return Comparison{Suspect: s.number - 1, Why: why}, nil
}

// accepts judges the lines of one case, with its label.
func (p *Problem) accepts(c *Case, number int, part string) (bool, error) {
	if sameWords(part, p.Label(number)+c.answer) {
		return true, nil
	}
	part, labelled := cutLabel(part, p.Label(number))
	if !labelled {
		return false, nil
	}
	return p.callAccept(c, part)
}

// cutLabel takes a label off the start of a text. Its words must stay apart as they do in the label.
func cutLabel(part, label string) (rest string, ok bool) {
	labelWords := words(label)
	for i, word := range labelWords {
		part, ok = strings.CutPrefix(part, word)
		trimmed := strings.TrimLeftFunc(part, isBlank)
		isJoined := part != "" && trimmed == part
		mayBeJoined := i == len(labelWords)-1 && strings.HasSuffix(label, word)
		if !ok || isJoined && !mayBeJoined {
			return "", false
		}
		part = trimmed
	}
	return part, true
}

func (p *Problem) callAccept(c *Case, got string) (bool, error) {
	verdict, err := p.useCase(c, p.accept, got)
	if err != nil {
		return false, err
	}
	return truth(p.machine, verdict)
}
