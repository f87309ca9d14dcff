package lawsearch

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

var smallEfforts = efforts{
	thinking: 800 * budget.Millisecond, asking: 400 * budget.Millisecond,
	shaping: 20 * budget.Millisecond, probing: 40 * budget.Millisecond, trial: 80 * budget.Millisecond,
}

func newBudget() *budget.Budget { return budget.New(context.Background(), 1<<30, 1) }

func find(t *testing.T, space law.Space, measure string, o, grundy Oracle) Report {
	t.Helper()
	report, err := findWith(smallEfforts, newBudget(), space, measure, o, grundy)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func (g game) find(t *testing.T) Report {
	o := g.bruteForce
	o.measure, o.known = cmp.Or(o.measure, "outcome"), map[string]int64{}
	var grundy Oracle
	if !o.isMisere && !g.hasNoGrundy {
		values := o
		values.measure, values.known = "grundy", map[string]int64{}
		grundy = &values
	}
	return find(t, g.space, o.measure, &o, grundy)
}

// wordsIn returns a report's law without its notes.
func wordsIn(r Report) string {
	if r.Law == nil {
		return "none"
	}
	return strings.Join(slices.DeleteFunc(r.Law.Lines(), func(line string) bool { return line[0] == '(' }), "\n")
}

func TestKnownGames(t *testing.T) {
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) {
			if r := g.find(t); wordsIn(r) != g.want || r.Tested < 100 {
				t.Errorf("on %d inputs, found\n%s\nwant\n%s", r.Tested, wordsIn(r), g.want)
			}
		})
	}
}

func lostIf(isLost bool) int64 {
	if isLost {
		return expr.Lost
	}
	return expr.Won
}

func xorOf(items []int64) (xor int64) {
	for _, item := range items {
		xor ^= item
	}
	return xor
}

func noise(in law.Input, oneIn uint64) bool { return hashOf(in.Items)*mix>>40%oneIn == 0 }

func TestNoLaw(t *testing.T) {
	for _, c := range []struct {
		name   string
		space  law.Space
		isLost func(law.Input) bool
	}{
		{"rare losses at random", trees, func(in law.Input) bool { return noise(in, 100) }},
		{"nim until an item passes 40", fromOne, func(in law.Input) bool {
			return xorOf(in.Items) == 0 && (slices.Max(in.Items) <= 40 || noise(in, 2))
		}},
		{"a parity until the length passes 14", binary01, func(in law.Input) bool {
			return xorOf(in.Items) == 0 && (len(in.Items) <= 14 || !noise(in, 4))
		}},
	} {
		o := formulaOracle{value: func(in law.Input) int64 { return lostIf(c.isLost(in)) }}
		r := find(t, c.space, "outcome", o, nil)
		if r.Law != nil || len(r.Tried) == 0 || len(r.Telling) < 6 {
			t.Errorf("%s gives %s, after %v, with the rows %v", c.name, wordsIn(r), r.Tried, r.Telling)
		}
		for _, row := range r.Telling {
			if row.Value != lostIf(c.isLost(row.Input)) {
				t.Errorf("%s shows the false row %v", c.name, row)
			}
		}
	}
}

func TestOneLargeItemRefutesALaw(t *testing.T) {
	for _, odd := range []int64{777, 10_000} {
		value := func(in law.Input) int64 { return lostIf(xorOf(in.Items) == 0 && !slices.Contains(in.Items, odd)) }
		e := smallEfforts
		e.asking, e.trial, e.thinking = 100*budget.Second, 100*budget.Second, 100*budget.Millisecond
		r, err := findWith(e, newBudget(), fromOne, "outcome", formulaOracle{value: value}, nil)
		if err != nil || r.Law != nil {
			t.Errorf("nim but for the item %d gives %s, %v", odd, wordsIn(r), err)
		}
	}
}

