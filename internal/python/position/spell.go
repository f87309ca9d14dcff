package position

import (
	"fmt"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/ground"
	"example.test/lastmove.git/internal/python/plain"
)

// Format spells a position for users: piles between commas, a string as itself, and all else as its Expression.
func Format(p game.Pos) string {
	switch {
	case IsPiles(p):
		return ground.SpellPiles(p)
	case IsWord(p):
		return string(p[1:])
	}
	return Expression(p)
}

// Expression spells a position as Python that gives it. Strings have double quotes.
func Expression(p game.Pos) string { return asPython.spell(Value(p), false) }

// Entry spells a position for a certificate, with no space: piles between commas, and all else after an equals sign.
func Entry(p game.Pos) string {
	if IsPiles(p) {
		return Format(p)
	}
	return "=" + asEntry.spell(Value(p), false)
}

// A style is one way to spell a position's value.
type style struct {
	comma    string
	quote    func(string) string
	isPython bool // so {} is no set, and a set within another must be frozen
}

var (
	asPython = style{comma: ", ", quote: strconv.Quote, isPython: true}
	asEntry  = style{comma: ",", quote: quoteWithoutSpaces}
)

func quoteWithoutSpaces(word string) string {
	return strings.ReplaceAll(strconv.QuoteToASCII(word), " ", `\x20`)
}

func (s style) spell(v plain.Value, isInSet bool) string {
	switch v := v.(type) {
	case nil:
		return "None"
	case string:
		return s.quote(v)
	case plain.Tuple:
		if len(v) == 1 {
			return "(" + s.join(v, isInSet) + ",)"
		}
		return "(" + s.join(v, isInSet) + ")"
	case plain.Set:
		switch {
		case s.isPython && len(v.Items) == 0:
			return "frozenset()"
		case s.isPython && isInSet:
			return "frozenset({" + s.join(v.Items, true) + "})"
		}
		return "{" + s.join(v.Items, true) + "}"
	}
	return fmt.Sprint(v)
}

func (s style) join(items []plain.Value, isInSet bool) string {
	spelled := make([]string, len(items))
	for i, item := range items {
		spelled[i] = s.spell(item, isInSet)
	}
	return strings.Join(spelled, s.comma)
}
