package crossings

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/graph/routes"
)

// With shows a source with the edges from uses to providers, and the nodes that providers declare.
// It does no work until the links of a file with crossings, or the users of a node, are read.
func With(base graph.Source) graph.Source {
	s := &source{Source: base, files: base.Files()}
	if !slices.ContainsFunc(s.files, func(f graph.File) bool { return f.Crossings > 0 }) {
		return base
	}
	s.declares = slices.ContainsFunc(s.files, func(f graph.File) bool { return f.DeclaresEndpoints })
	s.joined = sync.OnceValue(func() *joined { return join(base) })
	return s
}

// Use is a use of an endpoint and one of its providers, which is 0 if none was found.
type Use struct {
	*End
	Provider graph.NodeID
}

// Uses lists those of a source that With made, by path and line.
func Uses(s graph.Source) []Use {
	if joinedSource, has := s.(*source); has {
		return joinedSource.joined().uses
	}
	return nil
}

type source struct {
	graph.Source
	files    []graph.File
	declares bool
	joined   func() *joined
}

func (s *source) Nodes(id graph.FileID) []graph.Node {
	if int(id) < len(s.files) && s.files[id].DeclaresEndpoints && s.joined().files[id].nodes != nil {
		return s.joined().files[id].nodes
	}
	return s.Source.Nodes(id)
}

func (s *source) Links(id graph.FileID) *graph.Links {
	if int(id) < len(s.files) && s.files[id].Crossings > 0 {
		return &s.joined().files[id].links
	}
	return s.Source.Links(id)
}

func (s *source) Postings(table graph.Table, key uint32) []graph.Posting {
	postings := s.Source.Postings(table, key)
	switch {
	case table == graph.Users:
		for _, p := range s.joined().users[key] {
			if !slices.Contains(postings, p) {
				postings = append(slices.Clip(postings), p)
			}
		}
	case table == graph.Names && s.declares:
		return slices.Concat(postings, s.joined().names[key])
	}
	return postings
}

// joinedFile is a file's links, with what its crossings add.
type joinedFile struct {
	id    graph.FileID
	links graph.Links
	edges []graph.Edge
	// nodes is nil until one is declared.
	nodes []graph.Node
}

// link adds the edge of a use.
func (f *joinedFile) link(use *End, to graph.NodeID) {
	edge := graph.Edge{
		From: use.Node, To: to, Site: f.id, Line: use.Line, Confidence: graph.Inferred,
		Relation: cmp.Or(use.Relation, kinds[use.Kind].Relation),
	}
	for _, earlier := range slices.Backward(f.edges) {
		if earlier == edge {
			return
		} else if earlier.Line != edge.Line {
			break
		}
	}
	if edge.From != to {
		f.edges = append(f.edges, edge)
		key := graph.EdgeKey{From: edge.From, To: to, Line: use.Line, Kind: use.Kind, Key: use.Label()}
		f.links.Keys = append(f.links.Keys, key)
	}
}

// Label is the key as outputs show it.
func (e *End) Label() string {
	if e.Kind == HTTP && e.Detail != "" {
		return e.Detail + " " + strings.Replace(e.Key, graph.Hole(baseAddress)+"/", "/", 1)
	}
	return graph.KeyName(e.Key)
}

// declare finds or adds the node that stands for a provider's endpoint.
func (f *joinedFile) declare(base graph.Source, e *End) graph.NodeID {
	if f.nodes == nil {
		f.nodes = slices.Clip(base.Nodes(f.id))
	}
	n := graph.Node{
		Name: e.Label(), Qualified: e.Label(), Kind: e.Declares, Flags: graph.Composed | graph.Entry,
		Line: e.Line, FirstLine: e.Line, LastLine: e.Line,
	}
	if slices.ContainsFunc(f.nodes, func(own graph.Node) bool {
		return own.Qualified == n.Qualified && (own.Kind != n.Kind || !own.Flags.Has(graph.Composed))
	}) {
		n.Qualified += " (" + n.Kind.String() + ")"
	}
	i := slices.IndexFunc(f.nodes, func(own graph.Node) bool { return own.Qualified == n.Qualified })
	if i < 0 {
		n.Key = uint32(xxh3.HashString(n.Qualified))
		for slices.ContainsFunc(f.nodes, func(own graph.Node) bool { return own.Key == n.Key }) {
			n.Key++
		}
		i, f.nodes = len(f.nodes), append(f.nodes, n)
	}
	id := graph.NewNodeID(f.id, f.nodes[i].Key)
	isListed := func(r graph.HTTPRoute) bool { return r.Node == id }
	if n.Kind == graph.Route && !slices.ContainsFunc(f.links.Routes, isListed) {
		f.links.Routes = append(slices.Clip(f.links.Routes), declaredRoute(id, e))
	}
	if !e.Within {
		f.edges = append(f.edges, graph.Edge{
			From: id, To: e.Node, Site: f.id, Line: e.Line, Relation: graph.HandledBy, Confidence: graph.Inferred,
		})
	}
	return id
}

// declaredRoute describes a route that a contract or a rule gives. Where those are served is not followed.
func declaredRoute(id graph.NodeID, e *End) graph.HTTPRoute {
	route := graph.HTTPRoute{
		Node: id, Framework: "contract", Method: cmp.Or(e.Detail, graph.AnyMethod), Path: e.Key,
		Unmounted: !slices.ContainsFunc(routes.Segments(e.Key), isMountPoint),
	}
	if !e.Within {
		route.Handler = e.Node
	}
	return route
}
