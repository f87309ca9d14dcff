package certificate

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A walk is a token or a trail. Vertices count from 0; on a board, row by row.
//
// A token's state is its vertex. A trail's is its vertex and then, ascending, the used vertices
// that border on what it can still reach. Before the token is placed, the state is empty.
type walk struct {
	*checker
	trail bool
	size  int

	cols  int
	steps [][2]int

	first, targets []int32   // the edges as the file lists them
	reverse        [][]int32 // the other direction of undirected edges, once it is needed
}

func newWalk(c *checker) (*walk, error) {
	g := &c.Game
	w := &walk{checker: c, trail: g.Rules == "trail"}
	if w.trail && c.stuck != value.Unmoved(g.Misere) {
		return nil, errors.New("a stuck trail is a loss, or a win under misère play")
	}
	if g.Graph != nil && g.Board == "" && g.Map == nil {
		return w, w.readEdges(g.Graph)
	}
	size, err := g.boardSize()
	if err != nil || g.Graph != nil || !w.trail || len(g.Step) > 100 {
		return nil, errors.New("the game needs a graph, or a trail on a board")
	}
	w.cols = number.Clamp(size[1])
	cells := budget.Product(number.Clamp(size[0]), w.cols)
	if cells >= 1<<31 {
		return nil, budget.Limitf("the board has 2^31 cells or more, which is beyond the limit")
	}
	if err := c.budget.Reserve(18*cells, "checking the board"); err != nil {
		return nil, err
	}
	w.size = int(cells)
	for _, leap := range g.Step {
		pair, err := numbers(leap, 2)
		if err != nil {
			return nil, err
		}
		a, b := number.Clamp(pair[0]), number.Clamp(pair[1])
		for _, s := range [][2]int{{a, b}, {a, -b}, {-a, b}, {-a, -b}, {b, a}, {b, -a}, {-b, a}, {-b, -a}} {
			if !slices.Contains(w.steps, s) {
				w.steps = append(w.steps, s)
			}
		}
	}
	return w, nil
}

func (w *walk) readEdges(g *Graph) error {
	w.size = strings.Count(g.Edges, ";")
	if err := w.budget.Reserve(40*int64(w.size)+6*int64(len(g.Edges)), "checking the graph"); err != nil {
		return err
	}
	if len(g.Edges) >= 1<<31 || !strings.HasSuffix(g.Edges, ";") || g.Names != nil && len(g.Names) != w.size || g.First < 0 || g.First > 1<<40 {
		return errors.New("the graph's edges and names do not agree")
	}
	w.first, w.targets = make([]int32, 1, w.size+1), make([]int32, 0, w.size+strings.Count(g.Edges, " "))
	for list := range strings.SplitSeq(g.Edges[:len(g.Edges)-1], ";") {
		var err error
		if w.targets, err = w.vertices(w.targets, list); err != nil {
			return err
		}
		w.first = append(w.first, int32(len(w.targets)))
	}
	return nil
}

// vertices appends the numbers in s, which spaces or commas separate.
func (w *walk) vertices(list []int32, s string) ([]int32, error) {
	for at := 0; at < len(s); at++ {
		start, v := at, 0
		for ; at < len(s) && s[at]-'0' <= 9 && v < w.size; at++ {
			v = v*10 + int(s[at]-'0')
		}
		if at == start || v >= w.size || at < len(s) && s[at] != ' ' && s[at] != ',' || !w.exists(v) {
			return nil, fmt.Errorf("%s is not a list of vertices", text.Quote(s))
		}
		list = append(list, int32(v))
	}
	return list, nil
}

func (w *walk) exists(v int) bool { return w.Game.Map == nil || w.Game.Map[v/w.cols][v%w.cols] == '.' }

// listed calls visit with where the edges of v lead. An undirected edge may be listed at one end only.
func (w *walk) listed(v int, visit func(int)) {
	if w.first != nil {
		for _, u := range w.targets[w.first[v]:w.first[v+1]] {
			visit(int(u))
		}
	}
	for _, s := range w.steps {
		row, col := v/w.cols+s[0], v%w.cols+s[1]
		if 0 <= row && row < w.size/w.cols && 0 <= col && col < w.cols && w.exists(row*w.cols+col) {
			visit(row*w.cols + col)
		}
	}
}

