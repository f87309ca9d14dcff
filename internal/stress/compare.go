package stress

import (
	"context"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/problem"
	"example.test/lastmove.git/internal/text"
)

// A Verdict is how a program fared.
type Verdict string

// The verdicts.
const (
	OK          Verdict = "ok"
	WrongAnswer Verdict = "wrong-answer"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
)

// A Failure is an input on which the program fails.
type Failure struct {
	Verdict              Verdict
	Input, Expected, Got string
	Detail, Stderr       string
	Cases                []*problem.Case
	Suspect              int // the first case whose answer is wrong or missing
}

// try runs the program on one file, and returns nil if it is right.
func (h *hunter) try(ctx context.Context, cases []*problem.Case) (*Failure, error) {
	expected, err := h.problem.Output(cases)
	if err != nil {
		return nil, err
	}
	f := &Failure{Verdict: WrongAnswer, Input: h.problem.Input(cases), Expected: expected, Cases: cases}
	e, err := h.program.run(ctx, f.Input, 4*len(expected)+1<<20)
	if err != nil {
		return nil, err
	}
	h.report.Runs++
	f.Got, f.Stderr = e.stdout, e.stderr
	right, err := h.compare(f)
	switch f.Suspect = min(f.Suspect, len(cases)-1); {
	case e.flooded:
		f.Got, f.Detail = text.Abridge(f.Got, len(expected)+200), "it kept printing, and was stopped"
	case e.late:
		f.Verdict, f.Detail = Timeout, "it ran for more than "+h.program.TimeLimit.String()
	case e.crash != "":
		f.Verdict, f.Detail = Crash, "it ended with "+e.crash
	case right:
		return nil, err
	}
	return f, err
}

// compare holds the output against the answers, word by word, and finds the suspect.
func (h *hunter) compare(f *Failure) (right bool, _ error) {
	got := strings.Fields(f.Got)
	for ; f.Suspect < len(f.Cases); f.Suspect++ {
		want := h.words(f.Cases, f.Suspect)
		if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			break
		}
		got = got[len(want):]
	}
	if right = f.Suspect == len(f.Cases) && len(got) == 0; right || !h.problem.Lenient() {
		return right, nil
	}
	return h.compareLeniently(f)
}

func (h *hunter) words(cases []*problem.Case, i int) []string {
	answer, _ := h.problem.Answer(cases[i]) // known since the file was made
	return strings.Fields(h.problem.Label(i+1) + answer)
}

// compareLeniently looks for a way to share the output's lines among the cases so that the problem accepts each part.
func (h *hunter) compareLeniently(f *Failure) (right bool, _ error) {
	var lines []string
	for line := range strings.Lines(f.Got) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	starts := []int{0} // where the current case's lines may begin
	for f.Suspect = 0; f.Suspect < len(f.Cases); f.Suspect++ {
		c, last := f.Cases[f.Suspect], f.Suspect == len(f.Cases)-1
		answer, _ := h.problem.Answer(c)
		var ends []int
		for _, start := range starts {
			least, most := start+1, min(start+2*strings.Count(answer, "\n")+4, len(lines))
			if last {
				least, most = len(lines), len(lines)
			}
			for end := least; end <= most; end++ {
				part := strings.Join(lines[start:end], "\n")
				accepted := slices.Equal(strings.Fields(part), h.words(f.Cases, f.Suspect))
				if part, labelled := strings.CutPrefix(part, strings.TrimSpace(h.problem.Label(f.Suspect+1))); labelled && !accepted {
					var err error
					if accepted, err = h.problem.Accepts(c, strings.TrimSpace(part)); err != nil {
						return false, err
					}
				}
				if accepted && !slices.Contains(ends, end) {
					ends = append(ends, end)
				}
			}
		}
		if starts = ends; len(starts) == 0 {
			return false, nil
		}
	}
	return true, nil
}
