// Package link turns facts into edges. It evaluates each reference expression
// against the modules and types of the tree, like a type checker that gives
// up quietly: what it cannot tell stays unresolved, and is never guessed.
//
// Each file is linked in a session of its own, which notes every name that it
// looks up. No result of evaluation is shared between sessions, so a file's
// edges are a function of what it looked up, whatever else is linked and in
// whichever order. That is what makes an update equal a clean build.
//
// Start with linkAll in edges.go, which goes through a file's references, and
// then read value.go and compute in eval.go. The names of the files say the rest:
//
//	link, session, tree  the state of all files, of one file, and the reads between them
//	edges_*              values to edges
//	eval_*               expressions to values
//	lookup_*             a name in a module, a shared space or a type
//	types_*              what a type is made of: ancestors, parts, type arguments
//	lang, lang_*         the rules that a language may set, and each language's
//
// The subpackages need no evaluation: modules finds what an import names, mentions
// links prose, stdlib knows libraries' names, and surface has the keys of lookups.
package link

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"graph/graph"
)

// Source supplies the facts of the tree. It is safe for concurrent use.
type Source interface {
	// Files is indexed by FileID. Linking reads only paths.
	Files() []graph.File
	Facts(graph.FileID) *graph.Facts
	// Postings is asked only about graph.Declarations and graph.Names.
	Postings(table graph.Table, key uint32) []graph.Posting
}

// Linker links the files of one state of a tree. It is safe for concurrent use.
type Linker struct {
	source Source
	files  []graph.File
	// units is indexed by FileID, and spaces remembers filesUnder.
	units     []atomic.Pointer[unit]
	spaces    cache[uint32, []graph.FileID]
	imports   cache[importKey, importResult]
	includers cache[graph.FileID, *includer]
	sessions  sync.Pool
}

// New makes a linker, which loads facts only as it needs them.
func New(source Source) *Linker {
	files := source.Files()
	return &Linker{source: source, files: files, units: make([]atomic.Pointer[unit], len(files))}
}

// Link finds one file's edges. They depend only on the file and on what the
// returned keys stand for: they are its part of the graph.Lookups table.
func (l *Linker) Link(file graph.FileID) (*graph.Links, []uint32) {
	s, pooled := l.sessions.Get().(*session)
	if !pooled {
		s = &session{tree: tree{Linker: l}}
	}
	s.reset(l.unit(file))
	links := s.link()
	slices.Sort(s.lookups)
	lookups := slices.Clone(slices.Compact(s.lookups))
	l.sessions.Put(s)
	return links, lookups
}

func (l *Linker) unit(file graph.FileID) *unit {
	if u := l.units[file].Load(); u != nil {
		return u
	}
	l.units[file].CompareAndSwap(nil, newUnit(file, l.files[file].Path, l.source.Facts(file)))
	return l.units[file].Load()
}

// filesUnder lists by path the files that may declare a key.
func (l *Linker) filesUnder(key uint32) []graph.FileID {
	if files, known := l.spaces.load(key); known {
		return files
	}
	postings := l.source.Postings(graph.Declarations, key)
	if len(postings) == 0 {
		return nil // most keys are guesses, too many to remember
	}
	files := make([]graph.FileID, len(postings))
	for i, posting := range postings {
		files[i] = posting.File
	}
	slices.SortFunc(files, func(a, b graph.FileID) int { return cmp.Compare(l.files[a].Path, l.files[b].Path) })
	return l.spaces.get(key, func() []graph.FileID { return slices.Compact(files) })
}

// cache remembers results that do not depend on which session asks. All get the same value, so pointers can be compared.
type cache[K comparable, V any] struct{ values sync.Map }

func (c *cache[K, V]) load(key K) (value V, known bool) {
	stored, _ := c.values.Load(key)
	value, known = stored.(V)
	return value, known
}

func (c *cache[K, V]) get(key K, compute func() V) V {
	value, known := c.load(key)
	if !known {
		stored, _ := c.values.LoadOrStore(key, compute())
		value, _ = stored.(V)
	}
	return value
}
