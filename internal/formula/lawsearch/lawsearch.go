// Package lawsearch finds a law for lists, words, rooted trees or grids of any size, from an oracle of true values.
package lawsearch

import (
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/law"
)

// An Oracle gives the true value of inputs. The search chooses which to ask about, and counts their cost.
type Oracle interface {
	// Value spends at most so much effort. Values are remembered, so related inputs get cheaper.
	// It must not change the input.
	Value(in law.Input, most budget.Effort) (Answer, error)
	// Listed returns the only inputs that there are, as for a printed table; or nil.
	Listed() []law.Input
}

// An Answer is not known if the statement does not allow the input, or if it is beyond the effort.
type Answer struct {
	Value             int64 // an outcome is expr.Lost, expr.Drawn or expr.Won
	IsKnown, IsBeyond bool
	Spent             budget.Effort
}

// A Row is an input with its true value.
type Row struct {
	Input law.Input
	Value int64
}

// A Report says what a search found.
type Report struct {
	Law            *law.Law // nil if there is none
	Shaped, Tested int64    // how many inputs shaped the law, and how many fresh ones then bore it out
	Extent         string   // what was tested, as in "lists of up to 14 items, with items up to 200"
	Tried          []string // with no law: the kinds of law that were tried
	Telling        []Row    // with no law: small losses, and near pairs with different values
}

// Find returns the plainest law that it finds for a measure: outcome, grundy or score.
// For outcomes under normal play, grundy gives Grundy values, by which independent parts show; it may be nil.
func Find(b *budget.Budget, s law.Space, measure string, o, grundy Oracle) (Report, error) {
	return Report{}, nil
}
