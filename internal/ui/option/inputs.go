package option

import (
	"slices"

	"example.test/lastmove.git/internal/base/diagnostic"
)

// TableDraft is Draft for a table, a check or a pattern, where an expression beside piles makes the first position.
// sizesItsOwn says that the verb needs no length.
func (v Values) TableDraft(sizesItsOwn bool) (*Draft, error) {
	switch {
	case v.Has("length") && !slices.ContainsFunc([]string{"items", "letters", "trees", "grid"}, v.Has):
		return nil, diagnostic.Optionf("length", " means nothing without {{letters}} or {{items}}; give that too")
	case v.Has("letters") && !v.Has("length") && !sizesItsOwn:
		return nil, diagnostic.Optionf("letters", " means nothing without {{length}}; give that too")
	}
	d, err := v.Only(func(o *Option) bool { return o.Name != "position" }).Draft()
	switch {
	case err != nil:
		return nil, err
	case v.Has("trees") && d.Game.Trees == 0:
		return nil, diagnostic.Optionf("trees", " 0: a tree has a vertex at least; give the most, as in {{trees 9}}")
	}
	d.Game.Position = append(d.Game.Position, v.Texts("position")...)
	return d, nil
}