func TestAConditionMustBeTested(t *testing.T) {
	o := formulaOracle{value: func(in law.Input) int64 { return lostIf(len(in.Items)%2 == 0) }}
	s := newSearch(smallEfforts, newBudget(), binary01, "outcome", o)
	s.gather()
	length := func(l *law.Law) *expr.Expr {
		return named(l, law.Source{Op: law.Items}, law.Chain{Fold: law.Fold{Op: law.Length}})
	}
	for clause, isSound := range map[*expr.Expr]bool{of(expr.Less, x, 45): false, of(expr.Less, 1, x): true} {
		s.known = newTable(o)
		g := &guess{5, applied(expr.LostIf(of(expr.And, not(isOdd), clause)), length, nil)}
		s.asking = 40 * budget.Millisecond
		if got := s.try(g); got.isRefuted || got.isBorneOut != isSound {
			t.Errorf("with %v: refuted %v, borne out %v", clause, got.isRefuted, got.isBorneOut)
		}
	}
}

func TestEveryListedRowCounts(t *testing.T) {
	o := formulaOracle{value: func(in law.Input) int64 { return lostIf(len(in.Items) == 1 && in.Items[0] != 99) }}
	for item := range int64(100) {
		o.listed = append(o.listed, law.Input{Items: []int64{item}}, law.Input{Items: []int64{item, item}})
	}
	s := newSearch(smallEfforts, newBudget(), fromZero, "outcome", o)
	s.gather()
	s.reserve, s.surplus = [][]law.Input{o.listed[:190]}, o.listed[190:]
	g := s.propose()
	if s.asking = 0; !s.try(g).isRefuted {
		t.Error("a law stands against the last rows of its table")
	}
}

func TestTellingRowsNeedNoLosses(t *testing.T) {
	rows := []Row{{Value: expr.Won}, {Value: expr.Drawn}, {Value: expr.Won}}
	if got := rarestOutcome(rows); len(got) != 1 || got[0].Value != expr.Drawn {
		t.Errorf("got %v", got)
	}
}

func TestAFailureOnLargerItemsLeadsToTheLaw(t *testing.T) {
	value := func(in law.Input) (xor int64) {
		for _, item := range in.Items {
			xor ^= item % 53
		}
		return xor
	}
	const want = "the Grundy value is the XOR of x % 53 over the items x"
	if r := find(t, fromZero, "grundy", formulaOracle{value: value}, nil); wordsIn(r) != want {
		t.Errorf("found %s", wordsIn(r))
	}
}

// agreesFarBeyond compares a law with the truth on inputs much longer than any that the search has seen.
func agreesFarBeyond(t *testing.T, r Report, value func(law.Input) int64) {
	t.Helper()
	if r.Law == nil {
		t.Fatal("no law")
	}
	s := newSearch(smallEfforts, nil, r.Law.Space, "", nil)
	low, high, isClosed := s.rangeOfItems()
	if !isClosed {
		high = 1e12
	}
	d := drawer{s.random, box{shortest: 1, longest: 200, low: low, high: high}, s.space.Shape}
	for k := range 5 * styleCount {
		in := d.draw(k % styleCount)
		if got, err := r.Law.At(newBudget(), in); err != nil || got.Int64() != value(in) {
			t.Fatalf("%s\ngives %v, %v at %v", wordsIn(r), got, err, in)
		}
	}
}

func TestLawsHoldFarBeyond(t *testing.T) {
	for _, c := range []struct {
		name, measure string
		space         law.Space
		value         func([]int64) int64
	}{
		{"draws", "outcome", law.Space{Least: -50, Most: 50}, func(p []int64) int64 {
			return expr.Drawn + int64(cmp.Compare(p[0], slices.Max(p)+slices.Min(p)))
		}},
		{"an automaton", "outcome", binary01, func(p []int64) int64 {
			var remainder int64
			for _, bit := range p {
				remainder = (2*remainder + bit) % 5
			}
			return lostIf(remainder == 0)
		}},
		{"a table of a closed range", "score", law.Space{Least: 1, Most: 6}, func(p []int64) (total int64) {
			for _, item := range p {
				total += []int64{0, 7, -2, 11, 0, 5, 3}[item]
			}
			return total
		}},
		{"pairs", "grundy", fromZero, func(p []int64) (xor int64) {
			for pair := range slices.Chunk(p, 2) {
				xor ^= (pair[0] + 2*slices.Concat(pair, []int64{0})[1]) % 5
			}
			return xor
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			value := func(in law.Input) int64 { return c.value(in.Items) }
			agreesFarBeyond(t, find(t, c.space, c.measure, formulaOracle{value: value}, nil), value)
		})
	}
}

