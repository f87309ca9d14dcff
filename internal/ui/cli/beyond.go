package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/ui/render"
)

// longestShownInput bounds an input that a suggested command spells out.
const longestShownInput = 200

// pointToPattern adds to the error of a search that is out of reach the command that looks for a law instead.
func (f *solveFlags) pointToPattern(err error, session *lastmove.Session) error {
	if code := diagnostic.CodeOf(err); code != diagnostic.OutOfMemory && code != diagnostic.OutOfTime {
		return err
	}
	game, input, isInput := session.AsInput(context.WithoutCancel(f.ctx))
	if !isInput {
		return err
	}
	words := slices.Concat([]string{"lastmove", "pattern", f.name}, inputFlags(game))
	if session.About().Scored {
		words = append(words, "--value", "score")
	} else if f.ask.Grundy {
		words = append(words, "--value", "grundy")
	}
	remark := ""
	if len(input) > longestShownInput || strings.HasPrefix(input, "@") {
		input, remark = "@FILE", "\nFILE holds "+layoutOf(game)+", on one line."
	}
	return fmt.Errorf("%w\nA law, if there is one, answers at any size. To look for one, as a conjecture:\n  %s%s",
		err, render.Shell(append(words, "--at", input)...), remark)
}

// inputFlags spells a game on inputs of any size.
func inputFlags(game lastmove.Game) (words []string) {
	add := func(flag, value string) {
		if value != "" {
			words = append(words, flag, value)
		}
	}
	add("--grid", string(game.Grid))
	add("--items", game.Items)
	add("--letters", game.Letters)
	add("--trees", text.If(game.Trees > 0, strconv.Itoa(game.Trees), ""))
	add("--position", strings.Join(game.Position, ""))
	add("--side", text.If(game.Side == 1, "1", ""))
	add("--stuck", string(game.Stuck))
	for _, p := range game.For {
		add("--for", p.Name+"="+p.Value.String())
	}
	if game.Misere {
		words = append(words, "--misere")
	}
	return words
}

func layoutOf(game lastmove.Game) string {
	switch {
	case game.Letters != "":
		return "the word"
	case game.Trees > 0:
		return "n, and then the parents of the vertices 1 to n - 1"
	case game.Grid != "":
		return "the rows, the columns, and then the cells"
	}
	return "the items"
}
