package model

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/verify/interpreter"
)

// This file reads tuples, lists and sets. lists.go changes them.

// A sequence is a tuple, a list, a set, a frozenset or a view of a dict. All that hold one see each change to it.
type sequence struct {
	mutable
	of    kind
	items []item
	path  *expr.Expr // on which it was made
}

func (s *sequence) kind() kind { return s.of }

// An item stands for a value where its condition holds.
type item struct {
	Choice
	// isLoose says that it stands for one value for each way to make its Choice, and that it is not known
	// how often each is there, or where among the loose items next to it. An item with free numbers is loose.
	isLoose bool
	value   value
}

func (it item) isPlain() bool { return it.If == always && !it.isLoose }

func plainItem(v value) item { return item{Choice: Choice{If: always}, value: v} }

func plainItems(values []value) (items []item) {
	for _, v := range values {
		items = append(items, plainItem(v))
	}
	return items
}

// plainValues returns the values of items that are all plain.
func plainValues(items []item) (values []value, arePlain bool) {
	for _, it := range items {
		if !it.isPlain() {
			return nil, false
		}
		values = append(values, it.value)
	}
	return values, true
}

// partsOf returns the items of a tuple that is no constant, if all are plain.
func partsOf(v value) (_ []value, isPlainTuple bool) {
	if s, isSequence := v.(*sequence); isSequence && s.of == tupleKind {
		return plainValues(s.items)
	}
	return nil, false
}

func loosened(items []item) []item {
	for i := range items {
		items[i].isLoose = true
	}
	return items
}

// newSequence keeps the slice.
func (t *translator) newSequence(k kind, items []item) *sequence {
	t.spend(1 + len(items))
	if k.isSet() {
		t.forEach(items, func(v value) { t.checkKey(v, false) })
	}
	return &sequence{t.newMutable(), k, items, t.path}
}

func (t *translator) newTuple(values ...value) value {
	return t.newSequence(tupleKind, plainItems(values))
}

// items returns what a loop over a value would give now, on this path. The caller may keep the slice.
func (t *translator) items(v value) []item {
	t.spend(1)
	switch v := v.(type) {
	case *sequence:
		t.noteRead(&v.mutable, v.made)
		if v.of.isSet() {
			return t.itemsOfSet(t.onThisPath(v.items))
		}
		return t.onThisPath(v.items)
	case *either:
		var yes, no []item
		path := t.path
		t.branch(v.condition, func() { yes = t.items(v.yes) }, func() { no = t.items(v.no) })
		t.resume(path)
		return t.onThisPath(t.merged(v.condition, yes, no))
	case *iterator:
		return t.onThisPath(t.drain(v))
	case *dictionary:
		t.spend(len(v.keys))
		return plainItems(v.keys)
	case *span:
		return []item{t.stepsOf(v)}
	case *constant:
		if r, isRange := v.value.(*interpreter.Range); isRange && !isListed(r) {
			return t.items(t.span(v))
		}
		return plainItems(t.valuesOf(v.value))
	}
	t.refuse("a loop over a %s is not covered", v.kind())
	return nil
}

// valuesOf lets the interpreter loop over a constant.
func (t *translator) valuesOf(iterable interpreter.Value) (values []value) {
	all, err := t.interpreter.Items(iterable)
	t.check(err)
	t.spend(len(all))
	for _, v := range all {
		values = append(values, &constant{v})
	}
	return values
}

// onThisPath copies items, and leaves out what the path plainly settles. It says nothing of an item's free numbers.
func (t *translator) onThisPath(items []item) (kept []item) {
	t.spend(len(items))
	for _, it := range items {
		if len(it.Free) == 0 {
			it.If = t.settled(it.If)
		}
		if it.If != never {
			kept = append(kept, it)
		}
	}
	return kept
}

// itemsOfSet knows the order, and which items are equal, only if all are constant.
func (t *translator) itemsOfSet(items []item) []item {
	values, arePlain := plainValues(items)
	all, areConstant := t.constants(values...)
	if !arePlain || !areConstant {
		return loosened(items)
	}
	return plainItems(t.valuesOf(t.constant(t.callConstant("set", all))))
}

