package query

import (
	"cmp"
	"path"
	"slices"

	"graph/graph"
)

// sample is a source that admits to only the nearest files among those that use
// a node, so that a question about a hub costs no more than any other.
type sample struct {
	graph.Source
	folder string
	// unread holds the files that were held back.
	unread map[graph.FileID]bool
}

// sampledFiles is how many files of other folders a lookup may lead to.
const sampledFiles = 40

func newSample(g *graph.Graph, near graph.NodeID) *sample {
	return &sample{Source: g.Source, folder: path.Dir(g.File(near).Path), unread: map[graph.FileID]bool{}}
}

func (s *sample) Postings(table graph.Table, key uint32) []graph.Posting {
	postings := s.Source.Postings(table, key)
	if table != graph.Users && table != graph.Sites || len(postings) <= sampledFiles {
		return postings
	}
	files := s.Files()
	var near, far []graph.Posting
	for _, p := range postings {
		// A type's own folder may declare its methods.
		file := &files[p.File]
		if table == graph.Users && file.Traits&graph.TestFile == 0 && path.Dir(file.Path) == s.folder {
			near = append(near, p)
		} else {
			far = append(far, p)
		}
	}
	slices.SortFunc(far, func(a, b graph.Posting) int {
		x, y := &files[a.File], &files[b.File]
		return cmp.Or(cmp.Compare(x.Traits&graph.TestFile, y.Traits&graph.TestFile), cmp.Compare(x.Path, y.Path))
	})
	kept := min(len(far), sampledFiles)
	for _, p := range far[kept:] {
		s.unread[p.File] = true
	}
	return append(near, far[:kept]...)
}
