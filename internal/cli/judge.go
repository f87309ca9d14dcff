package cli

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"
)

func (a *app) judge() *cobra.Command {
	var strict bool
	return a.command(verb{
		use: "judge PROBLEM [FILE]", short: "answer a contest problem's input in the judge's format",
		examples: `  echo "2  3 5 5  4 5 5" | lastmove judge life-winner-bo
  echo "5 8" | lastmove judge poj-1067 --strict`,
		about: "Reads FILE, or standard input. At a bad case it keeps the answers already printed, and exits 2.",
		run: func(args []string) error {
			if len(args) < 1 || len(args) > 2 {
				return errors.New("give a problem, and perhaps an input file; `lastmove problems` lists the problems")
			}
			p, err := a.loadProblem(args[0])
			if err != nil {
				return err
			}
			defer p.Under(a.ctx)()
			_, err = readFile(append(args, "-")[1], func(name string, r io.Reader) (struct{}, error) {
				if r == os.Stdin {
					r = flushingReader{r, a}
				}
				return struct{}{}, p.Judge(name, r, strict, a.out)
			})
			return err
		},
	}, func(cmd *cobra.Command) {
		completeProblems(cmd)
		cmd.Flags().BoolVar(&strict, "strict", false, "validate: the limits and the layout of the lines must hold")
	})
}

// A flushingReader shows the answers so far before it waits for more input.
type flushingReader struct {
	io.Reader
	app *app
}

func (r flushingReader) Read(into []byte) (int, error) {
	_ = r.app.out.Flush() // the error stays in the writer
	return r.Reader.Read(into)
}
