package web

import (
	"bytes"
	"errors"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/ui/option"
	"example.test/lastmove.git/internal/ui/render"
)

// move checks the user's move, or makes the solver's, and spells it as the solver does.
func (c *call) move() (reply, error) {
	type moved struct {
		To    *string `json:"to"` // null if the game is over
		Gain  int64   `json:"gain,omitzero"`
		Again bool    `json:"again,omitzero"`
	}
	session, err := c.session()
	if err != nil {
		return reply{}, err
	}
	if c.To != nil {
		session, err = option.PlayTyped(c.ctx, session, *c.To)
	} else {
		var to lastmove.Position
		to, err = session.Reply(c.ctx)
		if to == nil {
			return jsonReply(moved{}, err)
		}
		session, err = session.Play(c.ctx, to)
	}
	if err != nil {
		return reply{}, err
	}
	gain, again := session.Played()
	return jsonReply(moved{new(session.Position().String()), gain, again}, nil)
}

var errNoPicture = errors.New("this game has no picture; a picture shows one or two piles, a board or a graph")

func (c *call) picture() (reply, error) {
	kind, known := map[string]string{"png": "image/png", "svg": "image/svg+xml"}[c.Format]
	if !known {
		return reply{}, errors.New("format must be png or svg")
	}
	g, err := c.game(option.ForPosition)
	if err != nil {
		return reply{}, err
	}
	if len(g.Word)+len(g.Position) > 0 {
		return reply{}, errNoPicture
	}
	g.Piles, g.Start = g.Piles[:min(len(g.Piles), 1)], nil
	t, err := c.solver.Table(c.ctx, g, lastmove.Measure(c.Value))
	if err != nil {
		return reply{}, err
	}
	if len(t.Shape) > 2 {
		return reply{}, errNoPicture
	}
	var picture bytes.Buffer
	err = render.NewSheet(t).Picture(c.ctx, &picture, c.Format)
	return reply{kind, picture.Bytes()}, err
}

func (c *call) certificate() (reply, error) {
	session, err := c.session()
	if err != nil {
		return reply{}, err
	}
	a, err := session.Solve(c.ctx, lastmove.Ask{Certificate: true})
	if err != nil {
		return reply{}, err
	}
	return reply{"application/json", a.Certificate}, nil
}
