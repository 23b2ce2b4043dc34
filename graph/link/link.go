// Package link turns facts into edges. Package eval works out what each reference of a file
// means, and this package writes the edges that follow: start with linkAll in edges.go.
//
// The other subpackages need no evaluation: modules helps to find what an import names, mentions
// links prose, stdlib knows libraries' names, and surface has the keys of lookups.
package link

import (
	"slices"
	"sync"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/keys"
)

// Linker links the files of one state of a tree. It is safe for concurrent use.
type Linker struct {
	// Keys finds crossings. Without it there are none.
	Keys    *keys.Finder
	program *eval.Program
	writers sync.Pool
}

// New makes a linker. rulesOf gives the rules of a language by its name, or nil if it has none.
func New(source eval.Source, rulesOf func(language string) *eval.Rules) *Linker {
	return &Linker{program: eval.NewProgram(source, rulesOf)}
}

// Link finds one file's edges. They depend only on the file and on what the
// returned keys stand for: they are its part of the graph.Lookups table.
func (l *Linker) Link(file graph.FileID) (*graph.Links, []uint32) {
	w, pooled := l.writers.Get().(*writer)
	if !pooled {
		w = new(writer)
	}
	*w = writer{keys: l.Keys, edges: w.edges[:0], seen: graph.Emptied(w.seen)}
	lookups, finished := l.program.Run(file, w.linkAll)
	links := w.links
	links.Unfinished = !finished
	links.Edges = slices.Clone(w.edges)
	l.writers.Put(w)
	slices.SortStableFunc(links.Edges, func(a, b graph.Edge) int { return int(a.Line) - int(b.Line) })
	slices.Sort(links.Packages)
	links.Packages = slices.Compact(links.Packages)
	return &links, lookups
}
