package script

import (
	"slices"

	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/formula/law"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/game/ground"
	inputs "example.test/lastmove.git/internal/game/shape"
	"example.test/lastmove.git/internal/python/position"
)

// Domain implements game.Rules. A table holds piles up to a corner, or inputs up to a size.
func (r *Rules) Domain(spec game.Spec) (d *game.Domain, err error) {
	if err := r.checkSpec(spec); err != nil {
		return nil, err
	}
	switch {
	case spec.HasInputs():
		d, err = r.domainOfInputs(spec)
	case !slices.Equal(spec.Grounds(), []string{"piles"}):
		err = diagnostic.Errorf("a table runs up to {{piles}}, or over the lists of {{items}} or the words of " +
			"{{letters}} up to {{length}}, or over {{trees}} or a {{grid}}; give one of those")
	default:
		d, err = ground.PilesDomain(spec, readPiles)
	}
	if err != nil {
		return nil, err
	}
	d.Side = game.Side(spec.Side)
	return d, nil
}

func (r *Rules) domainOfInputs(spec game.Spec) (*game.Domain, error) {
	space, err := r.Space(spec)
	if err != nil {
		return nil, err
	}
	return position.DomainOfInputs(space, spec.EveryNumbering)
}

// Space implements game.Starter.
func (r *Rules) Space(spec game.Spec) (law.Space, error) {
	if err := r.checkSpec(spec); err != nil {
		return law.Space{}, err
	}
	if r.native == nil && r.signature.use == asNumber && r.game.Piles == 0 && spec.First == "" {
		return law.Space{}, diagnostic.Optionf(spec.Grounds()[0], " gives a whole input, but %s takes a number; "+
			"give {{piles}}, or let it take the input, or make its position with {{position}}", r.signature)
	}
	return inputs.SpaceOf(spec)
}

// Fit implements game.Starter.
func (r *Rules) Fit(p game.Pos, option string) (game.Pos, error) {
	if r.native != nil && !position.IsPiles(p) {
		return nil, errNativePosition
	}
	return r.fitted(p, option)
}
