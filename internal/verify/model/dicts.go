package model

import (
	"example.test/lastmove.git/internal/python/ir"
)

// A dictionary is a dict that nothing changes. No two of its keys are equal.
type dictionary struct{ keys, values []value }

func (*dictionary) kind() kind { return dictKind }

func (t *translator) newDictionary(entries []ir.Entry) value {
	d := &dictionary{}
	for _, entry := range entries {
		key := t.evaluate(entry.Key)
		t.forbid(t.compare(ir.In, key, d), "a dict has a key twice")
		d.keys, d.values = append(d.keys, key), append(d.values, t.evaluate(entry.Value))
	}
	return d
}

// dictionary takes any dict.
func (t *translator) dictionary(v value) *dictionary {
	if d, isOwn := v.(*dictionary); isOwn {
		return d
	}
	d := &dictionary{keys: t.valuesOf(t.constant(v))}
	for _, key := range d.keys {
		d.values = append(d.values, t.computed(t.interpreter.Index(t.constant(v), t.constant(key))))
	}
	return d
}

// lookUp returns the value of a key. For a missing key it gives otherwise, and refuses if that is nil.
func (t *translator) lookUp(dict, key, otherwise value) value {
	isThere := t.compare(ir.In, key, dict)
	if otherwise == nil {
		t.forbid(not(isThere), "a dict lacks a key")
	}
	if isThere == never {
		return otherwise
	}
	if both, areConstant := t.constants(dict, key); areConstant {
		return t.computed(t.interpreter.Index(both[0], both[1]))
	}
	found, d := otherwise, t.dictionary(dict)
	for i, other := range d.keys {
		found = t.choose(t.compare(ir.Equal, key, other), d.values[i], found)
	}
	return found
}

// view returns the keys, values or items of a dict.
func (t *translator) view(dict value, part string) value {
	d := t.dictionary(dict)
	switch part {
	case "keys":
		return t.newSequence(viewKind, plainItems(d.keys))
	case "values":
		return t.newSequence(viewKind, plainItems(d.values))
	}
	return t.newSequence(viewKind, t.zip([]value{t.newTuple(d.keys...), t.newTuple(d.values...)}))
}
