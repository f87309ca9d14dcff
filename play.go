package lastmove

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// Position returns where the pieces stand. It is empty for a trail whose token is not yet placed.
func (s *Solver) Position(ctx context.Context, game Game) (Position, error) {
	return with(s.atPosition(ctx, game), func(g *setup) (Position, error) {
		if g.trail != nil {
			return g.position(g.pieces[max(len(g.pieces)-1, 0):]), nil
		}
		return g.position(g.pieces), nil
	})
}

// Moves returns every position that one legal move reaches, good or bad, in ascending order.
func (s *Solver) Moves(ctx context.Context, game Game) ([]Position, error) {
	return with(s.atPosition(ctx, game), func(g *setup) ([]Position, error) {
		moves, err := g.legalMoves()
		if err != nil {
			return nil, err
		}
		return g.positions(g.sorted(moves))
	})
}

// Play returns the game after a move to a position. If the move is illegal, the error says why.
func (s *Solver) Play(ctx context.Context, game Game, to Position) (Game, error) {
	return with(s.atPosition(ctx, game), func(g *setup) (Game, error) {
		if err := g.advance(to, g.used()); err != nil {
			return game, err
		}
		switch {
		case g.trail != nil:
			game.After = slices.Concat(game.After, g.position(g.pieces[len(g.pieces)-1:]))
		case len(game.Piles) > 0:
			game.Piles, game.After = g.position(g.pieces), nil
		default:
			game.Start, game.After = g.position(g.pieces), nil
		}
		return game, nil
	})
}

// stalling is how long Reply looks for the longest defence.
const stalling = 250 * time.Millisecond

// Reply returns a move that keeps a win or a draw. In a lost position it returns the move that
// loses last if that is quickly found, and else a short one. It returns nil if the game is over.
func (s *Solver) Reply(ctx context.Context, game Game) (Position, error) {
	a, err := s.Solve(ctx, game, Ask{})
	if err != nil {
		return nil, err
	} else if a.Outcome != Loss {
		return a.Best, nil
	}
	brief, cancel := context.WithTimeout(ctx, stalling)
	defer cancel()
	reply, err := with(s.atPosition(brief, game), (*setup).longestDefence)
	if errors.Is(err, ErrLimit) {
		return with(s.atPosition(ctx, game), (*setup).shortMove)
	}
	return reply, err
}

func (g *setup) longestDefence() (Position, error) {
	timed, err := g.timing()
	if err != nil {
		return nil, err
	}
	moves, err := g.legalMoves()
	if err != nil {
		return nil, err
	}
	best, err := firstWithScore(g.sorted(moves), timed)
	if best == nil || err != nil {
		return nil, err
	}
	return g.position(g.after(*best)), nil
}

// shortMove returns some legal move without listing the whole of a long ride.
func (g *setup) shortMove() (Position, error) {
	if g.piece == nil || g.piece.Map != nil {
		moves, err := g.legalMoves()
		if len(moves) == 0 {
			return nil, err
		}
		return g.position(g.after(moves[0])), nil
	}
	for i, k := range g.pieces {
		for _, m := range g.piece.Moves {
			if from := k.Bigs(); !g.isOver() && !isHome(k) && g.piece.Longest(m, from).Cmp(m.Min) >= 0 {
				return g.position(g.after(move{i, []tuple.Key{tuple.OfBig(m.From(from, m.Min))}})), nil
			}
		}
	}
	return nil, nil
}

func isHome(k tuple.Key) bool {
	return !slices.ContainsFunc(k.Bigs(), func(n *big.Int) bool { return n.Sign() != 0 })
}

// isOver reports whether one piece at home has ended a game of several.
func (g *setup) isOver() bool { return g.firstHome() && slices.ContainsFunc(g.pieces, isHome) }

// legalMoves lists every move, in no order, and perhaps twice.
func (g *setup) legalMoves() (moves []move, _ error) {
	if g.trail != nil {
		_, targets := g.rest()
		for v := range targets {
			if moves = append(moves, stepTo(v)); len(moves)%4096 == 0 {
				if err := g.budget.Grow(4096*64, "listing the moves", int64(len(moves))); err != nil {
					return nil, err
				}
			}
		}
		return moves, nil
	}
	if g.isOver() {
		return nil, nil
	}
	for i, k := range g.pieces {
		var list tuple.Moves
		_, err := g.game.Expand(g.budget, k, &list)
		if err == nil {
			err = g.budget.Grow(8*list.Bytes(), "listing the moves", int64(len(moves)))
		}
		if err != nil {
			return nil, err
		}
		for leaves := range list.All() {
			moves = append(moves, move{i, slices.Clone(leaves)})
		}
	}
	return moves, nil
}

// used returns the vertices that a trail's token has stood on.
func (g *setup) used() map[int]bool {
	used := map[int]bool{}
	for i := 0; g.trail != nil && i < len(g.pieces); i++ {
		used[vertexOf(g.pieces[i])] = true
	}
	return used
}

// advance plays a move, or says why it is illegal. For a trail it keeps used up to date.
func (g *setup) advance(to Position, used map[int]bool) error {
	keys, err := g.keys(to)
	if err != nil {
		return err
	}
	if g.trail != nil {
		err = g.checkStep(keys, used)
		keys = append(g.pieces, keys...)
	} else {
		err = g.checkMove(keys)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", text.Shorten(to.String()), err)
	}
	g.pieces = keys
	return nil
}

func (g *setup) checkStep(keys []tuple.Key, used map[int]bool) error {
	if len(keys) != 1 {
		return errors.New("a move of the token is one place")
	}
	v := vertexOf(keys[0])
	if used[v] {
		return errors.New("the token has stood there already; choose a place that it has not")
	}
	if last := len(g.pieces) - 1; last >= 0 && !g.trail.Graph.Joins(vertexOf(g.pieces[last]), v) {
		return fmt.Errorf("the token is on %s, and no step leads from there to here; choose a neighbour", Position{g.layout.place(g.pieces[last])})
	}
	used[v] = true
	return nil
}

func (g *setup) checkMove(to []tuple.Key) error {
	equal := func(a, b []tuple.Key) bool {
		return slices.EqualFunc(a, b, func(x, y tuple.Key) bool { return bytes.Equal(x, y) })
	}
	extra := len(to) - len(g.pieces) // what a split adds
	if extra < 0 || extra > 0 && (g.piece != nil || g.token != nil) {
		return fmt.Errorf("give the place of every piece, as in %s", text.Shorten(g.position(g.pieces).String()))
	}
	if g.isOver() {
		return errors.New("a piece is home, so the game is over")
	}
	why := errors.New("a turn moves one piece, and leaves the others where they are")
	for i, from := range g.pieces {
		if !equal(g.pieces[:i], to[:i]) {
			break
		} else if !equal(g.pieces[i+1:], to[i+1+extra:]) {
			continue
		}
		if g.piece != nil {
			if why = g.piece.Legal(from.Bigs(), to[i].Bigs()); why == nil {
				return nil
			}
			why = fmt.Errorf("from %s, %w", text.Shorten(string(g.layout.place(from))), why)
			continue
		}
		var list tuple.Moves
		ending, err := g.game.Expand(g.budget, from, &list)
		if err != nil {
			return err
		}
		for leaves := range list.All() {
			if equal(leaves, to[i:i+1+extra]) {
				return nil
			}
		}
		if why = fmt.Errorf("no move leads there from %s", text.Shorten(Position{g.layout.place(from)}.String())); ending != value.None {
			why = errors.New("the game is over")
		}
	}
	return why
}
