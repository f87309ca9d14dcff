package lawsearch

import (
	"math/bits"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/law"
)

// An equation says what the entries of one row come to.
type equation struct {
	entries []int64
	value   int64
}

// solve returns a function of one entry that meets the equations, or nil.
func (c composition) solve(equations []equation) function {
	if c.total == nil {
		return solveByLosses(equations)
	}
	f := function{}
	for pending := slices.Clone(equations); len(pending) > 0; {
		before, left := len(f), pending[:0]
		for _, e := range pending {
			if isSettled, isMet := c.settle(f, e); !isMet {
				return nil
			} else if !isSettled {
				left = append(left, e)
			}
		}
		if pending = left; len(f) == before && c.fold == law.Or {
			break
		} else if len(f) == before && len(pending) > 0 {
			f[[2]int64{leastUnknown(f, pending)}] = 0 // nothing decides it, as when all lists have an even length
		}
	}
	return f
}

// settle checks an equation, or solves it if it has one unknown.
func (c composition) settle(f function, e equation) (isSettled, isMet bool) {
	rest := c.total(e.value)
	if c.fold == law.Or {
		return settleOr(f, e.entries, rest)
	}
	var unknown, times int64
	for _, entry := range e.entries {
		value, isKnown := f[[2]int64{entry}]
		switch {
		case isKnown && c.fold == law.Xor:
			rest ^= value
		case isKnown:
			rest -= value
		case times > 0 && entry != unknown:
			return false, true
		default:
			unknown, times = entry, times+1
		}
	}
	if c.fold == law.Xor {
		times %= 2
	}
	if times == 0 {
		return true, rest == 0
	}
	f[[2]int64{unknown}] = rest / times
	return true, rest%times == 0 && (rest >= 0 || c.fold == law.Sum)
}

// settleOr is settle for a total that is 1 if any entry has the value 1, and else 0.
func settleOr(f function, entries []int64, total int64) (isSettled, isMet bool) {
	var unknown []int64
	for _, entry := range entries {
		if value, isKnown := f[[2]int64{entry}]; value == 1 {
			return true, total == 1
		} else if !isKnown && !slices.Contains(unknown, entry) {
			unknown = append(unknown, entry)
		}
	}
	if total == 1 && len(unknown) != 1 {
		return len(unknown) == 0, len(unknown) > 0
	}
	for _, entry := range unknown {
		f[[2]int64{entry}] = total
	}
	return true, true
}

func leastUnknown(f function, equations []equation) int64 {
	var unknown []int64
	for _, e := range equations {
		for _, entry := range e.entries {
			if f.lacks(entry) {
				unknown = append(unknown, entry)
			}
		}
	}
	return slices.Min(unknown)
}

// solveByLosses finds Grundy values from outcomes alone. The entries of each loss have an XOR of 0, which by Gaussian
// elimination gives some entries in terms of smaller ones. Each of the others gets the next power of two.
func solveByLosses(equations []equation) function {
	var pivots [64]uint64 // by their highest entry
	var used uint64
	reduce := func(mask uint64) uint64 {
		for mask != 0 && pivots[bits.Len64(mask)-1] != 0 {
			mask ^= pivots[bits.Len64(mask)-1]
		}
		return mask
	}
	var wins []uint64
	for _, e := range equations {
		mask, isSmall := maskOf(e.entries)
		if isSmall && e.value != expr.Lost {
			wins = append(wins, mask)
		} else if isSmall {
			used |= mask
			if rest := reduce(mask); rest != 0 {
				pivots[bits.Len64(rest)-1] = rest
			}
		}
	}
	if len(wins) < len(equations)/8 || slices.ContainsFunc(wins, func(mask uint64) bool { return reduce(mask) == 0 }) {
		return nil
	}
	f, next := function{}, int64(1)
	for entry, pivot := range pivots {
		var value int64
		for rest := pivot &^ (1 << entry); rest != 0; rest &= rest - 1 {
			value ^= f[[2]int64{int64(bits.TrailingZeros64(rest))}]
		}
		if used>>entry&1 == 0 {
			continue
		} else if pivot == 0 {
			value, next = next, 2*next
		}
		f[[2]int64{int64(entry)}] = value
	}
	return f
}

// maskOf returns the entries that occur an odd number of times, if all are from 0 to 63.
func maskOf(entries []int64) (mask uint64, isSmall bool) {
	for _, entry := range entries {
		if entry < 0 || entry > 63 {
			return 0, false
		}
		mask ^= 1 << entry
	}
	return mask, true
}
