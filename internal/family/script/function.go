package script

import (
	"errors"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/fault"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
	"example.test/lastmove.git/internal/python/position"
)

// A Function is any function of a file, called on positions as moves would be. Its Rules list no moves.
type Function struct {
	*Rules
	isSpread   bool // each item of a position is an argument, whatever its type
	needsLists bool // it has failed on tuples, and worked on lists
}

// OpenFunction runs a file, and takes the function of that name.
func OpenFunction(b *budget.Budget, source Source, name string, spec game.Spec) (*Function, error) {
	program, err := Lower(source.Name, source.Text)
	if err != nil {
		return nil, err
	}
	if !binds(program, name) {
		return nil, noSuchFunction(program, name)
	}
	f := &Function{Rules: &Rules{code: source, parameters: Globals(spec.Parameters())}}
	f.machine = machine.New(spec.Note)
	defer f.machine.Watch(b)()
	if err := f.runFile(program, []string{name}); err != nil {
		return nil, err
	}
	found, _, err := f.machine.Global(name)
	if err != nil {
		return nil, err
	}
	if f.game.Moves, _ = found.(*machine.Function); f.game.Moves == nil || f.game.Moves.Code == nil {
		return nil, noSuchFunction(program, name)
	}
	return f, f.settleArguments(spec)
}

func (f *Function) settleArguments(spec game.Spec) (err error) {
	s := signatureOf(f.machine, f.game.Moves, nil)
	f.signature = s
	if code := s.moves.Code; code.Positional == 0 && !code.HasArgs {
		return s.moves.Errorf("%s takes no position; name a function such as wins(n) or grundy(a, b)", s)
	}
	if f.isSpread = s.spreads(spec); f.isSpread {
		return nil
	}
	if f.game.Piles, err = s.pilesFor(spec); err != nil {
		return err
	}
	if doubt := s.doubtAbout(spec); doubt != nil && spec.Note != nil {
		spec.Note(diagnostic.Coded(diagnostic.Remark, doubt))
	}
	f.game.MovesTakesSide = takesSide(s.moves, f.game.Piles)
	f.traits.Sides = f.game.MovesTakesSide
	if f.traits.Sides && !s.mayEndInSide() { // to give it a side would give wrong values, and no error
		return s.moves.Errorf("%s has a parameter more than the input gives; give it a default, "+
			"or write all the arguments as in {{position %s}}; if it says who moves, call it side",
			s, text.If(f.game.Piles == 1, `"(x,0)"`, `"(p,0)"`))
	}
	return nil
}

// spreads reports whether a function is like wins(*piles), or like wins(p, last) at the position (p, -1).
func (s *signature) spreads(spec game.Spec) bool {
	written, code := tupleLength(spec.First), s.moves.Code
	if code.Positional == 0 {
		return true
	}
	return len(s.required) > 1 && len(s.required) <= written && written <= code.Positional && !s.endsInSide()
}

func (s *signature) mayEndInSide() bool {
	return slices.Contains([]string{"side", "player", "turn"}, s.required[len(s.required)-1])
}

// Call returns what the function gives at a position.
func (f *Function) Call(b *budget.Budget, p game.Pos, side game.Side) (plain.Value, error) {
	whole := position.Value(p)
	arguments, isTuple := whole.(plain.Tuple)
	if !isTuple || f.game.Piles == 0 && !f.isSpread {
		arguments = plain.Tuple{whole}
	}
	if f.game.MovesTakesSide {
		arguments = append(arguments, int(side))
	}
	result, err := f.callWith(b, arguments, f.needsLists)
	if !f.needsLists && isAboutTuple(err) {
		if again, errAgain := f.callWith(b, arguments, true); errAgain == nil || errors.Is(errAgain, budget.ErrLimit) {
			result, err, f.needsLists = again, errAgain, true
		}
	}
	if err != nil {
		return nil, f.explain(err, p)
	}
	return result, nil
}

func (f *Function) callWith(b *budget.Budget, arguments []plain.Value, asLists bool) (plain.Value, error) {
	if asLists {
		arguments = withLists(arguments)
	}
	return f.machine.CallAndKeep(b, f.game.Moves, arguments...)
}

// isAboutTuple reports whether an error is that of a tuple which was treated as a list, as by a[i] -= 1.
func isAboutTuple(err error) bool {
	var raised *fault.Exception
	return errors.As(err, &raised) && (raised.Type == "TypeError" || raised.Type == "AttributeError") &&
		strings.Contains(raised.Error(), "tuple")
}

// withLists returns a copy in which each tuple is a list.
func withLists(items []plain.Value) []plain.Value {
	items = slices.Clone(items)
	for i, item := range items {
		if tuple, isTuple := item.(plain.Tuple); isTuple {
			items[i] = plain.List(withLists(tuple))
		}
	}
	return items
}

// functionsOf returns the names of those that a file defines at its top, and that take a position.
func functionsOf(p *ir.Program) (names []string) {
	for _, statement := range p.Main.Body {
		assignment, isAssignment := statement.(*ir.Assign)
		if isAssignment && assignment.Target.Scope == ir.InGlobals && takesArguments(assignment.Value) {
			names = append(names, assignment.Target.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// takesArguments reports whether an expression is a function with a parameter, within any decorators.
func takesArguments(e ir.Expression) bool {
	if call, isCall := e.(*ir.Call); isCall && len(call.Arguments) == 1 {
		return takesArguments(call.Arguments[0].Value)
	}
	closure, isClosure := e.(*ir.Closure)
	return isClosure && closure.Function.Parameters() > 0 && !closure.Function.IsGenerator
}

// listCandidates returns the words for an error, or nil if there is no function.
func listCandidates(p *ir.Program) error {
	const most = 8
	var flags []any
	for _, name := range functionsOf(p) {
		flags = append(flags, text.Shorten(name))
	}
	if flags = flags[:min(len(flags), most)]; len(flags) == 0 {
		return nil
	}
	return diagnostic.Errorf(text.List(slices.Repeat([]string{"{{function %s}}"}, len(flags)), "or"), flags...)
}

func noSuchFunction(p *ir.Program, name string) error {
	remedy := diagnostic.Errorf("define one at its top level, such as wins(n)")
	if candidates := listCandidates(p); candidates != nil {
		remedy = diagnostic.Errorf("give %w", candidates)
	}
	return diagnostic.Optionf("function", " %s: %s has no such function; %w",
		text.Shorten(name), text.Shorten(p.Name), remedy)
}

// noMoves is the error for a file that has no rules. One of its functions may give the values.
func noMoves(p *ir.Program) error {
	const define = "the script has no function moves; define moves(p), " +
		"which returns the positions that one move reaches"
	if candidates := listCandidates(p); candidates != nil {
		return diagnostic.Linef(p.Name, 1, define+". Or, for table, check and pattern, "+
			"take the values from a function of your own: %w", candidates)
	}
	return diagnostic.Linef(p.Name, 1, define)
}
