package model

import (
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/verify/interpreter"
	"example.test/lastmove.git/internal/verify/rules"
)

// callMethod takes a receiver that is no either.
func (t *translator) callMethod(self value, method string, arguments []value, keywords []keyword) value {
	name := string(self.kind()) + "." + method
	c, isConstant := self.(*constant)
	all, areConstant := t.constants(arguments...)
	switch {
	case name == "list.sort":
		return t.callLibrary(name, slices.Concat([]value{self}, arguments), keywords)
	case isConstant && c.value == interpreter.Builtin("itertools.chain"):
		return t.callLibrary("itertools.chain."+method, arguments, keywords)
	case len(keywords) > 0:
	case isConstant && areConstant && self.kind().isImmutable():
		bound := t.computed(t.interpreter.Attribute(c.value, method))
		return t.computed(t.interpreter.Call(t.constant(bound), all))
	default:
		if result := t.callOwnMethod(signature{name, len(arguments)}, self, method, arguments); result != nil {
			return result
		}
	}
	t.refuse("this call of the method %s is not covered", rules.Quote(name))
	return nil
}

// callOwnMethod returns nil for a call that it does not know.
func (t *translator) callOwnMethod(call signature, self value, method string, args []value) value {
	switch call {
	case signature{"list.append", 1}, signature{"set.add", 1}:
		t.add(self, args[0])
	case signature{"list.extend", 1}, signature{"set.update", 1}:
		t.extend(self, args[0])
	case signature{"list.reverse", 0}:
		t.rewrite(self, t.reversed(self))
	case signature{"list.clear", 0}:
		t.rewrite(self, nil)
	case signature{"list.insert", 2}:
		t.insert(self, t.count(args[0]), args[1])
	case signature{"list.pop", 0}:
		return t.pop(self, &constant{-1})
	case signature{"list.pop", 1}:
		return t.pop(self, &constant{t.count(args[0])})
	case signature{"list.copy", 0}, signature{"set.copy", 0}:
		return t.newSequence(self.kind(), t.items(self))
	case signature{"list.count", 1}, signature{"tuple.count", 1}:
		return t.total(t.counted(self), func(v value) *expr.Expr {
			return t.number(booleanOf(t.compare(ir.Equal, v, args[0])))
		})
	case signature{"dict.get", 1}:
		return t.lookUp(self, args[0], none)
	case signature{"dict.get", 2}:
		return t.lookUp(self, args[0], args[1])
	case signature{"dict.keys", 0}, signature{"dict.values", 0}, signature{"dict.items", 0}:
		return t.view(self, method)
	default:
		return nil
	}
	return none
}

func (t *translator) insert(list value, index int, v value) {
	t.edit(list, func(values []value) ([]value, value) {
		place := min(index, len(values))
		if place < 0 {
			place = max(place+len(values), 0)
		}
		return slices.Insert(values, place, v), none
	})
}

// pop takes a constant index.
func (t *translator) pop(list, index value) value {
	return t.edit(list, func(values []value) ([]value, value) {
		place := slices.Index(t.places(index, len(values)), always)
		taken := values[place]
		return slices.Delete(values, place, place+1), taken
	})
}
