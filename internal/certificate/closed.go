package certificate

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/certificate/law"
	"example.test/lastmove.git/internal/number"
	"example.test/lastmove.git/internal/value"
)

// A closedForm gives a position's Grundy value, or else its outcome.
type closedForm func(piles []*big.Int) *big.Int

// Witness returns the number on which a theorem's verdict rests. period is the shortest move plus the longest.
func Witness(theorem string, piles []*big.Int, period *big.Int) *big.Int {
	n := new(big.Int)
	switch theorem {
	case "nim":
		for _, pile := range piles {
			n.Xor(n, pile)
		}
	case "bishop":
		n = slices.MinFunc(piles, (*big.Int).Cmp)
	case "bachet":
		n.Mod(piles[0], period)
	case "wythoff": // floor(d * φ) = (d + isqrt(5d²)) / 2
		d := new(big.Int).Abs(n.Sub(piles[0], piles[1]))
		n.Sqrt(n.Mul(n.Mul(d, d), big.NewInt(5)))
		n.Rsh(n.Add(n, d), 1)
	}
	return n
}

// isMadeOf reports whether the piece has these endless rides, and no move that they do not make.
func (p *piece) isMadeOf(rides ...string) bool {
	var found []string
	for _, m := range p.moves {
		size := m.step[slices.IndexFunc(m.step, notZero)]
		direction := make([]string, len(m.step))
		for i, n := range m.step {
			if direction[i] = "0"; n.Sign() != 0 {
				if direction[i] = "1"; n.Cmp(size) != 0 {
					return false
				}
			}
		}
		if size.Sign() < 0 || !slices.Contains(rides, strings.Join(direction, ",")) {
			return false
		}
		if m.max == nil {
			found = append(found, number.Join(m.step))
		}
	}
	return !slices.ContainsFunc(rides, func(ride string) bool { return !slices.Contains(found, ride) })
}

func (p *piece) isNim() bool {
	rides := make([]string, len(p.moves[0].step))
	if len(rides) > len(p.moves) {
		return false
	}
	for i := range rides {
		rides[i] = p.goal[:2*i] + "1" + p.goal[2*i+1:]
	}
	return p.isMadeOf(rides...)
}

func lostIf(lost bool) *big.Int {
	if lost {
		return big.NewInt(int64(value.Loss))
	}
	return big.NewInt(int64(value.Win))
}

func allBelow(limit int64, piles []*big.Int) bool {
	return slices.MaxFunc(piles, (*big.Int).Cmp).Cmp(big.NewInt(limit)) < 0
}

// theorem returns what a classic theorem says, if it is about this piece.
func (p *piece) theorem(e Evidence, grundy bool) (closedForm, error) {
	first, misere := p.moves[0], p.Game.Misere
	normal := !misere && p.stuck == value.Loss
	var period *big.Int
	witness := func(piles []*big.Int) *big.Int { return Witness(e.Theorem, piles, period) }
	var form closedForm
	switch {
	case e.Theorem == "nim" && p.isNim() && misere:
		form = func(piles []*big.Int) *big.Int { return lostIf(notZero(witness(piles)) == allBelow(2, piles)) }
	case e.Theorem == "nim" && p.isNim(), e.Theorem == "bishop" && p.isMadeOf("1,1") && normal:
		form = fromGrundy(witness, grundy)
	case e.Theorem == "wythoff" && p.isMadeOf("1,0", "0,1", "1,1") && !grundy:
		form = func(piles []*big.Int) *big.Int {
			if misere && allBelow(3, piles) {
				return lostIf(slices.Contains([]string{"0,1", "1,0", "2,2"}, number.Join(piles)))
			}
			return lostIf(witness(piles).Cmp(slices.MinFunc(piles, (*big.Int).Cmp)) == 0)
		}
	case e.Theorem == "bachet" && len(p.moves) == 1 && number.Join(first.step) == "1" && first.max != nil && (normal || first.min.Cmp(one) == 0):
		period = new(big.Int).Add(first.min, first.max)
		form = fromGrundy(func(piles []*big.Int) *big.Int { return new(big.Int).Quo(witness(piles), first.min) }, grundy)
		if misere {
			form = func(piles []*big.Int) *big.Int { return lostIf(witness(piles).Cmp(one) == 0) }
		}
	default:
		return nil, fmt.Errorf("no theorem called %q gives these values for this piece", e.Theorem)
	}
	for i, state := range p.start {
		if piles, _ := p.piles(state); len(e.Witness) != len(p.start) || witness(piles).String() != e.Witness[i] {
			return nil, errors.New("the witness is not the one that the theorem names")
		}
	}
	return form, nil
}

func fromGrundy(g closedForm, wanted bool) closedForm {
	if wanted {
		return g
	}
	return func(piles []*big.Int) *big.Int { return lostIf(g(piles).Sign() == 0) }
}

// fan checks that the table repeats, and that the claimed law, if any, equals it.
func (p *piece) fan(e Evidence, grundy bool) (closedForm, error) {
	g := &law.Game{Goal: value.Unmoved(p.Game.Misere), Stuck: p.stuck, Grundy: grundy}
	for _, m := range p.moves {
		if p.size != nil && slices.ContainsFunc(m.step, func(n *big.Int) bool { return n.Sign() < 0 }) {
			return nil, errors.New("a fan knows of no far edge")
		}
		if err := g.Add(m.step, m.min, m.max); err != nil {
			return nil, err
		}
	}
	t := law.NewTable(g)
	err := e.Fan.Check(p.budget, t)
	if err == nil && p.Formula != nil {
		if err = errors.New("the formula has no law"); p.Formula.Law != nil {
			err = p.Formula.Law.Check(p.budget, e.Fan, t)
		}
	}
	return func(piles []*big.Int) *big.Int { return big.NewInt(int64(g.Value(t.State(e.Fan.ReduceBig(piles))))) }, err
}

func (c *checker) checkClosedForm(e Evidence) (err error) {
	p, isPiece := c.rules.(*piece)
	grundy := e.Value == "grundy"
	if !isPiece || c.Game.Map != nil || c.firstHome() || !grundy && e.Value != "outcome" || grundy && (c.Game.Misere || c.stuck != value.Loss) {
		return errors.New("a closed form does not give such values in this game")
	}
	var form closedForm
	if e.Kind == Theorem {
		form, err = p.theorem(e, grundy)
	} else {
		form, err = p.fan(e, grundy)
	}
	if err != nil {
		return err
	}
	of := func(at position) *big.Int {
		var all []*big.Int
		for _, state := range at {
			piles, _ := p.piles(state) // it is that of the start or of the best move, so it is valid
			all = append(all, piles...)
		}
		return form(all)
	}
	if grundy {
		c.knowGrundy(func(state string) *big.Int { return of(position{state}) })
		return nil
	}
	c.know(func(at position) value.Outcome {
		if len(at) > 1 && (e.Kind != Theorem || e.Theorem != "nim") { // several games of nim are one
			return value.None
		}
		return value.Outcome(of(at).Int64())
	})
	return nil
}

func (c *checker) checkFormula() error {
	e := c.Evidence[0]
	if c.Outcome+c.Grundy+c.Game.Board != "" || c.Best != nil || c.Distance != nil || c.Game.Position != nil || len(c.Evidence) > 1 ||
		e.Kind != Fan && (e.Kind != Theorem || c.Formula.Law != nil) {
		return errors.New("a formula is a claim about all piles, with one theorem or fan as its evidence")
	}
	return c.checkClosedForm(e)
}
