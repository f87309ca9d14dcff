package cli

import (
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/render"
)

type checkFlags struct {
	gameFlags
	guess lastmove.Guess
	json  bool
}

func (a *app) check() *cobra.Command {
	f := &checkFlags{gameFlags: gameFlags{app: a}}
	return a.command(verb{
		use: "check GAME", short: "test your own guess against the table",
		examples: `  lastmove check king --piles 200,200 --lose-if "x % 2 == 0 and y % 2 == 0"
  lastmove check rook --piles 60,60 --grundy-is "x ^ y"
  lastmove check 1..k --piles 200 --for k=3..30 --lose-if "x % (k + 1) == 0"`,
		about: "A guess is a Starlark expression in the piles x, y, z and w. Exits 1 with the smallest counterexample.",
		run:   f.run,
	}, func(cmd *cobra.Command) {
		cmd.Flags().StringVar(&f.guess.LoseIf, "lose-if", "", "a `condition` that holds exactly where the player to move loses")
		cmd.Flags().StringVar(&f.guess.GrundyIs, "grundy-is", "", "an `expression` for the Grundy value")
		f.add(cmd)
		cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	})
}

func (f *checkFlags) run(args []string) error {
	game, ranges, err := f.read(args)
	if err != nil {
		return err
	}
	v, err := f.solver.Check(f.ctx, game, f.guess, ranges...)
	switch {
	case err != nil:
		return err
	case v.Holds && f.json:
		f.printf("%s\n", render.Object(render.Field{Key: "holds", Value: "true"}, render.Field{Key: "positions", Value: render.Number(v.Positions)}))
		return nil
	case v.Holds:
		where := "of the board"
		if len(game.Piles) > 0 {
			where = "with piles up to " + string(game.Piles[0])
		}
		if len(f.sweeps) > 0 {
			where += ", for " + strings.Join(f.sweeps, " ")
		}
		f.printf("The guess holds on all %s positions %s.\nThat is no proof: it says nothing of other positions. `lastmove formula` looks for one.\n", humanize.Comma(v.Positions), where)
		return nil
	case f.json:
		fields := []render.Field{{Key: "holds", Value: "false"}, {Key: "position", Value: render.Position(v.Position)},
			{Key: "parameters", Value: render.ParametersJSON(v.Parameters)}, {Key: "outcome", Value: render.String(v.Answer.Outcome)}, {Key: "best", Value: render.Position(v.Answer.Best)}}
		if v.Answer.Grundy != nil {
			fields = append(fields, render.Field{Key: "grundy", Value: render.JSON(v.Answer.Grundy.String())})
		}
		f.printf("%s\n", render.Object(fields...))
		return errDifference
	}
	f.printf("The guess fails at %s", v.Position)
	if len(v.Parameters) > 0 {
		f.printf(", for %s", render.Parameters(v.Parameters))
	}
	f.printf(", where it gives %s. No counterexample is smaller.\n%s\n", v.Guessed, verdicts[v.Answer.Outcome])
	if v.Answer.Grundy != nil {
		f.printf("Grundy value: %d\n", v.Answer.Grundy)
	}
	if v.Answer.Best != nil {
		f.printf("Best move: %s\n", v.Answer.Best)
	}
	return errDifference
}
