package plain

import (
	"strings"
	"testing"
)

func TestReprIsPythons(t *testing.T) {
	for want, v := range map[string]Value{
		`(None, True, -1, 1e+16, "it's", 'é\n')`:   Tuple{nil, true, -1, 1e16, "it's", "é\n"},
		`[(), (1,), set(), frozenset({'W'})]`:      List{Tuple{}, Tuple{1}, Set{}, Set{[]Value{Outcome("W")}, true}},
		`{range(0, 3): range(5, 0, -1), 2: 3}`:     Dict{{Range{0, 3, 1}, Range{5, 0, -1}}, {2, 3}},
		`[move(split(1, 2), gain=3), move((4,))]`:  List{Move{To: Split{1, 2}, Gain: 3}, Move{To: Tuple{4}}},
		`[move(split(), again=True), frozenset()]`: List{Move{To: Split{}, Again: true}, Set{IsFrozen: true}},
	} {
		if got := Repr(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestShowCutsAValueThatSharesItsParts(t *testing.T) {
	var doubled Value = "é"
	for range 100 {
		doubled = Tuple{doubled, doubled}
	}
	if shown := Show(doubled); len(shown) > 203 || !strings.HasSuffix(shown, "...") {
		t.Error(shown)
	}
}
