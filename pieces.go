package lastmove

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/formula"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/piece"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// Efforts are rough nanoseconds.
const (
	cheapTable = 5e8
	fewReached = 1 << 20 // positions that a search takes in its stride
)

// pieceValuer picks between a closed form, a table and a search.
func (g *setup) pieceValuer(m value.Measure) (valuer, error) {
	if f := g.forms[m].form; f != nil {
		return formed{g, f, m}, nil
	}
	starts, corner := g.smallPieces()
	if t := g.tables[tableKind{measure: m}]; t != nil && corner != nil && t.Covers(corner) {
		return g.tableValuer(t, m), nil
	}
	cost := int64(math.MaxInt64)
	if corner != nil {
		plan := g.piece.Plan(m, corner)
		if min(plan.Bytes(), plan.ProbeBytes(starts)) < g.budget.Left()/2 {
			cost = plan.Effort()
		}
	}
	var noForm error
	if r := g.piece; m != value.Distances && r.Map == nil && (r.Edge == nil || !r.Grows()) {
		effort := formula.Glance
		if cost > cheapTable && g.reachable() > fewReached {
			effort = formula.Effort(min(int64(formula.Thorough), cost/16))
		}
		form, err := g.form(m, effort)
		if form != nil || g.budget.Context().Err() != nil {
			return formed{g, form, m}, err
		}
		noForm = err
	}
	if cost > cheapTable && g.reachable() <= fewReached {
		return g.searchValuer(g.searchOne(), g.game, m), nil
	}
	t, err := g.pieceTable(tableKind{measure: m})
	if err != nil && noForm != nil && g.budget.Context().Err() == nil {
		return nil, fmt.Errorf("%w; and %w", noForm, err)
	}
	return g.tableValuer(t, m), err
}

// form looks for a closed form, unless as great an effort has already failed.
func (g *setup) form(m value.Measure, effort formula.Effort) (formula.Form, error) {
	if known := g.forms[m]; known.form != nil || known.effort >= effort {
		return known.form, known.err
	}
	form, err := formula.Find(g.budget, g.piece, m, effort)
	if g.forms == nil {
		g.forms = map[value.Measure]foundForm{}
	}
	if g.budget.Context().Err() == nil {
		g.forms[m] = foundForm{form, effort, err}
	}
	return form, err
}

// smallPieces returns the pieces as ints, and the largest size of each pile among them; or nil if one is too large.
func (g *setup) smallPieces() (starts [][]int, corner []int) {
	corner = make([]int, g.piece.Piles())
	for _, k := range g.pieces {
		p, small := piece.Small(k)
		if !small {
			return nil, nil
		}
		for i, n := range p {
			corner[i] = max(corner[i], n)
		}
		starts = append(starts, p)
	}
	return starts, corner
}

// reachable bounds the positions that play can reach, where long leaps make them few.
func (g *setup) reachable() (total int64) {
	if g.piece.Grows() {
		return math.MaxInt64
	}
	for _, k := range g.pieces {
		count := int64(1)
		for _, m := range g.piece.Moves {
			if !m.IsLeap() {
				return math.MaxInt64
			}
			count = budget.Product(int(count), 1+number.Clamp(g.piece.Longest(piece.Move{Step: m.Step}, k.Bigs())))
		}
		total = min(total+count, math.MaxInt64/2)
	}
	return total
}

// keptTable is the size up to which a whole table is kept for later calls.
const keptTable = 64 << 20

