//go:build unix

package main

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"
)

func TestAHangUpEndsTheProgramToo(t *testing.T) {
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the tests run under nohup")
	}
	t.Parallel()
	// The program's child holds a pipe open for as long as it lives.
	const program = "sleep 600 > pipe & wait"
	for _, args := range [][]string{
		{"stress", "poj-1067", "--time-limit", "10m", "--timeout", "10m", "--", "sh", "-c", program},
		{"gen", "poj-1067", "--time-limit", "10m", "--out", "tests", "--kill", "sh -c '" + program + "'"},
	} {
		folder := t.TempDir()
		if err := syscall.Mkfifo(filepath.Join(folder, "pipe"), 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "lastmove", args...)
		cmd.Dir, cmd.Env = folder, append(os.Environ(), "TMPDIR="+folder)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		pipe, err := os.Open(filepath.Join(folder, "pipe")) // it waits for the child
		if err != nil {
			t.Fatal(err)
		}
		defer pipe.Close()
		_ = cmd.Process.Signal(syscall.SIGHUP) // if it has ended, its status says so
		_ = cmd.Wait()
		_ = pipe.SetReadDeadline(time.Now().Add(time.Minute)) // without one, the test's own timeout serves
		_, err = io.ReadAll(pipe)
		left, _ := os.ReadDir(folder)
		if err != nil || cmd.ProcessState.ExitCode() != 130 || len(left) != 1 {
			t.Errorf("%s: %v, leaving %v; reading the child's pipe gave %v", args[0], cmd.ProcessState, left, err)
		}
	}
}

// A judge uses a package as the legacy version of the format says, on a machine that has no lastmove.
type judge struct {
	*testing.T
	folder string
}

func newJudge(t *testing.T, problem string) judge {
	if runtime.GOOS != "linux" {
		t.Skip("a package carries lastmove only when it is made on Linux")
	}
	folder := t.TempDir()
	if strings.Contains(problem, "\n") {
		if err := os.WriteFile(filepath.Join(folder, "mine.py"), []byte(problem), 0o666); err != nil {
			t.Fatal(err)
		}
		problem = "mine.py"
	}
	j := judge{t, filepath.Join(folder, "game")}
	j.gen(problem + " --files 4")
	return j
}

func (j judge) gen(args string) string {
	output, err := shell(j.T, filepath.Dir(j.folder), "lastmove gen --package icpc --out game --max 40 "+args)
	if err != nil {
		j.Fatalf("%v\n%s", err, output)
	}
	return output
}

func (j judge) read(path string) string {
	data, err := os.ReadFile(filepath.Join(j.folder, path))
	if err != nil {
		j.Fatal(err)
	}
	return string(data)
}

func (j judge) list(pattern string) []string {
	paths, _ := fs.Glob(os.DirFS(j.folder), pattern) // the patterns are valid
	return paths
}

// command returns a command that can find no lastmove on its PATH.
func (j judge) command(words ...string) *exec.Cmd {
	hasLastmove := func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, "lastmove"))
		return err == nil
	}
	path := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), hasLastmove)
	cmd := exec.CommandContext(j.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env = j.TempDir(), append(os.Environ(), "PATH="+strings.Join(path, ":"))
	return cmd
}

// build returns the command of the one program in a folder of the package.
func (j judge) build(folder string) []string {
	programs := j.list(folder + "/*")
	if len(programs) != 1 {
		j.Fatalf("%s holds %v", folder, programs)
	}
	program := filepath.Join(j.folder, programs[0])
	if strings.HasSuffix(program, ".py") {
		if !regexp.MustCompile(`^#!.*python3`).MatchString(j.read(programs[0])) {
			j.Error("the first line does not name python3")
		}
		python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
		if err != nil && os.Getenv("CI") == "" {
			j.Skip("python3 is not installed")
		}
		return []string{strings.TrimSpace(string(python)), program}
	}
	// Another process copies it. A file that we had open for writing could be held by a child of a parallel test.
	copied := filepath.Join(j.TempDir(), "a copy")
	build := j.command("sh", "-c", `cp -Rp "$0" "$1" && cd "$1" && ./build`, program, copied)
	if output, err := build.CombinedOutput(); err != nil {
		j.Fatalf("build: %v\n%s", err, output)
	}
	return []string{filepath.Join(copied, "run")}
}

func (j judge) wantStatus(want int, stdin string, words ...string) {
	j.Helper()
	cmd := j.command(words...)
	cmd.Stdin = strings.NewReader(stdin)
	output, _ := cmd.CombinedOutput() // the status says it
	if got := cmd.ProcessState.ExitCode(); got != want {
		j.Errorf("%s on %.100q: got status %d, want %d\n%s", filepath.Base(words[0]), stdin, got, want, output)
	}
}

