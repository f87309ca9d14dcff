package lower

import (
	"fmt"
	"strings"

	"example.test/lastmove.git/internal/python/ir"
)

// show writes the IR briefly. A local is x, a free ^x, a global $x, a temporary t0, and a built-in <len>.
func show(node ir.Node) string {
	switch n := node.(type) {
	case *ir.Constant:
		if text, isString := n.Value.(string); isString {
			return "'" + text + "'"
		} else if n.Value == nil {
			return "None"
		}
		return fmt.Sprint(n.Value)
	case *ir.Variable:
		if n.Name == "" {
			return fmt.Sprint("t", n.Index)
		}
		return []string{"", "^", "$"}[n.Scope] + n.Name
	case *ir.Builtin:
		return "<" + n.Name + ">"
	case *ir.Binary:
		if n.InPlace {
			return showAs(string(n.Operator)+"=", n)
		}
		return showAs(string(n.Operator), n)
	case *ir.Compare:
		return showAs(string(n.Operator), n)
	case *ir.Unary:
		return showAs(string(n.Operator), n)
	case *ir.Display:
		return showAs(string(n.Collection), n)
	case *ir.Attribute:
		return show(n.Object) + "." + n.Name
	case *ir.Raise:
		return showAs("raise "+n.Exception, n)
	case *ir.Do:
		return show(n.Value)
	case *ir.Assign:
		return show(n.Target) + " = " + show(n.Value)
	case *ir.Block:
		return "{" + showBody(n.Body) + "; " + show(n.Value) + "}"
	case *ir.If:
		return strings.TrimSuffix(fmt.Sprintf("if %s {%s} else {%s}", show(n.Condition), showBody(n.Then), showBody(n.Else)), " else {}")
	case *ir.For:
		return fmt.Sprintf("for %s in %s {%s}", show(n.Target), show(n.Iterable), showBody(n.Body))
	case *ir.Closure:
		return fmt.Sprintf("def%v {%s}", n.Function.Frees, showBody(n.Function.Body))
	}
	return showAs(strings.ToLower(strings.TrimPrefix(fmt.Sprintf("%T", node), "*ir.")), node)
}

func showAs(head string, node ir.Node) string {
	words := []string{head}
	for _, child := range ir.Children(node) {
		words = append(words, show(child))
	}
	return "(" + strings.Join(words, " ") + ")"
}

func showBody(body []ir.Statement) string {
	var shown []string
	for _, statement := range body {
		shown = append(shown, show(statement))
	}
	return strings.Join(shown, "; ")
}
