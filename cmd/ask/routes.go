package ask

import (
	"strings"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
)

func newRoutesCommand(app *cli.App) *cobra.Command {
	const defaultLimit = 200
	var options query.RouteOptions
	cmd := &cobra.Command{
		Use:   "routes [FILTER...]",
		Short: "List the HTTP routes, with their full paths and handlers",
		Long: `List the HTTP routes, with their full paths and handlers.

A filter is an HTTP method in capitals, a URL's path or its start, a file or
folder, or a word in the route's path, file or handler.`,
		Example: `  graph routes
  graph routes /api/v1
  graph routes GET /api/v1/users/42
  graph routes shop/billing --tests`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				return query.Routes(g, filterRoutes(app, project, g, options, args)), nil
			})
		},
	}
	cmd.Flags().BoolVar(&options.Tests, "tests", false, "also list the routes that tests declare")
	cli.LimitFlag(cmd, &options.Limit, defaultLimit)
	return app.ReaderFlags(cmd)
}

func filterRoutes(
	app *cli.App, project index.Project, g *graph.Graph, options query.RouteOptions, filters []string,
) query.RouteOptions {
	for _, filter := range filters {
		switch folder := project.FromRoot(app.Dir, filter); {
		case graph.IsHTTPMethod(filter):
			options.Method = filter
		case !strings.HasPrefix(folder, "/") && len(query.FilesUnder(g, folder)) > 0:
			options.In = append(options.In, query.CleanPath(folder))
		case strings.HasPrefix(filter, "/"):
			options.Path = filter
		default:
			options.Words = append(options.Words, filter)
		}
	}
	return options
}
