package graph

import (
	"bytes"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/text"
)

// A counted file declares its numbers of vertices and edges, as DIMACS and Matrix Market do.
type counted struct {
	*Reader
	*Builder
	base, vertices, promised int
}

func (r *Reader) newCounted(vertices, edges string) (*counted, error) {
	c := &counted{Reader: r, Builder: NewBuilder(r.budget), base: 1}
	if !isNumber(vertices) || !isNumber(edges) || vertices[0] == '-' || edges[0] == '-' {
		return nil, r.errorf("%s and %s are not the numbers of vertices and edges", text.Quote(vertices), text.Quote(edges))
	}
	c.vertices, _ = strconv.Atoi(vertices) // too many digits give the largest int
	c.promised, _ = strconv.Atoi(edges)
	if c.vertices > MaxVertices {
		return nil, tooManyVertices()
	}
	if r.options.FromZero == Yes {
		c.base = 0
	}
	return c, nil
}

// addLine reads an edge from the start of a line.
func (c *counted) addLine(line []byte) error {
	from, to, ok := twoNumbers(line, ' ')
	if !ok {
		words := bytes.Fields(line)
		if len(words) < 2 {
			return c.errorf("an edge needs two vertices, and this line has fewer; is the file cut short?")
		}
		var ends [2]int32
		for i := range ends {
			n, err := strconv.ParseInt(string(words[i]), 10, 32)
			if ends[i] = int32(n); err != nil {
				return c.errorf("%s is not a vertex from %d to %d", text.Quote(string(words[i])), c.base, c.vertices+c.base-1)
			}
		}
		from, to = ends[0], ends[1]
	}
	for _, v := range [2]int32{from, to} {
		if int(v) < c.base || int(v)-c.base >= c.vertices {
			return c.errorf("vertex %d is outside %d..%d, which the header declares; correct it, or see --base", v, c.base, c.vertices+c.base-1)
		}
	}
	c.Add(from, to)
	return c.Err()
}

func (c *counted) miscount() error {
	return c.errorf("the file ends after %s, but its header says %d; is it cut short, or is the count wrong?", text.Count(len(c.edges), "edge"), c.promised)
}

func isDIMACSComment(line []byte) bool { return len(line) > 0 && line[0] == 'c' }

func (r *Reader) readDIMACS() (*Named, error) {
	line, ok := r.next()
	for ok && isDIMACSComment(line) {
		line, ok = r.next()
	}
	header := strings.Fields(string(line))
	c, err := r.newCounted(header[2], header[3])
	if err != nil {
		return nil, err
	}
	for line, ok := r.next(); ok; line, ok = r.next() {
		switch kind := line[0]; {
		case kind == 'e' || kind == 'a':
			err = c.addLine(bytes.TrimLeft(line[1:], " \t"))
		case kind-'0' <= 9: // PACE leaves the letter out
			err = c.addLine(line)
		case kind != 'c' && kind != 'n' && kind != 'v':
			err = r.errorf("%s is no DIMACS line; an edge is \"e 1 2\", and a comment begins with c", text.Quote(string(line)))
		}
		if err != nil {
			return nil, err
		}
	}
	if len(c.edges) < c.promised {
		return nil, c.miscount()
	}
	return c.numbered(c.base, c.vertices, Unstated)
}

func (r *Reader) readMatrixMarket() (*Named, error) {
	line, _ := r.next()
	banner := strings.Fields(strings.ToLower(string(line)))
	if len(banner) != 5 || banner[2] != "coordinate" {
		return nil, r.errorf("only a coordinate matrix is a graph; the first line should read like %q", "%%MatrixMarket matrix coordinate pattern general")
	}
	direction, known := map[string]Direction{"general": Directed, "symmetric": Undirected, "skew-symmetric": Undirected, "hermitian": Undirected}[banner[4]]
	if !known {
		return nil, r.errorf("%s is not general, symmetric, skew-symmetric or hermitian", text.Quote(banner[4]))
	}
	line, ok := r.next()
	for ok && line[0] == '%' {
		line, ok = r.next()
	}
	size := strings.Fields(string(line))
	if len(size) != 3 {
		return nil, r.errorf("the line with the numbers of rows, columns and entries is missing; is the file cut short?")
	}
	if size[0] != size[1] {
		return nil, r.errorf("the matrix is %s by %s, but that of a graph is square", text.Shorten(size[0]), text.Shorten(size[1]))
	}
	c, err := r.newCounted(size[0], size[2])
	if err != nil {
		return nil, err
	}
	for line, ok := r.next(); ok; line, ok = r.next() {
		if line[0] != '%' {
			if err := c.addLine(line); err != nil {
				return nil, err
			}
		}
	}
	if len(c.edges) != c.promised {
		return nil, c.miscount()
	}
	return c.numbered(c.base, c.vertices, direction)
}
