package cmd

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// interruptGrace is how long a command may take to tidy up after Ctrl-C.
// Leaving it behind is safe, since everything is published by rename.
const interruptGrace = 500 * time.Millisecond

// run executes a command line, reports its error and picks the exit code.
func run(ctx context.Context, app *cli.App, args []string) int {
	root := newRootCommand(app)
	root.SetArgs(args)
	done := make(chan error, 1)
	go func() { done <- execute(ctx, root) }()

	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(interruptGrace):
			err = context.Canceled
		}
	}
	return report(app, err)
}

// execute marks as usage errors those that cobra raises before a command's work begins.
func execute(ctx context.Context, root *cobra.Command) error {
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		return cli.UsageErrorf("%w (see '%s --help')", err, cmd.CommandPath())
	}
	return err
}

func report(app *cli.App, err error) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		app.Notef("graph: interrupted")
		return cli.ExitInterrupted
	}
	if message := strings.TrimRight(err.Error(), "\n"); message != "" {
		app.Notef("graph: %s", message)
	}
	var coded interface{ ExitCode() int }
	// The exit code of a program that we ran is not ours.
	if _, foreign := errors.AsType[*exec.ExitError](err); !foreign && errors.As(err, &coded) && coded.ExitCode() > 0 {
		return coded.ExitCode()
	}
	return cli.ExitFailure
}
