package diagnostic

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestEachFrontEndSpellsTheMentions(t *testing.T) {
	inner := Errorf("raise {{memory}}, or give {{for %s=3}}: %w", "k", io.EOF)
	err := fmt.Errorf("move 2: %w; and %w", At(Span{Option: "lose-if", Line: 1}, inner), Optionf("piles", " is empty"))
	if got, want := Words(err, Flag), "move 2: --lose-if:1: raise --memory, or give --for k=3: EOF; and --piles is empty"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := err.Error(), "move 2: `LoseIf`:1: raise `Memory`, or give `For: k=3`: EOF; and `Piles` is empty"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if span, _ := SpanOf(err); !errors.Is(err, io.EOF) || Option(err) != "piles" || span.Line != 1 {
		t.Errorf("%v has lost its cause, its option or its line", err)
	}
}

func TestAUsersTextIsNoMention(t *testing.T) {
	const name = "{{memory}} --timeout"
	for _, part := range Parts(Errorf("{{start}} %s is no vertex", name)) {
		if part.Option != "" && part.Option != "start" {
			t.Errorf("the name has become %+v", part)
		}
	}
	if got := Words(Errorf("{{start}} %s", name), Flag); got != "--start "+name {
		t.Errorf("got %q", got)
	}
}

func TestTheDeepestCodeCounts(t *testing.T) {
	for want, err := range map[Code]error{
		BadInput:    io.EOF,
		IllegalMove: fmt.Errorf("move 1: %w", Coded(IllegalMove, io.EOF)),
		OutOfMemory: Coded(ScriptFault, At(Span{File: "a.py", Line: 2}, Coded(OutOfMemory, io.EOF))),
		Interrupted: Coded(Limit, Errorf("{{piles}}: %w", context.Canceled)),
	} {
		if got := CodeOf(err); got != want {
			t.Errorf("%v has the code %s, want %s", err, got, want)
		}
	}
}
