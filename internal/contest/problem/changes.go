package problem

import (
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// A changeFinder tells whether code that holds a value may change what the file has left. In doubt, it says so.
type changeFinder struct {
	machine *machine.Machine
	seen    map[string]bool // the globals that have been looked at
}

func (f *changeFinder) throughGlobal(name string) bool {
	if f.seen[name] {
		return false
	}
	f.seen[name] = true
	v, _, err := f.machine.Global(name)
	return err != nil || f.machine.Program().Globals[name].IsRebound || f.through(v)
}

func (f *changeFinder) through(v plain.Value) bool {
	switch v := v.(type) {
	case nil, bool, int, *big.Int, float64, string, plain.Range:
		return false
	case plain.Tuple:
		return slices.ContainsFunc(v, f.through)
	case plain.Set:
		return !v.IsFrozen
	case *machine.Function:
		return v.Code == nil || f.throughClosure(v)
	}
	return true
}

func (f *changeFinder) throughClosure(function *machine.Function) (mayChange bool) {
	defaults, captured, err := f.machine.Closed(function)
	mayChange = err != nil || len(captured) > 0
	for _, v := range defaults {
		mayChange = mayChange || f.through(v)
	}
	isTarget, isOnlyRead := map[ir.Node]bool{}, map[ir.Node]bool{}
	ir.WalkBody(function.Code.Body, func(node ir.Node) bool {
		switch node := node.(type) {
		case *ir.Store:
			isTarget[node.Target] = true
		case *ir.Delete:
			isTarget[node.Target] = true
		case *ir.Index:
			name := globalName(node.Object)
			isOnlyRead[node.Object] = name != "" && !isTarget[node] && f.isTableOfConstants(name)
		case *ir.Variable:
			mayChange = mayChange || !isOnlyRead[node] && globalName(node) != "" && f.throughGlobal(node.Name)
		}
		return !mayChange
	})
	return mayChange
}

// isTableOfConstants reports whether a global is a list or a dict in which a lookup finds nothing that can change.
func (f *changeFinder) isTableOfConstants(global string) bool {
	v, _, _ := f.machine.Global(global)
	switch v := v.(type) {
	case plain.List:
		return !slices.ContainsFunc(v, f.through)
	case plain.Dict:
		return !slices.ContainsFunc(v, func(entry plain.Entry) bool { return f.through(entry.Value) })
	}
	return false
}
