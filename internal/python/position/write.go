package position

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/number"
	"example.test/lastmove.git/internal/python/plain"
)

// Append appends a script's value, if it is a position that fits the budget.
// A list reads as a tuple, a set as a frozenset, and a bool as its int.
// The error completes a sentence that begins with the value and "which".
func Append(b *budget.Budget, p game.Pos, v plain.Value) (game.Pos, error) {
	room := int(min(b.Left()/4, MaxBytes)) // it is copied as it grows, and into a search
	w := writer{p: p, limit: len(p) + max(room, game.LongList)}
	err := w.whole(v)
	switch {
	case err == errTooLong && room < MaxBytes:
		return nil, budget.OutOfMemoryf(
			"does not fit in what is left of the %s of {{memory}}; raise it, or try a smaller game",
			humanize.IBytes(uint64(b.Memory())))
	case err != nil:
		return nil, err
	}
	return w.p, nil
}

var errTooLong = budget.Limitf("takes more than %d MiB, the limit for a position", MaxBytes>>20)

// A writer appends one position.
type writer struct {
	p     game.Pos
	limit int // of the length of p
}

func (w *writer) whole(v plain.Value) error {
	if items, isSequence := plain.Items(v); isSequence {
		return w.items(items, 1)
	}
	switch v := v.(type) {
	case string:
		w.p = append(append(w.p, LoneWord), v...)
		return nil
	case bool, int, *big.Int:
		w.p = append(w.p, LoneNumber)
	case nil, plain.Set:
		w.p = append(w.p, LoneOther)
	default:
		return errors.New("is no position; " + whatOneIs(v))
	}
	return w.item(v, 0)
}

func (w *writer) items(items []plain.Value, depth int) error {
	if depth > MaxDepth {
		return budget.Limitf("is nested more than %d deep, the limit for a position; flatten it", MaxDepth)
	}
	for _, item := range items {
		if err := w.item(item, depth); err != nil {
			return err
		} else if len(w.p) > w.limit {
			return errTooLong
		}
	}
	return nil
}

func (w *writer) item(v plain.Value, depth int) (err error) {
	switch v := v.(type) {
	case nil:
		w.p = append(w.p, None)
	case int:
		w.p = w.p.AppendInt(v)
	case bool, *big.Int:
		n, _ := plain.BigInt(v)
		if !number.Fits(n) {
			return budget.Limitf("holds a number of more than %d digits, the limit for a position", number.MaxDigits)
		}
		w.p = w.p.AppendBig(n)
	case string:
		w.p = AppendWord(w.p, v)
	case plain.Tuple, plain.List, plain.TaggedList:
		items, _ := plain.Items(v)
		w.p = append(w.p, Tuple)
		err = w.items(items, depth+1)
		w.p = append(w.p, End)
	case plain.Set:
		err = w.set(v.Items, depth+1)
	default:
		err = fmt.Errorf("holds a %s; %s", plain.TypeName(v), whatOneIs(v))
	}
	return err
}

func (w *writer) set(items []plain.Value, depth int) error {
	w.p = append(w.p, Set)
	start := len(w.p)
	written := make([][]byte, len(items))
	for i := range items {
		before := len(w.p)
		if err := w.items(items[i:i+1], depth); err != nil {
			return err
		}
		written[i] = slices.Clone(w.p[before:])
	}
	slices.SortFunc(written, bytes.Compare)
	written = slices.CompactFunc(written, bytes.Equal)
	w.p = append(append(w.p[:start], bytes.Join(written, nil)...), End)
	return nil
}

// whatOneIs says what a position is, and what to write in place of a value that is none.
func whatOneIs(v plain.Value) string {
	const definition = "a position is an integer, a string, None, or a tuple or frozenset of positions"
	switch v.(type) {
	case float64:
		return definition + "; divide with //, not /"
	case plain.Dict:
		return definition + "; write tuple(sorted(d.items())) for a dict"
	case plain.Range:
		return definition + "; write tuple(...) around a range"
	case plain.Split, plain.Move:
		return definition + "; only a whole move can be a split or a move(...), and move goes outside split"
	}
	return definition
}
