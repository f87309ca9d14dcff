package graph

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/text"
)

// Limits of a DOT file. Its parser recurses on nesting, and along a chain a -> b -> c.
const (
	MaxDOTSize  = 16 << 20
	MaxDOTDepth = 1000
)

func (r *Reader) readDOT() (*Named, error) {
	var source []byte
	lines := 1
	for line, ok := r.next(); ok; line, ok = r.next() {
		source = append(source, bytes.Repeat([]byte{'\n'}, r.number-lines)...) // keep the line numbers
		if source, lines = append(source, line...), r.number; len(source) > MaxDOTSize {
			return nil, budget.Limitf("a DOT file may have %d MiB, and this one has more; write the graph as an edge list", MaxDOTSize>>20)
		}
	}
	source = append(source, '\n')
	if line, ok := nestsTooDeep(source); ok {
		r.number = line
		return nil, budget.Limitf("braces nest more than %d deep, which is the limit", MaxDOTDepth)
	}
	if err := r.budget.Reserve(64*int64(len(source)), "parsing the DOT file"); err != nil {
		return nil, err
	}
	defer r.budget.Release(64 * int64(len(source)))
	file, err := dot.ParseBytes(source)
	if err != nil {
		return nil, r.dotError(err)
	}
	if len(file.Graphs) != 1 {
		return nil, r.errorf("the file holds %d graphs; put each in a file of its own", len(file.Graphs))
	}
	d := dotGraph{Builder: NewBuilder(r.budget), subgraphs: map[string][]int32{}}
	if d.statements(file.Graphs[0].Stmts); file.Graphs[0].Directed {
		return d.Finish(Directed)
	}
	return d.Finish(Undirected)
}

// nestsTooDeep counts the braces outside strings and comments.
func nestsTooDeep(source []byte) (line int, ok bool) {
	depth := 0
	for i := 0; i < len(source); i++ {
		skipTo := func(end string) {
			for i++; i < len(source) && !bytes.HasPrefix(source[i:], []byte(end)); i++ {
				if source[i] == '\\' && end == `"` {
					i++
				}
			}
		}
		switch rest := source[i:]; {
		case rest[0] == '"':
			skipTo(`"`)
		case bytes.HasPrefix(rest, []byte("/*")):
			skipTo("*/")
		case rest[0] == '#' || bytes.HasPrefix(rest, []byte("//")):
			skipTo("\n")
		case rest[0] == '}':
			depth = max(depth-1, 0)
		case rest[0] == '{':
			if depth++; depth > MaxDOTDepth {
				return 1 + bytes.Count(source[:i], []byte{'\n'}), true
			}
		}
	}
	return 0, false
}

func (r *Reader) dotError(err error) error {
	parts := regexp.MustCompile(`(?s)^(\d+):\d+: error: (.*)`).FindStringSubmatch(err.Error())
	if parts == nil {
		return r.errorf("bad DOT: %s", text.Abridge(err.Error(), 200))
	}
	line, _ := strconv.Atoi(parts[1])
	if line > r.number || strings.Contains(parts[2], "end-of-file") && !strings.HasPrefix(parts[2], "expected one of end-of-file") {
		return r.errorf("the DOT file ends before its graph does; is it cut short, or is a } missing?")
	}
	return r.lines.ErrorAt(line, "bad DOT: %s", text.Abridge(parts[2], 200))
}

type dotGraph struct {
	*Builder
	subgraphs map[string][]int32 // a name that comes again means the same subgraph
}

// statements adds what a block says. Every vertex that it names goes on the list of declared ones.
func (d *dotGraph) statements(list []ast.Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *ast.NodeStmt:
			d.vertices(s.Node)
		case *ast.Subgraph:
			d.vertices(s)
		case *ast.EdgeStmt:
			from := d.vertices(s.From)
			for edge := s.To; edge != nil; edge = edge.To {
				to := d.vertices(edge.Vertex)
				for i := 0; i < len(from) && d.err == nil; i++ {
					for _, w := range to {
						d.Add(from[i], w)
					}
				}
				from = to
			}
		}
	}
}

func (d *dotGraph) vertices(v ast.Vertex) []int32 {
	start := len(d.declared)
	switch v := v.(type) {
	case *ast.Node:
		d.Declare(d.Vertex([]byte(unquoteDOT(v.ID))))
	case *ast.Subgraph:
		if d.statements(v.Stmts); v.ID != "" {
			name := unquoteDOT(v.ID)
			d.subgraphs[name] = append(d.subgraphs[name], d.declared[start:]...)
			return d.subgraphs[name]
		}
	}
	return d.declared[start:len(d.declared):len(d.declared)]
}

func unquoteDOT(id string) string {
	switch {
	case strings.HasPrefix(id, `"`):
		return strings.NewReplacer(`\"`, `"`, "\\\n", "").Replace(id[1 : len(id)-1])
	case strings.HasPrefix(id, "<"):
		return id[1 : len(id)-1]
	}
	return id
}
