package render

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/input/text"
)

// A card is a small block of text, which stands beside others.
type card struct {
	lines []string // each is as wide as the card, apart from its paint
	width int
}

// gap parts the cards of a row.
const gap = "   "

// cardOf pads lines that have no paint.
func cardOf(lines ...string) card {
	c := card{lines: lines}
	for _, line := range lines {
		c.width = max(c.width, utf8.RuneCountInString(line))
	}
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%-*s", c.width, line)
	}
	return c
}

// after puts a label before the first line, and indents the others by its width.
func (c card) after(label string, width int) card {
	for i, line := range c.lines {
		c.lines[i] = text.If(i == 0, label, strings.Repeat(" ", width)) + line
	}
	c.width += width
	return c
}

// cardsAcross returns how many cards of a width fit in a line. That is one at least.
func cardsAcross(line, width int) int { return max(1, (line+len(gap))/(width+len(gap))) }

// writeRow writes cards side by side, in columns of a width. It returns their height.
func writeRow(w *bufio.Writer, row []card, width int) (height int, err error) {
	for _, c := range row {
		height = max(height, len(c.lines))
	}
	for y := 0; y < height && err == nil; y++ {
		var line strings.Builder
		for _, c := range row {
			blank := width
			if y < len(c.lines) {
				line.WriteString(c.lines[y])
				blank -= c.width
			}
			line.WriteString(strings.Repeat(" ", blank) + gap)
		}
		_, err = w.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return height, err
}

// drawInput draws that of an entry.
func drawInput(t *lastmove.Table, entry int) card {
	switch t.Kind {
	case lastmove.TreeInput:
		return cardOf(drawTree(t.Input(entry).Items)...)
	case lastmove.GridInput:
		return cardOf(drawGrid(t.Input(entry))...)
	}
	name := nameOf(t, entry)
	return cardOf(text.If(strings.Contains(name, " "), `"`+name+`"`, name)) // a space may be a letter
}

func drawGrid(grid lastmove.Input) []string {
	width := 0
	for _, cell := range grid.Items {
		width = max(width, len(strconv.FormatInt(cell, 10)))
	}
	lines := make([]string, len(grid.Items)/grid.Columns)
	for i, cell := range grid.Items {
		lines[i/grid.Columns] += fmt.Sprintf("%*d", width+min(i%grid.Columns, 1), cell)
	}
	return lines
}

// drawTree takes the parents of the vertices from 1 on. It puts the root at the left, and each leaf on a line:
//
//	0─1─2
//	│ └─3
//	└─4
func drawTree(parents []int64) []string {
	children := make([][]int, len(parents)+1)
	for i, parent := range parents {
		children[parent] = append(children[parent], i+1)
	}
	var draw func(vertex int) []string
	draw = func(vertex int) (lines []string) {
		name := strconv.Itoa(vertex)
		if children[vertex] == nil {
			return []string{name}
		}
		for i, child := range children[vertex] {
			isLast := i == len(children[vertex])-1
			edge := text.If(isLast, "└", "├") + strings.Repeat("─", len(name))
			if i == 0 {
				edge = name + "─"
			}
			for _, line := range draw(child) {
				lines = append(lines, edge+line)
				edge = text.If(isLast, " ", "│") + strings.Repeat(" ", len(name))
			}
		}
		return lines
	}
	return draw(0)
}
