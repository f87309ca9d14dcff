package problem

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/input/text"
)

// awkwardReads are bodies of read whose parts depend on each other, so that an edit of one must mend the rest.
var awkwardReads = map[string]string{
	"a grid with one usual character": `return inp.grid(inp.int(1, 3), inp.int(1, 3), ".S", once="S")`,
	"grids of two sorts": `return [
        inp.grid(2, 2, ".#ST", once="ST") if inp.int(0, 1) else inp.grid(2, 2, ".#ab") for _ in range(inp.int(1, 4))
    ]`,
	"graphs with and without cycles": `n = inp.int(1, 6)
    return [list(inp.successors(n, acyclic=inp.int(0, 1) == 0)) for _ in range(inp.int(1, 3))]`,
	"edges with and without cycles": `n = inp.int(3, 6)
    return list(inp.edges(n, inp.int(n - 1, n), connected=True, acyclic=inp.int(0, 1) == 0))`,
	"a graph that may be empty": `n = inp.int(0, 5)
    return list(inp.edges(n, inp.int(0, 4), first=0)), list(inp.successors(n))`,
	"lists": `n = inp.int(1, 6)
    return inp.ints(n, -3, n, distinct=True, holding=n), inp.ints(n, -n, 30, sorted=True, distinct=True)`,
	"marks within marks": `row = lambda inp: inp.until("0", lambda inp: inp.int(-1, 2), most=3)
    return inp.until("0 0", row, most=3)`,
	"a closing line that spans two cases": `return inp.int(0, 2)`,
	"a mark that spans two items":         `return inp.until("0 0", lambda inp: inp.int(0, 2), most=4)`,

	"words": `return [inp.word(1, inp.int(1, 4), "ab"[:inp.int(1, 2)] + "后") for _ in range(2)]`,
}

// relatives returns a case with what each edit makes of it.
func relatives(p *Problem, c *Case, r *Random) []*Case {
	all := []*Case{c, must(p.Beside(c, r)), must(p.NearDiagonal(c, r)), must(p.Thinned(c, r))}
	for made, err := range p.FibonacciPairs(c) {
		all = append(all, must(made, err))
	}
	for made, err := range p.Simpler(c) {
		all = append(all, must(made, err))
	}
	return slices.DeleteFunc(all, func(c *Case) bool { return c == nil })
}

// An illegal case, or an answer to other values than its text has, would make a right program look wrong.
func TestEveryCaseThatIsMadeReadsBack(t *testing.T) {
	for name, body := range awkwardReads {
		t.Run(name, func(t *testing.T) {
			p := load(t, "cases = '0 0'\nanswer = str\ndef read(inp):\n    "+body+"\n")
			random := Random(1)
			for range 40 {
				p.Max = pick(&random, nil, big.NewInt(3))
				plan := Plan{Room: 1 << 10, Style: pick(&random, 2, Mixed, Top, Limits)}
				plan.Shape = pick(&random, AnyShape, Path, Dense)
				for _, c := range relatives(p, must(p.DrawPlanned(&random, plan, 1000)), &random) {
					wantReadBack(t, p, c)
				}
			}
		})
	}
}

func wantReadBack(t *testing.T, p *Problem, c *Case) {
	want := must(p.Answer(c))
	cases, err := p.ReadCases("in", strings.NewReader(p.Input([]*Case{c, c})), true)
	if err != nil || len(cases) != 2 || cases[0].answer != want {
		t.Fatalf("%q was answered as %s, but reading it gives %v, %v", c.Text, want, cases, err)
	}
}

func TestAListStopsAtTheLongestLineThatCanBeRead(t *testing.T) {
	m := load(t, "boj-9658").newMaker(&odometer{}, nil, Plan{Room: text.MaxLine})
	m.text = make([]byte, text.MaxLine-20, text.MaxLine+20)
	million := big.NewInt(1_000_000)
	if _, err := m.list(listSpec{count: 5, lo: million, hi: million}); err != errTooLarge {
		t.Errorf("got %v", err)
	}
}
