package ask

import (
	"strings"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query/ask"
)

func newQueryCommand(app *cli.App) *cobra.Command {
	var options ask.Options
	cmd := &cobra.Command{
		Use:   `query "QUESTION"`,
		Short: "Find the code that answers a question",
		Long: `Find the code that answers a question in plain words, or that has a name or a path.

The answer lists the best symbols by file, the call paths between them and the source of
the best one. Questions about callers, callees, subtypes, paths, impact and tests get
exact answers.`,
		Example: `  graph query "where are passwords checked"
  graph query "how does Cart.checkout end up sending an email"
  graph query "who calls send_receipt"
  graph query "retry with a delay" --in src/net --budget 600`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			question := strings.Join(args, " ")
			if err := ask.Check(question); err != nil {
				return err
			}
			if options.Budget == 0 {
				return cli.UsageErrorf("the budget must be at least %d tokens", ask.MinBudget)
			}
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				return ask.Question(g, question, within(app, project, options))
			})
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Budget, "budget", ask.DefaultBudget, "the longest answer, in `tokens`")
	cli.CountFlag(cmd, &options.Depth, "depth", 0,
		"how many `calls` away from a match to go (default 2, or 1 for callers and callees)")
	flags.BoolVar(&options.DFS, "dfs", false, "follow one chain of calls to its end, in place of several short ones")
	flags.StringSliceVar(&options.Context, "context", nil,
		"follow only this `relation`: call, import, references, inherits... (repeatable)")
	addInFlag(cmd, &options)
	return app.ReaderFlags(cmd)
}

func addInFlag(cmd *cobra.Command, options *ask.Options) {
	cmd.Flags().StringArrayVar(&options.In, "in", nil, "look only in this file or folder `path` (repeatable)")
}

// within ties the options of a question to a project.
func within(app *cli.App, project index.Project, options ask.Options) ask.Options {
	options.Root, options.In = project.Root, app.FromRoot(project, options.In...)
	return options
}
