package agent

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"graph/agents/heartbeat"
	"graph/cmd/cli"
)

func newHeartbeatCommand(app *cli.App) *cobra.Command {
	return cli.CommandGroup(&cobra.Command{
		Use:   "heartbeat",
		Short: "Schedule the plugin kit's unattended Copilot jobs",
		Long: `Turn ` + heartbeat.File + ` into cron, launchd or Task Scheduler entries.
Only 'sync' schedules anything, and a job whose prompt changes stops until the next one.`,
		Example: "  graph heartbeat print\n  graph heartbeat sync",
	},
		scheduleCommand(app, "print", "Show the jobs and their entries, and change nothing", printJobs),
		scheduleCommand(app, "sync", "Make the scheduler agree with the file", syncJobs),
		scheduleCommand(app, "remove", "Take this project's jobs out of the scheduler", removeJobs),
		newHeartbeatRunCommand(app),
	)
}

// scheduleAction returns the text to print.
type scheduleAction func(context.Context, *cli.App, *heartbeat.Schedule) (string, error)

func printJobs(_ context.Context, app *cli.App, s *heartbeat.Schedule) (text string, err error) {
	entries, err := s.Entries()
	for _, entry := range entries {
		app.Notef("%s", entry.Job)
		text += entry.Text
	}
	return text, err
}

func syncJobs(ctx context.Context, _ *cli.App, s *heartbeat.Schedule) (string, error) {
	entries, dropped, err := s.Sync(ctx)
	text := removedJobs(dropped)
	for _, entry := range entries {
		text += fmt.Sprintf("scheduled %s\n", entry.Job)
	}
	return text, err
}

func removeJobs(ctx context.Context, _ *cli.App, s *heartbeat.Schedule) (string, error) {
	dropped, err := s.Remove(ctx)
	return removedJobs(dropped), err
}

func removedJobs(names []string) (text string) {
	for _, name := range names {
		text += "removed " + name + "\n"
	}
	return text
}

func scheduleCommand(app *cli.App, name, short string, run scheduleAction) *cobra.Command {
	var scheduler string
	cmd := &cobra.Command{Use: name, Short: short, Example: "  graph heartbeat " + name, Args: cobra.NoArgs}
	cmd.Flags().StringVar(&scheduler, "scheduler", "", "cron, launchd or schtasks (default this system's)")
	return inWorkspace(app, cmd, func(root string, _ []string) error {
		schedule, err := heartbeat.Open(root, scheduler)
		if err != nil {
			return cli.UsageError(err)
		}
		text, err := run(cmd.Context(), app, schedule)
		if err == nil {
			_, err = fmt.Fprint(app.Stdout, cmp.Or(text, "No jobs.\n"))
		}
		return err
	})
}

// newHeartbeatRunCommand is what the scheduler's entries start.
func newHeartbeatRunCommand(app *cli.App) *cobra.Command {
	var copilot string
	cmd := &cobra.Command{Use: "run JOB DIGEST", Hidden: true, Args: cobra.ExactArgs(2)}
	cmd.Flags().StringVar(&copilot, "copilot", "copilot", "the Copilot CLI")
	return inWorkspace(app, cmd, func(root string, args []string) error {
		return heartbeat.Run(cmd.Context(), root, copilot, args[0], args[1])
	})
}
