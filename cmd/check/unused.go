package check

import (
	"context"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/index/scan"
	"graph/query/survey"
)

func newUnusedCommand(app *cli.App) *cobra.Command {
	return surveying(app, &cobra.Command{
		Use:   "unused [PATH]",
		Short: "List the symbols that nothing uses",
		Long: `List the production symbols that no edge leads to and whose name appears nowhere
else in the project. Entry points, overrides and decorated symbols are never listed.`,
		Example: `  graph unused
  graph unused shop/billing --json`,
	}, func(ctx context.Context, g *graph.Graph, project index.Project, path string, limit int) (cli.Texter, error) {
		if err := cli.NeedTree(project); err != nil {
			return nil, err
		}
		indexed, err := project.ScanOptions()
		if err != nil {
			return nil, err
		}
		// A mention counts in any file of the project's folders, indexed or not.
		return survey.Unused(ctx, g, scan.Options{Root: indexed.Root, Out: indexed.Out, Folders: indexed.Folders}, path, limit)
	})
}
