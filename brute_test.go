package lastmove_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bytes"
	"context"

	lastmove "example.test/lastmove.git"
)

// This file is the one brute force. It shares nothing with the solvers, and prefers plain to fast.

// A truth is all there is to know of a position.
type truth struct {
	outcome  lastmove.Outcome
	distance int
	grundy   int  // -1 if play can return, or can end in anything but a loss
	returns  bool // play can reach a cycle
}

// A bruteGame lists the options of a state. With none, ending is the mover's outcome.
type bruteGame[S comparable] func(S) (options []S, ending lastmove.Outcome)

// solve values everything that play reaches, by rounds: round d settles the states of distance d.
func (expand bruteGame[S]) solve(starts ...S) map[S]truth {
	options, truths := map[S][]S{}, map[S]truth{}
	var open []S
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if _, seen := options[s]; seen {
			continue
		}
		next, ending := expand(s)
		if options[s], queue = next, append(queue, next...); len(next) > 0 {
			open, truths[s] = append(open, s), truth{outcome: lastmove.Draw, grundy: -1, returns: true}
		} else if truths[s] = (truth{outcome: ending}); ending != lastmove.Loss {
			truths[s] = truth{outcome: ending, grundy: -1}
		}
	}
	slices.Reverse(open)
	for round, undecided := 1, slices.Clone(open); ; round++ {
		before := len(undecided)
		undecided = slices.DeleteFunc(undecided, func(s S) bool {
			settledAs := func(o lastmove.Outcome) func(S) bool {
				return func(n S) bool { return truths[n].outcome == o && truths[n].distance < round }
			}
			t := truths[s]
			if slices.ContainsFunc(options[s], settledAs(lastmove.Loss)) {
				t.outcome = lastmove.Win
			} else if !slices.ContainsFunc(options[s], func(n S) bool { return !settledAs(lastmove.Win)(n) }) {
				t.outcome = lastmove.Loss
			} else {
				return false
			}
			t.distance = round
			truths[s] = t
			return true
		})
		if len(undecided) == before {
			break
		}
	}
	for before := -1; before != len(open); {
		before = len(open)
		open = slices.DeleteFunc(open, func(s S) bool {
			reached := map[int]bool{}
			for _, n := range options[s] {
				if truths[n].returns {
					return false
				}
				reached[truths[n].grundy] = true
			}
			t := truths[s]
			for t.returns, t.grundy = false, 0; reached[t.grundy]; {
				t.grundy++
			}
			if reached[-1] {
				t.grundy = -1
			}
			truths[s] = t
			return true
		})
	}
	return truths
}

var opposite = map[lastmove.Outcome]lastmove.Outcome{lastmove.Win: lastmove.Loss, lastmove.Loss: lastmove.Win, lastmove.Draw: lastmove.Draw}

type fataler interface {
	Fatalf(format string, args ...any)
	Helper()
}

// A trial holds one position of a Game against the brute force.
type trial[S comparable] struct {
	game    lastmove.Game
	expand  bruteGame[S]
	start   S
	spell   func(S) string
	compare func(S, S) int
	normal  bool // the rules allow Grundy values
}

