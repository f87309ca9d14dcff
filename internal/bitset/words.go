package bitset

import "math/bits"

func unionShifted(into, from Set, up uint) {
	from = from[:len(into)+1]
	for i := range into {
		into[i] |= from[i+1]<<(up&63) | from[i]>>1>>(^up&63)
	}
}

func difference(into, a, b Set) {
	for i := range into {
		into[i] = a[i] &^ b[i]
	}
}

func countCommon(a, b Set) (n int) {
	for i, w := range a {
		n += bits.OnesCount64(w & b[i])
	}
	return n
}
