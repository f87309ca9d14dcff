package symbolic

import "slices"

// An iterator holds all its items from the start, though Python makes each on demand. That comes to the same
// if making them changes nothing else, and nothing that they were made from changes until the last is taken.
type iterator struct {
	born   place
	serial int
	items  []item
	reads  []reading
	isUsed bool
}

// newIterator returns an iterator over the items that list returns.
func (r *runner) newIterator(list func() []item) *iterator {
	made := &iterator{born: r.place}
	made.reads = r.alone(func() { made.items = list() })
	made.serial = r.nextSerial()
	return made
}

// generate runs a generator's body.
func (r *runner) generate(f *function, arguments tuple, named map[string]symbol) symbol {
	return r.newIterator(func() []item {
		yielded := r.newCollection(ofList, nil)
		r.run(f, arguments, named, yielded)
		return yielded.items
	})
}

// yield hands a value out of the generator in hand.
func (r *runner) yield(value symbol) {
	if value == missing { // the library's way to end
		r.leave(r.frame.returns, none{})
	}
	r.freeze(value)
	r.grow(r.frame.yielded, []item{{value: value}})
}

// yielding returns an iterator for a built-in, which is as a generator of the items that list returns.
func (r *runner) yielding(list func() []item) symbol {
	made := r.newIterator(list)
	for _, it := range made.items {
		r.freeze(it.value)
	}
	return made
}

// product is that of itertools, which takes the items of its iterables at once.
func (r *runner) product(iterables tuple) symbol {
	var pools tuple
	for _, iterable := range iterables {
		pools = append(pools, r.newCollection(ofList, r.items(iterable)))
	}
	return r.newIterator(func() []item {
		rows := r.newCollection(ofList, nil)
		var complete func(row tuple)
		complete = func(row tuple) {
			if r.spend(len(row)); len(row) == len(pools) {
				r.grow(rows, []item{{value: row}})
				return
			}
			r.each(pools[len(row)], func(value symbol) { complete(append(slices.Clip(row), value)) })
		}
		complete(nil)
		return rows.items
	})
}

// iterate returns iter(v).
func (r *runner) iterate(v symbol) symbol {
	if v.kind() == ofIterator {
		return v
	}
	return r.newIterator(func() []item { return r.items(v) })
}

// consume returns the items of an iterator. The caller must check after each that the readings still stand.
func (r *runner) consume(it *iterator) ([]item, []reading) {
	if it.isUsed || it.serial < r.fileEnd || !slices.Equal(r.loops, it.born.loops) {
		r.refuse("this iterator may be used twice; make it a list")
	}
	it.isUsed = true
	r.checkUnchanged(it.reads)
	for _, read := range it.reads {
		r.noteRead(read.mutable)
	}
	return it.items, it.reads
}

func (r *runner) checkUnchanged(reads []reading) {
	r.spend(len(reads) / 64)
	for _, read := range reads {
		if read.changes != read.seen {
			r.refuse("something changes while this loop or generator still depends on it; make a list first")
		}
	}
}

// callCached runs a function with a cache. The cache cannot show if the function depends on nothing that changes.
func (r *runner) callCached(f *function, arguments tuple, named map[string]symbol) (result symbol) {
	if f.hasCachedValues || r.fileEnd == 0 {
		r.refuse("the top of the file calls this cached function, so its cache may hold what no longer applies")
	}
	r.checkIsKey(arguments)
	for _, value := range named {
		r.checkIsKey(value)
	}
	for _, read := range r.alone(func() { result = r.enter(f, arguments, named) }) {
		if len(r.loops) > 0 {
			r.refuse("this cached function uses a variable that may differ from round to round")
		}
		read.isFrozen = true
	}
	r.freeze(result)
	return result
}
