package script

import (
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/ground"
	"example.test/lastmove.git/internal/python/position"
)

// Domain implements game.Rules. A table holds piles up to a corner, or words.
func (r *Rules) Domain(spec game.Spec) (d *game.Domain, err error) {
	if err := r.checkSpec(spec); err != nil {
		return nil, err
	}
	switch {
	case spec.Letters != "" && r.game.Piles > 0:
		_, err = r.fitted(position.OfWord(spec.Letters), "letters")
	case spec.Letters != "":
		d, err = wordsDomain(spec.Letters, spec.Length)
	case !slices.Equal(spec.Grounds(), []string{"piles"}):
		err = diagnostic.Errorf(
			"a table runs up to {{piles}}, or over the words of {{letters}} up to {{length}}; give one of those")
	default:
		d, err = ground.PilesDomain(spec, readPiles)
	}
	if err != nil {
		return nil, err
	}
	d.Side = game.Side(spec.Side)
	return d, nil
}

// mostWords bounds a table of words.
const mostWords = 1 << 31

// wordsDomain lists every word up to a length: the shortest first, and then in the order of the letters.
func wordsDomain(alphabet string, longest int) (*game.Domain, error) {
	letters := []rune(alphabet)
	if len(slices.Compact(slices.Sorted(slices.Values(letters)))) < len(letters) {
		return nil, diagnostic.Optionf("letters", " holds a letter twice; give each once, as in {{letters RB}}")
	} else if longest < 0 {
		return nil, diagnostic.Optionf("length", " cannot be negative; give one like {{length 8}}")
	}
	firstOfLength := []int{0}
	for count := 1; len(firstOfLength) <= longest+1; count *= len(letters) {
		total := firstOfLength[len(firstOfLength)-1] + count
		if total > mostWords || longest > 1<<20 {
			return nil, budget.Limitf("the table has more than 2^31 words or 2^20 lengths, which is the limit; " +
				"give a smaller {{length}}")
		}
		firstOfLength = append(firstOfLength, total)
	}
	word := func(i int) string {
		length, _ := slices.BinarySearch(firstOfLength, i+1)
		spelled, rest := make([]rune, length-1), i-firstOfLength[length-1]
		for at := range slices.Backward(spelled) {
			spelled[at], rest = letters[rest%len(letters)], rest/len(letters)
		}
		return string(spelled)
	}
	return &game.Domain{
		Shape: []int{firstOfLength[longest+1]}, Named: true, Place: word,
		At: func(i int) (game.Pos, bool) { return position.OfWord(word(i)), true },
	}, nil
}
