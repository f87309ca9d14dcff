package printed

import (
	"encoding/binary"
	"slices"
	"strconv"

	"example.test/lastmove.git/internal/input/text"
)

// A collector gathers the entries of a table.
type collector struct {
	*reader
	places map[string]int // of each input among the entries

	// The first value that shows how all are spelled. That is no draw, unless all so far are.
	model     token
	modelLine int
}

func (r *reader) newCollector(layout Layout, entries int) *collector {
	r.Table.Layout, r.Entries = layout, make([]Entry, 0, entries)
	return &collector{reader: r, places: make(map[string]int, entries)}
}

func keyOf(items []int64) string {
	key := make([]byte, 0, 32)
	for _, item := range items {
		key = binary.AppendVarint(key, item)
	}
	return string(key)
}

// add gives an input its value, unless that is a gap.
func (c *collector) add(e Entry, value token) error {
	if value.kind == gap {
		return nil
	}
	if err := c.checkSpelling(e.Line, value); err != nil {
		return err
	}
	e.Value = value.Value
	key := strconv.Itoa(e.Columns) + " " + e.Word + keyOf(e.Items)
	place, isRepeated := c.places[key]
	if !isRepeated {
		c.places[key], c.Entries = len(c.Entries), append(c.Entries, e)
		return nil
	}
	if earlier := c.Entries[place]; earlier.Value != e.Value {
		return c.ErrorAt(e.Line, "this gives %s for the input %s, but line %d gives %s; an input has one value, "+
			"so print all that it depends on", e.Value, e.input(), earlier.Line, earlier.Value)
	}
	return nil
}

func (c *collector) checkSpelling(line int, value token) error {
	isOfOtherWords := value.vocabulary != c.model.vocabulary && value.vocabulary != 0 && c.model.vocabulary != 0
	switch {
	case value.isHuge:
		return c.ErrorAt(line, "%s is beyond 10^18, which is the limit", text.Shorten(value.text))
	case c.modelLine > 0 && (value.kind != c.model.kind || isOfOtherWords):
		return c.ErrorAt(line, "the value %s is not of a kind with the %s of line %d; print all as numbers, "+
			"or all as one pair of words, such as W and L", text.Quote(value.text), text.Quote(c.model.text),
			c.modelLine)
	case c.modelLine == 0 || c.model.Outcome == Drawn:
		c.model, c.modelLine = value, line
	}
	return nil
}

// saysTrueOrFalse reports whether the values answer a question, and do not name who wins.
func (c *collector) saysTrueOrFalse() bool {
	return c.model.kind == number || slices.Contains([]uint8{meaningOf("true").vocabulary, meaningOf("yes").vocabulary},
		c.model.vocabulary)
}

func (c *collector) finish() error {
	if len(c.Entries) < 2 {
		return c.ErrorAt(1, "a table needs two values at least; "+whatValuesAre)
	}
	first := c.Entries[0]
	if !slices.ContainsFunc(c.Entries, func(e Entry) bool { return e.Value != first.Value }) {
		c.remark(first.Line, "every value is %s; an input that is not listed counts as unknown", first.Value)
	}
	return nil
}
