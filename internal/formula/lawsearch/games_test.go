package lawsearch

import (
	"slices"

	"example.test/lastmove.git/internal/formula/law"
)

var (
	fromZero = law.Space{IsOpen: true}
	fromOne  = law.Space{Least: 1, IsOpen: true}
	binary01 = law.Space{Shape: law.Word, Letters: []rune("01")}
	trees    = law.Space{Shape: law.Tree}
)

type game struct {
	name  string
	space law.Space
	bruteForce
	hasNoGrundy bool
	want        string
}

var games = []game{
	{
		name: "nim", space: fromZero, bruteForce: bruteForce{moves: nim},
		want: "lost exactly when the XOR of the items is 0",
	},
	{
		name: "misere nim", space: fromOne, bruteForce: bruteForce{moves: nim, isMisere: true},
		want: "if every item is at most 1: lost exactly when the number of items is odd\n" +
			"otherwise: lost exactly when the XOR of the items is 0",
	},
	{
		name: "one from any piles", space: fromOne,
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			for chosen := 1; chosen < 1<<min(len(p), 20); chosen++ {
				next := slices.Clone(p)
				for place := range next {
					next[place] -= int64(chosen >> place & 1)
				}
				if slices.Min(next) >= 0 {
					play(slices.DeleteFunc(sorted(next), func(pile int64) bool { return pile == 0 }), 0)
				}
			}
		}, allows: func(p []int64) bool { return len(p) <= 12 }},
		want: "lost exactly when every item is even",
	},
	{
		name: "greedy nim", space: fromOne,
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			largest := slices.Max(p)
			for left := range largest {
				play(sorted(with(p, slices.Index(p, largest), left)), 0)
			}
		}},
		want: "lost exactly when the largest item occurs an even number of times",
	},
	{
		name: "silver dollar", space: fromOne,
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			p = sorted(p)
			for place, square := range p {
				for to := square - 1; to > 0 && !slices.Contains(p, to); to-- {
					play(with(p, place, to), 0)
				}
			}
		}, allows: func(p []int64) bool { return len(slices.Compact(sorted(p))) == len(p) }},
		want: "let A be the items from largest to smallest\n" +
			"lost exactly when the XOR of abs(y - x) - 1 over the entries of A in pairs x, y is 0",
	},
	{
		name: "take 1, 3 or 4", space: fromOne, hasNoGrundy: true,
		bruteForce: bruteForce{moves: onOnePile(func(pile, left int64) bool {
			return pile-left <= 4 && pile-left != 2
		})},
		want: "lost exactly when the XOR of [0,1,0,1,2,3,2][x % 7] over the items x is 0",
	},
	{
		name: "take at most half", space: fromOne,
		bruteForce: bruteForce{measure: "grundy", moves: onOnePile(func(pile, left int64) bool {
			return 2*left >= pile
		})},
		want: "the Grundy value is the XOR of G(x) over the items x",
	},
	{
		name: "take any item", space: fromOne,
		bruteForce: bruteForce{measure: "score", moves: func(p []int64, play func([]int64, int64)) {
			for place, item := range p {
				play(sorted(without(p, place, place+1)), item)
			}
		}},
		want: "the score is the alternating sum of the items from largest to smallest",
	},
	{
		name: "never the same pile twice", space: fromZero,
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			for place, pile := range p[:len(p)-1] {
				if pile > 0 && int64(place) != p[len(p)-1] {
					play(with(with(p, place, pile-1), len(p)-1, int64(place)), 0)
				}
			}
		}, start: func(in law.Input) []int64 { return append(sorted(in.Items), -1) }}, hasNoGrundy: true,
		want: "lost exactly when the sum of the items is even and the sum of the items >= 2*(the largest item)",
	},
	{
		name: "equal neighbours", space: law.Space{Shape: law.Word, Letters: []rune("abc")},
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			for place := 1; place < len(p); place++ {
				if p[place] == p[place-1] {
					play(without(p, place-1, place+1), 0)
				}
			}
		}},
		want: "lost exactly when the number of pairs removed by cancelling equal neighbours is even",
	},
	{
		name: "turning turtles", space: binary01,
		bruteForce: bruteForce{measure: "grundy", moves: func(p []int64, play func([]int64, int64)) {
			for place, coin := range p {
				if coin == 0 {
					continue
				}
				next := with(p, place, 0)
				play(next, 0)
				for other := range place {
					play(with(next, other, 1-p[other]), 0)
				}
			}
		}},
		want: "the Grundy value is the XOR of the places, from 1, of the letters that are '1'",
	},
	{
		name: "hackenbush", space: trees,
		bruteForce: bruteForce{measure: "grundy", moves: func(p []int64, play func([]int64, int64)) {
			for vertex := range p {
				play(cut(p, int64(vertex+1)), 0)
			}
		}},
		want: "let the value of a vertex be the XOR of x + 1 over its children's values x\n" +
			"the Grundy value is the root's value",
	},
	{
		name: "chessboard nim", space: law.Space{Shape: law.Grid, IsOpen: true},
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			columns := int(p[len(p)-1])
			for place, pile := range p[:len(p)-1] {
				for _, to := range []int{place - columns, place - 1} {
					isOnBoard := to >= 0 && (to == place-columns || place%columns > 0)
					for moved := int64(1); moved <= pile && isOnBoard; moved++ {
						play(with(with(p, place, pile-moved), to, p[to]+moved*int64(min(to, 1))), 0)
					}
				}
			}
		}, start: withColumns},
		want: "lost exactly when the XOR of the cells where r + c is odd is 0",
	},
	{
		name: "take 1, 3 or 4 from any piles", space: fromOne, hasNoGrundy: true,
		bruteForce: bruteForce{moves: func(p []int64, play func([]int64, int64)) {
			var from func(next []int64, place int)
			from = func(next []int64, place int) {
				for ; place < len(p); place++ {
					for _, taken := range []int64{1, 3, 4} {
						if taken <= p[place] {
							changed := with(next, place, p[place]-taken)
							play(sorted(changed), 0)
							from(changed, place+1)
						}
					}
				}
			}
			from(p, 0)
		}, allows: func(p []int64) bool { return len(p) <= 5 }},
		want: "lost exactly when every item is 0 or 2 modulo 7",
	},
}

func withColumns(in law.Input) []int64 { return append(slices.Clone(in.Items), int64(in.Columns)) }
