package share

import (
	"os"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/parse/nodelink"
	"graph/query"
	"graph/store/output"
)

func newMergeGraphsCommand(app *cli.App) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "merge-graphs FILE FILE...",
		Short: "Join graph.json files into one",
		Long: `Join graph.json files, ours or graphify's. Ids become repo::id, and nothing is linked
between the graphs: for that, build them together with 'graph build A B --out DIR'.`,
		Example: `  graph merge-graphs api/graphify-out/graph.json web/graphify-out/graph.json
  graph query "how are orders priced" --graph merged-graph.json`,
		Args: cobra.MinimumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			target, _ := os.Stat(out)
			for _, path := range args {
				if input, err := os.Stat(path); err == nil && os.SameFile(input, target) {
					return cli.UsageErrorf("--out would overwrite %s", path)
				}
			}
			merged, err := nodelink.Merge(args)
			if err == nil {
				err = output.ExportFile(out, merged.Write, false)
			}
			if err != nil {
				return err
			}
			return app.Printf("Merged %s into %s: %s, %s.", query.Count(len(args), "graph"), out,
				query.Count(len(merged.Nodes), "node"), query.Count(len(merged.Links), "edge"))
		},
	}
	cmd.Flags().StringVar(&out, "out", "merged-graph.json", "the `file` to write")
	return cmd
}
