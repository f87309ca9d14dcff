package lastmove_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	lastmove "example.test/lastmove.git"
)

// asPeopleSave returns a text in each of the forms that must read as it does.
func asPeopleSave(clean string) map[string]string {
	return map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"BOM": "\ufeff" + clean, "no last line end": strings.TrimSuffix(clean, "\n"), "blank lines": "\n \n" + clean + "\n\n",
		"trailing spaces": strings.ReplaceAll(clean, "\n", "  \n"), "no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"full width": width.Widen.String(clean),
		"UTF-16LE":   must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"UTF-16BE":   must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)),
	}
}

func readMap(file, free string) string {
	m, err := new(lastmove.Solver).ReadMap(context.Background(), "f", iotest.OneByteReader(strings.NewReader(file)), lastmove.MapOptions{Free: free})
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(m.Rows(), m.Starts())
}

var maps = []struct{ file, free, want string }{
	{"2 3\n.*S\nx@.\n", "", "[.#. ##.] [1,3]"},
	{".,#,.\n.;X;.\n.\t#\t.\n\". \" # .\n", "", "[.#. .#. .#. .#.] []"},
	{"sep=;\n2;2\n.;#\n\n.;.\n", "", "[.# ..] []"},
	{"2,2,\n.,#,\n.,.,\n,,\n", "", "[.# ..] []"},
	{"........*.#......K\n*********.........\n", "", "[........#.#....... #########.........] [1,18]"},
	{"type octile\nheight 2\nwidth 3\nmap\n.GT\nS@W\n", "", "[..# .##] []"},
	{"0 1\n1 1\n", "1", "[#. ..] []"},
	{"2 2\n0 1\n1 1\n", "0", "[.# ##] []"},
	{"□■\n□□\n", "□", "[.# ..] []"},
	{"...\n..\n", "", "f:2: row has 2 cells, but the rows above have 3"},
	{"...\n.o.\n", "", "f:2: unknown character 'o' in column 2"},
	{"01\n10\n", "", "f:1: unknown character '0'"},
	{"2 2\n...\n", "", "f:2: row has 3 cells, but the size above says 2"},
	{"3 2\n..\n..\n", "", "f:3: the file ends after 2 rows"},
	{"1 2\n..\n..\n", "", "f:3: one row too many"},
	{"..\n\n..\n", "", "f:2: a blank line splits the map"},
	{".,,.\n.,,.\n", "", "f:1: column 2 is empty"},
	{"type octile\nheight 2\n", "", "f:2: the file ends inside its MovingAI header"},
	{"99999999 99999999\n", "", "f:1: a map of 99999999x99999999 has more than"},
	{"", "", "f:1: the map is empty"},
	{"..\n.\xff\n", "", "f:2: is not UTF-8"},
	{".\x00.\x00", "", "f:1: holds a NUL byte"},
}

func TestMaps(t *testing.T) {
	for _, c := range maps {
		if got := readMap(c.file, c.free); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.file, got, c.want)
		}
		for form, file := range asPeopleSave(c.file) {
			if got := readMap(file, c.free); c.want[0] == '[' && c.free != "□" && got != c.want {
				t.Errorf("%q with %s: got %s, want %s", c.file, form, got, c.want)
			}
		}
	}
}

func readGraph(file string, o lastmove.GraphOptions) string {
	g, err := new(lastmove.Solver).ReadGraph(context.Background(), "f", strings.NewReader(file), o)
	if err != nil {
		return err.Error()
	}
	var edges []string
	for _, e := range g.Edges() {
		edges = append(edges, string(e.From)+map[bool]string{false: "-", true: ">"}[g.Directed(lastmove.Trail)]+string(e.To))
	}
	slices.Sort(edges)
	return fmt.Sprint(g.Vertices(), edges)
}

