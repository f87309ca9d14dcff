package symbolic_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/symbolic"
	"example.test/lastmove.git/internal/testkit/brute"
)

// grammar lists the forms of each part of a random script. The first few of each have no part of the same kind.
// A form names its parts in capitals, and BODY stands for an indented block.
var grammar = map[string][]string{
	"NUMBER": {
		"x", "y", "a", "b", "t", "1", "2", "k", "q[0]", "q[-1]", "(NUMBER + NUMBER)", "(NUMBER - NUMBER)", "NUMBER // 2",
		"NUMBER % 3", "2 * NUMBER", "min(NUMBER, NUMBER)", "max(p)", "abs(NUMBER)", "(NUMBER if TEST else NUMBER)",
		"(TEST)", "(NUMBER or NUMBER)", "sum(NUMBERS)", "len(LIST)", "q[NUMBER % 2]", "first(NUMBERS)", "get()",
		"(a := NUMBER)", "STEPS[NUMBER % 4 // 2]", "(NUMBER & 3)",
	},
	"TEST": {
		"x > 2", "y < x", "t > 2", "t >= y", "a == 1", "b", "NUMBER < NUMBER", "NUMBER == NUMBER", "0 < NUMBER <= NUMBER",
		"(TEST and TEST)", "(TEST or TEST)", "(not TEST)", "NUMBER in NUMBERS", "any(TEST for t in NUMBERS)", "bool(LIST)",
		"maybe(NUMBER) is None", "PAIR == PAIR", "p < (NUMBER, 3)",
	},
	"RANGE": {"range(x)", "range(1, y + 1)", "range(x, 0, -2)", "range(min(y, k))", "range(3)", "range(y, x)"},
	"LIST":  {"q", "r", "[1, 2]", "STEPS", "[NUMBER, NUMBER]", "[NUMBER for t in NUMBERS if TEST]", "sorted(NUMBERS)", "LIST + LIST"},
	"NUMBERS": {
		"p", "(1, 2, 3)", "q", "range(2)", "RANGE", "RANGE", "LIST", "LIST", "g", "(NUMBER for t in NUMBERS if TEST)",
		"{NUMBER, NUMBER}", "{2, 1}", "reversed(LIST)", "map(abs, NUMBERS)", "upto(NUMBER % 4)", "(NUMBERS if TEST else NUMBERS)",
	},
	"PAIR": {"p", "(a, b)", "(t, y)", "tuple(q)", "(NUMBER, NUMBER)", "(NUMBER, NUMBER)", "tuple(sorted(q))", "p[:1] + (NUMBER,)"},
	"STATEMENT": {
		"EMIT", "EMIT", "EMIT", "a = NUMBER", "b += NUMBER", "q = list(p)", "q[0] -= NUMBER", "r = q", "r = LIST",
		"r.append(NUMBER)", "q.sort()", "a, b = PAIR", "g = (NUMBER for t in NUMBERS)", "put(NUMBER)", "r += NUMBERS",
		"if TEST:BODY", "if TEST:BODY", "if TEST:BODY\nelse:BODY", "if TEST:\n    JUMP", "if TEST:\n    JUMP",
		"for t in NUMBERS:LOOP", "for t in RANGE:LOOP", "for t in RANGE:LOOP", "for a, t in enumerate(NUMBERS):LOOP",
		"for a, b in zip(NUMBERS, NUMBERS):LOOP", "for b in NUMBERS:LOOP\nelse:BODY", "assert NUMBER >= 0",
	},
}

var simpleForms = map[string]int{"NUMBER": 10, "TEST": 6, "RANGE": 6, "LIST": 4, "NUMBERS": 4, "PAIR": 4, "STATEMENT": 15}

const opening = `STEPS = [1, %s]
def first(numbers):
    for n in numbers:
        if n > 1:
            return n
    return 0
def maybe(n):
    if n %% 2:
        return n
def upto(n):
    for t in range(n):
        if t > 1:
            break
        yield t + 1
def moves(p):
    x, y = p
    a, b, t, q, r, g, out = 1, 0, 2, list(p), [1], iter(p), []
    get = lambda: a
    def put(n):
        nonlocal b
        b = n`

type writer struct {
	*rand.Rand
	emit, end string
}

