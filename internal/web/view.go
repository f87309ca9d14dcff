package web

import (
	"context"
	"errors"
	"slices"
	"time"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/render"
)

// A view is all that the page shows of a position.
type view struct {
	Reading  string           `json:"reading"`
	Outcome  lastmove.Outcome `json:"outcome"`
	Basis    lastmove.Basis   `json:"basis"`
	Best     *string          `json:"best"`
	Distance *int             `json:"distance"`
	Reason   string           `json:"reason"`
	Over     bool             `json:"over"`
	Command  string           `json:"command"`

	Position []lastmove.Place `json:"position"`
	Used     []lastmove.Place `json:"used"`
	Moves    []option         `json:"moves"`
	More     bool             `json:"more"` // there are moves beyond those listed

	Grid  *grid       `json:"grid"`
	Graph *drawnGraph `json:"graph"`
}

// An option is a legal move, and what it is worth to the player who makes it.
type option struct {
	To       string           `json:"to"`
	Places   []lastmove.Place `json:"places"`
	Outcome  lastmove.Outcome `json:"outcome,omitempty"`
	Distance *int             `json:"distance,omitempty"`
}

// A grid is a board, or the positions on one or two piles.
type grid struct {
	Rows   int              `json:"rows"`
	Cols   int              `json:"cols"`
	Starts []lastmove.Place `json:"starts"` // those that a map marks
	Piles  int              `json:"piles"`  // 0 for a board
	Values []string         `json:"values"` // row by row; "" where a value is not known
}

type drawnGraph struct {
	Vertices []vertex   `json:"vertices"`
	Edges    [][2]int32 `json:"edges"`
	Directed bool       `json:"directed"`
}

type vertex struct {
	Name  lastmove.Place `json:"name"`
	X     float64        `json:"x"`
	Y     float64        `json:"y"`
	Value string         `json:"value"`
}

// What a view holds at most.
const (
	mostSide     = 200
	mostOptions  = 120
	mostVertices = 150
	// extras is the time for each part that the answer does not need.
	extras = 400 * time.Millisecond
)

// briefly runs an extra, which may fail for lack of time or memory.
func (c *call) briefly(extra func(ctx context.Context) error) error {
	ctx, cancel := context.WithTimeout(c.ctx, extras)
	defer cancel()
	if err := extra(ctx); !errors.Is(err, lastmove.ErrLimit) {
		return err
	}
	return nil
}

func (c *call) view() (reply, error) {
	opening, g, err := c.games()
	if err != nil {
		return reply{}, err
	}
	v := &view{Command: c.command(g), Used: render.Used(g)}
	if g.Rules != lastmove.Token || len(g.Start) > 0 { // a token with no start still has a table
		err = c.addAnswer(v, g)
	}
	if err == nil {
		err = c.addTable(v, opening, g)
	}
	return jsonReply(v, err)
}

func (c *call) addAnswer(v *view, g lastmove.Game) error {
	a, err := c.solver.Solve(c.ctx, g, lastmove.Ask{Reason: true})
	if err != nil {
		return err
	}
	if v.Reading, v.Outcome, v.Basis, v.Reason = a.Reading, a.Outcome, a.Basis, a.Reason; a.Best != nil {
		v.Best = new(a.Best.String())
	}
	if v.Position, err = c.solver.Position(c.ctx, g); err != nil {
		return err
	}
	// A ride of any length has too many moves to list, and that shows at once under a small budget.
	lister := lastmove.Solver{Memory: min(c.solver.Memory, 64<<20)}
	moves, err := lister.Moves(c.ctx, g)
	if errors.Is(err, lastmove.ErrLimit) {
		moves, v.More = nil, true
	} else if err != nil {
		return err
	}
	if v.Over = len(moves) == 0 && !v.More; len(moves) > mostOptions {
		moves, v.More = moves[:mostOptions], true
	}
	if a.Best != nil && !slices.ContainsFunc(moves, func(m lastmove.Position) bool { return slices.Equal(m, a.Best) }) {
		moves = append(moves, a.Best)
	}
	for _, m := range moves {
		v.Moves = append(v.Moves, option{To: m.String(), Places: m})
	}
	if c.Quick {
		return nil
	}
	if err := c.briefly(func(ctx context.Context) error { return c.valueOptions(ctx, v, g, false) }); err != nil {
		return err
	}
	return c.briefly(func(ctx context.Context) error { return c.valueOptions(ctx, v, g, true) })
}

