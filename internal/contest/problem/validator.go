package problem

// This file exports read as a program for CPython: validator.py, with the statements that read needs.

import (
	_ "embed" // for validator.py
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/syntax"
)

//go:embed validator.py
var validatorTemplate string

// PythonValidator returns a Python program that validates input as Judge does when it is strict.
// If read needs something that only lastmove has, the error says where.
func (p *Problem) PythonValidator() (string, error) {
	file, err := syntax.Parse(p.Name, p.Source)
	if err != nil {
		return "", err
	}
	var code strings.Builder
	for _, statement := range neededByRead(file.Body) {
		if line, name := firstOwnName(statement); name != "" {
			return "", fmt.Errorf("%s:%d uses %s", p.Name, line, name)
		}
		if source := sourceOf(file, statement); source != "" {
			code.WriteString("\n" + source + "\n")
		}
	}
	p.machine.Renew()
	mayChange := (&changeFinder{p.machine, map[string]bool{}}).throughGlobal("read")
	return strings.NewReplacer(
		"\r\n", "\n", // a checkout on Windows may have changed the template
		`"$READ"`, pythonString(code.String()),
		"GLOBALS = False", "GLOBALS = "+text.If(mayChange, "True", "False"),
		`"$CASES"`, strconv.Quote(p.cases),
		"MAX_CASES = 0", "MAX_CASES = "+strconv.Itoa(p.mostCases()),
	).Replace(validatorTemplate), nil
}

