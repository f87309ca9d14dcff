package symbolic

import (
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
)

func (r *runner) dictionary(e *ir.Dict) symbol {
	made := new(dictionary)
	for _, entry := range e.Entries {
		key, value := r.evaluate(entry.Key), r.evaluate(entry.Value)
		if !r.isSettled(tuple{key, value}) {
			r.refuse("a dict can be followed only if it holds constant numbers, strings and tuples")
		}
		r.failUnless(not(anyOf(r.matches(made, key)...)), "this dict has a key twice")
		made.keys, made.values = append(made.keys, key), append(made.values, value)
	}
	return made
}

// lookUp returns the value under a key. With nothing to give otherwise, the key must be there.
func (r *runner) lookUp(d *dictionary, key, otherwise symbol) symbol {
	matches := r.matches(d, key)
	if otherwise == nil {
		r.failUnless(anyOf(matches...), "this key may be missing")
	}
	found := otherwise
	for i, value := range d.values {
		if found == nil {
			found = value
		}
		found = r.merge(matches[i], value, found)
	}
	if found == nil {
		r.endPath()
	}
	return r.read(found)
}

// matches returns for each key of a dict the condition that it is a given one.
func (r *runner) matches(d *dictionary, key symbol) (conditions []*expr.Expr) {
	if key.kind() != ofInt {
		r.checkIsKey(key)
	}
	for _, known := range d.keys {
		conditions = append(conditions, r.areEqual(key, known))
	}
	return conditions
}

// viewOf returns the keys, values or items of a dict.
func (r *runner) viewOf(d *dictionary, part string) *collection {
	shown := d.keys
	switch part {
	case "values":
		shown = d.values
	case "items":
		shown = nil
		for i, key := range d.keys {
			shown = append(shown, tuple{r.read(key), r.read(d.values[i])})
		}
	}
	return r.newCollection(ofView, sureItems(shown))
}
