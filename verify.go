package lastmove

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"example.test/lastmove.git/internal/certificate"
	"example.test/lastmove.git/internal/formula"
	"example.test/lastmove.git/internal/text"
)

// ErrFalse matches, by [errors.Is], the error for a certificate that can be read but does not prove its claim.
var ErrFalse = certificate.ErrFalse

// A Claim is what a certificate proves: the value of one position, or a formula.
type Claim struct {
	Reading  string // the game that the certificate holds, in one line
	Outcome  Outcome
	Best     Position
	Grundy   *big.Int
	Distance *int
	Formula  []string // as in [Formula.Lines]
}

// Verify checks a certificate, which errors call name, with a checker that shares no code with any solver.
func (s *Solver) Verify(ctx context.Context, name string, r io.Reader) (*Claim, error) {
	b := s.budget(ctx)
	data, err := text.ReadWhole(b, name, r)
	if err != nil {
		return nil, err
	}
	file, err := certificate.Parse(name, data)
	if err != nil && bytes.ContainsFunc(data, func(c rune) bool { return c > 127 }) {
		// Names keep their characters where possible, so fold only a file that does not parse.
		if folded := []byte(text.Fold(string(data))); json.Valid(folded) {
			file, err = certificate.Parse(name, folded)
		}
	}
	if err != nil {
		return nil, err
	}
	if err := file.Check(b); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	c := &Claim{Reading: describe(&file.Game), Outcome: Outcome(file.Outcome), Best: places(file.Best), Distance: file.Distance}
	if file.Grundy != "" {
		c.Grundy, _ = new(big.Int).SetString(file.Grundy, 10)
	}
	if file.Formula != nil {
		e, first := file.Evidence[0], file.Game.Moves[0]
		piles, grundy := strings.Count(first.Step, ",")+1, e.Value == "grundy"
		if file.Formula.Law != nil {
			c.Formula = formula.Spell(file.Formula.Law, piles, grundy)
		} else {
			c.Formula = formula.SpellTheorem(e.Theorem, piles, first.Min, first.Max, file.Game.Misere, grundy)
		}
	}
	return c, nil
}

func places(list []string) (p Position) {
	for _, place := range list {
		p = append(p, Place(place))
	}
	return p
}

// describe says what a checked certificate is about, from the file alone.
func describe(g *certificate.Game) string {
	line := map[string]string{"piece": "A piece with moves", "trail": "Trail", "token": "Token", "script": "The script in the certificate"}[g.Rules]
	var details []string
	for _, m := range g.Moves {
		if g.Rules == "piece" {
			details = append(details, m.Step+text.If(m.Max == "1", "", "*"+text.If(m.Max == "", "", m.Min+".."+m.Max)))
		}
	}
	if g.Rules == "trail" && g.Graph == nil {
		details = slices.Concat([]string{"with steps"}, g.Step)
	}
	for name, n := range g.For {
		if g.Rules == "script" {
			details = append(details, "for "+text.Quote(name)+"="+n)
			slices.Sort(details)
		}
	}
	if len(details) > 0 {
		line += " " + text.Abridge(strings.Join(details, " "), 200)
	}
	at := text.Abridge(places(g.Position).String(), 200)
	switch {
	case g.Rules == "script" || g.Rules == "piece" && g.Board == "":
		line, at = line+" on piles "+text.If(g.Position == nil, "of every size", at), ""
	case g.Graph != nil && g.Rules != "piece":
		line += fmt.Sprintf(" on %s graph of %s", text.If(g.Graph.Directed, "a directed", "an undirected"), text.Count(strings.Count(g.Graph.Edges, ";"), "vertex"))
	default:
		line += fmt.Sprintf(" on a board of %s with %s", text.Shorten(g.Board), text.Count(strings.Count(strings.Join(g.Map, ""), "#"), "barrier"))
	}
	switch {
	case g.Rules == "trail" && at == "":
		line += "; the first move places the token"
	case g.Rules == "trail":
		line += "; the token has stood on " + at
	case at != "":
		line += ", standing on " + at
	}
	for _, rule := range []struct {
		holds bool
		words string
	}{{g.Misere && (g.Rules == "piece" || g.Rules == "trail"), "misère"}, {g.Jump && g.Rules == "piece", "rides jump over barriers"}, {g.End == "first-home", "the first piece home ends the game"}} {
		if rule.holds {
			line += "; " + rule.words
		}
	}
	return line + "; being stuck is a " + g.Stuck + "."
}
