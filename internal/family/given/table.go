package given

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/formula/printer"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/ground"
	"example.test/lastmove.git/internal/game/shape"
	"example.test/lastmove.git/internal/input/printed"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/position"
	"example.test/lastmove.git/internal/theory/value"
)

// A Table is the values that a program has printed.
type Table struct {
	Printed *printed.Table
	Inputs  game.Inputs // what they are values of; none means piles
	Numbers Numbers
}

func (t Table) String() string { return t.Printed.Name }

type tableRules struct {
	moveless
	Table
	entries map[string]*printed.Entry // by position

	space  law.Space
	inputs []law.Input // those of the space, the smallest first
	isBits bool        // each number is 0 or 1
}

func (t Table) open(b *budget.Budget, spec game.Spec) (_ game.Rules, err error) {
	if extras := spec.Extras(); len(extras) > 0 {
		return nil, diagnostic.Optionf(extras[0],
			" does not apply to {{values}}; print it with each input, as one more pile")
	}
	const perEntry = 160
	if err := b.Reserve(budget.Product(len(t.Printed.Entries), perEntry), "the values"); err != nil {
		return nil, err
	}
	r := &tableRules{Table: t, entries: make(map[string]*printed.Entry, len(t.Printed.Entries))}
	r.isBits = !slices.ContainsFunc(t.Printed.Entries, func(e printed.Entry) bool { return uint64(e.Number) > 1 })
	if spec.HasInputs() {
		return r, r.takeInputs(spec)
	}
	return r, r.takePiles()
}

func (r *tableRules) takePiles() error {
	if r.Printed.Corner() == nil {
		return diagnostic.Optionf("piles", " does not suit %s, whose inputs are not all so many numbers from 0 up; "+
			"leave it out", r.Printed.Name)
	}
	for i, e := range r.Printed.Entries {
		var p game.Pos
		for _, pile := range e.Items {
			p = p.AppendInt(int(pile))
		}
		r.entries[string(p)] = &r.Printed.Entries[i]
	}
	return nil
}

// takeInputs leaves out those with an item beyond the range that the user has named.
func (r *tableRules) takeInputs(spec game.Spec) (err error) {
	if r.space, err = shape.SpaceOf(spec); err != nil {
		return err
	}
	isBeyond := func(item int64) bool { return item < r.space.Least || !r.space.IsOpen && item > r.space.Most }
	for i, e := range r.Printed.Entries {
		in, err := inputOf(r.space, e)
		if err != nil {
			return r.Printed.ErrorAt(e.Line, "%w", err)
		}
		if r.space.Shape != law.Tree && slices.ContainsFunc(in.Items, isBeyond) {
			continue
		}
		r.entries[string(position.OfInput(r.space, in))] = &r.Printed.Entries[i]
		r.inputs = append(r.inputs, in)
	}
	slices.SortFunc(r.inputs, func(a, b law.Input) int {
		return cmp.Or(len(a.Items)-len(b.Items), a.Columns-b.Columns, slices.Compare(a.Items, b.Items))
	})
	if spec.Note != nil && !spec.Whole && r.areAllSorted() {
		spec.Note(diagnostic.Coded(diagnostic.Remark, fmt.Errorf("every %s of %s is sorted, so a law is tested on "+
			"no other order; sort an input before you apply it", shape.Noun(r.space.Shape), r.Printed.Name)))
	}
	return nil
}

func (r *tableRules) areAllSorted() bool {
	isUnsorted := func(in law.Input) bool { return !slices.IsSorted(in.Items) }
	hasOrder := r.space.Shape == law.List || r.space.Shape == law.Word
	return hasOrder && len(r.inputs) > 0 && !slices.ContainsFunc(r.inputs, isUnsorted)
}

var errEdges = errors.New("write a tree's edges as (parent, child), for the children 1, 2 and so on")

// inputOf takes a tree or a grid as a script gets it, in brackets, or else as an emitted program reads it.
func inputOf(s law.Space, e printed.Entry) (law.Input, error) {
	numbers := e.Items
	switch {
	case s.Shape == law.Word && len(numbers) > 0:
		return law.Input{}, diagnostic.Errorf("this input is no word; read the values with their {{letters}}")
	case s.Shape == law.Word && e.Word != "":
		return shape.Read(s, e.Word)
	case e.Word != "":
		return law.Input{}, diagnostic.Errorf("this input is a word; give {{letters}}, or no flag for the inputs")
	case s.Shape == law.List && e.Columns > 0:
		return law.Input{}, diagnostic.Errorf("this input has rows; give {{grid}} or {{trees}}")
	case s.Shape == law.List || s.Shape == law.Word || s.Shape == law.Grid && e.Columns > 0:
		return law.Input{Items: numbers, Columns: e.Columns}, nil
	case s.Shape == law.Tree && (e.Columns > 0 || len(numbers) == 0):
		numbers = []int64{int64(len(e.Items)/2 + 1)}
		for edge := range slices.Chunk(e.Items, e.Columns+text.If(e.Columns == 0, 1, 0)) {
			if len(edge) != 2 || edge[1] != int64(len(numbers)) {
				return law.Input{}, errEdges
			}
			numbers = append(numbers, edge[0])
		}
	}
	s.Least, s.IsOpen = -game.MaxScore, true
	return shape.Read(s, strings.Trim(fmt.Sprint(numbers), "[]"))
}

