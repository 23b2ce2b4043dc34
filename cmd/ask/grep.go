package ask

import (
	"io"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"graph/cmd/cli"
	"graph/graph"
	"graph/index"
	"graph/query"
	"graph/query/grep"
)

func newGrepCommand(app *cli.App) *cobra.Command {
	var (
		pattern        grep.Pattern
		scope          grep.Scope
		layout         grep.Layout
		limit, context int
		functions      bool
	)
	cmd := &cobra.Command{
		Use:   "grep PATTERN [PATH...]",
		Short: "Search the text, with each match under its symbol",
		Long: `Search all the project's text files for a regular expression, with ripgrep's main flags.

Matches are grouped by file and enclosing symbol: definitions first, then production code,
other files, tests and documents. Secret files are never read, and secret values are hidden.
A long answer is cut and says so, unless --limit is given. It exits 1 if nothing matches.`,
		Example: `  graph grep 'retry_(count|delay)'
  graph grep -W retry_count
  graph grep -F 'cart.add(' src -C 3
  graph grep -iw -e colour -e color -g '*.css' -l`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(pattern.Expressions) > 0 {
				return nil
			}
			return cobra.MinimumNArgs(1)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(pattern.Expressions) == 0 {
				pattern.Expressions, args = args[:1], args[1:]
			}
			if err := pattern.Compile(); err != nil {
				return cli.UsageError(err)
			}
			if !cmd.Flags().Changed("before-context") {
				layout.Before = context
			}
			if !cmd.Flags().Changed("after-context") {
				layout.After = context
			}
			if functions {
				layout.Functions = grep.DefaultRoom
			}
			project, err := app.Project()
			if err != nil {
				return err
			}
			var matches *grep.Matches
			scope.Paths = app.FromRoot(project, args...)
			err = index.Read(cmd.Context(), project, app.ReadOptions(), func(g *graph.Graph) error {
				found, err := grep.Search(g, &pattern, scope, limit == 0)
				if err == nil {
					matches, err = query.Fit(room(cmd, grep.DefaultRoom), limit, func(n int) (*grep.Matches, error) {
						return found.Answer(layout, n), nil
					})
				}
				return err
			})
			if err != nil {
				return err
			}
			return printMatches(app, matches, layout)
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&pattern.Expressions, "regexp", "e", nil,
		"a `pattern`, in place of the first argument (repeatable)")
	flags.BoolVarP(&pattern.Fixed, "fixed-strings", "F", false, "take patterns as exact text")
	flags.BoolVarP(&pattern.IgnoreCase, "ignore-case", "i", false, "ignore case")
	flags.BoolVarP(&pattern.Word, "word-regexp", "w", false, "match only whole words")
	flags.StringArrayVarP(&scope.Globs, "glob", "g", nil,
		"search only files that fit this `glob`; ! excludes (repeatable)")
	flags.BoolVarP(&layout.FilesOnly, "files-with-matches", "l", false, "list only the files")
	flags.BoolVarP(&layout.Counts, "count", "c", false, "list only the files, with their counts")
	flags.VarP(cli.Count(&layout.After), "after-context", "A", "show `N` lines after each match")
	flags.VarP(cli.Count(&layout.Before), "before-context", "B", "show `N` lines before each match")
	flags.BoolVarP(&functions, "function-context", "W", false, "show the function around each match, as far as it fits")
	// -C is context, as in grep, and still the folder, as in the other commands.
	flags.FuncP("context", "C", "show `N` lines around each match; with a folder, --dir", func(value string) error {
		if _, err := strconv.Atoi(value); err != nil {
			return flags.Set("dir", value)
		}
		return cli.Count(&context).Set(value)
	})
	cli.CountFlag(cmd, &limit, "limit", grep.DefaultLimit, "show at most `N` matching lines, or files; 0 shows all")
	// People and agents type these from habit, and they ask for what is done anyway.
	for short, name := range map[string]string{"n": "line-number", "r": "recursive", "E": "extended-regexp"} {
		flags.BoolP(name, short, false, "")
		flags.Lookup(name).Hidden = true
	}
	app.ReaderFlags(&cobra.Command{}).Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Shorthand = ""
		flags.AddFlag(flag)
	})
	return cmd
}

// printMatches keeps remarks out of a list of files, which may be piped to another program.
func printMatches(app *cli.App, matches *grep.Matches, layout grep.Layout) (err error) {
	if (layout.FilesOnly || layout.Counts) && !app.JSON {
		_, err = io.WriteString(app.Stdout, matches.Listing())
		_, _ = io.WriteString(app.Stderr, matches.Remarks())
	} else {
		err = app.Print(matches)
	}
	if err == nil && matches.Lines == 0 {
		return cli.Exit(cli.ExitFailure)
	}
	return err
}

// room is the usual bound on an answer's bytes, which gives way to a --limit that the user chose.
func room(cmd *cobra.Command, usual int) int {
	if cmd.Flags().Changed("limit") {
		return 0
	}
	return usual
}
