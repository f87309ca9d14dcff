package pythontest

import (
	"regexp"
	"strings"
)

// A Case is a program, and how it must end.
type Case struct {
	Source    string // its lines have the numbers that they have in its file
	Line      int    // the marked one, or else the first
	Exception string // the type that every evaluator must raise at that line, if any
	Refusal   string // words with which ours must refuse that line, if any; CPython runs it
}

const separator = "# ---\n"

var mark = regexp.MustCompile(`  # (?:error: (\w+)|refused: (.+))\n`)

// Cases returns those of a file, which lines of "# ---" cut into programs.
// A line may end with a mark, "# error: TypeError" or "# refused: some words".
// A program with marks is one case for each, in which the other marked lines are left out.
func Cases(file string) (cases []Case) {
	first := 1
	for program := range strings.SplitSeq(file, separator) {
		lines := strings.SplitAfter(program, "\n")
		if !mark.MatchString(program) {
			cases = append(cases, Case{Source: keepMark(lines, first, -1), Line: first})
		}
		for i, line := range lines {
			if found := mark.FindStringSubmatch(line); found != nil {
				cases = append(cases, Case{keepMark(lines, first, i), first + i, found[1], found[2]})
			}
		}
		first += len(lines)
	}
	return cases
}

// keepMark joins lines, of which all that are marked are blank, but for one.
func keepMark(lines []string, first, kept int) string {
	source := strings.Repeat("\n", first-1)
	for i, line := range lines {
		if i != kept && mark.MatchString(line) {
			line = "\n"
		}
		source += line
	}
	return source
}
