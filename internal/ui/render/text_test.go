package render

import (
	"bufio"
	"strings"
	"testing"
	"unicode/utf8"

	lastmove "example.test/lastmove.git"
)

// byFunction is a game whose first player wins where a condition on the input p holds.
func byFunction(condition string) lastmove.Rules {
	script := lastmove.Script{Name: "f.py", Source: "def wins(p):\n    return " + condition}
	return lastmove.Function{Script: script, Name: "wins"}
}

func textOf(t *testing.T, game lastmove.Game, style Style) string {
	t.Helper()
	_, sheet := tableOf(t, game)
	var written strings.Builder
	w := bufio.NewWriter(&written)
	if err := sheet.Text(t.Context(), w, style); err != nil {
		t.Fatal(err)
	}
	w.Flush()
	return written.String()
}

func TestTablesAreFitToRead(t *testing.T) {
	for name, c := range map[string]struct {
		game        lastmove.Game
		lossesFirst bool
		holds       string
	}{
		"columns end alike": {
			lastmove.Game{Rules: byFunction("p[-1] > 1"), Items: "1..3", Length: 2}, false,
			"2 items (3 lost, 6 won)\nL 1,1   W 1,2   W 1,3\nL 2,1   W 2,2   W 2,3\n",
		},
		"sorted inputs, losses first": {
			lastmove.Game{Rules: byFunction("sum(p) % 2 == 0"), Items: "1..3", Length: 2}, true,
			"2 items (2 lost, 4 won)\nL 1,2   L 2,3\nW 1,1   W 1,3   W 2,2   W 3,3\n",
		},
		"a word cannot steer the terminal": {
			lastmove.Game{Rules: byFunction("True"), Letters: "\x1b", Length: 1}, false, "1 letter (1 won)\nW \\",
		},
		"grids": {
			lastmove.Game{Rules: byFunction("p[0][0] > 9"), Grid: "2x1", Items: "9..10"}, false,
			"L 9    L  9   W 10   W 10\n  9      10      9     10\n",
		},
		"trees": {
			lastmove.Game{Rules: byFunction("len(p) > 2"), Trees: 3}, false, "L 0─1     L 0─1─2\n  └─2\n",
		},
		"slices": {
			lastmove.Game{Rules: lastmove.Named("nim"), Piles: []lastmove.Place{"1,1,2"}}, false,
			"0,*,*      1,*,*\n   0 1 2      0 1 2\n0  L W W   0  W L W\n1  W L W   1  L W W\n",
		},
	} {
		style := Style{Width: 32, LossesFirst: c.lossesFirst}
		plain := textOf(t, c.game, style)
		if !strings.Contains(plain, c.holds) {
			t.Errorf("%s: got\n%s\nwant it to hold\n%s", name, plain, c.holds)
		}
		style.Paint = func(_ lastmove.Outcome, value string) string { return "~~" + value }
		if painted := textOf(t, c.game, style); strings.ReplaceAll(painted, "~~", "") != plain {
			t.Errorf("%s: paint has moved the columns:\n%s", name, painted)
		}
	}
}

func TestNoTreeIsLostOrWiderThanTheLine(t *testing.T) {
	const width, rootedTrees = 40, 1 + 1 + 2 + 4 + 9 + 20 + 48
	written := textOf(t, lastmove.Game{Rules: byFunction("True"), Trees: 7}, Style{Width: width})
	_, trees, _ := strings.Cut(written, "\n\n")
	if got := strings.Count(trees, "W 0"); got != rootedTrees {
		t.Errorf("got %d trees, want %d", got, rootedTrees)
	}
	for line := range strings.SplitSeq(trees, "\n") {
		if utf8.RuneCountInString(line) > width {
			t.Errorf("this is too wide: %s", line)
		}
	}
}

func TestBranchesHangFromTheirParent(t *testing.T) {
	const want = "0─1─2─3─4─5─6─7─8─9─10─11\n│                   └──12\n└─13"
	if got := strings.Join(drawTree([]int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 0}), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
