package lastmove

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/piece"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A use says which games a field of Game belongs to.
type use struct {
	given bool
	flag  string
	games string
	hint  string
}

func (g *setup) checkOptions() error {
	kind := "script"
	switch rules := g.Rules.(type) {
	case nil:
		return errors.New("the game has no rules; name a piece, trail, token or a script")
	case Piece:
		kind = "piece"
	case walk:
		kind = string(rules)
	}
	where := map[string]string{"piece": "--piles 5,8, --board 5x8 or --map FILE", "trail": "--board 5x5, --map FILE or --graph FILE",
		"token": "--graph FILE", "script": "--piles 5,8"}[kind]
	places := []use{
		{len(g.Piles) > 0, "--piles", "piece script", ""}, {g.Board != "", "--board", "piece trail", ""},
		{g.Map != nil, "--map", "piece trail", ""}, {g.Graph != nil, "--graph", "trail token", ""},
	}
	places = slices.DeleteFunc(places, func(u use) bool { return !u.given })
	switch {
	case len(places) > 1:
		return fmt.Errorf("%s and %s both say where the game is played; give one of them", places[0].flag, places[1].flag)
	case len(places) == 0 || !strings.Contains(places[0].games, kind):
		if rules, ok := g.Rules.(Piece); ok {
			if err := piece.CheckNames(text.Fold(string(rules))); err != nil {
				return err
			}
		}
		if len(places) == 0 {
			return fmt.Errorf("say where the game is played: give %s", where)
		}
		return fmt.Errorf("a %s is not played on %s; give %s", kind, places[0].flag, where)
	case g.Map != nil && g.Map.cells == nil || g.Graph != nil && g.Graph.named == nil:
		return errors.New("the Map or Graph is empty; make it with NewMap or NewGraph, or read it with a Solver")
	case len(g.Piles) > 0 && len(g.Start) > 0:
		return errors.New("--start is for a board, map or graph; on piles, --piles is the start")
	case g.End != "" && g.End != LastMove && g.End != FirstHome:
		return fmt.Errorf("--end %s is not last-move or first-home", text.Quote(string(g.End)))
	}
	usual := value.Unmoved(g.Misere)
	g.stuck = usual
	if g.Stuck != "" {
		if g.stuck = value.Parse(string(g.Stuck)); g.stuck == value.None {
			return fmt.Errorf("--stuck %s is not loss, draw or win", text.Quote(string(g.Stuck)))
		}
	}
	for _, u := range []use{
		{g.Step != "" && g.Graph != nil, "--step", "", "a graph's edges are its steps"},
		{g.Step != "", "--step", "trail", "a piece is named or spelled out as the game itself"},
		{g.Jump, "--jump", "piece", "only a piece has rides"},
		{g.End == FirstHome, "--end first-home", "piece", "only a piece has a goal"},
		{g.stuck != usual, "--stuck", "piece token script", "with --misere, the player who cannot move wins"},
		{len(g.For) > 0, "--for", "piece script", "only pieces and scripts have parameters"},
	} {
		if u.given && !strings.Contains(u.games, kind) {
			return fmt.Errorf("%s does not apply to this %s; %s", u.flag, kind, u.hint)
		}
	}
	return nil
}
