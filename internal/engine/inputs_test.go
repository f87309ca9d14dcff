package engine_test

import (
	"testing"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/engine"
	"example.test/lastmove.git/internal/engine/catalog"
	"example.test/lastmove.git/internal/family/script"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/theory/value"
)

const nim = `
def moves(p):
    for i, n in enumerate(p):
        for m in range(n):
            yield p[:i] + (m,) + p[i + 1:]
`

// An oracle keeps its work when it is cut short, so none of that may be half done.
func TestAnOracleThatIsCutShortStaysRight(t *testing.T) {
	for name, c := range map[string]struct {
		source  string
		measure value.Measure
	}{
		"outcomes":      {nim, value.Outcomes},
		"Grundy values": {nim, value.Grundy},
		"splits": {`
def moves(p):
    for i, n in enumerate(p):
        for m in range(n):
            yield split(p[:i] + (m,), p[i + 1:]) if m == 1 else p[:i] + (m,) + p[i + 1:]`, value.Outcomes},
		"cycles": {nim + `
    if p[0] == 3:
        yield p[1:] + p[:1]`, value.Outcomes},
		"scores": {`
scored = True
def moves(p):
    for i, n in enumerate(p):
        for m in range(n):
            yield move(p[:i] + (m,) + p[i + 1:], gain=(n * m + i) % 3)`, value.Scores},
	} {
		t.Run(name, func(t *testing.T) {
			spec := game.Spec{Inputs: game.Inputs{Items: "0..6", Length: 4, Where: "sum(p) % 5 != 1", First: "p[::-1]"}}
			spec.Code = script.Source{Name: "game.py", Text: c.source}
			compareWithTable(t, spec, c.measure)
		})
	}
}

func compareWithTable(t *testing.T, spec game.Spec, m value.Measure) {
	b := budget.New(t.Context(), 0, 1)
	whole, err := (&engine.Engine{Catalog: catalog.All}).OpenWhole(b, spec)
	if err != nil {
		t.Fatal(err)
	}
	table, err := whole.Table(b, m)
	if err != nil {
		t.Fatal(err)
	}
	inputs, err := (&engine.Engine{Catalog: catalog.All}).OpenInputs(b, spec)
	if err != nil {
		t.Fatal(err)
	}
	beyond := 0
	err = inputs.Use(b, m, func(o, _ *engine.InputOracle) error {
		for _, most := range []budget.Effort{1, budget.Second} {
			for i := whole.Len() - 1; i >= 0; i-- {
				got, err := o.Value(whole.Input(i), most)
				want := table.At(i)
				if m == value.Outcomes {
					want.Number = int64(want.Outcome)
				}
				switch {
				case err != nil:
					return err
				case got.IsBeyond && most == 1:
					beyond++
				case got.IsKnown != (want.Outcome != value.None) || got.Value != want.Number || got.Spent <= 0:
					t.Fatalf("%s: got %+v, want %+v", whole.Place(i), got, want)
				}
			}
		}
		return nil
	})
	if err != nil || beyond == 0 {
		t.Errorf("got %v, with %d inputs cut short", err, beyond)
	}
}
