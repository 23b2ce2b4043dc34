package build

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"graph/agents/install"
	"graph/cmd/cli"
	githooks "graph/git-hooks"
	"graph/graph"
	"graph/index"
	"graph/memory"
)

// statusSection is what another part of the product adds to `graph status`. One with no lines is left out.
type statusSection struct {
	title string
	lines func(context.Context, index.Project) []string
}

func statusSections() []statusSection {
	return []statusSection{
		{"Hooks", hookFailures},
		{"Agents", agentStatus},
		{"Memory", memoryStatus},
	}
}

func newStatusCommand(app *cli.App) *cobra.Command {
	var check, all bool
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Say what the graph holds, what it left out, and whether it is current",
		Example: `  graph status
  graph status --all     name every file that is left out
  graph status --check   in CI: exit 1 if the committed outputs are stale`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			status, err := inspect(cmd.Context(), app, check)
			if err != nil {
				return err
			}
			status.all = all
			if err := app.Print(status); err != nil || !check || status.Outputs == index.Current {
				return err
			}
			return errors.New("the outputs are stale: run 'graph update'")
		},
	}
	cmd.Flags().BoolVar(&check, "check", false, "exit 1 if an update would change an output other than graph.html")
	cmd.Flags().BoolVar(&all, "all", false, "name every file, not only the first few")
	app.ReaderFlags(cmd).MarkFlagsMutuallyExclusive("check", "no-refresh")
	return cmd
}

func inspect(ctx context.Context, app *cli.App, check bool) (*statusReport, error) {
	project, err := app.Project()
	if err != nil {
		return nil, err
	}
	status, err := index.Inspect(ctx, project, app.ReadOptions(), check)
	if err != nil {
		return nil, err
	}
	report := &statusReport{Status: status, Sections: map[string][]string{}}
	for _, section := range statusSections() {
		if lines := section.lines(ctx, project); len(lines) > 0 {
			report.Sections[section.title] = lines
		}
	}
	return report, nil
}

// hookFailures is the hooks' part of `graph status`.
func hookFailures(_ context.Context, project index.Project) []string {
	githooks.Repair(project.Root)
	return strings.FieldsFunc(githooks.Failure(project.Root), func(r rune) bool { return r == '\n' })
}

// agentStatus is the installer's section of `graph status`.
func agentStatus(_ context.Context, project index.Project) []string {
	lines := install.Status(install.Project(project.Root))
	if user, err := install.User(); err == nil {
		lines = append(lines, install.Status(user)...)
	}
	if len(lines) > 0 {
		lines = append(lines, install.Leftovers(install.Project(project.Root))...)
	}
	return lines
}

// memoryStatus is the section of `graph status` on what has gone stale.
func memoryStatus(ctx context.Context, project index.Project) (lines []string) {
	// The status itself has reported any failure to read the graph.
	_ = index.Read(ctx, project, index.ReadOptions{NoRefresh: true}, func(g *graph.Graph) error {
		lines = memory.Status(g, project.Root)
		return nil
	})
	return lines
}
