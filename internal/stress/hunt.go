package stress

import (
	"context"
	"errors"
	"iter"
	"time"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/problem"
)

// A Report says what a hunt tried, and what it found.
type Report struct {
	Failure           *Failure // nil if nothing failed
	Cases, Runs       int
	Shortest, Longest int    // bytes of a case
	First, Largest    string // the text of the first case, and of the greatest
	Exhausted         bool   // it ran out of new cases before its time did
	Shrunk            bool   // no simpler input that was tried fails; otherwise shrinking ran out of time
}

type hunter struct {
	*supply
	program Program
	report  Report
	timed   context.Context // ends when no more runs may begin
	batch   int             // the most cases in the next file
	ceiling int             // what batch may grow to
}

// Limits of one file of a hunt.
const (
	mostCases = 2048
	mostBytes = 1 << 20
)

// Hunt runs the program on legal inputs for so long, from the smallest to the largest, and shrinks the first that fails.
func Hunt(ctx context.Context, p *problem.Problem, program Program, seed uint64, duration time.Duration) (*Report, error) {
	h := &hunter{supply: newSupply(p, seed), program: program, batch: 1, ceiling: mostCases}
	if p.MaxCases > 0 {
		h.ceiling = min(p.MaxCases, mostCases)
	}
	err := h.within(ctx, duration, func() error {
		if err := h.checkMakes(); err != nil {
			return err
		}
		return h.hunt(ctx)
	})
	if err == nil && h.report.Failure != nil {
		err = h.within(ctx, max(5*time.Second, 5*program.TimeLimit), func() error { return h.shrink(ctx) })
	}
	if err == nil && h.report.Cases == 0 && h.report.Failure == nil {
		err = budget.Limitf("--timeout ran out before the first case was tried; raise it")
	}
	return &h.report, err
}

// within bounds the making and answering of cases. A run that has begun may finish. Running out of time is no error.
func (h *hunter) within(ctx context.Context, duration time.Duration, work func() error) error {
	timed, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	defer h.problem.Under(timed)()
	h.timed = timed
	err := work()
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return nil
	}
	return err
}

// rounds yields streams without end: the smallest cases, then ever more of every size.
func (h *hunter) rounds() iter.Seq2[int, stream] {
	return func(yield func(int, stream) bool) {
		// A problem with one case to a file pays a process for each, so it gets fewer of each size.
		share := min(max(h.ceiling/4, 8), 200)
		if !yield(0, h.smallest(10*share)) || !yield(0, h.golden(min(share/8, 8))) {
			return
		}
		for round := 0; ; round++ {
			for _, step := range []struct {
				style       problem.Style
				room, count int
			}{
				{3, 1 << 10, share}, {6, 1 << 10, share}, {12, 1 << 12, share}, {40, 1 << 14, share / 2}, {problem.Mixed, 1 << 8, share},
				{problem.Limits, 1 << 8, share / 2}, {problem.Uniform, 1 << 8, share}, {problem.Mixed, 1 << 14, share / 4},
				{problem.Top, problem.MaxCase, 1}, {problem.NearTop, problem.MaxCase, 1}, {problem.Limits, problem.MaxCase, 1},
			} {
				if step.room == problem.MaxCase && (round < 2 || round%2 == 1) {
					continue // full sizes can be slow, so the small ones get two rounds first
				}
				if !yield(round, h.drawn(step.style, step.room, step.count)) {
					return
				}
			}
		}
	}
}

func (h *hunter) hunt(ctx context.Context) error {
	fruitful := 0
	for round, cases := range h.rounds() {
		before := h.report.Cases
		if err := h.feed(ctx, cases); err != nil || h.report.Failure != nil {
			return err
		}
		if h.report.Cases > before {
			fruitful = round
		} else if h.report.Exhausted = round > fruitful+20; h.report.Exhausted {
			break
		}
	}
	return nil
}

// feed packs cases into files and tries each, until one fails.
func (h *hunter) feed(ctx context.Context, cases stream) error {
	var file []*problem.Case
	bytes := 0
	for c, err := range cases {
		if err != nil {
			return err
		}
		if len(file) >= h.batch || bytes+len(c.Text) > mostBytes || len(c.Text) > 64 && !h.problem.Fit(append(file, c)) {
			if err := h.test(ctx, file); err != nil || h.report.Failure != nil {
				return err
			}
			file, bytes = nil, 0
		}
		file, bytes = append(file, c), bytes+len(c.Text)
	}
	return h.test(ctx, file)
}

// test tries a file. One that is only too long for the time limit is no failure, and is tried in halves.
func (h *hunter) test(ctx context.Context, file []*problem.Case) error {
	if err := h.timed.Err(); err != nil || len(file) == 0 {
		return err
	}
	var failure *Failure
	if h.problem.Fit(file) {
		var err error
		if failure, err = h.try(ctx, file); err != nil {
			return err
		}
		if failure == nil {
			h.count(file)
			h.batch = min(4*h.batch, h.ceiling)
			return nil
		}
		if failure.Verdict != Timeout || len(file) <= 2 {
			h.count(file)
			h.report.Failure = failure
			return nil
		}
		h.ceiling = max(len(file)/2, 2)
		h.batch = h.ceiling
	}
	// A hang must not be lost because the hunt's time ran out while it was being found.
	outer := h.timed
	defer func() { h.timed = outer }()
	if failure != nil {
		h.timed = ctx
		if suspect, err := h.try(ctx, file[failure.Suspect:failure.Suspect+1]); err != nil || suspect != nil {
			h.report.Failure = suspect
			return err
		}
	}
	if err := h.test(ctx, file[:len(file)/2]); err != nil || h.report.Failure != nil {
		return err
	}
	return h.test(ctx, file[len(file)/2:])
}

func (h *hunter) count(file []*problem.Case) {
	for _, c := range file {
		if h.report.Cases++; h.report.Shortest == 0 {
			h.report.Shortest, h.report.First = len(c.Text), c.Text
		}
		if len(c.Text) > h.report.Longest || len(c.Text) == h.report.Longest && c.Text > h.report.Largest {
			h.report.Largest = c.Text
		}
		h.report.Shortest, h.report.Longest = min(h.report.Shortest, len(c.Text)), max(h.report.Longest, len(c.Text))
	}
}
