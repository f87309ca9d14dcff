package lastmove_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	lastmove "example.test/lastmove.git"
)

// playOut lets Reply face random moves. By the brute force it never gives anything up, and stalls when it is lost.
func (tr trial[S]) playOut(t *rapid.T) {
	var solver lastmove.Solver
	truths, game, state := tr.expand.solve(tr.start), tr.game, tr.start
	for turn := 0; turn < 40; turn++ {
		options, _ := tr.expand(state)
		slices.SortFunc(options, tr.compare)
		options = slices.Compact(options)
		legal := must(solver.Moves(t.Context(), game))
		if !slices.EqualFunc(legal, options, func(p lastmove.Position, s S) bool { return p.String() == tr.spell(s) }) {
			t.Fatalf("%+v: the legal moves are %v, want %v", game, legal, options)
		}
		reply := must(solver.Reply(t.Context(), game))
		if (reply == nil) != (len(options) == 0) {
			t.Fatalf("%+v: the reply is %v, with %d moves", game, reply, len(options))
		} else if reply == nil {
			return
		}
		i := slices.IndexFunc(legal, func(p lastmove.Position) bool { return slices.Equal(p, reply) })
		if now, next := truths[state], truths[options[i]]; next.outcome != opposite[now.outcome] || now.returns && now.outcome == lastmove.Win && next.distance >= now.distance {
			t.Fatalf("%+v: %s turns %+v into %+v", game, reply, now, next)
		}
		if turn%2 == 1 {
			i = rapid.IntRange(0, len(legal)-1).Draw(t, "move")
		}
		game, state = must(solver.Play(t.Context(), game, legal[i])), options[i]
	}
}

func TestReplyNeverGivesUpAWinOrADraw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		switch kind := rapid.IntRange(0, 3).Draw(t, "kind"); kind {
		case 0:
			drawGraph(t, 8).trailTrial().playOut(t)
		case 1:
			drawGraph(t, 6).tokenTrial(0, 0).playOut(t)
		default:
			b := drawPiece(t, 5)
			if b.tooLarge(30) {
				t.Skip("too large")
			}
			b.trial(t, kind-1).playOut(t)
		}
	})
}

func TestReplyStallsInALostPosition(t *testing.T) {
	for game, want := range map[*lastmove.Game]string{
		{Rules: lastmove.Trail, Board: "40x40"}: "1,1", // too large to time, so any move
		new(onPiles("1 3 4", "7")):              "6",
		new(onPiles("rook", "10^100,10^100")):   "9999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999," + must(lastmove.Place("10^100").Numbers())[0].String(),
	} {
		if got := must(new(lastmove.Solver).Reply(t.Context(), *game)); got.String() != want {
			t.Errorf("%v: got %s, want %s", game.Piles, got, want)
		}
	}
}
