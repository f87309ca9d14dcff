package certificate

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

// A piece's state is its distance from the goal along each axis, on a board too.
type piece struct {
	*checker
	moves []stride
	size  []*big.Int // rows and columns; nil on piles
	goal  string
}

type stride struct {
	step     []*big.Int
	min, max *big.Int // max is nil for an endless ride
}

var one = big.NewInt(1)

// numbers reads plain decimal numbers, joined by commas. count, if not 0, is how many there must be.
func numbers(s string, count int) ([]*big.Int, error) {
	if strings.Trim(s, "-,0123456789") == "" {
		if list, err := number.ParseList(s); err == nil && (count == 0 || len(list) == count) && number.Join(list) == s {
			return list, nil
		}
	}
	return nil, fmt.Errorf("%s is not the list of whole numbers that belongs here", text.Quote(s))
}

// boardSize reads the board, and checks that the map, if there is one, has that size.
func (g *Game) boardSize() ([]*big.Int, error) {
	size, err := numbers(strings.Replace(g.Board, "x", ",", 1), 2)
	if err != nil || size[0].Sign() <= 0 || size[1].Sign() <= 0 {
		return nil, errors.New("the board is not ROWSxCOLS")
	}
	if g.Map != nil && (number.Clamp(size[0]) != len(g.Map) || slices.ContainsFunc(g.Map, func(row string) bool {
		return len(row) != number.Clamp(size[1]) || strings.Trim(row, ".#") != ""
	})) {
		return nil, errors.New("the map is not rows of . and # that fill the board")
	}
	return size, nil
}

func newPiece(c *checker) (_ *piece, err error) {
	p := &piece{checker: c}
	piles := 0
	if c.Game.Board != "" || c.Game.Map != nil {
		if p.size, err = c.Game.boardSize(); err != nil {
			return nil, err
		}
		piles = 2
	}
	for _, m := range c.Game.Moves {
		step, err := numbers(m.Step, piles)
		if err != nil {
			return nil, err
		}
		multiples, err := numbers(strings.TrimSuffix(m.Min+","+m.Max, ","), 0)
		if err != nil || len(multiples) > 2 || multiples[0].Sign() <= 0 || m.Max == "" && m.Min != "1" || slices.IndexFunc(step, notZero) < 0 ||
			multiples[0].Cmp(multiples[len(multiples)-1]) > 0 {
			return nil, fmt.Errorf("the move %s takes nothing, or its multiples are no range", text.Quote(m.Step))
		}
		piles, p.moves = len(step), append(p.moves, stride{step, multiples[0], append(multiples, nil)[1]})
	}
	if len(p.moves) == 0 {
		return nil, errors.New("the piece has no move")
	}
	p.goal = strings.Repeat(",0", piles)[1:]
	return p, nil
}

func notZero(n *big.Int) bool { return n.Sign() != 0 }

func (p *piece) piles(state string) ([]*big.Int, error) {
	at, err := numbers(state, len(p.moves[0].step))
	if err == nil && !(p.inside(at) && p.free(at)) {
		err = fmt.Errorf("position %s is off the board or on a barrier", text.Quote(state))
	}
	return at, err
}

func (p *piece) state(place string) (string, error) {
	at, err := numbers(place, len(p.moves[0].step))
	if err != nil {
		return "", err
	}
	for i, side := range p.size {
		at[i].Sub(side, at[i])
	}
	_, err = p.piles(number.Join(at))
	return number.Join(at), err
}

func (p *piece) inside(at []*big.Int) bool {
	for i, n := range at {
		if n.Sign() < 0 || p.size != nil && n.Cmp(p.size[i]) >= 0 {
			return false
		}
	}
	return true
}

// free takes a position that is inside.
func (p *piece) free(at []*big.Int) bool {
	rows := p.Game.Map
	return rows == nil || rows[len(rows)-1-int(at[0].Int64())][len(rows[0])-1-int(at[1].Int64())] == '.'
}

func (s stride) from(at []*big.Int, k *big.Int) []*big.Int {
	to := make([]*big.Int, len(at))
	for i := range at {
		to[i] = new(big.Int).Sub(at[i], new(big.Int).Mul(k, s.step[i]))
	}
	return to
}

func (p *piece) options(state string, toward position) (value.Outcome, []position, error) {
	at, err := p.piles(state)
	if err != nil || state == p.goal {
		return value.Unmoved(p.Game.Misere), nil, err
	}
	var moves []position
	blocks := p.Game.Map != nil && !p.Game.Jump
	for _, m := range p.moves {
		first, last := m.min, m.max
		if len(toward) == 1 { // only one multiple can lead there
			target, err := p.piles(toward[0])
			if err != nil {
				return value.None, nil, err
			}
			i := slices.IndexFunc(m.step, notZero)
			k := new(big.Int).Quo(new(big.Int).Sub(at[i], target[i]), m.step[i])
			if k.Cmp(first) < 0 || last != nil && k.Cmp(last) > 0 {
				continue
			}
			first, last = k, k
		}
		k := new(big.Int).Set(first)
		if blocks {
			k.Set(one)
		}
		for ; last == nil || k.Cmp(last) <= 0; k.Add(k, one) {
			to := m.from(at, k)
			if !p.inside(to) || blocks && !p.free(to) {
				break
			}
			if p.free(to) && k.Cmp(first) >= 0 {
				moves = append(moves, position{number.Join(to)})
			}
			if bytes := budget.Product(len(moves), 128+len(state)); bytes > p.budget.Left() {
				return value.None, nil, p.budget.Reserve(bytes, "the list of one position's moves")
			}
			if err := p.spend(len(state)); err != nil {
				return value.None, nil, err
			}
		}
	}
	return value.None, moves, nil
}

// threatens reports whether a piece is one move from the goal.
func (p *piece) threatens(state string) (bool, error) {
	if _, err := p.piles(p.goal); err != nil {
		return false, nil // the goal is a barrier
	}
	_, moves, err := p.options(state, position{p.goal})
	return slices.ContainsFunc(moves, func(m position) bool { return m[0] == p.goal }), err
}

// safeOptions leaves out the moves that reach the goal, or let the opponent reach it.
func (p *piece) safeOptions(at, _ position) (value.Outcome, []position, error) {
	if len(at) != 1 {
		return value.None, nil, errors.New("an entry of first-home evidence is one piece")
	}
	_, moves, err := p.options(at[0], nil)
	moves = slices.DeleteFunc(moves, func(m position) bool {
		threat, failed := p.threatens(m[0])
		err = errors.Join(err, failed)
		return threat || m[0] == p.goal
	})
	return value.None, moves, err
}

// firstHomeOutcome: who must make an unsafe move loses, so the safe moves form a normal sum.
func (p *piece) firstHomeOutcome(at position, safeGrundy func(string) *big.Int) value.Outcome {
	if slices.Contains(at, p.goal) {
		return value.Loss
	}
	for _, state := range at {
		if threat, err := p.threatens(state); err != nil {
			return value.None
		} else if threat {
			return value.Win
		}
	}
	return outcomeOf(xor(at, safeGrundy))
}
