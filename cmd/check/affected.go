package check

import (
	"slices"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query/impact"
)

func newAffectedCommand(app *cli.App) *cobra.Command {
	var request impact.Request
	var format string
	var relations []string
	cmd := &cobra.Command{
		Use:   "affected [SYMBOL|PATH...]",
		Short: "Show what a change can break, and the tests to run",
		Long: `Show what depends on some symbols, files or folders, and the tests that reach them.
With no argument, do so for the uncommitted changes, and list the uses of what they removed.

` + cli.SymbolForms,
		Example: `  graph affected Cart.add
  graph affected
  graph affected --since main --format markdown
  sh -ec "$(graph affected --format commands)"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains([]string{"text", "markdown", "json", "commands"}, format) {
				return cli.UsageErrorf("unknown format %q: use text, markdown, json or commands", format)
			}
			if format == "commands" && !cmd.Flags().Changed("limit") {
				request.Limit = 0
			}
			if cmd.Flags().Changed("since") && (len(args) > 0 || request.Since == "") {
				return cli.UsageErrorf("--since takes a revision, and no symbols beside it")
			}
			for _, word := range relations {
				relation, ok := graph.ParseRelation(word)
				if !ok {
					return cli.UsageErrorf("unknown relation %q: try calls, references, imports or inherits", word)
				}
				request.Relations = append(request.Relations, relation)
			}
			app.JSON = app.JSON || format == "json"
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				if err := cli.NeedTree(project); err != nil && len(args) == 0 {
					return nil, err
				}
				request.Targets = app.SymbolsFromRoot(project, args)
				request.Root, request.Out = project.Root, project.Out
				report, notes, err := request.Answer(cmd.Context(), g)
				if app.Warn(notes...); err != nil {
					return nil, err
				}
				report.RunFrom(app.Scope(project, []string{"."}))
				switch format {
				case "markdown":
					return markdownReport{report}, nil
				case "commands":
					app.Warn(report.CommandGaps()...)
					return commandsReport{report}, nil
				}
				return report, nil
			})
		},
	}
	cmd.Flags().StringVar(&request.Since, "since", "", "analyse all changes since the branch left this git `revision`")
	cmd.Flags().StringVar(&format, "format", "text", "text, markdown, json, or commands for only those that run the tests")
	cmd.Flags().StringSliceVar(&relations, "relation", nil, "follow only this `relation`; may be repeated")
	cli.CountFlag(cmd, &request.Depth, "depth", impact.DefaultDepth, "list dependents up to `N` steps away")
	cli.LimitFlag(cmd, &request.Limit, impact.DefaultLimit)
	return app.ReaderFlags(cmd)
}

type markdownReport struct{ *impact.Report }

func (r markdownReport) Text() string { return r.Markdown() }

type commandsReport struct{ *impact.Report }

func (r commandsReport) Text() string { return r.CommandsText() }
