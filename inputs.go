package lastmove

import (
	"context"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/engine"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/game/shape"
	"example.test/lastmove.git/internal/theory/value"
)

// An InputKind is a kind of input of any size.
type InputKind string

// The kinds of input.
const (
	ListInput InputKind = "list"
	WordInput InputKind = "word"
	TreeInput InputKind = "tree"
	GridInput InputKind = "grid"
)

func kindOf(s law.Space) InputKind { return InputKind(shape.Noun(s.Shape)) }

// An Input holds a list's items; a word's letters, as places in the game's Letters;
// the parents of a tree's vertices from 1 on; or a grid's cells, row by row.
type Input struct {
	Items   []int64
	Columns int // of a grid
}

// Input returns that of entry i, in a table that has a Kind.
func (t *Table) Input(i int) Input { return Input(t.domain.Input(t.index(i))) }

// A Group is the entries of a table whose inputs have one size.
type Group struct {
	Title   string // such as "3 items"
	Entries []int
}

// Groups returns the entries that a reader needs of a table that has a Kind: only sorted inputs, if it is Unordered.
// With lossesFirst, each group has its losses and then its draws before its wins.
func (t *Table) Groups(lossesFirst bool) (groups []Group) {
	var latest law.Input
	for i := range t.Len() {
		in := law.Input(t.Input(i))
		if t.Unordered && !slices.IsSorted(in.Items) {
			continue
		}
		if groups == nil || len(in.Items) != len(latest.Items) || in.Columns != latest.Columns {
			groups, latest = append(groups, Group{Title: shape.Size(t.domain.Space.Shape, in)}), in
		}
		last := &groups[len(groups)-1]
		last.Entries = append(last.Entries, i)
	}
	for i := 0; i < len(groups) && lossesFirst; i++ {
		slices.SortStableFunc(groups[i].Entries, func(a, b int) int {
			return int(t.At(a).outcome) - int(t.At(b).outcome)
		})
	}
	return groups
}

// index returns the place of an entry in the domain.
func (t *Table) index(i int) int {
	if t.allowed == nil {
		return i
	}
	return int(t.allowed[i])
}

// settleInputs finds out whether order matters, and leaves out the inputs that have no value.
func (t *Table) settleInputs(b *budget.Budget, whole *engine.Whole) (err error) {
	t.Kind = kindOf(*whole.Space)
	if t.Unordered, err = whole.IsUnordered(b, t.entries); err != nil || t.Game.Where == "" {
		return err
	}
	if err := b.Reserve(budget.Product(whole.Len(), 4), "the table"); err != nil {
		return err
	}
	for i := range whole.Len() {
		if t.entries.At(i).Outcome != value.None {
			t.allowed = append(t.allowed, int32(i))
		}
	}
	if t.allowed == nil {
		return engine.ErrNoneAllowed
	}
	t.Shape = []int{len(t.allowed)}
	return nil
}

// AsInput serves a script whose position is out of reach of Solve. If that is a list, a word, a tree or a grid,
// it returns the game for [Solver.Pattern], and the input for [Pattern.At].
func (s *Session) AsInput(ctx context.Context) (game Game, input string, ok bool) {
	inputs, input, ok := s.inner.AsInput(s.solver.budget(ctx))
	if !ok {
		return Game{}, "", false
	}
	game = Game{
		Rules: s.game.Rules, Stuck: s.game.Stuck, Misere: s.game.Misere, For: s.game.For, Side: int(s.inner.Side()),
		Items: inputs.Items, Letters: inputs.Letters, Trees: inputs.Trees, Grid: Size(inputs.Grid),
	}
	if inputs.First != "" {
		game.Position = []string{inputs.First}
	}
	return game, input, true
}
