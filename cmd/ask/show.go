package ask

import (
	"cmp"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/query/grep"
)

func newShowCommand(app *cli.App) *cobra.Command {
	const usualRoom = 24_000
	var limit int
	cmd := &cobra.Command{
		Use:   "show SYMBOL|PATH:FROM-TO...",
		Short: "Print the numbered source of symbols, files or ranges of lines",
		Long: `Print the numbered source of several symbols, text files or ranges of lines at once.
Secret values are hidden. A place that is cut says where it goes on.

` + cli.SymbolForms,
		Example: `  graph show Cart.add Cart.total
  graph show shop/cart.py:40-90 templates/cart.html`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var missed error
			err := app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				sources, err := grep.Show(g, project.Root, app.SymbolsFromRoot(project, args))
				if err != nil {
					return nil, err
				}
				missed = sources.Err
				return query.Fit(room(cmd, usualRoom), limit, func(limit int) (*grep.Sources, error) {
					return sources.Head(limit), nil
				})
			})
			return cmp.Or(err, missed)
		},
	}
	cli.CountFlag(cmd, &limit, "limit", grep.DefaultLines, "show at most `N` lines in all; 0 shows all")
	return app.ReaderFlags(cmd)
}
