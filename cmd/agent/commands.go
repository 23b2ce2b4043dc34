// Package agent holds the commands that set coding agents up, serve them and coordinate them.
package agent

import (
	"github.com/spf13/cobra"

	"graph/agents"
	"graph/cmd/cli"
	"graph/index"
)

// Commands lists them in the order of the help.
func Commands(app *cli.App) []*cobra.Command {
	return []*cobra.Command{
		newInstallCommand(app),
		newUninstallCommand(app),
		newFlowCommand(app),
		newOverlapCommand(app),
		newHeartbeatCommand(app),
		newOrientCommand(app),
		newEnrichCommand(app),
		newServeCommand(app),
	}
}

// inWorkspace completes a command that works on a project's files and needs no graph.
func inWorkspace(app *cli.App, cmd *cobra.Command, run func(root string, args []string) error) *cobra.Command {
	cmd.Flags().StringVarP(&app.Dir, "dir", "C", ".", "look for the project from this `folder` upward")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		start, err := index.ProjectAt(app.Dir, "")
		if err != nil {
			return err
		}
		return run(agents.Workspace(start.Root), args)
	}
	return cmd
}
