package lastmove_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	lastmove "example.test/lastmove.git"
)

// TestMain seeds the property tests. Pass -rapid.seed=0 -rapid.checks=N to explore further.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	if flag.Parse(); testing.Short() {
		_ = flag.Set("rapid.checks", "200") // as above
	}
	os.Exit(m.Run())
}

type piles = [4]int

type bruteMove struct {
	step        piles
	least, most int
}

// A brutePiece is a random piece, and where it plays.
type brutePiece struct {
	game   lastmove.Game
	count  int // of piles
	moves  []bruteMove
	corner piles    // the largest start
	rows   []string // nil on piles
}

func drawPiece(t *rapid.T, longest int) brutePiece {
	b := brutePiece{count: rapid.SampledFrom([]int{2, 2, 2, 1, 3, 4}).Draw(t, "piles")}
	onBoard := b.count == 2 && rapid.Bool().Draw(t, "on a board")
	least := rapid.SampledFrom([]int{0, 0, -2}).Draw(t, "least component")
	if b.count == 1 {
		least = 0
	}
	for i := range b.count {
		b.corner[i] = rapid.IntRange(0, min(longest, []int{0, 300, 9, 4, 2}[b.count])).Draw(t, "size")
	}
	if longest > 9 && b.count == 2 && least == 0 && rapid.Bool().Draw(t, "wide") {
		b.corner[rapid.IntRange(0, 1).Draw(t, "long side")] = rapid.IntRange(60, longest).Draw(t, "length")
	}
	var words []string
	for range rapid.IntRange(1, 4).Draw(t, "moves") {
		m := bruteMove{least: 1, most: 1}
		for i := range b.count {
			if m.step[i] = rapid.IntRange(least, 3).Draw(t, "component"); b.corner[i] > 60 && rapid.IntRange(0, 9).Draw(t, "far") == 9 {
				m.step[i] += 62
			}
		}
		if m.step == (piles{}) {
			m.step[0] = 1
		}
		word := string(lastmove.At(m.step[:b.count]...))
		switch rapid.IntRange(0, 3).Draw(t, "kind") {
		case 2:
			m.most, word = 1000, word+"*"
		case 3:
			m.least = rapid.IntRange(1, 3).Draw(t, "least")
			m.most = m.least + rapid.IntRange(0, 12).Draw(t, "more")
			word += fmt.Sprintf("*%d..%d", m.least, m.most)
		}
		b.moves, words = append(b.moves, m), append(words, word)
	}
	b.game = lastmove.Game{
		Rules:  lastmove.Piece(strings.Join(words, " ")),
		Stuck:  rapid.SampledFrom([]lastmove.Outcome{"", "", "loss", "draw", "win"}).Draw(t, "stuck"),
		Misere: rapid.IntRange(0, 3).Draw(t, "misere") == 3,
		Jump:   rapid.Bool().Draw(t, "jump"),
	}
	if onBoard {
		walls := rapid.SampledFrom([]string{".", "....#", ".#"}).Draw(t, "cells")
		for range b.corner[0] + 1 {
			b.rows = append(b.rows, rapid.StringOfN(rapid.RuneFrom([]rune(walls)), b.corner[1]+1, b.corner[1]+1, -1).Draw(t, "row"))
		}
		if walls == "." {
			b.game.Board = lastmove.Rect(b.corner[0]+1, b.corner[1]+1)
		} else {
			b.game.Map = newMap(t, b.rows...)
		}
	} else if b.game.Piles = []lastmove.Place{b.place(b.corner)}; b.grows() {
		if _, err := lastmove.Solve(t.Context(), b.game, lastmove.Ask{}); err == nil || !strings.Contains(err.Error(), "--board") {
			t.Fatalf("%+v can grow without end, but got %v", b.game, err)
		}
		t.Skip("play need not end")
	}
	return b
}

