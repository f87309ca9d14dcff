package certificate

import (
	"errors"
	"math/big"

	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/script"
	"example.test/lastmove.git/internal/tuple"
	"example.test/lastmove.git/internal/value"
)

// A scripted game runs the source that the certificate holds. Its states are its tuples.
type scripted struct {
	*checker
	game *script.Rules
}

func newScript(c *checker) (_ *scripted, release func(), _ error) {
	parameters := map[string]*big.Int{}
	for name, digits := range c.Game.For {
		n, err := numbers(digits, 1)
		if err != nil {
			return nil, nil, err
		}
		parameters[name] = n[0]
	}
	game, err := script.Load(c.budget, "script", c.Game.Script, parameters, nil)
	if err != nil {
		return nil, nil, err
	}
	return &scripted{c, game}, game.Machine.Watch(c.budget), nil
}

func (s *scripted) key(state string) (tuple.Key, error) {
	if state == "" {
		return nil, nil
	}
	list, err := numbers(state, 0)
	return tuple.OfBig(list), err
}

func (s *scripted) state(place string) (string, error) {
	_, err := s.key(place)
	return place, err
}

func (s *scripted) options(state string, _ position) (ending value.Outcome, moves []position, err error) {
	var list tuple.Moves
	key, err := s.key(state)
	if err == nil {
		ending, err = s.game.Expand(s.budget, key, &list)
	}
	if err == nil {
		err = s.budget.Reserve(8*list.Bytes(), "the list of one position's moves")
	}
	if err != nil {
		return value.None, nil, err
	}
	defer s.budget.Release(8 * list.Bytes())
	for parts := range list.All() {
		var left position
		for _, part := range parts {
			left = append(left, number.Join(part.Bigs()))
		}
		if moves = append(moves, left); len(left) > 1 && s.stuck != value.Loss {
			return value.None, nil, errors.New("a split needs normal play")
		}
	}
	return ending, moves, nil
}
