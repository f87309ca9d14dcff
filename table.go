package lastmove

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/engine"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/theory/value"
)

// A Table holds the value of every position of one piece.
//
// Entries are numbered from 0 in the ascending order of their places: row by row on a board, and inputs
// of any size from the smallest. Of those it holds only the ones that Where allows; other piles are barriers.
type Table struct {
	Game    Game
	Measure Measure
	Reading string // one line that says how the game was understood
	Shape   []int  // the size of each pile's range, or the rows and columns, or the number of vertices or words
	Setting string // the end of Reading, from where the game is played on
	Named   bool   // the places are vertices or words, and form no rows and columns
	Starts  bool   // as in a trail, an entry is the value after a first move there, so a loss is a winning start

	Kind      InputKind // empty unless the entries are inputs of any size
	Unordered bool      // they are lists or words, and each has the value of its sorted form

	measure value.Measure
	domain  *game.Domain
	entries engine.Table
	allowed []int32 // if Where has left inputs out, the place of each entry in the domain
}

// Len returns the number of entries, barriers included.
func (t *Table) Len() int { return int(budget.Product(t.Shape...)) }

// At returns entry i.
func (t *Table) At(i int) Value { return valueOf(t.entries.At(t.index(i)), t.measure) }

// Place returns the place of entry i.
func (t *Table) Place(i int) Place { return Place(t.domain.Place(t.index(i))) }

// Pairs returns the largest pairing behind a trail's outcomes, or nil if no matching decides the table.
func (t *Table) Pairs() []Edge {
	if t.entries.Pairs == nil {
		return nil
	}
	var pairs []Edge
	for _, pair := range t.entries.Pairs() {
		pairs = append(pairs, Edge{Place(pair[0]), Place(pair[1])})
	}
	return pairs
}

func (s *Solver) openTable(b *budget.Budget, g Game, m Measure) (*engine.Whole, value.Measure, error) {
	spec, err := s.specOfTable(g)
	if err != nil {
		return nil, 0, err
	}
	measure, err := m.internal()
	if err != nil {
		return nil, 0, err
	}
	whole, err := s.engine().OpenWholeFor(b, spec, measure)
	return whole, measure, err
}

// Table computes the value of every position: on piles, of those from 0 up to the game's own.
func (s *Solver) Table(ctx context.Context, game Game, m Measure) (*Table, error) {
	b := s.budget(ctx)
	whole, measure, err := s.openTable(b, game, m)
	if err != nil {
		return nil, err
	}
	entries, err := whole.Table(b, measure)
	if err != nil {
		return nil, err
	}
	title, setting := whole.Reading()
	t := &Table{
		Game: game, Measure: cmp.Or(m, OutcomeValue), Reading: title + " on " + setting, Setting: setting,
		Shape: slices.Clone(whole.Shape), Named: whole.Named, Starts: whole.Starts,
		measure: measure, domain: whole.Domain, entries: entries,
	}
	if whole.Space != nil {
		err = t.settleInputs(b, whole)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// A Count says how many positions hold a value, spelled as by [Value.String].
type Count struct {
	Value     string
	Positions int64
}

// Counts counts the entries of the game's [Table] by value, and leaves out barriers and values that
// do not occur. Numbers come first, ascending, then D, L and W. It keeps no more of the table than it must.
func (s *Solver) Counts(ctx context.Context, game Game, m Measure) ([]Count, error) {
	b := s.budget(ctx)
	whole, measure, err := s.openTable(b, game, m)
	if err != nil {
		return nil, err
	}
	byEntry, err := whole.Count(b, measure)
	if err != nil {
		return nil, err
	}
	byValue := map[Value]int64{}
	for entry, n := range byEntry {
		v := valueOf(entry, measure)
		if v.hasNumber {
			v.outcome = value.Win // a win and a loss at one distance are spelled alike
		}
		if v != (Value{}) && n > 0 {
			byValue[v] += n
		}
	}
	var counts []Count
	for _, v := range slices.SortedFunc(maps.Keys(byValue), compareValues) {
		counts = append(counts, Count{v.String(), byValue[v]})
	}
	return counts, nil
}

func compareValues(a, b Value) int {
	if a.hasNumber && b.hasNumber {
		return cmp.Compare(a.number, b.number)
	}
	return strings.Compare(a.String(), b.String()) // a sign and the digits sort before the letters
}

// List yields the places of the game's [Table] that hold a value, spelled as by [Value.String], in
// ascending order. It serves any number of piles, and keeps no more of the table than it must.
func (s *Solver) List(ctx context.Context, game Game, m Measure, holding string) (iter.Seq[Place], error) {
	b := s.budget(ctx)
	whole, measure, err := s.openTable(b, game, m)
	if err != nil {
		return nil, err
	}
	matches, err := matcher(measure, holding)
	if err != nil {
		return nil, err
	}
	entries, err := whole.List(b, measure, matches)
	if err != nil {
		return nil, err
	}
	return func(yield func(Place) bool) {
		for i := range entries {
			if !yield(Place(whole.Place(i))) {
				return
			}
		}
	}, nil
}

// matcher returns a test for a number, or for an outcome under any measure.
func matcher(m value.Measure, holding string) (func(game.Value) bool, error) {
	for o := value.Loss; o <= value.Win; o++ {
		if strings.EqualFold(holding, o.String()) || strings.EqualFold(holding, o.String()[:1]) {
			return func(v game.Value) bool { return v.Outcome == o }, nil
		}
	}
	wanted, err := strconv.Atoi(holding)
	if err != nil || wanted < 0 && m != value.Scores || m == value.Outcomes {
		return nil, diagnostic.Optionf("list", " %s: give W, L or D, "+
			"or a number together with {{value grundy}}, distance or score",
			text.Quote(holding))
	}
	return func(v game.Value) bool {
		n, hasNumber := valueOf(v, m).Number()
		return hasNumber && n == wanted
	}, nil
}
