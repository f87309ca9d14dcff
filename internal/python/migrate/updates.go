package migrate

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/python/syntax"
)

// update respells one that changes a list or a set in Python, but made a new one in Starlark.
// It returns what to put after it.
func (m *migration) update(s *syntax.Update) (after string) {
	_, isLiteral := s.Value.(*syntax.Literal)
	mayBeOfSets := m.hasSets && !isLiteral && slices.Contains([]string{"-", "&", "^", "|"}, s.Operator)
	operator := s.Target.Where().End + strings.Index(m.file.Source[s.Target.Where().End:], s.Operator+"=")
	target := strings.TrimSpace(m.file.Source[s.Start:operator])
	switch {
	case s.Operator != "*" && !mayBeOfSets || !isRepeatable(s.Target) || strings.Contains(target, "\n"):
		return ""
	case s.Operator == "|" && m.hasDicts && !m.isBound["type"]: // which |= did change
		m.insert(s.Start, strings.ReplaceAll("X = X.copy() if type(X) == type({0}) else X; ", "X", target))
		return ""
	}
	rest := strings.TrimLeft(m.file.Source[operator+len("*="):], " ")
	m.replace(operator, len(m.file.Source)-len(rest), "= "+target+" "+s.Operator+" (")
	return ")"
}

func isRepeatable(e syntax.Expression) bool {
	hasCall := false
	syntax.Walk(e, func(node syntax.Node) bool {
		_, isCall := node.(*syntax.Call)
		hasCall = hasCall || isCall
		return !hasCall
	})
	return !hasCall
}