var part = regexp.MustCompile(`\b[A-Z]{4,}\b`)

func (w writer) write(name string, depth int, isInLoop bool) string {
	switch name {
	case "STEPS":
		return name
	case "EMIT":
		return fmt.Sprintf(w.emit, w.write("PAIR", 2, isInLoop))
	case "JUMP":
		if isInLoop {
			return []string{"break", "continue", "break", w.end}[w.IntN(4)]
		}
		return w.end
	case "BODY", "LOOP":
		block := ""
		for range 1 + w.IntN(3) {
			block += "\n" + w.write("STATEMENT", depth, isInLoop || name == "LOOP")
		}
		if w.IntN(2) == 0 {
			block += "\n" + w.write("EMIT", depth, isInLoop)
		}
		return strings.ReplaceAll(block, "\n", "\n    ")
	}
	forms := grammar[name]
	if depth <= 0 {
		forms = forms[:simpleForms[name]]
	}
	return part.ReplaceAllStringFunc(forms[w.IntN(len(forms))], func(inner string) string {
		return w.write(inner, depth-1, isInLoop)
	})
}

// randomScript returns rules on two piles with a parameter k. They may fail, and they need not be linear.
func randomScript(seed int) string {
	w := writer{rand.New(rand.NewPCG(25, uint64(seed))), "out.append(%s)", "return out"}
	if seed%2 == 0 {
		w.emit, w.end = "yield %s", "return"
	}
	source := fmt.Sprintf(opening, []string{"3", "k + 1"}[w.IntN(2)]) + w.write("BODY", 2, false) + w.write("BODY", 3, false)
	return source + "\n    " + w.write("EMIT", 0, false) + "\n    " + w.end + "\n"
}

// eachTranslated visits the first random scripts that are not refused.
func eachTranslated(t *testing.T, count int, visit func(t *testing.T, source string, s *symbolic.System)) {
	for seed, found := 0, 0; found < count; seed++ {
		source := randomScript(seed)
		if regexp.MustCompile(`:=.* for | for .*:=`).MatchString(source) {
			continue // Python forbids some of these
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			system, err := translate(t, source)
			switch {
			case err == nil:
				found++
				visit(t, source, system)
			case !errors.As(err, new(*symbolic.Untranslatable)):
				t.Fatalf("%v in\n%s", err, source)
			}
		})
		if t.Failed() || seed > 20*count {
			t.Fatalf("stopped after %d scripts, of which %d were translated", seed+1, found)
		}
	}
}

func TestRandomScriptsAgreeWithTheMachine(t *testing.T) {
	eachTranslated(t, brute.Tries(150, 2000), func(t *testing.T, source string, s *symbolic.System) {
		compareWithMachine(t, source, s, 2)
	})
}

// The game of each script has one pile, and takes what the script's moves say.
func TestTheCheckerAcceptsWhatIsProvedOfRandomScripts(t *testing.T) {
	const onOnePile = "def moves(n):\n    return [n - 1 - (b > a) for a, b in given((n % 4, 3 - n % 2)) if n > 1]\n"
	proved, tries := 0, brute.Tries(20, 200)
	eachTranslated(t, tries, func(t *testing.T, source string, _ *symbolic.System) {
		g := inASimpleGame(source)
		if v, err := new(lastmove.Solver).Prove(t.Context(), g, lastmove.Guess{LoseIf: "x % 2 == 0"}); err == nil {
			verify(t, g, v.Formula)
		} else if !errors.Is(err, budget.ErrLimit) {
			t.Errorf("%v in\n%s", err, source)
		}
		g.Rules = lastmove.Script{Name: "game.py", Source: "k = 2\n" + strings.Replace(source, "moves", "given", 1) + onOnePile}
		g.Piles = []lastmove.Place{"x"}
		f, err := new(lastmove.Solver).Formula(t.Context(), g, lastmove.OutcomeValue)
		if err == nil {
			proved++
			verify(t, g, f)
		} else if !errors.Is(err, budget.ErrLimit) || strings.Contains(err.Error(), "please report") {
			t.Errorf("%v in\n%s", err, source)
		}
	})
	if proved < tries*3/4 {
		t.Errorf("only %d of %d scripts were proved", proved, tries)
	}
}
