package library

import (
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/python/ir"
)

// What these functions do is tested against CPython, in package pythontest.

func TestEveryWrittenNameHasAFunction(t *testing.T) {
	for module, members := range ir.Written {
		for _, member := range members {
			if name, _ := ir.BuiltinName(module, member); Function(name) == nil {
				t.Errorf("%s is missing", name)
			}
		}
	}
	for alias := range aliases {
		if Function(alias) == nil {
			t.Errorf("%s is missing", alias)
		}
	}
}

func TestOtherNamesHaveNone(t *testing.T) {
	for _, name := range []string{"", ".", "len", "math.gcd", "list.append", "tuple.sort", "frozenset.update"} {
		if Function(name) != nil {
			t.Errorf("there is a function %q", name)
		}
	}
}

func TestEveryFileIsUsed(t *testing.T) {
	files, err := sources.ReadDir("source")
	if err != nil || len(files) != len(modules) {
		t.Errorf("%d files for %d modules: %v", len(files), len(modules), err)
	}
}

func TestItUsesOnlyPrimitivesAndItself(t *testing.T) {
	for _, functions := range modules {
		for name, closure := range functions() {
			ir.Walk(closure, func(node ir.Node) bool {
				switch node := node.(type) {
				case *ir.Refused:
					t.Errorf("%s: %s", name, node.Message)
				case *ir.Variable:
					if node.Scope == ir.InGlobals {
						t.Errorf("%s uses the global %s", name, node.Name)
					}
				case *ir.Builtin:
					if !isPrimitive(node.Name) && Function(node.Name) == nil {
						t.Errorf("%s uses %s, which does not exist", name, node.Name)
					}
				}
				return true
			})
		}
	}
}

func isPrimitive(name string) bool {
	module, member, hasModule := strings.Cut(name, ".")
	if !hasModule {
		module, member = "", name
	}
	return slices.Contains(ir.Primitives[module], member)
}
