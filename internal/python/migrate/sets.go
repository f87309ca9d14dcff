package migrate

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/python/syntax"
)

// A set of Starlark kept the order of insertion. Where that shows, the keys of a dict take its place.

// A use is what some code does with a set.
type use uint8

const (
	ignoresOrder use = iota
	showsOrder
	needsSet // a dict may not do as well
)

// parents has the node around each.
type parents map[syntax.Node]syntax.Node

func (p parents) useOf(set syntax.Expression) use {
	switch around := p[set].(type) {
	case *syntax.For, *syntax.Comprehension:
		if isLoopOver(around, set) {
			return showsOrder
		}
	case *syntax.Starred:
		return showsOrder
	case *syntax.If, *syntax.While, *syntax.Unary:
		return ignoresOrder
	case *syntax.Comparison:
		if strings.HasSuffix(around.Operators[0], "in") && len(around.Operands) == 2 && around.Operands[1] == set {
			return ignoresOrder
		}
	case *syntax.Call:
		return useAsArgument(around)
	case *syntax.Attribute:
		call, isCall := p[around].(*syntax.Call)
		if isCall && call.Function == around && isBareName(set) && dictMethods[callee(call)] != "" {
			if around.Name == "pop" {
				return showsOrder
			}
			return ignoresOrder
		}
	}
	return needsSet
}

func isBareName(e syntax.Expression) bool { return isName(e) && !e.Where().IsParenthesized }

func useAsArgument(call *syntax.Call) use {
	switch callee(call) {
	case "list", "tuple", "enumerate", "zip", "reversed", "set", ".join", ".extend":
		return showsOrder
	case "sorted", "min", "max":
		if len(call.Arguments) > 1 && callee(call) != "sorted" {
			return needsSet
		} else if len(call.Values()) > 1 { // a key may have ties
			return showsOrder
		}
		return ignoresOrder
	case "len", "bool", "any", "all", "sum":
		return ignoresOrder
	}
	return needsSet
}

// dictMethods has the method of a dict that does the work of each of a set.
var dictMethods = map[string]string{
	".add": "setdefault", ".remove": "pop", ".discard": "pop", ".clear": "clear", ".pop": "pop",
}

// orderedSets returns the calls of set, and the names, that can and must stand for dicts.
func orderedSets(around parents) map[syntax.Node]bool {
	ordered, mentions := map[syntax.Node]bool{}, map[*syntax.Symbol][]syntax.Node{}
	for node := range around {
		if name, isName := node.(*syntax.Name); isName {
			mentions[name.Symbol] = append(mentions[name.Symbol], name)
		} else if callee(node) == "set" {
			ordered[node] = around.useOf(node) == showsOrder
		}
	}
	for symbol, names := range mentions {
		var sets []syntax.Node
		worst := ignoresOrder
		for _, name := range names {
			s, isAssign := around[name].(*syntax.Assign)
			if isAssign && len(s.Targets) == 1 && s.Targets[0] == name && callee(s.Value) == "set" {
				sets = append(sets, s.Value)
			} else {
				worst = max(worst, around.useOf(name))
			}
		}
		if worst == showsOrder && len(sets) > 0 && len(sets) == len(symbol.Binders) {
			for _, node := range slices.Concat(sets, names) {
				ordered[node] = true
			}
		}
	}
	return ordered
}

// orderedCall edits the call that makes an ordered set, or that of a method of one.
func (m *migration) orderedCall(call *syntax.Call) (before, after string) {
	method, isMethod := call.Function.(*syntax.Attribute)
	switch {
	case !isMethod && len(call.Arguments) == 0:
		m.replace(call.Start, call.End, "{}")
	case !isMethod && m.isBound["dict"]:
		m.replace(call.Start, call.Function.Where().End, "(lambda a: {k: None for k in a})")
	case !isMethod:
		m.replace(call.Start, call.Function.Where().End, "dict.fromkeys")
	case method.Name == "pop":
		m.dropMethod(call)
		return "(lambda d: [d.pop(k) or k for k in [*d][:1]][0])(", ")"
	case method.Name == "discard":
		open := method.End + strings.IndexByte(m.file.Source[method.End:], '(')
		m.replace(method.Object.Where().End, open+1, ", ")
		return "(lambda d, k: d.pop(k, None))(", ""
	default:
		m.replace(method.End-len(method.Name), method.End, dictMethods[callee(call)])
	}
	return "", ""
}