var graphs = []struct {
	file, want string
	options    lastmove.GraphOptions
}{
	{file: "4 2\n1 2\n2 3\n", want: "[1 2 3 4] [1-2 2-3]"},
	{file: "4 2\n0 2\n2 3\n", want: "[0 1 2 3] [0-2 2-3]"},
	{file: "4 2\n1 2\n2 3\n", want: "[0 1 2 3] [1-2 2-3]", options: lastmove.GraphOptions{Base0: lastmove.Yes}},
	{file: "4 2\n1 2\n2 3\n", want: "[1 2 3 4] [1-2 2-3 4-2]", options: lastmove.GraphOptions{Header: lastmove.No}},
	{file: "2 2\n1 2\n2 3\n", want: "[1 2 3] [1-2 2-2 2-3]"},
	{file: "3 1\n1,2\n", want: "[1 2 3] [1-2]"},
	{file: "# a, b\nb 10 0.5\n% c\n9 a\n-3 007\n", want: "[-3 007 9 10 a b] [-3-007 9-a b-10]"},
	{file: "1 2\t0.5\n2 900000000\t1\n", want: "[1 2 900000000] [1-2 2-900000000]"},
	{file: "w,Target,SOURCE\n1,\"a, b\",\"say \"\"c\"\"\"\n", want: "[a, b say \"c\"] [say \"c\"-a, b]"},
	{file: "New York;Boston;0,5\nBoston;Salem;1,5\n", want: "[Boston New York Salem] [Boston-Salem New York-Boston]"},
	{file: "u v\n1 2\n", want: "[1 2] [1-2]"},
	{file: "u v\nw x\n", want: "[w x] [w-x]", options: lastmove.GraphOptions{Header: lastmove.Yes}},
	{file: "c d\np q\n", want: "[c d p q] [c-d p-q]"},
	{file: "c note\np edge 3 1\ne 1 2\n", want: "[1 2 3] [1-2]"},
	{file: "%%MatrixMarket matrix coordinate real general\n% note\n3 3 1\n2 1 -.5\n", want: "[1 2 3] [2>1]"},
	{file: "// note\ndigraph \"g\"\n{\n a -> {b \"c d\"} -> e:n [x=\"{\"]; f\n}\n", want: "[a b c d e f] [a>b a>c d b>e c d>e]"},
	{file: "strict graph { 1 -- \"1\" -- 2 }\n", want: "[1 2] [1-1 1-2]"},
	{file: ">>graph6<<DQc\n", want: "[0 1 2 3 4] [0-2 0-4 1-3 3-4]"},
	{file: ":Fa@x^\n", want: "[0 1 2 3 4 5 6] [0-1 0-2 1-2 5-6]"},
	{file: "1 2\n3\n", want: "f:2: an edge needs two names"},
	{file: "a -> b\n", want: "f:1: \"->\" is no name"},
	{file: "a,\"b\n", want: "f:1: a quote is not closed"},
	{file: "5 3\n1 2\n", want: "f:1: the header says 3 edges, but 1 follow", options: lastmove.GraphOptions{Header: lastmove.Yes}},
	{file: "p edge 3 2\ne 1 2\n", want: "f:2: the file ends after 1 edge"},
	{file: "p edge 3 1\ne 1 4\n", want: "f:2: vertex 4 is outside 1..3"},
	{file: "p edge 100000000000 1\n", want: "f:1: the graph has more than 100000000 vertices"},
	{file: "100000000000 1\n1 2\n", want: "f:1: the graph has more than 100000000 vertices"},
	{file: "%%MatrixMarket matrix coordinate real general\n2 3 0\n", want: "f:2: the matrix is 2 by 3"},
	{file: "graph {\n a -- b\n", want: "f:2: the DOT file ends before its graph does"},
	{file: "graph {\n a -- ;\n}\n", want: "f:2: bad DOT"},
	{file: "graph {\n" + strings.Repeat("{", 500_000), want: "f:2: braces nest more than 1000 deep"},
	{file: "DQ\n", want: "f:1: as graph6, a graph of 5 vertices"},
	{file: "DQc\nDQc\n", want: "f:2: the file holds several graphs"},
	{file: "# nothing\n", want: "f:1: the graph is empty"},
}

func TestGraphs(t *testing.T) {
	for _, c := range graphs {
		if got := readGraph(c.file, c.options); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.80q: got %s, want %s", c.file, got, c.want)
		}
		for form, file := range asPeopleSave(c.file) {
			if c.want[0] == '[' && readGraph(file, c.options) != c.want {
				t.Errorf("%q with %s: got %s, want %s", c.file, form, readGraph(file, c.options), c.want)
			}
		}
	}
}

func TestScriptsAndCertificatesAsPeopleSaveThem(t *testing.T) {
	var solver lastmove.Solver
	for form, file := range asPeopleSave("def moves(p):\n    return [(p[0] - k,) for k in (1, 2) if k <= p[0]]\n") {
		game := lastmove.Game{Rules: must(solver.ReadScript(t.Context(), "f", strings.NewReader(file))), Piles: []lastmove.Place{"１０"}}
		a, err := solver.Solve(t.Context(), game, lastmove.Ask{Certificate: true})
		if err != nil || a.Best.String() != "9" {
			t.Fatalf("a script with %s: got %v, %v", form, a, err)
		}
		if _, err := solver.Verify(t.Context(), "f", strings.NewReader(asPeopleSave(string(a.Certificate))[form])); err != nil {
			t.Errorf("a certificate with %s: %v", form, err)
		}
	}
}

