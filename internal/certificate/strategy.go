package certificate

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/text"
	"example.test/lastmove.git/internal/value"
)

func split(at string) position { return strings.Split(at, " ") }

// index finds entries by their positions.
func index(entries []Entry) (map[string]*Entry, error) {
	byKey := make(map[string]*Entry, len(entries))
	for i, e := range entries {
		key := split(e.At).key()
		if byKey[key] != nil || e.Rank < 0 || e.Rank >= value.MaxDistance || e.Grundy < 0 || e.Grundy >= 1<<30 {
			return nil, fmt.Errorf("position %s is listed twice, or with a number out of range", text.Quote(e.At))
		}
		byKey[key] = &entries[i]
	}
	return byKey, nil
}

func (e *Entry) outcome() value.Outcome {
	if e == nil {
		return value.None
	}
	return value.Parse(e.Outcome)
}

func (e *Entry) score() value.Score { return value.In(e.outcome(), e.Rank) }

func unjustified(e Entry) error {
	return fmt.Errorf("the value of position %s does not follow from those of its moves", text.Quote(e.At))
}

// checkStrategy tests each entry against its moves. Ranks fall along every line that a winner
// forces, so such a line ends; and neither player can leave the drawn positions except by losing.
func (c *checker) checkStrategy(e Evidence) error {
	entries, err := index(e.Positions)
	if err != nil {
		return err
	}
	for _, entry := range e.Positions {
		holds, err := c.justified(entry, e, entries)
		if err != nil {
			return err
		} else if !holds {
			return unjustified(entry)
		}
	}
	c.know(func(p position) value.Outcome { return entries[p.key()].outcome() })
	if e.Kind == Distances {
		c.score = func(p position) (value.Score, bool) {
			if entry := entries[p.key()]; entry != nil {
				return entry.score(), true
			}
			return 0, false
		}
	}
	return nil
}

func (c *checker) justified(entry Entry, e Evidence, entries map[string]*Entry) (bool, error) {
	claimed, exact := entry.outcome(), e.Kind == Distances
	if claimed == value.Win && !exact && 0 < entry.Reply && entry.Reply <= len(e.Positions) {
		reply := &e.Positions[entry.Reply-1]
		legal, err := c.reaches(split(entry.At), split(reply.At))
		return legal && reply.outcome() == value.Loss && reply.Rank < entry.Rank, err
	}
	ending, options, err := c.options(split(entry.At), nil)
	if err != nil || ending != value.None {
		return claimed == ending && (!exact || entry.score() == value.Ended(ending)), err
	}
	best := value.NoScore
	for _, p := range options {
		option := entries[p.key()]
		if option.outcome() == value.None {
			return false, nil
		}
		best = max(best, option.score().Before())
	}
	if exact || claimed == value.Draw {
		return claimed != value.None && entry.score() == best, nil
	}
	return claimed == best.Outcome() && best.Distance() <= entry.Rank, nil
}

// checkGrundy tests that each entry holds the least value that none of its moves reaches.
// Falling ranks rule out cycles.
func (c *checker) checkGrundy(e Evidence) error {
	entries, err := index(e.Positions)
	if err != nil {
		return err
	}
	of := func(state string) *big.Int {
		if entry := entries[state]; entry != nil {
			return big.NewInt(int64(entry.Grundy))
		}
		return nil
	}
	options, whole := c.options, e.Kind == Grundy && c.firstHome()
	if e.Kind == FirstHome {
		piece, ok := c.rules.(*piece)
		if !ok || !c.firstHome() || c.Game.Misere || c.stuck != value.Loss {
			return errors.New("the first-home theorem needs several pieces under normal play")
		}
		options = piece.safeOptions
		c.know(func(p position) value.Outcome { return piece.firstHomeOutcome(p, of) })
	} else if whole { // such a game is no sum, so its entries are whole positions
		c.grundy = func(p position) *big.Int { return of(p.key()) }
		c.know(func(p position) value.Outcome { return outcomeOf(of(p.key())) })
	} else {
		c.knowGrundy(of)
	}
	for _, entry := range e.Positions {
		ending, moves, err := options(split(entry.At), nil)
		if err != nil {
			return err
		}
		if ending != value.None && ending != value.Loss || c.Game.Misere || c.Game.Rules == "script" && c.stuck != value.Loss {
			return errors.New("there are Grundy values only under normal play")
		}
		reached := map[int]bool{}
		for _, p := range moves {
			if whole {
				p = position{p.key()}
			}
			if slices.ContainsFunc(p, func(state string) bool { return entries[state] == nil || entries[state].Rank >= entry.Rank }) {
				return unjustified(entry)
			}
			reached[int(xor(p, of).Int64())] = true
		}
		mex := 0
		for reached[mex] {
			mex++
		}
		if mex != entry.Grundy {
			return unjustified(entry)
		}
	}
	return nil
}
