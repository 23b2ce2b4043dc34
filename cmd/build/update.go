package build

import (
	"errors"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/index"
)

func newUpdateCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "update [DIR]",
		Short: "Catch the graph and its outputs up with what changed",
		Long: `Parse the files that changed, link again what they affect, and rewrite the outputs
that differ. The nodes and edges are those of a clean build. Without DIR, the
graph is looked for from the working folder upward.`,
		Example: `  graph update
  graph update --no-viz
  graph update --cluster-only --resolution 2`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := addBuildFlags(app, cmd)
	_ = cmd.Flags().MarkHidden("update")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return updateAt(app, cmd, args, flags) }
	return cmd
}

// updateAt updates the folder that args name, or else the nearest graph.
func updateAt(app *cli.App, cmd *cobra.Command, args []string, flags *buildFlags) error {
	flags.update = true
	project, err := index.Locate(".", app.Out)
	if len(args) > 0 || errors.Is(err, index.ErrNoGraph) {
		return buildAt(app, cmd, args, flags)
	}
	if err != nil {
		return err
	}
	return buildProject(app, cmd, project, flags)
}

// newClusterOnlyCommand is graphify's name for update --cluster-only.
func newClusterOnlyCommand(app *cli.App) *cobra.Command {
	cmd := newUpdateCommand(app)
	cmd.Use, cmd.Hidden = "cluster-only [DIR]", true
	_ = cmd.Flags().Set("cluster-only", "true")
	return cmd
}
