package printed

import (
	"slices"
	"strings"

	"example.test/lastmove.git/internal/input/text"
)

// A body is the rows that hold the values. They all have the same labels.
type body struct {
	rows    []row
	above   *row // a title right above them, if there is one
	heading *row // the first title among them, if there is one
	isGlued bool // each row was one string of digits
}

// form returns what the rows of one table have in common.
func (r *row) form() string { return strings.ToLower(strings.Join(r.labels, " ")) }

// commonestForm returns that of the rows with the most cells. Of two with as many, it takes the later.
func commonestForm(rows []row) (best string) {
	weights := map[string]int{}
	for i := range rows {
		if r := &rows[i]; len(r.cells) > 0 {
			form := r.form()
			if weights[form] += max(1, len(r.cells)-len(r.labels)); weights[form] >= weights[best] {
				best = form
			}
		}
	}
	return best
}

const whatValuesAre = "a value is a whole number, or an outcome such as W/L, win/lose, N/P, true/false, " +
	"yes/no or first/second"

// fewTitles is how many may hold values before that is worth a remark.
const fewTitles = 8

// findBody passes over titles and notes, but refuses a row that looks like a slip in the table.
func (r *reader) findBody(rows []row) (found body, _ error) {
	form := commonestForm(rows)
	isOfBody := func(row row) bool { return len(row.cells) > 0 && row.form() == form }
	start, end := slices.IndexFunc(rows, isOfBody), len(rows)
	if start < 0 {
		return found, r.ErrorAt(1,
			"there are no values; print each input and then its value, as in 5 W; "+whatValuesAre)
	}
	for !isOfBody(rows[end-1]) {
		end--
	}
	if start+1 < end && isOfBody(rows[start+1]) && isHeader(rows[start], rows[start+1]) {
		start++
	}
	isApart, usual, skipped := false, rows[start], []int(nil)
	paragraph := start // where that of the first row begins
	for paragraph > 0 && !rows[paragraph].followsBlank {
		paragraph--
	}
	for i := range rows {
		odd := &rows[i]
		isWithin := start <= i && i < end
		if isWithin && isOfBody(*odd) {
			isApart = false
			continue
		}
		isApart = odd.followsBlank || isApart && i != paragraph
		if !isApart && i >= paragraph && isSlip(*odd, usual, isWithin) {
			return found, r.slip(*odd, usual)
		}
		if isWithin && found.heading == nil {
			found.heading = odd
		}
		if countOf(odd.cells, outcome) > 0 || len(odd.cells) > len(odd.labels) {
			skipped = append(skipped, odd.line)
		}
	}
	if len(skipped) > fewTitles {
		r.remark(skipped[0], "this and %d more lines are read as titles, since their words are not those of line %d",
			len(skipped)-1, usual.line)
	}
	if start > 0 && (!usual.followsBlank || countsUp(withoutCorner(rows[start-1].cells))) {
		found.above = &rows[start-1]
	}
	if found.rows = rows[start:end]; found.heading != nil {
		found.rows = slices.DeleteFunc(slices.Clone(found.rows), func(row row) bool { return !isOfBody(row) })
	}
	found.dropCaptions()
	return found, nil
}

// isHeader finds one that is all words for outcomes, such as n,win.
func isHeader(first, next row) bool {
	isEmptyInput := strings.ContainsAny(first.cells[0].before, ")]")
	return countOf(first.cells, outcome) == len(first.cells) && countOf(next.cells, number) > 0 && !isEmptyInput
}

// isSlip reports whether a row with other labels than the usual one is too like it to be a title.
func isSlip(odd, usual row, isWithin bool) bool {
	beginsAlike := strings.EqualFold(odd.first, usual.first)
	if isWithin {
		return beginsAlike || countOf(odd.cells, outcome) > 0
	}
	hasNumbersAlike := countOf(odd.cells, number) > 0 == (countOf(usual.cells, number) > 0)
	lacksOneCell := len(odd.cells) > 1 && len(odd.cells)+1 == len(usual.cells) && !countsUp(odd.cells)
	hasFewWords := len(odd.labels) <= len(usual.labels)+1
	return (beginsAlike || lacksOneCell) && len(odd.cells) > 0 && hasNumbersAlike && hasFewWords
}

func (r *reader) slip(odd, usual row) error {
	for _, label := range slices.Backward(odd.labels) {
		if !slices.Contains(usual.labels, label) {
			return r.ErrorAt(odd.line, "%s is no value, and line %d has no such word; "+whatValuesAre,
				text.Quote(label), usual.line)
		}
	}
	return r.ErrorAt(odd.line, "line %d has the words %s, and this does not; "+whatValuesAre,
		usual.line, text.Quote(strings.Join(usual.labels, " ")))
}

// dropCaptions makes a label of each word for an outcome that only names a cell of every row,
// as n does in "n 5 W", and wins in "5 second wins".
func (b *body) dropCaptions() {
	const longest = 16
	for _, candidate := range slices.Clone(b.rows[0].cells[:min(len(b.rows[0].cells), longest)]) {
		if candidate.kind != outcome || candidate.Outcome != Won && len(candidate.text) > 1 {
			continue
		}
		lacksIt := func(r row) bool { return captionIn(r.cells, candidate) < 0 }
		if slices.ContainsFunc(b.rows, lacksIt) {
			continue
		}
		for i := range b.rows {
			at := captionIn(b.rows[i].cells, candidate)
			b.rows[i].cells = slices.Delete(b.rows[i].cells, at, at+1)
		}
	}
}

// captionIn returns where a word stands before a number or beside an outcome of another vocabulary, or else -1.
func captionIn(cells []token, caption token) int {
	at := slices.IndexFunc(cells, func(t token) bool { return strings.EqualFold(t.text, caption.text) })
	isOther := func(t token) bool { return t.vocabulary != 0 && t.vocabulary != caption.vocabulary }
	isBeforeNumber := at >= 0 && at+2 < len(cells) && cells[at+1].kind == number
	if isBeforeNumber || at >= 0 && countOf(cells, number) > 0 && slices.ContainsFunc(cells, isOther) {
		return at
	}
	return -1
}
