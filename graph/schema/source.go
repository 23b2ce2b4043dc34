// Package schema shows databases as their migrations leave them. It works as the graph is read,
// from the facts of all the files that change a schema, so an update has nothing more to keep exact.
package schema

import (
	"slices"
	"sync"
	"sync/atomic"

	"graph/graph"
)

// With shows a source without the tables and columns that were dropped or renamed, and with each
// column in its table. It does no work until a file that changes a schema, or uses one, is read.
func With(base graph.Source) graph.Source {
	s := &source{Source: base, files: base.Files()}
	if !slices.ContainsFunc(s.files, func(f graph.File) bool { return f.ChangesSchema }) {
		return base
	}
	s.compose = sync.OnceValue(func() *composition {
		s.composed.Store(compose(base))
		return s.composed.Load()
	})
	return s
}

type source struct {
	graph.Source
	files    []graph.File
	compose  func() *composition
	composed atomic.Pointer[composition]
}

// file is nil for one that changes no schema.
func (s *source) file(id graph.FileID) *file {
	if int(id) >= len(s.files) || !s.files[id].ChangesSchema {
		return nil
	}
	return s.compose().files[id]
}

func (s *source) Nodes(id graph.FileID) []graph.Node {
	if f := s.file(id); f != nil {
		return f.kept
	}
	return s.Source.Nodes(id)
}

func (s *source) Links(id graph.FileID) *graph.Links {
	if f := s.file(id); f != nil {
		return f.links
	}
	links := s.Source.Links(id)
	if slices.ContainsFunc(links.Edges, func(e graph.Edge) bool { return s.file(e.To.File()) != nil }) {
		return s.compose().relink(links, nil)
	}
	return links
}

func (s *source) Postings(table graph.Table, key uint32) []graph.Posting {
	postings := s.Source.Postings(table, key)
	switch table {
	case graph.Names, graph.Terms:
		if slices.ContainsFunc(postings, func(p graph.Posting) bool { return s.file(p.File) != nil }) {
			return s.renumbered(postings)
		}
	case graph.Users:
		// Whoever asks for the users of a table has read its node, and so has had the schema composed.
		if c := s.composed.Load(); c != nil && len(c.users[key])+len(c.formerKeys[key]) > 0 {
			postings = slices.Concat(postings, c.users[key])
			for _, former := range c.formerKeys[key] {
				postings = append(postings, s.Source.Postings(table, former)...)
			}
			slices.SortFunc(postings, func(a, b graph.Posting) int { return int(a.File) - int(b.File) })
			return slices.CompactFunc(postings, func(a, b graph.Posting) bool { return a.File == b.File })
		}
	}
	return postings
}

// renumbered makes postings index the nodes that are kept.
func (s *source) renumbered(postings []graph.Posting) (kept []graph.Posting) {
	for _, p := range postings {
		if f, index := s.file(p.File), p.Value%maxNodes; f != nil {
			if int(index) >= len(f.keptAt) || f.keptAt[index] < 0 {
				continue
			}
			p.Value += uint32(f.keptAt[index]) - index
		}
		kept = append(kept, p)
	}
	return kept
}
