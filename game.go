package lastmove

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A Game is rules, where they are played, and where play stands.
// It is played on exactly one of Piles, Board, Map and Graph.
type Game struct {
	Rules Rules

	Piles []Place // for each piece, its distances from the goal
	Board Size    // a piece's goal is the bottom right cell
	Map   *Map
	Graph *Graph

	// Start holds the cell or vertex of each piece. By default it is a map's own start, or else 1,1
	// for a piece. In a trail with no start, placing the token is the first move.
	Start []Place
	After []Place // moves already played by the only piece, as the places moved to

	Step   string  // a trail's steps on a board: wazir (the default), king, knight or leaps such as "1,0 2,1"
	Stuck  Outcome // for a player with no move away from the goal; by default Loss, or Win if Misere
	Misere bool    // who makes the last move loses
	Jump   bool    // rides pass over barriers
	End    End
	For    []Parameter
}

// An Outcome is the result for the player to move, if both play perfectly. Endless play is a draw.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "win"
	Loss Outcome = "loss"
	Draw Outcome = "draw"
)

func outcomeOf(o value.Outcome) Outcome { return Outcome(o.String()) }

// An End says when a game of several pieces is over.
type End string

// The ends. The zero End means LastMove.
const (
	LastMove  End = "last-move"  // who has no move with any piece loses
	FirstHome End = "first-home" // besides that, the first to bring any piece to the goal wins
)

// A Parameter gives a value to a letter in a [Piece], or to a global in a [Script].
type Parameter struct {
	Name  string
	Value *big.Int
}

// A Size is rows and columns, such as "5x8". They may be of any size.
type Size string

// Rect returns the size with these rows and columns.
func Rect(rows, cols int) Size { return Size(strconv.Itoa(rows) + "x" + strconv.Itoa(cols)) }

// A Place is where one piece stands: piles such as "5,8", a cell's row and column from 1, or the
// name of a vertex. A number is exact at any size, and may be written like 1e18 or 10^100+1.
type Place string

// At returns the place with these piles, or this row and column.
func At(numbers ...int) Place {
	var spelled []byte
	for i, n := range numbers {
		if i > 0 {
			spelled = append(spelled, ',')
		}
		spelled = strconv.AppendInt(spelled, int64(n), 10)
	}
	return Place(spelled)
}

// Numbers returns the piles, or the row and column.
func (p Place) Numbers() ([]*big.Int, error) { return number.ParseList(text.Fold(string(p))) }

// A Position is the place of each piece.
type Position []Place

// String joins the places by spaces. A name that holds a space or a quote stands in double quotes.
func (p Position) String() string {
	words := make([]string, len(p))
	for i, place := range p {
		if words[i] = string(place); strings.ContainsAny(words[i], " \t") || strings.HasPrefix(words[i], `"`) {
			words[i] = `"` + strings.ReplaceAll(words[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(words, " ")
}

// ParsePosition is the inverse of [Position.String].
func ParsePosition(s string) (Position, error) {
	var p Position
	for s = strings.TrimSpace(text.Fold(s)); s != ""; s = strings.TrimSpace(s) {
		word := ""
		if s[0] != '"' {
			end := strings.IndexAny(s+" ", " \t\n\r")
			word, s = s[:end], s[end:]
		}
		for opened := false; strings.HasPrefix(s, `"`); opened = true {
			part, rest, closed := strings.Cut(s[1:], `"`)
			if !closed {
				return nil, errors.New("a quote is not closed")
			}
			if opened {
				word += `"`
			}
			word, s = word+part, rest
		}
		p = append(p, Place(word))
	}
	return p, nil
}
