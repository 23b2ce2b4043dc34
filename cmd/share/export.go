package share

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"graph/cmd/cli"
	"graph/index"
	"graph/report"
)

// stdoutPath is the --output that means stdout.
const stdoutPath = "-"

func newExportCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export FORMAT",
		Short: "Write the graph, or a part of it, for another tool",
		Long: `Write the whole graph into graphify-out/, or the part around a symbol or in a
community to stdout. --output names another place.`,
		Example: `  graph export graphml
  graph export mermaid --around Cart.add
  graph export svg --community middleware -o middleware.svg
  graph export cypher --repo shop -o - | cypher-shell`,
		// A mistyped format is the thing to report, not the flags that follow it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		Args:               cobra.ArbitraryArgs,
	}
	var names []string
	for _, format := range report.Formats() {
		names = append(names, format.Name)
		cmd.AddCommand(newFormatCommand(app, format))
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cli.UsageErrorf("name a format: %s", strings.Join(names, ", "))
		}
		return cli.UsageErrorf("no format is called %q; there are %s", args[0], strings.Join(names, ", "))
	}
	return cmd
}

func newFormatCommand(app *cli.App, format report.Format) *cobra.Command {
	cmd := &cobra.Command{
		Use:   format.Name,
		Short: format.Description,
		Example: fmt.Sprintf("  graph export %[1]s\n  graph export %[1]s --around Cart.add --depth 2 -o cart-%s",
			format.Name, format.Default),
		Args: cobra.NoArgs,
	}
	e, flags := index.Export{Format: format}, cmd.Flags()
	flags.StringVarP(&e.Path, "output", "o", "",
		"write to this `path`, or with - to stdout (default graphify-out/"+format.Default+")")
	flags.StringVar(&e.Around, "around", "", "export only what is near this `symbol`")
	cli.CountFlag(cmd, &e.Depth, "depth", 1, "with --around, go at most `N` edges from the symbol")
	flags.StringVar(&e.Community, "community", "", "export only the community with this `name` or number")
	flags.BoolVar(&app.NoRefresh, "no-refresh", false, "export the store as it is, without looking for changed files")
	if format.Shared {
		flags.StringVar(&e.Repo, "repo", "", "prefix ids with this `name`, so that projects can share a database")
	}
	if format.Name == "cypher" {
		cmd.Aliases = []string{"neo4j"} // graphify's name
	}
	if format.Name == "obsidian" {
		vaultFlags(app, cmd, &e.Path)
	} else {
		app.ProjectFlags(cmd)
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return runExport(cmd.Context(), app, e) }
	return cmd
}

// vaultFlags are the project flags, but with --dir as the vault's folder, which is what graphify means by it.
func vaultFlags(app *cli.App, cmd *cobra.Command, path *string) {
	var usual cobra.Command
	app.ProjectFlags(&usual)
	usual.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Name == "dir" {
			flag.Name = "project"
		}
		cmd.Flags().AddFlag(flag)
	})
	cmd.Flags().StringVar(path, "dir", "", "the same as --output")
}

func runExport(ctx context.Context, app *cli.App, e index.Export) error {
	toStdout := e.Path == stdoutPath || e.Path == "" && e.Around+e.Community != ""
	switch {
	case e.Around != "" && e.Community != "":
		return cli.UsageErrorf("give --around or --community, not both")
	case toStdout && e.Format.Write == nil:
		return cli.UsageErrorf("%s is a folder of files; name one with --output", e.Format.Name)
	}
	project, err := app.Project()
	if err != nil {
		return err
	}
	e.Around = app.SymbolsFromRoot(project, []string{e.Around})[0]
	stdout := bufio.NewWriter(app.Stdout)
	if toStdout {
		e.Path, e.Stream = "", stdout
	}
	if err := app.Export(ctx, project, e, toStdout); err != nil {
		return err
	}
	return stdout.Flush()
}
