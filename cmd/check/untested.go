package check

import (
	"context"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/query/survey"
)

func newUntestedCommand(app *cli.App) *cobra.Command {
	return surveying(app, &cobra.Command{
		Use:   "untested [PATH]",
		Short: "List the functions that no test reaches, most used first",
		Example: `  graph untested
  graph untested shop/billing --limit 0`,
	}, func(_ context.Context, g *graph.Graph, _ index.Project, path string, limit int) (cli.Texter, error) {
		return survey.Untested(g, path, limit)
	})
}

type surveyFunc func(_ context.Context, _ *graph.Graph, _ index.Project, path string, limit int) (cli.Texter, error)

// surveying completes a command that looks at everything under an optional path.
func surveying(app *cli.App, cmd *cobra.Command, look surveyFunc) *cobra.Command {
	var limit int
	cmd.Args = cobra.MaximumNArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
			return look(cmd.Context(), g, project, app.Scope(project, args), limit)
		})
	}
	cli.LimitFlag(cmd, &limit, query.DefaultLimit)
	return app.ReaderFlags(cmd)
}
