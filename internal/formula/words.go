package formula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/certificate/law"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// Spell writes a law in words. The first line that applies gives the value.
func Spell(l *law.Law, piles int, grundy bool) (lines []string) {
	if l.Mirror {
		lines = append(lines, "let x be the larger pile and y the smaller")
	}
	places := map[int][]string{}
	var values []int
	for _, e := range l.Exceptions {
		place := strconv.Itoa(e.X)
		if piles == 2 {
			place += "," + strconv.Itoa(e.Y)
		}
		places[e.Value], values = append(places[e.Value], place), append(values, e.Value)
	}
	slices.Sort(values)
	for _, n := range slices.Compact(values) {
		lines = append(lines, fmt.Sprintf("at %s: %s", strings.Join(places[n], " "), verdict(n, grundy)))
	}
	for _, c := range l.Clauses {
		words := outcomeWords(c.Pattern)
		if grundy {
			words = grundyWords(c.Pattern)
		}
		switch {
		case c.Along != law.Vec{}:
			words = fmt.Sprintf("if %s: %s", condition(c, "="), words)
		case len(l.Clauses)+len(l.Exceptions) > 1:
			words = "otherwise: " + words
		}
		lines = append(lines, words)
	}
	return lines
}

func verdict(n int, grundy bool) string {
	if grundy {
		return "the Grundy value is " + strconv.Itoa(n)
	}
	return [...]string{value.Loss: "lost", value.Draw: "drawn", value.Win: "won"}[n]
}

func term(k int, name string) string {
	switch k {
	case 0:
		return ""
	case 1:
		return name
	}
	return strconv.Itoa(k) + "*" + name
}

// condition writes where a clause applies, with no negative number.
func condition(c law.Clause, equals string) string {
	left, right, offset, relation := term(c.Along.Y, "x"), term(c.Along.X, "y"), -c.Offset, equals
	switch {
	case left == "":
		return fmt.Sprintf("%s %s %d", right, text.If(c.Line, equals, "<"), c.Offset)
	case !c.Line && offset < 0:
		relation, offset = ">=", offset+1
	case !c.Line:
		relation = ">"
	}
	switch {
	case right == "":
		right = strconv.Itoa(offset)
	case offset > 0:
		right += " + " + strconv.Itoa(offset)
	case offset < 0:
		left += " + " + strconv.Itoa(-offset)
	}
	return left + " " + relation + " " + right
}

// linear writes a digit's sum, with x and y spelled as given.
func linear(d law.Digit, x, y string) string {
	return strings.Join(slices.DeleteFunc([]string{term(d.X, x), term(d.Y, y)}, func(s string) bool { return s == "" }), " + ")
}

func remainder(d law.Digit, x, y string) string {
	if d.Total() == 1 {
		return fmt.Sprintf("%s %% %d", linear(d, "x", "y"), d.Modulus)
	}
	return fmt.Sprintf("(%s) %% %d", linear(d, x, y), d.Modulus)
}

func numbers(list []int, separator string) string {
	words := make([]string, len(list))
	for i, n := range list {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}

// among says that a digit is one of some ascending remainders.
func among(d law.Digit, remainders []int) string {
	digit, count := remainder(d, "x", "y"), len(remainders)
	switch {
	case d.Modulus == 2:
		return linear(d, "x", "y") + " is " + []string{"even", "odd"}[remainders[0]]
	case count == 1:
		return fmt.Sprintf("%s = %d", digit, remainders[0])
	case count == d.Modulus-1:
		missing := 0
		for missing < count && remainders[missing] == missing {
			missing++
		}
		return fmt.Sprintf("%s is not %d", digit, missing)
	case remainders[count-1] == count-1:
		return fmt.Sprintf("%s < %d", digit, count)
	}
	var runs []string
	for i := 0; i < count; i++ {
		end := i
		for end+1 < count && remainders[end+1] == remainders[end]+1 {
			end++
		}
		if end-i >= 2 {
			runs, i = append(runs, fmt.Sprintf("%d..%d", remainders[i], remainders[end])), end
		} else {
			runs = append(runs, strconv.Itoa(remainders[i]))
		}
	}
	return digit + " is " + text.List(runs, "or")
}

// where says which digits give a value that the pattern holds, but not everywhere.
func where(t law.Pattern, n int) string {
	first, width := t.Digits[0], len(t.Values)/t.Digits[0].Modulus
	// Group the first digit's remainders by the second digit's remainders that go with them.
	var groups [][2][]int
	for i := range first.Modulus {
		var seconds []int
		for j, held := range t.Values[i*width:][:width] {
			if held == n {
				seconds = append(seconds, j)
			}
		}
		if at := slices.IndexFunc(groups, func(g [2][]int) bool { return slices.Equal(g[1], seconds) }); at >= 0 {
			groups[at][0] = append(groups[at][0], i)
		} else if seconds != nil {
			groups = append(groups, [2][]int{{i}, seconds})
		}
	}
	var cases []string
	for _, g := range groups {
		var parts []string
		for i, d := range t.Digits {
			if len(g[i]) < d.Modulus {
				parts = append(parts, among(d, g[i]))
			}
		}
		words := strings.Join(parts, " and ")
		for _, parity := range []string{"even", "odd"} {
			if words == "x is "+parity+" and y is "+parity {
				words = "x and y are both " + parity
			}
		}
		if len(groups) > 1 {
			words = "(" + words + ")"
		}
		cases = append(cases, words)
	}
	return strings.Join(cases, " or ")
}

func outcomeWords(t law.Pattern) string {
	held := slices.Compact(slices.Sorted(slices.Values(t.Values)))
	usual := held[len(held)-1] // a win is what goes without saying
	switch {
	case len(held) == 1:
		return verdict(usual, false)
	case len(held) == 2 && held[0] == int(value.Loss) && usual == int(value.Win):
		return "lost exactly when " + where(t, held[0])
	}
	usual = commonest(t.Values)
	var parts []string
	for _, n := range held {
		if n != usual {
			parts = append(parts, verdict(n, false)+" when "+where(t, n))
		}
	}
	return strings.Join(parts, "; ") + "; else " + verdict(usual, false)
}

func isIdentity(t law.Pattern) bool {
	for i, n := range t.Values {
		if i != n {
			return false
		}
	}
	return len(t.Digits) == 1
}

func grundyWords(t law.Pattern) string {
	switch {
	case len(t.Digits) == 0:
		return verdict(t.Values[0], true)
	case isIdentity(t):
		return "the Grundy value is " + remainder(t.Digits[0], "x", "y")
	case len(t.Digits) == 1:
		return fmt.Sprintf("the Grundy value is [%s][%s]", numbers(t.Values, ","), remainder(t.Digits[0], "x", "y"))
	}
	var rows []string
	for row := range slices.Chunk(t.Values, t.Digits[1].Modulus) {
		rows = append(rows, "["+numbers(row, ",")+"]")
	}
	return fmt.Sprintf("the Grundy value is [%s][%s][%s]", strings.Join(rows, ","), remainder(t.Digits[0], "x", "y"), remainder(t.Digits[1], "x", "y"))
}
