package law

import (
	"cmp"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// Source compiles a source. The caller must not change the result.
func (m *Machine) Source(s Source) func(Input) []int64 {
	switch s.Op {
	case Items:
		return func(in Input) []int64 { return in.Items }
	case Cells:
		return m.cells(s)
	case Rows, Columns, Diagonals, Antidiagonals:
		return m.lines(s)
	}
	ofVertices := ofTree[s.Op]
	if s.Op == Subtrees {
		ofVertices = m.subtrees(s)
	}
	return func(in Input) []int64 { return tree(in.Items).among(s.Among, ofVertices(in.Items)) }
}

func (m *Machine) cells(s Source) func(Input) []int64 {
	where, each := m.formula(cmp.Or(s.Where, expr.Int(1))), m.formula(cmp.Or(s.Each, expr.Var(Item)))
	variables := m.frame.Values
	return func(in Input) []int64 {
		out := make([]int64, 0, len(in.Items))
		variables[atHeight], variables[atWidth] = int64(in.Rows()), int64(in.Columns)
		for i, cell := range in.Items {
			variables[atItem], variables[atRow], variables[atColumn] = cell, int64(i/in.Columns), int64(i%in.Columns)
			if where() != 0 {
				out = append(out, each())
			}
		}
		return out
	}
}

// Rows returns how many a grid has.
func (in Input) Rows() int { return len(in.Items) / max(in.Columns, 1) }

func (m *Machine) lines(s Source) func(Input) []int64 {
	inner := m.Chain(*s.Inner)
	var line []int64
	return func(in Input) (out []int64) {
		rows, columns := in.Rows(), in.Columns
		read := func(row, column, down, right int) {
			line = line[:0]
			for ; row < rows && column >= 0 && column < columns; row, column = row+down, column+right {
				line = append(line, in.Items[row*columns+column])
			}
			out = append(out, inner(line))
		}
		for k := range rows + columns - 1 {
			switch {
			case s.Op == Rows && k < rows:
				read(k, 0, 0, 1)
			case s.Op == Columns && k < columns:
				read(0, k, 1, 0)
			case s.Op == Diagonals:
				read(max(rows-1-k, 0), max(k-rows+1, 0), 1, 1)
			case s.Op == Antidiagonals:
				read(max(k-columns+1, 0), min(k, columns-1), 1, -1)
			}
		}
		return out
	}
}

// A tree holds the parent of vertex v at v - 1.
type tree []int64

// ofTree gives a number to each vertex.
var ofTree = map[SourceOp]func(tree) []int64{
	Depths: tree.depths, Heights: tree.heights, Sizes: tree.sizes, Children: tree.children, Degrees: tree.degrees,
	Eccentricities: tree.eccentricities, Twigs: tree.twigs, Unmatched: tree.unmatched,
}

func (t tree) among(which Vertices, values []int64) []int64 {
	if which == AllVertices {
		return values
	}
	children, out := t.children(), values[:0]
	for v, value := range values {
		if which == Leaves && children[v] == 0 || which == RootChildren && v > 0 && t[v-1] == 0 {
			out = append(out, value)
		}
	}
	return out
}

// upwards gives every vertex a starting value, and then lets each change its parent's, from the last to the first.
func (t tree) upwards(start int64, update func(parent, child int64) int64) []int64 {
	values := slices.Repeat([]int64{start}, len(t)+1)
	for i, parent := range slices.Backward(t) {
		values[parent] = update(values[parent], values[i+1])
	}
	return values
}

func (t tree) heights() []int64 {
	return t.upwards(0, func(parent, child int64) int64 { return max(parent, child+1) })
}

func (t tree) sizes() []int64 {
	return t.upwards(1, func(parent, child int64) int64 { return parent + child })
}

func (t tree) children() []int64 {
	return t.upwards(0, func(parent, _ int64) int64 { return parent + 1 })
}

func (t tree) degrees() []int64 {
	degrees := t.children()
	for i := range t {
		degrees[i+1]++
	}
	return degrees
}

func (t tree) depths() []int64 {
	depths := make([]int64, len(t)+1)
	for i, parent := range t {
		depths[i+1] = depths[parent] + 1
	}
	return depths
}

func (t tree) twigs() []int64 {
	children, twigs := t.children(), slices.Repeat([]int64{1}, len(t)+1)
	for i, parent := range t {
		if children[parent] == 1 {
			twigs[i+1] += twigs[parent]
		}
	}
	return twigs
}

func (t tree) unmatched() []int64 {
	free := slices.Repeat([]int64{1}, len(t)+1)
	for i, parent := range slices.Backward(t) {
		if free[parent] == 1 && free[i+1] == 1 {
			free[parent], free[i+1] = 0, 0
		}
	}
	return free
}

func (t tree) eccentricities() []int64 {
	// The longest path down from each vertex, the longest through another child, and the longest through its parent.
	down, second, up := make([]int64, len(t)+1), make([]int64, len(t)+1), make([]int64, len(t)+1)
	for i, parent := range slices.Backward(t) {
		through := down[i+1] + 1
		down[parent], second[parent] = max(down[parent], through), max(second[parent], min(down[parent], through))
	}
	for i, parent := range t {
		aside := down[parent]
		if aside == down[i+1]+1 {
			aside = second[parent]
		}
		up[i+1] = max(up[parent], aside) + 1
	}
	for v := range up {
		up[v] = max(up[v], down[v])
	}
	return up
}

func (m *Machine) subtrees(s Source) func(tree) []int64 {
	inner, each := m.Chain(*s.Inner), m.formula(cmp.Or(s.Each, expr.Var(Item)))
	var below []int64
	return func(t tree) []int64 {
		values := make([]int64, len(t)+1)
		firstChild, nextSibling := make([]int, len(values)), make([]int, len(values)) // 0 for none
		for v := len(t); v >= 0; v-- {
			below = below[:0]
			for child := firstChild[v]; child != 0; child = nextSibling[child] {
				below = append(below, values[child])
			}
			m.frame.Values[atItem] = inner(below)
			values[v] = each()
			if v > 0 {
				nextSibling[v], firstChild[t[v-1]] = firstChild[t[v-1]], v
			}
		}
		return values
	}
}
