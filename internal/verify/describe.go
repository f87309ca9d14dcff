package verify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/certificate"
	"example.test/lastmove.git/internal/verify/rules"
)

// describe says in one line what a checked certificate is about, from the file alone.
func describe(game *rules.Game) string {
	g := game.Written
	name, details := game.Title()
	line := strings.TrimSpace(name+" "+abridge(details)) + " on " + describeGround(g)
	switch {
	case game.IsWay() && len(g.Position) == 0:
		line += "; the first move places the token"
	case game.IsWay():
		line += "; the token has stood on " + describePlaces(g.Position)
	case g.Graph != nil || g.Board != "":
		line += ", standing on " + describePlaces(g.Position)
	}
	if g.Misere {
		line += "; misère"
	}
	if g.Jump {
		line += "; rides jump over barriers"
	}
	if g.End == "first-home" {
		line += "; the first piece home ends the game"
	}
	if g.PileParameters > 0 {
		line += "; the script takes " + count(g.PileParameters, "pile as a number", "piles as numbers")
	}
	if game.Kind.Sides {
		line += fmt.Sprintf("; side %d moves", g.Side)
	}
	if g.Lead != 0 {
		line += fmt.Sprintf("; the mover's lead so far is %d", g.Lead)
	}
	if game.Kind.Scored {
		return line + "; played for points."
	}
	return line + "; being stuck is a " + g.Stuck + "."
}

func describeGround(g *certificate.Game) string {
	switch {
	case g.Graph != nil && g.Graph.Directed:
		return "a directed graph of " + count(strings.Count(g.Graph.Edges, ";"), "vertex", "vertices")
	case g.Graph != nil:
		return "an undirected graph of " + count(strings.Count(g.Graph.Edges, ";"), "vertex", "vertices")
	case g.Board != "":
		barriers := strings.Count(strings.Join(g.Map, ""), "#")
		return fmt.Sprintf("a board of %s with %s", abridge([]string{g.Board}), count(barriers, "barrier", "barriers"))
	case len(g.Position) == 0:
		return "piles of every size"
	}
	if slices.Equal(g.Position, []string{certificate.NoParts}) {
		return "nothing"
	}
	if !slices.ContainsFunc(g.Position, func(state string) bool { return strings.HasPrefix(state, "=") }) {
		return "piles " + describePlaces(g.Position)
	}
	// Such states have one spelling, which is plain ASCII.
	words := make([]string, len(g.Position))
	for i, state := range g.Position {
		var isExpression bool
		words[i], isExpression = strings.CutPrefix(state, "=")
		if !isExpression {
			words[i] = "piles " + state
		}
	}
	return "the position " + abridge([]string{strings.Join(words, " + ")})
}

func count(n int, one, several string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + several
}

// describePlaces quotes each name that could be taken for two, or for anything but a name.
func describePlaces(places []string) string {
	words := slices.Clone(places)
	for i, place := range places {
		if quoted := strconv.Quote(place); quoted != `"`+place+`"` || place == "" || strings.ContainsAny(place, " ;") {
			words[i] = quoted
		}
	}
	return abridge(words)
}

// abridge joins words, and says so if it leaves some out.
func abridge(words []string) string {
	const longest = 200
	line := strings.Join(words, " ")
	if len(line) <= longest {
		return line
	}
	return fmt.Sprintf("%s... (%d more bytes in the file)", strings.ToValidUTF8(line[:longest], ""), len(line)-longest)
}
