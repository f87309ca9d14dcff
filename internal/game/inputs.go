package game

import (
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/formula/law"
)

// Inputs say what a table or a law is about, if that is not all piles up to a corner.
type Inputs struct {
	Items   string // a range, such as 1..6 or 1..
	Letters string
	Length  int // of a list or a word
	Trees   int
	Grid    string

	Where string // a Python condition on the input, which may also be piles
	First string // a Python expression that makes the first position from the input

	EveryNumbering bool // of each tree; the engine sets it where that matters
}

// HasInputs reports whether the game is played on lists, words, trees or grids of any size.
func (in Inputs) HasInputs() bool {
	return in.Items != "" || in.Letters != "" || in.Trees != 0 || in.Grid != ""
}

// IsNarrowed reports whether the entries of a table are not simply all its positions.
func (in Inputs) IsNarrowed() bool { return in.Where != "" || in.First != "" }

// ForTable returns the spec of a table, in which an expression beside the inputs makes the first position.
func (s Spec) ForTable() (Spec, error) {
	switch {
	case len(s.Positions) == 0 || !s.HasInputs() && len(s.Piles) == 0:
		return s, nil
	case len(s.Positions) > 1:
		return s, diagnostic.Optionf("position", " makes the first position from each input here; give it once")
	}
	s.First, s.Positions = s.Positions[0], nil
	return s, nil
}

// A Starter is rules that can be played on inputs of any size.
type Starter interface {
	// Space checks a spec that has such inputs.
	Space(Spec) (law.Space, error)
	// Fit returns a first position as the rules take it, or says why they do not. The option has given it.
	Fit(p Pos, option string) (Pos, error)
}
