package engine

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/shape"
	"example.test/lastmove.git/internal/python/position"
	"example.test/lastmove.git/internal/theory/value"
)

// Allows reports whether the statement allows some piles, of any size.
func (w *Whole) Allows(b *budget.Budget, piles game.Pos) (bool, error) {
	defer w.opening.watch(b)()
	return w.opening.allows(piles)
}

// firstAt returns the position at which entry i begins, or false for a barrier and for what the statement excludes.
func (w *Whole) firstAt(b *budget.Budget, i int) (game.Pos, bool, error) {
	input, exists := w.At(i)
	if !exists {
		return nil, false, nil
	}
	return w.opening.begin(b, input)
}

// SpecAt returns the game that begins at an entry.
func (w *Whole) SpecAt(b *budget.Budget, i int) (game.Spec, error) {
	spec := w.session.spec
	isOnBoard := len(spec.Piles) == 0 && w.Space == nil
	spec.Inputs, spec.Piles, spec.Whole = game.Inputs{}, nil, false
	defer w.opening.watch(b)()
	first, _, err := w.firstAt(b, i)
	switch {
	case isOnBoard:
		spec.Start = []string{w.Place(i)}
	case w.opening.starter == nil:
		spec.Piles = []string{w.Place(i)}
	case position.IsWord(first):
		spec.Words = []string{position.Format(first)}
	case position.IsPiles(first) && len(first) > 0:
		spec.Piles = []string{position.Format(first)}
	default:
		spec.Positions = []string{position.Expression(first)}
	}
	return spec, err
}

// withoutExcluded makes a barrier of each entry that the statement does not allow.
func (w *Whole) withoutExcluded(b *budget.Budget, at func(int) game.Value) (func(int) game.Value, error) {
	if err := b.Reserve(int64(w.Len()), "the table"); err != nil {
		return nil, err
	}
	isAllowed := make([]bool, w.Len())
	for i := range isAllowed {
		var err error
		if _, isAllowed[i], err = w.firstAt(b, i); err == nil && i%1024 == 0 {
			err = b.Check("trying the condition on entries", int64(i), int64(len(isAllowed)))
		}
		if err != nil {
			return nil, err
		}
	}
	return func(i int) game.Value {
		if !isAllowed[i] {
			return game.Value{}
		}
		return at(i)
	}, nil
}

// OpenWholeFor is OpenWhole for one measure. Trees come in every numbering if that matters to the measure.
func (e *Engine) OpenWholeFor(b *budget.Budget, spec game.Spec, m value.Measure) (*Whole, error) {
	whole, err := e.OpenWhole(b, spec)
	if err != nil || !whole.SkipsNumberings() {
		return whole, err
	}
	if spec.EveryNumbering, err = e.numberingMatters(b, spec, m); err != nil || !spec.EveryNumbering {
		return whole, err
	}
	return e.OpenWhole(b, spec)
}

// SkipsNumberings reports whether the table holds trees in one numbering each, though others have values too.
func (w *Whole) SkipsNumberings() bool {
	_, isListed := w.Rules().(listed)
	return w.session.spec.Trees > 0 && !w.session.spec.EveryNumbering && !isListed
}

// SmallTrees returns the part of a table of trees in which every numbering is cheap to try.
func SmallTrees(spec game.Spec) game.Spec {
	const mostVertices = 7
	spec.Trees, spec.EveryNumbering = min(spec.Trees, mostVertices), true
	return spec
}

// numberingMatters reports whether two numberings of a small tree differ in their value, or in being allowed.
func (e *Engine) numberingMatters(b *budget.Budget, spec game.Spec, m value.Measure) (bool, error) {
	small, err := e.OpenWhole(b, SmallTrees(spec))
	if err != nil {
		return false, err
	}
	table, err := small.Table(b, m)
	if err != nil {
		return false, err
	}
	values := map[string]game.Value{}
	for i := range small.Len() {
		tree := shape.Brackets(small.Input(i))
		if earlier, isSeen := values[tree]; isSeen && earlier != table.At(i) {
			return true, nil
		}
		values[tree] = table.At(i)
	}
	return false, nil
}

// IsUnordered reports whether a table of lists or words has some that are not sorted,
// and each of them has the value of its sorted form.
func (w *Whole) IsUnordered(b *budget.Budget, t Table) (hasUnsorted bool, _ error) {
	if w.Space == nil || w.Space.Shape != law.List && w.Space.Shape != law.Word {
		return false, nil
	}
	for i := range w.Len() {
		if i%4096 == 0 {
			if err := b.Check("comparing the orders of inputs", int64(i), int64(w.Len())); err != nil {
				return false, err
			}
		}
		in := w.Input(i)
		if t.At(i).Outcome == value.None || slices.IsSorted(in.Items) {
			continue
		}
		sorted := i + shape.ToSorted(*w.Space, in)
		if sorted < 0 || sorted > i || !slices.Equal(w.Input(sorted).Items, slices.Sorted(slices.Values(in.Items))) {
			return false, nil // the table holds only some inputs
		}
		if t.At(sorted) != t.At(i) {
			return false, nil
		}
		hasUnsorted = true
	}
	return hasUnsorted, nil
}

// ErrNoneAllowed is the error for a table that the statement leaves empty.
var ErrNoneAllowed = diagnostic.Optionf("where", " allows no input of this table; loosen it, or ask for a larger table")
