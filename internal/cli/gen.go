package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"
	"github.com/spf13/cobra"

	"example.test/lastmove.git/internal/budget"
	"example.test/lastmove.git/internal/problem"
	"example.test/lastmove.git/internal/stress"
	"example.test/lastmove.git/internal/text"
)

type genFlags struct {
	stressFlags
	folder, ending string
	files          int
	kills          []string
	force          bool
}

const mostFiles = 10_000

func (a *app) gen() *cobra.Command {
	f := &genFlags{stressFlags: stressFlags{app: a}}
	return a.command(verb{
		use: "gen PROBLEM --out DIR", short: "write a problem's test files",
		examples: `  lastmove gen circle-vs-triangle --out tests
  lastmove gen poj-1067 --out more --files 4 --seed 7`,
		about: "Writes 01.in, 01.ans and so on: samples, edge cases and full-size cases, with outcomes in balance.\n" +
			"Each --kill \"./wrong\" adds a case which that program fails; exits 1 if one survives ten seconds.",
		run: f.run,
	}, func(cmd *cobra.Command) {
		cmd.Flags().StringVar(&f.folder, "out", "", "the `folder` to write to")
		cmd.Flags().IntVar(&f.files, "files", 12, "write `N` tests, besides those for --kill")
		cmd.Flags().StringArrayVar(&f.kills, "kill", nil, "a wrong program's `command`; repeat it for several")
		cmd.Flags().StringVar(&f.ending, "ext", "ans", "the `ending` of answer files: ans or out")
		cmd.Flags().BoolVar(&f.force, "force", false, "replace test files that are already there")
		f.add(cmd)
	})
}

func (f *genFlags) run(args []string) error {
	switch {
	case len(args) != 1 || f.folder == "":
		return errors.New("give one problem and a folder, as in: lastmove gen poj-1067 --out tests")
	case f.files < 1:
		return errors.New("--files must be at least 1")
	case f.files > mostFiles:
		return budget.Limitf("--files may be at most %d", mostFiles)
	case f.ending != "ans" && f.ending != "out":
		return fmt.Errorf("--ext %s is not ans or out", text.Quote(f.ending))
	case f.program.TimeLimit <= 0:
		return errors.New("--time-limit must be positive; write one like 2s")
	}
	if err := f.checkFolder(); err != nil {
		return err
	}
	p, err := f.loadProblem(args[0])
	if err != nil {
		return err
	}
	files, err := stress.Generate(f.ctx, p, f.seed, f.files)
	var survivors []string
	for i := 0; err == nil && i < len(f.kills); i++ {
		var killer *stress.File
		if killer, err = f.kill(p, f.kills[i]); killer != nil {
			files = append(files, *killer)
		} else {
			survivors = append(survivors, f.kills[i])
		}
	}
	if err == nil {
		err = f.write(files)
	}
	if err != nil || survivors == nil {
		return err
	}
	for _, command := range survivors {
		f.printf("%s survived: no input was found that it fails.\n", command)
	}
	return errDifference
}

// checkFolder refuses, before any work, to touch tests that are already there.
func (f *genFlags) checkFolder() error {
	entries, err := os.ReadDir(f.folder)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("--out %s: %w", f.folder, cause(err))
	}
	isTest := regexp.MustCompile(`(?i)^\d+\.(in|ans|out)$`).MatchString
	if i := slices.IndexFunc(entries, func(e os.DirEntry) bool { return isTest(e.Name()) }); i >= 0 && !f.force {
		return fmt.Errorf("%s is already there; choose another --out, or give --force to replace tests", filepath.Join(f.folder, entries[i].Name()))
	}
	return nil
}

func (f *genFlags) kill(p *problem.Problem, command string) (_ *stress.File, err error) {
	// On Windows a backslash belongs to the path.
	if f.program.Command, err = shlex.Split(strings.ReplaceAll(command, string(filepath.Separator), "/")); err != nil || len(f.program.Command) == 0 {
		return nil, fmt.Errorf("--kill %s is no command; write one like \"python3 wrong.py\"", text.Quote(command))
	}
	report, err := stress.Hunt(f.ctx, p, f.program, f.seed, usualHunt)
	if err != nil || report.Failure == nil {
		return nil, err
	}
	failure := report.Failure
	return &stress.File{About: fmt.Sprintf("%s of %s", failure.Verdict, command), Input: failure.Input, Output: failure.Expected, Cases: failure.Cases}, nil
}

func (f *genFlags) write(files []stress.File) error {
	if err := os.MkdirAll(f.folder, 0o777); err != nil {
		return fmt.Errorf("--out %s: %w", f.folder, cause(err))
	}
	for i, file := range files {
		stem := filepath.Join(f.folder, fmt.Sprintf("%0*d", max(2, len(fmt.Sprint(len(files)))), i+1))
		if err := f.writeBytes(stem+".in", []byte(file.Input)); err != nil {
			return err
		}
		if err := f.writeBytes(stem+"."+f.ending, []byte(file.Output)); err != nil {
			os.Remove(stem + ".in") // an input with no answer, or with an old one, is no test
			return err
		}
		if f.printf("%s.in  %s", stem, file.About); file.Cases != nil {
			f.printf(", %s", text.Count(len(file.Cases), "case"))
		}
		f.printf("\n")
	}
	return nil
}
