// Package library holds the built-ins that are written in Python, so that every evaluator runs the same ones.
//
// They are those of ir.Written, and the methods that call a script's function or take an iterator item by item.
// The files of source/ use only ir.Primitives, the methods of values, and each other. None has a global.
//
// One statement means more here than in Python. After "yield _missing" the consumer finds the generator exhausted,
// and yet it resumes if it is asked again. CPython's zip and map are like that: each time, they ask their sources.
package library

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/lower"
)

//go:embed source/*.py
var sources embed.FS

// modules holds the functions of each module or type. No file has the name of its module, which it would
// hide from a type checker.
var modules = map[string]func() map[string]*ir.Closure{
	"":                lazily("", "builtins_module.py"),
	"_arguments":      lazily("_arguments", "_arguments.py"),
	"bisect":          lazily("bisect", "bisect_module.py"),
	"collections":     lazily("collections", "collections_module.py"),
	"copy":            lazily("copy", "copy_module.py"),
	"functools":       lazily("functools", "functools_module.py"),
	"heapq":           lazily("heapq", "heapq_module.py"),
	"itertools":       lazily("itertools", "itertools_module.py"),
	"math":            lazily("math", "math_module.py"),
	"operator":        lazily("operator", "operator_module.py"),
	"sys":             lazily("sys", "sys_module.py"),
	"Counter":         lazily("Counter", "counter_methods.py"),
	"deque":           lazily("deque", "deque_methods.py"),
	"dict":            lazily("dict", "dict_methods.py"),
	"itertools.chain": lazily("itertools.chain", "chain_methods.py"),
	"list":            lazily("list", "list_methods.py"),
	"set":             lazily("set", "set_methods.py"),
	"str":             lazily("str", "str_methods.py"),
}

// aliases are the methods that two types share.
var aliases = map[string]string{
	"frozenset.intersection": "set.intersection",
	"frozenset.isdisjoint":   "set.isdisjoint",
	"frozenset.issuperset":   "set.issuperset",
}

// Function returns a function such as "sum" or "itertools.chain", or nil if there is none. A method, such as
// "list.sort" or "Counter.__add__", takes its object first. It is safe for concurrent use.
func Function(name string) *ir.Closure {
	if original, isAlias := aliases[name]; isAlias {
		name = original
	}
	functions, exists := modules[name[:max(0, strings.LastIndexByte(name, '.'))]]
	if !exists {
		return nil
	}
	return functions()[name]
}

// lazily lowers a file when it is first needed.
func lazily(module, file string) func() map[string]*ir.Closure {
	return sync.OnceValue(func() map[string]*ir.Closure {
		source, err := sources.ReadFile("source/" + file)
		if err != nil {
			panic(err)
		}
		functions, err := lower.Library(module, string(source))
		if err != nil {
			panic(fmt.Errorf("the library's %s: %w", file, err))
		}
		return functions
	})
}
