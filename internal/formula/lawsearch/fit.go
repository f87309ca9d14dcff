package lawsearch

import (
	"fmt"
	"maps"
	"slices"

	"example.test/lastmove.git/internal/formula/expr"
	"example.test/lastmove.git/internal/formula/pattern"
)

// A function holds what is known of an unknown function of one or two numbers.
type function map[[2]int64]int64

func (f function) lacks(entry int64) bool {
	_, isKnown := f[[2]int64{entry}]
	return !isKnown
}

// A fit is a formula for a function, in x, or in x and y.
type fit = formula

const fitEffort, plainWords = 3e8, 2

// fitOf returns a formula that agrees with a function of so many numbers, or nil.
func (s *search) fitOf(f function, arity int, measure string) *fit {
	entries, corner := f.dense(arity)
	key := fmt.Sprint(measure, corner, entries)
	if found, isSeen := s.fits[key]; isSeen || s.thinking < fitEffort {
		return found
	}
	var e *expr.Expr
	if arity == 1 {
		e = shortPeriod(entries, measure == "outcome")
	}
	if len(entries) >= pattern.MinPositions && (e == nil || wordsOf(e) > plainWords) {
		slice := pattern.Slice{Corner: corner, At: func(i int) int64 { return entries[i] }}
		t := pattern.Table{Measure: measure, Piles: []string{x.Name, y.Name}[:arity], Slices: []pattern.Slice{slice}}
		rule, err := pattern.Find(s.budget, t, pattern.Options{Effort: fitEffort})
		if err != nil {
			s.err = err
		} else if rule != nil && (e == nil || wordsOf(rule.Value) <= wordsOf(e)) {
			e = rule.Value
		}
		s.think(fitEffort)
	}
	s.fits[key] = nil
	if e != nil {
		s.fits[key] = &fit{e, min(wordsOf(e), maxCost/2)}
	}
	return s.fits[key]
}

// wordsOf prices an expression.
func wordsOf(e *expr.Expr) int {
	words := 1 + len(e.List)/3
	if e.Op == expr.Variable {
		return 0
	}
	for _, arg := range e.Args {
		words += wordsOf(arg)
	}
	return words
}

// dense returns the function's values in row-major order, up to the largest corner within which it is mostly known.
func (f function) dense(arity int) (entries []int64, corner []int) {
	limit := map[int]int64{1: 2000, 2: 64}[arity]
	within := make([]int, limit+1) // by the larger argument
	for key := range f {
		if min(key[0], key[1]) >= 0 && max(key[0], key[1]) <= limit {
			within[max(key[0], key[1])]++
		}
	}
	side, known := 0, 0
	for k, count := range within {
		known += count
		if area := (k + 1) * []int{1, k + 1}[arity-1]; count > 0 && 5*known >= 2*area {
			side = k
		}
	}
	corner = slices.Repeat([]int{side}, arity)
	for first := range int64(side + 1) {
		for second := range int64(side*(arity-1) + 1) {
			value, isKnown := f[[2]int64{first, second}]
			if !isKnown {
				value = pattern.Missing
			}
			entries = append(entries, value)
		}
	}
	return entries, corner
}

// shortPeriod fits a table that is too short for pattern.Find: a period that shows three times, after a few exceptions.
// It may rise by 1 with each entry.
func shortPeriod(entries []int64, isOutcome bool) *expr.Expr {
	const mostExceptions, fewestRepeats = 3, 6
	for period := 1; 3*period <= len(entries); period++ {
		for start := range mostExceptions + 1 {
			for slope := range int64(2) {
				cycle, repeats := cycleOf(entries, start, period, slope)
				if repeats >= max(2*period-1, fewestRepeats) && (slope == 0 || !isOutcome) {
					return withExceptions(periodic(cycle, slope), entries[:min(start, len(entries))])
				}
			}
		}
	}
	return nil
}

// cycleOf returns what repeats from a start on, once a slope is taken off, and how many entries repeat it.
func cycleOf(entries []int64, start, period int, slope int64) (cycle []int64, repeats int) {
	cycle = slices.Repeat([]int64{pattern.Missing}, period)
	for place := start; place < len(entries); place++ {
		value := entries[place] - slope*int64(place)
		switch {
		case entries[place] == pattern.Missing:
		case cycle[place%period] == pattern.Missing:
			cycle[place%period] = value
		case cycle[place%period] == value:
			repeats++
		default:
			return nil, 0
		}
	}
	if slices.Contains(cycle, pattern.Missing) {
		return nil, 0
	}
	return cycle, repeats
}

func periodic(cycle []int64, slope int64) *expr.Expr {
	switch {
	case len(cycle) == 1 && slope == 0:
		return expr.Int(cycle[0])
	case len(cycle) == 1:
		return plus(x, cycle[0])
	case slope == 1:
		return of(expr.Add, x, lookup(cycle))
	}
	for place, value := range cycle {
		if value != (cycle[0]+int64(place))%int64(len(cycle)) {
			return lookup(cycle)
		}
	}
	return of(expr.Remainder, plus(x, cycle[0]), len(cycle))
}

func lookup(list []int64) *expr.Expr {
	return &expr.Expr{Op: expr.Cycle, Args: []*expr.Expr{x}, List: list}
}

func withExceptions(e *expr.Expr, first []int64) *expr.Expr {
	value := formula{Expr: e}.compiled()
	for place, entry := range slices.Backward(first) {
		if entry != pattern.Missing && entry != value(int64(place), 0) {
			e = of(expr.If, of(expr.Equal, x, place), entry, e)
		}
	}
	return e
}

// wholeTable returns a lookup of all values from low to high, or nil if they are many or some are unknown.
func (f function) wholeTable(low, high int64) *fit {
	const most = 200
	if low < -most || high > most {
		return nil
	}
	length := high - min(low, 0) + 1
	list := slices.Repeat([]int64{slices.Min(slices.Collect(maps.Values(f)))}, int(length))
	for item := low; item <= high; item++ {
		value, isKnown := f[[2]int64{item}]
		if !isKnown {
			return nil
		}
		list[(item%length+length)%length] = value
	}
	return &fit{lookup(list), min(3+len(list), maxCost/2)}
}
