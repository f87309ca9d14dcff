package lastmove_test

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	lastmove "example.test/lastmove.git"
)

// A bruteGraph has up to 64 vertices; bit w of edges[v] is an edge from v to w.
type bruteGraph struct {
	game    lastmove.Game
	present uint64
	edges   []uint64
	names   []lastmove.Place
}

type trailState struct {
	token int // -1 before it is placed
	used  uint64
}

func (g bruteGraph) stuck() lastmove.Outcome {
	return cmp.Or(g.game.Stuck, map[bool]lastmove.Outcome{false: lastmove.Loss, true: lastmove.Win}[g.game.Misere])
}

func (g bruteGraph) trailOptions(s trailState) (options []trailState, _ lastmove.Outcome) {
	open := g.present &^ s.used
	if s.token >= 0 {
		open &= g.edges[s.token]
	}
	for ; open != 0; open &= open - 1 {
		v := bits.TrailingZeros64(open)
		options = append(options, trailState{v, s.used | 1<<v})
	}
	return options, g.stuck()
}

func (g bruteGraph) trailTrial(path ...int) trial[trailState] {
	tr := trial[trailState]{game: g.game, expand: g.trailOptions, start: trailState{token: -1}, normal: !g.game.Misere}
	tr.game.Rules = lastmove.Trail
	for i, v := range path {
		if tr.start = (trailState{v, tr.start.used | 1<<v}); i == 0 && len(path)%2 == 1 {
			tr.game.Start = []lastmove.Place{g.names[v]}
		} else {
			tr.game.After = append(tr.game.After, g.names[v])
		}
	}
	tr.spell = func(s trailState) string { return string(g.names[s.token]) }
	tr.compare = func(a, b trailState) int { return a.token - b.token }
	return tr
}

func (g bruteGraph) checkTrailTables(t fataler) {
	entries := make([]*trailState, len(g.edges))
	for v := range entries {
		if g.present>>v&1 == 1 {
			entries[v] = &trailState{v, 1 << v}
		}
	}
	g.game.Rules = lastmove.Trail
	checkTables(t, g.game, g.trailOptions, entries, !g.game.Misere)
}

func (g bruteGraph) checkRandomTrail(t *rapid.T) {
	var path []int
	for s := (trailState{token: -1}); len(path) < 4 && rapid.Bool().Draw(t, "play on"); path = append(path, s.token) {
		options, _ := g.trailOptions(s)
		if len(options) == 0 {
			break
		}
		s = rapid.SampledFrom(options).Draw(t, "move")
	}
	tr := g.trailTrial(path...)
	truths := tr.expand.solve(tr.start)
	tr.check(t, new(lastmove.Solver), truths, drawAsk(t))
	tr.check(t, new(lastmove.Solver), truths, lastmove.Ask{All: true, Reason: true, Certificate: true})
	g.checkTrailTables(t)
}

func boardGraph(t fataler, rows []string, step string, leaps ...[2]int) bruteGraph {
	g := bruteGraph{game: lastmove.Game{Map: newMap(t, rows...), Step: step}}
	cols := len(rows[0])
	for v := range len(rows) * cols {
		var edges uint64
		for w := range len(rows) * cols {
			down, across := max(v/cols-w/cols, w/cols-v/cols), max(v%cols-w%cols, w%cols-v%cols)
			if slices.Contains(leaps, [2]int{max(down, across), min(down, across)}) {
				edges |= 1 << w
			}
		}
		if g.edges, g.names = append(g.edges, edges), append(g.names, lastmove.At(v/cols+1, v%cols+1)); rows[v/cols][v%cols] == '.' {
			g.present |= 1 << v
		}
	}
	return g
}

// moverLoses is the brute force cut down to outcomes, for the tests that try every small case.
func (g bruteGraph) moverLoses(s trailState) bool {
	open := g.edges[s.token] & g.present &^ s.used
	if open == 0 {
		return !g.game.Misere
	}
	for ; open != 0; open &= open - 1 {
		if v := bits.TrailingZeros64(open); g.moverLoses(trailState{v, s.used | 1<<v}) {
			return false
		}
	}
	return true
}

// checkWinningMoves tests the free start, and then every start.
func (g bruteGraph) checkWinningMoves(t *testing.T, solver *lastmove.Solver, everyStart bool) {
	starts, _ := g.trailOptions(trailState{token: -1})
	if !everyStart {
		starts = nil
	}
	for _, s := range append(starts, trailState{token: -1}) {
		game := g.game
		if game.Rules = lastmove.Trail; s.token >= 0 {
			game.Start = []lastmove.Place{g.names[s.token]}
		}
		options, outcome := g.trailOptions(s)
		var want []lastmove.Position
		for _, o := range options {
			if g.moverLoses(o) {
				want = append(want, lastmove.Position{g.names[o.token]})
			}
		}
		if len(options) > 0 {
			outcome = map[bool]lastmove.Outcome{false: lastmove.Loss, true: lastmove.Win}[want != nil]
		}
		got, err := solver.Solve(t.Context(), game, lastmove.Ask{All: true})
		if err != nil || got.Outcome != outcome || !slices.EqualFunc(got.Moves, want, slices.Equal) {
			t.Fatalf("edges %b of %b from %v: got %+v, %v; want %s by %v", g.edges, g.present, game.Start, got, err, outcome, want)
		}
	}
}