// pieceTable returns a table that holds the pieces and their moves.
func (g *setup) pieceTable(kind tableKind) (*piece.Table, error) {
	starts, corner := g.smallPieces()
	if corner == nil {
		return nil, budget.Limitf("the piles are too large for a table; ask for smaller ones")
	}
	old := g.tables[kind]
	if old != nil && old.Covers(corner) {
		return old, nil
	}
	plan := g.piece.Plan(kind.measure, corner)
	if old != nil {
		// Doubling keeps the cost of a run of growing positions within that of the last.
		wider := slices.Clone(old.Corner())
		for i, n := range corner {
			if n > wider[i] {
				if wider[i] = max(n, 2*wider[i]); g.piece.Edge != nil {
					wider[i] = min(wider[i], number.Clamp(g.piece.Edge[i]))
				}
			}
		}
		if larger := g.piece.Plan(kind.measure, wider); larger.Bytes() <= min(keptTable, g.budget.Left()/4) {
			plan = larger
		}
	}
	plan.Shy = kind.shy
	if !g.proving && plan.Bytes() > min(keptTable, g.budget.Left()/4) && plan.ProbeBytes(starts) < plan.Bytes() {
		return plan.Probe(g.budget, starts)
	}
	t, err := plan.Fill(g.budget)
	if err != nil {
		return nil, err
	}
	if g.tables == nil {
		g.tables = map[tableKind]*piece.Table{}
	}
	g.tables[kind] = t
	return t, nil
}

func (g *setup) tableValuer(t *piece.Table, m value.Measure) *listed {
	return &listed{
		setup: g, game: g.game, measure: m, by: ByTable,
		at: func(k tuple.Key) (int32, error) {
			p, _ := piece.Small(k)
			return t.At(p), nil
		},
		find: func(k tuple.Key, want int32) (found []tuple.Key) {
			p, _ := piece.Small(k)
			g.piece.Options(p, func(q []int) {
				if t.At(q) == want {
					found = append(found, tuple.Of(q...))
				}
			})
			return found
		},
	}
}

// orderedTable reports whether the pieces fit a table that is filled row by row.
func (g *setup) orderedTable() bool {
	_, corner := g.smallPieces()
	return corner != nil && g.piece.Plan(value.Grundy, corner).Ordered()
}

// pieceReturns reports whether some piece can come back to a position.
func (g *setup) pieceReturns() (bool, error) {
	if !g.piece.MayCircle() || g.orderedTable() {
		return false, nil
	}
	t, err := g.pieceTable(tableKind{measure: value.Grundy})
	if err != nil {
		return false, err
	}
	starts, _ := g.smallPieces()
	return slices.ContainsFunc(starts, func(p []int) bool { return t.At(p) < 0 }), nil
}

// solveOne solves a game of one piece.
func (g *setup) solveOne(all, returns bool) (solution, error) {
	m := value.Outcomes
	if returns { // one analysis gives the distances too, and the best move will need them
		m = value.Distances
	}
	v, err := g.valuer(m)
	if err != nil {
		return solution{}, err
	}
	if returns {
		v = v.(*listed).asOutcomes()
	}
	n, err := v.value(g.pieces[0])
	if err != nil {
		return solution{}, err
	}
	s := solution{outcome: value.Outcome(n.Int64()), basis: v.basis(), returns: returns}
	if s.outcome != value.Loss {
		found, err := v.movesTo(g.pieces[0], big.NewInt(int64(s.outcome.Opposite())), all)
		if err != nil {
			return s, err
		}
		for _, leaves := range found {
			s.moves = append(s.moves, move{0, leaves})
		}
	}
	s.reason = func(best *move) (string, error) { return g.reasonOfOne(v, s, best) }
	s.prove = func(best *move) (evidence, error) {
		if best == nil {
			return v.prove(g.pieces, nil)
		}
		return v.prove(g.pieces, best.leaves[0])
	}
	return s, nil
}

// asOutcomes turns a valuer of scores into one of outcomes.
func (l *listed) asOutcomes() *listed {
	outcomes := *l
	outcomes.measure, outcomes.find, outcomes.scores = value.Outcomes, nil, l.at
	outcomes.at = func(k tuple.Key) (int32, error) {
		n, err := l.at(k)
		return int32(value.Score(n).Outcome()), err
	}
	return &outcomes
}
