package problem

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/input/graph"
	"example.test/lastmove.git/internal/input/number"
	"example.test/lastmove.git/internal/input/text"
)

// validator.py states the strict rules of this file a second time. Change the two together.

func (s *scanner) number(lo, hi *big.Int, hard bool) (*big.Int, error) {
	word, err := s.token("a number")
	if err != nil {
		return nil, err
	}
	return s.parseNumber(string(word), lo, hi, hard)
}

func (s *scanner) parseNumber(spelled string, lo, hi *big.Int, hard bool) (*big.Int, error) {
	digits := strings.TrimPrefix(strings.TrimPrefix(spelled, "-"), "+")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return nil, s.errorf("expected a whole number from %s, but found %s%s",
			span(lo, hi), text.Quote(spelled), lookAlike(spelled))
	}
	n, err := number.Parse(spelled)
	switch {
	case err != nil:
		return nil, s.errorf("%w", err)
	case s.strict && n.String() != spelled:
		return nil, s.errorf("%s should be written %s", text.Shorten(spelled), text.Shorten(n.String()))
	case n.Cmp(lo) < 0 || n.Cmp(hi) > 0:
		makesNoSense := n.Sign() < 0 && lo.Sign() >= 0
		err = s.limit(hard || makesNoSense, "%s is outside the limits, %s", text.Shorten(spelled), span(lo, hi))
	}
	return n, err
}

// lookAlike names the first character of a word that only looks like ASCII, or like nothing, if there is one.
func lookAlike(word string) string {
	for _, c := range word {
		switch plain := text.Fold(string(c)); plain {
		case string(c):
		case "":
			return fmt.Sprintf("; remove the invisible %U", c)
		default:
			return fmt.Sprintf("; write %U as the ASCII %q", c, plain)
		}
	}
	return ""
}

func span(lo, hi *big.Int) string {
	return text.Shorten(lo.String()) + " to " + text.Shorten(hi.String())
}

func (s *scanner) small(lo, hi int, hard bool) (int, error) {
	word, err := s.token("a number")
	if err != nil {
		return 0, err
	}
	// A graph has millions of these, so one that is plainly right takes no big.Int.
	if n, err := strconv.Atoi(string(word)); err == nil && word[0] > '0' && lo <= n && n <= hi {
		return n, nil
	}
	n, err := s.parseNumber(string(word), big.NewInt(int64(lo)), big.NewInt(int64(hi)), hard)
	if err != nil {
		return 0, err
	}
	return number.Clamp(n), nil
}

func (s *scanner) list(spec listSpec) (list []*big.Int, _ error) {
	seen := map[string]bool{}
	for i := range spec.count {
		n, err := s.number(spec.lo, spec.hi, spec.hard)
		switch {
		case err != nil:
		case spec.distinct && seen[n.String()]:
			err = s.limit(spec.hard, "%s comes twice, but the numbers must differ", text.Shorten(n.String()))
		case spec.sorted && i > 0 && n.Cmp(list[i-1]) < 0:
			err = s.limit(spec.hard, "%s comes after a larger number, but they must ascend", text.Shorten(n.String()))
		}
		if err == nil {
			err = s.charge(1, spec.bytesOfEach(n))
		}
		if err != nil {
			return nil, err
		}
		list = append(list, n)
		if spec.distinct {
			seen[n.String()] = true
		}
	}
	if spec.holding != nil && !holds(list, spec.holding) {
		return list, s.limit(spec.hard, "one of the numbers must be %d", spec.holding)
	}
	return list, nil
}

func holds(list []*big.Int, wanted *big.Int) bool {
	return slices.ContainsFunc(list, func(n *big.Int) bool { return n.Cmp(wanted) == 0 })
}

// firstUnknown returns the first letter that is not among chars, and its column from 1. That is 0 if there is none.
func firstUnknown(word string, chars []rune) (letter rune, column int) {
	for _, letter := range word {
		column++
		if !slices.Contains(chars, letter) {
			return letter, column
		}
	}
	return 0, 0
}

func (s *scanner) word(least, most int, chars []rune) (string, error) {
	token, err := s.token("a word")
	if err != nil {
		return "", err
	}
	if err := s.charge(1, len(token)); err != nil {
		return "", err
	}
	word, length := string(token), utf8.RuneCount(token)
	if letter, column := firstUnknown(word, chars); column > 0 {
		return word, s.limit(false, "%s holds %q, which is not among %s%s",
			text.Quote(word), letter, text.Quote(string(chars)), lookAlike(string(letter)))
	}
	if length < least || length > most {
		return word, s.limit(length < least, "%s has %s, but the limits are %d to %d",
			text.Quote(word), text.Count(length, "character"), least, most)
	}
	return word, nil
}

func (s *scanner) grid(rows, cols int, chars, once []rune) (lines []string, _ error) {
	if rows == 0 || cols == 0 {
		return nil, cmp.Or(s.beyond, s.errorf("a grid needs at least one row and one column"))
	}
	if err := s.endLine(); err != nil {
		return nil, err
	}
	allowed := slices.Concat(chars, once)
	for len(lines) < rows {
		row, err := s.row(fmt.Sprintf("row %d of %d", len(lines)+1, rows), cols, allowed)
		if err != nil {
			return nil, err
		}
		lines = append(lines, row)
	}
	for _, c := range once {
		n := 0
		for _, line := range lines {
			n += strings.Count(line, string(c))
		}
		if n != 1 {
			return nil, s.errorf("the grid that ends here holds %q %s, but must hold it once", c, text.Count(n, "time"))
		}
	}
	return lines, nil
}

