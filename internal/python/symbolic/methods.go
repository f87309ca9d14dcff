package symbolic

import (
	"math/bits"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
)

// callMethod calls a method of a symbol that is no choice.
func (r *runner) callMethod(self symbol, name string, arguments tuple, named map[string]symbol) symbol {
	var result symbol
	switch is := self.kind(); {
	case self == builtin("itertools.chain") && name == "from_iterable":
		result = r.callBuiltin("itertools.chain.from_iterable", arguments, named)
	case is == ofList && name == "sort" && len(arguments) == 0:
		r.sort(self.(*collection), r.isReversed(named))
		result = none{}
	case len(named) > 0:
	case is.isSequence() && name == "count" && len(arguments) == 1:
		result = r.total(self, expr.Int(0), func(v symbol) *expr.Expr { return oneIf(r.areEqual(v, arguments[0])) })
	case is == ofList:
		result = r.listMethod(self.(*collection), name, arguments)
	case is == ofSet:
		result = r.setMethod(self.(*collection), name, arguments)
	case is == ofDictionary && name == "get" && (len(arguments) == 1 || len(arguments) == 2):
		result = r.lookUp(self.(*dictionary), arguments[0], slices.Concat(arguments, tuple{none{}})[1])
	case is == ofDictionary && (name == "keys" || name == "values" || name == "items") && len(arguments) == 0:
		result = r.viewOf(self.(*dictionary), name)
	case is == ofInt && len(arguments) == 0:
		result = r.intMethod(r.number(self), name)
	case is == ofNone:
		r.fail("None has no method %s", name)
	}
	if result == nil {
		r.refuse("this call of the method %s cannot be followed", name)
	}
	return result
}

func (r *runner) listMethod(self *collection, name string, arguments tuple) (result symbol) {
	switch count := len(arguments); {
	case name == "append" && count == 1:
		r.grow(self, sureItems(arguments))
	case name == "extend" && count == 1:
		r.extend(self, arguments[0])
	case name == "copy" && count == 0:
		return r.collect(ofList, r.items(self))
	case name == "reverse" && count == 0:
		r.rearrange(self, func(values tuple) tuple {
			slices.Reverse(values)
			return values
		})
	case name == "insert" && count == 2:
		r.rearrange(self, func(values tuple) tuple {
			i, length := r.constant(arguments[0], "this index"), int64(len(values))
			if i < 0 {
				i += length
			}
			return slices.Insert(values, int(min(max(i, 0), length)), arguments[1])
		})
	case name == "pop" && count <= 1:
		r.rearrange(self, func(values tuple) tuple {
			i := r.index(slices.Concat(arguments, tuple{integer(-1)})[0], len(values))
			result = values[i]
			return slices.Delete(values, i, i+1)
		})
		return result
	default:
		return nil
	}
	return none{}
}

func (r *runner) setMethod(self *collection, name string, arguments tuple) symbol {
	switch {
	case name == "add" && len(arguments) == 1:
		r.checkIsKey(arguments)
		r.grow(self, sureItems(arguments))
	case name == "update" && len(arguments) == 1:
		r.extend(self, arguments[0])
	default:
		return nil
	}
	return none{}
}

func (r *runner) intMethod(n *expr.Expr, name string) symbol {
	switch size := uint64(max(n.N, -n.N)); {
	case isConstant(n) && name == "bit_length":
		return integer(bits.Len64(size))
	case isConstant(n) && name == "bit_count":
		return integer(bits.OnesCount64(size))
	case r.isGuess && name == "bit_count":
		return number{expr.Of(expr.Popcount, n)}
	}
	return nil
}

// extend adds all that a loop over more meets to whichever list or set a symbol is.
func (r *runner) extend(grown, more symbol) {
	var items []item
	reads := r.alone(func() { items = r.items(more) })
	if grown.kind() == ofSet {
		r.checkAreKeys(items)
	}
	r.eachWay(grown, func(c symbol) { r.grow(c.(*collection), items) })
	r.checkUnchanged(reads) // a generator would see the first items arrive
	for _, read := range reads {
		r.noteRead(read.mutable)
	}
}

func (r *runner) sort(c *collection, isReversed *expr.Expr) {
	sorted := r.sorted(r.items(c), isReversed)
	if slices.ContainsFunc(sorted, isUnsure) {
		r.checkMayRearrange(c)
		c.items = r.shuffled(c.items)
		return
	}
	r.rearrange(c, func(tuple) tuple { return r.valuesOf(sorted) })
}
