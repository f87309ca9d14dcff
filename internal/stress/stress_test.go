//go:build unix

package stress

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/problem"
	"example.test/lastmove.git/problems"
)

func load(t *testing.T, name, source string) *problem.Problem {
	if source == "" {
		source, _ = problems.Source(name)
	}
	p, err := problem.Load(t.Context(), new(lastmove.Solver), name, source)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFaultsAreCaughtAndShrunk(t *testing.T) {
	folder := t.TempDir()
	faulty, leftBehind := filepath.Join(folder, "faulty"), filepath.Join(folder, "left-behind")
	if output, err := exec.Command("go", "build", "-o", faulty, "testdata/faulty.go").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, c := range []struct {
		program string
		verdict Verdict
		input   string
	}{
		{"poj-1067 child", OK, ""},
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
		{"circle-vs-triangle", OK, ""}, {"life-winner-bo", OK, ""}, {"poj-1067", OK, ""}, {"hdu-2177", OK, ""},
	} {
		t.Run(c.program, func(t *testing.T) {
			program, duration := Program{[]string{faulty, c.program, leftBehind}, 10 * time.Second}, 10*time.Second
			if c.verdict == OK {
				duration = time.Second
			} else if c.verdict == Timeout {
				program.TimeLimit = 2 * time.Second
			}
			report, err := Hunt(t.Context(), load(t, strings.Fields(c.program)[0], ""), program, 1, duration)
			if f := report.Failure; err != nil || (f == nil) != (c.verdict == OK) || f != nil && (f.Verdict != c.verdict || f.Input != c.input) {
				t.Errorf("got %.300v, %v; want %s on %q", f, err, c.verdict, c.input)
			}
		})
	}
	if _, err := os.Stat(leftBehind); err == nil {
		t.Error("a child of the program outlived it")
	}
}

// A fault that only large inputs show is shrunk through each kind of value.
func TestShrinkingReachesTheLeastCase(t *testing.T) {
	for name, c := range map[string]struct {
		fails func(text string) bool
		want  string
	}{
		"luogu-p4055": {func(s string) bool { return strings.Contains(s, "##.#") }, "1 4\n##.#\n"},
		"hdu-1850": {func(s string) bool {
			return slices.ContainsFunc(strings.Fields(s)[1:], func(n string) bool { return len(n) > 3 })
		}, "2\n1 1000\n"},
		"lightoj-1315":    {func(s string) bool { return regexp.MustCompile(` \d\d`).MatchString(s) }, "1\n0 10\n"},
		"codechef-hamilg": {func(s string) bool { return strings.Count(s, "\n") > 3 }, "3 3\n"},
		"poj-2425":        {func(s string) bool { return strings.Contains(s, "\n2 ") }, "1\n0\n2 0 0\n0\n"},
	} {
		p := load(t, name, "")
		release := p.Under(t.Context())
		random := problem.Random(3)
		failing, err := p.Draw(&random, problem.Uniform, 1<<18, 1000)
		for err == nil && !c.fails(failing.Text) {
			failing, err = p.Draw(&random, problem.Uniform, 1<<18, 1000)
		}
		for again := err == nil; again; {
			again = false
			for simpler, err := range p.Simpler(failing) {
				if again = err == nil && c.fails(simpler.Text); again {
					failing = simpler
					break
				}
			}
		}
		if release(); err != nil || !strings.HasPrefix(failing.Text, c.want) && len(failing.Text) > len(c.want) {
			t.Errorf("%s: got %.100q, %v; want %q", name, failing.Text, err, c.want)
		}
	}
}

func TestARequireThatIsNeverMet(t *testing.T) {
	p := load(t, "never.star", "cases = 'one'\ndef read(inp):\n    inp.require(inp.int(1, pow(10, 9)) == 123456789, 'too rare')\ndef answer(case):\n    return ''\n")
	if _, err := Generate(t.Context(), p, 1, 2); !errors.Is(err, problem.ErrNoCase) || !strings.Contains(err.Error(), "never.star:3: too rare") {
		t.Errorf("got %v", err)
	}
}
