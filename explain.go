package lastmove

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/board"
	"example.test/lastmove.git/internal/matching"
	"example.test/lastmove.git/internal/piece"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// title names the rules.
func (g *setup) title() string {
	var title string
	switch {
	case g.trail != nil && g.Graph == nil:
		title = "Trail with " + text.Abridge(strings.Join(strings.Fields(g.Step), " "), 60) + " steps"
		if g.Step == "" {
			title = "Trail with wazir steps"
		}
	case g.trail != nil:
		title = "Trail"
	case g.token != nil:
		title = "Token"
	case g.piece == nil:
		title = "The game of " + g.Rules.String()
	default:
		name, moves := strings.ToLower(strings.Join(strings.Fields(text.Fold(g.Rules.String())), " ")), text.Abridge(piece.Spell(g.piece.Moves), 80)
		if title = "A piece with moves " + moves; name == "nim" {
			title = "Nim"
		} else if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz ") == "" && len(g.For) == 0 {
			title = fmt.Sprintf("%s%s (moves %s)", strings.ToUpper(name[:1]), name[1:], moves)
		}
	}
	if len(g.For) > 0 {
		title += ", for " + spellParameters(g.For) + ","
	}
	return title
}

func spellParameters(parameters []Parameter) string {
	words := make([]string, len(parameters))
	for i, p := range parameters {
		words[i] = p.Name + "=" + text.Shorten(p.Value.String())
	}
	return strings.Join(words, " ")
}

// ground names what the game is played on.
func (g *setup) ground() string {
	switch l := g.layout.(type) {
	case vertexLayout:
		lists, directed := g.lists()
		edges := 0
		for v := range lists.Size {
			for w := range lists.Neighbours(v) {
				if v < w || v > w && directed || v == w && g.trail == nil {
					edges++
				}
			}
		}
		return fmt.Sprintf("%s graph of %s and %s", map[bool]string{true: "a directed", false: "an undirected"}[directed], text.Count(l.Size, "vertex"), text.Count(edges, "edge"))
	case cellLayout:
		if l.cells == nil {
			return fmt.Sprintf("the %s board", l)
		}
		return fmt.Sprintf("a map of %s with %s", l, text.Count(l.cells.Barriers(), "barrier"))
	}
	if g.whole {
		return "piles up to " + string(g.layout.place(g.pieces[0]))
	}
	return "piles " + g.spellPieces()
}

func (g *setup) spellPieces() string {
	places := g.position(g.pieces)
	for i, p := range places {
		places[i] = Place(text.Shorten(string(p)))
	}
	return text.Abridge(places.String(), 160)
}

// conditions lists the rules that are not the usual ones, each after a semicolon.
func (g *setup) conditions() (list string) {
	if g.Misere {
		list += "; misère, so the last move loses"
	}
	if g.Stuck != "" && g.Stuck != map[bool]Outcome{false: Loss, true: Win}[g.Misere] {
		list += "; being stuck is a " + string(g.Stuck)
	}
	if g.Jump && g.Map != nil {
		list += "; rides jump over barriers"
	}
	if g.firstHome() {
		list += "; the first piece home ends the game"
	}
	return list
}

// reading says in one line how the game was understood.
func (g *setup) reading() string {
	line := g.title() + " on " + g.ground()
	switch {
	case g.whole || len(g.Piles) > 0:
	case g.trail != nil && len(g.pieces) == 0:
		line += "; the first move places the token"
	case g.trail != nil:
		line += "; the token is on " + Position{g.layout.place(g.pieces[len(g.pieces)-1])}.String()
	default:
		line += ", standing on " + g.spellPieces()
	}
	if len(g.After) > 0 {
		line += " after " + text.Count(len(g.After), "move")
	}
	return line + g.conditions() + "."
}

func (g *setup) spellMove(m *move) string { return text.Shorten(g.position(g.after(*m)).String()) }

// reasonOfMoves explains an outcome by the values of the moves.
func (g *setup) reasonOfMoves(o value.Outcome, best *move, canMove bool) string {
	switch {
	case !canMove:
		return fmt.Sprintf("There is no move, so the game is over, and the rules make that a %s.", o)
	case o == value.Loss:
		return "Every move leads to a position that the opponent wins."
	case o == value.Win:
		return fmt.Sprintf("After %s the opponent loses, whatever they do.", g.spellMove(best))
	}
	return fmt.Sprintf("No move leaves the opponent lost, but after %s they cannot win either.", g.spellMove(best))
}

func (g *setup) reasonOfOne(v valuer, s solution, best *move) (string, error) {
	canMove := best != nil
	if s.outcome == value.Loss {
		to, err := g.shortMove()
		if canMove = to != nil; err != nil {
			return "", err
		}
	}
	reason := g.reasonOfMoves(s.outcome, best, canMove)
	switch f, isFormed := v.(formed); {
	case !canMove:
		return reason, nil
	case isFormed:
		return f.form.Why(g.budget, g.pieces[0].Bigs()), nil
	case s.basis == BySearch:
		return "A search valued every position that play can reach. " + reason, nil
	case s.returns:
		return "Play can return to a position, so the game was solved backward from its ends. " + reason, nil
	}
	return "A table was filled backward from the end of the game. " + reason, nil
}

