//go:build unix

package stress

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.test/lastmove.git/internal/base/budget"
)

func TestFaultsAreCaughtAndShrunk(t *testing.T) {
	for _, c := range []struct {
		program string
		verdict Verdict
		input   string
	}{
		{"circle-vs-triangle unmark", WrongAnswer, "1 2\n..\n"},
		{"circle-vs-triangle colours", WrongAnswer, "1 4\n.**.\n"},
		{"circle-vs-triangle greedy", WrongAnswer, "2 3\n...\n.**\n"},
		{"circle-vs-triangle state", WrongAnswer, "1 2\n..\n1 1\n.\n"},
		{"circle-vs-triangle crash", Crash, "1 1\n*\n"},
		{"life-winner-bo nodraws", WrongAnswer, "1\n3 2 2\n"},
		{"poj-1067 short", WrongAnswer, "376 609\n"},
		{"poj-1067 doubles", WrongAnswer, "165580140 267914295\n"},
		{"poj-1067 hang", Timeout, "4 0\n"},
		{"poj-1067 flood", WrongAnswer, "0 0\n"},
		{"hdu-2177 order", WrongAnswer, "2 2\n0 0\n"},
	} {
		t.Run(c.program, func(t *testing.T) {
			t.Parallel()
			hunt := newHunt(load(t, strings.Fields(c.program)[0], ""), faulty(c.program), 4)
			if c.verdict == Timeout {
				hunt.Program.TimeLimit = 100 * time.Millisecond
			}
			if failure := wantFailure(t, hunt, c.verdict); failure.Input != c.input {
				t.Errorf("got %q, want %q", failure.Input, c.input)
			}
		})
	}
}

func TestRightProgramsPass(t *testing.T) {
	for _, name := range []string{"circle-vs-triangle", "life-winner-bo", "poj-1067", "hdu-2177"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rounds := 1
			if exhaustive {
				rounds = 3
			}
			report := wantPass(t, newHunt(load(t, name, ""), faulty(name), rounds))
			if !report.Full || report.Skipped > 0 || report.OtherLines != nil || report.Cases < 200 {
				t.Errorf("got %+v", report)
			}
		})
	}
}

// The table is one short. Our own answer for a large sheet takes seconds, and is not needed to show that.
func TestOneNumberReachesItsLimitFirst(t *testing.T) {
	t.Parallel()
	p := load(t, "poj-2311", `
whole_answer = answer
def answer(case):
    assert min(case) < 150, "this would be slow"
    return whole_answer(case)
`)
	hunt := newHunt(p, cpp(t, "cutting_short"), 1)
	hunt.ownTimeLimit = 4 * time.Second
	if input := wantFailure(t, hunt, WrongAnswer).Input; input != "2 200\n" && input != "200 2\n" {
		t.Errorf("got %q", input)
	}
}

func TestAFaultIsFoundWhereFullSizeIsOutOfReach(t *testing.T) {
	t.Parallel()
	seeds := uint64(1)
	if exhaustive {
		seeds = 3
	}
	for seed := range seeds {
		hunt := newHunt(load(t, "lasker.py", ""), python(t, "testdata/lasker_wrong.py"), 0)
		hunt.Seed, hunt.ownTimeLimit = seed+1, 2*time.Second
		hunt.Program.TimeLimit = plenty // it bounds the shrinking too
		if input := wantFailure(t, hunt, WrongAnswer).Input; !slices.Contains(strings.Fields(input), "40") {
			t.Errorf("seed %d: got %q, want a heap of 40", hunt.Seed, input)
		}
	}
}

// parity is a problem whose own answer never ends above a size, however fast the solver is.
const parity = `
cases = "eof"
def read(inp):
    return inp.int(1, pow(10, 18))
def answer(n):
    while n > %d:
        pass
    return n %% 2
`

var parityProgram = shell("while read n; do echo $((n % 2)); done")

func TestCasesThatWeCannotAnswerAreSkipped(t *testing.T) {
	t.Parallel()
	hunt := newHunt(load(t, "parity.py", fmt.Sprintf(parity, 5000)), parityProgram, 2)
	hunt.ownTimeLimit = 300 * time.Millisecond
	report := wantPass(t, hunt)
	if report.Skipped == 0 || report.Full || report.Largest.Cmp(big.NewInt(5000)) > 0 || report.Cases == 0 {
		t.Errorf("got %+v", report)
	}

	hunt = newHunt(load(t, "never.py", fmt.Sprintf(parity, 0)), parityProgram, 1)
	hunt.ownTimeLimit = 20 * time.Millisecond
	_, err := hunt.Run(t.Context())
	if !errors.Is(err, budget.ErrLimit) || !strings.Contains(err.Error(), "could answer no case") {
		t.Errorf("with no answer at all, got %v", err)
	}
}

