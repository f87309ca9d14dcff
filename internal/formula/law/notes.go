package law

import (
	"fmt"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/formula/expr"
)

// This file has the notes that settle what a reader could take in two ways.

// explainNumber says how a number of a tree is counted.
func (w *writer) explainNumber(n *Number, p phrase) {
	if n.Source.Among == Leaves {
		w.note("a leaf is a vertex with no child")
	}
	if slices.Contains([]string{"the diameter", "the radius", "the height of the tree"}, p.text) {
		w.note(p.text + " counts edges")
	}
}

// explainStep says what a step takes for granted about the entries that it reads.
func (w *writer) explainStep(n noun, s Step) {
	if n.order != "" && s.readsOrder() {
		w.note(n.order)
	}
	makesNumbers := slices.Contains([]StepOp{Map, Scan, Neighbours, Pairs}, s.Op)
	isRun := s.Op == Neighbours && runWords[s.Expr.String()] != ""
	switch {
	case s.Op == Sort || isRun:
		w.explainRanks(n)
	case n.isLetters && makesNumbers && Uses(s.Expr, Item):
		w.explainLetters()
	}
}

func (w *writer) explainFold(n noun, f Fold) {
	if n.order != "" && f.readsOrder() {
		w.note(n.order)
	}
	if f.Op == Min || f.Op == Max || f.Op == Inversions {
		w.explainRanks(n)
	}
}

func (s Step) readsOrder() bool {
	if s.Op == Map || s.Op == Keep {
		return Uses(s.Expr, Place)
	}
	return s.Op != Sort && s.Op != Distinct && s.Op != Counts
}

func (f Fold) readsOrder() bool {
	return slices.Contains([]FoldOp{First, Last, AlternatingSum, Inversions, Mismatches, Automaton}, f.Op)
}

func readsOrder(c Chain) bool {
	return c.Fold.readsOrder() || slices.ContainsFunc(c.Steps, Step.readsOrder)
}

// orderAfter returns the note on the order of a step's result, or "" if it needs none.
func (w *writer) orderAfter(n noun, s Step) string {
	switch {
	case s.Op == Distinct || s.Op == Counts:
		return "distinct values come in ascending order" + pick(n.isLetters && w.ranks() != "", ": "+w.ranks(), "")
	case s.Op == Sort || s.readsOrder():
		return ""
	}
	return n.order
}

// explainRanks says which letters are the smaller, unless the alphabet does.
func (w *writer) explainRanks(n noun) {
	if n.isLetters && w.ranks() != "" {
		w.note("the letters rank as " + w.ranks())
	}
}

// ranks lists the letters from the smallest, or returns "" if that is their usual order.
func (w *writer) ranks() string {
	if slices.IsSorted(w.Space.Letters) {
		return ""
	}
	var letters []string
	for place := range w.Space.Letters {
		letters = append(letters, w.letter(int64(place)))
	}
	return strings.Join(letters, " < ")
}

func (w *writer) explainLetters() {
	var letters []string
	for place := range w.Space.Letters {
		letters = append(letters, fmt.Sprintf("%s is %d", w.letter(int64(place)), place))
	}
	w.note("as a number, " + strings.Join(letters, ", "))
}

func (w *writer) explainPlaces(e *expr.Expr) {
	if Uses(e, Count) {
		w.note("the places i run from 0 to n - 1")
	} else if Uses(e, Place) {
		w.note("the places i count from 0")
	}
}

// zero writes what stands for an entry that is not there.
func (w *writer) zero(isLetter bool) string { return pick(isLetter, w.letter(0), "0") }
