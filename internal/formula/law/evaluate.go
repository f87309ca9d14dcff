package law

import (
	"math/big"

	"example.test/lastmove.git/internal/base/budget"
)

// At returns the law's value on an input of its space.
func (l *Law) At(b *budget.Budget, in Input) (*big.Int, error) { return nil, budget.Limitf("no value") }

// Lines says the law in words. The first line that applies gives the value.
func (l *Law) Lines() []string { return nil }
