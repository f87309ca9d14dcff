package symbolic

import (
	"cmp"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

func sureItems(values []symbol) []item {
	items := make([]item, len(values))
	for i, v := range values {
		items[i].value = v
	}
	return items
}

// open returns the items of a symbol that is no choice, and what must not change while a loop runs over them.
func (r *runner) open(v symbol) (items []item, reads []reading) {
	switch v := v.(type) {
	case tuple:
		items = sureItems(v)
	case span:
		items = r.itemsOfSpan(v)
	case *iterator:
		items, reads = r.consume(v)
	case *collection:
		items, reads = r.look(v), []reading{{&v.mutable, v.changes}}
		if v.is.isSet() {
			items = r.inOrderOfSet(items)
		}
	case word:
		r.spend(len(v))
		for _, letter := range v {
			items = append(items, item{value: word(letter)})
		}
	case *dictionary:
		items = r.viewOf(v, "keys").items
	case none, number, truth:
		r.fail("a loop cannot run over this %s", v.kind())
	default:
		r.refuse("a loop over a %s cannot be followed", v.kind())
	}
	r.spend(len(items) / 4)
	return items, reads
}

// inOrderOfSet returns constant numbers ascending, and each once. Of other items neither is known.
func (r *runner) inOrderOfSet(items []item) []item {
	isOpen := func(it item) bool {
		n, isNumber := it.value.(number)
		return !isNumber || !isConstant(n.Expr) || it.turn != 0 || len(it.when) > 0
	}
	if slices.ContainsFunc(items, isOpen) {
		return r.shuffled(items)
	}
	order := func(a, b item) int { return cmp.Compare(a.value.(number).N, b.value.(number).N) }
	items = slices.SortedFunc(slices.Values(items), order)
	return slices.CompactFunc(items, func(a, b item) bool { return order(a, b) == 0 })
}

// shuffled forgets the order of some items, and how often each comes.
func (r *runner) shuffled(items []item) []item {
	items, turn := slices.Clone(items), r.nextSerial()
	for i := range items {
		items[i].turn = turn
	}
	return items
}

// items returns what a loop over a symbol meets on the present path.
func (r *runner) items(v symbol) []item {
	if values, isTuple := v.(tuple); isTuple {
		r.spend(len(values))
		return sureItems(values)
	}
	met := r.newCollection(ofList, nil)
	r.each(v, func(value symbol) { r.grow(met, []item{{value: value}}) })
	return met.items
}

func isUnsure(it item) bool { return it.turn != 0 || len(it.when) > 0 }

// fixed returns the values of a sequence whose length does not depend on the piles.
func (r *runner) fixed(v symbol) tuple { return r.valuesOf(r.items(v)) }

func (r *runner) valuesOf(items []item) (values tuple) {
	for _, it := range items {
		switch isThere := allOf(it.when...); {
		case it.turn == 0 && !r.isPossible(not(isThere)):
			values = append(values, it.value)
		case it.turn != 0 || r.isPossible(isThere):
			r.refuse("the length or the order of this sequence depends on the piles")
		}
	}
	return values
}

// collect returns a new tuple, list or set.
func (r *runner) collect(is kind, items []item) symbol {
	if is.isSet() {
		r.checkAreKeys(items)
	}
	if is == ofTuple && !slices.ContainsFunc(items, isUnsure) {
		return r.valuesOf(items)
	}
	return r.newCollection(is, items)
}

func (r *runner) checkAreKeys(items []item) {
	for _, it := range items {
		r.checkIsKey(it.value)
	}
}

// few calls visit with the values of items that have no free variable, each with the condition for it.
func (r *runner) few(items []item, visit func(when *expr.Expr, value symbol)) {
	for _, it := range items {
		if len(it.free) > 0 {
			r.refuse("this goes over a whole range, whose length depends on the piles")
		}
		r.under(it.when, func() { visit(allOf(it.when...), it.value) })
	}
}

// isAny returns the condition that some value of a collection passes a test.
func (r *runner) isAny(v symbol, passes func(symbol) *expr.Expr) *expr.Expr {
	var some []*expr.Expr
	r.few(r.items(v), func(when *expr.Expr, value symbol) { some = append(some, allOf(when, passes(value))) })
	return anyOf(some...)
}

// total adds up what term makes of each value of a collection.
func (r *runner) total(v symbol, sum *expr.Expr, term func(symbol) *expr.Expr) symbol {
	items := r.items(v)
	r.few(items, func(when *expr.Expr, value symbol) {
		sum = r.shared(compute(expr.Add, sum, ifElse(when, term(value), expr.Int(0))))
	})
	if slices.ContainsFunc(items, func(it item) bool { return it.turn != 0 }) {
		r.refuse("how many items this has is not known, since some may be equal")
	}
	return number{sum}
}

// index returns the place that a constant index names.
func (r *runner) index(v symbol, length int) int {
	i := r.constant(v, "this index")
	if i < int64(-length) || i >= int64(length) {
		r.fail("the index %d is out of range", i)
	}
	return (int(i) + length) % length
}

// itemAt returns container[key], where the container is no choice.
func (r *runner) itemAt(container, key symbol) symbol {
	switch is := container.kind(); {
	case is == ofDictionary:
		return r.lookUp(container.(*dictionary), key, nil)
	case !is.isSequence() && is != ofRange:
		r.fail("an item of a %s cannot be followed", is)
	}
	values, isTuple := container.(tuple)
	if !isTuple {
		values = r.fixed(container)
	}
	i := r.offset(key, len(values))
	if isConstant(i) {
		return values[i.N]
	}
	picked := values[0]
	for n, value := range values[1:] {
		picked = r.merge(compare(expr.Equal, i, expr.Int(int64(n+1))), value, picked)
	}
	return picked
}

// offset returns the place, counted from 0, that any index names in a sequence of so many values.
func (r *runner) offset(index symbol, count int) *expr.Expr {
	i, length := r.number(index), expr.Int(int64(count))
	if isConstant(i) {
		return expr.Int(int64(r.index(index, count)))
	}
	if !isNatural(i) {
		i = r.shared(ifElse(compare(expr.Less, i, expr.Int(0)), compute(expr.Add, i, length), i))
	}
	isWithin := i.Op == expr.Remainder && isConstant(i.Args[1]) && 0 < i.Args[1].N && i.Args[1].N <= length.N
	if !isWithin {
		r.failUnless(allOf(compare(expr.AtMost, expr.Int(0), i), compare(expr.Less, i, length)),
			"this index may be out of range")
	}
	if count == 0 {
		r.endPath()
	}
	return i
}

// slice returns whole[low:high:step], where whole is no choice.
func (r *runner) slice(whole, low, high, step symbol) symbol {
	if !whole.kind().isSequence() {
		r.fail("a slice of a %s cannot be followed", whole.kind())
	}
	values := r.fixed(whole)
	length, stride := int64(len(values)), int64(1)
	if step.kind() != ofNone {
		stride = r.constant(step, "the step of this slice")
	}
	first, last := int64(0), length
	switch {
	case stride == 0:
		r.fail("the step of this slice is 0")
	case stride < 0:
		first, last = length-1, -1
	}
	within := func(bound symbol, otherwise int64) int64 {
		if bound.kind() == ofNone {
			return otherwise
		}
		n := r.constant(bound, "a bound of this slice")
		if n < 0 {
			n += length
		}
		return min(max(n, min(first, last)), max(first, last))
	}
	var part tuple
	for i, end := within(low, first), within(high, last); stride > 0 && i < end || stride < 0 && i > end; i += stride {
		part = append(part, values[i])
	}
	return r.collect(whole.kind(), sureItems(part))
}

// sorted returns some items in order. Unless they are a fixed count of numbers, that order is not known.
func (r *runner) sorted(items []item, isReversed *expr.Expr) []item {
	areNumbers := !slices.ContainsFunc(items, func(it item) bool { return it.value.kind() != ofInt })
	if !areNumbers {
		for _, it := range items {
			r.checkIsPiles(it.value)
		}
	}
	if !areNumbers || slices.ContainsFunc(items, isUnsure) {
		return r.shuffled(items)
	}
	rising := r.valuesOf(items)
	for last := range rising {
		for i := last; i > 0; i-- {
			r.spend(1)
			a, b := r.number(rising[i-1]), r.number(rising[i])
			rising[i-1], rising[i] = number{compute(expr.Min, a, b)}, number{compute(expr.Max, a, b)}
		}
	}
	values := make(tuple, len(rising))
	for i, value := range rising {
		values[i] = r.merge(isReversed, rising[len(rising)-1-i], value)
	}
	return sureItems(values)
}

// checkIsPiles refuses all but a tuple of numbers, any two of which can be compared.
func (r *runner) checkIsPiles(v symbol) {
	piles, isTuple := v.(tuple)
	r.spend(len(piles))
	if !isTuple || slices.ContainsFunc(piles, func(pile symbol) bool { return pile.kind() != ofInt }) {
		r.refuse("sorting can be followed only for numbers, and for tuples of them")
	}
}
