package problem

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/number"
)

// An item records what one call of inp chose.
type item struct {
	kind    itemKind
	numbers []*big.Int // one for a number, or a list
	lo      *big.Int
	cells   []int // of a word or grid: places among its characters
	cols    int   // of a grid; the vertices of a graph
	edges   []graph.Edge
}

type itemKind uint8

const (
	numberItem itemKind = iota
	listItem
	wordItem
	gridItem
	edgesItem
	successorsItem
)

// A maker is the source that chooses values and writes them down. It takes each from an earlier
// case's items if it can, and else from its dice, and then mends it until it is legal.
type maker struct {
	dice   dice
	recall []item
	room   int // bytes

	items  []item
	text   []byte
	open   bool
	weight *big.Int // the total distance of all values from their simplest
	totals map[string][2]int
}

// A rejection means that these choices make no legal case.
type rejection struct{ reason string }

func (r *rejection) Error() string { return r.reason }

var errTooLarge = &rejection{"the case is too large"}

func (m *maker) recalled(kind itemKind) *item {
	i := slices.IndexFunc(m.recall, func(it item) bool { return it.kind == kind })
	if i < 0 {
		return nil
	}
	it := &m.recall[i]
	m.recall = m.recall[i+1:]
	return it
}

func (m *maker) write(word string) {
	if m.open {
		m.text = append(m.text, ' ')
	}
	m.text, m.open = append(m.text, word...), true
}

func (m *maker) eol() error {
	m.text, m.open = append(m.text, '\n'), false
	return m.fits(0)
}

func (m *maker) endLine() {
	if m.open {
		_ = m.eol() // the next call sees that there is no room
	}
}

func (m *maker) fits(words int) error {
	if len(m.text)+2*words > m.room {
		return errTooLarge
	}
	return nil
}

func (m *maker) weigh(n int) { m.weight.Add(m.weight, big.NewInt(int64(n))) }

func (m *maker) blank() error                       { return nil }
func (m *maker) unmet(message string, _ bool) error { return &rejection{message} }

func (m *maker) total(name string, amount, limit int) error {
	if m.totals[name] = [2]int{m.totals[name][0] + amount, limit}; m.totals[name][0] > limit {
		return &rejection{fmt.Sprintf("the %s add up to more than %d", name, limit)}
	}
	return nil
}

func clamp(n, lo, hi *big.Int) *big.Int {
	if n.Cmp(lo) < 0 {
		return lo
	} else if n.Cmp(hi) > 0 {
		return hi
	}
	return n
}

func (m *maker) choose(lo, hi *big.Int) (*big.Int, error) {
	if lo.Cmp(hi) > 0 {
		return nil, &rejection{"no number lies from " + span(lo, hi)}
	}
	var n *big.Int
	if old := m.recalled(numberItem); old != nil {
		n = clamp(old.numbers[0], lo, hi)
	} else {
		n = clamp(m.dice.number(lo, hi), lo, hi)
	}
	m.items = append(m.items, item{kind: numberItem, numbers: []*big.Int{n}, lo: lo})
	m.weight.Add(m.weight, new(big.Int).Sub(n, lo))
	return n, m.fits(1)
}

func (m *maker) number(lo, hi *big.Int, _ bool) (*big.Int, error) {
	n, err := m.choose(lo, hi)
	if err == nil {
		m.write(n.String())
	}
	return n, err
}

func (m *maker) list(spec listSpec) ([]*big.Int, error) {
	choices := number.Clamp(new(big.Int).Sub(spec.hi, spec.lo)) + 1
	if err := m.fits(spec.count); err != nil {
		return nil, err
	}
	if spec.count > 0 && choices < 1 || spec.distinct && choices < spec.count || spec.holding != nil && (spec.count == 0 || clamp(spec.holding, spec.lo, spec.hi) != spec.holding) {
		return nil, &rejection{fmt.Sprintf("no such list of %d numbers lies from %s", spec.count, span(spec.lo, spec.hi))}
	}
	old, list := m.recalled(listItem), make([]*big.Int, spec.count)
	next := map[string]*big.Int{} // for each number in use, a later one that may not be
	for i := range list {
		if old != nil && i < len(old.numbers) {
			list[i] = clamp(old.numbers[i], spec.lo, spec.hi)
		} else {
			list[i] = clamp(m.dice.element(spec.lo, spec.hi), spec.lo, spec.hi)
		}
		if !spec.distinct {
			continue
		}
		var passed []string
		for key := list[i].Text(62); next[key] != nil; key = list[i].Text(62) {
			passed, list[i] = append(passed, key), next[key]
		}
		after := new(big.Int).Add(list[i], big.NewInt(1))
		if after.Cmp(spec.hi) > 0 {
			after = spec.lo
		}
		for _, key := range append(passed, list[i].Text(62)) {
			next[key] = after
		}
	}
	if spec.holding != nil && !slices.ContainsFunc(list, func(n *big.Int) bool { return n.Cmp(spec.holding) == 0 }) {
		list[m.dice.below(len(list))] = spec.holding
	}
	if spec.sorted {
		slices.SortFunc(list, (*big.Int).Cmp)
	}
	for _, n := range list {
		m.write(n.String())
		m.weight.Add(m.weight, n).Sub(m.weight, spec.lo)
	}
	m.items = append(m.items, item{kind: listItem, numbers: list, lo: spec.lo})
	return list, nil
}

