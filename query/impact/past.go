package impact

import (
	"maps"
	"slices"

	"graph/graph"
	"graph/graph/link"
	"graph/graph/link/eval"
	"graph/graph/link/surface"
	"graph/lang"
)

// past is the tree as it was: the present one with the old facts of the edited files.
// Linking it shows exactly who used a symbol that is gone.
type past struct {
	present      eval.Source
	files        []graph.File
	declarations map[uint32][]graph.Posting
	// edits holds the edited files by their id here; deleted ones get new ids.
	edits map[graph.FileID]*edit
}

func newPast(present eval.Source, edits []*edit) *past {
	p := &past{
		present: present, files: slices.Clone(present.Files()),
		declarations: map[uint32][]graph.Posting{}, edits: map[graph.FileID]*edit{},
	}
	for _, e := range edits {
		id := e.id
		if e.facts == nil {
			if id != 0 {
				p.files[id], p.edits[id] = graph.File{}, e
			}
			continue
		}
		if id == 0 {
			id = graph.FileID(len(p.files))
			p.files = append(p.files, graph.File{Path: e.Path, Language: e.facts.Language, Traits: e.facts.Traits})
		}
		p.edits[id] = e
		for _, posting := range graph.KeyPostings(id, surface.Declarations(e.Path, e.facts)) {
			p.declarations[posting.Key] = append(p.declarations[posting.Key], posting)
		}
	}
	return p
}

func (p *past) Files() []graph.File { return p.files }

func (p *past) Facts(file graph.FileID) *graph.Facts {
	if e := p.edits[file]; e != nil && e.facts != nil {
		return e.facts
	}
	return p.present.Facts(file)
}

func (p *past) Postings(table graph.Table, key uint32) []graph.Posting {
	postings := slices.DeleteFunc(slices.Clone(p.present.Postings(table, key)), func(posting graph.Posting) bool {
		return p.edits[posting.File] != nil
	})
	if table == graph.Declarations {
		postings = append(postings, p.declarations[key]...)
	}
	return postings
}

// edges links again, as they were, the edited files and those that look up what the edits changed.
func (p *past) edges() []graph.Edge {
	relink := map[graph.FileID]bool{}
	for id, e := range p.edits {
		if e.facts == nil {
			continue
		}
		relink[id] = true
		var now surface.Fingerprints
		if e.id != 0 {
			now = surface.Of(e.Path, p.present.Facts(e.id))
		}
		for _, key := range surface.Changed(surface.Of(e.Path, e.facts), now) {
			for _, posting := range p.present.Postings(graph.Lookups, key) {
				if p.edits[posting.File] == nil {
					relink[posting.File] = true
				}
			}
		}
	}
	linker, files := link.New(p, lang.Rules), slices.Sorted(maps.Keys(relink))
	edges := make([][]graph.Edge, len(files))
	graph.Parallel(len(files), func(i int) {
		links, _ := linker.Link(files[i])
		edges[i] = links.Edges
	})
	return slices.Concat(edges...)
}

// removal is a node that an edit took away.
type removal struct {
	*edit
	node *graph.Node
}

// removals finds the removed nodes by the ids that they have here.
func (p *past) removals() map[graph.NodeID]removal {
	removed := map[graph.NodeID]removal{}
	for id, e := range p.edits {
		for i := range e.before.nodes {
			n := &e.before.nodes[i]
			if _, kept := e.after.byName[n.Qualified]; !kept {
				removed[graph.NewNodeID(id, n.Key)] = removal{e, n}
			}
		}
	}
	return removed
}
