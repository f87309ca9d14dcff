package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/formula"
	"example.test/lastmove.git/internal/render"
	"example.test/lastmove.git/internal/text"
)

type formulaFlags struct {
	gameFlags
	measure           lastmove.Measure
	emit, certificate string
	json              bool
}

func (a *app) formula() *cobra.Command {
	f := &formulaFlags{gameFlags: gameFlags{app: a}}
	return a.command(verb{
		use: "formula PIECE", short: "find a closed form, prove it, print it as code",
		examples: `  lastmove formula king
  lastmove formula knight --stuck draw --emit python
  lastmove formula "1 3 4" --value grundy
  lastmove formula "1 2 k" --for k=3..12`,
		about: "Covers one or two piles of every size, and prints only what it has proved. With no --timeout it gives up after about ten seconds.",
		run:   f.run,
	}, func(cmd *cobra.Command) {
		f.addRules(cmd)
		cmd.Flags().StringVar((*string)(&f.measure), "value", "outcome", "the `kind` of value: outcome or grundy")
		cmd.Flags().StringVar(&f.emit, "emit", "", "print a whole program in this `language`: python, cpp or go")
		cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
		cmd.Flags().StringVar(&f.certificate, "certificate", "", "also write the proof to `FILE`, for lastmove verify")
		choices(cmd, "value", "outcome", "grundy")
		choices(cmd, "emit", formula.Languages...)
	})
}

const insteadOfFormula = "\nLook for a pattern with `lastmove table GAME --piles N,N -o table.png`, and test a guess with `lastmove check`."

func (f *formulaFlags) run(args []string) error {
	game, ranges, err := f.read(args)
	switch {
	case err != nil:
		return err
	case f.emit != "" && !slices.Contains(formula.Languages, f.emit):
		return fmt.Errorf("--emit %s is not python, cpp or go", text.Quote(f.emit))
	case f.emit != "" && f.json:
		return errors.New("--emit and --json both say what to print; give one")
	case ranges != nil && f.emit+f.certificate != "":
		return errors.New("--emit and --certificate are for one game; give --for one value")
	case ranges != nil:
		return f.sweep(game, ranges)
	}
	form, err := f.solver.Formula(f.ctx, game, f.measure)
	if errors.Is(err, lastmove.ErrLimit) {
		return fmt.Errorf("%w%s", err, insteadOfFormula)
	} else if err == nil && f.certificate != "" {
		err = f.writeBytes(f.certificate, form.Certificate)
	}
	switch {
	case err != nil:
	case f.emit != "":
		var program string
		program, err = form.Emit(f.emit)
		f.out.WriteString(program)
	case f.json:
		f.printf("%s\n", render.Object(formulaFields(form)...))
	default:
		f.printf("%s\nFor the player to move:\n%sProof: %s.\n", form.Reading, spellFormula(form), form.Proof)
	}
	return err
}

func formulaFields(form *lastmove.Formula) []render.Field {
	fields := []render.Field{{Key: "formula", Value: render.Array(form.Lines, render.String)}, {Key: "proof", Value: render.String(form.Proof)}}
	if form.Period != nil {
		fields = append(fields, render.Field{Key: "period", Value: render.JSON(form.Period.String())}, render.Field{Key: "start", Value: render.JSON(form.Start.String())})
	}
	return fields
}

func spellFormula(form *lastmove.Formula) string {
	lines := "  " + strings.Join(form.Lines, "\n  ") + "\n"
	if form.Period != nil {
		lines += fmt.Sprintf("  (period %d, from x = %d)\n", form.Period, form.Start)
	}
	return lines
}

// sweep prints each form once, under all the parameters that share it.
func (f *formulaFlags) sweep(game lastmove.Game, ranges []lastmove.Range) error {
	var forms []string
	sharing := map[string][]string{}
	var missing, stopped error
	for game := range lastmove.Sweep(game, ranges...) {
		form, err := f.solver.Formula(f.ctx, game, f.measure)
		if err != nil && (!errors.Is(err, lastmove.ErrLimit) || f.ctx.Err() != nil) {
			stopped = fmt.Errorf("%s: %w", render.Parameters(game.For), err)
			break
		}
		spelled, fields := "  no formula found\n", []render.Field{{Key: "formula", Value: render.Null}}
		if err == nil {
			spelled, fields = spellFormula(form), formulaFields(form)
		} else {
			missing = cmp.Or(missing, budget.Limitf("%s: %w%s", render.Parameters(game.For), err, insteadOfFormula))
		}
		if f.json {
			f.printf("%s\n", render.Object(slices.Insert(fields, 0, render.Field{Key: "parameters", Value: render.ParametersJSON(game.For)})...))
		} else if sharing[spelled] = append(sharing[spelled], render.Parameters(game.For)); len(sharing[spelled]) == 1 {
			forms = append(forms, spelled)
		}
	}
	for _, form := range forms {
		f.printf("%s:\n%s", strings.Join(sharing[form], ", "), form)
	}
	if len(forms) > 0 {
		f.printf("Each form is proved for piles of every size. Nothing is claimed for other parameters.\n")
	}
	return cmp.Or(stopped, missing)
}
