package script

import (
	"fmt"

	"go.starlark.net/syntax"
)

// guard refuses load and 10^9, which is an XOR, and makes [0] * n check its size first.
func guard(file *syntax.File) (err error) {
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.LoadStmt:
			err = fmt.Errorf("%s:%d: a script cannot load other files; copy what it needs into it", file.Path, n.Load.Line)
		case *syntax.BinaryExpr:
			if n.Op == syntax.CIRCUMFLEX {
				if left, right := literalBeside(n.X, true), literalBeside(n.Y, false); left != nil && right != nil {
					err = fmt.Errorf("%s:%d: %s^%s is an XOR in Starlark, not a power; write pow(%[3]s, %[4]s)", file.Path, n.OpPos.Line, left.Raw, right.Raw)
				}
			}
			if n.Op == syntax.STAR && isSequence(n.X) {
				n.X = repeatable(n.X, n.OpPos)
			} else if n.Op == syntax.STAR && isSequence(n.Y) {
				n.Y = repeatable(n.Y, n.OpPos)
			}
		}
		return err == nil
	})
	return err
}

// literalBeside returns the literal at one end of e: 2*10^9+7 parses as (2*10)^(9+7).
func literalBeside(e syntax.Expr, last bool) *syntax.Literal {
	for {
		switch node := e.(type) {
		case *syntax.BinaryExpr:
			if e = node.X; last {
				e = node.Y
			}
			// x % 3 ^ 1 and x >> 1 ^ 1 are meant as XOR.
			if node.Op != syntax.PLUS && node.Op != syntax.MINUS && node.Op != syntax.STAR && !(last && isTen(e)) {
				return nil
			}
		case *syntax.UnaryExpr:
			e = node.X
		case *syntax.Literal:
			return node
		default:
			return nil
		}
	}
}

func isTen(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && literal.Raw == "10"
}

func isSequence(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return isSequence(e.X)
	case *syntax.Literal:
		return e.Token == syntax.STRING
	case *syntax.ListExpr, *syntax.TupleExpr, *syntax.Comprehension:
		return true
	}
	return false
}

func repeatable(e syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: repeatName}, Lparen: at, Args: []syntax.Expr{e}, Rparen: at}
}
