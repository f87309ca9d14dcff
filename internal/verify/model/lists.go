package model

import (
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
)

// change notes that a list or a set is about to change. It returns that, and where it does.
func (t *translator) change(v value) (_ *sequence, condition *expr.Expr) {
	s, isOwn := v.(*sequence)
	if !isOwn {
		t.refuse("it changes a %s that is a constant", v.kind())
	}
	t.noteChange(&s.mutable)
	if s.path == t.path {
		return s, always
	}
	return s, t.path
}

// add appends a value. A list or a set from outside a round gets one for each time round.
func (t *translator) add(to, v value) {
	t.eachCase(to, func(to value) {
		s, condition := t.change(to)
		if s.of == setKind {
			t.checkKey(v, false)
		}
		for _, round := range t.scopesSince(s.made) {
			round.grown[s] = true
		}
		s.items = append(s.items, item{Choice{t.freeSince(s.made), condition}, t.isRepeatedSince(s.made), v})
	})
}

func (t *translator) extend(to, more value) {
	if more.kind().isOrdered() { // this takes the items at once, so it may be the same list
		more = t.newSequence(tupleKind, t.items(more))
	}
	t.consume(more, func(it item) {
		t.forEach([]item{it}, func(v value) { t.add(to, v) })
	})
}

// rewrite gives a list other items on this path.
func (t *translator) rewrite(list value, items []item) {
	if list.kind() != listKind {
		t.refuse("it sets an item of a %s", list.kind())
	}
	s, condition := t.change(list)
	if t.isRepeatedSince(s.made) {
		t.refuse("a loop with no bound rearranges a list that it has not made")
	}
	if condition != always {
		items = t.merged(condition, items, s.items)
	}
	s.items = items
}

// edit gives a list the values that a function makes of its own, and returns what else that gives.
func (t *translator) edit(list value, remake func([]value) ([]value, value)) value {
	return t.cases(list, func(list value) value {
		return t.listings(list, func(values []value) value {
			values, result := remake(values)
			t.rewrite(list, plainItems(values))
			return result
		})
	})
}

// sort orders a list by a list of keys. It finds the order only for a fixed count of ints or of constants.
func (t *translator) sort(list, by value) {
	items, keyItems := t.items(list), t.items(by)
	values, arePlain := plainValues(items)
	keys, areKeysPlain := plainValues(keyItems)
	_, areConstant := t.constants(keys...)
	if depth := t.depthOfKeys(keyItems); !arePlain || !areKeysPlain || depth > 0 && !areConstant {
		t.rewrite(list, loosened(items))
		return
	}
	for i := range values {
		for j := i; j > 0; j-- { // each value sinks to its place
			sinks := t.compare(ir.Less, keys[j], keys[j-1])
			for _, row := range [][]value{values, keys} {
				row[j-1], row[j] = t.choose(sinks, row[j], row[j-1]), t.choose(sinks, row[j-1], row[j])
			}
		}
	}
	t.rewrite(list, plainItems(values))
}

// depthOfKeys refuses keys unless all are ints, which gives 0, or all are tuples of ints, or all lists of ints.
func (t *translator) depthOfKeys(keys []item) (depth int) {
	kinds := map[kind]bool{}
	t.forEach(keys, func(key value) {
		t.eachCase(key, func(key value) {
			if !key.kind().isOrdered() {
				t.number(key)
				kinds[intKind] = true
				return
			}
			t.forEach(t.items(key), func(part value) { t.number(part) })
			kinds[key.kind()], depth = true, 1
		})
	})
	if len(kinds) > 1 {
		t.refuse("keys of different types are sorted")
	}
	return depth
}
