package ask

import (
	"strings"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query/ask"
)

func newSimilarCommand(app *cli.App) *cobra.Command {
	var options ask.Options
	var limit int
	cmd := &cobra.Command{
		Use:   `similar "DESCRIPTION"|SYMBOL`,
		Short: "Find existing code to reuse",
		Long: `Find the functions and types that fit a description, or that resemble a symbol.

Run it before you write a helper. It compares the words of names, documentation and bodies.`,
		Example: `  graph similar "parse a duration such as 5m"
  graph similar Cart.total
  graph similar slugify --in src/util`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			text := strings.Join(args, " ")
			if err := ask.Check(text); err != nil {
				return err
			}
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				return ask.Similar(g, text, limit, within(app, project, options))
			})
		},
	}
	cli.LimitFlag(cmd, &limit, 10)
	addInFlag(cmd, &options)
	return app.ReaderFlags(cmd)
}
