package position

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/python/plain"
)

// Value is the inverse of Append. The items of a set are in ascending order.
func Value(p game.Pos) plain.Value {
	switch {
	case !isLone(p):
		items, _ := cutItems(p)
		return plain.Tuple(items)
	case p[0] == LoneWord:
		return string(p[1:])
	}
	v, _ := cutItem(p[1:])
	return v
}

// ValueBytes returns about the memory that Value takes.
func ValueBytes(p game.Pos) int64 {
	const perItem, perObject = 32, 32 // a tuple is copied as it grows
	bytes := int64(len(p))
	if IsWord(p) {
		return bytes
	} else if isLone(p) {
		p = p[1:]
	}
	for len(p) > 0 {
		switch p[0] {
		case End:
			p = p[1:]
		case None:
			p, bytes = p[1:], bytes+perItem
		case Tuple, Set:
			p, bytes = p[1:], bytes+3*perItem+perObject
		case Word:
			p, bytes = p[slices.Index(p, End)+1:], bytes+perItem+perObject
		default:
			_, huge, rest := p.Cut()
			p, bytes = rest, bytes+perItem
			if huge != nil {
				bytes += 2 * perObject
			}
		}
	}
	return bytes
}

func cutItems(p game.Pos) (items []plain.Value, rest game.Pos) {
	items = make([]plain.Value, 0, min(len(p), 4))
	for len(p) > 0 && p[0] != End {
		var item plain.Value
		item, p = cutItem(p)
		items = append(items, item)
	}
	return items, p
}

func cutItem(p game.Pos) (_ plain.Value, rest game.Pos) {
	switch p[0] {
	case None:
		return nil, p[1:]
	case Word:
		word, rest := CutWord(nil, p[1:])
		return string(word), rest
	case Tuple:
		items, rest := cutItems(p[1:])
		return plain.Tuple(items), rest[1:]
	case Set:
		items, rest := cutItems(p[1:])
		slices.SortFunc(items, ascending)
		return plain.Set{Items: items, IsFrozen: true}, rest[1:]
	}
	n, huge, rest := p.Cut()
	if huge != nil {
		return huge, rest
	}
	return n, rest
}

// ascending is the order in which a script sees the items of a set.
func ascending(a, b plain.Value) int {
	if order := cmp.Compare(rank(a), rank(b)); order != 0 || a == nil {
		return order
	}
	switch a := a.(type) {
	case string:
		return cmp.Compare(a, b.(string))
	case plain.Tuple:
		return slices.CompareFunc(a, b.(plain.Tuple), ascending)
	case plain.Set:
		return slices.CompareFunc(a.Items, b.(plain.Set).Items, ascending)
	}
	x, _ := plain.BigInt(a)
	y, _ := plain.BigInt(b)
	return x.Cmp(y)
}

func rank(v plain.Value) int {
	switch v.(type) {
	case nil:
		return 0
	case int, *big.Int:
		return 1
	case string:
		return 2
	case plain.Tuple:
		return 3
	}
	return 4
}

// Magnitude adds up how far the numbers of a position lie from 0. One that is too large for an int counts as 2^63.
func Magnitude(p game.Pos) (total float64) {
	if IsWord(p) {
		return 0
	}
	for len(p) > 0 {
		switch {
		case p[0] == Word:
			p = p[slices.Index(p, End)+1:]
		case p[0] <= LoneOther || p[0] > Word:
			p = p[1:]
		default:
			n, huge, rest := p.Cut()
			if huge != nil {
				n = math.MaxInt
			}
			p, total = rest, total+math.Abs(float64(n))
		}
	}
	return total
}
