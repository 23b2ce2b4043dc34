package share

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"graph/cmd/build"
	"graph/cmd/cli"
	"graph/report"
)

func newViewCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "view",
		Short: "Bring graph.html up to date and open it",
		Long: `Update the graph, print the address of graph.html and open it in the default
browser. The page is one file, and needs no server and no network.`,
		Example: `  graph view
  graph view -C ../shop
  graph view --no-open`,
		Args: cobra.NoArgs,
	}
	app.ProjectFlags(cmd)
	noOpen := cmd.Flags().Bool("no-open", false, "only print the address")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		project, err := app.Project()
		if err != nil {
			return err
		}
		if err := build.Update(cmd.Context(), app, project, true); err != nil {
			return err
		}
		address := fileURL(filepath.Join(project.Out, report.PageFile))
		if _, err := fmt.Fprintln(app.Stdout, address); err != nil || *noOpen {
			return err
		}
		browser.Stdout, browser.Stderr = app.Stderr, app.Stderr
		if err := browser.OpenURL(address); err != nil {
			return fmt.Errorf("the page is up to date, but no browser could be started: %w", err)
		}
		return nil
	}
	return cmd
}

// fileURL is the address of an absolute path. One with a drive letter gains a leading slash.
func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
