package pattern

import (
	"maps"
	"slices"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/formula/expr"
)

// data is a table, with its start set apart.
type data struct {
	Table
	meter     *meter
	names     []string // the parameters, and then the piles
	least     expr.Leasts
	positions int
	fit       points // the start of the table: all that a rule may be shaped by
}

// points holds positions by column.
type points struct {
	columns [][]int64 // one for each name
	values  []int64
}

func (p *points) add(row []int64, value int64) {
	if p.columns == nil {
		p.columns = make([][]int64, len(row))
	}
	for i, n := range row {
		p.columns[i] = append(p.columns[i], n)
	}
	p.values = append(p.values, value)
}

func (p *points) clear() {
	for i := range p.columns {
		p.columns[i] = p.columns[i][:0]
	}
	p.values = p.values[:0]
}

const (
	fitShare = 4       // the table is at least this many times the fit
	maxFit   = 1 << 16 // positions
)

// newData returns nil if the table is too small to bear out a rule, or its numbers are too large.
func newData(t Table, m *meter) *data {
	d := &data{Table: t, meter: m, names: slices.Concat(t.Parameters, t.Piles), least: expr.Leasts{}}
	isTooLarge := func(n int64) bool { return n < -MaxParameter || n > MaxParameter }
	for _, s := range t.Slices {
		if slices.ContainsFunc(s.Parameters, isTooLarge) {
			return nil
		}
		d.positions += s.positionsUpTo(s.Corner)
	}
	if d.positions < MinPositions || len(t.Piles) == 0 {
		return nil
	}
	fitted := d.slicesToFit()
	room := min(d.positions/fitShare, maxFit)
	for i, s := range fitted {
		share := (room - len(d.fit.values)) / (len(fitted) - i)
		for row, value := range s.rows(s.cornerOfFit(share)) {
			d.fit.add(row, value)
		}
	}
	if len(d.fit.values) == 0 {
		return nil
	}
	return d
}

// slicesToFit leaves out the largest values of each parameter that has enough. It also notes the least ones.
func (d *data) slicesToFit() []Slice {
	fitted := slices.Clone(d.Slices)
	for i, name := range d.Parameters {
		seen := map[int64]bool{}
		for _, s := range d.Slices {
			seen[s.Parameters[i]] = true
		}
		values := slices.Sorted(maps.Keys(seen))
		d.least[name] = values[0]
		const enough = 8
		if len(values) >= enough {
			firstUnseen := values[len(values)-len(values)/4]
			fitted = slices.DeleteFunc(fitted, func(s Slice) bool { return s.Parameters[i] >= firstUnseen })
		}
	}
	return fitted
}

// cornerOfFit returns one that holds nearly so many positions. Where entries are Missing, it reaches further.
func (s Slice) cornerOfFit(positions int) []int {
	corner := s.cornerHolding(positions)
	for entries := positions; !slices.Equal(corner, s.Corner); {
		entries += 1 + entries/32
		larger := s.cornerHolding(entries)
		if !slices.Equal(larger, corner) && s.positionsUpTo(larger) > positions {
			break
		}
		corner = larger
	}
	return corner
}

func (s Slice) positionsUpTo(corner []int) (count int) {
	for range s.rows(corner) {
		count++
	}
	return count
}

// cornerHolding shrinks the corner, its longest side first, until it holds about so many entries.
func (s Slice) cornerHolding(entries int) []int {
	sides := make([]int, len(s.Corner))
	for i, pile := range s.Corner {
		sides[i] = min(pile+1, max(entries, 1))
	}
	for budget.Product(sides...) > int64(max(entries, 1)) {
		sides[slices.Index(sides, slices.Max(sides))]--
	}
	for i := range sides {
		sides[i]--
	}
	return sides
}

// rows yields the parameters and piles of each position up to a corner, with its value. It reuses the row.
func (s Slice) rows(corner []int) func(yield func([]int64, int64) bool) {
	return func(yield func([]int64, int64) bool) {
		row := append(slices.Clone(s.Parameters), make([]int64, len(corner))...)
		piles := row[len(s.Parameters):]
		for {
			entry := 0
			for i, pile := range piles {
				entry = entry*(s.Corner[i]+1) + int(pile)
			}
			value := s.At(entry)
			if value != Missing && !yield(row, value) {
				return
			}
			last := len(piles) - 1
			for last >= 0 && piles[last] == int64(corner[last]) {
				piles[last] = 0
				last--
			}
			if last < 0 {
				return
			}
			piles[last]++
		}
	}
}

// valuesOf evaluates an Expr on some points.
func (d *data) valuesOf(e *expr.Expr, p *points) []int64 {
	c := calculator[int64]{names: d.names, columns: make([][]int64, len(d.names))}
	values := make([]int64, len(p.values))
	for from := 0; from < len(values); from += blockSize {
		for i, column := range p.columns {
			c.columns[i] = column[from:]
		}
		c.fill(values[from:min(from+blockSize, len(values))], e)
	}
	d.meter.spend(2 * len(values) * sizeOf(e))
	return values
}

// failures lists the points of the fit where a rule is wrong.
func (d *data) failures(rule *expr.Expr) []int {
	var wrong []int
	for i, value := range d.valuesOf(rule, &d.fit) {
		if value != d.fit.values[i] {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

// bearsOut reports whether a rule holds on the whole table.
func (d *data) bearsOut(rule *expr.Expr) bool {
	hardestFirst := slices.Clone(d.Slices)
	slices.Reverse(hardestFirst)
	return d.firstFailure(rule, hardestFirst) == nil && d.meter.err == nil
}

// firstFailure returns the parameters and piles of a position where a rule is wrong.
// It returns nil if there is none, or the work must stop.
func (d *data) firstFailure(rule *expr.Expr, all []Slice) []int64 {
	var block points
	failureInBlock := func() []int64 {
		d.meter.check()
		for i, value := range d.valuesOf(rule, &block) {
			if value != block.values[i] {
				return block.rowAt(i)
			}
		}
		return nil
	}
	for _, s := range all {
		for row, value := range s.rows(s.Corner) {
			block.add(row, value)
			if len(block.values) < 8*blockSize {
				continue
			}
			if wrong := failureInBlock(); wrong != nil || d.meter.err != nil {
				return wrong
			}
			block.clear()
		}
	}
	return failureInBlock()
}

// rowAt returns the parameters and piles of a point.
func (p *points) rowAt(point int) []int64 {
	row := make([]int64, len(p.columns))
	for i, column := range p.columns {
		row[i] = column[point]
	}
	return row
}

func (d *data) pilesAt(point int) []int64 { return d.fit.rowAt(point)[len(d.Parameters):] }

// largestPile returns that of a point of the fit.
func (d *data) largestPile(point int) (largest int64) {
	for _, column := range d.fit.columns[len(d.Parameters):] {
		largest = max(largest, column[point])
	}
	return largest
}

// isTiny reports whether a point of the fit is small enough to be an exception.
func (d *data) isTiny(point int) bool { return d.largestPile(point) <= d.tinyLimit() }

func (d *data) tinyLimit() int64 {
	switch {
	case len(d.names) == 1:
		return min(8, int64(len(d.fit.values)/8))
	case len(d.Piles) <= 2 && len(d.fit.values) >= 100:
		return 3
	}
	return 1
}
