package migrate

import (
	"maps"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/python/syntax"
)

// IsPlainlyStarlark is for text whose name does not tell its language.
// It reports whether the text uses nothing that Starlark lacked, and FromStarlark would change it.
func IsPlainlyStarlark(source string) bool {
	file, _ := parse(source)
	if file == nil {
		return false
	}
	isPython := false
	syntax.WalkAll(file.Body, func(node syntax.Node) bool {
		isPython = isPython || isOnlyPython(node)
		return !isPython
	})
	return !isPython && FromStarlark(source) != source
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
