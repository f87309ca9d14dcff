package library

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/lower"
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
	embedded, err := sources.ReadDir("source")
	if err != nil || len(embedded) != len(files) {
		t.Errorf("%d files for %d modules: %v", len(embedded), len(files), err)
	}
}

func TestItUsesOnlyPrimitivesAndItself(t *testing.T) {
	for module, file := range files {
		source, _ := sources.ReadFile("source/" + file)
		functions, err := lower.Library(module, string(source))
		if err != nil {
			t.Fatal(err)
		}
		for name, whole := range functions {
			if !reflect.DeepEqual(Function(name), whole) {
				t.Errorf("%s is not what it is within its whole file", name)
			}
			ir.Walk(whole, func(node ir.Node) bool {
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
