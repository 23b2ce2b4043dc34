package index

import (
	"slices"
	"sync/atomic"

	"graph/graph"
	"graph/graph/crossings"
	"graph/graph/routes"
	"graph/graph/schema"
)

// compose works out what only many files tell together: the schema that migrations leave, full routes, and
// crossings. The store keeps the result, so that no question has to.
func (p *pass) compose(linked []graph.FileID) {
	if len(p.work.Removed) == 0 && !slices.ContainsFunc(linked, p.altersComposition) {
		p.draft.EndComposing(nil)
		return
	}
	files := p.next.Files
	base := &watched{p.draft, make([]atomic.Bool, len(files))}
	migrated, users := schema.With(base)
	whole := crossings.With(routes.With(migrated))
	graph.Parallel(len(files), func(i int) {
		switch id, file := graph.FileID(i), &files[i]; {
		case file.ChangesSchema || file.Endpoints > 0 || file.DeclaresEndpoints:
			p.draft.PutComposed(id, whole.Nodes(id), whole.Links(id))
		case file.Crossings > 0 || users[id]:
			p.draft.PutComposed(id, nil, whole.Links(id))
		}
	})
	inputs := make([]bool, len(files))
	for id := range inputs {
		inputs[id] = base.read[id].Load()
	}
	p.draft.EndComposing(inputs)
}

// altersComposition is false for a file that has just been linked if composing has no use for it, nor had before.
func (p *pass) altersComposition(id graph.FileID) bool {
	if !p.wasIndexed(id) || p.draft.IsInput(id) {
		return true
	}
	was, file := &p.base.Files()[id], &p.next.Files[id]
	usesSchema := func(e graph.Edge) bool { return p.next.Files[e.To.File()].ChangesSchema }
	return file.Traits != was.Traits || file.Language != was.Language || file.Traits&graph.Manifest != 0 ||
		file.ChangesSchema || file.Wires+file.Endpoints+file.Crossings > 0 ||
		slices.ContainsFunc(p.draft.Links(id).Edges, usesSchema)
}

// watched notes which files of a source are read.
type watched struct {
	graph.Source
	read []atomic.Bool
}

func (w *watched) Nodes(id graph.FileID) []graph.Node {
	w.read[id].Store(true)
	return w.Source.Nodes(id)
}

func (w *watched) Facts(id graph.FileID) *graph.Facts {
	w.read[id].Store(true)
	return w.Source.Facts(id)
}

func (w *watched) Links(id graph.FileID) *graph.Links {
	w.read[id].Store(true)
	return w.Source.Links(id)
}
