package cmd

import (
	"testing"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

func TestEveryCommandHasExamples(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if command.Short == "" || command.Runnable() && command.Example == "" {
			t.Errorf("%s lacks a summary or an example", command.CommandPath())
		}
		for _, sub := range command.Commands() {
			if !sub.Hidden {
				check(sub)
			}
		}
	}
	check(newRootCommand(&cli.App{}))
}
