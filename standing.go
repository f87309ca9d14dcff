package lastmove

import (
	"errors"
	"fmt"
	"slices"

	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/tuple"
)

// starts returns the places where play begins, and the flag that gave them.
func (g *setup) starts() (places []Place, flag string) {
	switch {
	case len(g.Piles) > 0:
		return g.Piles, "--piles"
	case len(g.Start) > 0:
		return g.Start, "--start"
	case g.Map != nil && len(g.Map.cells.Starts) > 0:
		return g.Map.Starts(), "the map's start"
	case g.trail == nil && g.Graph == nil:
		return []Place{"1,1"}, "with no --start, the piece starts on"
	}
	return nil, ""
}

// keys reads a position.
func (g *setup) keys(places []Place) (keys []tuple.Key, err error) {
	keys = make([]tuple.Key, 0, len(places))
	for _, p := range places {
		k, err := g.layout.key(p)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text.Shorten(Position{p}.String()), err)
		}
		if g.groups == nil {
			keys = append(keys, k)
		}
		for g.groups != nil && len(k) > 0 {
			_, _, rest := k.Cut()
			keys, k = append(keys, k[:len(k)-len(rest):len(k)-len(rest)]), rest
		}
	}
	return keys, nil
}

// position is the inverse of keys.
func (g *setup) position(keys []tuple.Key) Position {
	if g.groups != nil {
		var grouped []tuple.Key
		for _, size := range g.groups {
			grouped, keys = append(grouped, slices.Concat(keys[:size]...)), keys[size:]
		}
		keys = grouped
	}
	p := make(Position, len(keys))
	for i, k := range keys {
		p[i] = g.layout.place(k)
	}
	return p
}

// place puts the pieces where play stands.
func (g *setup) place() (err error) {
	starts, flag := g.starts()
	if g.whole && len(g.Piles) == 0 {
		starts = g.Start // a table has no start, so one is only checked
	}
	if g.pieces, err = g.keys(starts); err != nil {
		return fmt.Errorf("%s %w", flag, err)
	}
	switch {
	case g.whole && (len(g.After) > 0 || len(g.Piles) > 1):
		return errors.New("a table holds every position of one piece; leave out --after, and give --piles once")
	case g.whole:
		return nil
	case g.trail != nil && len(starts) > 1:
		return fmt.Errorf("a trail has one token, but there are %d starts; give one --start", len(starts))
	case g.trail == nil && len(starts) == 0:
		return errors.New("a token needs a place to start; give --start VERTEX, or see every vertex with `lastmove table`")
	case len(starts) > 1 && len(g.After) > 0:
		return errors.New("--after is for one piece; with several, give where they stand now")
	}
	var used map[int]bool
	for i, p := range g.After {
		if g.trail != nil && used == nil {
			used = g.used()
		}
		if err := g.advance(Position{p}, used); err != nil {
			return fmt.Errorf("--after, move %d: %w", i+1, err)
		}
	}
	return nil
}

// firstHome reports whether bringing one piece home ends a game of several.
func (g *setup) firstHome() bool { return g.End == FirstHome && len(g.pieces) > 1 }
