package lower

import (
	"errors"
	"os"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/ir"
)

// checkWellFormed checks what every evaluator relies on: the IR is a tree, and each variable exists.
func checkWellFormed(t *testing.T, p *ir.Program) {
	seen := map[ir.Node]bool{}
	var check func(f *ir.Function, node ir.Node)
	check = func(f *ir.Function, node ir.Node) {
		if node == nil || seen[node] || node.Where() < 1 {
			t.Fatalf("%#v is missing, is shared or has no line", node)
		}
		seen[node] = true
		children := ir.Children(node)
		switch n := node.(type) {
		case *ir.Variable:
			if !exists(p, f, n) {
				t.Fatalf("%s has no variable %+v", f.Name, n)
			}
		case *ir.Refused:
			if n.Message == "" {
				t.Fatal("a refusal says nothing")
			}
		case *ir.Closure:
			checkClosure(t, f, n)
			children = children[:len(children)-len(n.Function.Body)]
			for _, statement := range n.Function.Body {
				check(n.Function, statement)
			}
		}
		for _, child := range children {
			check(f, child)
		}
	}
	for _, statement := range p.Main.Body {
		check(p.Main, statement)
	}
}

func exists(p *ir.Program, f *ir.Function, v *ir.Variable) bool {
	switch v.Scope {
	case ir.InLocals:
		return v.Index < len(f.Locals) && f.Locals[v.Index].Name == v.Name
	case ir.InFrees:
		return v.Index < len(f.Frees) && f.Frees[v.Index] == v.Name
	}
	return p.Globals[v.Name] != nil && p.Globals[v.Name].Module == ""
}

func checkClosure(t *testing.T, outer *ir.Function, c *ir.Closure) {
	f := c.Function
	if len(c.Captures) != len(f.Frees) || len(c.Defaults) != f.Positional+f.KeywordOnly || f.Parameters() > len(f.Locals) {
		t.Fatalf("%+v does not fit %+v", c, f)
	}
	for _, captured := range c.Captures {
		if captured.Scope == ir.InGlobals || captured.Scope == ir.InLocals && !outer.Locals[captured.Index].IsCaptured {
			t.Fatalf("%+v has no cell", captured)
		}
	}
}

func FuzzLowering(f *testing.F) {
	grammar, err := os.ReadFile("../syntax/testdata/grammar.py")
	if err != nil {
		f.Fatal(err)
	}
	for _, source := range append(strings.Split(string(grammar), "\n\n\n"),
		"import math as m\nx = m\nfrom math import *\ndel x, e\nT = tuple[int] | None\nclass T: pass",
		"def f(a):\n  def g():\n    nonlocal a\n    return [(a := b) for b in a if 0 < a < 2]\n  a[a] += 1",
		"f'{x!r:{y}}' '\\x41', [lambda: x for x in x], {**x}",
		"if __name__ == '__main__':\n  import x\nelse:\n  x: int",
	) {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, fileErr := File("test.py", source)
		expression, expressionErr := Expression("test", source, []string{"x"}, file)
		for _, err := range []error{fileErr, expressionErr} {
			if _, isFault := errors.AsType[*fault.Fault](err); err != nil && !isFault {
				t.Fatalf("%v is no fault", err)
			}
		}
		for _, program := range []*ir.Program{file, expression} {
			if program != nil {
				checkWellFormed(t, program)
				_ = Check(program, []string{"f"}, nil) // it only must not panic
			}
		}
	})
}
