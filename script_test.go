package lastmove_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	lastmove "example.test/lastmove.git"
)

// A random script is a table of moves between the numbers -2..5. The state is its piles, as text.
func TestScriptsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		splits, pieces := rapid.Bool().Draw(t, "splits"), rapid.IntRange(1, 2).Draw(t, "pieces")
		game := lastmove.Game{Misere: !splits && rapid.Bool().Draw(t, "misere")}
		moves, results := map[int][][]int{}, map[int]lastmove.Outcome{}
		source := "MOVES, RESULTS = {}, {}\n"
		for n := -2; n <= 5; n++ {
			target := rapid.IntRange(-2, map[bool]int{false: 5, true: max(n-2, -2)}[splits])
			var spelled []string
			for range rapid.IntRange(0, min(3, 3*(n+2))).Draw(t, "moves") {
				move := rapid.SliceOfN(target, 1, map[bool]int{false: 1, true: 2}[splits]).Draw(t, "move")
				if moves[n], spelled = append(moves[n], move), append(spelled, fmt.Sprintf("(%d,)", move[0])); len(move) == 2 {
					spelled[len(spelled)-1] = fmt.Sprintf("split((%d,), [%d])", move[0], move[1])
				}
			}
			source += fmt.Sprintf("MOVES[%d] = [%s]\n", n, strings.Join(spelled, ", "))
			if !splits && pieces == 1 && rapid.IntRange(0, 5).Draw(t, "ends") == 5 {
				results[n] = rapid.SampledFrom([]lastmove.Outcome{"win", "loss", "draw"}).Draw(t, "result")
				source += fmt.Sprintf("RESULTS[%d] = %q\n", n, results[n])
			}
		}
		game.Rules = lastmove.Script{Source: source + "def moves(p):\n    return MOVES[p[0]]\ndef result(p):\n    return RESULTS.get(p[0])\n"}
		numbers := func(s string) (list []int) {
			for word := range strings.FieldsSeq(s) {
				list = append(list, int(must(lastmove.Place(word).Numbers())[0].Int64()))
			}
			return list
		}
		spell := func(list []int) string { return strings.Trim(fmt.Sprint(list), "[]") }
		start := rapid.SliceOfN(rapid.IntRange(-2, 6-pieces), pieces, pieces).Draw(t, "start")
		game.Piles = must(lastmove.ParsePosition(spell(start)))
		tr := trial[string]{
			game: game, start: spell(start), normal: !game.Misere,
			spell:   func(s string) string { return s },
			compare: func(a, b string) int { return slices.Compare(numbers(a), numbers(b)) },
			expand: func(s string) (options []string, _ lastmove.Outcome) {
				piles := numbers(s)
				if o := results[piles[0]]; o != "" {
					return nil, o
				}
				for i, n := range piles {
					for _, move := range moves[n] {
						options = append(options, spell(slices.Concat(piles[:i], move, piles[i+1:])))
					}
				}
				return options, map[bool]lastmove.Outcome{false: lastmove.Loss, true: lastmove.Win}[game.Misere]
			},
		}
		tr.check(t, new(lastmove.Solver), tr.expand.solve(tr.start), drawAsk(t))
	})
}

func TestSearchDoesNotRecurse(t *testing.T) {
	countdown := &lastmove.Func{Moves: func(p []int, to *lastmove.MoveList) {
		if p[0] > 0 {
			to.Add(p[0] - 1)
		}
	}}
	a := must(lastmove.Solve(t.Context(), lastmove.Game{Rules: countdown, Piles: []lastmove.Place{"1000001"}}, lastmove.Ask{Distance: true}))
	if a.Outcome != lastmove.Win || *a.Distance != 1000001 {
		t.Errorf("got a %s in %d", a.Outcome, *a.Distance)
	}
}
