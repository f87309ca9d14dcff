package shape

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/law"
)

// mostVertices bounds a table of trees. Up to there it has about a million.
const mostVertices = 17

// listTrees lists each rooted tree once, by its depths in preorder (Beyer and Hedetniemi, 1980).
func (l *Listing) listTrees() error {
	if l.space.Size > mostVertices {
		return budget.Limitf("a table holds trees of up to %d vertices, which is the limit; give a smaller {{trees}}",
			mostVertices)
	}
	for n := 1; n <= l.space.Size; n++ {
		depths := make([]byte, n)
		for v := range depths {
			depths[v] = byte(v)
		}
		first := len(l.trees)
		for isTree := true; isTree; isTree = advance(depths) {
			l.trees = append(l.trees, parentsOf(depths))
		}
		slices.SortFunc(l.trees[first:], slices.Compare)
	}
	return nil
}

// advance goes on to the next tree, from the path down to the star. It reports whether there is one.
func advance(depths []byte) bool {
	last := len(depths) - 1
	for last > 0 && depths[last] == 1 {
		last--
	}
	if last == 0 {
		return false
	}
	parent := last - 1
	for depths[parent] != depths[last]-1 {
		parent--
	}
	for v := last; v < len(depths); v++ {
		depths[v] = depths[v-(last-parent)]
	}
	return true
}

func parentsOf(depths []byte) []byte {
	parents := make([]byte, len(depths)-1)
	var latestAt [mostVertices]byte
	for v := 1; v < len(depths); v++ {
		parents[v-1], latestAt[depths[v]] = latestAt[depths[v]-1], byte(v)
	}
	return parents
}

func treeOf(parents []byte) law.Input {
	in := law.Input{Items: make([]int64, len(parents))}
	for i, parent := range parents {
		in.Items[i] = int64(parent)
	}
	return in
}

// Brackets spells a small tree so that its numbering does not show.
func Brackets(tree law.Input) string {
	children := make([][]string, len(tree.Items)+1)
	spell := func(v int) string {
		slices.Sort(children[v])
		return "(" + strings.Join(children[v], "") + ")"
	}
	for i, parent := range slices.Backward(tree.Items) {
		children[parent] = append(children[parent], spell(i+1))
	}
	return spell(0)
}
