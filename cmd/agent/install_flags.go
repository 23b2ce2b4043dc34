package agent

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"graph/agents"
	"graph/agents/catalog"
	"graph/agents/install"
	"graph/cmd/cli"
	"graph/index"
	"graph/source/git"
)

// installFlags are the flags of install and uninstall.
type installFlags struct {
	install.Selection
	target                     string
	global, globalOnly, dryRun bool
}

func addInstallFlags(cmd *cobra.Command) *installFlags {
	f, flags := &installFlags{}, cmd.Flags()
	flags.StringSliceVar(&f.Platforms, "platform", nil, "any of "+strings.Join(catalog.PlatformNames(), ", "))
	flags.StringSliceVar(&f.Kits, "kit", nil, "Copilot workflows: any of "+strings.Join(catalog.WorkflowNames(), ", "))
	flags.StringVar(&f.target, "target", "", "the project's `folder` (default the root of this one)")
	flags.BoolVar(&f.global, "global", false, "the user's own settings as well")
	flags.BoolVar(&f.globalOnly, "global-only", false, "the user's own settings, and no project")
	flags.BoolVar(&f.dryRun, "dry-run", false, "say what would change, and change nothing")
	cmd.MarkFlagsMutuallyExclusive("global", "global-only")
	cmd.MarkFlagsMutuallyExclusive("target", "global-only")
	return f
}

// project checks the flags and gives the target. Further arguments are platforms, as in `--platform claude codex`.
func (f *installFlags) project(args []string) (index.Project, error) {
	f.Platforms = append(f.Platforms, args...)
	if err := f.Validate(); err != nil {
		return index.Project{}, cli.UsageError(err)
	}
	project, err := index.ProjectAt(cmp.Or(f.target, agents.Workspace(".")), "")
	if home, _ := os.UserHomeDir(); err == nil && !f.globalOnly && home != "" && project.Root == git.RealPath(home) {
		err = cli.UsageErrorf("the home folder is not a project: go to one, or give --global-only")
	}
	return project, err
}

type planner func(scope install.Scope, earlier []*install.Plan) (*install.Plan, error)

// plans makes the plan of each scope that the flags name, the project's first.
func (f *installFlags) plans(project index.Project, plan planner) (plans []*install.Plan, err error) {
	var scopes []install.Scope
	if !f.globalOnly {
		scopes = append(scopes, install.Project(project.Root))
	}
	if f.global || f.globalOnly {
		user, err := install.User()
		if err != nil {
			return nil, err
		}
		scopes = append(scopes, user)
	}
	for _, scope := range scopes {
		next, err := plan(scope, plans)
		if err != nil {
			return nil, err
		}
		plans = append(plans, next)
	}
	return plans, nil
}

// applyPlans carries the plans out, unless this is a dry run, and prints their changes.
func applyPlans(app *cli.App, f *installFlags, plans []*install.Plan) error {
	if !f.dryRun {
		if err := install.Apply(plans...); err != nil {
			return err
		}
	}
	var lines []string
	for _, plan := range plans {
		for _, change := range plan.Changes() {
			lines = append(lines, change.String())
		}
	}
	if len(lines) == 0 {
		lines = []string{"No agent file needs a change."}
	}
	if f.dryRun {
		lines = append(lines, "This was a dry run: nothing was changed.")
	}
	_, err := fmt.Fprintln(app.Stdout, strings.Join(lines, "\n"))
	return err
}
