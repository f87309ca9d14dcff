// Package search solves any game from its rules alone: a memoised depth-first search of what play
// can reach, then backward analysis of the positions that lead to a cycle.
//
// O(positions + moves), with no recursion. Moves are kept only where there are cycles.
// The root package tests it against a brute force.
package search

import (
	"errors"
	"math"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/graph"
	"example.test/lastmove.git/internal/retrograde"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// A Result is what is known of one position.
type Result struct {
	Score   value.Score // its distance means nothing if Splits is set
	Grundy  int32       // NoGrundy unless play from here is normal, with no draw and no cycle
	Returns bool        // play can reach a cycle
	Splits  bool        // play can reach a move that splits
	state   state
}

// Measure returns one value, as a table would hold it.
func (r Result) Measure(m value.Measure) int32 {
	return [...]int32{value.Outcomes: int32(r.Score.Outcome()), value.Grundy: r.Grundy, value.Distances: int32(r.Score)}[m]
}

// NoGrundy stands where a position has no Grundy value.
const NoGrundy = -1

type state uint8

const (
	listed  state = iota // seen as a move, and not yet expanded
	open                 // on the stack
	waiting              // for the backward analysis; Score holds its best settled move
	settled
)

// ErrSplit is the error for a split in a game where XOR would be wrong.
var ErrSplit = errors.New("split needs normal play with no cycle, where every ending is a loss; drop --misere and --stuck, and let result return only \"loss\" or None")

// A Search remembers every position that it has solved. After an error it must not be used again.
type Search struct {
	game  tuple.Game
	stuck value.Outcome

	index   index
	results []Result
	stack   []frame
	options []int32 // the moves of the positions on the stack; ^id joins a split
	waiters []int32
	first   []int32 // waiter i moves to arcs[first[i]:first[i+1]]
	arcs    []int32

	moves    tuple.Moves
	mex      value.Mex
	reserved int64
}

type frame struct {
	id           int32
	first, after int // options[first:] are its moves, and those before options[after] have been visited
}

// New returns a search of a game in which a player with no move has the outcome stuck.
func New(game tuple.Game, stuck value.Outcome) *Search { return &Search{game: game, stuck: stuck} }

// Len returns how many positions the search has met.
func (s *Search) Len() int { return len(s.results) }

// Bytes returns the memory that the search holds.
func (s *Search) Bytes() int64 {
	return int64(s.index.bytes()+12*cap(s.results)+24*cap(s.stack)+4*(cap(s.options)+cap(s.waiters)+cap(s.first)+cap(s.arcs))) + s.moves.Bytes()
}

// Solve returns the result at p.
func (s *Search) Solve(b *budget.Budget, p tuple.Key) (Result, error) {
	root := s.intern(p)
	if s.results[root].state == settled {
		return s.results[root], nil
	}
	s.reserved = s.Bytes()
	err := s.expand(b, root)
	for effort := 0; err == nil && len(s.stack) > 0; {
		top := &s.stack[len(s.stack)-1]
		if top.after == len(s.options) {
			err = s.finish(*top)
			s.options, s.stack = s.options[:top.first], s.stack[:len(s.stack)-1]
			continue
		}
		next := max(s.options[top.after], ^s.options[top.after])
		if top.after++; s.results[next].state == listed {
			if err = s.expand(b, next); err == nil {
				if effort += 1 + s.moves.Len(); effort > 1<<12 {
					effort, err = 0, s.account(b)
				}
			}
		}
	}
	if err == nil && len(s.waiters) > 0 {
		err = s.settleWaiters(b)
	}
	return s.results[root], err
}

func (s *Search) intern(p tuple.Key) int32 {
	id, fresh := s.index.intern(p)
	if fresh {
		s.results = append(s.results, Result{})
	}
	return id
}

func (s *Search) account(b *budget.Budget) error {
	const work = "searching positions"
	if len(s.results) > math.MaxInt32/2 || len(s.arcs) > math.MaxInt32/2 {
		return budget.Limitf("the search has passed 2^30 positions or moves, which is the limit; try a smaller game")
	}
	// A slice that grows is held twice until the collector frees the old copy.
	if grown := s.Bytes() - s.reserved; grown > 0 {
		if err := b.Grow(2*grown, work, int64(s.Len())); err != nil {
			return err
		}
		s.reserved += grown
	}
	return b.Check(work, int64(s.Len()), 0)
}

// expand settles a position where the game ends, and pushes any other.
func (s *Search) expand(b *budget.Budget, id int32) error {
	s.moves.Reset()
	ending, err := s.game.Expand(b, s.index.key(id), &s.moves)
	if err != nil {
		return err
	}
	if s.moves.Len() == 0 {
		if ending == value.None {
			ending = s.stuck
		}
		if s.results[id] = (Result{Score: value.Ended(ending), state: settled}); ending != value.Loss {
			s.results[id].Grundy = NoGrundy
		}
		return nil
	}
	s.results[id].state = open
	s.stack = append(s.stack, frame{id, len(s.options), len(s.options)})
	for i := range s.moves.Len() {
		p, joined := s.moves.At(i)
		option := s.intern(p)
		if joined {
			option = ^option
		}
		s.options = append(s.options, option)
	}
	return nil
}

// finish values a position whose moves have all been visited.
func (s *Search) finish(f frame) error {
	r := Result{Score: value.NoScore, state: settled}
	options, normal, arcs := s.options[f.first:], true, len(s.arcs)
	for i := 0; i < len(options); i++ {
		id := options[i]
		to := s.results[id]
		for i+1 < len(options) && options[i+1] < 0 {
			i++
			part := s.results[^options[i]]
			if to.state != settled || part.state != settled || to.Grundy == NoGrundy || part.Grundy == NoGrundy {
				return ErrSplit
			}
			if to.Grundy, to.Splits, to.Score = to.Grundy^part.Grundy, true, value.Ended(value.Win); to.Grundy == 0 {
				to.Score = value.Ended(value.Loss)
			}
		}
		if to.state != settled {
			s.arcs, normal = append(s.arcs, id), false
			continue
		}
		r.Score, r.Returns, r.Splits = max(r.Score, to.Score.Before()), r.Returns || to.Returns, r.Splits || to.Splits
		if normal = normal && to.Grundy != NoGrundy; normal {
			s.mex.Add(to.Grundy)
		}
	}
	if r.Grundy = s.mex.Take(); !normal {
		if r.Grundy = NoGrundy; r.Splits {
			return ErrSplit
		}
	}
	if len(s.arcs) > arcs {
		r.state, r.Returns = waiting, true
		s.waiters, s.first = append(s.waiters, f.id), append(s.first, int32(arcs))
	}
	s.results[f.id] = r
	return nil
}

// settleWaiters solves the positions that lead to a cycle. Their settled moves are exits.
func (s *Search) settleWaiters(b *budget.Budget) error {
	for i, id := range s.waiters {
		s.results[id].Grundy = int32(i) // borrowed, to renumber the arcs
	}
	for i, id := range s.arcs {
		s.arcs[i] = s.results[id].Grundy
	}
	before := b.Left()
	game, err := retrograde.OnGraph(b, graph.FromLists(append(s.first, int32(len(s.arcs))), s.arcs))
	if err != nil {
		return err
	}
	scores, err := retrograde.Scores(b, game, func(v int32, _ bool) value.Score { return s.results[s.waiters[v]].Score })
	if err != nil {
		return err
	}
	for i, id := range s.waiters {
		s.results[id] = Result{Score: scores[i], Grundy: NoGrundy, Returns: true, state: settled}
	}
	s.waiters, s.first, s.arcs = nil, nil, nil
	b.Release(before - b.Left())
	return nil
}
