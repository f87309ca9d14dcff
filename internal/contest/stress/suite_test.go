//go:build unix

package stress

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/contest/problem"
)

func generate(t *testing.T, p *problem.Problem, count int) []File {
	t.Helper()
	defer p.Under(t.Context())()
	suite := must(NewSuite(p, 1, count))
	if err := suite.Generate(count); err != nil {
		t.Fatal(err)
	}
	return suite.Files
}

func TestOutcomesAreBalancedWithinEachKind(t *testing.T) {
	t.Parallel()
	p := load(t, "life-winner-bo", "")
	if !exhaustive {
		p.Max, p.MaxCases = big.NewInt(120), 300
	}
	counts := map[string]map[string]int{"1": {}, "2": {}, "3": {}, "4": {}}
	for _, file := range generate(t, p, 5) {
		answers := strings.Fields(file.Output)
		for i, line := range strings.Split(file.Input, "\n")[1 : 1+len(answers)] {
			counts[line[:1]][answers[i]]++
		}
	}
	for piece, outcomes := range counts {
		all := outcomes["B"] + outcomes["G"] + outcomes["D"]
		for _, outcome := range []string{"B", "G"} {
			if all < 100 || 5*outcomes[outcome] < all || 3*outcomes[outcome] > 2*all {
				t.Errorf("piece %s has %v", piece, outcomes)
			}
		}
	}
}

func TestOneCaseFilesAreBalanced(t *testing.T) {
	t.Parallel()
	const rare = `
cases = "one"
def read(inp):
    return inp.int(1, 1000000)
def answer(n):
    return solve("1..9", piles=(n,)).outcome
`
	losses := 0
	for _, file := range generate(t, load(t, "rare.py", rare), 12) {
		losses += strings.Count(file.Output, "loss")
	}
	if losses < 4 || losses > 8 {
		t.Errorf("%d files of 12 are losses", losses)
	}
}

// measure returns how deep a graph is from vertex 1, its largest degree, and how many leaves it has.
func measure(input string) (depth, degree, leaves int) {
	neighbours := map[string][]string{}
	for _, line := range strings.Split(strings.TrimSpace(input), "\n")[1:] {
		a, b, _ := strings.Cut(line, " ")
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	depths, queue := map[string]int{"1": 0}, []string{"1"}
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		depth, degree = depths[v], max(degree, len(neighbours[v]))
		if len(neighbours[v]) == 1 {
			leaves++
		}
		for _, w := range neighbours[v] {
			if _, seen := depths[w]; !seen {
				depths[w], queue = depth+1, append(queue, w)
			}
		}
	}
	return depth, degree, leaves
}

func TestGraphsComeInTheShapesThatBreakPrograms(t *testing.T) {
	const source = `
cases = "one"
def read(inp):
    n = inp.int(2, 3000)
    return inp.edges(n, %s, connected=True)
def answer(edges):
    return len(edges) %% 2
`
	const anyNumber = "inp.int(n - 1, min(n * (n - 1) // 2, 6000))"
	for edges, mayBeDense := range map[string]bool{"n - 1": false, anyNumber: true} {
		t.Run(edges, func(t *testing.T) {
			t.Parallel()
			var path, star, caterpillar, dense bool
			for _, file := range generate(t, load(t, "graph.py", fmt.Sprintf(source, edges)), 8) {
				n, m := must(strconv.Atoi(strings.Fields(file.Input)[0])), strings.Count(file.Input, "\n")-1
				depth, degree, leaves := measure(file.Input)
				path = path || n == 3000 && depth >= 1500 && degree == 2
				star = star || degree == 2999 && m == 2999
				caterpillar = caterpillar || depth >= 750 && leaves >= 1500
				dense = dense || m > 5000 && 3*m > n*n
			}
			if !path || !star || !caterpillar || dense != mayBeDense {
				t.Errorf("path %t, star %t, caterpillar %t, dense %t", path, star, caterpillar, dense)
			}
		})
	}
}

func TestSomeFileReachesMaxCases(t *testing.T) {
	t.Parallel()
	const source = `
cases = "count"
max_cases = 2500
def read(inp):
    n = inp.int(%d, 5000)
    inp.total("heaps", n, 5000)
    return n
def answer(n):
    return n %% 2
`
	for least, want := range map[int]int{1: 2500, 10: 500} { // in the second, the total allows no more
		p := load(t, "many.py", fmt.Sprintf(source, least))
		files := generate(t, p, 3)
		if got := len(files[2].Cases); got != want || !p.Fit(files[2].Cases) {
			t.Errorf("the file has %d cases, want %d", got, want)
		}
	}
}

func TestNoTwoFilesAreTheSame(t *testing.T) {
	t.Parallel()
	for most, want := range map[int64]int{3: 4, 40: 40} { // the sample is 6
		p := load(t, "boj-9658", "def tests():\n    return ['6', '2\\n', '2']\n")
		p.Max = big.NewInt(most)
		var inputs []string
		for _, file := range generate(t, p, 50) {
			inputs = append(inputs, file.Input)
		}
		distinct := slices.Compact(slices.Sorted(slices.Values(inputs)))
		if len(inputs) != want || len(distinct) != want || inputs[0] != "6\n" || inputs[1] != "2\n" {
			t.Errorf("got %q, want %d files", inputs, want)
		}
	}
}

func TestARequireThatIsNeverMet(t *testing.T) {
	t.Parallel()
	p := load(t, "never.py", `cases = "one"
def read(inp):
    inp.require(inp.int(1, pow(10, 9)) == 123456789, "too rare")
def answer(case):
    return ""
`)
	defer p.Under(t.Context())()
	err := must(NewSuite(p, 1, 0)).Generate(2)
	if !errors.Is(err, problem.ErrNoCase) || !strings.Contains(err.Error(), "never.py:3: too rare") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACommandThatAlwaysCrashesIsRefused(t *testing.T) {
	t.Parallel()
	p := load(t, "boj-9658", "")
	defer p.Under(t.Context())()
	for script, want := range map[string]bool{"exit 1": true, "read n; [ $n -gt 100 ]": false, "echo wrong": false} {
		if crash := must(Program{Command: shell(script), TimeLimit: plenty}.AlwaysCrashes(t.Context(), p, 1)); (crash != nil) != want {
			t.Errorf("%s: got %+v", script, crash)
		}
	}
}

// Two outcomes are often drawn equally often, and a third is rare.
func TestASeedGivesTheSameFiles(t *testing.T) {
	t.Parallel()
	p := load(t, "ties.py", `
cases = "count"
max_cases = 10
def read(inp):
    return inp.int(1, 1000000)
def answer(n):
    return "abababababc"[n % 11]
`)
	first := generate(t, p, 100)
	for range 5 {
		if !slices.EqualFunc(first, generate(t, p, 100), func(a, b File) bool { return a.Input == b.Input }) {
			t.Fatal("the files differ")
		}
	}
}

func TestOnlyAFileOfFullSizeIsCalledSo(t *testing.T) {
	t.Parallel()
	const source = `
cases = "one"
def read(inp):
    n = inp.int(1, 1000)
    inp.require(n <= %d, "too large")
    return n
def answer(n):
    return n %% 2
`
	for most, want := range map[int]string{1000: "full size", 500: "large, but short of full size"} {
		if got := generate(t, load(t, "short.py", fmt.Sprintf(source, most)), 2)[1].About; got != want {
			t.Errorf("up to %d: got %q, want %q", most, got, want)
		}
	}
}
