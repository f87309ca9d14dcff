package lastmove

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/board"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/piece"
	"example.test/lastmove.git/internal/script"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/trail"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// A setup is a Game that has been checked, in the solvers' terms.
type setup struct {
	Game
	solver  *Solver
	budget  *budget.Budget
	layout  layout
	stuck   value.Outcome
	whole   bool // a table of all positions is wanted
	proving bool // a certificate is wanted, so a table must be kept whole

	*memo // empty for a trail, whose work depends on where it has been
	key   memoKey
	trail *trail.Rules
	leaps []board.Leap

	pieces []tuple.Key // where each piece stands; for a trail, the way that the token has come
	groups []int       // if not nil, the pieces are single piles of nim, and each place holds so many
}

// prepare checks the rules and where they are played.
func (g *setup) prepare() error {
	if err := g.checkOptions(); err != nil {
		return err
	}
	if g.Graph != nil {
		g.layout = vertexLayout{g.Graph.named}
	} else if g.Map != nil {
		g.layout = cellLayout{size: number.Bigs(g.Map.Size()), cells: g.Map.cells}
	} else if g.Board != "" {
		size, err := g.Board.Numbers()
		if err != nil {
			return err
		}
		g.layout = cellLayout{size: size}
	}
	g.key = memoKey{rules: g.Rules, board: g.Board, cells: g.Map, graph: g.Graph, stuck: g.stuck, misere: g.Misere, jump: g.Jump, end: g.End}
	parameters := map[string]*big.Int{}
	for _, p := range g.For {
		if p.Value == nil || parameters[p.Name] != nil {
			return fmt.Errorf("--for gives %s no value, or two; give it one", p.Name)
		}
		parameters[p.Name], g.key.parameters = p.Value, g.key.parameters+p.Name+"="+p.Value.Text(32)+" "
	}
	switch rules := g.Rules.(type) {
	case Piece:
		return g.preparePiece(text.Fold(string(rules)), parameters)
	case walk:
		if rules == Trail {
			return g.prepareTrail()
		}
		return g.prepareToken()
	case Script, *Func, *script.Rules:
		return g.prepareScript(parameters)
	}
	return fmt.Errorf("the rules are a %T, not a Piece, Trail, Token, Script or *Func", g.Rules)
}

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
	if g.stuck = value.Loss; g.Misere {
		g.stuck = value.Win
	}
	usual := g.stuck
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

func (g *setup) preparePiece(list string, parameters map[string]*big.Int) error {
	g.key.piles = 2
	if len(g.Piles) > 0 {
		g.key.piles = strings.Count(text.Fold(string(g.Piles[0])), ",") + 1
		if strings.EqualFold(strings.TrimSpace(list), "nim") && g.splitNim() {
			g.key.piles = 1
		}
	}
	if g.memo = g.solver.recall(g.budget, g.key); g.game == nil {
		if g.key.piles > piece.MaxNimPiles {
			return budget.Limitf("only nim, and only to solve it, takes more than %d piles", piece.MaxNimPiles)
		}
		moves, err := piece.Parse(list, g.key.piles, parameters)
		if err != nil {
			return err
		}
		r := &piece.Rules{Moves: moves, Jump: g.Jump, Misere: g.Misere, Stuck: g.stuck}
		if cells, ok := g.layout.(cellLayout); ok {
			if r.Piles() != 2 {
				return fmt.Errorf("on a board a move is rows,columns, but these have %s; use --piles, or two numbers a move", text.Count(r.Piles(), "number"))
			}
			if r.Edge = cells.flip(number.Bigs(1, 1)); cells.cells != nil && cells.cells.Barriers() > 0 {
				r.Map = cells.cells
			}
		}
		if err := r.Prepare(); err != nil {
			return err
		}
		g.piece, g.game = r, r
	}
	if g.stuck = g.piece.Stuck; g.groups != nil {
		g.layout = pileLayout{}
	} else if g.layout == nil {
		g.layout = pileLayout{count: g.piece.Piles()}
	}
	return nil
}

// splitNim treats each pile of nim as a piece, where there are more than a move list should hold.
func (g *setup) splitNim() bool {
	groups := make([]int, len(g.Piles))
	for i, p := range g.Piles {
		groups[i] = strings.Count(text.Fold(string(p)), ",") + 1
	}
	if g.whole || g.End == FirstHome && len(groups) > 1 || slices.Max(groups) <= piece.MaxPiles && slices.Min(groups) == slices.Max(groups) {
		return false
	}
	g.groups, g.End, g.key.end = groups, LastMove, LastMove
	return true
}

