package page

import "graph/graph"

// index is what the script needs besides the columns. script/types.d.ts declares it too.
type index struct {
	Title      string `json:"title"`
	SourceRoot string `json:"sourceRoot"`
	DetailRun  int    `json:"detailRun"`
	// Omitted counts the symbols that were left out.
	Omitted   int        `json:"omitted"`
	Kinds     []category `json:"kinds"`
	Relations []category `json:"relations"`
	Modules   []module   `json:"modules"`
	Paths     []string   `json:"paths"`
	Gods      []god      `json:"gods"`
}

// category names a kind or a relation, and the family by which the script treats it.
type category struct {
	Name   string `json:"name"`
	Family string `json:"family"`
}

type god struct {
	Node  int32 `json:"node"`
	Users int32 `json:"users"`
}

func (e *encoder) index() index {
	d := e.graph
	x := index{
		Title: e.options.Title, SourceRoot: e.options.SourceRoot, DetailRun: detailRun,
		Omitted: e.kept.omitted, Modules: e.modules.list,
		Kinds: []category{}, Paths: []string{}, Gods: []god{},
	}
	for _, node := range d.Nodes {
		for next := graph.Kind(len(x.Kinds)); next <= node.Kind; next++ {
			x.Kinds = append(x.Kinds, category{next.String(), kindFamily(next)})
		}
	}
	for relation := range graph.Mentions {
		x.Relations = append(x.Relations, category{relation.String(), relationFamily(relation)})
	}
	x.Relations = append(x.Relations, category{"mentions", "prose"})
	for _, file := range d.Files {
		if file.ID != graph.Outside && file.First < file.End {
			x.Paths = append(x.Paths, file.Path)
		}
	}
	for _, g := range e.clustering.Gods {
		if node, ok := d.Index(g.Node); ok && e.kept.position[node] != absent {
			x.Gods = append(x.Gods, god{e.kept.position[node], g.Users})
		}
	}
	return x
}

func kindFamily(k graph.Kind) string {
	switch {
	case k == graph.KindFile || k == graph.Package:
		return k.String()
	case k.IsProse():
		return "prose"
	case k.IsType():
		return "type"
	case k.IsCallable() || k == graph.Route:
		return "function"
	case k.IsData():
		return "value"
	default:
		return "other"
	}
}

func relationFamily(r graph.Relation) string {
	switch {
	case r.IsStructural():
		return "member"
	case r.IsCall():
		return "call"
	default:
		return "other"
	}
}
