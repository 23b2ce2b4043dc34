package snapshot

import (
	"slices"

	"graph/graph"
	"graph/parse/extract"
	"graph/query/search"
)

// source is a graph.Source in memory.
type source struct {
	files      []graph.File
	nodes      [][]graph.Node
	links      []graph.Links
	tables     [graph.TableCount]func() map[uint32][]graph.Posting
	clustering func() *graph.Clustering
}

func (s *source) Files() []graph.File                  { return s.files }
func (s *source) Nodes(file graph.FileID) []graph.Node { return s.nodes[file] }
func (s *source) Links(file graph.FileID) *graph.Links { return &s.links[file] }
func (s *source) Clustering() *graph.Clustering        { return s.clustering() }

// Facts holds only the nodes: a graph.json keeps nothing of how they were linked.
func (s *source) Facts(file graph.FileID) *graph.Facts {
	return extract.NewBuilder().Facts(slices.Clone(s.nodes[file]), make([]graph.Decl, len(s.nodes[file])))
}

func (s *source) Postings(table graph.Table, key uint32) []graph.Posting {
	return s.tables[table]()[key]
}

func (s *source) table(table graph.Table) map[uint32][]graph.Posting {
	byKey := map[uint32][]graph.Posting{}
	for id := range graph.FileID(len(s.files)) {
		var postings []graph.Posting
		switch file := &s.files[id]; {
		case table == graph.Names:
			postings = graph.NamePostings(id, s.nodes[id])
		case id == graph.Outside:
		case table == graph.Users:
			postings = graph.UserPostings(id, &s.links[id])
		case table == graph.Terms && file.IsProse():
			postings = search.ProsePostings(id, file.Path, s.nodes[id], nil)
		case table == graph.Terms:
			postings = search.Postings(id, file.Path, s.nodes[id], nil)
		}
		for _, p := range postings {
			byKey[p.Key] = append(byKey[p.Key], p)
		}
	}
	return byKey
}
