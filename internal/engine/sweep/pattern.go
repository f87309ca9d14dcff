package sweep

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/engine"
	"example.test/lastmove.git/internal/formula/pattern"
	"example.test/lastmove.git/internal/formula/printer"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/theory/value"
)

// A Pattern is the simplest rule that was found to fit some tables. Unless it is Proved, it is a conjecture.
type Pattern struct {
	Reading   string
	Statement *printer.Statement
	Tested    int64  // how many positions agree
	Extent    string // which they are
	Proved    bool
	Proof     string
}

// A finding is one call of FindPattern.
type finding struct {
	engine  *engine.Engine
	budget  *budget.Budget
	held    *budget.Budget // holds the memory of the tables
	spec    game.Spec
	measure value.Measure
	ranges  []Range
	tables  *tables // the largest so far
}

// FindPattern fills a game's table for each value of its parameters, finds one rule that fits them all,
// and tries to prove it. One that it cannot prove is tested on larger tables.
func FindPattern(
	b *budget.Budget, e *engine.Engine, spec game.Spec, m value.Measure, ranges []Range,
) (*Pattern, error) {
	if m == value.Distances {
		return nil, errDistances
	}
	f := &finding{engine: e, budget: b, held: b.Child(), spec: spec, measure: m, ranges: ranges}
	defer f.held.Close()
	var err error
	f.tables, err = fillTables(f.held, e, spec, m, ranges)
	if err != nil {
		return nil, err
	}
	return f.search()
}

// mostSearches counts the first, and those in larger tables where a rule has failed.
const mostSearches = 3

// search returns a rule that is proved, or that also holds beyond the tables that it was found in.
func (f *finding) search() (*Pattern, error) {
	var setback error // how the latest rule failed
	for range mostSearches {
		rule, err := pattern.Find(f.held, f.tables.Table, pattern.Options{})
		if err != nil {
			return nil, err
		}
		if rule == nil {
			return f.formulaInstead(f.whyNoPattern(setback))
		}
		searched := f.tables
		found, wrong, err := f.test(rule)
		if err != nil || wrong == "" {
			return found, err
		}
		setback = f.falseBeyond(searched, wrong)
		if f.tables == searched {
			break
		}
	}
	return f.formulaInstead(budget.CodedLimitf(diagnostic.NotFound, "%w; ask for a larger table", setback))
}

// falseBeyond says that the rule of some tables is wrong at some piles.
func (f *finding) falseBeyond(searched *tables, piles string) error {
	err := fmt.Errorf("the simplest rule that fits the table with %s is false beyond it, first at %s",
		searched.extent, text.Shorten(piles))
	if f.spec.Code == nil || f.spec.Where != "" {
		return err
	}
	return diagnostic.Errorf("%w (if the script is not meant for such piles, leave them out with {{where}})", err)
}

// conjecture returns what the tables bear out.
func (f *finding) conjecture(statement *printer.Statement) *Pattern {
	t := f.tables
	return &Pattern{Reading: t.reading, Statement: statement, Tested: t.positions, Extent: t.extent}
}

func (f *finding) whyNoPattern(setback error) error {
	t := f.tables
	positions := fmt.Sprintf("the %s positions with %s", humanize.Comma(t.positions), t.extent)
	if t.positions < pattern.MinPositions {
		return budget.CodedLimitf(diagnostic.NotFound,
			"%s are too few to bear out a pattern; ask for a larger table", positions)
	}
	const foundNone = "found no pattern in %s; tried short expressions and cases, periods, lists, series and " +
		"recurrences. A rule must show in the first quarter of the table, so a larger one may help"
	if setback != nil {
		return budget.CodedLimitf(diagnostic.NotFound, "%w; "+foundNone, setback, positions)
	}
	return budget.CodedLimitf(diagnostic.NotFound, foundNone, positions)
}
