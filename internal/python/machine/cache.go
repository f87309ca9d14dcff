package machine

// callCached calls a function that has a cache, unless that has the answer.
func (m *Machine) callCached(cached value, base, count int, names []string) value {
	key := m.cacheKey(m.registers[base:base+count], names)
	results := m.run(cached)[1]
	if place := m.lookUp(results, key); place >= 0 {
		result := m.valueAt(results, place)
		if result.isLazy() {
			refuse("this cached function gives a generator, which its first call has used up; " +
				"return a tuple(...), or drop the cache")
		}
		return result
	}
	// The cache and the key go below the arguments, where they outlast the call.
	m.reachTo(base + count + 2)
	copy(m.registers[base+2:], m.registers[base:base+count])
	m.registers[base], m.registers[base+1] = results, key
	result := m.call(m.run(cached)[0], base+2, count, names)
	results, key = m.registers[base], m.registers[base+1]
	if m.isOld(results) {
		if !m.isConstant(result, 0) { // whoever gets it next sees what this caller does to it
			m.noteChange()
		}
		m.remember(results)
	}
	m.insertTouched(results, key, result)
	return result
}

// cacheKey is as CPython's, in which f(1) and f(True) are two entries.
func (m *Machine) cacheKey(arguments []value, names []string) value {
	if len(arguments) == 1 && len(names) == 0 {
		if v := arguments[0]; v.isSmall() || v.is(kindBig) || v.isString() {
			return v
		}
	}
	key := m.newTuple(arguments...)
	for _, name := range names {
		key = m.concatenate(key, m.newTuple(missing, m.newString(name)))
	}
	return key
}

// isConstant reports whether nothing in a value can change.
func (m *Machine) isConstant(v value, depth int) bool {
	const deepest = 100
	if v.kind() < kindObject {
		return true
	}
	if depth == deepest || !v.isBetween(kindTuple, kindRange) && !v.is(kindFrozenset) {
		return false
	}
	items := m.run(v)
	if v.is(kindFrozenset) {
		items = m.items(v)
	}
	m.spend(len(items))
	for _, item := range items {
		if !m.isConstant(item, depth+1) {
			return false
		}
	}
	return true
}

// uncached returns the function within any caches.
func (h *heap) uncached(f value) value {
	for f.is(kindCached) {
		f = h.run(f)[0]
	}
	return f
}

func init() {
	register(
		native{name: "_cached", least: 1, most: 1, run: func(m *Machine, args []value) value {
			for f, depth := args[0], 0; f.is(kindCached); f, depth = m.run(f)[0], depth+1 {
				checkNesting(depth) // a call goes through these without counting its depth
			}
			return m.newRun(kindCached, []value{args[0], m.newTable(kindDict)})
		}},
		native{name: "_refuse", least: 1, most: 1, run: func(m *Machine, args []value) value {
			refuse("%s", m.str(args[0]))
			return unset
		}},
	)
	constantMakers["_missing"] = func(*Machine) value { return missing }
}
