package pattern

import (
	"math/bits"
	"slices"

	"example.test/lastmove.git/internal/input/number"
)

var (
	onePile, shortPile    = []int{1000}, []int{200}
	twoPiles, shortPiles  = []int{100, 100}, []int{60, 60}
	threePiles, fourPiles = []int{24, 24, 24}, []int{11, 11, 11, 11}
	justK, aAndB          = []string{"k"}, []string{"a", "b"}
	queen                 = either(nim, diagonal)
	knight                = leaps(piles{1, 2}, piles{2, 1})
	upToHalf              = takes(func(n, x int, _ turn) bool { return 2*n <= x })
	upToK                 = takes(func(n, _ int, t turn) bool { return n <= t.k })
	fromAToB              = takes(func(n, _ int, t turn) bool { return t.a <= n && n <= t.b })
	oneOrK                = takes(func(n, _ int, t turn) bool { return n == 1 || n == t.k })
	oneTwoOrK             = takes(func(n, _ int, t turn) bool { return n <= 2 || n == t.k })
)

func wythoff(slack int) mover {
	return either(nim, func(p piles, t turn) {
		for n := 1; n <= p[0]; n++ {
			for m := max(1, n-slack); m <= n+slack; m++ {
				t.to(piles{p[0] - n, p[1] - m})
			}
		}
	})
}

func moore(p piles, t turn) {
	nim(p, turn{to: func(q piles) {
		t.to(q)
		for i := range q {
			for r := q; r[i] > 0 && q[i] == p[i]; {
				r[i]--
				t.to(r)
			}
		}
	}})
}

func euclid(p piles, t turn) {
	small, large := min(p[0], p[1]), max(p[0], p[1])
	for large -= small; small > 0 && large >= 0; large -= small {
		t.to(piles{small, large})
	}
}

// provableGames are those whose rule must be found in the form that automata decide, with little effort.
var provableGames = []game{
	{name: "queen", measure: "outcome", corner: twoPiles, moves: queen},
	{name: "queen 1,3 3,1", measure: "outcome", corner: twoPiles,
		moves: either(queen, leaps(piles{1, 3}, piles{3, 1}))},
	{name: "2-Wythoff", measure: "outcome", corner: twoPiles, moves: wythoff(1)},
	{name: "3-Wythoff", measure: "outcome", corner: twoPiles, moves: wythoff(2)},
	{name: "misère queen", measure: "outcome", corner: twoPiles, moves: queen, isMisere: true},
	{name: "Fibonacci nim", measure: "outcome", corner: twoPiles, moves: limited(2)},
	{name: "at most the last", measure: "outcome", corner: twoPiles, moves: limited(1)},
	{name: "up to half", measure: "outcome", corner: onePile, moves: upToHalf},
	{name: "nim", measure: "outcome", corner: threePiles, moves: nim},
	{name: "nim values", measure: "grundy", corner: threePiles, moves: nim},
	{name: "misère nim", measure: "outcome", corner: threePiles, moves: nim, isMisere: true},
	{name: "Moore", measure: "outcome", corner: []int{15, 15, 15}, moves: moore},
	{name: "knight", measure: "outcome", corner: twoPiles, moves: knight},
	{name: "1..k", measure: "outcome", corner: shortPile, parameters: justK, moves: upToK},
	{name: "1..k values", measure: "grundy", corner: shortPile, parameters: justK, moves: upToK},
	{name: "misère 1..k", measure: "outcome", corner: shortPile, parameters: justK, moves: upToK, isMisere: true},
	{name: "a..b", measure: "outcome", corner: shortPile, parameters: aAndB, moves: fromAToB},
	{name: "misère a..b", measure: "outcome", corner: shortPile, parameters: aAndB, moves: fromAToB, isMisere: true},
	{name: "1 k", measure: "outcome", corner: shortPile, parameters: justK, moves: oneOrK},
	{name: "1 k values", measure: "grundy", corner: shortPile, parameters: justK, moves: oneOrK},
	{name: "1 2 k", measure: "outcome", corner: shortPile, parameters: justK, moves: oneTwoOrK},
	{name: "1 2 k values", measure: "grundy", corner: shortPile, parameters: justK, moves: oneTwoOrK},
	{name: "wazir k,k", measure: "outcome", corner: shortPiles, parameters: justK, moves: func(p piles, t turn) {
		leaps(piles{1, 0}, piles{0, 1}, piles{t.k, t.k})(p, t)
	}},
}

