package check

import (
	"context"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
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
		if err := project.SearchExcluded(ctx, g); err != nil {
			return nil, err
		}
		return survey.Unused(g, path, limit)
	})
}
