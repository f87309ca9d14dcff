package model

import "slices"

// Some code is not run when, or as often as, the interpreter runs it: the body of a loop with no bound, a generator,
// and a function with a cache. That is right only if it keeps to rules about what was made outside it.

// A mutable is the history of something that can change: a variable, a list, a set or an iterator.
type mutable struct {
	scope           *scope // in which it was made
	made, changedAt int    // by the translator's clock
	isFrozen        bool
}

// A scope is the top of the file, a round, or else sealed.
type scope struct {
	outer *scope
	begun int
	*uses

	// A round is a loop's body, run once for all values of some free numbers.
	// It may not both read and change one thing from outside, so no time round depends on another.
	isRound bool
	free    []Free
	// A sealed scope may change nothing from outside.
	isSealed bool
	// isFrozen says that what was made within may change no more.
	isFrozen bool
}

// uses are the things from outside that a scope touches. All rounds of one loop share them,
// since the interpreter may take the values of its items in turns.
type uses struct {
	read, changed map[*mutable]bool
	grown         map[*sequence]bool
}

func newUses() *uses { return &uses{map[*mutable]bool{}, map[*mutable]bool{}, map[*sequence]bool{}} }

func (t *translator) tick() int {
	t.clock++
	return t.clock
}

func (t *translator) newMutable() mutable { return mutable{scope: t.scope, made: t.tick()} }

func (t *translator) within(s *scope, work func()) {
	if s.uses == nil {
		s.uses = newUses()
	}
	t.spend(1)
	s.outer, s.begun = t.scope, t.tick()
	t.scope = s
	work()
	t.scope = s.outer
}

// sealed runs work in a sealed scope, and returns that.
func (t *translator) sealed(work func()) *scope {
	s := &scope{isSealed: true}
	t.within(s, work)
	return s
}

// scopesSince returns the open scopes that have begun after some time, the innermost first.
func (t *translator) scopesSince(time int) (all []*scope) {
	for s := t.scope; s != nil && s.begun > time; s = s.outer {
		all = append(all, s)
	}
	t.spend(len(all))
	return all
}

// isRepeatedSince reports whether a round has begun after some time, and is still open.
func (t *translator) isRepeatedSince(time int) bool {
	return slices.ContainsFunc(t.scopesSince(time), func(s *scope) bool { return s.isRound })
}

// freeSince returns the free numbers of the open rounds that have begun after some time, the outermost first.
func (t *translator) freeSince(time int) (all []Free) {
	for _, s := range t.scopesSince(time) {
		all = slices.Concat(s.free, all)
	}
	t.spend(len(all))
	return all
}

// here returns each way in which the interpreter gets to this point.
func (t *translator) here() Choice { return Choice{t.freeSince(0), t.path} }

// noteRead notes that something is read, as it has been since some time.
func (t *translator) noteRead(m *mutable, since int) {
	for _, s := range t.scopesSince(since) {
		s.read[m] = true
	}
}

// noteChange must come before each change.
func (t *translator) noteChange(m *mutable) {
	t.checkThawed(m)
	for _, s := range t.scopesSince(m.made) {
		if s.isSealed {
			t.refuse("a generator or a function with a cache changes something outside itself")
		}
		s.changed[m] = true
	}
	m.changedAt = t.tick()
}

func (t *translator) checkThawed(m *mutable) {
	isFrozen := m.isFrozen
	for s := m.scope; s != nil; s = s.outer {
		t.spend(1)
		isFrozen = isFrozen || s.isFrozen
	}
	if isFrozen {
		t.refuse("it changes what the file, a cache, a yield or a loop with no bound has left")
	}
}

// checkUnchanged refuses if something that a scope has read has changed since.
func (t *translator) checkUnchanged(s *scope) {
	t.spend(len(s.read))
	for m := range s.read {
		if m.changedAt > s.begun {
			t.refuse("something changes that a loop or a generator is still to read")
		}
	}
}
