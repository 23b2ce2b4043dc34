// Package check holds the commands that find what a change can break, and what is untested or unused.
package check

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newAffectedCommand(app),
		newUntestedCommand(app),
		newUnusedCommand(app),
	}
}
