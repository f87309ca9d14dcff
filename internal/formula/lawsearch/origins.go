package lawsearch

import (
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// An origin is a priced source.
type origin struct {
	law.Source
	cost   int
	traits traits
	kin    uint64
}

const ofNumbers = numeric | raw | unmapped | unsorted

// addOrigin adds sources that are kin.
func (g *grammar) addOrigin(cost int, t traits, kin ...law.Source) {
	g.kins++
	for _, source := range kin {
		g.origins = append(g.origins, origin{source, cost, t, g.kins})
	}
}

func (g *grammar) addOrigins(isOrderless bool) {
	t := ofNumbers | inOrder
	if isOrderless {
		t = ofNumbers
	}
	switch g.space.Shape {
	case law.List:
		g.addOrigin(0, t, law.Source{Op: law.Items})
	case law.Word:
		g.addOrigin(0, t&^numeric|lettered, law.Source{Op: law.Items})
	case law.Tree:
		g.addVertices()
		g.addSubtrees()
	case law.Grid:
		g.addLines()
		g.addCells()
		g.addPlacesOfCells()
	}
}

func (g *grammar) addVertices() {
	for cost, ops := range [][]law.SourceOp{
		1: {law.Depths},
		2: {law.Degrees, law.Children, law.Sizes, law.Eccentricities},
		3: {law.Heights},
	} {
		for _, op := range ops {
			g.addOrigin(cost, ofNumbers|headed, law.Source{Op: op})
			g.addOrigin(cost+1, ofNumbers, law.Source{Op: op, Among: law.Leaves})
			g.addOrigin(cost+1, ofNumbers, law.Source{Op: op, Among: law.RootChildren})
		}
	}
	g.addOrigin(3, numeric, law.Source{Op: law.Unmatched})
	g.addOrigin(4, ofNumbers, law.Source{Op: law.Twigs, Among: law.Leaves})
}

// addSubtrees adds the folds over a vertex's children, with a small change before or after.
func (g *grammar) addSubtrees() {
	changes := []*expr.Expr{
		nil, plus(x, 1), of(expr.Equal, x, 0), of(expr.Xor, x, 1), of(expr.Remainder, x, 2), of(expr.Subtract, 1, x),
		plus(x, 2),
	}
	for rank, fold := range []law.FoldOp{law.Xor, law.Mex, law.Sum, law.Max, law.Min} {
		for before, inner := range changes {
			for after, outer := range changes {
				chain := &law.Chain{Fold: law.Fold{Op: fold}}
				if inner != nil {
					chain.Steps = []law.Step{{Op: law.Map, Expr: inner}}
				}
				cost := 3 + rank/2 + (before+1)/2 + (after+1)/2 + min(before, after, 1)
				source := law.Source{Op: law.Subtrees, Inner: chain, Each: outer}
				g.addOrigin(cost, ofNumbers|headed, source)
				source.Among = law.RootChildren
				g.addOrigin(cost+2, ofNumbers, source)
			}
		}
	}
}

// addLines adds a number for each row, column or diagonal.
func (g *grammar) addLines() {
	after := func(op law.StepOp, e *expr.Expr, fold law.FoldOp) *law.Chain {
		return &law.Chain{Steps: []law.Step{{Op: op, Expr: e}}, Fold: law.Fold{Op: fold}}
	}
	just := func(fold law.FoldOp) *law.Chain { return &law.Chain{Fold: law.Fold{Op: fold}} }
	isZero, isSet := of(expr.Equal, x, 0), of(expr.Less, 0, x)
	for cost, chains := range [][]*law.Chain{
		1: {just(law.Sum)},
		2: {just(law.Xor)},
		3: {just(law.Max), just(law.Min), after(law.Keep, isZero, law.Length)},
		4: {
			after(law.Keep, isSet, law.Length), after(law.While, isZero, law.Length),
			after(law.Places, isSet, law.Max),
		},
		5: {just(law.AlternatingSum), after(law.Runs, nil, law.Length), after(law.Places, isSet, law.Xor)},
	} {
		for _, inner := range chains {
			line := func(op law.SourceOp) law.Source { return law.Source{Op: op, Inner: inner} }
			g.addOrigin(cost, ofNumbers|inOrder, line(law.Rows), line(law.Columns))
			g.addOrigin(cost+2, ofNumbers|inOrder, line(law.Antidiagonals), line(law.Diagonals))
		}
	}
}

var (
	row, column = expr.Var(law.Row), expr.Var(law.Column)
	rowsBelow   = of(expr.Subtract, plus(expr.Var(law.Height), -1), row)
	columnsLeft = of(expr.Subtract, plus(expr.Var(law.Width), -1), column)
)

// addCells adds the cells in some part of the grid.
func (g *grammar) addCells() {
	add := func(cost int, t traits, conditions ...*expr.Expr) {
		var kin []law.Source
		for _, condition := range conditions {
			kin = append(kin, law.Source{Op: law.Cells, Where: condition})
		}
		g.addOrigin(cost, ofNumbers|t, kin...)
	}
	isZero := func(e *expr.Expr) *expr.Expr { return of(expr.Equal, e, 0) }
	near, far := of(expr.Add, row, column), of(expr.Add, rowsBelow, columnsLeft)
	add(0, headed|tailed, nil)
	add(3, inOrder, isZero(row), isZero(column))
	add(3, inOrder, law.IsInLastRow, law.IsInLastColumn)
	add(3, inOrder, of(expr.Equal, row, column), of(expr.Equal, row, columnsLeft))
	add(3, 0, remainderIs(near, 2, 0), remainderIs(near, 2, 1))
	add(4, 0, remainderIs(far, 2, 0), remainderIs(far, 2, 1))
	add(4, 0, remainderIs(row, 2, 0), remainderIs(row, 2, 1), remainderIs(column, 2, 0), remainderIs(column, 2, 1))
	add(5, 0, remainderIs(rowsBelow, 2, 0), remainderIs(rowsBelow, 2, 1))
	add(5, 0, remainderIs(columnsLeft, 2, 0), remainderIs(columnsLeft, 2, 1))
	add(5, 0, remainderIs(near, 3, 0), remainderIs(near, 3, 1), remainderIs(near, 3, 2))
	add(4, 0, law.IsCorner)
	add(5, 0, law.IsOnBorder, not(law.IsOnBorder))
}

// pairBase is more than any item or side that a lane reaches.
const pairBase = 1 << 21

func pairOf(first, second *expr.Expr) *expr.Expr {
	return of(expr.Add, of(expr.Multiply, first, pairBase), second)
}

// addPlacesOfCells adds a function of the place of each odd cell, from either corner; and each cell weighted by one.
func (g *grammar) addPlacesOfCells() {
	for extra, place := range [][2]*expr.Expr{{row, column}, {rowsBelow, columnsLeft}} {
		r, c := place[0], place[1]
		add := func(cost int, t traits, each ...*expr.Expr) {
			var kin []law.Source
			for _, e := range each {
				kin = append(kin, law.Source{Op: law.Cells, Where: isOdd, Each: e})
			}
			g.addOrigin(cost+extra, t, kin...)
		}
		add(3, ofNumbers, r, c)
		add(3, ofNumbers, of(expr.Add, r, c))
		add(4, ofNumbers, of(expr.Xor, r, c))
		add(4, ofNumbers, of(expr.Min, r, c), of(expr.Max, r, c))
		add(5, ofNumbers, of(expr.Min, lowestBit(plus(r, 1)), lowestBit(plus(c, 1))))
		add(3, paired, pairOf(r, c))
		g.addOrigin(5+extra, ofNumbers, law.Source{Op: law.Cells, Each: of(expr.Multiply, x, of(expr.Add, r, c))})
	}
}
