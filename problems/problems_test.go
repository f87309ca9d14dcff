package problems_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/problem"
	"example.test/lastmove.git/internal/stress"
	"example.test/lastmove.git/problems"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(t testing.TB, name string) *problem.Problem {
	source, _ := problems.Source(name)
	return must(problem.Load(t.Context(), &lastmove.Solver{Memory: 1 << 30}, name, source))
}

func judge(ctx context.Context, p *problem.Problem, input string, strict bool) string {
	defer p.Under(ctx)()
	var out strings.Builder
	if err := p.Judge("in", strings.NewReader(input), strict, &out); err != nil {
		out.WriteString(err.Error())
	}
	return out.String()
}

func eachProblem(t *testing.T, test func(t *testing.T, p *problem.Problem)) {
	if len(problems.Names()) != 30 {
		t.Errorf("there are %d problems, not 30", len(problems.Names()))
	}
	for _, name := range problems.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, load(t, name))
		})
	}
}

func TestSamples(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		if len(p.Samples) == 0 {
			t.Error("there is no sample")
		}
		for _, s := range p.Samples {
			untidy := "\ufeff\r\n" + strings.NewReplacer("\n", " \r\n\r\n", " ", "\u00a0\t").Replace(s.Input)
			if strict, lenient := judge(t.Context(), p, s.Input, true), judge(t.Context(), p, untidy, false); strict != s.Output || lenient != s.Output {
				t.Errorf("%q: got %q, and %q when it is untidy; want %q", s.Input, strict, lenient, s.Output)
			}
		}
	})
}

func TestSmallCasesMatchBruteForce(t *testing.T) {
	// How far above its least a number may be, for the brute force to cope.
	sizes := map[string]problem.Style{
		"circle-vs-triangle": 3, "luogu-p4055": 3, "luogu-p4136": 4, "gcj-2008-king": 3, "hdu-1850": 3, "hdu-1907": 4, "poj-2960": 4, "lightoj-1315": 3,
		"icpc-brazil-2018-marbles": 2, "poj-2425": 4, "codechef-hamilg": 8, "poj-2311": 4, "luogu-p4576": 3, "hdu-1517": 3000, "cf-282d": 6, "cf-786a": 8,
	}
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		defer p.Under(t.Context())()
		random, size := problem.Random(1), sizes[p.Name]
		if size == 0 {
			size = 14
		}
		for range 60 {
			c := must(p.Draw(&random, size, 1<<12, 100))
			if got, want := must(p.Answer(c)), bruteForces[p.Name](new(tokens(strings.Fields(c.Text)))); got != want {
				t.Fatalf("%q: got %q, want %q", c.Text, got, want)
			}
		}
	})
}

func TestStatedClosedFormsMatchSolve(t *testing.T) {
	var solver lastmove.Solver
	try := func(p *problem.Problem, input string, game lastmove.Game, win, loss string) {
		if got, want := judge(t.Context(), p, input, false), pick(must(solver.Solve(t.Context(), game, lastmove.Ask{})).Outcome == lastmove.Win, win, loss); got != want+"\n" {
			t.Fatalf("%s %q: got %q, want %q", p.Name, input, got, want)
		}
	}
	strip, board, corner := load(t, "cf-1194d"), load(t, "cf-36d"), load(t, "luogu-p4136")
	for k := 1; k <= 12; k++ {
		for n := 1; n <= 40; n++ {
			try(strip, fmt.Sprint(1, 7*n, k), lastmove.Game{Rules: lastmove.Piece(fmt.Sprint(1, 2, k)), Piles: []lastmove.Place{lastmove.At(7 * n)}}, "Alice", "Bob")
			try(corner, fmt.Sprint(n), lastmove.Game{Rules: lastmove.Trail, Board: lastmove.Rect(n, n), Start: []lastmove.Place{"1,1"}}, "Alice", "Bob")
			for m := 1; m <= 40; m++ {
				try(board, fmt.Sprint(1, k, n, m), lastmove.Game{Rules: lastmove.Piece("wazir " + lastmove.At(k, k)), Board: lastmove.Rect(n, m)}, "+", "-")
			}
		}
	}
}

