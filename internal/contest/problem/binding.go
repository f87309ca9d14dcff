package problem

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// A binding gives problem files solve and table.
type binding struct {
	ctx     context.Context
	solver  *lastmove.Solver
	machine *machine.Machine

	rules    *script.Functions // the last ones, so that the solver knows them again
	snapshot *machine.Parcel   // all that they depend on
	graph    *namedGraph       // the last one

	work Work // besides the machine's own steps

	depth    int // of the calls of solve and table that are under way
	explain  bool
	observed func(lastmove.Game, *lastmove.Answer) // may be nil
}

// maxDepth bounds how deep calls of solve and table nest, through the rules that they are given.
const maxDepth = 100

// function wraps solve or table for problem files.
func (b *binding) function(name string, run func(call) (plain.Value, error)) *hostFunction {
	return &hostFunction{signature{name, keywords, 1}, func(a *arguments) (plain.Value, error) {
		if b.depth == maxDepth {
			return nil, budget.Limitf("calls of solve and table are nested more than %d deep, which is the limit",
				maxDepth)
		}
		c, err := b.parse(a)
		if err != nil {
			return nil, inKeywords(err)
		}
		if b.depth == 0 && b.rules != nil {
			clear(b.rules.Spelled)
		}
		b.work += workOfACall
		b.depth++
		defer func() { b.depth-- }()
		result, err := run(c)
		return result, inKeywords(err)
	}}
}

// inKeywords words an error as a problem file would spell the options. The others are the command's flags.
func inKeywords(err error) error {
	if err == nil || errors.As(err, new(*fault.Fault)) { // a fault has been worded where it arose
		return err
	}
	return diagnostic.Reworded(err, errors.New(diagnostic.Words(err, asKeyword)))
}

// asKeyword is the diagnostic.Speller of problem files.
func asKeyword(option, value string) string {
	name, number, _ := strings.Cut(value, "=")
	switch {
	case option == "for" && value == "":
		return "parameters"
	case option == "for":
		return fmt.Sprintf("parameters={%q: %s}", name, number)
	case !slices.Contains(keywords, option):
		return diagnostic.Flag(option, value)
	case value == "" || diagnostic.IsPlaceholder(value):
		return option
	case option == "piles" && strings.Contains(value, " "):
		return "piles=[(" + strings.ReplaceAll(value, " ", ",), (") + ",)]"
	case option == "piles" || option == "board":
		return option + "=(" + strings.NewReplacer(",", ", ", "x", ", ").Replace(value) + ")"
	case option == "length":
		return option + "=" + value
	}
	return fmt.Sprintf("%s=%q", option, strings.Trim(value, "'"))
}
