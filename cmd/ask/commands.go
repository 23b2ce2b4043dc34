// Package ask holds the commands that answer questions about the code.
package ask

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newQueryCommand(app),
		newGrepCommand(app),
		newShowCommand(app),
		newSimilarCommand(app),
		newExplainCommand(app),
		newCallersCommand(app),
		newCalleesCommand(app),
		newPathCommand(app),
		newGodNodesCommand(app),
		newRoutesCommand(app),
		newCrossingsCommand(app),
	}
}
