package lower

import (
	"slices"

	"example.test/lastmove.git/internal/python/syntax"
)

// A module has no value, so its name needs no variable. But a name that could be used before its import has run does
// get one. The import sets that and each use reads it, which fails where CPython would.

// mayBeUnimported reports whether it is such a name.
func (m *meanings) mayBeUnimported(symbol *syntax.Symbol) bool {
	may, isKnown := m.unimported[symbol]
	if !isKnown && !m.isLibrary && m.ofSymbol(symbol).kind == module {
		binders, firstUse := m.binders(symbol), m.firstUse[symbol]
		may = len(binders) > 0 && firstUse > 0 && !slices.ContainsFunc(binders, func(binder syntax.Node) bool {
			runsFirst := m.isOutermost[binder] || m.isAtopFunction[binder] && !symbol.IsRebound
			return runsFirst && binder.Where().Line < firstUse
		})
		m.unimported[symbol] = may
	}
	return may
}

// checkImports emits a read of each such name in some code that is not itself lowered.
func (l *lowerer) checkImports(code ...syntax.Node) {
	syntax.WalkAll(code, func(node syntax.Node) bool {
		if name, isName := node.(*syntax.Name); isName && l.mayBeUnimported(name.Symbol) {
			l.do(l.variable(l.at(name), name.Symbol))
		}
		_, isLambda := node.(*syntax.Function)
		return !isLambda
	})
}
