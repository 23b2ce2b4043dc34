// Package build holds the commands that build a graph and keep it fresh.
package build

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newBuildCommand(app),
		newUpdateCommand(app),
		newWatchCommand(app),
		newHookCommand(app),
		newStatusCommand(app),
		newExtractCommand(app),
		newClusterOnlyCommand(app),
	}
}