// pythonString quotes lines so that they stay readable.
func pythonString(lines string) string {
	lines = strings.NewReplacer(`\`, `\\`, `'''`, `\'\'\'`).Replace(lines)
	return "'''" + text.EscapeBut(lines, "\n\t") + "'''"
}

// neededByRead returns the top-level statements that read can depend on, in their order.
func neededByRead(statements []syntax.Statement) []syntax.Statement {
	idle := map[string][]syntax.Statement{} // by the global that they define
	var pending []syntax.Statement
	for _, statement := range statements {
		if name, onlyDefines := definedBy(statement); onlyDefines {
			idle[name] = append(idle[name], statement)
		} else {
			pending = append(pending, statement) // it may change a value that read uses
		}
	}
	isNeeded := map[syntax.Statement]bool{}
	need := func(name string) {
		pending = append(pending, idle[name]...)
		delete(idle, name)
	}
	need("read")
	for ; len(pending) > 0; pending = pending[1:] {
		isNeeded[pending[0]] = true
		for _, name := range globalsIn(pending[0]) {
			need(name.Text)
		}
	}
	return slices.DeleteFunc(slices.Clone(statements), func(s syntax.Statement) bool { return !isNeeded[s] })
}

// definedBy returns the global that a statement defines, if it surely does nothing else. "" is none.
func definedBy(statement syntax.Statement) (name string, onlyDefines bool) {
	switch s := statement.(type) {
	case *syntax.Import:
		if s.Target != nil {
			return s.Target.Text, true
		}
	case *syntax.Class:
		return s.Target.Text, true
	case *syntax.Def:
		mayChange := func(p syntax.Parameter) bool { return p.Default != nil && mayChangeGlobals(p.Default) }
		isPlain := !slices.ContainsFunc(s.Decorators, usesOwnGlobal)
		return s.Target.Text, isPlain && !slices.ContainsFunc(s.Function.Parameters, mayChange)
	case *syntax.Assign:
		if target, isName := s.Targets[0].(*syntax.Name); isName && len(s.Targets) == 1 {
			return target.Text, s.Value == nil || !mayChangeGlobals(s.Value)
		}
	case *syntax.Do:
		_, isDocString := s.Value.(*syntax.Literal)
		return "", isDocString
	case *syntax.If:
		return "", len(s.Else) == 0 && isNeverTrue(s.Condition)
	}
	return "", false
}

// isNeverTrue knows the conditions __name__ == "__main__" and TYPE_CHECKING.
func isNeverTrue(condition syntax.Expression) bool {
	switch c := condition.(type) {
	case *syntax.Name:
		return c.Text == "TYPE_CHECKING"
	case *syntax.Comparison:
		name, isName := c.Operands[0].(*syntax.Name)
		return isName && name.Text == "__name__" && c.Operators[0] == "=="
	}
	return false
}

// mayChangeGlobals reports whether an expression binds a name, or may run code that has a global at hand.
func mayChangeGlobals(e syntax.Expression) (mayChange bool) {
	syntax.Walk(e, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Named:
			mayChange = true
		case *syntax.Call, *syntax.Comprehension, *syntax.Starred: // the last two may run a generator
			mayChange = mayChange || usesOwnGlobal(e)
			return !mayChange
		}
		return true
	})
	return mayChange
}

func usesOwnGlobal(node syntax.Node) bool {
	isNoImport := func(binder syntax.Node) bool {
		_, isImport := binder.(*syntax.Import)
		return !isImport
	}
	isOwn := func(name *syntax.Name) bool { return slices.ContainsFunc(name.Symbol.Binders, isNoImport) }
	return slices.ContainsFunc(globalsIn(node), isOwn)
}

// globalsIn returns the globals that a node mentions, other than in type hints.
func globalsIn(node syntax.Node) (names []*syntax.Name) {
	isHint := map[syntax.Node]bool{}
	syntax.Walk(node, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			if !isHint[n] && n.Symbol != nil && n.Symbol.IsGlobal() {
				names = append(names, n)
			}
		case *syntax.Assign:
			isHint[n.Annotation] = true
		case *syntax.Function:
			isHint[n.Returns] = true
			for _, parameter := range n.Parameters {
				isHint[parameter.Annotation] = true
			}
		}
		return !isHint[node]
	})
	return names
}

// firstOwnName finds a name in a statement that only lastmove can supply. It is "" if there is none.
func firstOwnName(statement syntax.Statement) (line int, name string) {
	for _, n := range globalsIn(statement) {
		isOwn := n.Text == "solve" || n.Text == "table" || strings.HasPrefix(ir.Extras[n.Text], "lastmove.")
		isImported := slices.ContainsFunc(n.Symbol.Binders, isOwnImport)
		if isOwn && len(n.Symbol.Binders) == 0 || isImported {
			return n.Line, n.Text
		}
	}
	syntax.WalkAll(syntax.Children(statement), func(node syntax.Node) bool {
		if s, isImport := node.(*syntax.Import); isImport && s.Module == "lastmove" {
			line, name = s.Line, "lastmove"
		}
		return name == ""
	})
	return line, name
}

// isOwnImport reports whether a node imports something from lastmove that validator.py does not supply.
func isOwnImport(node syntax.Node) bool {
	s, isImport := node.(*syntax.Import)
	if !isImport || s.Module != "lastmove" {
		return false
	}
	return s.Target.Text != s.Member || !strings.HasPrefix(ir.Extras[s.Member], "math.")
}

// sourceOf returns the text of a top-level statement. One import statement may be several of them.
func sourceOf(file *syntax.File, statement syntax.Statement) string {
	s, isImport := statement.(*syntax.Import)
	switch {
	case !isImport:
		return decoratorsOf(file, statement) + textOf(file, statement)
	case s.Module == "lastmove":
		return ""
	case s.Member == "":
		return "import " + s.Module + alias(s.Module, s.Target)
	}
	return "from " + s.Module + " import " + s.Member + alias(s.Member, s.Target)
}

func textOf(file *syntax.File, node syntax.Node) string {
	return strings.TrimSpace(file.Source[node.Where().Start:node.Where().End])
}

func decoratorsOf(file *syntax.File, statement syntax.Statement) (lines string) {
	if def, isDef := statement.(*syntax.Def); isDef {
		for _, decorator := range def.Decorators {
			lines += "@" + textOf(file, decorator) + "\n"
		}
	}
	return lines
}

func alias(imported string, target *syntax.Name) string {
	if target == nil || target.Text == imported {
		return ""
	}
	return " as " + target.Text
}
