// Package pythontest holds the tests of the language, of which CPython is the judge.
//
// CPython, the fast machine and the checker's interpreter run the same programs, and must print the same.
//
//	cpython.go  runs a program in CPython
//	cases.go    reads the cases of testdata/
//	random.go   writes a random program by grammar.txt, and shrinks one that fails
//
// For a long run:
//
//	go test ./internal/testkit/pythontest -run Random -v -timeout 0 -programs 100000 -seed 1000000
package pythontest

import (
	_ "embed"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
)

// A Result is what a program has printed, and how it has ended.
type Result struct {
	Output    string
	Exception string // the type of the one that it has raised, if any
	IsRefused bool   // it was stopped for any other reason, such as a limit
	Line      int    // of either
	Message   string
}

// IsAnswer reports whether the program has run to its end.
func (r Result) IsAnswer() bool { return r.Exception == "" && !r.IsRefused }

//go:embed cpython.py
var driver string

// CPython starts one process that runs any number of programs, until the test ends.
// Where there is no CPython 3.11 it skips the test, but fails it in CI.
func CPython(t *testing.T) (run func(source string) Result) {
	command := exec.Command(findCPython(t), "-I", "-W", "ignore", "-c", driver)
	command.Stderr = os.Stderr
	input, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	output, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		input.Close()
		command.Wait()
	})
	programs, results := json.NewEncoder(input), json.NewDecoder(output)
	return func(source string) (result Result) {
		if err := programs.Encode(source); err != nil {
			t.Fatal(err)
		}
		if err := results.Decode(&result); err != nil {
			t.Fatalf("CPython has stopped (%v) on:\n%s", err, source)
		}
		return result
	}
}

func findCPython(t *testing.T) string {
	for _, name := range []string{"python3.11", "python3"} {
		if exec.Command(name, "-c", "import sys; sys.exit(sys.version_info[:2] != (3, 11))").Run() == nil {
			return name
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI must install CPython 3.11, as python3")
	}
	t.Skip("this test needs CPython 3.11, as python3")
	return ""
}
