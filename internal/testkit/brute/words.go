package brute

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/python/lower"
	"example.test/lastmove.git/internal/python/machine"
	"example.test/lastmove.git/internal/python/plain"
)

// ReadFormula reads a formula's printed lines as a person would. The function that it returns gives
// the outcome or the Grundy value that they state for some piles.
func ReadFormula(lines []string) (func(piles ...int) string, error) {
	source := prelude
	for _, line := range lines {
		for _, phrase := range phrases {
			line = phrase.words.ReplaceAllString(line, phrase.code)
		}
		source += "  " + strings.ReplaceAll(line, "\n", "\n  ") + "\n"
	}
	m, b := machine.New(nil), budget.New(context.Background(), 1<<30, 1)
	defer m.Watch(b)()
	program, err := lower.File("words", source)
	if err == nil {
		err = m.Run(program, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("%w in:\n%s", err, source[len(prelude):])
	}
	stated, _, err := m.Global("value")
	return func(piles ...int) string {
		defer m.Watch(b)()
		arguments := make([]plain.Value, len(piles))
		for i, n := range piles {
			arguments[i] = n
		}
		value, err := m.Call(stated, arguments...)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(value)
	}, err
}

const prelude = `
lost, drawn, won = "loss", "draw", "win"
def among(runs):
  runs = [run.split("..") for run in runs.replace(" or ", ", ").split(", ")]
  return [n for run in runs for n in range(int(run[0]), int(run[-1]) + 1)]
def value(*piles):
  x, y, xor = piles[0], piles[-1], 0
  for pile in piles: xor ^= pile
  here = ",".join([str(pile) for pile in piles])
`

type phrase struct {
	words *regexp.Regexp
	code  string
}

// phrases turn words into Python, in this order.
var phrases = compile(
	`^let x be the larger pile and y the smaller$`, "x, y = max(piles), min(piles); here='%d,%d' % (x, y)",
	`^\(in whole numbers, .*`, "",
	`floor\((.*) \* the golden ratio\)`, "($1 + isqrt(5 * $1 * $1)) // 2",
	`no pile exceeds `, "max(piles) <= ",
	`the XOR of the piles is `, "xor == ",
	`the XOR of the piles|x XOR y`, "xor",
	`^at ([\d, ]+): `, "if here in '$1'.split(): ",
	`^otherwise: `, "",
	`the Grundy value is `, "return ",
	`x and y are both (even|odd)`, "x is $1 and y is $1",
	`((?:\d+\*)?[xy](?: \+ (?:\d+\*)?y)?) is even`, "($1) % 2 = 0",
	`((?:\d+\*)?[xy](?: \+ (?:\d+\*)?y)?) is odd`, "($1) % 2 = 1",
	` is not `, " != ",
	` is (\d[\d.]*(?:, \d[\d.]*)*(?: or \d[\d.]*)?)`, " in among('$1')",
	`([^,].[^,]) = `, "$1 == ",
	`(^|\(|if )([xy]) = `, "$1$2 == ",
	`(?m)lost exactly when (.*)$`, "return lost if $1 else won",
	`(lost|drawn|won) when (.*); (lost|drawn|won) when (.*); else (\w+)$`, "return $1 if $2 else $3 if $4 else $5",
	`(lost|drawn|won) when (.*); else (\w+)$`, "return $1 if $2 else $3",
	`(^|: )(lost|drawn|won)$`, "${1}return $2",
)

func compile(pairs ...string) (all []phrase) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, phrase{regexp.MustCompile(pairs[i]), pairs[i+1]})
	}
	return all
}
