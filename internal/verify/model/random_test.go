package model

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.test/lastmove.git/internal/testkit/brute"
)

// grammar makes the bodies of scripts in which lists have aliases, closures share cells and generators are lazy.
// A word in capitals stands for any of its choices, of which the first ends the recursion. A BLOCK is indented,
// and # is a number that nothing around it has.
var grammar = map[string][]string{
	"VAR":   {"a", "b", "t", "x"},
	"LIST":  {"q", "r", "s"},
	"SMALL": {"1", "0", "2", "3", "-1"},
	"INT": {
		"VAR", "VAR", "y", "k", "SMALL", "(INT + INT)", "(INT - INT)", "(INT // SMALL)", "(INT % 3)", "(INT ^ INT)",
		"(INT if TEST else INT)", "(INT or INT)", "(TEST)", "min(INT, INT)", "abs(INT)", "LIST[SMALL]", "LIST[INT % 2]",
		"len(LIST)", "sum(ITEMS)", "max(ITEMS, default=0)", "f(INT)", "kept(VAR)[0]", "(a := INT)", "LIST.pop()",
	},
	"TEST": {
		"VAR > SMALL", "INT < INT", "INT == INT", "INT < INT <= INT", "not (TEST)", "(TEST and TEST)", "(TEST or TEST)",
		"INT in ITEMS", "bool(LIST)", "LIST == LIST", "LIST < LIST", "LIST is LIST", "any(TEST for t in ITEMS)",
	},
	"NEW": {
		"[x, y]", "[]", "LIST", "LIST", "list(ITEMS)", "sorted(ITEMS)", "LIST + LIST", "LIST[::-1]", "LIST[1:]",
		"[INT, *ITEMS]", "[INT for t in ITEMS if TEST]", "(NEW if TEST else NEW)", "kept(VAR)", "TOP",
	},
	"ITEMS": {
		"LIST", "LIST", "range(y)", "range(VAR)", "range(INT, INT, SMALL)", "range(3)", "(1, 2)", "{INT, INT}", "(NEW)",
		"set(ITEMS)", "reversed(LIST)", "(INT for t in ITEMS)", "(b for b in ITEMS if TEST)", "map(f, ITEMS)", "g()", "it",
	},
	"STEP": {
		"out.append((VAR, y))", "out.append((INT, INT))", "out += [(t, INT) for t in ITEMS]", "VAR = INT", "VAR += INT",
		"LIST = NEW", "LIST += ITEMS", "LIST.append(INT)", "LIST[SMALL] = INT", "LIST.reverse()", "LIST.sort()",
		"a, b = ITEMS", "it = iter(ITEMS)", "out.append(LIST)", "assert TEST", "if TEST: return out",
		"if TEST:BLOCK", "if TEST:BLOCK\nelse:BLOCK", "for VAR in ITEMS:LOOP", "for t in ITEMS:LOOP",
		"for t in range(y):LOOP", "for a, b in enumerate(ITEMS):LOOP", "for a, b in zip(ITEMS, ITEMS):LOOP",
		"for t in ITEMS:LOOP\nelse:BLOCK", "w# = 0\nwhile w# < 2 and TEST:\n w# += 1LOOP",
	},
	"BLOCK": {"\nSTEP", "\nSTEP\nSTEP"},
	"LOOP":  {"\nSTEP", "\nSTEP\nSTEP", "\nif TEST: break\nSTEP", "\nSTEP\nif TEST: break", "\nif TEST: continue\nSTEP"},
	"PURE":  {"pass", "pass", "pass", "a += 1", "if n > 2: return b", "q.append(n)", "t = n"},
	"YIELD": {"yield VAR", "yield from LIST", "for n in range(y): yield n + VAR", "if VAR > 1: return", "a += 1"},
}

const frameOfScripts = `from functools import cache
TOP = [1, 2]
@cache
def kept(n): return [n + 1]
def moves(p):
 x, y = p
 a, b, t, out = 0, y, 1, []
 q = r = [x, 2]
 s = [y, x]
 it = iter((1, y))
 def f(n):
  nonlocal a, t
  PURE
  return n + VAR
 def g():
  nonlocal a
  yield 1
  YIELD
  YIELDBLOCKBLOCK
 out.append((VAR, len([])))
 return out + [(t, 9) for t in LIST]
`

var symbol = regexp.MustCompile(`VAR|LIST|SMALL|INT|TEST|NEW|ITEMS|STEP|BLOCK|LOOP|PURE|YIELD`)

func expand(random *rand.Rand, text string, depth int) string {
	return symbol.ReplaceAllStringFunc(text, func(word string) string {
		choices := grammar[word]
		choice := choices[random.IntN(len(choices))]
		if len(choices) > 7 && random.IntN(7) < depth-1 {
			choice = choices[0]
		}
		choice = strings.ReplaceAll(choice, "#", strconv.Itoa(depth))
		if word == "BLOCK" || word == "LOOP" {
			return strings.ReplaceAll(expand(random, choice, depth), "\n", "\n ")
		}
		return expand(random, choice, depth+1)
	})
}

func TestRandomScriptsAgreeWithTheInterpreter(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 1))
	translated, tries := 0, brute.Tries(1000, 6000)
	for range tries {
		if agrees(t, expand(random, frameOfScripts, 0)) {
			translated++
		}
	}
	if translated < tries/4 {
		t.Errorf("only %d of %d scripts were translated", translated, tries)
	}
}
