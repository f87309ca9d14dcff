package problem

import (
	"strings"
	"testing"
)

// twoLines has the answer "n" and then "n+1", on two lines.
const twoLines = `
cases = "eof"
label = "Case %d: "
def read(inp):
    return inp.int(1, 9)
def answer(n):
    return "%d\n%d" % (n, n + 1)
`

// anyOrder lets the two come in either order, and repeat.
const anyOrder = twoLines + `
def accept(n, got):
    return set([int(line) for line in got.splitlines()]) == set([n, n + 1])
`

func compare(t *testing.T, p *Problem, got string) string {
	t.Helper()
	c, err := p.CompareOutput(must(p.ReadCases("in", strings.NewReader("1\n5\n"), true)), got)
	switch {
	case err != nil:
		return "error: " + err.Error()
	case c.LinesDiffer:
		return "other lines"
	case c.Right:
		return "right"
	}
	return "wrong: " + c.Why
}

func TestEveryProblemIsComparedAlike(t *testing.T) {
	for _, source := range []string{twoLines, anyOrder} {
		p := load(t, source)
		for got, want := range map[string]string{
			"Case 1: 1\n2\nCase 2: 5\n6\n":              "right",
			"Case 1: 1 \r\n2\r\nCase 2: 5\r\n6\r\n\r\n": "right",
			"Case 1: 1\n2\nCase 2: 5\n6":                "right",
			"Case 1: 1 2 Case 2: 5 6\n":                 "other lines",
			"Case  1:\t1\n\n2\nCase 2: 5\n6\n":          "other lines",
			"CASE 1: 1\n2\nCASE 2: 5\n6\n":              "Only the letter case differs.",
			"\ufeffCase 1: 1\n2\nCase 2: 5\n6\n":        "Only a byte order mark differs.",
			"Case\u00a01: 1\n2\nCase 2: 5\n6\n":         "Only invisible or look-alike characters differ.",
			"Case 1: 1\n2\nCase 2: 5\n6\x00\n":          "Only invisible or look-alike characters differ.",
			"Case 1:1\n2\nCase 2:5\n6\n":                "wrong",
			"Case 1: 1\n2\n":                            "wrong",
			"Case 1: 1\n2\nCase 2: 5\n6\n7\n":           "wrong",
			"Case 1: 1\n2\nCase 1: 5\n6\n":              "wrong",
			"":                                          "wrong",
		} {
			if verdict := compare(t, p, got); !strings.Contains(verdict, want) {
				t.Errorf("lenient %t, %q: got %q, want %q", p.Lenient(), got, verdict, want)
			}
		}
	}
}

func TestAWrongWordIsShown(t *testing.T) {
	p := load(t, twoLines)
	for got, want := range map[string]string{
		"\u0421ase 1: 1":                  `wrong: Word 1 should be "Case", but is "\u0421ase".`,
		"Case 1: 1 2 Case 2: 5":           `wrong: The output ends where word 8, "6", should be.`,
		"Case 1: 1 2 Case 2: 5 6 \x1b[2J": `wrong: The output goes on after the last answer, with "\x1b[2J".`,
	} {
		if verdict := compare(t, p, got); verdict != want {
			t.Errorf("%q: got %q, want %q", got, verdict, want)
		}
	}
}

func TestAcceptJudgesEachShare(t *testing.T) {
	p := load(t, anyOrder)
	for got, want := range map[string]string{
		"Case 1: 2\n1\nCase 2: 6\n5\n":                               "right",
		"Case  1:\n2\n1\nCase 2: 6\n5\n":                             "right",
		"Case 1: " + strings.Repeat("2\n", 90) + "1\nCase 2: 6\n5\n": "right",
		"Case 1: 2 1 Case 2: 6 5":                                    "other lines",

		"Case 1: 2\n1\nCase 2: 6\n4\n": "wrong: The problem's accept refuses the answer to case 2.",
		"Case 1: 2\n3\nCase 2: 6\n5\n": "wrong: The problem's accept refuses the answer to case 1.",
		"Case 1: x\n1\nCase 2: 6\n5\n": "wrong: The problem's accept cannot read the answer to case 1 (p.py:10:",
	} {
		if verdict := compare(t, p, got); !strings.HasPrefix(verdict, want) {
			t.Errorf("%q: got %q, want %q", got, verdict, want)
		}
	}
	broken := load(t, twoLines+"def accept(n, got):\n    return n[0]\n")
	if verdict := compare(t, broken, "Case 1: 2\n1\nCase 2: 6\n5\n"); !strings.HasPrefix(verdict, "error: p.py:9:") {
		t.Errorf("an accept that fails on our own answer gave %q", verdict)
	}
}

// A released problem file may count on the spaces within a line.
func TestAcceptSeesTheSpacesThatAProgramPrinted(t *testing.T) {
	const pair = `
cases = "eof"
def read(inp):
    return inp.int(1, 9)
def answer(n):
    return "0" + GAP + str(n)
def accept(n, got):
    return sorted(got.split(GAP)) == ["0", str(n)]
`
	for _, c := range []struct{ gap, got, want string }{
		{`\t`, "1\t0\n5\t0\n", "right"},
		{` `, "1 0 \r\n\n5 0\n", "right"},
		{` `, "1\t0\n5  0\n", "other lines"},
	} {
		if verdict := compare(t, load(t, pair+`GAP = "`+c.gap+`"`), c.got); verdict != c.want {
			t.Errorf("%q: got %q, want %q", c.got, verdict, c.want)
		}
	}
}
