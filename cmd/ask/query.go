package ask

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query/ask"
)

func newQueryCommand(app *cli.App) *cobra.Command {
	var options ask.Options
	cmd := &cobra.Command{
		Use:   `query "QUESTION"|NAME...|-`,
		Short: "Find the code for a question, a bug report or some names",
		Long: `Find the code for some words and guessed identifiers, a question, a whole bug report, a stack trace,
an error message, or the names of some symbols. With "-", or with no argument and a pipe, it reads stdin.

The answer is a ranked map of symbols, and then the numbered source of those that matter.
Questions about callers, callees, subtypes, paths, impact and tests get exact answers.`,
		Example: `  graph query "coupon expired discount total applyCoupon isValid"
  graph query "where are passwords checked"
  graph query "how does Cart.checkout end up sending an email"
  graph query Cart.add Cart.total send_receipt
  graph query "retry with a delay" --in src/net --budget 600
  pytest 2>&1 | graph query`,
		RunE: func(cmd *cobra.Command, args []string) error {
			question, err := questionFrom(args, app.Stdin)
			if err != nil {
				return err
			}
			if err := ask.Check(question); err != nil {
				return err
			}
			if options.Budget == 0 {
				return cli.UsageErrorf("the budget must be at least %d tokens", ask.MinBudget)
			}
			app.AnswerEarly = true
			return app.Answer(cmd, func(project index.Project, g *graph.Graph) (cli.Texter, error) {
				return ask.Question(g, question, within(app, project, options))
			})
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Budget, "budget", ask.DefaultBudget, "the longest answer, in `tokens`")
	cli.CountFlag(cmd, &options.Depth, "depth", 0,
		"how many `calls` may lie between two matches (default 2, or 1 for callers and callees)")
	flags.BoolVar(&options.DFS, "dfs", false, "follow one chain of calls to its end, in place of several short ones")
	flags.StringSliceVar(&options.Context, "context", nil,
		"follow only this `relation`: call, import, references, inherits... (repeatable)")
	addInFlag(cmd, &options)
	return app.ReaderFlags(cmd)
}

// questionFrom joins the arguments, or else reads stdin unless that would wait for a terminal unasked.
func questionFrom(args []string, stdin io.Reader) (string, error) {
	question := strings.Join(args, " ")
	if question != "-" && (len(args) > 0 || isTerminal(stdin)) {
		return question, nil
	}
	// UTF-16 takes two bytes a character.
	data, err := io.ReadAll(io.LimitReader(stdin, 2*ask.MaxQuestion+4))
	if err != nil {
		return "", fmt.Errorf("read stdin: %w", err)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}

func isTerminal(stdin io.Reader) bool {
	file, ok := stdin.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err != nil || info.Mode()&os.ModeCharDevice != 0
}

func addInFlag(cmd *cobra.Command, options *ask.Options) {
	cmd.Flags().StringArrayVar(&options.In, "in", nil, "look only in this file or folder `path` (repeatable)")
}

// within ties the options of a question to a project.
func within(app *cli.App, project index.Project, options ask.Options) ask.Options {
	options.Root, options.In = project.Root, app.FromRoot(project, options.In...)
	return options
}
