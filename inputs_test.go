package lastmove_test

import (
	"fmt"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
)

var greedyNim = lastmove.Script{Name: "greedy.py", Source: `
def moves(p):
    rest = sorted(p)
    return [sorted(rest[:-1] + [n]) for n in range(rest[-1])]
`}

func TestATableOfListsIsGroupedForAReader(t *testing.T) {
	game := lastmove.Game{Rules: greedyNim, Items: "1..3", Length: 2, Where: "sum(p) != 4"}
	table, err := new(lastmove.Solver).Table(t.Context(), game, lastmove.OutcomeValue)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, group := range table.Groups(true) {
		got = append(got, group.Title+":")
		for _, i := range group.Entries {
			got = append(got, fmt.Sprint(table.Input(i).Items, table.At(i)))
		}
	}
	const want = "1 item: [1] W [2] W [3] W 2 items: [1 1] L [3 3] L [1 2] W [2 3] W"
	if strings.Join(got, " ") != want || table.Len() != 9 || table.Kind != lastmove.ListInput {
		t.Errorf("got %q, of %d entries", got, table.Len())
	}

	game.Position = []string{"p + p[:1]"}
	table, err = new(lastmove.Solver).Table(t.Context(), game, lastmove.OutcomeValue)
	if err != nil || table.Unordered {
		t.Errorf("where the first item counts twice: got %+v, %v", table, err)
	}
}

func TestAPositionIsToldAsAnInput(t *testing.T) {
	anything := lastmove.Script{Name: "any.py", Source: "def moves(p):\n    return []"}
	pair := lastmove.Script{Name: "pair.py", Source: "def moves(p):\n    x, y = p\n    return []"}
	for _, c := range []struct {
		rules          lastmove.Script
		position, want string
	}{
		{anything, "(3, 4)", "items 1.. [] at 3 4"},
		{anything, "((3, 0, 5), -1)", "items 0.. [(p, -1)] at 3 0 5"},
		{anything, "'bab'", "letters ab [] at bab"},
		{anything, "((1, 2), (0, 1))", "trees 9 [] at 3 0 1"},
		{anything, "((1, 0), (0, 1))", "grid 3x4 items 0..1 [] at 2 2 1 0 0 1"},
		{anything, "((1, 0), (0,))", ""},
		{anything, "{1, 2}", ""},
		{pair, "(3, 4)", ""},
	} {
		game := lastmove.Game{Rules: c.rules, Position: []string{c.position}}
		session, err := new(lastmove.Solver).Open(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if g, input, ok := session.AsInput(t.Context()); ok {
			got = fmt.Sprintf("grid %s items %s letters %s trees %d %v at %s",
				g.Grid, g.Items, g.Letters, g.Trees, g.Position, input)
			got = strings.NewReplacer("grid  ", "", "items  ", "", "letters  ", "", "trees 0 ", "").Replace(got)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}
