package build

import (
	"context"
	"fmt"
	"time"

	"graph/cmd/cli"
	githooks "graph/git-hooks"
	"graph/index"
	"graph/query"
	"graph/source"
)

// pipeline is index.Build or index.Update.
type pipeline func(context.Context, index.Project, index.Options) (index.Result, error)

// runPipeline runs it once under a progress bar, adds the exports that the flags ask for, and says what was done.
func runPipeline(ctx context.Context, app *cli.App, run pipeline, project index.Project, flags *buildFlags) error {
	began, bar := time.Now(), app.NewProgressBar()
	if !flags.quiet {
		flags.Progress = bar.Progress()
	}
	result, err := run(ctx, project, flags.Options)
	bar.Clear()
	githooks.Repair(project.Root)
	if err == nil {
		err = exportAfterBuild(ctx, app, project, flags)
	}
	if err != nil || flags.quiet {
		return err
	}
	app.Warn(result.Notices...)
	if flags.timing {
		for _, timing := range result.Timings {
			app.Notef("%-8s %7.3f s", timing.Stage, timing.Took.Seconds())
		}
	}
	return app.Printf("%s", summarize(result, cli.ShortPath(project.Out), time.Since(began)))
}

func summarize(r index.Result, out string, took time.Duration) string {
	if r.Nodes == 0 && len(r.Touched())+len(r.Written) == 0 {
		return fmt.Sprintf("%s is up to date (%s).", out, query.Count(r.Files, "file"))
	}
	text := fmt.Sprintf("Updated %s in %.2f s: %d parsed, %d removed, %d linked.",
		out, took.Seconds(), len(r.Parsed), len(r.Removed), len(r.Linked))
	if r.Built {
		text = fmt.Sprintf("Built %s in %.2f s.", out, took.Seconds())
	}
	text += fmt.Sprintf(" %s, %s, %s, %s.", query.Count(r.Files, "file"), query.Count(r.Nodes, "node"),
		query.Count(r.Edges, "edge"), query.Count(r.Communities, "community"))
	if len(r.Skipped) > 0 {
		text += fmt.Sprintf(" %s skipped: see 'graph status'.", countSkips(r.Skipped))
	}
	return text
}

// countSkips gives, say, "2 files and 1 folder".
func countSkips(skips []source.Skip) string {
	counts := map[bool]int{}
	for _, skip := range skips {
		counts[skip.IsFolder()]++
	}
	files, folders := query.Count(counts[false], "file"), query.Count(counts[true], "folder")
	switch {
	case counts[true] == 0:
		return files
	case counts[false] == 0:
		return folders
	}
	return files + " and " + folders
}

// Update brings a project's graph and outputs up to date, for the commands that do so in passing.
func Update(ctx context.Context, app *cli.App, project index.Project, quiet bool) error {
	return runPipeline(ctx, app, index.Update, project, &buildFlags{quiet: quiet})
}