func (w *walk) directed() bool { return w.Game.Graph != nil && w.Game.Graph.Directed }

func (w *walk) joins(u, v int) (found bool) {
	if w.listed(u, func(x int) { found = found || x == v }); !w.directed() {
		w.listed(v, func(x int) { found = found || x == u })
	}
	return found
}

func (w *walk) neighbours(v int) (list []int) {
	w.listed(v, func(u int) { list = append(list, u) })
	if w.first != nil && !w.directed() {
		if w.reverse == nil {
			w.reverse = make([][]int32, w.size)
			for from := range w.size {
				w.listed(from, func(to int) { w.reverse[to] = append(w.reverse[to], int32(from)) })
			}
		}
		for _, u := range w.reverse[v] {
			list = append(list, int(u))
		}
	}
	return list
}

func (w *walk) vertex(place string) (int, error) {
	v := -1
	switch g := w.Game.Graph; {
	case g != nil && g.Names != nil:
		v = slices.Index(g.Names, place)
	case g != nil:
		if n, err := numbers(place, 1); err == nil {
			v = number.Clamp(n[0]) - g.First
		}
	default:
		if n, err := numbers(place, 2); err == nil && n[0].BitLen() < 32 && n[1].Sign() > 0 && number.Clamp(n[1]) <= w.cols {
			v = (number.Clamp(n[0])-1)*w.cols + number.Clamp(n[1]) - 1
		}
	}
	if v < 0 || v >= w.size || !w.exists(v) {
		return 0, fmt.Errorf("there is no place %s", text.Quote(place))
	}
	return v, w.spend(w.size >> 6)
}

func (w *walk) state(place string) (string, error) {
	v, err := w.vertex(place)
	return strconv.Itoa(v), err
}

// follow returns the vertices of a trail that has come this way.
func (w *walk) follow(places []string) (path []int, err error) {
	used := map[int]bool{}
	for i, place := range places {
		v, err := w.vertex(place)
		if err != nil {
			return nil, err
		}
		if used[v] || i > 0 && !w.joins(path[i-1], v) {
			return nil, fmt.Errorf("the token cannot move to %s", text.Quote(place))
		}
		path, used[v] = append(path, v), true
	}
	return path, nil
}

// after returns the position at the end of a path.
func (w *walk) after(path []int) (position, error) {
	if len(path) == 0 {
		return position{""}, nil
	}
	state, err := w.trailState(path[len(path)-1], path)
	return position{state}, err
}

// trailState returns the state with the token on v, after it has stood on used.
func (w *walk) trailState(v int, used []int) (string, error) {
	met := map[int]bool{v: true}
	var border []int
	for queue := []int{v}; len(queue) > 0; queue = queue[1:] {
		next := w.neighbours(queue[0])
		for _, u := range next {
			if !met[u] && slices.Contains(used, u) {
				border = append(border, u)
			} else if !met[u] {
				queue = append(queue, u)
			}
			met[u] = true
		}
		if err := w.spend(len(next) + len(used)); err != nil {
			return "", err
		}
		if bytes := 48 * int64(len(met)); bytes > w.budget.Left() {
			return "", w.budget.Reserve(bytes, "what the token can reach")
		}
	}
	slices.Sort(border)
	return number.Join(number.Bigs(append([]int{v}, border...)...)), nil
}

func (w *walk) options(state string, toward position) (_ value.Outcome, moves []position, _ error) {
	listed, err := w.vertices(nil, state)
	if err != nil || !w.trail && len(listed) != 1 {
		return value.None, nil, fmt.Errorf("%s is no state of the token", text.Quote(state))
	}
	var used, next []int
	for _, v := range listed {
		used = append(used, int(v))
	}
	if len(used) > 0 {
		next = w.neighbours(used[0])
	}
	for v := 0; v < w.size && len(used) == 0; v++ {
		if w.exists(v) {
			next = append(next, v)
		}
	}
	for _, v := range next {
		to := strconv.Itoa(v)
		if w.trail {
			if slices.Contains(used, v) || len(toward) == 1 && !strings.HasPrefix(toward[0]+",", to+",") {
				continue
			}
			if to, err = w.trailState(v, used); err != nil {
				return value.None, nil, err
			}
		}
		moves = append(moves, position{to})
	}
	return value.None, moves, nil
}