// Space implements game.Starter.
func (r *tableRules) Space(spec game.Spec) (law.Space, error) {
	if spec.First != "" {
		return r.space, diagnostic.Optionf("position",
			" is for a script; {{values}} holds the value of each input itself")
	}
	if spec.HasInputs() && len(r.inputs) == 0 {
		return r.space, r.noneWithin(shape.Option(r.space.Shape))
	}
	return r.space, nil
}

func (r *tableRules) noneWithin(option string) error {
	return diagnostic.Optionf(option, " leaves out every input of %s; give more, or leave it out", r.Printed.Name)
}

// Fit implements game.Starter.
func (r *tableRules) Fit(p game.Pos, _ string) (game.Pos, error) { return p, nil }

// Listed returns the only inputs that the search for a law may ask about. None is empty.
func (r *tableRules) Listed() []law.Input {
	if r.space.Shape != law.Tree && len(r.inputs[0].Items) == 0 {
		return r.inputs[1:]
	}
	return r.inputs
}

// Domain implements game.Rules.
func (r *tableRules) Domain(spec game.Spec) (*game.Domain, error) {
	space, err := r.Space(spec)
	if err != nil {
		return nil, err
	}
	if !spec.HasInputs() {
		return r.domainOfPiles(spec)
	}
	inputs := slices.DeleteFunc(slices.Clone(r.inputs), r.isTooLarge)
	if len(inputs) == 0 {
		return nil, r.noneWithin(text.If(spec.Length > 0, "length", shape.Option(space.Shape)))
	}
	return position.DomainOf(space, len(inputs), func(i int) law.Input { return inputs[i] }), nil
}

// isTooLarge reports whether an input is beyond the size that the user has named for a table.
func (r *tableRules) isTooLarge(in law.Input) bool {
	switch r.space.Shape {
	case law.Tree:
		return len(in.Items) >= r.space.Size
	case law.Grid:
		return in.Columns > r.space.Columns || len(in.Items)/in.Columns > r.space.Size
	}
	return r.space.Size > 0 && len(in.Items) > r.space.Size
}

// domainOfPiles runs no farther than the values do.
func (r *tableRules) domainOfPiles(spec game.Spec) (*game.Domain, error) {
	corner := r.Printed.Corner()
	d, err := ground.PilesDomain(spec, func(place string) (game.Pos, error) {
		asked, err := ground.ReadPiles(place, 0)
		if err != nil {
			return nil, err
		}
		if len(asked.Bigs()) != len(corner) {
			return nil, fmt.Errorf("each input of %s is %s", r.Printed.Name, text.Count(len(corner), "pile"))
		}
		for i, pile := range asked.Bigs() {
			if pile.IsInt64() {
				corner[i] = min(corner[i], int(pile.Int64()))
			}
		}
		return game.PosOf(corner...), nil
	})
	const mostEntries = 1 << 24
	if diagnostic.CodeOf(err) == diagnostic.Limit || err == nil && d.Len() > mostEntries {
		return nil, budget.Limitf("the inputs of %s reach %s, and a table up to there has more than 2^24 entries, "+
			"which is the limit; bound it with {{piles}}, or read them as lists with {{items 0..}}",
			r.Printed.Name, text.Shorten(ground.SpellInts(corner...)))
	}
	return d, err
}

// Describe implements game.Rules.
func (r *tableRules) Describe(spec game.Spec, _ *game.State) game.Description {
	d := game.Description{Title: "The values of " + r.Printed.Name, Conditions: []string{r.layout()}}
	if r.Printed.Name == "values" { // a field of the page, and no file
		d.Title = "The printed values"
	}
	if !spec.HasInputs() {
		d.Ground = ground.DescribePiles(spec, nil, nil)
	} else if spec.Whole {
		d.Ground = "its " + shape.Noun(r.space.Shape) + "s"
	} else {
		d.Ground = shape.Describe(spec)
	}
	if r.isBits && r.Printed.Entries[0].Outcome == printed.NoOutcome && r.Numbers == "" {
		d.Conditions = append(d.Conditions, "1 is a win")
	}
	return d
}

// layout says how the text was read.
func (r *tableRules) layout() string {
	entries := r.Printed.Entries
	count := humanize.Comma(int64(len(entries)))
	switch r.Printed.Layout {
	case printed.Run:
		return "read as a run of " + count + " from " + strconv.FormatInt(entries[0].Items[0], 10)
	case printed.Grid:
		piles := printer.PileNames(2)
		return fmt.Sprintf("read as a grid of %s, with %s down and %s across", count, piles[0], piles[1])
	}
	return "read as " + count + text.If(len(entries) == 1, " input with its value", " inputs with their values")
}

// ValueOf implements game.Valuer.
func (r *tableRules) ValueOf(_ *budget.Budget, s game.State, m value.Measure) (v game.Value, _ error) {
	numbers := r.Numbers
	if numbers == "" && r.isBits && m == value.Outcomes {
		numbers = Numbers(m.String())
	}
	e := r.entries[string(s.Parts[0])]
	if err := numbers.check(m); err != nil || e == nil {
		return v, err
	}
	if numbers == "" && m == value.Outcomes && uint64(e.Number) <= 1 && e.Outcome == printed.NoOutcome {
		e = r.firstBeyondBits() // it shows better than a 0 why the numbers are in doubt
	}
	v, err := numbers.interpret(e.Value, m)
	if err != nil {
		return v, r.Printed.ErrorAt(e.Line, "this gives %s, %w", e.Value, err)
	}
	return v, nil
}

func (r *tableRules) firstBeyondBits() *printed.Entry {
	entries := r.Printed.Entries
	return &entries[slices.IndexFunc(entries, func(e printed.Entry) bool { return uint64(e.Number) > 1 })]
}
