package problem

import (
	"maps"
	"slices"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/syntax"
	"example.test/lastmove.git/stubs"
)

// declared returns the public statements of a stub's block, by the name that each binds.
func declared(block []syntax.Statement) map[string]syntax.Statement {
	all := map[string]syntax.Statement{}
	for _, statement := range block {
		switch s := statement.(type) {
		case *syntax.Def:
			all[s.Target.Text] = s
		case *syntax.Class:
			all[s.Target.Text] = s
		case *syntax.Assign:
			all[s.Targets[0].(*syntax.Name).Text] = s
		case *syntax.Import:
			if s.Module == "math" {
				all[s.Target.Text] = s
			}
		}
	}
	maps.DeleteFunc(all, func(name string, _ syntax.Statement) bool { return strings.HasPrefix(name, "_") })
	return all
}

func wantSignature(t *testing.T, stub syntax.Statement, want signature) {
	t.Helper()
	def, isDef := stub.(*syntax.Def)
	if !isDef {
		t.Fatalf("%s is not declared", want.name)
	}
	var got signature
	for _, parameter := range def.Function.Parameters {
		if parameter.Name.Text == "self" {
			continue
		}
		got.parameters = append(got.parameters, parameter.Name.Text)
		if parameter.Default == nil {
			got.required++
		}
	}
	if !slices.Equal(got.parameters, want.parameters) || got.required != want.required {
		t.Errorf("%s is declared as %v, but is %v", want.name, got, want)
	}
}

func wantNames(t *testing.T, stub map[string]syntax.Statement, want []string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(stub)); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the stubs declare %v, but there are %v", got, want)
	}
}

func TestTheStubsMatchWhatIsGiven(t *testing.T) {
	module := declared(must(syntax.Parse("lastmove.pyi", stubs.Python)).Body)
	members := func(class string) map[string]syntax.Statement { return declared(module[class].(*syntax.Class).Body) }
	hints := strings.Fields("Answer Input Move Outcome Split Table")
	wantNames(t, module, slices.AppendSeq(append(hints, "solve", "table"), maps.Keys(ir.Extras)))

	p := load(t, emptyList+"from lastmove import "+strings.Join(slices.Collect(maps.Keys(module)), ", ")+`
def moves(p):
    p = tuple(p)
    return [move((), gain=1)] if p else []
scored = True
SCORED = solve(moves, piles=(1,))
FULL = solve("1 2", piles=3, all=True, grundy=True, distance=True)
`)
	for _, name := range []string{"solve", "table"} {
		wantSignature(t, module[name], p.function(name, nil).signature)
	}
	wantNames(t, members("Input"), slices.Collect(maps.Keys(methods)))
	for name, method := range p.inp.methods {
		wantSignature(t, members("Input")[name], method.signature)
	}
	attributes := map[string]bool{}
	for _, global := range []string{"SCORED", "FULL"} {
		v, _, _ := p.machine.Global(global)
		for _, attribute := range v.(*answerValue).attributes {
			attributes[attribute.Name] = true
		}
	}
	wantNames(t, members("Answer"), slices.Collect(maps.Keys(attributes)))
	table := must(p.table(call{game: lastmove.Game{Rules: lastmove.Piece("1"), Piles: []lastmove.Place{"2"}}}))
	for name := range members("Table") {
		must(table.(plain.Record).Attribute(name))
	}
}
