package text

import (
	"errors"
	"strings"
	"unicode"
)

// JoinPlaces joins places by spaces.
// One that is empty, holds a space, begins with a quote, or would be folded or joined, stands in double quotes.
func JoinPlaces(places []string) string {
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = place
		if place == "" || place[0] == '"' || goesOn(place) || strings.ContainsFunc(place, unicode.IsSpace) || Fold(place) != place {
			words[i] = `"` + strings.ReplaceAll(place, `"`, `""`) + `"`
		}
	}
	return strings.Join(words, " ")
}

// ShowPlaces is JoinPlaces for people to read: a place in brackets needs no quotes, and no place is "nothing".
func ShowPlaces(places []string) string {
	if len(places) == 0 {
		return "nothing"
	}
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = place
		if !isInBrackets(place, "(", ")") && !isInBrackets(place, "{", "}") {
			words[i] = JoinPlaces(places[i : i+1])
		}
	}
	return strings.Join(words, " ")
}

func isInBrackets(s, opening, closing string) bool {
	return strings.HasPrefix(s, opening) && strings.HasSuffix(s, closing)
}

// goesOn reports whether a text is a tuple or a set that has stopped at a comma.
func goesOn(s string) bool { return isInBrackets(s, "(", ",") || isInBrackets(s, "{", ",") }

// endOfPlace returns the length of the place with no quotes that s begins with.
func endOfPlace(s string) int {
	for i, c := range s {
		if unicode.IsSpace(c) && !goesOn(s[:i]) {
			return i
		}
	}
	return len(s)
}

// SplitPlaces is the inverse of JoinPlaces. It folds what is not in quotes, and also takes (1, "a") as one place.
func SplitPlaces(s string) (places []string, _ error) {
	if !strings.Contains(s, `"`) {
		s = Fold(s)
	}
	for s = strings.TrimSpace(s); s != ""; s = strings.TrimSpace(s) {
		if s[0] != '"' {
			end := endOfPlace(s)
			places, s = append(places, Fold(s[:end])), s[end:]
			continue
		}
		var pieces []string // between doubled quotes
		for strings.HasPrefix(s, `"`) {
			piece, rest, isClosed := strings.Cut(s[1:], `"`)
			if !isClosed {
				return nil, errors.New("a quote is not closed")
			}
			pieces, s = append(pieces, piece), rest
		}
		places = append(places, strings.Join(pieces, `"`))
	}
	return places, nil
}