// contestGames need the whole language.
var contestGames = []game{
	{name: "Lasker", measure: "grundy", corner: onePile, moves: func(p piles, t turn) {
		nim(p, t)
		for left := 1; left < p[0]; left++ {
			t.split(left, p[0]-left)
		}
	}},
	{name: "2 or 5", measure: "outcome", corner: onePile, moves: leaps(piles{2}, piles{5})},
	{name: "Kayles", measure: "grundy", corner: onePile, moves: breaks(1, 2)},
	// Pile x is a head on coin x, counted from 1; 0 is no head at all.
	{name: "Mock Turtles", measure: "grundy", corner: []int{300}, moves: func(p piles, t turn) {
		for a := range p[0] {
			for b := range a + 1 {
				t.split(a, b)
			}
		}
	}},
	{name: "half values", measure: "grundy", corner: onePile, moves: upToHalf},
	{name: "up to a third", measure: "outcome", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return 3*n <= x })},
	{name: "at least half", measure: "grundy", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return 2*n >= x })},
	{name: "Euclid", measure: "outcome", corner: twoPiles, moves: euclid},
	{name: "Euclid values", measure: "grundy", corner: twoPiles, moves: func(p piles, t turn) {
		euclid(p, turn{to: func(q piles) {
			if q[1] > 0 {
				t.to(q)
			}
		}})
	}},
	{name: "staircase", measure: "grundy", corner: []int{7, 7, 7, 7}, moves: func(p piles, t turn) {
		for i := range p {
			for q := p; q[i] > 0; {
				q[i]--
				if i > 0 {
					q[i-1]++
				}
				t.to(q)
			}
		}
	}},
	{name: "a..b values", measure: "grundy", corner: shortPile, parameters: aAndB, moves: fromAToB},
	{name: "1..k on three", measure: "grundy", corner: []int{15, 15, 15}, parameters: justK,
		moves: onEach(func(t turn) int { return t.k })},
	{name: "divisors", measure: "grundy", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return x%n == 0 })},
	{name: "inner divisors", measure: "outcome", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return x%n == 0 && n > 1 && n < x })},
	{name: "to a divisor", measure: "grundy", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return n < x && x%(x-n) == 0 })},
	{name: "odd divisors", measure: "outcome", corner: onePile, moves: takes(func(n, x int, _ turn) bool {
		return n < x && (n == 1 || x%(x-n) == 0 && x/(x-n)%2 == 1)
	})},
	{name: "1 or a prime", measure: "grundy", corner: onePile,
		moves: takes(func(n, _ int, _ turn) bool { return n == 1 || number.IsPrime(n) })},
	{name: "powers of two", measure: "grundy", corner: onePile,
		moves: takes(func(n, _ int, _ turn) bool { return bits.OnesCount(uint(n)) == 1 })},
	{name: "divide by powers of k", measure: "grundy", corner: shortPile, parameters: justK,
		moves: func(p piles, t turn) {
			for n := p[0]; t.k > 1 && n > 0 && n%t.k == 0; n /= t.k {
				t.to(piles{n / t.k})
			}
		}},
	{name: "clear bits", measure: "grundy", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return n&x == n })},
	{name: "divide by 2 to 9", measure: "outcome", corner: []int{30000}, moves: func(p piles, t turn) {
		for n := 2; n <= 9 && p[0] > 1; n++ {
			t.to(piles{(p[0] + n - 1) / n})
		}
	}},
	{name: "legendre", measure: "grundy", corner: onePile, parameters: justK, moves: func(p piles, t turn) {
		t.to(piles{p[0] - 1})
		if p[0] > 0 && p[0]%2 == 0 {
			t.to(piles{p[0] / 2 * (t.k % 2)})
		}
	}},
	{name: "take two, give one", measure: "outcome", corner: shortPiles, moves: func(p piles, t turn) {
		for n := 1; 2*n <= max(p[0], p[1]); n++ {
			t.to(piles{p[0] - 2*n, p[1] + n})
			t.to(piles{p[0] + n, p[1] - 2*n})
		}
	}},
	{name: "king", measure: "grundy", corner: twoPiles, moves: leaps(piles{1, 0}, piles{0, 1}, piles{1, 1})},
	{name: "empty and divide", measure: "grundy", corner: twoPiles, moves: func(p piles, t turn) {
		for _, pile := range p[:2] {
			for left := 0; left < pile; left++ {
				t.to(piles{left, pile - 1 - left})
			}
		}
	}},
	{name: "silver dollar", measure: "outcome", corner: threePiles, moves: func(p piles, t turn) {
		slices.Sort(p[:3])
		nim(p, turn{to: func(q piles) {
			if q[0] <= q[1] && q[1] <= q[2] {
				t.to(q)
			}
		}})
	}},
	{name: "arena of greed", measure: "score", corner: onePile, moves: func(p piles, t turn) {
		if p[0] > 0 {
			t.gain(piles{p[0] - 1}, 1)
		}
		if p[0] > 0 && p[0]%2 == 0 {
			t.gain(piles{p[0] / 2}, p[0]/2)
		}
	}},
	{name: "whole piles", measure: "score", corner: fourPiles, moves: func(p piles, t turn) {
		for i, pile := range p {
			q := p
			q[i] = 0
			if pile > 0 {
				t.gain(q, pile)
			}
		}
	}},
	{name: "a stone for its pile", measure: "score", corner: twoPiles, moves: func(p piles, t turn) {
		if p[0] > 0 {
			t.gain(piles{p[0] - 1, p[1]}, p[0])
		}
		if p[1] > 0 {
			t.gain(piles{p[0], p[1] - 1}, p[1])
		}
	}},
	{name: "long knight", measure: "outcome", corner: twoPiles,
		moves: leaps(piles{2, -1}, piles{2, 1}, piles{1, 2}, piles{-1, 2})},
	{name: "circle game", measure: "outcome", corner: shortPiles, parameters: justK, moves: func(p piles, t turn) {
		leaps(piles{t.k, 0}, piles{0, t.k})(p, t)
	}},
	{name: "rook and step", measure: "outcome", corner: twoPiles, moves: either(nim, leaps(piles{1, 1}))},
	{name: "king and bishop", measure: "outcome", corner: twoPiles,
		moves: either(diagonal, leaps(piles{1, 0}, piles{0, 1}))},
	{name: "all or one pile", measure: "outcome", corner: threePiles, moves: func(p piles, t turn) {
		nim(p, t)
		for n := 1; n <= p[0]; n++ {
			t.to(piles{p[0] - n, p[1] - n, p[2] - n})
		}
	}},
	{name: "one, or one from all", measure: "outcome", corner: threePiles, moves: func(p piles, t turn) {
		onEach(func(turn) int { return 1 })(p, t)
		t.to(piles{p[0] - 1, p[1] - 1, p[2] - 1})
	}},
	{name: "one, or one from four", measure: "outcome", corner: fourPiles, moves: func(p piles, t turn) {
		onEach(func(turn) int { return 1 })(p, t)
		t.to(piles{p[0] - 1, p[1] - 1, p[2] - 1, p[3] - 1})
	}},
	{name: "digits", measure: "outcome", corner: onePile, moves: func(p piles, t turn) {
		for rest := p[0]; rest > 0; rest /= 10 {
			if rest%10 > 0 {
				t.to(piles{p[0] - rest%10})
			}
		}
	}},
	{name: "halve or one", measure: "outcome", corner: onePile, moves: func(p piles, t turn) {
		t.to(piles{p[0] - 1})
		if p[0] > 0 {
			t.to(piles{p[0] / 2})
		}
	}},
	{name: "coprime", measure: "outcome", corner: onePile,
		moves: takes(func(n, x int, _ turn) bool { return number.GCD(int64(n), int64(x)) == 1 })},
	{name: "at least k", measure: "grundy", corner: shortPile, parameters: justK,
		moves: takes(func(n, _ int, t turn) bool { return n >= t.k })},
	{name: "k or k+1", measure: "outcome", corner: shortPile, parameters: justK,
		moves: takes(func(n, _ int, t turn) bool { return n == t.k || n == t.k+1 })},
	{name: "three stages", measure: "outcome", corner: []int{40, 40, 10}, moves: func(p piles, t turn) {
		t.to(piles{p[0] - 1, p[1] + 1, p[2]})
		t.to(piles{p[0], p[1] - 2, p[2] + 1})
		t.to(piles{p[0], p[1], p[2] - 1})
	}},
	{name: "eat one, split the other", measure: "outcome", corner: twoPiles, moves: func(p piles, t turn) {
		for _, pile := range p[:2] {
			for left := 1; left < pile; left++ {
				t.to(piles{left, pile - left})
			}
		}
	}},
	{name: "the top three of a rising stack", measure: "score", corner: onePile, moves: func(p piles, t turn) {
		for n := 1; n <= min(3, p[0]); n++ {
			t.gain(piles{p[0] - n}, n*(2*p[0]-n+1)/2)
		}
	}},
	{name: "halves on three", measure: "grundy", corner: []int{27, 27, 27}, moves: onThree(upToHalf)},
	{name: "2..5 on three", measure: "outcome", corner: threePiles,
		moves: onThree(takes(func(n, _ int, _ turn) bool { return n >= 2 && n <= 5 }))},
	{name: "1 3 4 on three", measure: "grundy", corner: threePiles,
		moves: onThree(leaps(piles{1}, piles{3}, piles{4}))},
	{name: "staircase by k", measure: "outcome", corner: []int{12, 5, 12}, parameters: justK,
		moves: func(p piles, t turn) {
			for n := 1; n <= t.k; n++ {
				t.to(piles{p[0] - n, p[1], p[2]})
				t.to(piles{p[0] + n, p[1] - n, p[2]})
				t.to(piles{p[0], p[1] + n, p[2] - n})
			}
		}},
}

