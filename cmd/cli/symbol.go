package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"graph/graph"
	"graph/index"
	"graph/query"
)

// SymbolForms ends the help of each command that takes symbols.
const SymbolForms = `A symbol is a name, Type.method, module.name, path:name, path:line, a file or an id.
An ambiguous one lists ids to choose from (exit 3); a missing one suggests near names (exit 4).`

// AnswerAbout is Answer for a command whose arguments are symbols.
func (a *App) AnswerAbout(cmd *cobra.Command, symbols []string,
	compute func(index.Project, *graph.Graph, []graph.NodeID) (Texter, error),
) error {
	return a.Answer(cmd, func(project index.Project, g *graph.Graph) (Texter, error) {
		ids, notes, err := query.LookupAll(g, a.SymbolsFromRoot(project, symbols))
		if err != nil {
			return nil, err
		}
		a.Warn(notes...)
		return compute(project, g, ids)
	})
}

// AnswerAboutNamesakes is AnswerAbout, but its text covers each of a few symbols that share a name.
// The command still ends as ambiguous, since a script may count on one answer for each argument.
func (a *App) AnswerAboutNamesakes(cmd *cobra.Command, symbols []string,
	compute func(*graph.Graph, []graph.NodeID) Texter,
) error {
	const mostNamesakes = 4
	ties := make([]error, len(symbols))
	err := a.Answer(cmd, func(project index.Project, g *graph.Graph) (Texter, error) {
		var ids []graph.NodeID
		for i, symbol := range a.SymbolsFromRoot(project, symbols) {
			found, notes, err := query.LookupAll(g, []string{symbol})
			if tie, ok := errors.AsType[*query.AmbiguousError](err); ok && !a.JSON && len(tie.Tied) <= mostNamesakes {
				found, tie.Answered = tie.Tied, true
			} else if err != nil {
				return nil, err
			}
			a.Warn(notes...)
			ids, ties[i] = append(ids, found...), err
		}
		return compute(g, ids), nil
	})
	return cmp.Or(err, errors.Join(ties...))
}

// FromRoot spells from the project's root the arguments that start with a path from the working folder.
func (a *App) FromRoot(project index.Project, args ...string) []string {
	return query.Map(args, func(arg string) string { return project.FromRoot(a.Dir, arg) })
}

// SymbolsFromRoot leaves a bare word alone: it is a symbol, even beside a folder of that name.
func (a *App) SymbolsFromRoot(project index.Project, args []string) []string {
	fromRoot := a.FromRoot(project, args...)
	for i, arg := range args {
		if !strings.ContainsAny(arg, `./\`) {
			fromRoot[i] = arg
		}
	}
	return fromRoot
}

// Scope is the optional PATH argument of a command, spelt from the project's root.
func (a *App) Scope(project index.Project, args []string) string {
	return append(a.FromRoot(project, args...), ".")[0]
}