func TestEveryFourByFourMap(t *testing.T) {
	t.Parallel()
	var solver lastmove.Solver
	for walls := 0; walls < 1<<16; walls += map[bool]int{false: 1, true: 97}[testing.Short()] {
		cells := []byte(strings.Repeat(".", 16))
		for i := range cells {
			if walls>>i&1 == 1 {
				cells[i] = '*'
			}
		}
		rows := []string{string(cells[:4]), string(cells[4:8]), string(cells[8:12]), string(cells[12:])}
		boardGraph(t, rows, "", [2]int{1, 0}).checkWinningMoves(t, &solver, true)
	}
}

func TestTrailsOnMapsMatchBruteForce(t *testing.T) {
	steps := map[string][][2]int{
		"wazir": {{1, 0}}, "king": {{1, 0}, {1, 1}}, "knight": {{2, 1}}, "1,1": {{1, 1}}, "0,2 knight": {{2, 0}, {2, 1}},
		"1,0 1,1 2,1 2,2": {{1, 0}, {1, 1}, {2, 1}, {2, 2}}, "3,0 -1,2": {{3, 0}, {2, 1}},
	}
	rapid.Check(t, func(t *rapid.T) {
		step := rapid.SampledFrom([]string{"wazir", "king", "knight", "1,1", "0,2 knight", "1,0 1,1 2,1 2,2", "3,0 -1,2"}).Draw(t, "step")
		cols := rapid.IntRange(1, 6).Draw(t, "columns")
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("..#")), cols, cols, -1), 1, 5).Draw(t, "rows")
		if strings.Count(strings.Join(rows, ""), ".") > 15-2*len(steps[step]) {
			t.Skip("too large")
		}
		g := boardGraph(t, rows, step, steps[step]...)
		g.game.Misere = rapid.IntRange(0, 2).Draw(t, "misere") == 2
		g.checkRandomTrail(t)
	})
}

func newGraph(t fataler, size int, directed bool, joins func(v, w int) bool) bruteGraph {
	g := bruteGraph{present: 1<<size - 1, edges: make([]uint64, size)}
	var edges []lastmove.Edge
	for v := range size {
		g.names = append(g.names, lastmove.At(v+7))
		for w := range size {
			if (directed || w <= v) && joins(v, w) {
				if g.edges[v] |= 1 << w; !directed {
					g.edges[w] |= 1 << v
				}
				edges = append(edges, lastmove.Edge{From: lastmove.At(v + 7), To: lastmove.At(w + 7)})
			}
		}
	}
	var err error
	if g.game.Graph, err = lastmove.NewGraph(g.names, edges, lastmove.GraphOptions{Directed: map[bool]lastmove.Choice{true: lastmove.Yes, false: lastmove.No}[directed]}); err != nil {
		t.Fatalf("%v", err)
	}
	return g
}

func drawGraph(t *rapid.T, most int) bruteGraph {
	size, density := rapid.IntRange(1, most).Draw(t, "vertices"), rapid.IntRange(1, 4).Draw(t, "density")
	acyclic := rapid.IntRange(0, 3).Draw(t, "shape") == 3
	g := newGraph(t, size, acyclic || rapid.Bool().Draw(t, "directed"), func(v, w int) bool {
		return (!acyclic || w < v) && rapid.Uint64().Draw(t, "edge")*0x9e3779b97f4a7c15>>32%8 >= uint64(8-density)
	})
	g.game.Misere = rapid.Bool().Draw(t, "misere")
	return g
}

func TestTrailsOnGraphsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { drawGraph(t, 10).checkRandomTrail(t) })
}

func (g bruteGraph) tokenOptions(v int) (options []int, _ lastmove.Outcome) {
	for open := g.edges[v]; open != 0; open &= open - 1 {
		options = append(options, bits.TrailingZeros64(open))
	}
	return options, g.stuck()
}

func (g bruteGraph) tokenTrial(starts ...int) trial[[3]int] {
	tr := trial[[3]int]{game: g.game, normal: g.stuck() == lastmove.Loss}
	tr.game.Rules = lastmove.Token
	for i, v := range starts {
		tr.start[i], tr.game.Start = v, append(tr.game.Start, g.names[v])
	}
	tr.expand = func(s [3]int) (options [][3]int, _ lastmove.Outcome) {
		for i := range starts {
			next, _ := g.tokenOptions(s[i])
			for _, v := range next {
				options = append(options, s)
				options[len(options)-1][i] = v
			}
		}
		return options, g.stuck()
	}
	tr.spell = func(s [3]int) string {
		return lastmove.Position{g.names[s[0]], g.names[s[1]], g.names[s[2]]}[:len(starts)].String()
	}
	tr.compare = func(a, b [3]int) int { return slices.Compare(a[:], b[:]) }
	return tr
}

