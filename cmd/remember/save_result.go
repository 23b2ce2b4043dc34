package remember

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"graph/cmd/cli"
	"graph/memory"
)

func newSaveResultCommand(app *cli.App) *cobra.Command {
	note, folder := &memory.Note{}, ""
	cmd := &cobra.Command{
		Use:     "save-result --question Q --answer A [--nodes SYMBOL...]",
		Short:   "Keep an answer that took work, so that later queries find it",
		Example: `  graph save-result --question "Where is tax added?" --answer "Last." --nodes Cart.total tax`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case strings.TrimSpace(note.Question) == "":
				return cli.UsageErrorf("--question is needed")
			case len(args) > 0 && len(note.SourceNodes) == 0:
				return cli.UsageErrorf("%q follows no flag: quote the question and the answer", args[0])
			case !slices.Contains([]string{"", "useful", "dead_end", "corrected"}, note.Outcome):
				return cli.UsageErrorf("--outcome takes useful, dead_end or corrected")
			}
			note.SourceNodes, note.Type = append(note.SourceNodes, args...), cmp.Or(note.Type, "query")
			return saveNote(app, cmd, note, folder, false)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&note.Question, "question", "", "what was asked")
	flags.StringVar(&note.Text, "answer", "", "what was found")
	flags.StringArrayVar(&note.SourceNodes, "nodes", nil, "the `symbols` that the answer rests on")
	flags.StringVar(&note.Type, "type", "query", "query, path_query or explain")
	flags.StringVar(&note.Outcome, "outcome", "", "useful, dead_end or corrected")
	flags.StringVar(&note.Correction, "correction", "", "the right answer, where this one was wrong")
	flags.StringVar(&folder, "memory-dir", "", "write to this `folder` (default graphify-out/memory)")
	app.ProjectFlags(cmd)
	return cmd
}
