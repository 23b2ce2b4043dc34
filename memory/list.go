package memory

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
)

// Notes lists notes, newest first.
type Notes struct {
	query.List[query.Remark]
	staleOnly bool
}

// Filter chooses among the notes.
type Filter struct {
	// Stale keeps those whose symbols have changed or gone.
	Stale bool
	// On keeps, if it is not empty, those on these symbols.
	On    []graph.NodeID
	Limit int
}

// List finds the notes of a graph.
func List(g *graph.Graph, filter Filter) *Notes {
	ids := slices.DeleteFunc(nodesOf(g, graph.NoteLanguage, graph.Note), func(id graph.NodeID) bool {
		isOn := func(e graph.Edge) bool { return slices.Contains(filter.On, e.To) }
		return len(filter.On) > 0 && !slices.ContainsFunc(g.OutHere(id), isOn) ||
			filter.Stale && len(query.Outdated(g, "", g.Node(id))) == 0
	})
	date := func(id graph.NodeID) string {
		typeAndDate, _ := g.Node(id).Pins()
		return typeAndDate[strings.IndexByte(typeAndDate, ' ')+1:]
	}
	slices.SortStableFunc(ids, func(a, b graph.NodeID) int { return cmp.Compare(date(b), date(a)) })
	return &Notes{query.Capped(ids, filter.Limit, func(id graph.NodeID) query.Remark {
		remark := query.NewRemark(g, "", id)
		_, pins := g.Node(id).Pins()
		for _, pin := range pins {
			remark.About = append(remark.About, pin.Target)
		}
		return remark
	}), filter.Stale}
}

// nodesOf lists by path the nodes of one kind in the files of one language.
func nodesOf(g *graph.Graph, language string, kind graph.Kind) (ids []graph.NodeID) {
	for id, file := range g.Files() {
		if file.Language != language {
			continue
		}
		for i, n := range g.Nodes(graph.FileID(id)) {
			if n.Kind == kind {
				ids = append(ids, g.NodeAt(graph.FileID(id), i))
			}
		}
	}
	slices.SortFunc(ids, func(a, b graph.NodeID) int { return query.Compare(g, a, b) })
	return ids
}

// Text gives each note a line.
func (n *Notes) Text() string {
	title, none := "Notes", `No notes. Keep one with: graph note "<text>" --on <symbol>`
	if n.staleOnly {
		title, none = "Stale notes", "No note is stale."
	}
	var text strings.Builder
	n.Write(&text, title, query.Remark.String)
	return cmp.Or(text.String(), none)
}

// Active lists the text of the newest notes that still hold.
func Active(g *graph.Graph, limit int) (texts []string) {
	const considered = 40
	for _, note := range List(g, Filter{Limit: considered}).Items {
		if note.Stale == "" && len(texts) < limit {
			texts = append(texts, note.Doc)
		}
	}
	return texts
}
