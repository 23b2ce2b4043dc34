package impact

import (
	"context"
	"errors"

	"graph/graph"
	"graph/query"
	"graph/query/history"
)

// Request asks about symbols, files and folders, or if there are none about a diff.
type Request struct {
	Options
	Targets []string
	// Since is a git revision, or "" for the uncommitted changes.
	Since string
	// Root and Out are the project's folder and that of its outputs.
	Root, Out string
}

// Answer makes the report. Notes tell of choices made among namesakes.
func (r Request) Answer(ctx context.Context, g *graph.Graph) (report *Report, notes []string, err error) {
	if len(r.Targets) == 0 {
		changes, err := history.Since(ctx, r.Root, r.Out, r.Since)
		if err != nil {
			return nil, nil, err
		}
		report, err = OfChanges(g, r.Root, changes, r.Options)
		return report, nil, err
	}
	if r.Since != "" {
		return nil, nil, errors.New("give either symbols or a revision, not both")
	}
	var files []graph.NodeID
	var symbols []string
	for _, target := range r.Targets {
		inside := query.FilesUnder(g, target)
		if target != "" && len(inside) > 0 && len(query.Candidates(g, target)) == 0 {
			files = append(files, inside...)
		} else {
			symbols = append(symbols, target)
		}
	}
	ids, notes, err := query.LookupAll(g, symbols)
	if err != nil {
		return nil, nil, err
	}
	return Of(g, append(ids, files...), r.Options), notes, nil
}
