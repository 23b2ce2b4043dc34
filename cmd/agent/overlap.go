package agent

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/agents/flow"
	"graph/agents/overlap"
	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
)

func newOverlapCommand(app *cli.App) *cobra.Command {
	var given []string
	var since string
	cmd := &cobra.Command{
		Use:   "overlap [TASK...]",
		Short: "Check that parallel tasks keep out of each other's way",
		Long: `Report paths that two tasks own, changes outside what the named tasks own, and
tasks that share no path but use each other's code. Tasks are the open items of
'graph flow' that own paths, or those of --task. Shared paths, stray changes and
a graph that may be stale exit 1.`,
		Example: `  graph overlap
  graph overlap api --since main
  graph overlap --task api=server/api,docs/api.md --task 'ui=web/**/*.tsx'`,
	}
	cmd.Flags().StringArrayVar(&given, "task", nil, "a task and what it owns, as `name=path,path`")
	cmd.Flags().StringVar(&since, "since", "", "check the changes since this branch left a `revision`")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		project, err := app.Project()
		if err != nil {
			return err
		}
		board := flow.Load(project.Root)
		tasks, err := overlapTasks(project.Root, board, given, names)
		if err != nil {
			return err
		}
		var report *overlap.Report
		if err := index.Read(cmd.Context(), project, app.ReadOptions(), func(g *graph.Graph) error {
			report = overlap.Compare(g, tasks, names)
			return nil
		}); err != nil {
			return err
		}
		if app.NoRefresh {
			report.Unknown = "the graph was not refreshed, so coupling may be missed"
		}
		if since != "" {
			exempt := append(board.Folders(), outFromRoot(project))
			if err := report.CheckChanges(cmd.Context(), project.Root, since, exempt); err != nil {
				return err
			}
		}
		if err := app.Print(report); err != nil || report.OK() {
			return err
		}
		return cli.Exit(cli.ExitFailure)
	}
	return app.ReaderFlags(cmd)
}

// overlapTasks takes the tasks of the flags, or else of the board, and checks that names are among them.
func overlapTasks(root string, board *flow.Board, given, names []string) (tasks []overlap.Task, err error) {
	named := func(name string) bool {
		return slices.ContainsFunc(tasks, func(t overlap.Task) bool { return t.ID == name })
	}
	for _, text := range given {
		name, paths, ok := strings.Cut(text, "=")
		if !ok || name == "" || named(name) {
			return nil, cli.UsageErrorf("--task takes name=path,path and each name once, not %q", text)
		}
		task, err := overlap.NewTask(root, name, strings.Split(paths, ","))
		if err != nil {
			return nil, cli.UsageError(err)
		}
		tasks = append(tasks, task)
	}
	if len(given) == 0 {
		if tasks, err = board.Tasks(); err != nil {
			return nil, err
		}
	}
	for _, name := range names {
		if !named(name) {
			return nil, fmt.Errorf("no open task %q owns any path", name)
		}
	}
	if len(tasks) == 0 {
		return nil, errors.New("no open task owns any path: give --task name=path, or see 'graph flow new --help'")
	}
	return tasks, nil
}

func outFromRoot(project index.Project) string {
	out, _ := filepath.Rel(project.Root, project.Out) // on another drive it holds no change of ours
	return filepath.ToSlash(out)
}
