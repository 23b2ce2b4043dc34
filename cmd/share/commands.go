// Package share holds the commands that show the graph, or hand it to other tools.
package share

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newViewCommand(app),
		newExportCommand(app),
		newMergeGraphsCommand(app),
	}
}