func TestGeneratedFilesAreValid(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, file := range must(stress.Generate(t.Context(), p, 1, len(p.Samples)+7)) {
			if got := judge(t.Context(), p, file.Input, true); got != file.Output {
				t.Errorf("%s: got %.200q, want %.200q", file.About, got, file.Output)
			}
		}
	})
}

func TestOfficialKingAnswers(t *testing.T) {
	paths := must(filepath.Glob("../../shared/data/gcj-2008-king/*.in"))
	if len(paths) == 0 {
		t.Skip("the official files are not in ../shared/data")
	}
	for _, path := range paths {
		if judge(t.Context(), load(t, "gcj-2008-king"), string(must(os.ReadFile(path))), true) != string(must(os.ReadFile(strings.TrimSuffix(path, "in")+"ans"))) {
			t.Errorf("%s: the answers differ", path)
		}
	}
}

func TestBadInput(t *testing.T) {
	for _, c := range []struct {
		name, input string
		strict      bool
		want        string
	}{
		{"life-winner-bo", "2\n4 1 1\n4 5000 8", false, "G\nB\n"},
		{"life-winner-bo", "2\n1 5 5\n5 5 5\n", false, "G\nin:3: 5 is outside the limits, 1 to 4"},
		{"life-winner-bo", "2\n1 5 5\n1 5", false, "G\nin:3: the input ends where a number should be"},
		{"life-winner-bo", "1\n1 0 5", false, "in:2: 0 is outside the limits, 2 to 1000, and the problem makes no sense of it"},
		{"life-winner-bo", "1\n1 5 1001\n", true, "in:2: 1001 is outside the limits, 2 to 1000"},
		{"life-winner-bo", "1\n1 5  5\n", true, "in:2: there is an extra space"},
		{"life-winner-bo", "1 1 5 5\n", true, "in:1: the line should end here"},
		{"life-winner-bo", "1\n1 05 5\n", true, "in:2: 05 should be written 5"},
		{"life-winner-bo", "1\n1 5 5\n1 5 5\n", true, "G\nin:3: the input should end before this line"},
		{"circle-vs-triangle", "2 2\n..\n..\n2 2\n..\n.\n", false, "Bob\nin:6: row has 1 cell"},
		{"circle-vs-triangle", "1 2\n.o\n", false, "in:2: unknown character 'o'"},
		{"poj-1067", "1 -2\n", false, "in:1: -2 is outside"},
		{"poj-1067", "1 2.5\n", false, "in:1: expected a whole number"},
		{"hdu-2147", "1 1\n", true, "What a pity!\nin:1: the input ends without its closing line"},
		{"gcj-2008-king", "1\n1 2\n..\n", false, "in:3: the grid that ends here holds 'K' 0 times"},
		{"atcoder-dp-k", "2 4\n3 2\n", true, "in:2: 2 comes after a larger number"},
		{"codechef-hamilg", "1\n4 3\n1 2\n2 3\n3 1\n", true, "in:5: the graph that ends here must be connected"},
		{"codechef-hamilg", "1 99999999 0", false, "codechef-hamilg:24: the graph needs about"},
		{"poj-2425", "2\n1 1\n1 0\n1 0\n0\n", true, "in:3: the graph that ends here must have no cycle"},
	} {
		if got := judge(t.Context(), load(t, c.name), c.input, c.strict); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s %q: got %q, want %q", c.name, c.input, got, c.want)
		}
	}
}

func FuzzJudge(f *testing.F) {
	var loaded []*problem.Problem
	for i, name := range problems.Names() {
		source, _ := problems.Source(name)
		loaded = append(loaded, must(problem.Load(f.Context(), &lastmove.Solver{Memory: 64 << 20}, name, source)))
		f.Add(uint8(i), loaded[i].Samples[0].Input)
	}
	f.Add(uint8(slices.Index(problems.Names(), "hdu-1517")), "2700000000")
	f.Fuzz(func(t *testing.T, index uint8, input string) {
		p := loaded[int(index)%len(loaded)]
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		defer p.Under(ctx)()
		strict, lenient := p.Judge("in", strings.NewReader(input), true, io.Discard), p.Judge("in", strings.NewReader(input), false, io.Discard)
		if strict == nil && lenient != nil && !errors.Is(lenient, lastmove.ErrLimit) {
			t.Errorf("%s: a valid file cannot be read leniently: %v", p.Name, lenient)
		}
	})
}
