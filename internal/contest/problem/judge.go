package problem

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/input/text"
)

// Judge answers a file, which errors call name, in the judge's format. At a bad case it stops, and
// keeps what it has written. With strict, the limits and every byte of the layout must hold too.
func (p *Problem) Judge(name string, from io.Reader, strict bool, to io.Writer) error {
	s, release := p.newScanner(name, from, strict)
	defer release()
	return p.answerEach(s, func(number int, answer string) error {
		_, err := io.WriteString(to, p.Label(number)+answer+"\n")
		return err
	})
}

// ReadCases is Judge, but returns the cases with their answers, so that an output can be held against them.
func (p *Problem) ReadCases(name string, from io.Reader, strict bool) (cases []*Case, _ error) {
	s, release := p.newScanner(name, from, strict)
	defer release()
	s.record = new(bytes.Buffer)
	err := p.answerEach(s, func(_ int, answer string) error {
		c, err := p.Keep(&Case{Text: s.record.String(), answer: answer, answered: true})
		cases = append(cases, c)
		return err
	})
	return cases, err
}

// ReadSample validates a sample, and returns it as a file should hold it, with its cases. A sample is
// often pasted from a statement, so its characters and line ends are tidied first.
func (p *Problem) ReadSample(name, pasted string) (input string, _ []*Case, _ error) {
	input = strings.TrimSuffix(pasted, "\n") + "\n"
	input = strings.ReplaceAll(input, "\r\n", "\n")
	read := func() ([]*Case, error) { return p.ReadCases(name, strings.NewReader(input), true) }
	cases, err := read()
	if err != nil && foldLines(input) != input { // unless the problem asks for such characters
		input = foldLines(input)
		cases, err = read()
	}
	if errors.Is(err, errNoEmptyLine) { // the line of an empty list, which a statement does not show
		input += "\n"
		cases, err = read()
	}
	return input, cases, err
}

func foldLines(input string) string { return text.Fold(strings.ReplaceAll(input, "\r", "\n")) }

// answerEach reads a whole file, and hands on the answer of each case, counted from 1.
func (p *Problem) answerEach(s *scanner, use func(number int, answer string) error) error {
	count, err := p.readCount(s)
	if err != nil {
		return err
	}
	for done := 0; done != count; done++ {
		if count == unknownCount {
			ended, err := p.casesEnd(s, done)
			if err != nil {
				return err
			}
			if ended {
				break
			}
		}
		answer, err := p.answerNext(s, done+1)
		if err != nil {
			return err
		}
		if err := use(done+1, answer); err != nil {
			return err
		}
	}
	return p.checkEnd(s)
}

const unknownCount = -1

func (p *Problem) mostCases() int { return cmp.Or(p.MaxCases, math.MaxInt32) }

// readCount returns how many cases a file says that it holds.
func (p *Problem) readCount(s *scanner) (int, error) {
	switch p.cases {
	case single:
		return 1, nil
	case counted:
		count, err := s.small(1, p.mostCases(), false)
		if err != nil {
			return 0, err
		}
		return count, s.eol()
	}
	return unknownCount, nil
}

// casesEnd reports whether a file with no count ends after so many cases, and reads its closing line.
func (p *Problem) casesEnd(s *scanner, done int) (bool, error) {
	if closing := p.closingLine(); closing != nil {
		closed, err := s.closes(closing)
		if closed {
			return true, cmp.Or(err, s.eol())
		}
	}
	const unclosed = "the input ends without its closing line %q"
	switch atEnd := len(s.peek(1)) == 0; {
	case !atEnd && s.strict && done == p.mostCases():
		return true, s.errorAt(s.line+1, "the file has more than %s, which is the limit", text.Count(done, "case"))
	case !atEnd:
		return false, nil
	case done == 0 && (s.strict || p.cases != toEnd):
		return true, s.errorf("the input is empty")
	case p.cases != toEnd && s.strict:
		return true, s.errorf(unclosed, p.cases)
	case p.cases != toEnd:
		p.note(s.errorf(unclosed+"; is it cut short?", p.cases))
	}
	return true, nil
}

// checkEnd looks at what follows the last case.
func (p *Problem) checkEnd(s *scanner) error {
	more := s.peek(1)
	switch {
	case s.readError() != nil:
		return s.readError()
	case s.strict && len(s.ahead) > 0:
		return s.errorAt(s.line+1, "the input should end before this line")
	case len(more) > 0:
		_, _ = s.token("") // to find its line
		p.note(s.errorf("%s and what follows come after the last case, and were not read", text.Quote(more[0])))
	}
	return nil
}

var errReadNothing = errors.New("read(inp) read nothing, so the cases would never end")

func (p *Problem) answerNext(s *scanner, number int) (string, error) {
	s.beyond = nil
	defer s.memory.Close()
	if s.record != nil {
		s.record.Reset()
	}
	line, rest := s.line, len(s.rest)
	endCase := func() error {
		err := s.endLine()
		if err == nil && line == s.line && rest == len(s.rest) && p.cases != single {
			return errReadNothing
		}
		return err
	}
	var answer string
	result, err := p.readAndUse(s, endCase, p.answer)
	if err == nil {
		answer, err = p.outputOf(result)
	}
	if err != nil {
		return "", p.blame(s, err, number)
	}
	return answer, nil
}

// blame says whether an error in a case is the fault of the input or of the problem file.
func (p *Problem) blame(s *scanner, err error, number int) error {
	var ofInput inputError
	switch {
	case errors.As(err, &ofInput):
		return ofInput.error
	case errors.Is(err, errReadNothing):
		return p.errorAtGlobal("read", "%w", errReadNothing)
	case s.beyond != nil && !errors.Is(err, budget.ErrLimit) && p.ctx.Err() == nil:
		return fmt.Errorf("%w, and the problem makes no sense of it (%w)", s.beyond, err)
	}
	return fmt.Errorf("%w (in case %d, which ends at %s:%d)", err, number, s.name, s.line)
}
