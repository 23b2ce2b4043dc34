package check

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/agents/catalog"
	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query/history"
	"graph/query/impact"
	"graph/source/git"
)

type affected struct {
	*cli.App
	options   impact.Options
	revisions history.Revisions
	format    string
	relations []string
	check     bool
}

var formats = []string{"text", "markdown", "json", "sarif", "commands"}

func newAffectedCommand(app *cli.App) *cobra.Command {
	a := &affected{App: app, revisions: history.Revisions{Omit: catalog.IsArtifact}}
	cmd := &cobra.Command{
		Use:   "affected [SYMBOL|PATH...|A..B]",
		Short: "Show what a change breaks, what is risky, and the tests to run",
		Long: `Judge the uncommitted changes, or a commit, a range or a branch with no checkout: the lines
that they break, the changes that deserve attention, and the tests to run.
Given symbols, files or folders, show what depends on them and the tests that reach them.

` + cli.SymbolForms,
		Example: `  graph affected Cart.add
  graph affected --check
  graph affected --staged
  graph affected main..feature --format markdown
  sh -ec "$(graph affected --format commands)"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			targets, err := a.readFlags(cmd, args)
			if err != nil {
				return err
			} else if len(targets) == 0 {
				return a.judge(cmd)
			}
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				report, notes, err := impact.OfNamed(g, app.SymbolsFromRoot(project, targets), a.options)
				if app.Warn(notes...); err != nil {
					return nil, err
				}
				return a.show(project, report), nil
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&a.revisions.Since, "since", "",
		"judge all changes since the branch left this `revision`, or a range A..B")
	flags.StringVar(&a.revisions.Commit, "commit", "", "judge this one `revision`")
	flags.StringVar(&a.revisions.Branch, "branch", "", "judge this `branch`, from where it left HEAD or --since")
	flags.BoolVar(&a.revisions.Staged, "staged", false, "judge what is staged, not the working tree")
	flags.BoolVar(&a.check, "check", false, "exit with 1 if anything is broken")
	flags.StringVar(&a.format, "format", "text",
		"text, markdown, json, sarif, or commands for only those that run the tests")
	flags.StringSliceVar(&a.relations, "relation", nil, "follow only this `relation`; may be repeated")
	cli.CountFlag(cmd, &a.options.Depth, "depth", impact.DefaultDepth, "list dependents up to `N` steps away")
	cli.LimitFlag(cmd, &a.options.Limit, impact.DefaultLimit)
	return app.ReaderFlags(cmd)
}

// readFlags returns the arguments that name symbols or paths.
func (a *affected) readFlags(cmd *cobra.Command, args []string) (targets []string, err error) {
	given := cmd.Flags().Changed
	if !slices.Contains(formats, a.format) {
		return nil, cli.UsageErrorf("unknown format %q: use one of %s", a.format, strings.Join(formats, ", "))
	}
	if len(args) == 1 && isRange(args[0]) && !given("since") {
		a.revisions.Since, args = args[0], nil
	}
	for _, name := range []string{"since", "commit", "branch"} {
		if given(name) && (len(args) > 0 || cmd.Flag(name).Value.String() == "") {
			return nil, cli.UsageErrorf("--%s takes a revision, and no symbols beside it", name)
		}
	}
	if len(args) > 0 && (a.revisions.Staged || a.check || a.format == "sarif") {
		return nil, cli.UsageErrorf("--staged, --check and SARIF are for a diff, and take no symbols")
	}
	for _, word := range a.relations {
		relation, ok := graph.ParseRelation(word)
		if !ok {
			return nil, cli.UsageErrorf("unknown relation %q: try calls, references, imports or inherits", word)
		}
		a.options.Relations = append(a.options.Relations, relation)
	}
	if a.format == "sarif" && !given("limit") {
		a.options.Limit = 1000 // well within what code scanning services accept
	} else if a.format == "commands" && !given("limit") {
		a.options.Limit = 0
	}
	a.JSON = a.format != "sarif" && (a.JSON || a.format == "json")
	return args, nil
}

// isRange tells main..feature from a path such as ../app or [...slug].ts.
func isRange(arg string) bool {
	from, to, found := strings.Cut(filepath.ToSlash(arg), "..")
	return found && from != "" && !strings.HasSuffix(from, "/") && !strings.HasPrefix(to, "/") &&
		!strings.ContainsAny(arg, "[ ")
}

func (a *affected) judge(cmd *cobra.Command) error {
	project, err := a.Project()
	if err != nil {
		return err
	}
	var report *impact.Report
	err = index.ReadDiff(cmd.Context(), project, a.ReadOptions(), a.revisions, func(graphs history.Graphs) (err error) {
		report, err = impact.OfDiff(graphs, a.options)
		return err
	})
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("limit") {
		report.Room = impact.DefaultRoom
	}
	if err := a.Print(a.show(project, report)); err != nil || !a.check || report.Diff.Broken.Total == 0 {
		return err
	}
	return cli.Exit(cli.ExitFailure)
}

// formatted is a report with another text.
type formatted struct {
	*impact.Report
	text func() string
}

func (f formatted) Text() string { return f.text() }

func (a *affected) show(project index.Project, report *impact.Report) cli.Texter {
	report.RunFrom(a.Scope(project, []string{"."}))
	switch a.format {
	case "commands":
		a.Warn(report.CommandGaps()...)
		return formatted{report, report.CommandsText}
	case "markdown":
		return formatted{report, report.Markdown}
	case "sarif":
		prefix, _ := filepath.Rel(git.Find(project.Root).Top, project.Root)
		return formatted{report, func() string { return report.SARIF(cli.Version(), filepath.ToSlash(prefix)) }}
	}
	return report
}
