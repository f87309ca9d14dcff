package problem

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
)

// Judge answers a file, which errors call name, in the judge's format. At a bad case it stops, and
// keeps what it has written. With strict, the limits and the line layout must hold too.
func (p *Problem) Judge(name string, from io.Reader, strict bool, to io.Writer) (err error) {
	s := &scanner{lines: text.NewLines(p.budget, name, from), strict: strict, totals: map[string]int{}}
	inp, most := newInput(p.machine, s), cmp.Or(p.MaxCases, math.MaxInt32)
	count, closed := -1, false
	if p.cases == single {
		count = 1
	} else if p.cases == counted {
		if count, err = s.small(1, most, false); err == nil {
			err = s.eol()
		}
	}
	for done := 0; done != count && err == nil; done++ {
		if count < 0 {
			if closing := p.closingLine(); closing != nil {
				if closed, err = s.closes(closing); closed {
					err = cmp.Or(err, s.eol())
					break
				}
			}
			if len(s.peek(1)) == 0 {
				switch {
				case done == 0 && (strict || p.cases != toEnd):
					err = s.errorf("the input is empty")
				case p.cases != toEnd && strict:
					err = s.errorf("the input ends without its closing line %q", p.cases)
				case p.cases != toEnd && p.solver.Note != nil:
					p.solver.Note(s.errorf("the input ends without its closing line %q; is it cut short?", p.cases).Error())
				}
				break
			}
			if done == most && strict {
				return s.lines.ErrorAt(s.line+1, "the file has more than %s, which is the limit", text.Count(most, "case"))
			}
		}
		var answer string
		if answer, err = p.judgeCase(s, inp, done+1); err == nil {
			_, err = io.WriteString(to, p.Label(done+1)+answer+"\n")
		}
	}
	if err != nil {
		return err
	}
	more := s.peek(1)
	switch {
	case s.lines.Err() != nil:
		return s.lines.Err()
	case strict && len(s.ahead) > 0:
		return s.lines.ErrorAt(s.line+1, "the input should end before this line")
	case len(more) > 0 && p.solver.Note != nil:
		_, _ = s.token("") // to find its line
		p.solver.Note(s.errorf("%s and what follows come after the last case, and were not read", text.Quote(more[0])).Error())
	}
	return nil
}

func (p *Problem) judgeCase(s *scanner, inp *input, number int) (answer string, err error) {
	s.beyond = nil
	line, rest := s.line, len(s.rest)
	parsed, err := p.machine.Call(p.read, inp)
	if err == nil {
		err = s.endLine()
	}
	if err == nil && line == s.line && rest == len(s.rest) && p.cases != single {
		return "", fmt.Errorf("%s:1: read(inp) read nothing, so the cases would never end", p.Name)
	}
	if err == nil {
		answer, err = p.answerOf(parsed)
	}
	var ofInput inputError
	switch {
	case err == nil:
		return answer, nil
	case errors.As(err, &ofInput):
		return "", ofInput.error
	case s.beyond != nil && !errors.Is(err, budget.ErrLimit) && p.ctx.Err() == nil:
		return "", fmt.Errorf("%w, and the problem makes no sense of it (%w)", s.beyond, err)
	}
	return "", fmt.Errorf("%w (in case %d, which ends at %s:%d)", err, number, s.lines.Name, s.line)
}
