package lastmove_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
)

func upTo(name string, last int64) lastmove.Range {
	return lastmove.Range{Name: name, First: big.NewInt(1), Last: big.NewInt(last)}
}

func TestPatternsOfEveryKindOfGame(t *testing.T) {
	mockTurtles := lastmove.Script{Name: "turtles.py", Source: `
def moves(p):
    coins = [(a,) for a in range(p[0])]
    return [split()] + coins + [split(a, b) for a in coins for b in coins if a < b]
`}
	scored := lastmove.Script{Name: "scored.py", Source: `
scored = True
def moves(p):
    return [move((p[0] - 1,), gain=p[0])] if p[0] else []
`}
	for _, test := range []struct {
		game    lastmove.Game
		measure lastmove.Measure
		ranges  []lastmove.Range
		want    string
		tested  int64 // at least
	}{
		{game: lastmove.Game{Rules: lastmove.Piece("1,0,0 0,1,0 0,0,1")},
			want: "x + y + z is even", tested: 32 * 32 * 32},
		{game: lastmove.Game{Rules: lastmove.Piece("grundy-game")}, want: "932 or 1222", tested: 20001},
		{game: lastmove.Game{Rules: lastmove.Piece("1,0 0,2"), Board: "20x30"},
			want: "x + y // 2 is even", tested: 600},
		{game: lastmove.Game{Rules: lastmove.Trail, Board: "9x9"}, want: "x + y is even", tested: 81},
		{lastmove.Game{Rules: lastmove.Piece("a..b"), Piles: []lastmove.Place{"99"}}, lastmove.OutcomeValue,
			[]lastmove.Range{upTo("b", 8), upTo("a", 8)}, "x % (a + b) < a", 36 * 100},
		{lastmove.Game{Rules: mockTurtles, Piles: []lastmove.Place{"99"}}, lastmove.GrundyValue,
			nil, "2*x + 1 - (the number of ones in the binary form of x) % 2", 100},
		{lastmove.Game{Rules: scored, Piles: []lastmove.Place{"99"}}, lastmove.ScoreValue, nil, "(x + 1) // 2", 100},
	} {
		found, err := new(lastmove.Solver).Pattern(t.Context(), test.game, test.measure, test.ranges...)
		if err != nil {
			t.Errorf("%s: %v", test.game.Rules, err)
		} else if !strings.Contains(found.Lines[0], test.want) || found.Tested < test.tested {
			t.Errorf("%s: got %q on %d positions", test.game.Rules, found.Lines, found.Tested)
		}
	}
}

func TestPatternSweepsParametersThatHaveNoValue(t *testing.T) {
	fromThree := []lastmove.Parameter{{Name: "k", Value: big.NewInt(3)}}
	for _, test := range []struct {
		game   lastmove.Game
		ranges []lastmove.Range
		want   string
	}{
		{game: lastmove.Game{Rules: lastmove.Piece("1..k")}, want: "for k=1..12"},
		{game: lastmove.Game{Rules: lastmove.Piece("1..k"), ForEvery: fromThree}, want: "for k=3..14"},
		{lastmove.Game{Rules: lastmove.Piece("a..b")}, []lastmove.Range{upTo("b", 9)}, "for a=1..8 b=1..9"},
	} {
		test.game.Piles = []lastmove.Place{"99"}
		found, err := new(lastmove.Solver).Pattern(t.Context(), test.game, lastmove.OutcomeValue, test.ranges...)
		if err != nil {
			t.Errorf("%s: %v", test.want, err)
		} else if !strings.Contains(found.Extent, test.want) || found.Proved != (test.ranges == nil) {
			t.Errorf("got %q, want %q; proved: %t", found.Extent, test.want, found.Proved)
		}
	}
}

func TestPatternRefusesWhatHasNoTable(t *testing.T) {
	queen := lastmove.Game{Rules: lastmove.Piece("queen")}
	script := lastmove.Script{Name: "idle.py", Source: "def moves(p):\n    return []\n"}
	for _, test := range []struct {
		game    lastmove.Game
		measure lastmove.Measure
		ranges  []lastmove.Range
		want    string
		isLimit bool
	}{
		{game: queen, measure: lastmove.ScoreValue, want: "no score"},
		{game: queen, measure: lastmove.DistanceValue, want: "distances"},
		{game: lastmove.Game{Rules: script}, want: "`Piles: 2000`"},
		{game: lastmove.Game{Rules: lastmove.Piece("1 x")}, ranges: []lastmove.Range{upTo("x", 3)}, want: "is a pile"},
		{game: queen, ranges: []lastmove.Range{{Name: "k"}}, want: "no values"},
		{game: queen, ranges: []lastmove.Range{upTo("k", 5000)}, want: "tables", isLimit: true},
		{game: lastmove.Game{Rules: lastmove.Trail, Board: "4x4"}, want: "too few", isLimit: true},
	} {
		_, err := new(lastmove.Solver).Pattern(t.Context(), test.game, test.measure, test.ranges...)
		isLimit := errors.Is(err, lastmove.ErrLimit)
		if err == nil || !strings.Contains(err.Error(), test.want) || isLimit != test.isLimit {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestARuleIsTestedBeyondItsTable(t *testing.T) {
	// The square root keeps proofs away, so only a larger table can refute a rule.
	script := func(condition string) lastmove.Script {
		return lastmove.Script{Name: "late.py", Source: `
import math
def moves(p):
    x = p[0]
    return [(x - t,) for t in (1, 2) if t <= x and (t == 1 or ` + condition + `)]
`}
	}
	find := func(condition string) (*lastmove.Pattern, error) {
		game := lastmove.Game{Rules: script(condition), Piles: []lastmove.Place{"60"}}
		return new(lastmove.Solver).Pattern(t.Context(), game, lastmove.OutcomeValue)
	}
	found, err := find("math.isqrt(x) < 10")
	if err != nil || !strings.Contains(strings.Join(found.Lines, "\n"), "100") || found.Tested < 10_000 {
		t.Errorf("a rule that changes at 100: got %+v, %v", found, err)
	}
	found, err = find("1 // (math.isqrt(x) < 15)")
	if err != nil || found.Extent != "x up to 120" || found.Tested != 121 {
		t.Errorf("a script that fails at 225: got %+v, %v", found, err)
	}
}
