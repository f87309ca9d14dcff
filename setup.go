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
	solver     *Solver
	budget     *budget.Budget
	layout     layout
	parameters map[string]*big.Int
	stuck      value.Outcome
	whole      bool // a table of all positions is wanted
	proving    bool // a certificate is wanted, so a table must be kept whole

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
	var err error
	if g.parameters, err = parametersOf(g.For); err != nil {
		return err
	}
	for _, p := range g.For {
		g.key.parameters += p.Name + "=" + p.Value.Text(32) + " "
	}
	switch rules := g.Rules.(type) {
	case Piece:
		return g.preparePiece(text.Fold(string(rules)))
	case walk:
		if rules == Trail {
			return g.prepareTrail()
		}
		return g.prepareToken()
	case Script, *Func, *script.Rules:
		return g.prepareScript()
	}
	return fmt.Errorf("the rules are a %T, not a Piece, Trail, Token, Script or *Func", g.Rules)
}

func parametersOf(list []Parameter) (map[string]*big.Int, error) {
	parameters := map[string]*big.Int{}
	for _, p := range list {
		if p.Value == nil || parameters[p.Name] != nil {
			return nil, fmt.Errorf("--for gives %s no value, or two; give it one", p.Name)
		}
		parameters[p.Name] = p.Value
	}
	return parameters, nil
}

func (g *setup) preparePiece(list string) error {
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
		moves, err := piece.Parse(list, g.key.piles, g.parameters)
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

func (g *setup) prepareScript() (err error) {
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
		if g.script, err = script.Load(g.budget, cmp.Or(rules.Name, "script"), rules.Source, g.parameters, g.solver.Note); err == nil {
			g.game = g.script
		}
	}
	return err
}
