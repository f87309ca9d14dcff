package script

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/python/ir"
)

// This file says what each operation shows of the type of its operands.

// needs notes that a value must be a number, or a sequence.
func (t *tracer) needs(s sketch, u use) {
	if s.sort == subject {
		t.use |= u
	}
}

// loopOver returns an item of a value.
func (t *tracer) loopOver(s sketch) sketch {
	t.needs(s, asSequence)
	return s.item()
}

// alike notes that two values have one type, as they do if they are compared or added.
func (t *tracer) alike(a, b sketch) {
	for _, pair := range [][2]sketch{{a, b}, {b, a}} {
		switch pair[1].sort {
		case number:
			t.needs(pair[0], asNumber)
		case sequence:
			t.needs(pair[0], asSequence)
		}
	}
	if a.holdsSubject() && len(a.items) == len(b.items) {
		for i := range a.items {
			t.alike(a.items[i], b.items[i])
		}
	}
}

// lookFor notes that a value is looked for among the items of another, or among its keys.
func (t *tracer) lookFor(wanted, among sketch) {
	t.needs(among, asSequence)
	for _, item := range among.items {
		t.alike(wanted, item)
	}
}

// operation returns the sketch of an expression, given those of its children.
func (t *tracer) operation(e ir.Expression, operands []sketch) sketch {
	if t.isOver() || len(operands) == 0 {
		return sketch{}
	}
	first, last := operands[0], operands[len(operands)-1]
	switch n := e.(type) {
	case *ir.Binary:
		return t.arithmetic(n.Operator, first, last)
	case *ir.Unary:
		if n.Operator != ir.Not {
			t.needs(first, asNumber)
		}
		return sketch{sort: number}
	case *ir.Compare:
		if n.Operator == ir.In || n.Operator == ir.NotIn {
			t.lookFor(first, last)
		} else {
			t.alike(first, last)
		}
		return sketch{sort: number}
	case *ir.Index:
		return t.index(first, last)
	case *ir.Slice:
		t.needs(first, asSequence)
		for _, bound := range operands[1:] {
			t.needs(bound, asNumber)
		}
		return sketch{sort: sequence}
	case *ir.Dict:
		keys := sketch{sort: dict}
		for entry := range slices.Chunk(operands, 2) {
			keys.items = append(keys.items, entry[0])
		}
		return keys
	case *ir.Conditional, *ir.And, *ir.Or:
		if other := operands[len(operands)-2]; other.holdsSubject() {
			return other
		}
		return last
	case *ir.Block:
		return last
	}
	return sketch{}
}

func (t *tracer) arithmetic(operator ir.Operator, left, right sketch) sketch {
	isEither := func(s sort) bool { return left.sort == s || right.sort == s }
	switch {
	case isEither(set):
		return sketch{sort: set}
	case operator == ir.Modulo && left.sort != number && left.sort != subject: // it may fill in a string
		return sketch{sort: left.sort}
	case operator == ir.Add:
		t.alike(left, right)
	case operator == ir.Multiply && !isEither(sequence) && left.sort != right.sort: // a tuple can be repeated
	default:
		t.needs(left, asNumber)
		t.needs(right, asNumber)
	}
	switch {
	case isEither(sequence):
		return sketch{sort: sequence}
	case isEither(subject):
		return sketch{sort: subject}
	case operator == ir.Multiply && isEither(unknown), !isEither(number):
		return sketch{}
	}
	return sketch{sort: number}
}

func (t *tracer) index(object, key sketch) sketch {
	t.needs(object, asSequence)
	switch object.sort {
	case dict:
		t.lookFor(key, object)
	case sequence:
		t.needs(key, asNumber)
		return object.item()
	}
	return sketch{}
}

func (t *tracer) method(object sketch, name string, arguments []sketch) sketch {
	if strings.HasPrefix(name, "bit_") {
		t.needs(object, asNumber)
		return sketch{sort: number}
	}
	t.needs(object, asSequence)
	if name == "get" && len(arguments) > 0 {
		t.lookFor(arguments[0], object)
	}
	return sketch{}
}

// The built-ins that take only numbers, those that copy the items of their first argument, and those that read them.
var (
	takeNumbers = strings.Fields(`abs bin chr divmod float hex int oct pow range round
		lastmove.is_prime lastmove.popcount`)
	copyItems = strings.Fields(`frozenset iter list reversed set sorted tuple`)
	readItems = strings.Fields(`all any len max min sum zip math.prod collections.Counter collections.deque
		itertools.accumulate itertools.chain itertools.combinations itertools.groupby itertools.pairwise
		itertools.permutations`)
)

func (t *tracer) builtin(name string, arguments []sketch) sketch {
	if len(arguments) == 0 {
		return sketch{}
	}
	first := arguments[0]
	if name == "min" || name == "max" || name == "sorted" {
		compared := arguments
		if len(arguments) == 1 {
			compared = first.items
			t.needs(first, asSequence)
		}
		for _, other := range compared {
			t.alike(compared[0], other)
			t.alike(compared[len(compared)-1], other)
		}
		return sketch{}
	}
	switch {
	case name == "map" || name == "filter":
		t.enter(first, []sketch{t.loopOver(arguments[len(arguments)-1])})
	case name == "enumerate":
		pair := sketch{sort: sequence, items: []sketch{{sort: number}, t.loopOver(first)}}
		return sketch{sort: sequence, items: []sketch{pair}}
	case slices.Contains(copyItems, name):
		t.needs(first, asSequence)
		if strings.HasSuffix(name, "set") {
			return sketch{sort: set, items: first.items}
		}
		return sketch{sort: sequence, items: first.items}
	case slices.Contains(readItems, name):
		t.needs(first, asSequence)
		if name == "len" {
			return sketch{sort: number}
		}
	case slices.Contains(takeNumbers, name), strings.HasPrefix(name, "math."):
		for _, argument := range arguments {
			t.needs(argument, asNumber)
		}
		if name == "range" {
			return sketch{sort: sequence, items: []sketch{{sort: number}}}
		}
	}
	return sketch{}
}