func newMap(t fataler, rows ...string) *lastmove.Map {
	m, err := lastmove.NewMap(rows, lastmove.MapOptions{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return m
}

// grows looks for weights under which no move raises the total, among all small ones.
func (b brutePiece) grows() bool {
	const most = 40
	for w := range []int{1, most, most * most, most * most * most, most * most * most * most}[b.count] {
		if !slices.ContainsFunc(b.moves, func(m bruteMove) bool {
			return (1+w%most)*m.step[0]+(1+w/most%most)*m.step[1]+(1+w/most/most%most)*m.step[2]+(1+w/most/most/most)*m.step[3] < 0
		}) {
			return false
		}
	}
	return true
}

func (b brutePiece) shown(p piles) []int {
	if b.rows != nil {
		return []int{b.corner[0] + 1 - p[0], b.corner[1] + 1 - p[1]}
	}
	return p[:b.count]
}

func (b brutePiece) place(p piles) lastmove.Place { return lastmove.At(b.shown(p)...) }

func (b brutePiece) free(p piles) bool {
	return b.rows == nil || b.rows[b.corner[0]-p[0]][b.corner[1]-p[1]] == '.'
}

func (b brutePiece) options(from piles) (options []piles) {
	for _, m := range b.moves {
		p := from
		for k := 1; k <= m.most && p != (piles{}); k++ {
			for i := range p {
				p[i] -= m.step[i]
			}
			if slices.Min(p[:]) < 0 || b.rows != nil && (p[0] > b.corner[0] || p[1] > b.corner[1]) || !b.free(p) && !b.game.Jump {
				break
			}
			if k >= m.least && b.free(p) {
				options = append(options, p)
			}
		}
	}
	return options
}

func (b brutePiece) ending(home bool) lastmove.Outcome {
	if !home && b.game.Stuck != "" {
		return b.game.Stuck
	} else if b.game.Misere {
		return lastmove.Win
	}
	return lastmove.Loss
}

func (b brutePiece) normal() bool {
	return b.ending(true) == lastmove.Loss && b.ending(false) == lastmove.Loss
}

// trial places some pieces at random.
func (b brutePiece) trial(t *rapid.T, pieces int) trial[[3]piles] {
	type state = [3]piles
	tr := trial[state]{game: b.game, normal: b.normal()}
	var places []lastmove.Place
	for k := range pieces {
		for i := range b.count {
			tr.start[k][i] = b.corner[i] - rapid.IntRange(0, b.corner[i]).Draw(t, "start")
		}
		if !b.free(tr.start[k]) {
			t.Skip("the start is a barrier")
		}
		places = append(places, b.place(tr.start[k]))
	}
	if tr.game.Start = places; b.rows == nil {
		tr.game.Piles, tr.game.Start = places, nil
	}
	tr.game.End = rapid.SampledFrom([]lastmove.End{lastmove.LastMove, lastmove.FirstHome}).Draw(t, "end")
	tr.expand = func(s state) (options []state, _ lastmove.Outcome) {
		if tr.game.End == lastmove.FirstHome && slices.Contains(s[:pieces], piles{}) {
			return nil, b.ending(true)
		}
		for k := range pieces {
			for _, p := range b.options(s[k]) {
				options = append(options, s)
				options[len(options)-1][k] = p
			}
		}
		return options, b.ending(s == state{})
	}
	tr.spell = func(s state) string {
		var p lastmove.Position
		for _, at := range s[:pieces] {
			p = append(p, b.place(at))
		}
		return p.String()
	}
	tr.compare = func(x, y state) int {
		return slices.CompareFunc(x[:], y[:], func(p, q piles) int { return slices.Compare(b.shown(p), b.shown(q)) })
	}
	return tr
}

func drawAsk(t *rapid.T) lastmove.Ask {
	flags := rapid.IntRange(0, 7).Draw(t, "ask")
	return lastmove.Ask{All: flags&1 != 0, Grundy: flags&2 != 0, Distance: flags&4 != 0, Reason: true, Certificate: true}
}

// tooLarge reports whether play on open piles could wander too far for the brute force.
func (b brutePiece) tooLarge(limit int) bool {
	seen, queue := map[piles]bool{}, []piles{b.corner}
	for ; len(queue) > 0 && len(seen) <= limit; queue = queue[1:] {
		for _, p := range b.options(queue[0]) {
			if !seen[p] {
				seen[p], queue = true, append(queue, p)
			}
		}
	}
	return len(seen) > limit || b.count > 2 && slices.ContainsFunc(b.moves, func(m bruteMove) bool { return slices.Min(m.step[:]) < 0 }) && b.corner[0]+b.corner[1]+b.corner[2]+b.corner[3] > 5
}

func TestOnePieceMatchesBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawPiece(t, 150)
		if b.tooLarge(2000) {
			t.Skip("too large")
		}
		var solver lastmove.Solver // the second position finds the first one's tables
		for range 2 {
			tr := b.trial(t, 1)
			tr.check(t, &solver, tr.expand.solve(tr.start), drawAsk(t))
		}
	})
}

func TestSumsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.IntRange(2, 3).Draw(t, "pieces")
		b := drawPiece(t, []int{2: 6, 3: 3}[pieces])
		if b.tooLarge([]int{2: 50, 3: 16}[pieces]) {
			t.Skip("too large")
		}
		tr := b.trial(t, pieces)
		tr.check(t, new(lastmove.Solver), tr.expand.solve(tr.start), drawAsk(t))
	})
}

func TestPieceTablesMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawPiece(t, 150)
		if b.tooLarge(2000) {
			t.Skip("too large")
		}
		b.checkTables(t)
	})
}

func (b brutePiece) checkTables(t fataler) {
	var entries []*piles
	for i := range (b.corner[0] + 1) * (b.corner[1] + 1) * (b.corner[2] + 1) * (b.corner[3] + 1) {
		var p piles
		for d := 3; d >= 0; d-- {
			p[d], i = i%(b.corner[d]+1), i/(b.corner[d]+1)
		}
		if entries = append(entries, &p); !b.free(p) {
			entries[len(entries)-1] = nil
		}
	}
	if b.rows != nil {
		slices.Reverse(entries)
	}
	checkTables(t, b.game, func(p piles) ([]piles, lastmove.Outcome) { return b.options(p), b.ending(p == piles{}) }, entries, b.normal())
}

// Random pieces seldom have Grundy values beyond one word, long windows across rows, or wide diagonal rows.
func TestLargerTablesMatchBruteForce(t *testing.T) {
	const endless = 1000
	for spelling, moves := range map[string][]bruteMove{
		"queen knight":              {{piles{1, 0}, 1, endless}, {piles{0, 1}, 1, endless}, {piles{1, 1}, 1, endless}, {piles{1, 2}, 1, 1}, {piles{2, 1}, 1, 1}},
		"0,1*1..70 1,0*2..9 1,1*":   {{piles{0, 1}, 1, 70}, {piles{1, 0}, 2, 9}, {piles{1, 1}, 1, endless}},
		"1,-1*1..11 0,3*2..20 1,65": {{piles{1, -1}, 1, 11}, {piles{0, 3}, 2, 20}, {piles{1, 65}, 1, 1}},
		"3,-2* -1,2 1,1*1..8":       {{piles{3, -2}, 1, endless}, {piles{-1, 2}, 1, 1}, {piles{1, 1}, 1, 8}},
	} {
		for _, stuck := range []lastmove.Outcome{lastmove.Loss, lastmove.Draw} {
			b := brutePiece{count: 2, moves: moves, corner: piles{24, 90}}
			b.game = lastmove.Game{Rules: lastmove.Piece(spelling), Piles: []lastmove.Place{b.place(b.corner)}, Stuck: stuck}
			b.checkTables(t)
		}
	}
}

func TestClassicPiecesMatchBruteForce(t *testing.T) {
	const endless = 1000
	across, down, diagonal := bruteMove{piles{0, 1}, 1, endless}, bruteMove{piles{1, 0}, 1, endless}, bruteMove{piles{1, 1}, 1, endless}
	classics := []struct {
		spelling string
		count    int
		moves    []bruteMove
	}{
		{"queen", 2, []bruteMove{across, down, diagonal}}, {"2,2 bishop 0,1* 3,0* 1,0*", 2, []bruteMove{across, down, diagonal}},
		{"rook", 2, []bruteMove{across, down}}, {"bishop", 2, []bruteMove{diagonal}}, {"nim", 1, []bruteMove{down}},
		{"nim", 3, []bruteMove{across, down, {piles{0, 0, 1}, 1, endless}}},
		{"1..3", 1, []bruteMove{{piles{1}, 1, 3}}}, {"3..7", 1, []bruteMove{{piles{1}, 3, 7}}},
	}
	rapid.Check(t, func(t *rapid.T) {
		c, pieces := rapid.SampledFrom(classics).Draw(t, "piece"), rapid.IntRange(1, 2).Draw(t, "pieces")
		b := brutePiece{count: c.count, moves: c.moves, game: lastmove.Game{Rules: lastmove.Piece(c.spelling), Misere: rapid.Bool().Draw(t, "misere")}}
		b.game.Stuck = rapid.SampledFrom([]lastmove.Outcome{"", "", "loss", "draw", "win"}).Draw(t, "stuck")
		for i := range c.count {
			b.corner[i] = []int{0, 40, 12, 5, 4, 0, 2}[c.count*pieces]
		}
		if c.count == 2 && rapid.Bool().Draw(t, "on a board") {
			b.rows, b.game.Board = slices.Repeat([]string{strings.Repeat(".", b.corner[1]+1)}, b.corner[0]+1), lastmove.Rect(b.corner[0]+1, b.corner[1]+1)
		}
		tr := b.trial(t, pieces)
		tr.check(t, new(lastmove.Solver), tr.expand.solve(tr.start), drawAsk(t))
	})
}
