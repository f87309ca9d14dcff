package position_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
)

func set(items ...plain.Value) plain.Set { return plain.Set{Items: items} }

func TestSpellings(t *testing.T) {
	b := budget.New(t.Context(), 1<<30, 1)
	for _, c := range []struct {
		value        plain.Value
		shown, entry string
	}{
		{true, "1", "=1"},
		{nil, "None", "=None"},
		{"a b", "a b", `="a\x20b"`},
		{plain.List{false, -3, new(big.Int).Lsh(big.NewInt(1), 64)}, "0,-3,18446744073709551616", "0,-3,18446744073709551616"},
		{plain.Tuple{1, nil}, "(1, None)", "=(1,None)"},
		{plain.Tuple{"\x00é"}, `("\x00é",)`, `=("\x00\u00e9",)`},
		{set(), "frozenset()", "={}"},
		{set(set(1), plain.Tuple{}, "a", 300, -1, nil), `{None, -1, 300, "a", (), frozenset({1})}`, `={None,-1,300,"a",(),{1}}`},
	} {
		p, err := position.Append(b, nil, c.value)
		again, _ := position.Append(b, nil, position.Value(p))
		if err != nil || position.Format(p) != c.shown || position.Entry(p) != c.entry || !slices.Equal(p, again) {
			t.Errorf("%s: got %s and %s, %v", c.shown, position.Format(p), position.Entry(p), err)
		}
	}
}

func TestWhatIsNoPosition(t *testing.T) {
	var deep plain.Value
	for range position.MaxDepth + 1 {
		deep = plain.Tuple{deep}
	}
	for want, v := range map[string]plain.Value{
		"divide with //": 0.5, "holds a dict": plain.Tuple{plain.Dict{}}, "nested more than 100 deep": deep,
	} {
		if _, err := position.Append(budget.New(t.Context(), 1<<30, 1), nil, v); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