func (s *scanner) row(what string, cols int, chars []rune) (string, error) {
	var row strings.Builder
	cells := 0
	for cells == 0 || !s.strict && cells < cols && !s.lineIsSpent() { // they may have spaces between
		word, err := s.token(what)
		if err != nil {
			return "", err
		}
		row.Write(word)
		cells += utf8.RuneCount(word)
	}
	if letter, column := firstUnknown(row.String(), chars); column > 0 {
		return "", s.errorf("unknown character %q in column %d; a row is made of %q%s",
			letter, column, string(chars), lookAlike(string(letter)))
	}
	if cells != cols {
		return "", s.errorf("row has %s, but the case's size says %d; correct one of them",
			text.Count(cells, "cell"), cols)
	}
	return row.String(), cmp.Or(s.charge(1, bytesOfALine+row.Cap()), s.eol())
}

func (s *scanner) vertex(spec graphSpec) (int32, error) {
	if spec.vertices > graph.MaxVertices {
		tooMany := budget.Limitf("the graph has more than %d vertices, which is the limit", graph.MaxVertices)
		return 0, s.errorf("%w", tooMany)
	}
	v, err := s.small(spec.first, spec.first+spec.vertices-1, true)
	return int32(v - spec.first), cmp.Or(err, s.charge(1, bytesOfAnEdge/2))
}

func (s *scanner) edges(spec graphSpec, count int) (edges []graph.Edge, _ error) {
	if err := s.endLine(); err != nil {
		return nil, err
	}
	seen := map[graph.Edge]bool{}
	for len(edges) < count {
		from, err := s.vertex(spec)
		if err != nil {
			return nil, err
		}
		to, err := s.vertex(spec)
		if err != nil {
			return nil, err
		}
		edges = append(edges, graph.Edge{From: from, To: to})
		if s.strict {
			pair := graph.Edge{From: min(from, to), To: max(from, to)}
			if from == to || seen[pair] {
				return nil, s.errorf("the edge is a loop, or repeats an earlier one")
			}
			seen[pair] = true
			if err := s.charge(1, bytesOfAKey/2); err != nil {
				return nil, err
			}
		}
		if err := s.eol(); err != nil {
			return nil, err
		}
	}
	return edges, s.checkShape(spec, edges)
}

func (s *scanner) successors(spec graphSpec) (edges []graph.Edge, _ error) {
	if err := s.endLine(); err != nil {
		return nil, err
	}
	for from := range spec.vertices {
		count, err := s.small(0, spec.vertices, false)
		if err != nil {
			return nil, err
		}
		for range count {
			to, err := s.vertex(spec)
			if err != nil {
				return nil, err
			}
			edges = append(edges, graph.Edge{From: int32(from), To: to})
		}
		if err := s.eol(); err != nil {
			return nil, err
		}
	}
	return edges, s.checkShape(spec, edges)
}

// checkShape tests what only a validator cares about; the solvers take any graph.
func (s *scanner) checkShape(spec graphSpec, edges []graph.Edge) error {
	if !s.strict {
		return nil
	}
	if spec.acyclic {
		if err := s.charge(spec.vertices, bytesOfAVertex); err != nil {
			return err
		}
	}
	if spec.connected && !isConnected(spec.vertices, edges) {
		return s.errorf("the graph that ends here must be connected, but is not")
	}
	if spec.acyclic && hasCycle(spec.vertices, edges) {
		return s.errorf("the graph that ends here must have no cycle, but has one")
	}
	return nil
}

func isConnected(vertices int, edges []graph.Edge) bool {
	if len(edges) < vertices-1 { // that says it at once, however many vertices are claimed
		return false
	}
	_, parts := graph.New(vertices, edges, false).StrongComponents()
	return len(parts) <= 1
}

func hasCycle(vertices int, edges []graph.Edge) bool {
	_, parts := graph.New(vertices, edges, true).StrongComponents()
	isLoop := func(e graph.Edge) bool { return e.From == e.To }
	return len(parts) < vertices || slices.ContainsFunc(edges, isLoop)
}

func (s *scanner) until(mark []string, least, most int, each func() error) error {
	for count := 0; ; count++ {
		closed, err := s.closes(mark)
		switch {
		case err != nil:
			return err
		case closed && count < least:
			return s.limit(false, "the list has %s, but must have at least %d", text.Count(count, "item"), least)
		case closed:
			return nil
		case count == most:
			err := s.limit(false, "the list has more than %s, which is the limit", text.Count(most, "item"))
			if err != nil {
				return err
			}
		}
		if err := each(); err != nil {
			return err
		}
	}
}

func (s *scanner) total(name string, amount, limit int) error {
	s.totals[name] = min(s.totals[name]+amount, limit+1)
	if s.strict && s.totals[name] > limit {
		return s.errorf("the %s of the file add up to more than %d, which is the limit", text.Escape(name), limit)
	}
	return nil
}

func (s *scanner) unmet(message string, hard bool) error {
	return s.limit(hard, "%s", text.Escape(text.Abridge(message, 2000)))
}
