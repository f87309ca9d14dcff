package law

import (
	"math"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
)

const applying = "applying the law"

// At returns the law's value on an input of its space.
func (l *Law) At(b *budget.Budget, in Input) (*big.Int, error) {
	const bytesPerItem = 64 // a few sequences, and a tree's lists of children
	account := b.Child()
	defer account.Close()
	if err := account.Reserve(budget.Product(bytesPerItem, len(in.Items)), "the sequences of the law"); err != nil {
		return nil, err
	}
	m := NewMachine(l.names()...)
	m.budget = b
	m.frame.IsTooLarge = slices.Contains(in.Items, math.MinInt64)
	values := map[string]*big.Int{}
	for _, number := range l.Numbers {
		if m.IsTooLarge() {
			break
		}
		value := m.exactFold(number.Fold, m.steps(number.Steps)(m.Source(number.Source)(in)))
		values[number.Name] = value
		m.Set(number.Name, value.Int64())
		if value.BitLen() > 63 && l.isInSteps(number.Name) {
			m.frame.IsTooLarge = true
		}
	}
	if m.check(); m.err != nil {
		return nil, m.err
	}
	if m.IsTooLarge() {
		return nil, budget.Limitf("on this input the law makes a list with a number of more than 63 bits")
	}
	return pattern.Evaluate(l.Value, values), nil
}

// Compile returns a fast function for many small inputs. It gives what At does, or false if a number is too large.
func (l *Law) Compile() func(Input) (int64, bool) {
	m, setNumbers := l.compileNumbers()
	value := m.frame.Compile(l.Value)
	return func(in Input) (int64, bool) {
		setNumbers(in)
		result := value()
		return result, !m.IsTooLarge()
	}
}

// CompileSequence compiles a source and steps, which may use the law's numbers. A result lasts until the next call.
func (l *Law) CompileSequence(s Source, steps []Step) func(Input) []int64 {
	m, setNumbers := l.compileNumbers()
	source, rest := m.Source(s), m.steps(steps)
	return func(in Input) []int64 {
		setNumbers(in)
		return rest(source(in))
	}
}

func (l *Law) compileNumbers() (_ *Machine, setNumbers func(Input)) {
	m := NewMachine(l.names()...)
	var numbers []func(Input) int64
	for _, number := range l.Numbers {
		source, chain := m.Source(number.Source), m.Chain(number.Chain)
		numbers = append(numbers, func(in Input) int64 { return chain(source(in)) })
	}
	return m, func(in Input) {
		m.frame.IsTooLarge = false
		for i, number := range numbers {
			m.frame.Values[len(variables)+i] = number(in)
		}
	}
}

func (l *Law) names() (names []string) {
	for _, number := range l.Numbers {
		names = append(names, number.Name)
	}
	return names
}

func (l *Law) isInSteps(name string) bool {
	return slices.ContainsFunc(l.Numbers, func(n *Number) bool {
		return slices.ContainsFunc(n.Steps, func(s Step) bool { return Uses(s.Expr, name) })
	})
}

// Uses reports whether an expression, which may be nil, holds a variable.
func Uses(e *expr.Expr, name string) bool {
	if e == nil {
		return false
	}
	isIn := func(arg *expr.Expr) bool { return Uses(arg, name) }
	return e.Op == expr.Variable && e.Name == name || slices.ContainsFunc(e.Args, isIn)
}

// Substitute returns a copy of an expression, which may be nil, with each variable replaced.
func Substitute(e *expr.Expr, replace func(name string) *expr.Expr) *expr.Expr {
	if e == nil {
		return nil
	} else if e.Op == expr.Variable {
		return replace(e.Name)
	}
	changed := *e
	changed.Args = nil
	for _, arg := range e.Args {
		changed.Args = append(changed.Args, Substitute(arg, replace))
	}
	return &changed
}

// A Machine compiles the parts of laws into functions on machine words. They serve one goroutine.
type Machine struct {
	frame  pattern.Frame
	budget *budget.Budget // may be nil
	calls  int64
	err    error
}

// variables come first in a frame, at these places.
var variables = []string{Item, Other, Place, Count, State, Row, Column, Height, Width}

const (
	atItem = iota
	atOther
	atPlace
	atCount
	atState
	atRow
	atColumn
	atHeight
	atWidth
)

// NewMachine returns a machine whose expressions may also use these names.
func NewMachine(names ...string) *Machine {
	names = slices.Concat(variables, names)
	return &Machine{frame: pattern.Frame{Names: names, Values: make([]int64, len(names))}}
}

// Set gives a value to one of the names.
func (m *Machine) Set(name string, value int64) {
	m.frame.Values[slices.Index(m.frame.Names, name)] = value
}

// IsTooLarge reports whether any result so far was wrong, because it did not fit in a machine word.
func (m *Machine) IsTooLarge() bool { return m.frame.IsTooLarge }

// formula compiles an expression. Under a budget, it gives 0 once the work must stop.
func (m *Machine) formula(e *expr.Expr) func() int64 {
	value := m.frame.Compile(e)
	if m.budget == nil {
		return value
	}
	return func() int64 {
		const betweenChecks = 256
		if m.calls++; m.calls%betweenChecks == 0 {
			m.check()
		}
		if m.err != nil {
			return 0
		}
		return value()
	}
}

func (m *Machine) check() {
	if m.err == nil {
		m.err = m.budget.Check(applying, m.calls, 0)
	}
}

// Chain compiles a chain.
func (m *Machine) Chain(c Chain) func(items []int64) int64 {
	steps, fold := m.steps(c.Steps), m.Fold(c.Fold)
	return func(items []int64) int64 { return fold(steps(items)) }
}

// steps compiles several steps. The result of one call lasts until the next.
func (m *Machine) steps(steps []Step) func(items []int64) []int64 {
	var compiled []func(out, items []int64) []int64
	for _, step := range steps {
		compiled = append(compiled, m.Step(step))
	}
	var buffers [2][]int64
	return func(items []int64) []int64 {
		for i, step := range compiled {
			buffers[i%2] = step(buffers[i%2], items)
			items = buffers[i%2]
		}
		return items
	}
}
