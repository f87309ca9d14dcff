package cli

import (
	"errors"
	"os"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"example.test/lastmove.git/internal/problem"
	"example.test/lastmove.git/internal/render"
	"example.test/lastmove.git/internal/stress"
	"example.test/lastmove.git/internal/text"
)

type stressFlags struct {
	*app
	seed    uint64
	program stress.Program
	json    bool
}

const usualHunt = 10 * time.Second

func (f *stressFlags) add(cmd *cobra.Command) {
	completeProblems(cmd)
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "the `number` that decides the random cases")
	cmd.Flags().DurationVar(&f.program.TimeLimit, "time-limit", 2*time.Second, "the `time` that one run of the program may take")
}

func (a *app) stress() *cobra.Command {
	f := &stressFlags{app: a}
	return a.command(verb{
		use: "stress PROBLEM -- COMMAND...", short: "find the smallest input that breaks your program",
		examples: `  lastmove stress circle-vs-triangle --timeout 1s -- lastmove judge circle-vs-triangle
  lastmove stress poj-1067 --timeout 1s --seed 7 --json -- lastmove judge poj-1067`,
		about: "Put your own program after --, as in -- ./a.out or -- python3 solution.py. It runs with no shell, on legal inputs.\n" +
			"--timeout bounds the hunt; a failure is then still shrunk. Exits 1 if the program fails.",
		ownClock: true, timeout: usualHunt, run: f.run,
	}, func(cmd *cobra.Command) {
		f.add(cmd)
		cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	})
}

func (f *stressFlags) run(args []string) error {
	if len(args) < 2 {
		return errors.New("give a problem, then -- and your program, as in: lastmove stress poj-1067 -- ./a.out")
	}
	if f.program.Command = args[1:]; f.program.TimeLimit <= 0 || f.timeout == 0 {
		return errors.New("--time-limit and --timeout must be positive; write them like 2s")
	}
	p, err := f.loadProblem(args[0])
	if err != nil {
		return err
	}
	report, err := stress.Hunt(f.ctx, p, f.program, f.seed, f.timeout)
	if err != nil {
		return err
	}
	failure := report.Failure
	switch {
	case failure == nil && f.json:
		f.printf("%s\n", render.Object(render.Field{Key: "verdict", Value: render.String(stress.OK)},
			render.Field{Key: "cases", Value: render.Number(report.Cases)}, render.Field{Key: "runs", Value: render.Number(report.Runs)}))
		return nil
	case failure == nil:
		f.printf("No failure in %s cases of %d to %s bytes, in %s.\n", humanize.Comma(int64(report.Cases)), report.Shortest, humanize.Comma(int64(report.Longest)), text.Count(report.Runs, "run"))
		f.printf("They ran from %s to %s.\n", text.Quote(report.First), text.Quote(report.Largest))
		if report.Exhausted {
			f.printf("The hunt ran out of new cases.\n")
		} else {
			f.printf("That is no proof. A longer --timeout, or another --seed, tries more.\n")
		}
		return nil
	case f.json:
		f.printf("%s\n", render.Object(render.Field{Key: "verdict", Value: render.String(failure.Verdict)}, render.Field{Key: "input", Value: render.String(failure.Input)},
			render.Field{Key: "expected", Value: render.String(failure.Expected)}, render.Field{Key: "got", Value: render.String(failure.Got)}))
	default:
		f.describe(p, report, args[0])
	}
	return errDifference
}

func (f *stressFlags) describe(p *problem.Problem, report *stress.Report, name string) {
	failure := report.Failure
	f.printf("%s", map[stress.Verdict]string{stress.WrongAnswer: "Wrong answer", stress.Crash: "Crash", stress.Timeout: "Timeout"}[failure.Verdict])
	if failure.Detail != "" {
		f.printf(": %s", failure.Detail)
	}
	if f.printf(".\n"); !report.Shrunk {
		f.printf("Shrinking ran out of time, so a smaller input may fail too.\n")
	} else if len(failure.Cases) > 1 && failure.Verdict != stress.Timeout {
		f.printf("It takes these %d cases together, so look for state that is not reset between cases.\n", len(failure.Cases))
	}
	for _, part := range [][2]string{{"Input", failure.Input}, {"Expected", failure.Expected}, {"Got", failure.Got}, {"Its standard error", failure.Stderr}} {
		if body := strings.TrimRight(part[1], "\n"); body != "" {
			f.printf("\n%s:\n%s\n", part[0], text.Abridge(body, 4000))
		} else if part[0] == "Got" {
			f.printf("\nGot nothing.\n")
		}
	}
	defer p.Under(f.ctx)()
	for _, a := range p.Explain(failure.Cases[failure.Suspect]) {
		if f.printf("\n%s\n%s\n", a.Reading, verdicts[a.Outcome]); a.Best != nil {
			f.printf("Best move: %s\n", text.Abridge(a.Best.String(), 200))
		}
		f.printf("Why: %s\n", a.Reason)
	}
	command := render.Shell(f.program.Command...)
	if len(failure.Input) <= 400 {
		escaped := strings.NewReplacer("\n", `\n`, `\`, `\\`).Replace(failure.Input)
		f.printf("\nReplay: printf %%b %s | %s\n", render.Shell(escaped), command)
	} else {
		f.printf("\nReplay, and get the whole input as JSON: %s --seed %d --time-limit %s --json -- %s\n", render.Shell(os.Args[0], "stress", name), f.seed, f.program.TimeLimit, command)
	}
}
