package graph

import (
	"bytes"
	"math/bits"
	"slices"
)

// graph6 and sparse6 are McKay's formats: each character from ? to ~ holds six bits.

func isSix(c byte) bool { return '?' <= c && c <= '~' }

func trimSixHeader(line []byte) []byte {
	return bytes.TrimPrefix(bytes.TrimPrefix(line, []byte(">>graph6<<")), []byte(">>sparse6<<"))
}

// looksLikeSix holds of any single word of such characters, since an edge needs two names.
func looksLikeSix(line []byte) bool {
	rest := bytes.TrimPrefix(trimSixHeader(line), []byte(":"))
	return len(line) > 0 && !slices.ContainsFunc(rest, func(c byte) bool { return !isSix(c) })
}

// sixOrder splits off the number of vertices.
func sixOrder(data []byte) (n int, rest []byte, ok bool) {
	skip, digits := 0, 1
	if bytes.HasPrefix(data, []byte("~~")) {
		skip, digits = 2, 6
	} else if bytes.HasPrefix(data, []byte("~")) {
		skip, digits = 1, 3
	}
	if len(data) < skip+digits {
		return 0, nil, false
	}
	for _, c := range data[skip : skip+digits] {
		n = n<<6 | int(c-'?')
	}
	return n, data[skip+digits:], true
}

func (r *Reader) readSix() (*Named, error) {
	line, ok := r.next()
	if ok && len(trimSixHeader(line)) == 0 {
		line, _ = r.next()
	}
	data, sparse := bytes.CutPrefix(trimSixHeader(line), []byte(":"))
	n, data, ok := sixOrder(data)
	switch {
	case !looksLikeSix(line):
		return nil, r.errorf("this is not graph6 or sparse6, as the first line is; if the file is an edge list, give every line two names")
	case !ok:
		return nil, r.errorf("the line ends inside its number of vertices; is it cut short?")
	case n > MaxVertices:
		return nil, tooManyVertices()
	case !sparse && len(data) != (n*(n-1)/2+5)/6:
		return nil, r.errorf("as graph6, a graph of %d vertices takes %d characters after its size, not %d; is it cut short? An edge list needs two names a line", n, (n*(n-1)/2+5)/6, len(data))
	}
	b, before := NewBuilder(r.budget), r.budget.Left()
	defer func() { r.budget.Release(before - r.budget.Left()) }() // a stream holds one graph at a time
	at := 0
	take := func(count int) (x int) {
		for range count {
			x = x<<1 | int(data[at/6]-'?')>>(5-at%6)&1
			at++
		}
		return x
	}
	if sparse {
		width := bits.Len(uint(max(n-1, 0)))
		for v := 0; at+1+width <= 6*len(data); {
			v += take(1)
			if x := take(width); v >= n || x >= n {
				break // padding
			} else if x > v {
				v = x
			} else {
				b.Add(int32(x), int32(v))
			}
		}
		return b.numbered(0, n, Undirected)
	}
	for v := range int32(n) {
		for u := range v {
			if take(1) == 1 {
				b.Add(u, v)
			}
		}
	}
	return b.numbered(0, n, Undirected)
}
