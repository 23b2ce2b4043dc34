// Package survey looks at a whole project for the code that no test reaches, and for what nothing uses.
package survey

import (
	"fmt"
	"iter"

	"graph/graph"
	"graph/query"
)

// filesIn refuses a path with nothing in it, whose empty answer would read as good news.
func filesIn(g *graph.Graph, path string) ([]graph.NodeID, error) {
	files := query.FilesUnder(g, path)
	if len(files) == 0 {
		return nil, fmt.Errorf("the graph has no file in %q", path)
	}
	return files, nil
}

// productionNodes yields the production symbols under a path, in order.
func productionNodes(d *graph.Dense, path string) iter.Seq[int32] {
	path = query.CleanPath(path)
	return func(yield func(int32) bool) {
		for _, file := range d.Files {
			if !file.Production() || !query.Under(file.Path, path) {
				continue
			}
			for node := file.First + 1; node < file.End; node++ {
				if !d.IsTest(node) && !yield(node) {
					return
				}
			}
		}
	}
}