func TestMaxKeepsAHuntWithinReach(t *testing.T) {
	t.Parallel()
	p := load(t, "parity.py", fmt.Sprintf(parity, 30))
	p.Max = big.NewInt(30)
	report := wantPass(t, newHunt(p, parityProgram, 0))
	if !report.Exhausted || report.Cases != 30 || report.Skipped > 0 || report.Full || report.Largest.Int64() != 30 {
		t.Errorf("got %+v", report)
	}
}

// Chance alone would miss the last few of them.
func TestAShortRangeIsTriedWhole(t *testing.T) {
	t.Parallel()
	p := load(t, "parity.py", fmt.Sprintf(parity, 1500)+"max_cases = 32\n")
	p.Max = big.NewInt(1500)
	if report := wantPass(t, newHunt(p, parityProgram, 0)); report.Cases != 1500 {
		t.Errorf("got %+v", report)
	}
}

// Each of these faults shows only at one limit, and must fall in the opening of a hunt.
func TestEveryLimitIsReachedEarly(t *testing.T) {
	const source = `
cases = "count"
max_cases = 3000
def read(inp):
    n = inp.int(1, 5000)
    inp.eol()
    return inp.ints(n, 1, 1000000)
def answer(heaps):
    return len(heaps)
`
	for name, fault := range map[string]string{
		"the length":         "NR % 2 == 0 && $1 == 5000",
		"a value":            "NR % 2 == 1 && / ?1000000/",
		"both":               "NF > 4000 && /1000000/",
		"the count of cases": "NR == 1 && $1 == 3000",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			command := []string{"awk", fault + " { exit 3 } NR % 2 == 0 { print $1 }"}
			h := newHunter(t.Context(), newHunt(load(t, "lengths.py", source), command, 1))
			if err := h.within(plenty, h.hunt); err != nil || h.report.Failure == nil || h.report.Runs > 20 {
				t.Errorf("got %v, and a failure is %t after %d runs", err, h.report.Failure != nil, h.report.Runs)
			}
		})
	}
}

func TestAFileThatIsOnlyTooLongIsNoFailure(t *testing.T) {
	t.Parallel()
	slowOnMany := []string{"awk", "{ print $1 % 2 } END { while (NR > 40) {} }"}
	hunt := newHunt(load(t, "parity.py", fmt.Sprintf(parity, int64(1e18))), slowOnMany, 1)
	hunt.Program.TimeLimit = 100 * time.Millisecond
	if report := wantPass(t, hunt); report.SlowOnCases <= 40 {
		t.Errorf("got %+v", report)
	}
}

func TestAHuntDoesNotDependOnSpeed(t *testing.T) {
	t.Parallel()
	// Each answer is so much work that a sort of case runs out of its turn.
	const costly = `
cases = "eof"
def read(inp):
    return inp.int(1, pow(10, 18))
def answer(n):
    return [n % 2 for i in range(5000)][0]
`
	var inputs []string
	for _, pause := range []string{"0", "0.05"} {
		log := filepath.Join(t.TempDir(), "log")
		script := "sleep " + pause + "; echo file >> $0; tee -a $0 | while read n; do echo $((n % 2)); done"
		hunt := newHunt(load(t, "costly.py", costly), append(shell(script), log), 3)
		hunt.Timeout = 0
		h := newHunter(t.Context(), hunt)
		h.turn /= 20
		if err := h.within(0, h.hunt); err != nil || !h.report.Full {
			t.Errorf("got %v, %+v", err, h.report)
		}
		inputs = append(inputs, string(must(os.ReadFile(log))))
	}
	if inputs[0] != inputs[1] {
		t.Errorf("the inputs differ: %d bytes, and %d", len(inputs[0]), len(inputs[1]))
	}
}

func TestAHuntWithNoTimeoutEndsByItsWork(t *testing.T) {
	t.Parallel()
	hunt := newHunt(load(t, "parity.py", fmt.Sprintf(parity, int64(1e18))+"max_cases = 1\n"), parityProgram, 0)
	hunt.Timeout = 0
	if report := wantPass(t, hunt); report.Exhausted || report.Runs < 900 || report.Runs > 1000 {
		t.Errorf("got %+v", report)
	}
}

func TestAHuntEndsByTheTimeOfItsProgram(t *testing.T) {
	t.Parallel()
	hunt := newHunt(load(t, "parity.py", fmt.Sprintf(parity, int64(1e18))+"max_cases = 1\n"), parityProgram, 0)
	hunt.Timeout, hunt.ProgramTime = 0, time.Nanosecond
	if report := wantPass(t, hunt); report.Runs != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestOtherLinesAreNoted(t *testing.T) {
	t.Parallel()
	oneLine := []string{"awk", `{ printf "%d ", $1 % 2 }`}
	p := load(t, "parity.py", fmt.Sprintf(parity, 30))
	p.Max = big.NewInt(30)
	if report := wantPass(t, newHunt(p, oneLine, 1)); report.OtherLines == nil {
		t.Error("there is no note")
	}
}
