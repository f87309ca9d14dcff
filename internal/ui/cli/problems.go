package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/contest/problem"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/python/migrate"
	"example.test/lastmove.git/problems"
)

func (a *app) problems() *cobra.Command {
	return a.command(verb{
		use: "problems [NAME]", short: "list the built-in contest problems, or print one's file",
		examples: `  lastmove problems
  lastmove problems life-winner-bo`,
		about: "A printed file is a good start for a problem of your own.",
		run: func(args []string) error {
			if len(args) > 1 {
				return errors.New("give one problem's name, or none for the list")
			}
			if len(args) == 1 {
				source, err := builtIn(args[0])
				a.out.WriteString(source)
				return err
			}
			for _, name := range problems.Names() {
				source, _ := problems.Source(name)
				a.printf("%-25s %s\n", name, problem.Title(source))
			}
			return nil
		},
	}, completeProblems)
}

func completeProblems(cmd *cobra.Command) {
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return problems.Names(), cobra.ShellCompDirectiveDefault
	}
}

func builtIn(name string) (string, error) {
	if source, ok := problems.Source(name); ok {
		return source, nil
	}
	hint := text.Suggest(name, problems.Names())
	if hint == "" {
		hint = "; `lastmove problems` lists them, and a file of your own ends in .py"
	}
	return "", fmt.Errorf("there is no problem called %s%s", text.Quote(name), hint)
}

func (a *app) loadProblem(name string) (_ *problem.Problem, err error) {
	file := lastmove.Script{Name: name + ".py"}
	if strings.HasSuffix(strings.ToLower(name), ".py") || migrate.IsStarlark(name) {
		file, err = readFile(name, func(name string, r io.Reader) (lastmove.Script, error) {
			return a.solver.ReadScript(a.ctx, name, r)
		})
	} else {
		file.Source, err = builtIn(name)
	}
	if err != nil {
		return nil, err
	}
	return problem.Load(a.ctx, &a.solver, file.Name, file.Source)
}
