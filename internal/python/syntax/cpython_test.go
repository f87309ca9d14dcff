package syntax

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/python/fault"
)

var (
	mutants = flag.Int("mutants", 2000, "how many altered files to compare with CPython")
	seed    = flag.Uint64("seed", 1, "of the altered files")
)

// judge returns the line at which CPython rejects each source, or 0.
func judge(t *testing.T, sources []string) (lines []int) {
	input, _ := json.Marshal(sources) // strings always have a form
	python := exec.Command("python3", "testdata/judge.py")
	python.Stdin = bytes.NewReader(input)
	output, err := python.Output()
	if errors.Is(err, exec.ErrNotFound) || python.ProcessState.ExitCode() == 77 {
		t.Skip("python3 is not CPython 3.11")
	} else if err = errors.Join(err, json.Unmarshal(output, &lines)); err != nil {
		t.Fatal(err)
	}
	return lines
}

func lineOfError(source string) (int, error) {
	_, err := Parse("test.py", source)
	if f, isFault := errors.AsType[*fault.Fault](err); isFault {
		return f.Span.Line, err
	}
	return 0, err
}

var (
	piece      = regexp.MustCompile(`\w+|(?s:.)`)
	insertions = append(strings.Fields(`( ) [ ] { } , : ; . = == := * ** - / ! @ \ ' " # if else for in not is lambda
		yield await async return break del as from global nonlocal x total _ 0 1. None print f b`), " ", "\t", "\n", "\f")
)

// mutate deletes, inserts, replaces or swaps one piece.
func mutate(random *rand.Rand, source string) string {
	pieces := piece.FindAllString(source, -1)
	i := random.IntN(len(pieces) - 2)
	for pieces[i] == " " && random.IntN(4) > 0 {
		i = random.IntN(len(pieces) - 2)
	}
	switch insertion := insertions[random.IntN(len(insertions))]; random.IntN(5) {
	case 0:
		pieces[i] = ""
	case 1:
		pieces[i] = insertion
	case 2:
		pieces[i] += insertion
	case 3:
		pieces[i] += " " + insertion + " "
	default:
		slices.Reverse(pieces[i : i+3])
	}
	return strings.Join(pieces, "")
}

// CPython guesses at the cause of an error, and this parser copies only the common guesses. So a few lines may differ.
func TestRejectsWhatCPythonDoes(t *testing.T) {
	grammar, err := os.ReadFile("testdata/grammar.py")
	if err != nil {
		t.Fatal(err)
	}
	sections := strings.Split(string(grammar), "\n\n\n")
	sources := []string{string(grammar)}
	random := rand.New(rand.NewPCG(*seed, 0))
	for range *mutants {
		sources = append(sources, mutate(random, sections[random.IntN(len(sections))]+"\n"))
	}
	rejected, elsewhere := 0, 0
	for i, want := range judge(t, sources) {
		got, err := lineOfError(sources[i])
		if (got == 0) != (want == 0) || i == 0 && want != 0 {
			t.Errorf("CPython blames line %d, and we say %v, in\n%s", want, err, sources[i])
		} else if got != want && want > 0 {
			lines := strings.Split(sources[i]+"\n", "\n")
			t.Logf("CPython blames line %d, and we say %v:\n%s", want, err, strings.Join(lines[min(got, want)-1:max(got, want)], "\n"))
			elsewhere++
		}
		rejected += min(got, 1)
	}
	t.Logf("%d of %d were rejected, %d at another line", rejected, len(sources), elsewhere)
	if elsewhere*200 > rejected || rejected*4 < len(sources) {
		t.Error("too many are rejected at another line, or too few at all")
	}
}
