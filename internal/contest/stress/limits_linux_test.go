package stress

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/input/text"
)

func TestThreadsAndDeepRecursionPass(t *testing.T) {
	t.Parallel()
	if e := must(Program{Command: shell("ulimit -Hs"), TimeLimit: plenty}.run(t.Context(), nil, "", 100)); e.output != "unlimited\n" {
		t.Skip("the system limits the stack")
	}
	p := load(t, "zero.py", "cases = 'one'\nread = lambda inp: inp.int(1, 1)\nanswer = lambda n: 0")
	for script, wantCrash := range map[string]bool{
		"ulimit -v 524288; exec $0 1 0":     false,
		"ulimit -v 2097152; exec $0 16 0":   false,
		"ulimit -v 524288; exec $0 1 50000": false,
		"ulimit -v 524288; $0 1 0 | cat":    false,
		"$0 1 50000 | cat":                  false,
		"$0 1 50000 || exit 1":              false,
		"exec $0 1 300000":                  false,
		"exec $0 0 300000":                  false,
		"$0 0 0; kill -SEGV $$":             true,
	} {
		report := run(t, newHunt(p, append(shell(script), cpp(t, "deep_thread")...), 1))
		if (report.Failure != nil) != wantCrash {
			t.Errorf("%s: got %+v", script, report.Failure)
		}
	}
	wantPass(t, newHunt(load(t, "hdu-1846", ""), shell("ulimit -v 524288; exec "+cpp(t, "one_thread")[0]), 1))
}

func TestOnlyAFailureOfTheStackIsExcused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := func(passes func(stack int) bool) func(Program) (*Trial, error) {
		return func(p Program) (*Trial, error) { return &Trial{Verdict: text.If(passes(p.stack), OK, Crash)}, nil }
	}
	for range 1000 {
		runs := 0
		byChance := verdicts(func(int) bool { runs++; return runs > 1 && random.IntN(2) == 0 })
		if must(new(Program).onAStackThatSuits(byChance)).Verdict != Crash {
			t.Fatal("a crash that comes half of the time was excused")
		}
	}
	var p Program
	if trial := must(p.onAStackThatSuits(verdicts(func(stack int) bool { return stack == 2 }))); trial.Verdict != OK || p.stack != 2 {
		t.Errorf("got %s, and kept stack %d", trial.Verdict, p.stack)
	}
}

func TestMemoryIsThatOfTheProgramAlone(t *testing.T) {
	spike := cpp(t, "spike")[0]
	ours := slices.Repeat([]byte{1}, 100<<20)
	defer runtime.KeepAlive(ours)
	for script, wantHeavy := range map[string]bool{
		"true":                                false,
		"sleep 0.1":                           false,
		"exec $0 20":                          false,
		"exec $0 20 fork":                     false, // the two share their pages
		"exec $0 33":                          true,  // it may end between two looks
		"$0 33; true":                         true,
		"$0 20 fork & $0 20 fork; $0 1; wait": true,
		"ulimit -v 4000000; exec $0 0":        true,
	} {
		program := Program{Command: append(shell(script), spike), TimeLimit: plenty, MemoryLimit: 32 << 20}
		if e := must(program.run(t.Context(), nil, "", 100)); (e.heavy != "") != wantHeavy || e.crash != "" {
			t.Errorf("%s: got %+v", script, e)
		}
	}
}

func TestALauncherHidesNothing(t *testing.T) {
	t.Parallel()
	launched := func(command ...string) (execution, error) {
		return Program{Command: command, TimeLimit: plenty, MemoryLimit: ownPeak()}.run(t.Context(), nil, "5 8\n", 100)
	}
	for script, want := range map[string]execution{
		"cat; echo $0 >&2":        {output: "5 8\n", stderr: "sh\n"},
		"test -e /proc/$$/fd/3":   {crash: "it ended with exit status 1"},
		"kill -KILL $$":           {crash: "it ended with signal: killed"},
		"kill -KILL 0; sleep 600": {crash: "it ended with signal: killed"},
	} {
		if e := must(launched(shell(script)...)); e != want {
			t.Errorf("%s: got %+v", script, e)
		}
	}
	for _, absent := range []string{"./absent", "absent"} {
		if _, err := launched(absent); err == nil || !strings.HasPrefix(err.Error(), "cannot start the program") {
			t.Errorf("%s: got %v", absent, err)
		}
	}
}

func TestTooMuchMemoryIsShrunk(t *testing.T) {
	t.Parallel()
	hunt := newHunt(load(t, "hdu-1846", ""), cpp(t, "heavy"), 1)
	hunt.Program.MemoryLimit = 256 << 20
	if input := wantFailure(t, hunt, MemoryLimit).Input; input != "1\n1 1\n" {
		t.Errorf("got %q", input)
	}

	heavyFrom1000 := `while read n; do [ $n -lt 1000 ] || $0 40; echo $((n % 2)); done`
	hunt = newHunt(load(t, "parity.py", fmt.Sprintf(parity, int64(1e18))), append(shell(heavyFrom1000), cpp(t, "spike")...), 1)
	hunt.Program.MemoryLimit = 32 << 20
	if input := wantFailure(t, hunt, MemoryLimit).Input; input != "1000\n" {
		t.Errorf("got %q", input)
	}
}
