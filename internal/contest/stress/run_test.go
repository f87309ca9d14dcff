//go:build unix

package stress

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.test/lastmove.git/internal/contest/problem"
)

func TestStandardInputIsAFile(t *testing.T) {
	t.Parallel()
	wantPass(t, newHunt(load(t, "cf-1194d", ""), python(t, "testdata/reads_by_size.py"), 1))
}

func TestTheStackIsAsLargeAsTheSystemAllows(t *testing.T) {
	t.Parallel()
	e := must(Program{Command: shell("ulimit -Ss; ulimit -Hs"), TimeLimit: plenty}.run(t.Context(), nil, "", 100))
	limits := strings.Fields(e.output)
	if limits[0] != limits[1] && limits[0] != "2097152" {
		t.Fatalf("the stack is %s, but may be %s", limits[0], limits[1])
	}
	if limits[1] != "unlimited" && len(limits[1]) < len("200000") {
		t.Skip("the system allows too small a stack for a million calls")
	}
	p, command := load(t, "cses-stick-game", ""), cpp(t, "sticks_recursive")
	defer p.Under(t.Context())()
	cases := must(p.ReadCases("deep", strings.NewReader("1000000 1\n1\n"), true))
	if trial := must((&Program{Command: command, TimeLimit: plenty}).Try(t.Context(), p, fileOf(p, cases))); trial.Verdict != OK {
		t.Errorf("%s: %s", trial.Verdict, trial.Detail)
	}
	if exhaustive && !wantPass(t, newHunt(p, command, 1)).Full {
		t.Error("the hunt did not reach full size")
	}
}

func TestNamedFiles(t *testing.T) {
	t.Parallel()
	wantPass(t, newHunt(load(t, "cf-36d", ""), python(t, "testdata/piece_files.py"), 1))

	files := &problem.FileNames{Input: "in.txt", Output: "out.txt"}
	for script, want := range map[string]string{
		"cat":                            "5 8\n",
		"ls":                             "in.txt\n", // the folder is fresh each time
		"echo no; cat in.txt > out.txt":  "5 8\n",
		"echo no; : > out.txt":           "",
		"echo yes; mkfifo out.txt":       "yes\n",
		"rm in.txt; cat > out.txt; true": "5 8\n",
	} {
		if e := must(Program{Command: shell(script), TimeLimit: plenty}.run(t.Context(), files, "5 8\n", 100)); e.output != want {
			t.Errorf("%s: got %q, want %q", script, e.output, want)
		}
	}
	endless := shell("while :; do echo 0 0 0 0; done > out.txt")
	if e := must(Program{Command: endless, TimeLimit: plenty}.run(t.Context(), files, "", 100)); !e.flooded {
		t.Errorf("an endless output file gave %+v", e)
	}
}

func TestFileNamesStayInTheirFolder(t *testing.T) {
	for _, pair := range []string{`("../in", "out")`, `("in", "/tmp/out")`, `("in", "IN")`, `("..", "")`} {
		p := load(t, "boj-9658", "files = "+pair+"\n")
		_, err := newHunt(p, shell("true"), 1).Run(t.Context())
		if err == nil || !strings.Contains(err.Error(), "boj-9658:18: files must be two different names") {
			t.Errorf("%s: got %v", pair, err)
		}
	}
}

func TestTheTimeLimitIsProcessorTime(t *testing.T) {
	for script, want := range map[string]string{
		"sleep 0.5":                                     "",
		"while :; do :; done":                           "processor time",
		"(while :; do :; done) & wait":                  "processor time",
		"timeout 60 sh -c 'while :; do :; done' & wait": "processor time",
		"sleep 600 # it waits for ever":                 "by the clock",
	} {
		t.Run(script, func(t *testing.T) {
			if strings.Contains(script, "&") && runtime.GOOS != "linux" {
				t.Skip("only Linux shows the time of a child that is still running")
			}
			if want == "by the clock" && !exhaustive {
				t.Skip("it takes seconds; set LASTMOVE_EXHAUSTIVE=1")
			}
			t.Parallel()
			e := must(Program{Command: shell(script), TimeLimit: 150 * time.Millisecond}.run(t.Context(), nil, "", 100))
			if (e.late == "") != (want == "") || !strings.Contains(e.late, want) {
				t.Errorf("got %q, want %q", e.late, want)
			}
		})
	}
}

// The wall clock counts only the looks at which a program does not even want the processor.
func TestOnlyIdleTimeCountsAgainstTheWallLimit(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux shows who waits for the processor")
	}
	t.Parallel()
	for script, wantLate := range map[string]bool{"exec sleep 600": true, "while :; do :; done": false} {
		r := &running{Program: Program{TimeLimit: plenty}, cmd: exec.Command("sh", "-c", script)}
		if err := start(r.cmd, stackLimits[0]); err != nil {
			t.Fatal(err)
		}
		c := lastLook{idle: r.wallLimit()}
		for looks := 0; r.result.late == "" && (looks < 5 || wantLate) && t.Context().Err() == nil; looks++ {
			time.Sleep(10 * time.Millisecond)
			r.look(&c)
			if !wantLate && c.processor == 0 { // it is still being loaded
				c.idle, r.result.late, looks = r.wallLimit(), "", 0
			}
		}
		endGroup(r.cmd)
		_ = r.cmd.Wait() // it was killed
		if (r.result.late != "") != wantLate {
			t.Errorf("%s: late is %q", script, r.result.late)
		}
	}
}

func TestARunEndsAllThatItStarted(t *testing.T) {
	t.Parallel()
	scripts := map[string]string{"exit": "sleep 600 &", "interrupt": "sleep 600 & echo >&3; wait"}
	if runtime.GOOS == "linux" {
		scripts["interrupt of a child in another group"] = "timeout 600 sh -c 'echo >&3; sleep 600' & wait"
	}
	for ending, script := range scripts {
		// The child holds a pipe open for as long as it lives.
		pipe := filepath.Join(t.TempDir(), "pipe")
		must(exec.Command("mkfifo", pipe).Output())
		script = "exec 3> " + pipe + "; " + script
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		gone := make(chan bool)
		go func() {
			f := must(os.Open(pipe))
			defer f.Close()
			for _, err := f.Read(make([]byte, 1)); err == nil; _, err = f.Read(make([]byte, 1)) {
				cancel()
			}
			close(gone)
		}()
		_, err := Program{Command: shell(script), TimeLimit: plenty}.run(ctx, nil, "", 100)
		if errors.Is(err, context.Canceled) != (ending != "exit") {
			t.Errorf("%s: got %v", ending, err)
		}
		select {
		case <-gone:
		case <-time.After(time.Minute):
			t.Errorf("%s: a child of the program outlived it", ending)
		}
	}
}
