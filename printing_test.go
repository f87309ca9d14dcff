package lastmove_test

import (
	"bytes"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/testkit/brute"
	"example.test/lastmove.git/internal/ui/render"
)

// A printedCase is a piece such as a user would bring, and the value that is asked of it.
type printedCase struct {
	game    lastmove.Game
	measure lastmove.Measure
	corner  lastmove.Place
}

// seededPieces have 1 to 8 moves, on one pile or two. They take turns at every kind of value.
func seededPieces(count int) (all []printedCase) {
	random := rand.New(rand.NewPCG(8, 8))
	for i := range count {
		c := printedCase{corner: "300"}
		var moves []string
		for range 1 + random.IntN(8) {
			move := fmt.Sprint(1 + random.IntN(12))
			if i%3 == 0 {
				n := 1 + random.IntN(11)
				move, c.corner = fmt.Sprintf("%d,%d", n/3, n%3), "25,25"
			}
			moves = append(moves, move)
		}
		c.game = []lastmove.Game{{}, {}, {}, {Misere: true}, {Stuck: lastmove.Draw}, {Stuck: lastmove.Win}, {}}[i%7]
		c.game.Rules = lastmove.Piece(strings.Join(moves, " "))
		if i%7 < 3 {
			c.measure = lastmove.GrundyValue
		}
		all = append(all, c)
	}
	return all
}

// The programs are also compiled and run, for fewer pieces, by TestEmittedPrograms.
func TestEveryFormulaIsPrintedRightly(t *testing.T) {
	largest := 0
	for _, c := range seededPieces(brute.Tries(150, 1500)) {
		var solver lastmove.Solver
		f, err := solver.Formula(t.Context(), c.game, c.measure)
		if errors.Is(err, lastmove.ErrLimit) {
			continue
		}
		claim := must(solver.Verify(t.Context(), "proof", bytes.NewReader(must(f, err).Certificate)))
		if !slices.Equal(claim.Formula, f.Lines) {
			t.Fatalf("%+v: formula prints %q, and verify %q", c, f.Lines, claim.Formula)
		}
		c.game.Piles = []lastmove.Place{c.corner}
		table, stated := must(solver.Table(t.Context(), c.game, c.measure)), must(brute.ReadFormula(f.Lines))
		for i := range table.Len() {
			want := string(table.At(i).Outcome())
			if n, isGrundy := table.At(i).Number(); isGrundy {
				want, largest = fmt.Sprint(n), max(largest, n)
			}
			if got := stated(ints(table.Place(i))...); got != want {
				t.Fatalf("%+v: at %s the words %q say %s, want %s", c, table.Place(i), f.Lines, got, want)
			}
		}
		for _, language := range []string{"python", "cpp"} {
			if !strings.Contains(must(f.Emit(language)), " answer(") {
				t.Fatalf("%+v: the %s has no function", c, language)
			}
		}
		must(parser.ParseFile(token.NewFileSet(), "main.go", must(f.Emit("go")), 0))
		var picture bytes.Buffer
		must(0, render.NewSheet(table).Picture(t.Context(), &picture, "svg"))
		if f.Period != nil && f.Period.Int64() > 1 && !strings.Contains(picture.String(), "period") {
			t.Errorf("%+v: the picture is not wrapped at its period of %d", c, f.Period)
		}
	}
	if largest < 6 {
		t.Errorf("the largest Grundy value was %d", largest)
	}
}

func ints(p lastmove.Place) (list []int) {
	for _, n := range must(p.Numbers()) {
		list = append(list, int(n.Int64()))
	}
	return list
}
