package problem

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
)

const smallBudget = 8 << 20

func loadSmall(t *testing.T, cases, read string) *Problem {
	source := "cases = '" + cases + "'\ndef read(inp): return " + read + "\ndef answer(case): return 1"
	p := must(Load(t.Context(), &lastmove.Solver{Memory: smallBudget}, "p.py", source))
	t.Cleanup(p.Under(t.Context()))
	return p
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestALongWordKeepsToTheBudget(t *testing.T) {
	for _, letter := range []string{"a", "é"} {
		for length, fits := range map[int]bool{smallBudget / 20: true, 2 * smallBudget: false} {
			for _, strict := range []bool{false, true} {
				p, input := loadSmall(t, "one", `inp.word(1, 1 << 30, "aé")`), strings.Repeat(letter, length)+"\n"
				var err error
				bytes := allocatedBy(func() { err = p.Judge("in", strings.NewReader(input), strict, io.Discard) })
				if (err == nil) != fits || !fits && !errors.Is(err, budget.ErrLimit) || bytes > 2*smallBudget {
					t.Errorf("%d times %s: got %v, after %d bytes", length, letter, err, bytes)
				}
			}
		}
	}
}

func TestACaseThatIsTooLargeIsALimit(t *testing.T) {
	for read, line := range map[string]string{
		"inp.ints(1000000, 1, 2)": "1\n", `inp.grid(1000000, 1, ".")`: ".\n", "inp.edges(2000, 1000000)": "1 2\n",
		`inp.word(9000000, 9000000, "a")`: "aaaaaaaaa", `[inp.int(1, 2) for i in range(1000000)]`: "\n",
	} {
		p := loadSmall(t, "eof", read)
		if err := p.Judge("in", strings.NewReader(strings.Repeat(line, 1000000)), false, io.Discard); !errors.Is(err, budget.ErrLimit) {
			t.Errorf("reading %s: got %v", read, err)
		}
		if _, err := p.Draw(new(Random), Top, MaxCase, 1); !errors.Is(err, budget.ErrLimit) {
			t.Errorf("making %s: got %v", read, err)
		}
	}
}

func TestOnlyTheCasesThatAreKeptAddUp(t *testing.T) {
	p, input := loadSmall(t, "eof", "inp.ints(2, 1, 2)"), strings.Repeat("1 2\n", 100000)
	if err := p.Judge("in", strings.NewReader(input), false, io.Discard); err != nil || p.budget.Held() != 0 {
		t.Errorf("got %v, with %d bytes still held", err, p.budget.Held())
	}
	if _, err := p.ReadCases("in", strings.NewReader(input), false); !errors.Is(err, budget.ErrLimit) {
		t.Errorf("got %v", err)
	}
}