var namesTheLine = regexp.MustCompile(`^f:\d+: `)

func FuzzMap(f *testing.F) {
	for _, c := range maps {
		f.Add(c.file, c.free)
	}
	f.Fuzz(func(t *testing.T, file, free string) {
		m, err := new(lastmove.Solver).ReadMap(t.Context(), "f", strings.NewReader(file), lastmove.MapOptions{Free: free})
		if err != nil && !namesTheLine.MatchString(err.Error()) || err == nil && readMap(file, free) != fmt.Sprint(newMap(t, m.Rows()...).Rows(), m.Starts()) {
			t.Errorf("read whole: %v; read byte by byte: %s", err, readMap(file, free))
		}
	})
}

func FuzzGraph(f *testing.F) {
	for _, c := range graphs {
		f.Add(c.file[:min(len(c.file), 200)], uint8(c.options.Header))
	}
	f.Fuzz(func(t *testing.T, file string, header uint8) {
		solver := lastmove.Solver{Memory: 8 << 20}
		for g, err := range solver.ReadGraphs(t.Context(), "f", strings.NewReader(file), lastmove.GraphOptions{Header: lastmove.Choice(header % 3)}) {
			if err == nil {
				_, err = solver.Counts(t.Context(), lastmove.Game{Rules: lastmove.Token, Graph: g}, "")
			}
			if err != nil && !errors.Is(err, lastmove.ErrLimit) && !namesTheLine.MatchString(err.Error()) {
				t.Errorf("the error names no line: %v", err)
			}
		}
	})
}

// FuzzGame covers the spellings of moves, numbers, places and steps. Whatever is answered must be provable.
func FuzzGame(f *testing.F) {
	f.Add("queen 2,-1*2..5", "5,8 3,1", "", "", "", uint8(0))
	f.Add("1 2..4", "10^18+1", "", "", "", uint8(1))
	f.Add("trail", "", "3x4", "1,1 2,3", "knight 1,0", uint8(2))
	f.Add("-1,0* 1,1", "", "4x4", "2,2", "", uint8(12))
	f.Fuzz(func(t *testing.T, rules, piles, board, after, step string, flags uint8) {
		game := lastmove.Game{Rules: lastmove.Named(rules), Board: lastmove.Size(board), Step: step, Misere: flags&1 != 0}
		game.Stuck, game.End = []lastmove.Outcome{"", "draw"}[flags>>3&1], []lastmove.End{"", "first-home"}[flags>>4&1]
		game.Piles, _ = lastmove.ParsePosition(piles)
		game.After, _ = lastmove.ParsePosition(after)
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		solver := lastmove.Solver{Memory: 16 << 20}
		a, err := solver.Solve(ctx, game, lastmove.Ask{Grundy: flags&2 != 0, Distance: flags&4 != 0, Reason: true, Certificate: true})
		if err == nil {
			if _, err := solver.Verify(ctx, "f", strings.NewReader(string(a.Certificate))); err != nil && !errors.Is(err, lastmove.ErrLimit) {
				t.Errorf("%v\n%.2000s", err, a.Certificate)
			}
		}
		if counts, err := solver.Counts(ctx, game, ""); err == nil && len(counts) == 0 {
			t.Error("a board with no barrier has no position")
		}
	})
}

func FuzzScript(f *testing.F) {
	f.Add("def moves(p):\n    return [split((a,), [0] * 2) for a in range(p[0])] # é\ndef result(p):\n    return 'loss' if 10 ^ p[0] else None\n", "x % 3 == isqrt(x)")
	f.Fuzz(func(t *testing.T, source, guess string) {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		game := lastmove.Game{Rules: lastmove.Script{Name: "f", Source: source}, Piles: []lastmove.Place{"4"}}
		if v, err := (&lastmove.Solver{Memory: 64 << 20}).Check(ctx, game, lastmove.Guess{LoseIf: guess}); err == nil && v.Holds == (v.Position != nil) {
			t.Errorf("the verdict contradicts itself: %+v", v)
		}
	})
}
