package machine

import (
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/plain"
)

// CallAndKeep is Call for a function that keeps a memo of its own. Its work is charged to b.
// A call that fails loses the memo, but for its first few megabytes. It may be called only between calls.
func (m *Machine) CallAndKeep(b *budget.Budget, f *Function, arguments ...plain.Value) (plain.Value, error) {
	watched := m.budget
	m.payUp()
	m.budget = b
	defer func() { m.budget = watched }()
	before, slowness := m.steps, int64(min(len(m.words)/wordsInCache, 3))
	result, err := m.Call(f, arguments...)
	m.payUp()
	b.Spend(budget.Effort(slowness * (m.steps - before) * effortPerStep))
	if err == nil && m.isMemoWorthKeeping() {
		err = m.enter(func(int) { m.checkpoint() })
	}
	return result, err
}

// wordsInCache is about what a processor's cache holds. Each step in a larger heap takes longer.
const wordsInCache = 1 << 20

// isMemoWorthKeeping holds only when the memo has grown severalfold, since what lies below the floor is never freed.
func (m *Machine) isMemoWorthKeeping() bool {
	const growth = 4
	isGrown := m.collectAt.words > growth*m.floor.words+2*nursery // that is twice what the last collection left
	return m.keepsYoung && isGrown && m.collectAt.words < 2*wordsInCache
}

// LimitMemo drops what calls have kept, once it takes more than so many bytes. It may be called only between calls.
func (m *Machine) LimitMemo(most int) {
	if wordBytes*(len(m.words)-m.floor.words)+len(m.bytes)-m.floor.bytes > most {
		m.Restore()
	}
}

// payUp charges the steps so far to the budget.
func (m *Machine) payUp() {
	m.refill(m.fuel)
	m.pay()
}
