package routes

import (
	"slices"

	"github.com/zeebo/xxh3"

	"graph/graph"
)

// routedFile is a file's nodes and links with its routes added.
type routedFile struct {
	id    graph.FileID
	nodes []graph.Node
	links graph.Links
	// index finds a node by its key.
	index  map[uint32]uint32
	names  graph.Ordinals
	inline []inlineHandler
}

func newRoutedFile(id graph.FileID, nodes []graph.Node, links *graph.Links) *routedFile {
	f := &routedFile{id, slices.Clip(nodes), *links, map[uint32]uint32{}, graph.Ordinals{}, nil}
	f.links.Edges = slices.Clone(links.Edges)
	for i := range nodes {
		f.index[nodes[i].Key] = uint32(i)
	}
	return f
}

// add makes the node and the edges of an endpoint under one of its full paths.
func (f *routedFile) add(e *graph.Endpoint[graph.NodeID], full prefix, middleware []graph.NodeID) {
	parent := f.index[uint32(e.Owner)]
	n := graph.Node{
		Name: e.Method + " " + full.path, Kind: graph.Route, Parent: parent, Digest: e.Digest,
		Line: e.Line, FirstLine: e.Line, LastLine: e.LastLine, Start: e.Start, End: e.End, Flags: graph.Entry,
	}
	if f.nodes[parent].Flags.Has(graph.Test | graph.TestSupport) {
		n.Flags |= graph.TestSupport
	}
	n.Qualified = f.names.Unique(n.Name)
	for n.Key = uint32(xxh3.HashString(n.Qualified)); n.Key == 0 || f.index[n.Key] != 0; {
		n.Key++
	}
	f.index[n.Key] = uint32(len(f.nodes))
	f.nodes = append(f.nodes, n)

	route := graph.HTTPRoute{
		Node: graph.NewNodeID(f.id, n.Key), Framework: e.Framework, Method: e.Method, Path: full.path,
		HandlerName: e.HandlerName, Names: e.Names, Unmounted: full.unmounted,
	}
	edge := graph.Edge{From: route.Node, Site: f.id, Line: e.Line, Confidence: graph.Inferred}
	for _, handler := range e.Handlers {
		route.Handler, edge.To, edge.Relation = handler, handler, graph.HandledBy
		f.links.Edges = append(f.links.Edges, edge)
	}
	for _, used := range slices.Concat(e.Uses, middleware) {
		edge.To, edge.Relation = used, graph.References
		f.links.Edges = append(f.links.Edges, edge)
	}
	f.links.Routes = append(f.links.Routes, route)
	if e.InlineFrom != 0 {
		f.inline = append(f.inline, inlineHandler{route.Node, e.Owner, e.InlineFrom, e.InlineTo})
	}
}

// inlineHandler is a function with no name, whose uses were linked as its owner's.
type inlineHandler struct {
	route, owner graph.NodeID
	from, to     uint32
}

// moveInlineCalls gives each route the calls and crossings of the handler that is written in it.
func (f *routedFile) moveInlineCalls() {
	type line struct {
		owner  graph.NodeID
		number uint32
	}
	routesAt := map[line][]graph.NodeID{}
	for _, h := range f.inline {
		for number := h.from; number <= h.to; number++ {
			routesAt[line{h.owner, number}] = append(routesAt[line{h.owner, number}], h.route)
		}
	}
	var edges []graph.Edge
	for _, edge := range f.links.Edges {
		routes := routesAt[line{edge.From, edge.Line}]
		// Other uses have one edge for all their sites, some of which may be the owner's.
		if len(routes) == 0 || !edge.Relation.IsCall() {
			edges = append(edges, edge)
			continue
		}
		for _, edge.From = range routes {
			edges = append(edges, edge)
		}
	}
	var sites []graph.Site
	for _, site := range f.links.Unresolved {
		routes := routesAt[line{site.From, site.Line}]
		if len(routes) == 0 {
			sites = append(sites, site)
		}
		for _, site.From = range routes {
			sites = append(sites, site)
		}
	}
	var crossings []graph.Crossing[graph.NodeID]
	for _, c := range f.links.Crossings {
		routes := routesAt[line{c.Node, c.Line}]
		if len(routes) == 0 || c.Provides {
			crossings = append(crossings, c)
			continue
		}
		for _, c.Node = range routes {
			crossings = append(crossings, c)
		}
	}
	f.links.Edges, f.links.Unresolved, f.links.Crossings = edges, sites, crossings
}