func reasonOfXOR(each []*big.Int, xor *big.Int) string {
	values := make([]string, min(len(each), 12))
	for i := range values {
		values[i] = text.Shorten(each[i].String())
	}
	if len(each) > len(values) {
		values = append(values, fmt.Sprintf("%d more", len(each)-len(values)))
	}
	reason := fmt.Sprintf("The pieces have the Grundy values %s, whose XOR is %s", text.List(values, "and"), text.Shorten(xor.String()))
	if len(each) == 1 {
		reason = "The Grundy value is " + values[0] + ", and that of a split is the XOR of its parts"
	}
	if xor.Sign() == 0 {
		return reason + ". No move keeps it at 0, and the opponent can always bring it back."
	}
	return reason + ". A winning move makes it 0, and no reply keeps it there."
}

// pairing returns the matching that wins for the player who has just moved: it leaves out the
// token's vertex, which is best's if that is not nil.
func (g *setup) pairing(best *move) (*matching.Matching, []int, error) {
	played := g.path()
	if best != nil {
		played = append(played, vertexOf(best.leaves[0]))
	}
	m, err := matching.Maximum(g.budget, g.trail.Graph.Without(played...))
	return m, played, err
}

// Pairings are shown up to these sizes.
const (
	shownCells    = 196
	shownVertices = 30
)

func (g *setup) reasonOfPairing(best *move, canMove bool) (string, error) {
	if !canMove {
		return g.reasonOfMoves(value.Loss, nil, false), nil
	}
	places := map[bool]string{true: "cells", false: "vertices"}[g.Graph == nil]
	var reason string
	switch {
	case best != nil:
		reason = fmt.Sprintf("A largest pairing of neighbouring %s leaves %s unpaired. Go there, then answer each move with its partner; the opponent cannot reach an unpaired one, or the pairing could be made larger.", places, g.spellMove(best))
	case len(g.pieces) == 0:
		reason = fmt.Sprintf("All the %s can be paired with neighbours. Wherever the token is put or moved, the opponent answers with its partner.", places)
	default:
		reason = fmt.Sprintf("A largest pairing of neighbouring %s leaves the token's place unpaired. The opponent answers each move with its partner; no move reaches an unpaired one, or the pairing could be made larger.", places)
	}
	cells, onBoard := g.layout.(cellLayout)
	rows, cols := 0, g.trail.Graph.Size
	if onBoard {
		rows, cols = int(cells.size[0].Int64()), int(cells.size[1].Int64())
	}
	if onBoard && (rows*cols > shownCells || cols > 26) || !onBoard && cols > shownVertices {
		return reason, nil
	}
	m, played, err := g.pairing(best)
	if err != nil {
		return "", err
	}
	if !onBoard {
		return reason + g.listPairs(m), nil
	}
	return reason + drawPairs(cells.flat, rows, cols, m, played), nil
}

func (g *setup) listPairs(m *matching.Matching) string {
	var pairs []string
	for _, pair := range g.pairsOf(m) {
		pairs = append(pairs, "("+Position{pair.From, pair.To}.String()+")")
	}
	if len(pairs) == 0 {
		return ""
	}
	return "\nThe pairs: " + strings.Join(pairs, " ")
}

func (g *setup) pairsOf(m *matching.Matching) (pairs []Edge) {
	for v := range g.trail.Graph.Present.All() {
		if w := m.Mate(v); w > v {
			pairs = append(pairs, Edge{g.layout.place(stepTo(v).leaves[0]), g.layout.place(stepTo(w).leaves[0])})
		}
	}
	return pairs
}

func drawPairs(flat *board.Flat, rows, cols int, m *matching.Matching, played []int) string {
	labels, pairs := map[int]string{}, 0
	for i, v := range played {
		if labels[v] = "x"; i == len(played)-1 {
			labels[v] = "@"
		}
	}
	var picture strings.Builder
	for r := range rows {
		picture.WriteString("\n ")
		for c := range cols {
			v := flat.Vertex(board.Cell{Row: r, Col: c})
			switch {
			case labels[v] != "":
			case !flat.Present.Has(v):
				labels[v] = "#"
			case m.Mate(v) == matching.Unmatched:
				labels[v] = "."
			default:
				pairs++
				labels[v], labels[m.Mate(v)] = strconv.Itoa(pairs), strconv.Itoa(pairs)
			}
			fmt.Fprintf(&picture, "%3s", labels[v])
		}
	}
	legend := "\nPartners share a number"
	for _, mark := range [][2]string{{"@", "the token"}, {"x", "used"}, {".", "unpaired"}, {"#", "a barrier"}} {
		if strings.Contains(picture.String(), mark[0]) {
			legend += fmt.Sprintf("; %s is %s", mark[0], mark[1])
		}
	}
	return legend + ":" + picture.String()
}