// checkLayout holds the package to the format's general requirements.
func (j judge) checkLayout() {
	name := regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]$`)
	for _, path := range slices.Concat(j.list("*"), j.list("*/*"), j.list("*/*/*")) {
		if !name.MatchString(filepath.Base(path)) {
			j.Errorf("the format allows no name like %s", path)
		}
		data, err := os.ReadFile(filepath.Join(j.folder, path))
		isText := err == nil && filepath.Base(path) != "lastmove"
		isPlain := utf8.Valid(data) && !bytes.ContainsAny(data, "\r\ufeff") && bytes.HasSuffix(data, []byte("\n"))
		if isText && !isPlain {
			j.Errorf("%s is not plain UTF-8 with Unix line ends", path)
		}
	}
	allowed := regexp.MustCompile(`^(#|name: |license: |validation: |validator_flags: |limits:|  output: )`)
	for line := range strings.Lines(j.read("problem.yaml")) {
		if !allowed.MatchString(line) {
			j.Errorf("problem.yaml has the line %q", line)
		}
	}
	if !strings.HasPrefix(j.read("problem_statement/problem.en.tex"), `\problemname{`) {
		j.Error("the statement has no name")
	}
	if len(j.list("data/secret/*.in")) == 0 || len(j.list("data/*/*.in")) != len(j.list("data/*/*.ans")) {
		j.Errorf("the tests are %v", j.list("data/*/*"))
	}
}

func (j judge) checkInputValidator(illegal ...string) {
	validator := j.build("input_validators")
	var input string
	for _, path := range j.list("data/*/*.in") {
		input = j.read(path)
		j.wantStatus(42, input, validator...)
	}
	for _, bad := range append(illegal, "", strings.ReplaceAll(input, "\n", "\r\n"), input[:len(input)-1], "\xff\n") {
		j.wantStatus(43, bad, validator...)
	}
}

func TestPackageWithOneRightAnswer(t *testing.T) {
	t.Parallel()
	j := newJudge(t, "hdu-1846")
	j.checkLayout()
	j.checkInputValidator("1\n1001 2\n", "1\n7  2\n")
	if !strings.Contains(j.read("problem.yaml"), "validation: default\nvalidator_flags: case_sensitive\n") {
		t.Errorf("problem.yaml is %q", j.read("problem.yaml"))
	}
	if j.read("data/sample/01.in") != "2\n23 2\n4 3\n" || len(j.list("output_validators")) > 0 {
		t.Errorf("the package holds %v", j.list("*/*/*"))
	}
}

func TestPackageWithAnAccept(t *testing.T) {
	t.Parallel()
	j := newJudge(t, "hdu-2177")
	j.checkLayout()
	if !strings.Contains(j.read("problem.yaml"), "validation: custom\n") {
		t.Errorf("problem.yaml is %q", j.read("problem.yaml"))
	}
	validator, feedback := j.build("output_validators"), t.TempDir()+"/"
	wantStatus := func(want int, input, output string) {
		input = filepath.Join(j.folder, input)
		j.wantStatus(want, output, validator[0], input, strings.TrimSuffix(input, "in")+"ans", feedback)
	}
	for _, input := range j.list("data/*/*.in") {
		wantStatus(42, input, j.read(strings.TrimSuffix(input, "in")+"ans"))
	}
	const sample = "data/sample/01.in"
	wantStatus(42, sample, "0\n1\n4 7\n3 5\n3 5\n0\n1\n0 0\n1 2\n1 2\n") // a pair may repeat
	for _, wrong := range []string{"", "\x00\x80", "NaN", "0\n1\n3 5\n4 7\n0\n1\n0 0\n1 2\n"} {
		wantStatus(43, sample, wrong)
	}
	if message, _ := os.ReadFile(feedback + "judgemessage.txt"); !bytes.Contains(message, []byte("case 2")) {
		t.Errorf("the judge's message is %q", message)
	}
	wantStatus(1, "problem.yaml", "0\n") // a broken test is no wrong answer
}

func TestPackageWhoseReadNeedsTheSolver(t *testing.T) {
	t.Parallel()
	j := newJudge(t, `"""50% of #1 & {more}"""
cases = "one"
def read(inp):
    n = inp.int(1, 100)
    inp.require(solve("1 2", piles=(n,)).outcome == "win", "the first player must win")
    return n
def answer(n):
    return n % 3
`)
	j.checkLayout()
	j.checkInputValidator("3\n")
	const statement = "problem_statement/problem.en.tex"
	if !strings.HasPrefix(j.read(statement), `\problemname{50\% of \#1 \& \{more\}}`) {
		t.Errorf("the statement is %q", j.read(statement))
	}

	// --force replaces the tests and the validators, and keeps what the setter wrote.
	own := []string{statement, "problem.yaml", "data/secret/mine.in", "submissions/accepted/a.py"}
	for _, path := range own {
		if err := os.WriteFile(filepath.Join(j.folder, path), []byte("validation: custom\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if output := j.gen("boj-9658 --force --files 2"); !strings.Contains(output, `Write "validation: default" in`) {
		t.Errorf("gen said %q", output)
	}
	for _, path := range own {
		if j.read(path) != "validation: custom\n" {
			t.Errorf("%s was changed", path)
		}
	}
	got := slices.Concat(j.list("data/*/*.in"), j.list("input_validators/*"))
	want := []string{"data/sample/01.in", "data/secret/02.in", "data/secret/mine.in", "input_validators/strict.py"}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
