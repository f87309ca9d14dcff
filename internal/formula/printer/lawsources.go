package printer

import (
	"cmp"
	"fmt"
	"math/big"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

var theItem = expr.Var(law.Item)

// source writes the first sequence of a number, and returns it in a variable.
func (w *lawWriter) source(n *law.Number) sequence {
	switch n.Source.Op {
	case law.Items:
		return sequence{w.input, w.extentOfItems()}
	case law.Cells:
		return w.hold(w.cells(n.Source))
	case law.Rows, law.Columns, law.Diagonals, law.Antidiagonals:
		return w.hold(w.linesOfGrid(n))
	case law.Subtrees:
		return w.hold(w.atVertices(n.Source.Among, w.subtrees(n)))
	}
	return w.hold(w.atVertices(n.Source.Among, sequence{w.call(string(n.Source.Op), w.input), aCount}))
}

// extentOfItems allows for all that a program reads.
func (w *lawWriter) extentOfItems() extent {
	if w.space.Shape == law.Word {
		return extent{bound: big.NewInt(int64(len(w.space.Letters)))}
	}
	if w.space.IsOpen {
		return extent{largestInput, w.space.Least < 0}
	}
	return extent{largestOf(w.space.Least, w.space.Most), w.space.Least < 0}
}

var pickers = map[law.Vertices]string{law.Leaves: "at_leaves", law.RootChildren: "at_root_children"}

// atVertices keeps the entries of some vertices.
func (w *lawWriter) atVertices(vertices law.Vertices, s sequence) sequence {
	if vertices != law.AllVertices {
		s.code = w.call(pickers[vertices], w.input+", "+s.code)
	}
	return s
}

func (w *lawWriter) cells(s law.Source) sequence {
	variables := []string{law.Item, law.Row, law.Column, law.Height, law.Width}
	w.assume(w.extentOfItems(), law.Item)
	w.assume(aCount, variables[1:]...)
	where := w.condition(cmp.Or(s.Where, expr.Of(expr.And))).text
	each, entries := w.entry(cmp.Or(s.Each, theItem))
	if w.name != "python" {
		functions := w.lambda(variables, true, where) + ", " + w.lambda(variables, false, each)
		return sequence{w.call("cells", "grid, "+functions), entries}
	}
	if mentions(law.Height, s.Where, s.Each) || mentions(law.Width, s.Where, s.Each) {
		w.let("h, w", "len(grid), len(grid[0])")
	}
	loops := "for row in grid for x in row"
	if mentions(law.Row, s.Where, s.Each) || mentions(law.Column, s.Where, s.Each) {
		loops = "for r, row in enumerate(grid) for c, x in enumerate(row)"
	}
	if s.Where != nil {
		loops += " if " + where
	}
	return sequence{"[" + each + " " + loops + "]", entries}
}

// linesOfGrid gives each row, column or diagonal a value.
func (w *lawWriter) linesOfGrid(n *law.Number) sequence {
	lines := w.input
	if n.Source.Op != law.Rows {
		lines = w.call(string(n.Source.Op), w.input)
	}
	var values extent
	valueOf := w.inner(n.Name+"_of_line", func() (code string) {
		code, values = w.valueOfEntries(n.Source, w.extentOfItems())
		return code
	})
	if w.name == "python" {
		return sequence{fmt.Sprintf("[%s(line) for line in %s]", valueOf, lines), values}
	}
	return sequence{w.call("of_each", lines+", "+valueOf), values}
}

func (w *lawWriter) subtrees(n *law.Number) sequence {
	write, values := w.settle(func(w *lawWriter, children extent) (string, extent) {
		return w.valueOfEntries(n.Source, children)
	})
	return sequence{w.call("subtrees", w.input+", "+w.inner(n.Name+"_of_children", write)), values}
}

// valueOfEntries writes the steps of an inner chain, and returns the entry that they lead to.
func (w *lawWriter) valueOfEntries(s law.Source, entries extent) (string, extent) {
	each := cmp.Or(s.Each, theItem)
	if mentions(law.Item, each) {
		w.chain(law.Item, sequence{"entries", entries}, *s.Inner)
	}
	return w.entry(each)
}

// inner declares a function of entries, and returns its name. body writes its statements, and returns its result.
func (w *lawWriter) inner(name string, body func() string) string {
	name = w.spell(name)
	opening := w.choose("def %s(entries)", "auto %s = [&](sequence entries)", "%s := func(entries []int64) int64")
	hadEntries := w.hasEntries
	w.hasEntries = true
	w.block(fmt.Sprintf(opening, name), func() { w.give(body()) })
	w.hasEntries = hadEntries
	if w.name == "cpp" {
		w.lines[len(w.lines)-1] += ";"
	}
	return name
}
