package problem

import (
	"fmt"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/input/number"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/plain"
)

// A signature describes a function that lastmove gives to problem files. stubs/lastmove.pyi repeats it.
type signature struct {
	name       string
	parameters []string
	required   int // how many of them have no default
}

// A hostFunction is one that a problem file can call.
type hostFunction struct {
	signature
	run func(*arguments) (plain.Value, error)
}

// TypeName implements plain.Object.
func (*hostFunction) TypeName() string { return "builtin_function_or_method" }

// Call implements plain.Callable.
func (f *hostFunction) Call(positional []plain.Value, keywords []plain.Keyword) (plain.Value, error) {
	a, err := f.bind(positional, keywords)
	if err != nil {
		return nil, err
	}
	return f.run(a)
}

func typeErrorf(format string, args ...any) error {
	return &fault.Exception{Type: "TypeError", Message: fmt.Sprintf(format, args...)}
}

func (s signature) bind(positional []plain.Value, keywords []plain.Keyword) (*arguments, error) {
	if len(positional) > len(s.parameters) {
		return nil, typeErrorf("%s() takes at most %s", s.name, text.Count(len(s.parameters), "argument"))
	}
	a := &arguments{function: s.name, given: make([]plain.Keyword, 0, len(positional)+len(keywords))}
	for i, v := range positional {
		a.given = append(a.given, plain.Keyword{Name: s.parameters[i], Value: v})
	}
	for _, keyword := range keywords {
		if !slices.Contains(s.parameters, keyword.Name) {
			hint := text.Suggest(keyword.Name, s.parameters)
			return nil, typeErrorf("%s() got an unexpected keyword argument '%s'%s", s.name, keyword.Name, hint)
		}
		if a.index(keyword.Name) >= 0 {
			return nil, typeErrorf("%s() got multiple values for argument '%s'", s.name, keyword.Name)
		}
		a.given = append(a.given, keyword)
	}
	for _, name := range s.parameters[:s.required] {
		if a.index(name) < 0 {
			return nil, typeErrorf("%s() missing required argument '%s'", s.name, name)
		}
	}
	return a, nil
}

// arguments are those of one call, by name. Reading one of the wrong type gives a zero, and sets err.
type arguments struct {
	function string
	given    []plain.Keyword
	err      error // the first
}

func (a *arguments) index(name string) int {
	return slices.IndexFunc(a.given, func(k plain.Keyword) bool { return k.Name == name })
}

// asGiven returns nil for an argument that is None, or was left out.
func (a *arguments) asGiven(name string) plain.Value {
	if i := a.index(name); i >= 0 {
		return a.given[i].Value
	}
	return nil
}

func (a *arguments) has(name string) bool { return a.asGiven(name) != nil }

// edgeList returns the note of an argument that is a list of edges as they were read, or nil.
func (a *arguments) edgeList(name string) *edgeList {
	tagged, _ := a.asGiven(name).(plain.TaggedList)
	list, _ := tagged.Tag.(*edgeList)
	return list
}

// get is asGiven, but fills in a list of edges, of which the machine hands over only the note.
func (a *arguments) get(name string) plain.Value {
	if list := a.edgeList(name); list != nil {
		return list.pairs()
	}
	return a.asGiven(name)
}

func (a *arguments) refuse(name, wanted string) {
	if a.err == nil {
		a.err = typeErrorf("%s(): %s must be %s, not %s", a.function, name, wanted, plain.Show(a.get(name)))
	}
}

func (a *arguments) integer(name string) *big.Int {
	n, isInt := plain.BigInt(a.get(name))
	if !isInt {
		a.refuse(name, "a whole number")
		return new(big.Int)
	}
	return n
}

// count reads one that an earlier value of the input gave. One too large for any file is clamped.
func (a *arguments) count(name string) int {
	n := a.integer(name)
	if n.Sign() < 0 {
		a.refuse(name, "a count")
	}
	return number.Clamp(n)
}

func (a *arguments) countOr(name string, otherwise int) int {
	if !a.has(name) {
		return otherwise
	}
	return a.count(name)
}

func (a *arguments) smallOr(name string, otherwise int) int {
	if !a.has(name) {
		return otherwise
	}
	n, isSmall := number.Small(a.integer(name))
	if !isSmall {
		a.refuse(name, "smaller")
	}
	return n
}

func (a *arguments) text(name string) string {
	s, isText := a.get(name).(string)
	if !isText {
		a.refuse(name, "a string")
	}
	return s
}

func (a *arguments) textOr(name, otherwise string) string {
	if !a.has(name) {
		return otherwise
	}
	return a.text(name)
}

func (a *arguments) flag(name string) bool { return a.flagOr(name, false) }

func (a *arguments) flagOr(name string, otherwise bool) bool {
	if !a.has(name) {
		return otherwise
	}
	n, isInt := plain.BigInt(a.get(name))
	if !isInt {
		a.refuse(name, "True or False")
	}
	return isInt && n.Sign() != 0
}

// listOf returns the values that some items convert to.
func listOf[T any](items []T, convert func(T) plain.Value) plain.List {
	list := make(plain.List, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
