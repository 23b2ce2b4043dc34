// Package schema shows databases as their migrations leave them. It works from the facts of all the files that
// change a schema.
package schema

import (
	"slices"

	"graph/graph"
)

// With shows the nodes and links of a source without the tables and columns that were dropped or renamed, and with
// each column in its table. Users are the files that may have edges to those that are gone.
func With(base graph.Source) (migrated graph.Source, users map[graph.FileID]bool) {
	if !slices.ContainsFunc(base.Files(), func(f graph.File) bool { return f.ChangesSchema }) {
		return base, nil
	}
	s := &source{base, compose(base), map[graph.FileID]bool{}}
	for id, n := range s.nodes {
		if n.removed {
			for _, posting := range graph.AllUsers(base, id) {
				s.users[posting.File] = true
			}
		}
	}
	return s, s.users
}

type source struct {
	graph.Source
	*composition
	users map[graph.FileID]bool
}

func (s *source) Nodes(id graph.FileID) []graph.Node {
	if f := s.files[id]; f != nil {
		return f.kept
	}
	return s.Source.Nodes(id)
}

func (s *source) Links(id graph.FileID) *graph.Links {
	switch {
	case s.files[id] != nil:
		return s.files[id].links
	case s.users[id]:
		return s.relink(s.Source.Links(id), nil)
	}
	return s.Source.Links(id)
}
