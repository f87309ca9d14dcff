package search

import (
	"bytes"
	"hash/maphash"

	"example.test/lastmove.git/internal/bulk"
	"example.test/lastmove.git/internal/tuple"
)

// An index numbers keys from 0 in the order that it first sees them.
type index struct {
	keys  []byte
	ends  []int
	slots []uint64 // open addressing: 32 bits of the hash above 1 + the key's number
	seed  maphash.Seed
}

func (x *index) key(id int32) tuple.Key { return x.keys[x.ends[id]:x.ends[id+1]:x.ends[id+1]] }

func (x *index) intern(k tuple.Key) (id int32, fresh bool) {
	if x.slots == nil {
		x.slots, x.ends, x.seed = make([]uint64, 64), []int{0}, maphash.MakeSeed()
	}
	hash := maphash.Bytes(x.seed, k) >> 32
	mask := uint64(len(x.slots) - 1)
	at := hash & mask
	for ; x.slots[at] != 0; at = (at + 1) & mask {
		if id := int32(x.slots[at]) - 1; x.slots[at]>>32 == hash && bytes.Equal(x.key(id), k) {
			return id, false
		}
	}
	id = int32(len(x.ends) - 1)
	x.keys = append(x.keys, k...)
	x.ends = append(x.ends, len(x.keys))
	x.slots[at] = hash<<32 | uint64(id+1)
	if 3*len(x.ends) > 2*len(x.slots) {
		x.double()
	}
	return id, true
}

func (x *index) double() {
	old := x.slots
	x.slots = bulk.Make[uint64](2 * len(old))
	mask := uint64(len(x.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			at := slot >> 32 & mask
			for x.slots[at] != 0 {
				at = (at + 1) & mask
			}
			x.slots[at] = slot
		}
	}
}

func (x *index) bytes() int { return cap(x.keys) + 8*(cap(x.ends)+len(x.slots)) }
