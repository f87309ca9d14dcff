package script_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.test/lastmove.git"
	"example.test/lastmove.git/internal/testkit/brute"
	"example.test/lastmove.git/internal/testkit/conformance"
)

func TestMain(m *testing.M) { conformance.Main(m) }

// shapes holds a position of each kind in ascending order: as Python, and as users see it.
var shapes = [][2]string{
	{`-3`, `-3`}, {`1 << 70`, `1180591620717411303424`}, {`""`, ``}, {`"a b\n"`, "a b\n"}, {`"é"`, `é`},
	{`None`, `None`}, {`frozenset({2, None, (frozenset(),)})`, `{None, 2, (frozenset(),)}`},
	{`(0,)`, `0`}, {`(1, 2)`, `1,2`}, {`(1, "a")`, `(1, "a")`}, {`((1,), ())`, `((1,), ())`},
}

// A state holds the number of each part's shape, as a byte.
type state struct {
	parts string
	side  int
}

type listedMove struct {
	leaves string
	gain   int64
	again  bool
}

// A sample is a game as a table of moves between the shapes.
type sample struct {
	hasSides, hasScores, hasAgain, hasSplits bool

	game    lastmove.Game // with no rules
	stuck   brute.Outcome
	moves   [2]map[byte][]listedMove // by side and shape
	results [2]map[byte]brute.Truth  // likewise, where the rules end the game
	start   state
}

func drawSample(t *rapid.T) *sample {
	often := func(label string) bool { return conformance.Evenly(t, 3, label) == 0 }
	s := &sample{hasSides: often("sides"), hasScores: often("scores"), hasAgain: often("again")}
	s.hasSplits = rapid.Bool().Draw(t, "splits")
	s.stuck = brute.Draw
	if !s.hasScores {
		mostlyLosses := []brute.Outcome{brute.Loss, brute.Win, brute.Draw, brute.Loss, brute.Loss}
		s.stuck = mostlyLosses[conformance.Evenly(t, len(mostlyLosses), "stuck")]
		s.game.Stuck = lastmove.Outcome(s.stuck)
	}
	for range rapid.IntRange(1, 2).Draw(t, "parts") {
		shape := conformance.Evenly(t, len(shapes), "part")
		s.start.parts += string(byte(shape))
		s.game.Position = append(s.game.Position, shapes[shape][0])
	}
	if s.hasSides {
		s.start.side = rapid.IntRange(0, 1).Draw(t, "side")
		s.game.Side = s.start.side
	}
	circling := 0 // play can return among the shapes below this one
	if !s.hasScores && often("cycles") {
		circling = rapid.IntRange(1, len(shapes)).Draw(t, "circling")
	}
	hasResults := rapid.Bool().Draw(t, "results")
	for side := range 2 {
		s.moves[side], s.results[side] = s.moves[0], s.results[0]
		if side == 0 || s.hasSides {
			s.drawSide(t, side, circling, hasResults)
		}
	}
	return s
}

func (s *sample) drawSide(t *rapid.T, side, circling int, hasResults bool) {
	s.moves[side], s.results[side] = map[byte][]listedMove{}, map[byte]brute.Truth{}
	for from := range len(shapes) {
		for range conformance.Evenly(t, 4, "moves") {
			if max(from, circling) > 0 {
				s.moves[side][byte(from)] = append(s.moves[side][byte(from)], s.drawMove(t, from, circling))
			}
		}
		if !hasResults || conformance.Evenly(t, 5, "ends") > 0 {
			continue
		}
		result := brute.Truth{Outcome: s.stuck} // all that a part of a sum may give
		if !s.hasSplits && len(s.start.parts) == 1 {
			result.Outcome = rapid.SampledFrom([]brute.Outcome{brute.Win, brute.Loss, brute.Draw}).Draw(t, "result")
			result.Score = rapid.Int64Range(-4, 4).Draw(t, "points")
		}
		s.results[side][byte(from)] = result
	}
}

func (s *sample) drawMove(t *rapid.T, from, circling int) (m listedMove) {
	count := 1
	if s.hasSplits && from >= circling {
		count = []int{0, 3, 2, 2, 1, 1}[conformance.Evenly(t, 6, "leaves")]
	}
	for range count {
		m.leaves += string(byte(conformance.Evenly(t, max(from/max(count, 1), circling, 1), "to")))
	}
	if s.hasScores {
		m.gain = int64(conformance.Evenly(t, 7, "gain") - 2)
	}
	m.again = s.hasAgain && conformance.Evenly(t, 3, "again") == 0
	return m
}

