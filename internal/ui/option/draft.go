package option

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/input/number"
	"example.test/lastmove.git/internal/input/text"
)

// A Draft is a game that options have described. Its files are not yet read, and it has no rules.
type Draft struct {
	Game lastmove.Game
	// Sweep holds the parameters, if any has several values. Game.For is then empty.
	Sweep []lastmove.Range

	MapOptions   lastmove.MapOptions
	GraphOptions lastmove.GraphOptions
	GraphFile    string
	mapFile      string

	parts []string // the expression of each part that --piles, --word or --position has given
}

// Draft applies the values. An error blames its option.
func (v Values) Draft() (*Draft, error) {
	if err := v.CheckDigits(); err != nil {
		return nil, err
	}
	d := new(Draft)
	for _, g := range v {
		if g.Needs != "" && !v.Has(g.Needs) {
			return nil, diagnostic.Optionf(g.Name, " means nothing without {{%s}}; give that too", g.Needs)
		}
		if err := g.set(d, g.Text); err != nil {
			return nil, diagnostic.Optionf(g.Name, "%w", err)
		}
	}
	// A Game puts piles before words and expressions, so a mixture keeps its order as expressions.
	if g := &d.Game; len(d.parts) > max(len(g.Piles), len(g.Word), len(g.Position)) {
		g.Piles, g.Word, g.Position = nil, nil, d.parts
	}
	for _, r := range d.Sweep {
		if r.First.Cmp(r.Last) != 0 {
			return d, nil
		}
	}
	for _, r := range d.Sweep {
		d.Game.For = append(d.Game.For, lastmove.Parameter{Name: r.Name, Value: r.First})
	}
	d.Sweep = nil
	return d, nil
}

// ErrSweep is the error of a verb that takes no range of parameters.
var ErrSweep = diagnostic.Optionf("for", " takes one value here; table, formula, pattern and check take a range")

// An Opener hands read the file that an option's value stands for, with the name that errors should use.
type Opener func(option, value string, read func(name string, r io.Reader) error) error

// ReadMap reads the map, if there is one.
func (d *Draft) ReadMap(ctx context.Context, solver *lastmove.Solver, open Opener) error {
	if d.mapFile == "" {
		return nil
	}
	return diagnostic.On("map", open("map", d.mapFile, func(name string, r io.Reader) (err error) {
		d.Game.Map, err = solver.ReadMap(ctx, name, r, d.MapOptions)
		return err
	}))
}

// ReadGraph reads the graph, if there is one.
func (d *Draft) ReadGraph(ctx context.Context, solver *lastmove.Solver, open Opener) error {
	if d.GraphFile == "" {
		return nil
	}
	return diagnostic.On("graph", open("graph", d.GraphFile, func(name string, r io.Reader) (err error) {
		d.Game.Graph, err = solver.ReadGraph(ctx, name, r, d.GraphOptions)
		return err
	}))
}

// The errors of these setters follow the option's flag.

func setWord[T ~string](field func(*Draft) *T) func(*Draft, string) error {
	return func(d *Draft, word string) error {
		*field(d) = T(word)
		return nil
	}
}

func setSwitch(field func(*Draft) *bool) func(*Draft, string) error {
	return func(d *Draft, _ string) error {
		*field(d) = true
		return nil
	}
}

func setNumber[N int | int64](field func(*Draft) *N) func(*Draft, string) error {
	return func(d *Draft, digits string) error {
		n, err := strconv.ParseInt(strings.TrimSpace(text.Fold(digits)), 10, 64)
		if errors.Is(err, strconv.ErrRange) || int64(N(n)) != n {
			return budget.Limitf(" %s is too large", text.Quote(digits))
		}
		if err != nil {
			return fmt.Errorf(" %s is not a small whole number", text.Quote(digits))
		}
		*field(d) = N(n)
		return nil
	}
}

func setChoice(yes, no string, field func(*Draft) *lastmove.Choice) func(*Draft, string) error {
	return func(d *Draft, word string) error {
		choice, isKnown := map[string]lastmove.Choice{yes: lastmove.Yes, no: lastmove.No}[word]
		if !isKnown {
			return fmt.Errorf(" %s is not %s or %s", text.Quote(word), yes, no)
		}
		*field(d) = choice
		return nil
	}
}

func setDirection(directed lastmove.Choice) func(*Draft, string) error {
	return func(d *Draft, _ string) error {
		if d.GraphOptions.Directed != 0 {
			return diagnostic.Errorf(
				" contradicts the other direction that was given; give {{directed}} or {{undirected}}")
		}
		d.GraphOptions.Directed = directed
		return nil
	}
}

func (d *Draft) addPiles(place string) error {
	d.Game.Piles = append(d.Game.Piles, lastmove.Place(place))
	expression := place // if it is no piles, the error comes when the game is checked
	if piles, err := lastmove.Place(place).Numbers(); err == nil {
		expression = "(" + number.Join(piles) + ",)"
	}
	d.parts = append(d.parts, expression)
	return nil
}

func (d *Draft) addWord(word string) error {
	d.Game.Word = append(d.Game.Word, word)
	d.parts = append(d.parts, strconv.Quote(word))
	return nil
}

func (d *Draft) addExpression(expression string) error {
	d.Game.Position = append(d.Game.Position, expression)
	d.parts = append(d.parts, expression)
	return nil
}

func (d *Draft) addStart(place string) error {
	d.Game.Start = append(d.Game.Start, lastmove.Place(place))
	return nil
}

func (d *Draft) addMoves(typed string) error {
	moves, err := lastmove.ParsePosition(typed)
	if err != nil {
		return fmt.Errorf(": %w", err)
	}
	d.Game.After = append(d.Game.After, moves...)
	return nil
}

func (d *Draft) addParameters(list string) error {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text.Fold(list), ",", " ")) {
		name, values, hasValue := strings.Cut(word, "=")
		if !hasValue || name == "" {
			return fmt.Errorf(" %s: write a name and its value, as in k=3 or k=3..30", text.Quote(word))
		}
		values, isEndless := strings.CutSuffix(values, "..")
		first, last, err := number.ParseRange(values)
		switch {
		case err != nil:
			return fmt.Errorf(" %s: %w", text.Shorten(word), err)
		case isEndless && first.Cmp(last) != 0:
			return fmt.Errorf(" %s: write a range as k=3..30, or as k=3.. if it has no end", text.Quote(word))
		case isEndless:
			d.Game.ForEvery = append(d.Game.ForEvery, lastmove.Parameter{Name: name, Value: first})
		default:
			d.Sweep = append(d.Sweep, lastmove.Range{Name: name, First: first, Last: last})
		}
	}
	return nil
}
