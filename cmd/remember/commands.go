// Package remember holds the commands that keep notes and readings beside the code.
package remember

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newNoteCommand(app),
		newSaveResultCommand(app),
		newNotesCommand(app),
		newIngestCommand(app),
	}
}
