package interpreter

import (
	"slices"

	"example.test/lastmove.git/internal/python/ir"
)

// newDeque keeps the last items, if there are too many.
func (in *Interpreter) newDeque(items []Value, longest int) *Deque {
	if longest >= 0 && len(items) > longest {
		items = items[len(items)-longest:]
	}
	return &Deque{list: List{origin: in.now(), Items: items}, longest: longest}
}

// push adds an item at one end. If the deque is then too long, it drops the item at the other.
func (in *Interpreter) push(deque *Deque, index int, item Value, otherEnd int) Value {
	in.reshape(deque, index, index, item)
	if deque.longest >= 0 && len(deque.list.Items) > deque.longest {
		in.pop(deque, otherEnd)
	}
	return None
}

func init() {
	define(dequeType, "iterable? maxlen?", func(in *Interpreter, a []Value) Value {
		longest := -1
		if or(a[1], None) != None {
			if longest = size(a[1]); longest < 0 {
				panic(valueError("maxlen must be non-negative"))
			}
		}
		return in.newDeque(in.collect(or(a[0], Tuple{})), longest)
	})
	deques := []Builtin{dequeType}
	defineMethod(deques, "append", "x /", func(in *Interpreter, deque *Deque, a []Value) Value {
		return in.push(deque, len(deque.list.Items), a[0], 0)
	})
	defineMethod(deques, "appendleft", "x /", func(in *Interpreter, deque *Deque, a []Value) Value {
		return in.push(deque, 0, a[0], -1)
	})
	defineMethod(deques, "pop", "/", func(in *Interpreter, deque *Deque, _ []Value) Value { return in.pop(deque, -1) })
	defineMethod(deques, "popleft", "/", func(in *Interpreter, deque *Deque, _ []Value) Value {
		return in.pop(deque, 0)
	})
	defineMethod(deques, "rotate", "steps? /", func(in *Interpreter, deque *Deque, a []Value) Value {
		steps, items := size(or(a[0], 1)), deque.list.Items
		if len(items) > 1 {
			cut := len(items) - in.integers(ir.Modulo, steps, len(items)).(int)
			in.allocate(len(items), valueBytes)
			in.replaceAll(deque, slices.Concat(items[cut:], items[:cut]))
		}
		return None
	})
}
