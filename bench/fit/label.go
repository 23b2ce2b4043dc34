package fit

import (
	"slices"

	"graph/bench/locate"
	"graph/graph"
	"graph/query"
)

// Changed lists what a task's answer should hold: each function that it names or, if it names none, for each file
// the symbols around the changed lines. Functions then stand for the file, since imports and fields only come along.
func Changed(g *graph.Graph, task locate.Task) (sought [][]graph.NodeID) {
	at := func(places []locate.Place, path string) (ids []graph.NodeID) {
		file, indexed := g.FileAt(path)
		for _, place := range places {
			if indexed && place.File == path {
				ids = append(ids, symbolAt(g, file.File(), uint32(place.Line)))
			}
		}
		return query.FirstOfEach(ids, func(id graph.NodeID) graph.NodeID { return id })
	}
	for _, path := range task.Files {
		ids := at(task.Lines, path)
		functions := query.Filter(ids, func(id graph.NodeID) bool { return g.Node(id).Kind.IsCallable() })
		switch {
		case len(task.Functions) > 0:
			sought = slices.AppendSeq(sought, slices.Chunk(at(task.Functions, path), 1))
		case len(functions) > 0:
			sought = append(sought, functions)
		case len(ids) > 0:
			sought = append(sought, ids)
		}
	}
	return sought
}

// symbolAt takes a small closure as part of the function around it.
func symbolAt(g *graph.Graph, file graph.FileID, line uint32) graph.NodeID {
	const longFunction = 150
	nodes, best := graph.WithoutRationale(g.Nodes(file)), 0
	for i, n := range nodes {
		outer := &nodes[best]
		if n.FirstLine <= line && line <= n.LastLine && n.LastLine-n.FirstLine <= outer.LastLine-outer.FirstLine &&
			(!outer.Kind.IsCallable() || n.Kind.IsCallable() && outer.LastLine-outer.FirstLine > longFunction) {
			best = i
		}
	}
	return g.NodeAt(file, best)
}
