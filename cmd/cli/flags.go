package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// ProjectFlags adds the flags that say which graph a command means.
func (a *App) ProjectFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&a.Dir, "dir", "C", ".", "look for the graph from this `folder` upward")
	flags.StringVar(&a.Out, "out", "", "the graph's output `folder` (default graphify-out, or $GRAPHIFY_OUT)")
	flags.StringVar(&a.GraphFile, "graph", "", "answer from this graph.json `file`, ours or graphify's")
}

// ReaderFlags adds the flags of every command that reads the graph, and returns cmd.
func (a *App) ReaderFlags(cmd *cobra.Command) *cobra.Command {
	a.ProjectFlags(cmd)
	a.JSONFlag(cmd)
	cmd.Flags().BoolVar(&a.NoRefresh, "no-refresh", false,
		"answer from the store as it is, without looking for changed files")
	return cmd
}

// JSONFlag adds --json, which Print obeys.
func (a *App) JSONFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.JSON, "json", false, "print JSON")
}

// CountFlag adds a flag that takes no negative number.
func CountFlag(cmd *cobra.Command, target *int, name string, value int, usage string) {
	*target = value
	cmd.Flags().Var(Count(target), name, usage)
}

// Count is the value of a flag that takes no negative number.
func Count(target *int) pflag.Value { return (*countValue)(target) }

// LimitFlag adds --limit.
func LimitFlag(cmd *cobra.Command, target *int, value int) {
	CountFlag(cmd, target, "limit", value, "show at most `N` rows of each list; 0 shows all")
}

type countValue int

func (c *countValue) String() string { return strconv.Itoa(int(*c)) }

func (c *countValue) Type() string { return "int" }

func (c *countValue) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 24)
	if err != nil {
		return errors.New("want a whole number from 0 to 16777215")
	}
	*c = countValue(n)
	return nil
}

// CommandGroup is a command that only holds others. A mistyped one is a usage error.
func CommandGroup(cmd *cobra.Command, children ...*cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.AddCommand(children...)
	return cmd
}