func TestIndependentRows(t *testing.T) {
	value := func(in law.Input) (xor int64) {
		for row := range slices.Chunk(in.Items, in.Columns) {
			xor ^= int64(len(slices.Compact(sorted(row))))
		}
		return xor
	}
	const want = "let A be the list that has, for each row, the number of distinct cells\n" +
		"the Grundy value is the XOR of the entries of A"
	r := find(t, law.Space{Shape: law.Grid, IsOpen: true}, "grundy", formulaOracle{value: value}, nil)
	if wordsIn(r) != want {
		t.Errorf("found %s", wordsIn(r))
	}
}

func TestIndependentChildren(t *testing.T) {
	var value func(law.Input) int64
	value = func(in law.Input) (xor int64) {
		for _, subtree := range subtreesOf(in) {
			xor ^= []int64{2, 3, 1, 1}[value(subtree)]
		}
		return xor
	}
	agreesFarBeyond(t, find(t, trees, "grundy", formulaOracle{value: value}, nil), value)
}

func TestListedTables(t *testing.T) {
	o := formulaOracle{value: func(in law.Input) int64 { return lostIf(xorOf(in.Items) == 0) }}
	for length := 1; length <= 4; length++ {
		for in := range (drawer{box: box{longest: length, low: 1, high: 5}}).all {
			o.listed = append(o.listed, clone(in))
		}
	}
	r := find(t, fromOne, "outcome", o, nil)
	if wordsIn(r) != "lost exactly when the XOR of the items is 0" || r.Shaped+r.Tested != int64(len(o.listed)) {
		t.Errorf("%d rows and %d more give %s", r.Shaped, r.Tested, wordsIn(r))
	}
	if again := find(t, fromOne, "outcome", o, nil); !reflect.DeepEqual(r, again) {
		t.Errorf("a second search gives %v", again)
	}
	for _, rows := range []int{1, 30} {
		o.listed = o.listed[:rows:len(o.listed)]
		if r := find(t, fromOne, "outcome", o, nil); r.Law != nil {
			t.Errorf("%d rows give %s", rows, wordsIn(r))
		}
		o.listed = o.listed[:cap(o.listed)]
	}
}

func TestOddSpaces(t *testing.T) {
	value := func(in law.Input) int64 { return lostIf(len(in.Items)%2 == 0) }
	const far = 1<<63 - 3
	for _, space := range []law.Space{
		{Least: 5, Most: 5}, {Least: far, IsOpen: true}, {Least: -far, Most: -far + 1}, {Least: -far, Most: far},
		{Shape: law.Word, Letters: []rune("a")},
	} {
		r := find(t, space, "outcome", formulaOracle{value: value}, nil)
		if !strings.HasSuffix(wordsIn(r), "is even") {
			t.Errorf("%v gives %s", space, wordsIn(r))
		}
	}
}

func TestItKeepsToItsBudget(t *testing.T) {
	o := formulaOracle{value: func(in law.Input) int64 { return lostIf(noise(in, 2)) }}
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for _, b := range []*budget.Budget{budget.New(ended, 0, 1), budget.New(context.Background(), 1<<20, 1)} {
		_, err := Find(b, fromOne, "outcome", o, nil)
		if !errors.Is(err, budget.ErrLimit) && !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
