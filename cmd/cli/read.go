package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"graph/graph"
	"graph/index"
	"graph/query"
)

// Project finds the graph that the flags and the working folder point to.
func (a *App) Project() (index.Project, error) {
	project, err := a.projectOrFile()
	return project, cmp.Or(err, NeedTree(project))
}

// NeedTree refuses a lone graph.json, for the commands that read source or keep files.
func NeedTree(project index.Project) error {
	if project.File != "" {
		return fmt.Errorf("%s is not the graph.json of an output folder of ours, and this command needs the source",
			project.File)
	}
	return nil
}

// projectOrFile is Project, for the commands that a graph.json alone can answer.
func (a *App) projectOrFile() (index.Project, error) {
	if a.GraphFile != "" {
		return index.LocateByJSON(a.GraphFile)
	}
	return index.Locate(a.Dir, a.Out)
}

// ReadOptions turns the reader flags into options whose warnings go to stderr.
func (a *App) ReadOptions() index.ReadOptions {
	return index.ReadOptions{
		NoRefresh: a.NoRefresh, Early: a.AnswerEarly, Stale: a.warnStale, Progress: a.NewProgressBar().Progress(),
	}
}

// Answer computes a result from the graph, lets go of the store, and prints the result.
// Compute may be called again if the store proves damaged.
func (a *App) Answer(cmd *cobra.Command, compute func(index.Project, *graph.Graph) (Texter, error)) error {
	project, err := a.projectOrFile()
	if err != nil {
		return err
	}
	var result Texter
	err = index.Read(cmd.Context(), project, a.ReadOptions(), func(g *graph.Graph) (err error) {
		result, err = compute(project, g)
		return err
	})
	if err != nil {
		return err
	}
	return a.Print(result)
}

func (a *App) warnStale(paths []string, cause error) {
	a.Notef("graph: %v. The store is stale for %s; this answer read them again", cause, query.Printable(SomeOf(paths)))
}
