package law

import "slices"

// Step compiles a step. The function leaves the items alone, and writes its result over out.
func (m *Machine) Step(s Step) func(out, items []int64) []int64 {
	switch s.Op {
	case Sort:
		return sorted
	case Reverse:
		return func(out, items []int64) []int64 {
			out = append(out[:0], items...)
			slices.Reverse(out)
			return out
		}
	case Distinct:
		return func(out, items []int64) []int64 { return slices.Compact(sorted(out, items)) }
	case Counts:
		return func(out, items []int64) []int64 { out = sorted(out, items); return runs(out, out) }
	case Runs:
		return runs
	case Merge:
		return func(out, items []int64) []int64 { return slices.Compact(append(out[:0], items...)) }
	case Prepend, Neighbours, Pairs, Cancel:
		return m.stepOnPairs(s)
	}
	return m.stepOnItems(s)
}

func sorted(out, items []int64) []int64 {
	out = append(out[:0], items...)
	slices.Sort(out)
	return out
}

// runs may write over the items themselves.
func runs(out, items []int64) []int64 {
	out = out[:0]
	for start, end := 0, 0; start < len(items); start = end {
		for end < len(items) && items[end] == items[start] {
			end++
		}
		out = append(out, int64(end-start))
	}
	return out
}

// stepOnItems maps each item to the value of the Expr, and then lets the Op read those values.
func (m *Machine) stepOnItems(s Step) func(out, items []int64) []int64 {
	value, variables, finish := m.formula(s.Expr), m.frame.Values, finishes[s.Op]
	return func(out, items []int64) []int64 {
		out = out[:0]
		variables[atCount], variables[atState] = int64(len(items)), 0
		for i, item := range items {
			variables[atItem], variables[atPlace] = item, int64(i)
			variables[atState] = value()
			out = append(out, variables[atState])
		}
		if finish == nil {
			return out
		}
		return finish(out, items)
	}
}

// finishes holds, for each step with a condition, what it makes of the items and their truths. Each reuses those.
var finishes = map[StepOp]func(truths, items []int64) []int64{
	Keep: func(truths, items []int64) []int64 {
		out := places(truths, items)
		for i, place := range out {
			out[i] = items[place]
		}
		return out
	},
	Places: places,
	While: func(truths, items []int64) []int64 {
		if end := slices.Index(truths, 0); end >= 0 {
			items = items[:end]
		}
		return append(truths[:0], items...)
	},
	Split: func(truths, items []int64) []int64 {
		out, start := append(places(truths, items), int64(len(items))), int64(0)
		for i, end := range out {
			out[i], start = end-start, end+1
		}
		return out
	},
}

func places(truths, _ []int64) []int64 {
	out := truths[:0]
	for i, truth := range truths {
		if truth != 0 {
			out = append(out, int64(i))
		}
	}
	return out
}

func (m *Machine) stepOnPairs(s Step) func(out, items []int64) []int64 {
	value, variables := m.formula(s.Expr), m.frame.Values
	of := func(x, y int64) int64 {
		variables[atItem], variables[atOther] = x, y
		return value()
	}
	switch s.Op {
	case Prepend:
		return func(out, items []int64) []int64 { return append(append(out[:0], value()), items...) }
	case Neighbours:
		return func(out, items []int64) []int64 {
			out = out[:0]
			for i := 1; i < len(items); i++ {
				out = append(out, of(items[i-1], items[i]))
			}
			return out
		}
	case Pairs:
		return func(out, items []int64) []int64 {
			for out = out[:0]; len(items) > 1; items = items[2:] {
				out = append(out, of(items[0], items[1]))
			}
			if len(items) == 1 {
				out = append(out, of(items[0], 0))
			}
			return out
		}
	}
	return func(stack, items []int64) []int64 {
		stack = stack[:0]
		for _, item := range items {
			if top := len(stack) - 1; top >= 0 && of(stack[top], item) != 0 {
				stack = stack[:top]
			} else {
				stack = append(stack, item)
			}
		}
		return stack
	}
}