func (tr trial[S]) check(t fataler, solver *lastmove.Solver, truths map[S]truth, ask lastmove.Ask) *lastmove.Answer {
	t.Helper()
	want := truths[tr.start]
	got, err := solver.Solve(context.Background(), tr.game, ask)
	if ask.Grundy && (want.grundy < 0 || !tr.normal && err != nil) {
		if err == nil || errors.Is(err, lastmove.ErrLimit) {
			t.Fatalf("%+v: there is no Grundy value, but got %v, %v", tr.game, got, err)
		}
		ask.Grundy = false
		got, err = solver.Solve(context.Background(), tr.game, ask)
	}
	if err != nil {
		t.Fatalf("%+v %+v: %v", tr.game, ask, err)
	}
	options, _ := tr.expand(tr.start)
	slices.SortFunc(options, tr.compare)
	var moves []string
	best := ""
	for _, n := range slices.Compact(options) {
		if want.outcome != lastmove.Loss && truths[n].outcome == opposite[want.outcome] {
			moves = append(moves, tr.spell(n))
			hurries := want.outcome == lastmove.Win && (ask.Distance || want.returns)
			if best == "" && (!hurries || truths[n].distance+1 == want.distance) {
				best = tr.spell(n)
			}
		}
	}
	expect := func(what string, got, want any) {
		t.Helper()
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%+v %+v: %s is %v, want %v", tr.game, ask, what, got, want)
		}
	}
	expect("the outcome", got.Outcome, want.outcome)
	expect("the best move", got.Best, best)
	if ask.All {
		expect("the list of moves", fmt.Sprintf("%q", got.Moves), fmt.Sprintf("%q", moves))
	}
	if ask.Grundy {
		expect("the Grundy value", got.Grundy, want.grundy)
	}
	if expect("having a distance", got.Distance != nil, ask.Distance && want.outcome != lastmove.Draw); got.Distance != nil {
		expect("the distance", *got.Distance, want.distance)
	}
	if ask.Reason {
		expect("having a reason", strings.HasSuffix(got.Reading, ".") && len(got.Reason) > 20, true)
	}
	if ask.Certificate {
		claim, err := solver.Verify(context.Background(), "proof", bytes.NewReader(got.Certificate))
		if err != nil {
			t.Fatalf("%+v %+v: %v\n%s", tr.game, ask, err, got.Certificate)
		}
		expect("the proved outcome", claim.Outcome, want.outcome)
	}
	return got
}

// checkTables holds the table, the counts and a list of each measure against the brute force.
// entries holds the state of each entry, or nil for a barrier.
func checkTables[S comparable](t fataler, game lastmove.Game, expand bruteGame[S], entries []*S, normal bool) {
	t.Helper()
	var starts []S
	for _, s := range entries {
		if s != nil {
			starts = append(starts, *s)
		}
	}
	truths, ctx := expand.solve(starts...), context.Background()
	for _, measure := range []lastmove.Measure{lastmove.OutcomeValue, lastmove.DistanceValue, lastmove.GrundyValue} {
		var solver lastmove.Solver
		table, err := solver.Table(ctx, game, measure)
		if none := slices.ContainsFunc(starts, func(s S) bool { return truths[s].grundy < 0 }); measure == lastmove.GrundyValue && (none || !normal && err != nil) {
			if _, countErr := solver.Counts(ctx, game, measure); err == nil || countErr == nil {
				t.Fatalf("%+v: there are no Grundy values, but got a table", game)
			}
			continue
		}
		if err != nil || table.Len() != len(entries) {
			t.Fatalf("%+v: %s table: %v", game, measure, err)
		}
		counts := map[string][]lastmove.Place{}
		for i, s := range entries {
			want := "#"
			if s != nil {
				switch truth := truths[*s]; {
				case measure == lastmove.GrundyValue:
					want = fmt.Sprint(truth.grundy)
				case measure == lastmove.DistanceValue && truth.outcome != lastmove.Draw:
					want = fmt.Sprint(truth.distance)
				default:
					want = strings.ToUpper(string(truth.outcome[:1]))
				}
				counts[want] = append(counts[want], table.Place(i))
			}
			if got := table.At(i); got.String() != want || s != nil && got.Outcome() != truths[*s].outcome {
				t.Fatalf("%+v: the %s at %s is %s, want %s", game, measure, table.Place(i), got, want)
			}
		}
		got, err := solver.Counts(ctx, game, measure)
		if err != nil || len(got) != len(counts) || slices.ContainsFunc(got, func(c lastmove.Count) bool { return int(c.Positions) != len(counts[c.Value]) }) {
			t.Fatalf("%+v: the %s counts are %v (%v), want those of %v", game, measure, got, err, counts)
		}
		for _, c := range got[:min(len(got), 3)] {
			list, err := solver.List(ctx, game, measure, c.Value)
			if err != nil || !slices.Equal(slices.Collect(list), counts[c.Value]) {
				t.Fatalf("%+v: the list of %s %s is wrong (%v), want %v", game, measure, c.Value, err, counts[c.Value])
			}
		}
	}
}
