package main

import (
	"bytes"
	"strconv"
	"strings"
)

// Boards are the same on every platform.

var state uint64

// below returns a number in [0, n), from splitmix64.
func below(n int) int {
	state += 0x9e3779b97f4a7c15
	z := state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

func fill(n int, free func(r, c int) bool) [][]byte {
	b := make([][]byte, n)
	for r := range b {
		b[r] = bytes.Repeat([]byte{'#'}, n)
		for c := range n {
			if free(r, c) {
				b[r][c] = '.'
			}
		}
	}
	return b
}

// maze carves a depth-first maze, then opens 2% of all cells at random, which adds loops.
func maze(n int) [][]byte {
	b := fill(n, func(r, c int) bool { return r == 0 && c == 0 })
	for stack := [][2]int{{0, 0}}; len(stack) > 0; {
		p := stack[len(stack)-1]
		var next [][2]int
		for _, d := range [][2]int{{0, 2}, {2, 0}, {0, -2}, {-2, 0}} {
			if r, c := p[0]+d[0], p[1]+d[1]; r >= 0 && r < n && c >= 0 && c < n && b[r][c] == '#' {
				next = append(next, [2]int{r, c})
			}
		}
		if len(next) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		q := next[below(len(next))]
		b[q[0]][q[1]], b[(p[0]+q[0])/2][(p[1]+q[1])/2] = '.', '.'
		stack = append(stack, q)
	}
	for range n * n / 50 {
		r, c := below(n), below(n)
		b[r][c] = '.'
	}
	return b
}

// rooms lays out rooms of 15x15 cells, with one door at a random place in each wall.
func rooms(n int) [][]byte {
	b := fill(n, func(r, c int) bool { return r%16 != 15 && c%16 != 15 })
	for wall := 15; wall < n; wall += 16 {
		for from := 0; from < n; from += 16 {
			b[wall][from+below(min(15, n-from))] = '.'
			b[from+below(min(15, n-from))][wall] = '.'
		}
	}
	return b
}

// spiral is one corridor that winds from the rim to the centre.
func spiral(n int) [][]byte {
	return fill(n, func(r, c int) bool {
		ring := min(r, c, n-1-r, n-1-c)
		if r == c+1 && c == ring { // where one ring is cut, and where the next is entered
			return ring%2 == 1
		}
		return ring%2 == 0
	})
}

func makeBoard(family string, n int) [][]byte {
	switch family {
	case "empty":
		return fill(n, func(r, c int) bool { return true })
	case "maze":
		return maze(n)
	case "rooms":
		return rooms(n)
	case "spiral":
		return spiral(n)
	case "serpentine":
		return fill(n, func(r, c int) bool { return r%2 == 0 || r%4 == 1 && c == n-1 || r%4 == 3 && c == 0 })
	case "aztec":
		off := func(i int) int { return max(2*i+1-n, n-2*i-1) }
		return fill(n, func(r, c int) bool { return off(r)+off(c) <= n })
	case "farpair": // one barrier of each colour, a whole board apart
		return fill(n, func(r, c int) bool { return r+c > 0 && (r != n-1 || c != n-2) })
	case "islands":
		return fill(n, func(r, c int) bool { return r%4 < 3 && c%4 < 3 })
	case "dark": // for a king, a bipartite board that its steps do not show to be one
		return fill(n, func(r, c int) bool { return (r+c)%2 == 0 && below(100) >= 5 })
	}
	percent := must(strconv.ParseFloat(strings.TrimPrefix(family, "random"), 64))
	return fill(n, func(r, c int) bool { return float64(below(1e6)) >= percent*1e4 })
}
