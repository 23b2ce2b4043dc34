package build

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/index"
	"graph/index/watch"
)

func newWatchCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "watch [DIR]",
		Short: "Update the graph and its outputs whenever files change",
		Long: `Update now, and again whenever files have changed and come to rest, until Ctrl-C.
Updates wait for a rebase, merge or bisect to end. Queries need no watch: they
always see the working tree.`,
		Example: `  graph watch
  graph watch --no-viz --debounce 3`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := addBuildFlags(app, cmd)
	cmd.Flags().Float64Var(&flags.debounce, "debounce", watch.DefaultDebounce.Seconds(),
		"`seconds` of quiet to wait for after a change")
	for _, name := range []string{"update", "watch", "mcp"} {
		_ = cmd.Flags().MarkHidden(name)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !(flags.debounce > 0 && flags.debounce <= 3600) {
			return cli.UsageErrorf("--debounce takes seconds above 0, up to 3600")
		}
		flags.watch = true
		return updateAt(app, cmd, args, flags)
	}
	return cmd
}

// watchProject runs the pipeline that the flags ask for once, and plain updates from then on.
func watchProject(ctx context.Context, app *cli.App, first pipeline, project index.Project, flags *buildFlags) error {
	update := func() error {
		if first == nil {
			return runPipeline(ctx, app, index.Update, project, flags)
		}
		err := runPipeline(ctx, app, first, project, flags)
		first, flags.Recluster, flags.Resolution, flags.Exclude = nil, false, 0, nil
		flags.NoGitignore = nil
		if err == nil && !flags.quiet {
			app.Notef("Watching %s. Press Ctrl-C to stop.", project.Root)
		}
		return err
	}
	return watch.Run(ctx, watch.Options{
		Scan:     project.ScanOptions,
		Update:   update,
		Warn:     func(err error) { app.Notef("graph: %v", err) },
		Debounce: cmp.Or(time.Duration(flags.debounce*float64(time.Second)), watch.DefaultDebounce),
	})
}
