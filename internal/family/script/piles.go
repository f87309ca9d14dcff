package script

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/ir"
	"example.test/lastmove.git/internal/python/machine"
)

// A signature is what moves shows of how it takes a position.
//
//	def moves(p), def moves(p, side)        whole, unless p is used only as a number
//	def moves(n), def moves(n, side)        one pile
//	def moves(a, b), def moves(a, b, side)  so many piles; their count tells whether the last parameter is the side
type signature struct {
	moves    *machine.Function
	required []string // the names of its positional parameters with no default
	use      use      // of the first one
	// listsLast says that it builds a tuple as long as required, from the last of them. So that is a pile.
	listsLast bool
}

// signatureOf takes a result that may be nil.
func signatureOf(m *machine.Machine, moves, result *machine.Function) *signature {
	s := &signature{moves: moves}
	if moves.Code == nil {
		return s
	}
	for i := 0; i < moves.Code.Positional && !moves.HasDefault(i); i++ {
		s.required = append(s.required, moves.Code.Locals[i].Name)
	}
	s.use = useOfPosition(m, moves, result)
	s.listsLast = len(s.required) > 1 && buildsTupleOf(moves.Code, s.required)
	if s.use == unused && len(s.required) == 2 && !s.endsInSide() { // as in moves(last, n), which needs only n
		s.use = text.If(s.listsLast, asNumber, unclear)
	}
	return s
}

func buildsTupleOf(f *ir.Function, names []string) (isFound bool) {
	ir.WalkBody(f.Body, func(node ir.Node) bool {
		if d, isDisplay := node.(*ir.Display); isDisplay && d.Collection == ir.Tuple && len(d.Items) == len(names) {
			isFound = isFound || reads(d, names[len(names)-1]) && !slices.ContainsFunc(d.Items, isConstant)
		}
		return !isFound
	})
	return isFound
}

// isConstant tells a tuple of amounts, such as (1, 2 + player), from one of piles.
func isConstant(item ir.Item) bool {
	_, is := item.Value.(*ir.Constant)
	return is
}

func reads(e ir.Expression, name string) (isFound bool) {
	ir.Walk(e, func(node ir.Node) bool {
		variable, isVariable := node.(*ir.Variable)
		isFound = isFound || isVariable && variable.Name == name
		return !isFound
	})
	return isFound
}

// shape keeps apart the work on rules that are called in different ways.
func shape(spec game.Spec) int {
	switch code := spec.Code.(type) {
	case Source:
		return pileCount(spec) // to know more, the file would have to run
	case *Functions:
		piles, err := code.readSignature().pilesFor(spec)
		return text.If(err == nil, piles, -1)
	}
	return 0
}

// pileCount returns the length of the first position that is given as piles or written as a tuple, or else 0.
func pileCount(spec game.Spec) int {
	if spec.First != "" {
		return tupleLength(spec.First)
	}
	if len(spec.Piles) > 0 {
		piles, _ := readPiles(spec.Piles[0]) // Begin and Domain report an error
		return len(piles.Bigs())
	}
	for i := 0; i < len(spec.Positions) && len(spec.Words) == 0; i++ {
		if count := tupleLength(spec.Positions[i]); count > 0 {
			return count
		}
	}
	return 0
}

// pilesFor returns how many parameters of moves are piles, or 0 if it takes a position whole.
func (s *signature) pilesFor(spec game.Spec) (int, error) {
	const mostForWhole = 2 // the position and the side
	required := len(s.required)
	switch {
	case required <= mostForWhole && s.use != asNumber:
		return 0, nil
	case s.use&asSequence != 0:
		return 0, s.moves.Errorf("each parameter of %s gets one pile, and yet %s is not used as a number; "+
			"take the position as one tuple, as in moves(p), and unpack it", s, s.required[0])
	}
	count := pileCount(spec)
	switch {
	case count == 0 && required <= mostForWhole:
		return 0, nil
	case count == 0:
		return s.likelyPiles(), nil
	case s.takes(count):
		return count, nil
	}
	option := text.If(len(spec.Piles) > 0 && spec.First == "", "piles", "position")
	return 0, s.wrongCount(option, count, s.likelyPiles())
}

func (s *signature) endsInSide() bool {
	return len(s.required) > 1 && s.required[len(s.required)-1] == "side"
}

// likelyPiles returns the count of piles that the names of the parameters suggest.
func (s *signature) likelyPiles() int {
	return max(1, len(s.required)-text.If(s.endsInSide(), 1, 0))
}

// takes reports whether moves can be played on so many piles.
func (s *signature) takes(count int) bool {
	required := len(s.required)
	switch {
	case count == required-1:
		return s.endsInSide() || !s.listsLast
	case count == required:
		return !s.endsInSide() || s.listsLast
	}
	return count > required && (count <= s.moves.Code.Positional || s.moves.Code.HasArgs)
}

func (s *signature) wrongCount(option string, given, wanted int) error {
	remedy := ""
	switch {
	case wanted == 1:
		remedy = "; for a sum, repeat {{" + option + "}}"
	case given == wanted-1 && given == len(s.required)-1:
		remedy = "; if its last parameter is the side, call that side"
	}
	return diagnostic.Optionf(option, " gives %s, but %s takes %d%s"+remedy,
		text.Count(given, "pile"), s, wanted, text.If(s.endsInSide(), " and the side", ""))
}

// doubtAbout returns an error if piles would be handed over as a tuple, and the rules could as well mean numbers.
func (s *signature) doubtAbout(spec game.Spec) error {
	if s.use != unclear || len(spec.Piles) == 0 || spec.First != "" || s.moves.Code == nil || len(s.required) > 2 {
		return nil
	}
	if count := pileCount(spec); count == 0 || count > len(s.required) && !s.moves.Code.HasArgs {
		return nil
	}
	subject, name := "their first parameter p", "p" // a decorator takes it among its *args
	if len(s.required) > 0 {
		subject, name = s.required[0], s.required[0]
	}
	return s.moves.Errorf("the rules do not show whether %s is a number or the tuple of all the piles; "+
		"to say which, begin with %[2]s = int(%[2]s) or %[2]s = tuple(%[2]s)", subject, name)
}

// doubtAboutSide returns a warning if the first position is a pair, and moves seems to expect its halves.
func (s *signature) doubtAboutSide(spec game.Spec, piles int) error {
	namesOfSide := []string{"side", "player", "turn", "who"}
	if piles > 0 || spec.First == "" || pileCount(spec) != 2 || len(s.required) != 2 ||
		slices.Contains(namesOfSide, s.required[1]) {
		return nil
	}
	return s.moves.Errorf("%s gets the whole pair as %s, and the side, 0 or 1, as %s; if you mean the pair's halves, "+
		"write moves(state) and begin with %[2]s, %[3]s = state", s, s.required[0], s.required[1])
}

// String returns the head of the function, such as moves(a, b).
func (s *signature) String() string {
	return text.Shorten(s.moves.Code.Name + "(" + strings.Join(s.required, ", ") + ")")
}

// TakesNumber reports whether the rules take one pile as a plain number.
func (f *Functions) TakesNumber() bool {
	piles, _ := f.readSignature().pilesFor(game.Spec{Standing: game.Standing{Piles: []string{"0"}}})
	return piles == 1
}
