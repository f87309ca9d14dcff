package problem

import (
	"math/big"
	"math/bits"

	"example.test/lastmove.git/internal/number"
)

// dice make a maker's choices. A number that they give may lie out of range; the maker clamps it.
type dice interface {
	number(lo, hi *big.Int) *big.Int
	element(lo, hi *big.Int) *big.Int // of a list
	below(n int) int
	cell(kinds int) int
	letter(kinds int) int
	edges(vertices int) int
	coin() bool // for a choice that makes a case no simpler either way
}

// An odometer runs through all choices that add up to its weight. The zero odometer always chooses the least.
type odometer struct {
	weight int
	digits []struct{ at, most int }
	next   int
	spent  int
}

func (o *odometer) below(n int) int {
	if o.weight == 0 {
		return 0
	}
	if o.next == len(o.digits) {
		o.digits = append(o.digits, struct{ at, most int }{0, min(n-1, o.weight-o.spent)})
	}
	at := min(o.digits[o.next].at, n-1)
	o.next, o.spent = o.next+1, o.spent+at
	return at
}

// advance moves to the next choices within the weight, and reports false after the last.
func (o *odometer) advance() bool {
	for o.next, o.spent = 0, 0; len(o.digits) > 0; o.digits = o.digits[:len(o.digits)-1] {
		if last := &o.digits[len(o.digits)-1]; last.at < last.most {
			last.at++
			return true
		}
	}
	return false
}

func plus(n *big.Int, k int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(k))) }

func (o *odometer) number(lo, hi *big.Int) *big.Int {
	return plus(lo, o.below(number.Clamp(new(big.Int).Sub(hi, lo))+1))
}

func (o *odometer) element(lo, hi *big.Int) *big.Int { return o.number(lo, hi) }
func (o *odometer) cell(kinds int) int               { return o.below(kinds) }
func (o *odometer) letter(kinds int) int             { return o.below(kinds) }
func (o *odometer) edges(vertices int) int           { return o.below(vertices*(vertices-1)/2 + 1) }
func (o *odometer) coin() bool                       { return true }

// A Random is splitmix64. It is spelled out here so that a seed gives the same files everywhere, for good.
type Random uint64

func (r *Random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// upTo returns a number from 0 to most.
func (r *Random) upTo(most *big.Int) *big.Int {
	n := new(big.Int)
	for range most.BitLen()/64 + 2 {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(r.next()))
	}
	return n.Mod(n, plus(most, 1))
}

// A Style says how large a random case is.
type Style int

// A positive Style keeps every number within so much of its least.
const (
	Mixed   Style = -iota // numbers of every magnitude, and often close to the one before
	Uniform               // numbers spread evenly between their limits
	NearTop               // numbers close to their upper limits, and lists spread evenly
	Top                   // numbers at their upper limits, and lists spread evenly
	Limits                // every number at one of its limits, or next to it
)

type randomDice struct {
	*Random
	style    Style
	walls    int // percent of a grid's cells that are not its first character
	alphabet int
	previous *big.Int
}

func newRandomDice(r *Random, style Style) *randomDice {
	return &randomDice{Random: r, style: style, walls: []int{0, 5, 10, 15, 20, 25, 30, 40, 50, 70}[r.Below(10)], alphabet: []int{2, 2, 3, 4, 6, 1 << 20}[r.Below(6)]}
}

func (d *randomDice) below(n int) int      { return d.Below(n) }
func (d *randomDice) coin() bool           { return d.Below(2) == 0 }
func (d *randomDice) letter(kinds int) int { return d.Below(min(kinds, d.alphabet)) }

func (d *randomDice) cell(kinds int) int {
	if kinds == 1 || d.Below(100) >= d.walls {
		return 0
	}
	return 1 + d.Below(kinds-1)
}

func (d *randomDice) edges(vertices int) int {
	all := vertices * (vertices - 1) / 2
	if d.style == Top {
		return 2 * all // many are drawn twice
	} else if d.Below(4) == 0 {
		return d.Below(all + 1)
	}
	return d.Below(3*vertices + 1)
}

// fewChoices is the most that a number can have and still name a kind of case, not a size.
const fewChoices = 4

func (d *randomDice) number(lo, hi *big.Int) (n *big.Int) {
	width := new(big.Int).Sub(hi, lo)
	defer func() { d.previous = n }()
	switch {
	case d.style == Top:
		return hi
	case width.Cmp(big.NewInt(fewChoices)) < 0 || d.style == Uniform:
	case d.style == NearTop:
		return width.Sub(hi, d.upTo(width.Rsh(width, 4)))
	case d.style == Limits:
		return []*big.Int{lo, plus(lo, 1), plus(hi, -1), hi, hi}[d.Below(5)]
	case d.style > 0:
		width = clamp(big.NewInt(int64(d.style)), new(big.Int), width)
	case d.previous != nil && d.Below(3) == 0:
		return plus(d.previous, d.Below(7)-3)
	case d.coin():
		width.Rsh(width, uint(d.Below(width.BitLen())))
	}
	return new(big.Int).Add(lo, d.upTo(width))
}

func (d *randomDice) element(lo, hi *big.Int) *big.Int {
	if d.style == Top || d.style == NearTop {
		return new(big.Int).Add(lo, d.upTo(new(big.Int).Sub(hi, lo)))
	}
	return d.number(lo, hi)
}