func (s *sample) spellMove(m listedMove) string {
	var parts []string
	for _, shape := range []byte(m.leaves) {
		parts = append(parts, shapes[shape][0])
	}
	to := strings.Join(parts, ", ")
	if len(parts) != 1 {
		to = "split(" + to + ")"
	}
	switch {
	case m.again:
		return fmt.Sprintf("move(%s, %d, again=True)", to, m.gain)
	case m.gain != 0:
		return fmt.Sprintf("move(%s, gain=%d)", to, m.gain)
	}
	return to
}

func (s *sample) source() string {
	var out strings.Builder
	out.WriteString("MOVES, RESULTS = [{}, {}], [{}, {}]\n")
	for side := range 2 {
		for shape, spelled := range shapes {
			var moves []string
			for _, m := range s.moves[side][byte(shape)] {
				moves = append(moves, s.spellMove(m))
			}
			fmt.Fprintf(&out, "MOVES[%d][%s] = [%s]\n", side, spelled[0], strings.Join(moves, ", "))
			result, isEnd := s.results[side][byte(shape)]
			if isEnd && s.hasScores {
				fmt.Fprintf(&out, "RESULTS[%d][%s] = %d\n", side, spelled[0], result.Score)
			} else if isEnd {
				fmt.Fprintf(&out, "RESULTS[%d][%s] = %q\n", side, spelled[0], result.Outcome)
			}
		}
	}
	if s.hasScores {
		out.WriteString("scored, unused = True, move(0)\n")
	}
	parameters := map[bool]string{true: "p, side", false: "p, side=0"}[s.hasSides]
	fmt.Fprintf(&out, "def moves(%s):\n    return MOVES[side][p]\n", parameters)
	if len(s.results[0])+len(s.results[1]) > 0 {
		fmt.Fprintf(&out, "def result(%s):\n    return RESULTS[side].get(p)\n", parameters)
	}
	return out.String()
}

func (s *sample) rules(at state) (moves []brute.Move[state], _ brute.Outcome, points int64) {
	for i, shape := range []byte(at.parts) {
		if result, isEnd := s.results[at.side][shape]; isEnd && len(at.parts) == 1 {
			return nil, result.Outcome, result.Score
		} else if isEnd {
			continue
		}
		for _, m := range s.moves[at.side][shape] {
			to := state{at.parts[:i] + m.leaves + at.parts[i+1:], at.side}
			if s.hasSides && !m.again {
				to.side = 1 - to.side
			}
			moves = append(moves, brute.Move[state]{To: to, Gain: m.gain, Again: m.again})
		}
	}
	return moves, s.stuck, 0
}

func (s *sample) trial(t *rapid.T) conformance.Trial[state] {
	tr := conformance.Trial[state]{
		Game: s.game, Rules: s.rules, Start: s.start, IsScored: s.hasScores,
		IsNormal: s.stuck == brute.Loss && !s.hasSides && !s.hasAgain,
		Compare:  func(a, b state) int { return strings.Compare(a.parts, b.parts) },
		Spell: func(at state) string {
			var p lastmove.Position
			for _, shape := range []byte(at.parts) {
				p = append(p, lastmove.Place(shapes[shape][1]))
			}
			return p.String()
		},
	}
	tr.Game.Rules = lastmove.Script{Name: "sample.py", Source: s.source()}
	if tr.Rules.Solve(1500, tr.Start) == nil {
		t.Skip("too large")
	}
	return tr
}

func TestScriptsMatchBruteForce(t *testing.T) {
	conformance.Check(t, func(t *rapid.T) {
		for range 3 {
			drawSample(t).trial(t).Check(t, conformance.DrawAsk(t))
		}
	}, "exhaustive search", "exhaustive glance", "XOR", "first move",
		"search for the outcome", "search for Grundy values", "search for the score")
}

func TestRepliesGiveNothingUp(t *testing.T) {
	conformance.Check(t, func(t *rapid.T) { drawSample(t).trial(t).PlayOut(t) })
}

func TestNoFalseCertificatePasses(t *testing.T) {
	conformance.Check(t, func(t *rapid.T) {
		s := drawSample(t)
		proved := s.trial(t).Game
		shape := byte(conformance.Evenly(t, len(shapes), "altered shape"))
		if moves := s.moves[s.start.side][shape]; len(moves) > 0 {
			moves[0] = s.drawMove(t, int(shape), 0)
			if shape == 0 {
				s.moves[s.start.side][shape] = moves[1:]
			}
		}
		s.trial(t).HoldAgainst(t, proved)
	})
}
