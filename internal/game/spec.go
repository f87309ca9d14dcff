package game

import (
	"math/big"

	"example.test/lastmove.git/internal/input/board"
	"example.test/lastmove.git/internal/input/graph"
)

// A Spec is a game as a user gave it, not yet checked. Its fields are named after the options.
type Spec struct {
	Variant
	Standing
	Inputs
	For      []Parameter
	ForEvery []Parameter // in a formula, each stands for every number from its value

	// Whole says that all positions are wanted, as a table. Piles then gives its far corner, or Inputs its size.
	Whole bool

	Note func(error) // if not nil, it gets warnings and what a script prints
}

// A Variant is what the values of positions depend on, besides the parameters.
// It is comparable, and is the key under which work is kept.
type Variant struct {
	Name string // the word that names the rules, unless there is Code
	Code Code

	Board string
	Map   *board.Board
	Graph *graph.Given

	Step, Stuck, End string
	Misere, Jump     bool
}

// Code is rules that a user has programmed. Each type of it is comparable, and belongs to one family.
type Code interface{ String() string }

// A Standing says where play stands.
type Standing struct {
	Piles, Words, Positions []string
	Start, After            []string
	Side                    int
	Lead                    int64
}

// A Parameter gives a value to a name in the rules.
type Parameter struct {
	Name  string
	Value *big.Int
}

// Grounds lists the options that say where the game is played.
func (s Spec) Grounds() []string {
	return given(
		option{"piles", len(s.Piles) > 0}, option{"word", len(s.Words) > 0}, option{"position", len(s.Positions) > 0},
		option{"items", s.Items != "" && s.Grid == ""}, option{"letters", s.Letters != ""},
		option{"trees", s.Trees != 0}, option{"grid", s.Grid != ""},
		option{"board", s.Board != ""}, option{"map", s.Map != nil}, option{"graph", s.Graph != nil},
	)
}

// Extras lists the options in use that only some families take.
func (s Spec) Extras() []string {
	usualStuck := s.Stuck == "" || s.Stuck == "win" && s.Misere || s.Stuck == "loss" && !s.Misere
	return given(
		option{"step", s.Step != ""}, option{"jump", s.Jump}, option{"end", s.End == FirstHome},
		option{"stuck", !usualStuck}, option{"for", len(s.For) > 0}, option{"side", s.Side != 0},
		option{"lead", s.Lead != 0},
	)
}

// The values of End.
const (
	LastMove  = "last-move"
	FirstHome = "first-home"
)

type option struct {
	name    string
	isGiven bool
}

func given(options ...option) (names []string) {
	for _, o := range options {
		if o.isGiven {
			names = append(names, o.name)
		}
	}
	return names
}

// Title returns the name of the rules, as it was given.
func (s Spec) Title() string {
	if s.Code != nil {
		return s.Code.String()
	}
	return s.Name
}

// Parameters returns the parameters by name.
func (s Spec) Parameters() map[string]*big.Int {
	byName := make(map[string]*big.Int, len(s.For))
	for _, p := range s.For {
		byName[p.Name] = p.Value
	}
	return byName
}
