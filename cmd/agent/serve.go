package agent

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/index"
)

func newServeCommand(app *cli.App) *cobra.Command {
	var allTools bool
	cmd := &cobra.Command{
		Use:   "serve [DIR | FILE]",
		Short: "Serve the graph to an agent over MCP, on stdin and stdout",
		Long: `Serve the graph over the Model Context Protocol, on stdin and stdout. Every answer
reflects the working tree, and an idle server holds no lock. The graph is looked
for from DIR upward. 'graph DIR --mcp' builds it first. A graph.json FILE, ours or
graphify's, is served as --graph would read it.`,
		Example: `  graph serve
  claude mcp add graph -- graph serve`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := append(args, app.Dir)[0]
			if info, err := os.Stat(dir); err == nil && !info.IsDir() || err != nil && filepath.Ext(dir) == ".json" {
				app.GraphFile, dir = dir, app.Dir
			}
			project, err := index.ProjectAt(dir, app.Out)
			if err != nil {
				return err
			}
			return app.Serve(cmd.Context(), project, allTools)
		},
	}
	cmd.Flags().BoolVar(&allTools, "all-tools", false, "list graphify's tools too, and every argument")
	app.ProjectFlags(cmd)
	return cmd
}
