package cli

import (
	"io"

	"github.com/spf13/cobra"

	"example.test/lastmove.git/stubs"
)

func (a *app) stubs() *cobra.Command {
	return &cobra.Command{
		Use: "stubs", Short: "print the type stubs of lastmove's names, for your editor", Args: cobra.NoArgs,
		Long: "Examples:\n  lastmove stubs > lastmove.pyi\n\n" +
			"Save them beside your scripts and problem files. An editor or mypy then knows what\n" +
			"`from lastmove import Input, solve, split` brings in.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), stubs.Python)
			return err
		},
	}
}