func (g *setup) prepareTrail() (err error) {
	g.trail, g.memo = &trail.Rules{Misere: g.Misere}, &memo{}
	cells, onBoard := g.layout.(cellLayout)
	if !onBoard {
		g.trail.Directed = g.Graph.Directed(Trail)
		g.trail.Graph, err = g.Graph.lists(g.budget, g.trail.Directed)
		return err
	}
	if g.leaps, err = board.ParseLeaps(text.Fold(cmp.Or(g.Step, "wazir"))); err != nil {
		return err
	}
	shape := cmp.Or(cells.cells, board.Open(number.Clamp(cells.size[0]), number.Clamp(cells.size[1])))
	if cells.flat, err = shape.Flatten(g.budget, g.leaps); err != nil {
		return err
	}
	g.layout, g.trail.Graph = cells, cells.flat.Graph
	return nil
}

func (g *setup) prepareToken() (err error) {
	if g.memo = g.solver.recall(g.budget, g.key); g.game == nil {
		if g.token, err = g.Graph.lists(g.budget, g.Graph.Directed(Token)); err == nil {
			g.game = tokenGame{g.token}
		}
	}
	return err
}

func (g *setup) prepareScript(parameters map[string]*big.Int) (err error) {
	g.layout = pileLayout{anyTuple: true}
	if g.memo = g.solver.recall(g.budget, g.key); g.game != nil {
		return nil
	}
	switch rules := g.Rules.(type) {
	case *Func:
		if rules == nil || rules.Moves == nil {
			return errors.New("the Func has no Moves")
		}
		g.game = funcGame{rules}
	case *script.Rules:
		g.script, g.game = rules, rules
	case Script:
		if g.script, err = script.Load(g.budget, cmp.Or(rules.Name, "script"), rules.Source, parameters, g.solver.Note); err == nil {
			g.game = g.script
		}
	}
	return err
}

// starts returns the places where play begins, and the flag that gave them.
func (g *setup) starts() (places []Place, flag string) {
	switch {
	case len(g.Piles) > 0:
		return g.Piles, "--piles"
	case len(g.Start) > 0:
		return g.Start, "--start"
	case g.Map != nil && len(g.Map.cells.Starts) > 0:
		return g.Map.Starts(), "the map's start"
	case g.trail == nil && g.Graph == nil:
		return []Place{"1,1"}, "with no --start, the piece starts on"
	}
	return nil, ""
}

// keys reads a position.
func (g *setup) keys(places []Place) (keys []tuple.Key, err error) {
	keys = make([]tuple.Key, 0, len(places))
	for _, p := range places {
		k, err := g.layout.key(p)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text.Shorten(Position{p}.String()), err)
		}
		if g.groups == nil {
			keys = append(keys, k)
		}
		for g.groups != nil && len(k) > 0 {
			_, _, rest := k.Cut()
			keys, k = append(keys, k[:len(k)-len(rest):len(k)-len(rest)]), rest
		}
	}
	return keys, nil
}

// position is the inverse of keys.
func (g *setup) position(keys []tuple.Key) Position {
	if g.groups != nil {
		var grouped []tuple.Key
		for _, size := range g.groups {
			grouped, keys = append(grouped, slices.Concat(keys[:size]...)), keys[size:]
		}
		keys = grouped
	}
	p := make(Position, len(keys))
	for i, k := range keys {
		p[i] = g.layout.place(k)
	}
	return p
}

// place puts the pieces where play stands.
func (g *setup) place() (err error) {
	starts, flag := g.starts()
	if g.whole && len(g.Piles) == 0 {
		starts = g.Start // a table has no start, so one is only checked
	}
	if g.pieces, err = g.keys(starts); err != nil {
		return fmt.Errorf("%s %w", flag, err)
	}
	switch {
	case g.whole && (len(g.After) > 0 || len(g.Piles) > 1):
		return errors.New("a table holds every position of one piece; leave out --after, and give --piles once")
	case g.whole:
		return nil
	case g.trail != nil && len(starts) > 1:
		return fmt.Errorf("a trail has one token, but there are %d starts; give one --start", len(starts))
	case g.trail == nil && len(starts) == 0:
		return errors.New("a token needs a place to start; give --start VERTEX, or see every vertex with `lastmove table`")
	case len(starts) > 1 && len(g.After) > 0:
		return errors.New("--after is for one piece; with several, give where they stand now")
	}
	var used map[int]bool
	for i, p := range g.After {
		if g.trail != nil && used == nil {
			used = g.used()
		}
		if err := g.advance(Position{p}, used); err != nil {
			return fmt.Errorf("--after, move %d: %w", i+1, err)
		}
	}
	return nil
}

// firstHome reports whether bringing one piece home ends a game of several.
func (g *setup) firstHome() bool { return g.End == FirstHome && len(g.pieces) > 1 }
