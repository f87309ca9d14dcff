package problem

import (
	"errors"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/lower"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// globals holds those that lastmove reads, if the file sets them.
type globals map[string]plain.Value

// globalsToLoad are those that every verb needs. Only gen runs tests, so that may hold what is not covered.
var globalsToLoad = [...]string{"read", "answer", "accept", "cases", "max_cases", "label", "samples", "files"}

// readGlobals takes from a problem file's globals what they say of the problem.
func (p *Problem) readGlobals() error {
	set := globals{}
	for _, name := range append(globalsToLoad[:], "tests") {
		v, _, err := p.machine.Global(name)
		if err != nil {
			return err
		}
		set[name] = v
	}
	for _, read := range []func(globals) error{p.readFunctions, p.readLayout, p.readSamples} {
		if err := read(set); err != nil {
			return err
		}
	}
	// Only gen and stress need these two, so only they refuse a wrong shape.
	p.tests, p.files = p.optional(set, "tests", isTests), p.optional(set, "files", isFiles)
	if input, output, ok := stringPair(p.files); ok {
		p.Files = &FileNames{Input: input, Output: output}
	}
	return nil
}

// optional returns a global that is meant for lastmove, or nil.
// One of another shape that the file itself uses is its own, as in files = 8 for a chessboard.
func (p *Problem) optional(set globals, name string, fits func(plain.Value) bool) plain.Value {
	if v := set[name]; v != nil && (fits(v) || !p.uses(name)) {
		return v
	}
	return nil
}

// uses reports whether the file reads a global anywhere, other than to build it.
func (p *Problem) uses(global string) (isUsed bool) {
	var visit func(ir.Node) bool
	visit = func(node ir.Node) bool {
		switch node := node.(type) {
		case *ir.Variable:
			isUsed = isUsed || globalName(node) == global
		case *ir.Attribute:
			return !slices.Contains([]string{"append", "extend", "insert"}, node.Name)
		case *ir.Assign:
			return globalName(node.Target) != global
		case *ir.Unpack:
			ir.Walk(node.Value, visit)
			return false
		case *ir.Store:
			ir.Walk(node.Value, visit)
			return false
		}
		return true
	}
	ir.WalkBody(p.machine.Program().Main.Body, visit)
	return isUsed
}

// globalName returns the name of a node that is a global variable, or else "".
func globalName(node ir.Node) string {
	if v, isVariable := node.(*ir.Variable); isVariable && v.Scope == ir.InGlobals {
		return v.Name
	}
	return ""
}

func isFiles(v plain.Value) bool {
	_, _, isPair := stringPair(v)
	return isPair
}

func isTests(v plain.Value) bool {
	if function, isFunction := v.(*machine.Function); isFunction {
		return function.Code != nil && takes(function, 0)
	}
	_, isList := stringList(v)
	return isList
}

// takes reports whether a value can be called with so many arguments, as far as that shows.
func takes(v plain.Value, arguments int) bool {
	f, isFunction := v.(*machine.Function)
	if !isFunction || f.Code == nil {
		return isCallable(v)
	}
	if arguments < f.Code.Positional {
		return f.HasDefault(arguments)
	}
	return arguments == f.Code.Positional || f.Code.HasArgs
}

// errorAtGlobal returns an error at the last line that sets a global, or else at the first of the file.
func (p *Problem) errorAtGlobal(global, format string, args ...any) error {
	line := 1
	ir.WalkBody(p.machine.Program().Main.Body, func(node ir.Node) bool {
		if assign, isAssign := node.(*ir.Assign); isAssign && globalName(assign.Target) == global {
			line = assign.Line
		}
		_, isClosure := node.(*ir.Closure)
		return !isClosure
	})
	return diagnostic.Linef(p.Name, line, format, args...)
}

func (p *Problem) readFunctions(set globals) error {
	p.read, p.answer, p.accept = set["read"], set["answer"], set["accept"]
	for _, f := range []struct {
		name, parameters string
		optional         bool
	}{{"read", "inp", false}, {"answer", "case", false}, {"accept", "case, got", true}} {
		value := set[f.name]
		if !takes(value, len(strings.Fields(f.parameters))) && (value != nil || !f.optional) {
			const help = "`lastmove problems hdu-1846` prints a short example"
			return p.errorAtGlobal(f.name, "a problem needs the function %s(%s); %s", f.name, f.parameters, help)
		}
	}
	return nil
}

// readLayout reads how the cases of a file are told apart, counted and labelled.
func (p *Problem) readLayout(set globals) error {
	cases, _ := set["cases"].(string)
	p.cases = strings.Join(strings.Fields(cases), " ")
	if p.cases == "" {
		return p.errorAtGlobal("cases", `cases must be "count", "eof", "one", or a closing line such as "0 0"`)
	}
	isWord := len(p.cases) > 2 && strings.Trim(p.cases, "abcdefghijklmnopqrstuvwxyz") == "" && p.cases != "end"
	hint := text.Suggest(p.cases, []string{counted, toEnd, single})
	if p.closingLine() != nil && isWord && hint != "" {
		return p.errorAtGlobal("cases", "cases is %q, which would be a closing line%s", p.cases, hint)
	}
	if most := set["max_cases"]; most != nil {
		if p.MaxCases, _ = most.(int); p.MaxCases < 1 {
			return p.errorAtGlobal("max_cases", "max_cases must be a whole number, at least 1")
		}
	}
	if p.cases == single {
		p.MaxCases = 1
	}
	if label := set["label"]; label != nil {
		spelled, ok := label.(string)
		if !ok {
			return p.errorAtGlobal("label", `label must be a string such as "Case #%%d: "`)
		}
		p.label = spelled
	}
	return nil
}

func (p *Problem) readSamples(set globals) error {
	if set["samples"] == nil {
		return nil
	}
	wrong := p.errorAtGlobal("samples", `samples must be a list of pairs of strings, such as [("1 2\n", "3\n")]`)
	list, ok := plain.Items(set["samples"])
	if !ok {
		return wrong
	}
	for _, sample := range list {
		input, output, ok := stringPair(sample)
		if !ok {
			return wrong
		}
		p.Samples = append(p.Samples, Sample{Input: input, Output: output})
	}
	return nil
}

// stringPair reads a tuple or a list of two strings.
func stringPair(v plain.Value) (first, second string, ok bool) {
	texts, ok := stringList(v)
	if !ok || len(texts) != 2 {
		return "", "", false
	}
	return texts[0], texts[1], true
}

// stringList reads a tuple or a list of strings.
func stringList(v plain.Value) (texts []string, ok bool) {
	items, ok := plain.Items(v)
	for _, item := range items {
		s, isText := item.(string)
		if !isText {
			return nil, false
		}
		texts = append(texts, s)
	}
	return texts, ok
}

// Tests returns the inputs that the setter chose, each a whole file. They are not validated yet.
func (p *Problem) Tests() ([]string, error) {
	if p.tests == nil {
		return nil, nil
	}
	const wanted = `a list of strings, each a whole input file, such as ["1\n5 8\n"]`
	if inputs, isList := stringList(p.tests); isList {
		if p.uses("tests") && !slices.ContainsFunc(inputs, p.isInput) { // such as ["odd", "even"], for answer
			return nil, nil
		}
		return inputs, nil
	}
	if !isTests(p.tests) {
		return nil, p.errorAtGlobal("tests", "tests must be %s, or a function tests() that returns one", wanted)
	}
	if err := lower.Check(p.machine.Program(), []string{"tests"}, isGiven); err != nil {
		return nil, err
	}
	p.machine.Renew()
	result, err := p.machine.Call(p.tests)
	if _, isIterator := result.(*machine.Parcel); isIterator {
		result, err = convert(p.machine, "list", result)
	}
	if err != nil {
		return nil, err
	}
	inputs, ok := stringList(result)
	if !ok {
		return nil, p.errorAtGlobal("tests", "tests returned %s; return %s", plain.Show(result), wanted)
	}
	return inputs, nil
}

// isInput reports whether a text reads as a file of cases, within the limits or not.
func (p *Problem) isInput(input string) bool {
	_, err := p.ReadCases(p.Name, strings.NewReader(input), false)
	return err == nil || errors.Is(err, budget.ErrLimit)
}

// CheckFiles returns an error unless the judge's files, if it has any, can lie side by side in a fresh folder.
func (p *Problem) CheckFiles() error {
	if p.files == nil {
		return nil
	}
	input, output, _ := stringPair(p.files)
	isPlainName := func(name string) bool {
		return strings.Trim(name, ". ") != "" && !strings.ContainsAny(name, `/\:`) && text.Escape(name) == name
	}
	if !isPlainName(input) || !isPlainName(output) || strings.EqualFold(input, output) {
		return p.errorAtGlobal("files", `files must be two different names with no folder, such as %s`,
			`("input.txt", "output.txt")`)
	}
	return nil
}
