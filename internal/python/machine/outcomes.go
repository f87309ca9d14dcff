package machine

// An outcome has two spellings: a letter in a table, and a word from solve or result. A test that mixes
// the two would come out the same whoever wins, so it is an error.
//
// The text "D" may as well be a suit or a direction. So an outcome is known by where it came from: table and solve
// hand out spans of outcomeText. The other side of a test is at fault only if it is old, as a literal is.
// A contestant's output is young, so it may be compared with anything.

import (
	"errors"
	"fmt"
	"slices"
)

// ErrMixedSpellings is the cause of an error in which an outcome meets the other spelling.
var ErrMixedSpellings = errors.New(
	`a table holds "W", "L" and "D", and the outcome of solve or result is "win", "loss" or "draw"`)

// outcomeText begins the bytes of every heap.
const outcomeText = "WLDwinlossdraw"

// handedOut are the three letters, and then their words.
var handedOut = [...]value{
	compose(kindString, 0, 1), compose(kindString, 1, 1), compose(kindString, 2, 1),
	compose(kindString, 3, 3), compose(kindString, 6, 4), compose(kindString, 10, 4),
}

const firstWord = len(handedOut) / 2

// outcome returns a letter or a word as table or solve hands it out.
func (m *Machine) outcome(spelled string) value {
	s := m.newString(spelled)
	if place := m.spellingOf(s); place >= 0 {
		m.watchesOutcomes = true
		return handedOut[place]
	}
	return s
}

func isOutcome(v value) bool {
	return v.is(kindString) && v.offset() < len(outcomeText) && slices.Contains(handedOut[:], v)
}

// spellingOf returns the place in handedOut of the str that equals a value, or -1.
func (m *Machine) spellingOf(v value) int {
	if !v.is(kindString) {
		return -1
	}
	switch string(m.text(v)) {
	case "W":
		return 0
	case "L":
		return 1
	case "D":
		return 2
	case "win":
		return 3
	case "loss":
		return 4
	case "draw":
		return 5
	}
	return -1
}

// otherSpelling takes a value that has a spellingOf.
func (m *Machine) otherSpelling(v value) value {
	return handedOut[(m.spellingOf(v)+firstWord)%len(handedOut)]
}

func (m *Machine) failForSpellings(a, b value) {
	fail(fmt.Errorf("%s is never equal to %s; %w", m.show(a), m.show(b), ErrMixedSpellings))
}

// checkSpellings takes two values that are unequal. It fails if they differ in how an outcome is spelled.
func (m *Machine) checkSpellings(a, b value) {
	switch {
	case a.is(kindString) && b.is(kindString):
		first, second := m.spellingOf(a), m.spellingOf(b)
		areMixed := min(first, second) >= 0 && (first < firstWord) != (second < firstWord)
		if areMixed && m.isOld(a) && m.isOld(b) && (isOutcome(a) || isOutcome(b) || m.definesResult) {
			m.failForSpellings(a, b)
		}
	case a.isSet() && b.isSet(), a.isDict() && b.isDict():
		m.checkEntries(a, b)
	case a.kind() == b.kind():
		left, _ := m.sequence(a)
		right, _ := m.sequence(b)
		for i := 0; i < len(left) && len(left) == len(right); i++ {
			if !m.equal(left[i], right[i], 0) {
				m.checkSpellings(left[i], right[i])
				return
			}
		}
	}
}

// checkEntries is checkSpellings for the first difference between two tables.
func (m *Machine) checkEntries(a, b value) {
	if m.count(a) != m.count(b) {
		return
	}
	keys, values := m.entries(a)
	for i, key := range keys {
		place := m.lookUp(b, key)
		if place < 0 {
			m.checkMiss(b, key)
			return
		} else if a.isDict() && !m.equal(values[i], m.valueAt(b, place), 0) {
			m.checkSpellings(values[i], m.valueAt(b, place))
			return
		}
	}
}

// checkMiss takes an item that a container lacks. It fails if that is only because of how an outcome is spelled.
func (m *Machine) checkMiss(container, item value) {
	wanted := m.misspelled(item)
	if wanted == unset {
		return
	}
	held := m.heldAs(container, wanted)
	isMixed := isOutcome(held)
	if item.is(kindTuple) || isOutcome(item) {
		isMixed = held != unset && m.isOwnText(held) && !m.translates(container, held, item)
	}
	if isMixed {
		m.failForSpellings(item, held)
	}
}

// misspelled returns an old str, or a tuple that holds outcomes, in the other spelling. If it has none, that is unset.
func (m *Machine) misspelled(v value) value {
	switch {
	case !m.watchesOutcomes:
		return unset
	case m.spellingOf(v) >= 0 && m.isOld(v):
		return m.otherSpelling(v)
	case !v.is(kindTuple) || !slices.ContainsFunc(m.run(v), isOutcome):
		return unset
	}
	copied := m.newTuple(m.run(v)...)
	for i, item := range m.run(copied) {
		if isOutcome(item) {
			m.run(copied)[i] = m.otherSpelling(item)
		}
	}
	return copied
}

// heldAs returns the item of a container that equals one, or a str that holds it, or unset.
func (m *Machine) heldAs(container, item value) value {
	if container.is(kindKeys) {
		container = m.run(container)[0]
	}
	switch {
	case container.isString():
		if m.contains(container, item) {
			return container
		}
	case container.isTable():
		if place := m.lookUp(container, item); place >= 0 {
			return m.items(container)[place]
		}
	case container.is(kindTuple), container.isView(), container.isBetween(kindList, kindDeque):
		items := m.elements(container)
		if place := m.indexOf(items, item); place >= 0 {
			return items[place]
		}
	}
	return unset
}

// isOwnText reports whether a str, or each str of a tuple, is old.
func (m *Machine) isOwnText(v value) bool {
	isYoungText := func(item value) bool { return item.isString() && !m.isOld(item) }
	return !isYoungText(v) && !(v.is(kindTuple) && slices.ContainsFunc(m.run(v), isYoungText))
}

// translates reports whether a dict turns one spelling into the other, as {"win": "W"} does. It holds the key.
func (m *Machine) translates(container, key, item value) bool {
	return container.isDict() && m.equal(m.valueAt(container, m.lookUp(container, key)), item, 0)
}
