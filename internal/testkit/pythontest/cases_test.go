package pythontest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestCases(t *testing.T) {
	cpython := CPython(t)
	paths, err := filepath.Glob("testdata/*.py")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range Cases(string(file)) {
			want := cpython(c.Source)
			if want.IsRefused || want.Exception != c.Exception || c.Exception != "" && want.Line != c.Line {
				t.Errorf("%s:%d: the case is wrong: CPython %s", path, c.Line, ending(want))
				continue
			}
			for _, e := range evaluators {
				if problem := judge(c, e.run(c.Source), want); problem != "" {
					t.Errorf("%s:%d: %s: %s", path, c.Line, e.name, problem)
				}
			}
		}
	}
}

// judge says what is wrong with a result, or is empty.
func judge(c Case, got, want Result) string {
	isRefusedThere := got.IsRefused && got.Line == c.Line && strings.Contains(got.Message, c.Refusal)
	switch {
	case c.Refusal != "" && !isRefusedThere:
		return "it must refuse with \"" + c.Refusal + "\", but it " + ending(got)
	case c.Refusal == "" && (got.IsRefused || got.Exception != c.Exception):
		return "it " + ending(got)
	}
	return difference(got, want)
}

func TestEachMarkIsACase(t *testing.T) {
	got := Cases("a\n# ---\nb\nc  # error: TypeError\nd  # refused: some words\n")
	want := []Case{
		{Source: "a\n", Line: 1},
		{Source: "\n\nb\nc  # error: TypeError\n\n", Line: 4, Exception: "TypeError"},
		{Source: "\n\nb\n\nd  # refused: some words\n", Line: 5, Refusal: "some words"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestDifferencesAreSeen(t *testing.T) {
	raises := Result{Output: "1\n", Exception: "TypeError", Line: 2}
	for _, pair := range [][2]Result{
		{{Output: "1\n"}, {Output: "2\n"}},
		{{Output: "1\n"}, {Output: "1\n\n"}},
		{{Output: "2\n", IsRefused: true}, {Output: "1\n"}},
		{{Output: "1\n"}, raises},
		{raises, {Output: "1\n"}},
		{{Exception: "TypeError", Line: 2}, raises},
		{{Output: "1\n", Exception: "TypeError", Line: 3}, raises},
	} {
		if difference(pair[0], pair[1]) == "" {
			t.Errorf("%+v passes for %+v", pair[0], pair[1])
		}
	}
}
