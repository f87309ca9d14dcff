// Package tuple spells positions as bytes, and says what a game's rules must tell about one.
package tuple

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
)

// A Key is a tuple of integers of any size. Keys compare as bytes just as their tuples compare as numbers.
//
// The first byte of each number gives its sign and length. A negative number is the
// complement, byte by byte, of ^n.
//
//	0x80+n              0 <= n < small
//	0xF0+k, k bytes     up to 63 bits
//	0xFF, 4 bytes k, k bytes
type Key []byte

const (
	zero  = 0x80
	small = 0x70
	short = 0xF0
	long  = 0xFF
)

// Of returns the key of these numbers.
func Of(numbers ...int) Key { return Key(nil).Append(numbers...) }

// OfBig returns the key of these numbers.
func OfBig(numbers []*big.Int) (k Key) {
	for _, n := range numbers {
		k = k.AppendBig(n)
	}
	return k
}

// Append adds numbers to the tuple.
func (k Key) Append(numbers ...int) Key {
	for _, n := range numbers {
		flip := byte(0)
		if n < 0 {
			n, flip = ^n, 0xFF
		}
		if n < small {
			k = append(k, byte(zero+n)^flip)
			continue
		}
		size := (bits.Len(uint(n)) + 7) / 8
		k = append(k, byte(short+size)^flip)
		for i := size - 1; i >= 0; i-- {
			k = append(k, byte(n>>(8*i))^flip)
		}
	}
	return k
}

// AppendBig adds a number to the tuple.
func (k Key) AppendBig(n *big.Int) Key {
	if n.IsInt64() {
		return k.Append(int(n.Int64()))
	}
	start, negative := len(k), n.Sign() < 0
	if negative {
		n = new(big.Int).Not(n)
	}
	digits := n.Bytes()
	k = append(binary.BigEndian.AppendUint32(append(k, long), uint32(len(digits))), digits...)
	for i := start; negative && i < len(k); i++ {
		k[i] = ^k[i]
	}
	return k
}

// Cut splits off the first number. It is in huge if it does not fit n.
func (k Key) Cut() (n int, huge *big.Int, rest Key) {
	flip := byte(int8(^k[0]) >> 7)
	switch head := k[0] ^ flip; {
	case head < short:
		n, rest = int(head-zero), k[1:]
	case head < long:
		end := 1 + int(head-short)
		for _, b := range k[1:end] {
			n = n<<8 | int(b^flip)
		}
		rest = k[end:]
	default:
		digits := make([]byte, binary.BigEndian.Uint32(k[1:])^uint32(int8(flip)))
		for i := range digits {
			digits[i] = k[5+i] ^ flip
		}
		if huge = new(big.Int).SetBytes(digits); flip != 0 {
			huge.Not(huge)
		}
		return 0, huge, k[5+len(digits):]
	}
	return n ^ int(int8(flip)), nil, rest
}

// Ints appends the numbers to list. ok is false if one is too large to add to another.
func (k Key) Ints(list []int) (_ []int, ok bool) {
	for ok = true; len(k) > 0; {
		n, huge, rest := k.Cut()
		ok = ok && huge == nil && max(n, ^n) <= math.MaxInt>>1
		list, k = append(list, n), rest
	}
	return list, ok
}

// Bigs returns the numbers.
func (k Key) Bigs() (list []*big.Int) {
	for len(k) > 0 {
		n, huge, rest := k.Cut()
		if huge == nil {
			huge = big.NewInt(int64(n))
		}
		list, k = append(list, huge), rest
	}
	return list
}
