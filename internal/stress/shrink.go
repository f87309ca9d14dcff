package stress

import (
	"context"
	"slices"

	"example.test/lastmove.git/internal/problem"
)

// adopt tries a file, and makes it the failure if it fails too. A wrong answer is not traded for a timeout.
func (h *hunter) adopt(ctx context.Context, cases []*problem.Case) (bool, error) {
	if err := h.timed.Err(); err != nil || len(cases) == 0 || !h.problem.Fit(cases) {
		return false, err
	}
	f, err := h.try(ctx, cases)
	if err != nil || f == nil || f.Verdict == Timeout && h.report.Failure.Verdict != Timeout {
		return false, err
	}
	h.report.Failure = f
	return true, nil
}

func (h *hunter) shrink(ctx context.Context) error {
	for first := true; ; first = false {
		before := h.report.Failure
		err := h.dropCases(ctx)
		for i := 0; err == nil && i < len(h.report.Failure.Cases); i++ {
			err = h.simplify(ctx, i)
		}
		if err == nil && first && len(h.report.Failure.Cases) == 1 && h.report.Failure.Verdict != Timeout {
			err = h.lookBelow(ctx)
		}
		if h.report.Shrunk = err == nil && before == h.report.Failure; err != nil || h.report.Shrunk {
			return err
		}
	}
}

// dropCases keeps only the cases that the failure needs: often the suspect, or it and the one before.
func (h *hunter) dropCases(ctx context.Context) error {
	f := h.report.Failure
	for _, from := range []int{f.Suspect, f.Suspect - 1, 0} {
		if from >= 0 && f.Suspect+1-from < len(f.Cases) {
			if ok, err := h.adopt(ctx, f.Cases[from:f.Suspect+1]); err != nil {
				return err
			} else if ok {
				break
			}
		}
	}
	for length := len(h.report.Failure.Cases) / 2; length >= 1; length /= 2 {
		for from := 0; from < len(h.report.Failure.Cases); {
			cases := h.report.Failure.Cases
			if ok, err := h.adopt(ctx, slices.Concat(cases[:from], cases[min(from+length, len(cases)):])); err != nil {
				return err
			} else if !ok {
				from += length
			}
		}
	}
	return nil
}

// simplify replaces case i by simpler ones for as long as the file still fails.
func (h *hunter) simplify(ctx context.Context, i int) error {
	for again := true; again; {
		again = false
		cases := h.report.Failure.Cases
		for c, err := range h.problem.Simpler(cases[i]) {
			if err == nil {
				again, err = h.adopt(ctx, slices.Concat(cases[:i], []*problem.Case{c}, cases[i+1:]))
			}
			if err != nil {
				return err
			} else if again {
				break
			}
		}
	}
	return nil
}

// lookBelow tries many more cases that are simpler than the failure, since small steps can end in a local minimum.
func (h *hunter) lookBelow(ctx context.Context) error {
	bound, share := h.report.Failure.Cases[0], min(max(8*h.ceiling, 40), 4000)
	var cases []*problem.Case
	for _, s := range []stream{h.smallest(2 * share), h.drawn(3, len(bound.Text)+2, share/2), h.drawn(problem.Mixed, len(bound.Text)+2, share/2)} {
		for c, err := range s {
			if err != nil {
				return err
			} else if problem.Compare(c, bound) < 0 {
				cases = append(cases, c)
			}
		}
	}
	slices.SortFunc(cases, problem.Compare)
	for file := range slices.Chunk(cases, h.ceiling) {
		if err := h.timed.Err(); err != nil || !h.problem.Fit(file) {
			return err
		}
		f, err := h.try(ctx, file)
		if err == nil && f != nil {
			_, err = h.adopt(ctx, file[f.Suspect:f.Suspect+1])
		}
		if err != nil || f != nil {
			return err
		}
	}
	return nil
}