func (c *call) valueOptions(ctx context.Context, v *view, g lastmove.Game, distances bool) error {
	together := !distances && g.Rules == lastmove.Trail // a trail has no draws, so one answer values every move
	here, err := c.solver.Solve(ctx, g, lastmove.Ask{All: together, Distance: distances})
	if err != nil {
		return err
	}
	v.Distance = here.Distance
	for i := range v.Moves {
		m := &v.Moves[i]
		if together {
			if m.Outcome = lastmove.Loss; slices.ContainsFunc(here.Moves, func(p lastmove.Position) bool { return p[0] == m.Places[0] }) {
				m.Outcome = lastmove.Win
			}
			continue
		}
		next, err := c.solver.Play(ctx, g, m.Places)
		if err != nil {
			return err
		}
		there, err := c.solver.Solve(ctx, next, lastmove.Ask{Distance: distances})
		if err != nil {
			return err
		}
		if m.Outcome = render.Opposite(there.Outcome); there.Distance != nil {
			m.Distance = new(*there.Distance + 1)
		}
	}
	return nil
}

// addTable adds the board or graph, with its values if those are quickly found. A trail's table
// holds only before its first move, so after that it has none.
func (c *call) addTable(v *view, opening, now lastmove.Game) error {
	whole := opening
	whole.Start = nil
	if cells := render.Cells(whole, mostSide); cells != nil {
		v.Grid = &grid{Rows: len(cells), Cols: len(cells[0]), Values: make([]string, len(cells)*len(cells[0]))}
		if whole.Map != nil {
			v.Grid.Starts = whole.Map.Starts()
		}
		for i := range v.Grid.Values {
			if cells[i/v.Grid.Cols][i%v.Grid.Cols] == '#' {
				v.Grid.Values[i] = "#"
			}
		}
	} else if len(whole.Piles) == 1 {
		piles, _ := whole.Piles[0].Numbers() // the solver has read it
		shape := []int{1}
		for _, n := range piles {
			shape = append(shape, number.Clamp(n)+1)
		}
		if shape = shape[len(shape)-min(len(shape), 2):]; len(piles) == 0 || len(piles) > 2 || slices.Min(shape) < 1 || slices.Max(shape) > mostSide+1 {
			return nil
		}
		v.Grid = &grid{Rows: shape[0], Cols: shape[1], Piles: len(piles), Values: make([]string, shape[0]*shape[1])}
	} else if whole.Graph == nil || len(whole.Graph.Vertices()) > mostVertices {
		return nil
	}
	var t *lastmove.Table
	if len(render.Used(now)) == 0 {
		err := c.briefly(func(ctx context.Context) (err error) {
			t, err = c.solver.Table(ctx, whole, lastmove.Measure(c.Value))
			return err
		})
		if err != nil {
			return err
		}
	}
	if whole.Graph != nil {
		return c.addGraph(v, whole, t)
	}
	for i := 0; t != nil && i < t.Len(); i++ {
		v.Grid.Values[i] = spell(t, i)
	}
	return nil
}

// spell gives the outcome's letter, and then the number if there is one.
func spell(t *lastmove.Table, i int) string {
	v := t.At(i)
	if _, isNumber := v.Number(); isNumber {
		return map[lastmove.Outcome]string{lastmove.Win: "W", lastmove.Loss: "L"}[v.Outcome()] + v.String()
	}
	return v.String()
}

func (c *call) addGraph(v *view, g lastmove.Game, values *lastmove.Table) error {
	layout, err := render.NewLayout(c.ctx, g)
	if err != nil {
		return err
	}
	v.Graph = &drawnGraph{Directed: layout.Directed}
	names := g.Graph.Vertices()
	for i, p := range layout.Points {
		if v.Graph.Vertices = append(v.Graph.Vertices, vertex{Name: names[i], X: p.X, Y: p.Y}); values != nil {
			v.Graph.Vertices[i].Value = spell(values, i)
		}
	}
	for _, e := range layout.Edges {
		v.Graph.Edges = append(v.Graph.Edges, [2]int32{e.From, e.To})
	}
	return nil
}
