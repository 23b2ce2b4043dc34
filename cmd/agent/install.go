package agent

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"graph/agents/install"
	"graph/cmd/build"
	"graph/cmd/cli"
	githooks "graph/git-hooks"
	"graph/graph"
	"graph/index"
)

func newInstallCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install",
		Short: "Make coding agents ask the graph first",
		Long: `Give each agent an instruction, the /graphify skill, the MCP server, and hooks for
the start of a session, prompts and searches; then build the graph and install the git hooks.
Without --platform it serves the agents that the project uses, else Copilot and AGENTS.md.
Your own text and settings stay, and so does any file of ours that you edit.`,
		Example: `  graph install
  graph install --platform claude,codex --dry-run
  graph install --kit spec
  graph install --global-only`,
	}
	flags := addInstallFlags(cmd)
	cmd.Flags().BoolVar(&flags.ReplaceGraphify, "replace-graphify", false,
		"take graphify's skills, instructions and agent hooks out of the project and the user's settings")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		project, err := flags.project(args)
		if err != nil {
			return err
		}
		return setUp(cmd.Context(), app, project, flags)
	}
	return cmd
}

// setUp writes the agents' files, and then builds the graph and installs the git hooks.
func setUp(ctx context.Context, app *cli.App, project index.Project, f *installFlags) error {
	var languages []string
	plan := func(scope install.Scope, earlier []*install.Plan) (*install.Plan, error) {
		if len(earlier) > 0 {
			// The user's settings serve every project, so no project's languages go there.
			same := f.Selection
			same.Platforms = earlier[0].Selection().Platforms
			return install.Install(scope, same, nil, cli.Version())
		}
		return install.Install(scope, f.Selection, languages, cli.Version())
	}
	// The first planning finds any refusal before a graph is written.
	plans, err := f.plans(project, plan)
	if err == nil && !f.globalOnly && len(plans[0].Selection().Kits) > 0 {
		if languages, err = languagesOf(ctx, app, project, f.dryRun); err == nil {
			plans, err = f.plans(project, plan)
		}
	}
	if user, homeless := install.User(); homeless == nil && f.ReplaceGraphify && !f.global && !f.globalOnly {
		plans = append(plans, install.RemoveGraphify(user))
	}
	if err == nil {
		err = applyPlans(app, f, plans)
	}
	if !f.ReplaceGraphify {
		app.Warn(install.Leftovers(install.Project(project.Root))...)
	}
	if err != nil || f.dryRun || f.globalOnly {
		return err
	}
	// A spec may well come before the first source file.
	if err := build.Update(ctx, app, project, false); errors.Is(err, index.ErrEmpty) {
		app.Notef("graph: there is no code yet; run 'graph install' again once there is, to build the graph")
	} else if err != nil {
		return err
	}
	hooks := "Git hooks keep the graph fresh."
	err = build.InstallHooks(ctx, githooks.Project{Root: project.Root, Out: project.Out}, false)
	if _, outside := errors.AsType[*githooks.NotRepositoryError](err); outside {
		hooks = "There are no git hooks outside a repository; queries refresh the graph."
	} else if err != nil {
		return fmt.Errorf("the agents are set up, but not all git hooks: %w", err)
	}
	return app.Printf("%s\nSet up for %s.", hooks, plans[0].Selection())
}

// languagesOf lists the languages of a project's own code. A dry run indexes into a temporary folder.
func languagesOf(ctx context.Context, app *cli.App, project index.Project, dryRun bool) (names []string, err error) {
	if dryRun {
		if project.Out, err = os.MkdirTemp("", "graph-install"); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(project.Out)) }()
	}
	err = index.Read(ctx, project, app.ReadOptions(), func(g *graph.Graph) error {
		names = install.LanguagesOf(g)
		return nil
	})
	if errors.Is(err, index.ErrEmpty) {
		return nil, nil
	}
	return names, err
}
