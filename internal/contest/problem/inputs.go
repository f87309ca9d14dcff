package problem

import (
	"context"
	"fmt"
	"slices"
	"strings"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
	"example.test/lastmove.git/internal/ui/option"
)

// inputOptions reads the range of a table's items, and the size of its grids.
func inputOptions(a *arguments) (values option.Values, err error) {
	var items string
	var size lastmove.Size
	if a.has("items") {
		items, err = rangeOf(a.get("items"))
	}
	if a.has("grid") && err == nil {
		size, err = sizeOf("grid", a.get("grid"))
	}
	values.Add(option.Named("items"), items)
	values.Add(option.Named("grid"), string(size))
	return values, err
}

// rangeOf takes what the flag does, or a range.
func rangeOf(v plain.Value) (string, error) {
	if spelled, isText := v.(string); isText {
		return spelled, nil
	}
	span, _ := v.(plain.Range)
	first, hasFirst := span.Start.(int)
	stop, hasStop := span.Stop.(int)
	if !hasFirst || !hasStop || span.Step != 1 || stop <= first {
		return "", fmt.Errorf(`items must be like range(1, 7) or "1..6", but it is %s`, plain.Show(v))
	}
	return fmt.Sprintf("%d..%d", first, stop-1), nil
}

// sizeOf takes what the flag does, or a pair.
func sizeOf(keyword string, v plain.Value) (lastmove.Size, error) {
	if spelled, isText := v.(string); isText {
		return lastmove.Size(spelled), nil
	}
	size, err := numbersOf(keyword, v)
	return lastmove.Size(strings.Replace(string(size), ",", "x", 1)), err
}

// readFirst reads the expression that makes the first position from each entry of a table.
func (c *call) readFirst(a *arguments) error {
	if !a.has("position") {
		return nil
	}
	expression, isText := a.get("position").(string)
	if !isText {
		return fmt.Errorf(`in a table, position is an expression in the input p, such as "(p, -1)", but it is %s`,
			plain.Show(a.get("position")))
	}
	c.game.Position = []string{expression}
	return nil
}

// input returns that of entry i, as the rules get it.
func (t *tableValue) input(i int) plain.Value {
	if t.Kind == lastmove.WordInput {
		return string(t.Place(i))
	}
	in, items := t.Input(i), plain.Tuple{}
	for place, item := range in.Items {
		if t.Kind == lastmove.TreeInput {
			items = append(items, plain.Tuple{int(item), place + 1})
		} else {
			items = append(items, int(item))
		}
	}
	if t.Kind != lastmove.GridInput {
		return items
	}
	var rows plain.Tuple
	for row := range slices.Chunk(items, in.Columns) {
		rows = append(rows, row)
	}
	return rows
}

// keyOfInput is the same for equal inputs. A value that is no position has none.
func keyOfInput(v plain.Value) (_ lastmove.Place, isPosition bool) {
	p, err := position.Append(budget.New(context.Background(), 0, 1), nil, v)
	return lastmove.Place(p), err == nil
}
