package render

import (
	"bufio"
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/base/budget"
)

// writeSlices writes a table of three or more piles as tables of the last two, side by side.
func (s *Sheet) writeSlices(ctx context.Context, w *bufio.Writer, style Style, entryWidth int) error {
	shape := s.tables[0].Shape
	rows, cols := shape[len(shape)-2], shape[len(shape)-1]
	count := s.count / (rows * cols)
	fmt.Fprintf(w, "Down: pile %d. Across: pile %d. The other piles stand above each slice.\n", len(shape)-1, len(shape))
	slice := func(i int) card { return s.drawSlice(i*rows*cols, rows, cols, entryWidth, style) }
	width := slice(count - 1).width // it has the longest title
	across := cardsAcross(style.Width, width)
	b := budget.New(ctx, 0, 1)
	for first := 0; first < count; first += across {
		if err := b.Check("writing the slices of the table", int64(first), int64(count)); err != nil {
			return err
		}
		var row []card
		for i := first; i < min(first+across, count); i++ {
			row = append(row, slice(i))
		}
		w.WriteByte('\n')
		if _, err := writeRow(w, row, width); err != nil {
			return err
		}
	}
	return nil
}

// drawSlice draws the entries from first on, under a title such as "3,*,*".
func (s *Sheet) drawSlice(first, rows, cols, entryWidth int, style Style) card {
	t := s.tables[0]
	title := strings.TrimSuffix(string(t.Place(first)), "0,0") + "*,*"
	margin := len(strconv.Itoa(rows - 1))
	entryWidth = max(entryWidth, len(strconv.Itoa(cols-1)))
	var axis strings.Builder
	for col := range cols {
		fmt.Fprintf(&axis, " %*d", entryWidth, col)
	}
	slice := cardOf(title, strings.Repeat(" ", margin+1)+axis.String())
	padding := strings.Repeat(" ", slice.width-margin-1-axis.Len())
	for row := range rows {
		var line strings.Builder
		fmt.Fprintf(&line, "%*d ", margin, row)
		for col := range cols {
			line.WriteString(" " + s.cell(t.At(first+row*cols+col), entryWidth, style))
		}
		slice.lines = append(slice.lines, line.String()+padding)
	}
	return slice
}
