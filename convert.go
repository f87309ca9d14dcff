package lastmove

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/engine/sweep"
	"example.test/lastmove.git/internal/family/piece"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/theory/value"
)

// specOf turns a Game into what the engine takes.
func (s *Solver) specOf(g Game) (game.Spec, error) {
	if values, areValues := g.Rules.(*Values); areValues {
		g = values.Placed(g)
	}
	spec := game.Spec{Note: s.remarks()}
	spec.Inputs = game.Inputs{
		Items: g.Items, Letters: g.Letters, Length: g.Length, Trees: g.Trees, Grid: string(g.Grid), Where: g.Where,
	}
	spec.Variant = game.Variant{
		Board: string(g.Board), Step: g.Step,
		Stuck: string(g.Stuck), End: string(g.End), Misere: g.Misere, Jump: g.Jump,
	}
	spec.Standing = game.Standing{
		Piles: stringsOf(g.Piles), Words: g.Word, Positions: g.Position,
		Start: stringsOf(g.Start), After: stringsOf(g.After), Side: g.Side, Lead: g.Lead,
	}
	for _, p := range g.For {
		spec.For = append(spec.For, game.Parameter(p))
	}
	for _, p := range g.ForEvery {
		spec.ForEvery = append(spec.ForEvery, game.Parameter(p))
	}
	if g.Map != nil && g.Map.cells == nil || g.Graph != nil && g.Graph.given == nil {
		return spec, errors.New("the Map or Graph is empty; make it with NewMap or NewGraph, or read it with a Solver")
	}
	if g.Map != nil {
		spec.Map = g.Map.cells
	}
	if g.Graph != nil {
		spec.Graph = g.Graph.given
	}
	var err error
	switch rules := g.Rules.(type) {
	case nil:
		return spec, errors.New("the game has no rules; name a piece, trail, token or a script")
	case Piece:
		spec.Name = text.TightenMoves(rules.String(), g.pileCount())
	case familyName:
		spec.Name = rules.String()
	case Script:
		spec.Code = script.Source{Name: rules.Name, Text: rules.Source}
	case *Func:
		spec.Code = nativeRules{rules}
	case *script.Functions:
		spec.Code = rules
	case Function:
		spec.Code, err = rules.code()
	case *Values:
		spec.Code, err = rules.code(spec.Inputs)
	default:
		err = fmt.Errorf("the rules are a %T, not a Piece, Trail, Token, Script, *Func, Function or *Values", rules)
	}
	if err != nil {
		return spec, err
	}
	return spec, piece.CheckSize(spec)
}

// specOfTable is specOf for a question about many positions.
func (s *Solver) specOfTable(g Game) (game.Spec, error) {
	spec, err := s.specOf(g)
	if err != nil {
		return spec, err
	}
	return spec.ForTable()
}

// specOfSweep is specOfTable for a game whose parameters run through ranges.
func (s *Solver) specOfSweep(g Game, ranges []Range) (game.Spec, []sweep.Range, error) {
	largest := g
	largest.For = slices.Clone(g.For)
	for _, r := range ranges {
		if r.First == nil || r.Last == nil || r.First.Cmp(r.Last) > 0 {
			return game.Spec{}, nil, diagnostic.Optionf("for", " gives %s no values", text.Shorten(r.Name))
		}
		largest.For = append(largest.For, Parameter{r.Name, r.Last})
	}
	spec, err := s.specOfTable(largest) // which checks the size of the rules
	spec.For = spec.For[:len(g.For)]
	return spec, rangesOf(ranges), err
}

func rangesOf(given []Range) (ranges []sweep.Range) {
	for _, r := range given {
		ranges = append(ranges, sweep.Range(r))
	}
	return ranges
}

func parametersOf(given []game.Parameter) (parameters []Parameter) {
	for _, p := range given {
		parameters = append(parameters, Parameter(p))
	}
	return parameters
}

// pileCount returns how many numbers a place of a piece has, or 0 if the game does not say.
func (g Game) pileCount() int {
	switch {
	case len(g.Piles) > 0:
		return strings.Count(text.Fold(string(g.Piles[0])), ",") + 1
	case g.Board != "" || g.Map != nil:
		return 2
	}
	return 0
}

// standing returns the game where play stands somewhere else.
func (g Game) standing(at game.Standing) Game {
	if len(at.Piles)+len(at.Words)+len(at.Positions) > 0 { // a script has its board or graph in its position
		g.Board, g.Map, g.Graph = "", nil, nil
	}
	g.Piles, g.Word, g.Position = positionOf(at.Piles), at.Words, at.Positions
	g.Start, g.After, g.Side, g.Lead = positionOf(at.Start), positionOf(at.After), at.Side, at.Lead
	return g
}

func outcomeOf(o value.Outcome) Outcome { return Outcome(o.String()) }

func stringsOf(places []Place) []string { return converted[string](places) }

func positionOf(places []string) Position { return converted[Place](places) }

func positionsOf(all [][]string) []Position {
	positions := make([]Position, len(all))
	for i, places := range all {
		positions[i] = positionOf(places)
	}
	return positions
}

// converted keeps nil apart from empty: no move is nil, and a move that leaves nothing is empty.
func converted[To, From ~string](list []From) []To {
	if list == nil {
		return nil
	}
	all := make([]To, len(list))
	for i, s := range list {
		all[i] = To(s)
	}
	return all
}
