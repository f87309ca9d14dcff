package lawsearch

import (
	"math/bits"

	"example.test/lastmove.git/internal/formula/law"
)

// byChildren looks for a tree whose root's children are independent games: its value is a fold of an unknown function
// of theirs. It returns a guess that holds on all known rows and costs less than a bound, or nil.
func (b *bank) byChildren(bound int) *guess {
	c := b.compositions()[0]
	if b.space.Shape != law.Tree || c.total == nil || b.lanes == nil {
		return nil
	}
	f := c.solve(b.equationsOfChildren(c.table))
	if len(f) == 0 {
		return nil
	}
	found := b.fitOf(f, 1, "grundy")
	if found == nil { // a table will do if no XOR of its values leads out of it
		var all int64
		for key, value := range f {
			all |= key[0] | value
		}
		found = f.wholeTable(0, 1<<min(bits.Len64(uint64(all)), 62)-1)
	}
	if found == nil {
		return nil
	}
	inner := &law.Chain{Steps: []law.Step{{Op: law.Map, Expr: found.Expr}}, Fold: law.Fold{Op: c.fold}}
	subtrees := sequence{origin: &origin{Source: law.Source{Op: law.Subtrees, Inner: inner}}}
	g := &guess{found.cost + 8, applied(c.finish, subtrees.folded(law.Fold{Op: law.First}), nil)}
	if g.cost < bound && b.holds(g) {
		return g
	}
	return nil
}

// equationsOfChildren relates the value of each tree of the sample to those of the subtrees below its root.
func (b *bank) equationsOfChildren(t *table) (equations []equation) {
	allowance := b.probing
	for _, v := range b.valuesIn(t) {
		e, isKnown := equation{value: v.value}, true
		for _, subtree := range subtreesOf(b.rows[v.row].Input) {
			answer := b.ask(t, subtree, &allowance)
			e.entries, isKnown = append(e.entries, answer.Value), isKnown && answer.IsKnown
		}
		if isKnown {
			equations = append(equations, e)
		}
	}
	return equations
}

// subtreesOf returns those of the root's children.
func subtreesOf(tree law.Input) (subtrees []law.Input) {
	owners, names := make([]int, len(tree.Items)+1), make([]int64, len(tree.Items)+1)
	for i, parent := range tree.Items {
		if parent == 0 {
			owners[i+1], subtrees = len(subtrees), append(subtrees, law.Input{})
			continue
		}
		owners[i+1] = owners[parent]
		subtree := &subtrees[owners[parent]]
		subtree.Items = append(subtree.Items, names[parent])
		names[i+1] = int64(len(subtree.Items))
	}
	return subtrees
}
