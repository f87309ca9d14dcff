package problem

import (
	"fmt"
	"strings"

	"example.test/lastmove.git/internal/python/syntax"
)

// An About is what a problem file says that a statement should say too.
type About struct {
	Title, Story string // from its opening string; either may be empty
	Cases        string // how a file holds its cases, as a sentence or two
	Label        string // what goes before each answer, with %d for the number of the case
}

// About describes the problem.
func (p *Problem) About() About {
	title, story, _ := strings.Cut(strings.TrimSpace(p.openingString()), "\n")
	about := About{Title: strings.TrimSpace(title), Story: strings.TrimSpace(story), Label: p.label}
	switch p.cases {
	case single:
		about.Cases = "The input holds one test case."
	case counted:
		about.Cases = "The first line holds the number of test cases."
	case toEnd:
		about.Cases = "The input holds test cases up to the end of the file."
	default:
		about.Cases = fmt.Sprintf("The input holds test cases, and ends with the line %s.", p.cases)
	}
	if p.MaxCases > 1 {
		about.Cases += fmt.Sprintf(" There are at most %d.", p.MaxCases)
	}
	return about
}

func (p *Problem) openingString() string {
	file, err := syntax.Parse(p.Name, p.Source)
	if err != nil || len(file.Body) == 0 {
		return ""
	}
	if statement, ok := file.Body[0].(*syntax.Do); ok {
		if literal, ok := statement.Value.(*syntax.Literal); ok {
			opening, _ := literal.Value.(string)
			return opening
		}
	}
	return ""
}
