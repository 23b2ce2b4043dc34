package agent

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/index"
)

func newServeCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [DIR]",
		Short: "Serve the graph to an agent over MCP, on stdin and stdout",
		Long: `Serve the graph over the Model Context Protocol, on stdin and stdout. Every answer
reflects the working tree, and an idle server holds no lock. The graph is looked
for from DIR upward. 'graph DIR --mcp' builds it first.`,
		Example: `  graph serve
  claude mcp add graph -- graph serve`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, ".")[0]
			if filepath.Base(dir) == "graph.json" { // graphify's server takes the file
				app.Out = filepath.Dir(dir)
				dir = filepath.Join(app.Out, "..")
			}
			project, err := index.ProjectAt(dir, app.Out)
			if err != nil {
				return err
			}
			return app.Serve(cmd.Context(), project)
		},
	}
	cmd.Flags().StringVar(&app.Out, "out", "", "the graph's output `folder` (default graphify-out, or $GRAPHIFY_OUT)")
	return cmd
}
