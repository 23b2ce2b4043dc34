package build

import (
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/index"
)

// addBuildFlags are the flags of every command that runs the pipeline.
type buildFlags struct {
	index.Options
	update, force, quiet, timing bool
	workers                      int
	watch, mcp                   bool
	debounce                     float64
	exports                      exportSwitches
}

func newBuildCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build [DIR...]",
		Short: "Index a folder and write graphify-out/",
		Long: `Index a folder from nothing, and write GRAPH_REPORT.md, wiki/, graph.json and
graph.html to DIR/graphify-out/. 'graph DIR' does the same. Several folders make
one graph in --out, with the imports between them linked.`,
		Example: `  graph build
  graph build ../shop --exclude 'legacy/' --exclude '*.gen.ts'
  graph build --out /tmp/shop-graph --no-viz
  graph build api web --out shop-graph`,
		Args: cobra.ArbitraryArgs,
	}
	flags := addBuildFlags(app, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return buildAt(app, cmd, args, flags) }
	return cmd
}

// newExtractCommand is graphify's name for a build. Its --out is the folder that holds graphify-out/.
func newExtractCommand(app *cli.App) *cobra.Command {
	cmd := newBuildCommand(app)
	cmd.Use, cmd.Hidden = "extract [DIR]", true
	cmd.Long = "graphify's name for 'graph build'. Here --out is the folder in which to make graphify-out/."
	cmd.Example = "  graph extract ../shop --out /tmp/shop"
	cmd.PreRun = func(*cobra.Command, []string) {
		if app.Out != "" {
			app.Out = filepath.Join(app.Out, index.DefaultOut)
		}
	}
	return cmd
}

func addBuildFlags(app *cli.App, cmd *cobra.Command) *buildFlags {
	b, flags := &buildFlags{}, cmd.Flags()
	flags.BoolVar(&b.update, "update", false, "parse only the files that changed")
	flags.BoolVar(&b.watch, "watch", false, "then keep updating as files change")
	flags.BoolVar(&b.mcp, "mcp", false, "then serve the graph over MCP, as 'graph serve' does")
	flags.BoolVar(&b.NoViz, "no-viz", false, "leave graph.html as it is")
	flags.StringArrayVar(&b.Exclude, "exclude", nil, "leave out a gitignore `pattern` from now on ('' forgets them all)")
	flags.StringVar(&app.Out, "out", "", "output `folder` (default DIR/graphify-out, or $GRAPHIFY_OUT)")
	flags.BoolVar(&b.Recluster, "cluster-only", false, "find the communities afresh, without parsing again")
	flags.Float64Var(&b.Resolution, "resolution", 0, "above 1 gives more and smaller communities")
	flags.BoolVar(&b.force, "force", false, "parse every file, even in an update")
	flags.IntVar(&b.workers, "max-workers", 0, "use at most this many cores (default all, or $GRAPHIFY_MAX_WORKERS)")
	flags.BoolVar(&b.timing, "timing", false, "print the time of each stage")
	flags.BoolVarP(&b.quiet, "quiet", "q", false, "print nothing but errors")
	b.exports.register(flags)
	// graphify's switches for what is always so here.
	for _, name := range []string{"code-only", "no-label", "wiki", "directed"} {
		flags.Bool(name, false, "")
		_ = flags.MarkHidden(name)
	}
	return b
}

// buildAt runs the pipeline on the folder that args name, or on the working folder.
func buildAt(app *cli.App, cmd *cobra.Command, args []string, flags *buildFlags) error {
	project, err := index.ProjectAt(append(args, ".")[0], app.Out)
	if flags.update && (len(args) == 0 || args[0] == ".") && app.Out == "" && err == nil && !project.HasGraph() {
		// A second graph in a subfolder would hide the first from every question asked there.
		if around, missing := index.Locate(".", ""); missing == nil {
			project = around
		}
	}
	if len(args) > 1 {
		if app.Out == "" && !filepath.IsAbs(os.Getenv("GRAPHIFY_OUT")) {
			return cli.UsageErrorf("a graph of several folders needs --out, since it belongs to none of them")
		}
		project, flags.Folders, err = index.ProjectOf(args, app.Out)
	} else if len(args) == 1 && !flags.update && !flags.Recluster {
		flags.Folders = []string{} // a build of one folder forgets any others
	}
	if err != nil {
		return err
	}
	return buildProject(app, cmd, project, flags)
}

func buildProject(app *cli.App, cmd *cobra.Command, project index.Project, flags *buildFlags) error {
	if cmd.Flags().Changed("resolution") && (!(flags.Resolution > 0) || math.IsInf(flags.Resolution, 0)) {
		return cli.UsageErrorf("--resolution must be a number above 0")
	}
	if err := limitWorkers(flags.workers); err != nil {
		return err
	}
	pipeline := index.Build
	if (flags.update || flags.Recluster) && !flags.force {
		pipeline = index.Update
	}
	if flags.mcp {
		return buildAndServe(app, cmd, pipeline, project, flags)
	}
	if flags.watch {
		return watchProject(cmd.Context(), app, pipeline, project, flags)
	}
	return runPipeline(cmd.Context(), app, pipeline, project, flags)
}

// buildAndServe keeps the build quiet, since stdout belongs to the protocol.
func buildAndServe(app *cli.App, cmd *cobra.Command, run pipeline, project index.Project, flags *buildFlags) error {
	if flags.watch {
		return cli.UsageErrorf("--mcp needs no --watch: every answer is fresh")
	}
	flags.quiet = true
	if err := runPipeline(cmd.Context(), app, run, project, flags); err != nil {
		return err
	}
	return app.Serve(cmd.Context(), project)
}
