package agent

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"graph/agents/orient"
	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
)

func newOrientCommand(app *cli.App) *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "orient",
		Short: "Print what the session-start hooks tell an agent",
		Long:  "It reads the store as it is, so that it never delays a session, and prints nothing where there is no graph.",
		Example: `  graph orient
  graph orient --format claude`,
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := orient.Wrap(format, ""); err != nil {
				return cli.UsageError(err)
			}
			project, err := app.Project()
			if errors.Is(err, index.ErrNoGraph) {
				return nil
			} else if err != nil {
				return err
			}
			text, out := "", filepath.ToSlash(cli.ShortPath(project.Out))
			if index.Read(cmd.Context(), project, index.ReadOptions{NoRefresh: true}, func(g *graph.Graph) error {
				text = orient.Text(project.Root, out, g)
				return nil
			}) != nil {
				text = orient.Text(project.Root, out, nil)
			}
			if text, err = orient.Wrap(format, text); err == nil {
				_, err = fmt.Fprintln(app.Stdout, text)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&format, "format", "text", "text, or a hook's reply: claude (also Codex and Gemini CLI), copilot or cursor")
	app.ProjectFlags(cmd)
	return cmd
}
