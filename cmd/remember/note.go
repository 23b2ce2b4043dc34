package remember

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/memory"
	"graph/query"
)

func newNoteCommand(app *cli.App) *cobra.Command {
	note := &memory.Note{}
	cmd := &cobra.Command{
		Use:   "note TEXT",
		Short: "Keep a decision or a warning, tied to the symbols that it is about",
		Long: `Write a Markdown file to graphify-out/memory/, for the team to commit. The note comes
up in query, explain and affected, and is marked stale once its symbols change.`,
		Example: `  graph note "Totals include tax; the ledger depends on it" --on Cart.total
  graph note "Both must round alike" --on Cart.total --on Invoice.total`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			note.Type, note.Text = "note", args[0]
			return saveNote(app, cmd, note, "", true)
		},
	}
	cmd.Flags().StringArrayVar(&note.SourceNodes, "on", nil, "a `symbol` or file that the note is about; may be repeated")
	app.ProjectFlags(cmd)
	return cmd
}

// saveNote ties a note to its symbols and writes it. Unless strict, a symbol that cannot be told is only warned of.
func saveNote(app *cli.App, cmd *cobra.Command, note *memory.Note, folder string, strict bool) error {
	if err := note.Check(); err != nil {
		return cli.UsageErrorf("nothing was saved: %v", err)
	}
	project, err := app.Project()
	if err != nil {
		return err
	}
	var warnings []string
	err = index.Read(cmd.Context(), project, app.ReadOptions(), func(g *graph.Graph) error {
		var ids []graph.NodeID
		warnings = nil
		for _, name := range note.SourceNodes {
			switch match, err := query.Lookup(g, name); {
			case err != nil && strict:
				return err
			case err != nil:
				warnings = append(warnings, fmt.Sprintf("%q names no single symbol, so the answer is not tied to it", name))
			default:
				ids, warnings = append(ids, match.Node), append(warnings, match.Note)
			}
		}
		note.Pin(g, ids)
		return nil
	})
	if err == nil {
		err = project.Prepare()
	}
	if err != nil {
		return err
	}
	path, err := note.Save(cmp.Or(folder, filepath.Join(project.Out, memory.Folder)), time.Now())
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		if warning != "" {
			app.Notef("graph: %s", warning)
		}
	}
	return app.Printf("Saved to %s", cli.ShortPath(path))
}
