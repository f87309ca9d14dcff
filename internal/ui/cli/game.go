package cli

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	lastmove "example.test/lastmove.git"
	"example.test/lastmove.git/internal/ui/option"
)

// gameFlags are the flags that describe a game.
type gameFlags struct {
	*app
	elsewhereFlags
	values option.Values
	use    option.Use

	sizesItsOwn bool // the verb needs no --length
}

func choices(cmd *cobra.Command, flag string, values ...string) {
	complete := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(flag, complete) // the flag exists
}

// add adds a flag for each option that a verb takes.
func (f *gameFlags) add(cmd *cobra.Command, use option.Use) {
	f.use = use
	for _, o := range option.All {
		if o.Use > use {
			continue
		}
		flag := cmd.Flags().VarPF(optionFlag{o, &f.values}, o.Name, "", o.Help)
		if o.Kind == option.Switch {
			flag.NoOptDefVal = "true"
		}
		if o.Choices != nil {
			choices(cmd, o.Name, o.Choices...)
		}
	}
	if use == option.ForTable {
		f.addElsewhere(cmd)
	}
	cmd.ValidArgs = option.GameNames()
}

// An optionFlag is an option as package pflag takes it.
type optionFlag struct {
	*option.Option
	values *option.Values
}

func (o optionFlag) String() string { return "" }

func (o optionFlag) Type() string {
	switch o.Kind {
	case option.Switch:
		return "bool"
	case option.List:
		return "stringArray"
	}
	return "string"
}

func (o optionFlag) Set(value string) error {
	if o.Kind == option.Switch {
		isOn, err := strconv.ParseBool(value)
		if err != nil {
			return err
		}
		value = strconv.FormatBool(isOn)
	}
	o.values.Add(o.Option, value)
	return nil
}

// openFile is an option.Opener.
func openFile(_, path string, read func(name string, r io.Reader) error) error {
	_, err := readFile(path, func(name string, r io.Reader) (struct{}, error) { return struct{}{}, read(name, r) })
	return err
}

// isPythonFile reports whether a name is that of a script or a problem file. A .star file is the stored form.
func isPythonFile(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".py") || strings.HasSuffix(name, ".star")
}

// withoutGraph reads all of the game but its graph.
func (f *gameFlags) withoutGraph(args []string) (*option.Draft, error) {
	if err := f.checkAgainst(args); err != nil {
		return nil, err
	} else if f.valuesFile != "" {
		return f.readValues()
	}
	if len(args) == 0 {
		return nil, errors.New(`name a game first: a piece such as queen or "1,2 2,1", trail, token, or a FILE.py`)
	}
	draft, err := f.draft()
	if err != nil {
		return nil, err
	}
	name := strings.Join(args, " ")
	draft.Game.Rules = lastmove.Named(name)
	if isPythonFile(name) || name == "-" {
		draft.Game.Rules, err = readFile(name, func(name string, r io.Reader) (lastmove.Script, error) {
			return f.solver.ReadScript(f.ctx, name, r)
		})
	}
	if err != nil {
		return nil, err
	}
	draft.Game.Rules = f.withFunction(draft.Game.Rules)
	return draft, draft.ReadMap(f.ctx, &f.solver, openFile)
}

func (f *gameFlags) draft() (*option.Draft, error) {
	if f.use == option.ForTable {
		return f.values.TableDraft(f.sizesItsOwn)
	}
	return f.values.Draft()
}

// read returns the whole game. Parameters with several values are in ranges, and not in the game.
func (f *gameFlags) read(args []string) (game lastmove.Game, ranges []lastmove.Range, err error) {
	draft, err := f.withoutGraph(args)
	if err == nil {
		err = draft.ReadGraph(f.ctx, &f.solver, openFile)
	}
	if err != nil {
		return game, nil, err
	}
	return draft.Game, draft.Sweep, nil
}

// parameters returns what --for was given.
func (f *gameFlags) parameters() string { return strings.Join(f.values.Texts("for"), " ") }
