package ask

import (
	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
)

func newExplainCommand(app *cli.App) *cobra.Command {
	var options query.ExplainOptions
	cmd := &cobra.Command{
		Use:   "explain SYMBOL",
		Short: "Show a symbol's signature, documentation and relations",
		Long:  "Show a symbol's signature, documentation, community and relations.\n\n" + cli.SymbolForms,
		Example: `  graph explain Cart.add
  graph explain shop/cart.py:42 --source`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			answer := func(project index.Project, g *graph.Graph, ids []graph.NodeID) (cli.Texter, error) {
				options.Root = project.Root
				return query.Explain(g, ids[0], options)
			}
			return app.AnswerAbout(cmd, args, answer)
		},
	}
	cmd.Flags().BoolVar(&options.Source, "source", false, "add the symbol's source")
	cli.LimitFlag(cmd, &options.Limit, query.ExplainLimit)
	return app.ReaderFlags(cmd)
}
