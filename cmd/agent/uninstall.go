package agent

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"graph/agents/install"
	"graph/cmd/cli"
	githooks "graph/git-hooks"
)

func newUninstallCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uninstall",
		Short: "Take out what install put in",
		Long: `Restore the files that 'graph install' changed. Without --platform or --kit it
removes everything, the git hooks too. Files that you edited, the artifacts of
workflows and graphify-out/ stay.`,
		Example: `  graph uninstall
  graph uninstall --kit squad
  graph uninstall --global-only`,
	}
	flags := addInstallFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		project, err := flags.project(args)
		if err != nil {
			return err
		}
		plans, err := flags.plans(project, func(scope install.Scope, _ []*install.Plan) (*install.Plan, error) {
			return install.Uninstall(scope, flags.Selection)
		})
		if err != nil {
			return err
		}
		if err := applyPlans(app, flags, plans); err != nil || flags.dryRun || flags.globalOnly {
			return err
		}
		if slices.Contains(plans[0].Dropped, "plugin") {
			app.Notef("graph: if you scheduled heartbeats, 'graph heartbeat remove' takes them out")
		}
		if !flags.Empty() {
			return nil
		}
		err = githooks.Uninstall(cmd.Context(), githooks.Project{Root: project.Root, Out: project.Out})
		if _, outside := errors.AsType[*githooks.NotRepositoryError](err); outside {
			return nil
		} else if err != nil {
			return err
		}
		return app.Printf("The git hooks are gone. %s stays, with your notes.", cli.ShortPath(project.Out))
	}
	return cmd
}
