package remember

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/memory"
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
	cmd.Flags().StringArrayVar(&note.SourceNodes, "on", nil, "a `symbol` or file that it is about; may be repeated")
	app.ProjectFlags(cmd)
	return cmd
}

// saveNote ties a note to its symbols and writes it. Strict is that of Note.Pin.
func saveNote(app *cli.App, cmd *cobra.Command, note *memory.Note, folder string, strict bool) error {
	if err := note.Check(); err != nil {
		return cli.UsageErrorf("nothing was saved: %v", err)
	}
	project, err := app.Project()
	if err != nil {
		return err
	}
	var warnings []string
	note.SourceNodes = app.SymbolsFromRoot(project, note.SourceNodes)
	err = index.Read(cmd.Context(), project, app.ReadOptions(), func(g *graph.Graph) (err error) {
		warnings, err = note.Pin(g, strict)
		return err
	})
	if err == nil {
		err = project.Prepare()
	}
	if err != nil {
		return err
	}
	path, err := note.Save(cmp.Or(folder, filepath.Join(project.Out, memory.Folder)), time.Now())
	if err == nil {
		err = project.SyncBackups(cmd.Context())
	}
	if err != nil {
		return err
	}
	app.Warn(warnings...)
	return app.Printf("Saved to %s", cli.ShortPath(path))
}
