package bitset

import "math/bits"

// These loops are most of the work of a table. Where there is AVX2, words_amd64.s does all but
// their last few words.

// unionShifted sets into[i] |= the 64 bits that begin at bit 64-up of from[i].
func unionShifted(into, from Set, up uint) {
	from = from[:len(into)+1]
	for i := unionShiftedWide(into, from, up); i < len(into); i++ {
		into[i] |= from[i+1]<<(up&63) | from[i]>>1>>(^up&63)
	}
}

// SetDifference makes s hold the members of a that are not in b.
func (s Set) SetDifference(a, b Set) {
	a, b = a[:len(s)], b[:len(s)]
	for i := differenceWide(s, a, b); i < len(s); i++ {
		s[i] = a[i] &^ b[i]
	}
}

// CountCommon returns how many members the sets share.
func (s Set) CountCommon(other Set) int {
	other = other[:len(s)]
	i, n := countCommonWide(s, other)
	for ; i < len(s); i++ {
		n += bits.OnesCount64(s[i] & other[i])
	}
	return n
}

// Run returns how many of the first words equal word.
func (s Set) Run(word uint64) int {
	i := runWide(s, word)
	for i < len(s) && s[i] == word {
		i++
	}
	return i
}

// Fill sets every word.
func (s Set) Fill(word uint64) {
	for i := fillWide(s, word); i < len(s); i++ {
		s[i] = word
	}
}