func (m *maker) spell(cells []int, chars []rune) string {
	letters := make([]rune, len(cells))
	for i, c := range cells {
		letters[i] = chars[c]
		m.weigh(c)
	}
	m.write(string(letters))
	return string(letters)
}

func (m *maker) word(least, most int, chars []rune) (string, error) {
	if least > most {
		return "", &rejection{fmt.Sprintf("no word has %d to %d characters", least, most)}
	}
	var cells []int
	length := 0
	if old := m.recalled(wordItem); old != nil {
		cells, length = slices.Clone(old.cells), len(old.cells)
	} else {
		length = number.Clamp(m.dice.number(big.NewInt(int64(least)), big.NewInt(int64(most))))
	}
	if length = min(max(length, least), most); m.fits(length/2) != nil {
		return "", errTooLarge
	}
	for len(cells) < length {
		cells = append(cells, m.dice.letter(len(chars)))
	}
	for i := range cells {
		cells[i] %= len(chars)
	}
	m.items = append(m.items, item{kind: wordItem, cells: cells[:length]})
	return m.spell(cells[:length], chars), nil
}

func (m *maker) grid(rows, cols int, chars, once []rune) (lines []string, _ error) {
	if rows > m.room || cols > m.room || m.fits(rows*cols/2) != nil {
		return nil, errTooLarge
	}
	if rows*cols < max(1, len(once)) {
		return nil, &rejection{"the grid has too few cells"}
	}
	old, cells := m.recalled(gridItem), make([]int, rows*cols)
	placed := make([]bool, len(once))
	for i := range cells {
		if r, c := i/cols, i%cols; old == nil {
			cells[i] = m.dice.cell(len(chars))
		} else if c < old.cols && r < len(old.cells)/old.cols {
			cells[i] = old.cells[r*old.cols+c]
		}
		if special := cells[i] - len(chars); special >= len(once) {
			cells[i] = 0
		} else if special >= 0 {
			placed[special] = true
		}
	}
	for special := range once {
		if !placed[special] {
			at := m.dice.below(len(cells))
			for cells[at] >= len(chars) {
				at = (at + 1) % len(cells)
			}
			cells[at] = len(chars) + special
		}
	}
	m.items = append(m.items, item{kind: gridItem, cells: cells, cols: cols})
	m.endLine()
	for row := range slices.Chunk(cells, cols) {
		lines = append(lines, m.spell(row, slices.Concat(chars, once)))
		m.endLine()
	}
	return lines, nil
}

// usualItems bounds a list that a mark closes, if the problem does not.
const usualItems = 30

func (m *maker) until(mark []string, least, most int, each func() error) error {
	if most < 0 {
		most = least + usualItems
	}
	count, err := m.choose(big.NewInt(int64(least)), big.NewInt(int64(most)))
	for i := 0; err == nil && i < int(count.Int64()); i++ {
		start := len(m.text)
		if err = each(); err == nil && beginsWith(m.text[start:], mark) {
			err = errLikeMark
		}
	}
	m.write(strings.Join(mark, " "))
	return err
}

var errLikeMark = &rejection{"the input reads like the mark that closes it"}

func beginsWith(text []byte, mark []string) bool {
	words := strings.Fields(string(text[:min(len(text), len(strings.Join(mark, " "))+2)]))
	return len(mark) > 0 && len(words) >= len(mark) && slices.Equal(words[:len(mark)], mark)
}

func (m *maker) writeVertex(spec graphSpec, v int32) {
	m.write(strconv.Itoa(int(v) + spec.first))
	m.weigh(int(v))
}

func isRejection(err error) bool {
	var r *rejection
	return errors.As(err, &r)
}
