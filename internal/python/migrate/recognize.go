package migrate

import (
	"maps"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/python/syntax"
)

// IsPlainlyStarlark is for text whose name does not tell its language.
// It reports whether the text has something that makes sense only in Starlark, and nothing that Starlark lacked.
func IsPlainlyStarlark(source string) bool {
	file, parsed := parse(source)
	if file == nil {
		return false
	}
	isPython, isStarlark := false, parsed != source
	syntax.WalkAll(file.Body, func(node syntax.Node) bool {
		isPython = isPython || isOnlyPython(node)
		isStarlark = isStarlark || isOnlyStarlark(node)
		return !isPython
	})
	return isStarlark && !isPython
}

var starlarkCallees = strings.Fields(`fail getattr .elems .codepoints .elem_ords .codepoint_ords`)

func isOnlyStarlark(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Call:
		if callee(n) == "len" || callee(n) == "reversed" {
			return len(n.Arguments) == 1 && slices.Contains(iterators, origin(n.Arguments[0]))
		}
		return slices.Contains(starlarkCallees, callee(n)) || callee(n) == "sorted" && len(n.Arguments) > 1
	case *syntax.Index:
		return wasList(n.Object)
	case *syntax.Attribute:
		return wasList(n.Object) && n.Name != "isdisjoint"
	case *syntax.Binary:
		return (n.Operator == "+" || n.Operator == "*") && (wasList(n.Left) || wasList(n.Right))
	case *syntax.Comparison:
		return slices.ContainsFunc(n.Operands, func(operand syntax.Expression) bool {
			if origin(operand) != "type" {
				return false
			}
			others, _ := comparedWith(operand, n)
			return slices.ContainsFunc(others, isString)
		})
	}
	return false
}

func isString(e syntax.Expression) bool {
	_, is := stringOf(e)
	return is
}

func wasList(e syntax.Expression) bool {
	return slices.Contains(iterators, origin(e)) || slices.Contains(views, origin(e))
}

// origin returns the callee that gives an expression its value, also by way of a variable that is assigned once.
func origin(e syntax.Expression) string {
	if name, isName := e.(*syntax.Name); isName && len(name.Symbol.Binders) == 1 {
		if s, isAssign := name.Symbol.Binders[0].(*syntax.Assign); isAssign && isNameOf(s.Targets[0], name.Symbol) {
			e = s.Value
		}
	}
	return callee(e)
}

func isNameOf(e syntax.Expression, symbol *syntax.Symbol) bool {
	name, isName := e.(*syntax.Name)
	return isName && name.Symbol == symbol
}

var pythonBuiltins = strings.Fields(`__name__ callable filter format frozenset hex isinstance iter map next oct round`)

func isOnlyPython(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Formatted, *syntax.Named, *syntax.Yield, *syntax.Delete, *syntax.Raise, *syntax.Assert,
		*syntax.Declare, *syntax.Import, *syntax.Class, *syntax.Compound:
		return true
	case *syntax.Name:
		return slices.Contains(pythonBuiltins, builtinName(n))
	case *syntax.Attribute:
		return n.Name == "__name__"
	case *syntax.Binary:
		return n.Operator == "**"
	case *syntax.Comparison:
		return len(n.Operators) > 1 || strings.HasPrefix(n.Operators[0], "is") || comparesWithType(n)
	case *syntax.Display:
		return n.Kind == syntax.Set || slices.ContainsFunc(n.Items, isStarred)
	case *syntax.Comprehension:
		return n.Kind == syntax.Set || n.Kind == syntax.Generator
	case *syntax.Function:
		hasHint := func(parameter syntax.Parameter) bool { return parameter.Annotation != nil }
		return n.Returns != nil || slices.ContainsFunc(n.Parameters, hasHint)
	case *syntax.Assign:
		return len(n.Targets) > 1 || n.Annotation != nil
	case *syntax.Def:
		return len(n.Decorators) > 0
	case *syntax.For:
		return len(n.Else) > 0
	case *syntax.While:
		return len(n.Else) > 0
	}
	return false
}

// comparesWithType finds a test such as type(p) == tuple, or t in (int, str).
func comparesWithType(test *syntax.Comparison) bool {
	operands := test.Operands
	if display, isDisplay := operands[1].(*syntax.Display); isDisplay {
		operands = display.Items
	}
	return slices.ContainsFunc(operands, func(e syntax.Expression) bool {
		return slices.Contains(slices.Collect(maps.Values(types)), builtinName(e))
	})
}