// merged is yes where a condition holds, and else no. It pairs off the items that both begin with.
func (t *translator) merged(condition *expr.Expr, yes, no []item) (items []item) {
	t.spend(len(yes) + len(no))
	for ; len(yes) > 0 && len(no) > 0; yes, no = yes[1:], no[1:] {
		a, b := yes[0], no[0]
		isAlike := a.If == b.If && a.isLoose == b.isLoose && slices.Equal(a.Free, b.Free)
		if !isAlike || a.value != b.value && !a.isPlain() {
			break
		}
		a.value = t.choose(condition, a.value, b.value)
		items = append(items, a)
	}
	for _, it := range yes {
		it.If = and(condition, it.If)
		items = append(items, it)
	}
	for _, it := range no {
		it.If = and(not(condition), it.If)
		items = append(items, it)
	}
	return items
}

// counted is items, where each stands for one value at most.
func (t *translator) counted(v value) []item {
	items := t.items(v)
	if slices.ContainsFunc(items, func(it item) bool { return it.isLoose }) {
		t.refuse("something whose length or order is not known is counted, or used by the places of its items")
	}
	return items
}

// listings computes a value from each list of values that an iterable may give, on the path where it gives that.
func (t *translator) listings(iterable value, compute func([]value) value) value {
	var from func(taken []value, rest []item) value
	from = func(taken []value, rest []item) value {
		t.spend(len(taken))
		taken = slices.Clone(taken)
		for i, it := range rest {
			if it.If != always {
				return t.conditional(it.If,
					func() value { return from(append(taken, it.value), rest[i+1:]) },
					func() value { return from(taken, rest[i+1:]) })
			}
			t.spend(1)
			taken = append(taken, it.value)
		}
		return compute(taken)
	}
	return t.cases(iterable, func(v value) value { return from(nil, t.counted(v)) })
}

func (t *translator) eachListing(iterable value, visit func([]value)) {
	t.listings(iterable, func(values []value) value {
		visit(values)
		return none
	})
}

// listed returns the values of an iterable that gives as many on every path.
func (t *translator) listed(iterable value) []value {
	values, isOneLength := partsOf(t.listings(iterable, func(values []value) value { return t.newTuple(values...) }))
	if !isOneLength {
		t.refuse("the length of a sequence varies where it may not")
	}
	return values
}

// places returns, for each place of a sequence, where an index means it.
func (t *translator) places(index value, length int) (all []*expr.Expr) {
	i, isInRange := t.number(index), never
	for place := range int64(length) {
		isMeant := truth(i.N == place || i.N == place-int64(length))
		if i.Op != expr.Number {
			isMeant = or(t.of(expr.Equal, i, expr.Int(place)), t.of(expr.Equal, i, expr.Int(place-int64(length))))
		}
		all, isInRange = append(all, isMeant), or(isInRange, isMeant)
	}
	t.forbid(not(isInRange), "an index is out of range")
	return all
}

func (t *translator) index(container, key value) value {
	return t.cases(container, func(container value) value {
		k := container.kind()
		if k == dictKind {
			return t.lookUp(container, key, nil)
		}
		if !k.isOrdered() && k != rangeKind && k != strKind {
			t.refuse("an index into a %s is not covered", k)
		}
		c, isConstant := container.(*constant)
		if index, isFixed := key.(*constant); isConstant && isFixed {
			return t.computed(t.interpreter.Index(c.value, index.value))
		}
		return t.listings(container, func(values []value) (found value) {
			for i, isMeant := range t.places(key, len(values)) {
				found = t.choose(isMeant, values[i], found)
			}
			return found
		})
	})
}

func (t *translator) slice(container, low, high, step value) value {
	cut := func(whole value) value {
		return t.computed(t.interpreter.Slice(t.constant(whole), t.constant(low), t.constant(high), t.constant(step)))
	}
	return t.cases(container, func(container value) value {
		if !container.kind().isOrdered() {
			return cut(container)
		}
		return t.listings(container, func(values []value) value {
			var taken []value
			for _, place := range t.valuesOf(t.constant(cut(t.callConstant("range", len(values))))) {
				taken = append(taken, values[t.count(place)])
			}
			return t.newSequence(container.kind(), plainItems(taken))
		})
	})
}

func (t *translator) repeat(v, times value) value {
	var items []item
	for range t.count(times) {
		items = append(items, t.items(v)...)
	}
	return t.newSequence(v.kind(), items)
}

// total adds up what each item is worth.
func (t *translator) total(items []item, worth func(value) *expr.Expr) value {
	sum := expr.Int(0)
	for _, it := range items {
		t.under(it.If, func() { sum = t.of(expr.Add, sum, ifElse(it.If, worth(it.value), expr.Int(0))) })
	}
	return integerOf(sum)
}