// slowGames take the search the longest, so only the benchmark checks them.
var slowGames = []game{
	{name: "y..z", measure: "grundy", corner: []int{120, 12, 12}, moves: func(p piles, t turn) {
		for n := max(p[1], 1); n <= p[2]; n++ {
			t.to(piles{p[0] - n, p[1], p[2]})
		}
	}},
	{name: "1 2 y", measure: "outcome", corner: []int{300, 24}, moves: func(p piles, t turn) {
		leaps(piles{1}, piles{2}, piles{max(p[1], 1)})(p, t)
	}},
	{name: "chocolate", measure: "outcome", corner: twoPiles, moves: func(p piles, t turn) {
		for n := 1; 2*n <= max(p[0], p[1]); n++ {
			if 2*n <= p[0] {
				t.to(piles{p[0] - n, p[1]})
			}
			if 2*n <= p[1] {
				t.to(piles{p[0], p[1] - n})
			}
		}
	}},
	{name: "knight values", measure: "grundy", corner: twoPiles, moves: knight},
	{name: "a or b", measure: "outcome", corner: shortPile, parameters: aAndB,
		moves: takes(func(n, _ int, t turn) bool { return n == t.a || n == t.b })},
	{name: "all but k", measure: "grundy", corner: shortPile, parameters: justK,
		moves: takes(func(n, _ int, t turn) bool { return n != t.k })},
	{name: "from half the piles", measure: "outcome", corner: fourPiles, moves: func(p piles, t turn) {
		moore(p, turn{to: func(q piles) {
			changed := 0
			for i := range q {
				changed += int(truth[int64](q[i] != p[i]))
			}
			if changed == 2 {
				t.to(q)
			}
		}})
	}},
	{name: "Moore on four", measure: "outcome", corner: fourPiles, moves: moore},
	{name: "first pile first", measure: "outcome", corner: fourPiles, moves: func(p piles, t turn) {
		first := max(0, slices.IndexFunc(p[:], func(pile int) bool { return pile > 0 }))
		for p[first] > 0 {
			p[first]--
			t.to(p)
		}
	}},
	{name: "divide by 2 to 6", measure: "grundy", corner: []int{20000}, moves: func(p piles, t turn) {
		for _, n := range []int{2, 3, 4, 5, 6} {
			if p[0] > 0 {
				t.to(piles{p[0] / n})
			}
		}
	}},
	{name: "1 k k+1", measure: "outcome", corner: []int{400}, parameters: justK,
		moves: takes(func(n, _ int, t turn) bool { return n == 1 || n == t.k || n == t.k+1 })},
	{name: "halves on three, outcomes", measure: "outcome", corner: threePiles, moves: onThree(upToHalf)},
	{name: "5-Wythoff", measure: "outcome", corner: []int{120, 120}, moves: wythoff(4)},
	{name: "score 1..k", measure: "score", corner: shortPile, parameters: justK, moves: func(p piles, t turn) {
		for n := 1; n <= min(t.k, p[0]); n++ {
			t.gain(piles{p[0] - n}, n)
		}
	}},
	{name: "powers of k", measure: "grundy", corner: shortPile, parameters: justK, moves: func(p piles, t turn) {
		for n := 1; n <= p[0]; n *= t.k + 1 {
			t.to(piles{p[0] - n})
		}
	}},
	{name: "Dawson's Kayles", measure: "grundy", corner: onePile, moves: breaks(2)},
	{name: "greedy nim", measure: "outcome", corner: threePiles, moves: func(p piles, t turn) {
		largest := max(p[0], p[1], p[2])
		nim(p, turn{to: func(q piles) {
			if p[0] == largest && q[0] < p[0] || p[1] == largest && q[1] < p[1] || p[2] == largest && q[2] < p[2] {
				t.to(q)
			}
		}})
	}},
}

var patternlessGames = []game{
	{name: "squares", measure: "outcome", corner: []int{4000},
		moves: takes(func(n, _ int, _ turn) bool { return isqrt(int64(n))*isqrt(int64(n)) == int64(n) })},
	{name: "queen knight", measure: "outcome", corner: twoPiles, moves: either(queen, knight)},
	{name: "queen values", measure: "grundy", corner: twoPiles, moves: queen},
}

// onThree plays a game of one pile on any of three.
func onThree(moves mover) mover {
	return func(p piles, t turn) {
		for i := range 3 {
			moves(piles{p[i]}, turn{to: func(q piles) {
				next := p
				next[i] = q[0]
				t.to(next)
			}})
		}
	}
}
