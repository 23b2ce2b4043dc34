package remember

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/memory"
	"graph/parse/nodelink"
	"graph/query"
)

func newIngestCommand(app *cli.App) *cobra.Command {
	var pending bool
	var limit int
	cmd := &cobra.Command{
		Use:   "ingest FILE | --pending",
		Short: "Take in an agent's reading of an image, a diagram or a recording",
		Long: `Check a fragment in graphify's format, and keep it in graphify-out/fragments/. A fragment
with any fault is refused whole. A reading is marked stale when its source file changes.`,
		Example: `  graph ingest --pending       list the files that await a reading
  graph ingest reading.json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if pending == (len(args) == 1) {
				return cli.UsageErrorf("give either a fragment or --pending")
			}
			project, err := app.Project()
			if err != nil {
				return err
			}
			if !pending {
				return ingest(cmd.Context(), app, project, args[0])
			}
			options, err := project.ScanOptions()
			if err != nil {
				return err
			}
			return app.Answer(cmd, func(_ index.Project, g *graph.Graph) (cli.Texter, error) {
				return memory.FindPending(cmd.Context(), g, options, limit)
			})
		},
	}
	cmd.Flags().BoolVar(&pending, "pending", false, "list the files that have no reading, or a stale one")
	cli.LimitFlag(cmd, &limit, query.DefaultLimit)
	return app.ReaderFlags(cmd)
}

func ingest(ctx context.Context, app *cli.App, project index.Project, file string) error {
	fragment, err := nodelink.Read(file, memory.MaxFragmentSize)
	if err != nil {
		return fmt.Errorf("nothing was taken in: %w", err)
	}
	var reading *memory.Reading
	err = index.Read(ctx, project, app.ReadOptions(), func(g *graph.Graph) (err error) {
		if reading, err = memory.Check(g, project.Root, fragment); err != nil {
			return fmt.Errorf("nothing was taken in: %s: %w", file, err)
		}
		return project.Prepare()
	})
	if err != nil {
		return err
	}
	path, replaced, err := reading.Keep(project.Out)
	if err == nil {
		err = project.SyncBackups(ctx)
	}
	if err != nil {
		return err
	}
	app.Warn(reading.Notices...)
	for _, earlier := range replaced {
		app.Notef("graph: it replaces %s", cli.ShortPath(earlier))
	}
	return app.Print(kept{path, len(reading.Nodes) + len(reading.Hyperedges), len(reading.Edges)})
}

// kept says what was taken in.
type kept struct {
	Path  string `json:"path"`
	Nodes int    `json:"nodes"`
	Edges int    `json:"edges"`
}

func (k kept) Text() string {
	return fmt.Sprintf("Kept %s and %s in %s",
		query.Count(k.Nodes, "node"), query.Count(k.Edges, "edge"), cli.ShortPath(k.Path))
}
