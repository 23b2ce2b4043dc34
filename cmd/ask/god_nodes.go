package ask

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
)

func newGodNodesCommand(app *cli.App) *cobra.Command {
	var top int
	var percentile float64
	cmd := &cobra.Command{
		Use:     "god-nodes",
		Short:   "List the most central symbols",
		Example: "  graph god-nodes --top 20",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return app.Answer(cmd, func(_ index.Project, g *graph.Graph) (cli.Texter, error) {
				return query.GodNodes(g, 0).Top(top, percentile)
			})
		},
	}
	cli.CountFlag(cmd, &top, "top", query.DefaultGods, "list `N` symbols; 0 lists all that are ranked")
	cmd.Flags().Float64Var(&percentile, "exclude-hubs", 100, "leave out those with more users than this `percentile`")
	return app.ReaderFlags(cmd)
}