func (g bruteGraph) checkTokenTables(t fataler) {
	entries := make([]*int, len(g.edges))
	for v := range entries {
		entries[v] = &v
	}
	g.game.Rules = lastmove.Token
	checkTables(t, g.game, g.tokenOptions, entries, g.stuck() == lastmove.Loss)
}

func TestTokensMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGraph(t, 9)
		g.game.Stuck = rapid.SampledFrom([]lastmove.Outcome{"", "", "", "draw"}).Draw(t, "stuck")
		tr := g.tokenTrial(rapid.SliceOfN(rapid.IntRange(0, len(g.edges)-1), 1, 3).Draw(t, "starts")...)
		tr.check(t, new(lastmove.Solver), tr.expand.solve(tr.start), drawAsk(t))
		g.checkTokenTables(t)
	})
}

// TestEverySmallGraph tries every undirected graph to 6 vertices and every directed one to 4. On 5 and 6
// vertices it tries one orientation of each undirected graph, since there are 2^30 directed ones.
func TestEverySmallGraph(t *testing.T) {
	for _, misere := range []bool{false, true} {
		t.Run(map[bool]string{false: "normal", true: "misère"}[misere], func(t *testing.T) {
			t.Parallel()
			var solver lastmove.Solver
			try := func(size int, directed bool, joins func(v, w int) bool) {
				g := newGraph(t, size, directed, joins)
				g.game.Misere = misere
				g.checkWinningMoves(t, &solver, size < 6)
				g.game.Rules = lastmove.Token
				table, err := solver.Table(t.Context(), g.game, lastmove.OutcomeValue)
				for v, truth := range bruteGame[int](g.tokenOptions).solve([]int{0, 1, 2, 3, 4, 5}[:size]...) {
					if err != nil || table.At(v).Outcome() != truth.outcome {
						t.Fatalf("token on edges %b from %d: want %s (%v)", g.edges, v, truth.outcome, err)
					}
				}
			}
			for size := 1; size <= 6 && !(testing.Short() && size > 4); size++ {
				for mask := range 1 << (size * (size - 1) / 2) {
					joined := func(v, w int) bool { return v != w && mask>>(max(v, w)*(max(v, w)-1)/2+min(v, w))&1 == 1 }
					try(size, false, joined)
					try(size, true, func(v, w int) bool {
						return joined(v, w) && (mask*2654435761>>(v+w+v*w)%3 != map[bool]int{true: 1}[v < w])
					})
				}
				for mask := 0; size <= 4 && mask < 1<<(size*(size-1)); mask++ {
					try(size, true, func(v, w int) bool { return v != w && mask>>(v*(size-1)+(w-v-1+size)%size)&1 == 1 })
				}
			}
		})
	}
}

// Parts of more than 64 vertices take wider sets, and beyond 1024 the plain search.
func TestTrailsOnLongRings(t *testing.T) {
	for _, size := range []int{63, 64, 65, 128, 129, 256, 257, 1024, 1025} {
		var edges []lastmove.Edge
		for v := range size {
			edges = append(edges, lastmove.Edge{From: lastmove.At(v), To: lastmove.At((v + 1) % size)})
		}
		for _, directed := range []lastmove.Choice{lastmove.Yes, lastmove.No} {
			ring, _ := lastmove.NewGraph(nil, append(edges, lastmove.Edge{From: "x", To: "0"}), lastmove.GraphOptions{Directed: directed})
			game := lastmove.Game{Rules: lastmove.Trail, Graph: ring, Start: []lastmove.Place{"x"}, Misere: true}
			// Play goes once around, whichever way, so whoever makes move number size loses.
			a, err := lastmove.Solve(t.Context(), game, lastmove.Ask{Distance: true})
			if err != nil || (a.Outcome == lastmove.Win) != (size%2 == 0) || *a.Distance != size {
				t.Errorf("a ring of %d: got %+v, %v", size, a, err)
			}
		}
	}
}

func TestMisereKnightOnFiveByFive(t *testing.T) {
	a, err := lastmove.Solve(t.Context(), lastmove.Game{Rules: lastmove.Trail, Board: "5x5", Step: "knight", Misere: true}, lastmove.Ask{All: true})
	want := []lastmove.Position{{"1,1"}, {"1,5"}, {"2,3"}, {"3,2"}, {"3,4"}, {"4,3"}, {"5,1"}, {"5,5"}}
	if err != nil || !slices.EqualFunc(a.Moves, want, slices.Equal) {
		t.Errorf("got %+v, %v; want the starts %v", a, err, want)
	}
}
