package store

import (
	"slices"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/store/codec"
)

// composedFile is a file as it reads once the schema, the routes and the crossings of all files are put together.
type composedFile struct {
	// Nodes is nil if they are those that were parsed.
	Nodes []graph.Node
	// Moved gives the index in Nodes of each parsed node, or -1. It is nil if they all keep their places.
	Moved []int32
	Links graph.Links
}

// composedInfo is what the head knows of a file's part in the composition.
type composedInfo struct {
	// Hash is that of its record, which is written again only if it differs.
	Hash               uint64
	HasNodes, HasMoved bool
	// IsInput says that composing read the file's nodes.
	IsInput bool
	_       [5]byte
}

// IsInput reports whether the last composition read a file's nodes.
func (d *Draft) IsInput(file graph.FileID) bool { return d.head.Composed[file].IsInput }

// IsComposed reports whether a file has a composed form.
func (d *Draft) IsComposed(file graph.FileID) bool { return d.head.Composed[file].Hash != 0 }

// PutComposed gives a file other links and, unless they are nil, other nodes. It is safe for concurrent use.
func (d *Draft) PutComposed(file graph.FileID, nodes []graph.Node, links *graph.Links) {
	c := &composedFile{Nodes: nodes, Links: *links}
	c.Links.Crossings = nil
	if nodes != nil {
		c.Moved = movesBetween(d.Nodes(file), nodes)
	}
	d.held[file].composed = c
	record, info := codec.Encode(c), &d.head.Composed[file]
	hash := xxh3.Hash(record)
	if hash == info.Hash {
		return
	}
	*info = composedInfo{Hash: hash, HasNodes: nodes != nil, HasMoved: c.Moved != nil}
	d.put(composedRecord, uint32(file), record)
	d.head.Owners[composed][file] = d.own.ID
	d.tables[graph.ComposedUsers].add(graph.UserPostings(file, &c.Links))
	d.tables[graph.ComposedNames].add(slices.DeleteFunc(graph.NamePostings(file, nodes), func(p graph.Posting) bool {
		return !nodes[p.Value].Flags.Has(graph.Composed)
	}))
}

func movesBetween(parsed, nodes []graph.Node) []int32 {
	sameKey := func(a, b graph.Node) bool { return a.Key == b.Key }
	if len(nodes) >= len(parsed) && slices.EqualFunc(parsed, nodes[:len(parsed)], sameKey) {
		return nil
	}
	// Nodes are only ever dropped or appended.
	moved, next := make([]int32, len(parsed)), 0
	for i := range parsed {
		if moved[i] = -1; next < len(nodes) && sameKey(parsed[i], nodes[next]) {
			moved[i] = int32(next)
			next++
		}
	}
	return moved
}

// EndComposing completes the new segment, which goes on to the disk in the background. Inputs says, by FileID,
// whose nodes a new composition has read, and only the files given to PutComposed then stay composed. If it is nil,
// the last composition still holds for the others.
func (d *Draft) EndComposing(inputs []bool) {
	for file, isInput := range inputs {
		if d.held[file].composed == nil {
			d.head.Owners[composed][file], d.head.Composed[file] = 0, composedInfo{}
		}
		d.head.Composed[file].IsInput = isInput
	}
	d.endStage(composed)
	if d.writer != nil {
		clear(d.own.shards[graph.Users])
		d.writer.end()
	}
}

// Composed is the graph that questions and outputs see.
func (s *Snapshot) Composed() graph.Source { return newComposedSource(s, s, s) }

// Composed is the graph that questions and outputs see, after EndComposing.
func (d *Draft) Composed() graph.Source {
	s := newComposedSource(d, d.Snapshot, d.base)
	for file := range d.held {
		s.files[file].Store(d.held[file].composed)
	}
	return s
}

// composedSource puts the composed files in place of those of a source.
type composedSource struct {
	graph.Source
	// state has the head and the tables, and records has those of the files that are not held.
	state, records *Snapshot
	files          []atomic.Pointer[composedFile]
}

func newComposedSource(linked graph.Source, state, records *Snapshot) *composedSource {
	return &composedSource{linked, state, records, make([]atomic.Pointer[composedFile], len(state.head.Composed))}
}

func (s *composedSource) info(file graph.FileID) composedInfo {
	if int(file) >= len(s.files) {
		return composedInfo{}
	}
	return s.state.head.Composed[file]
}

func (s *composedSource) file(id graph.FileID) *composedFile {
	if s.files[id].Load() == nil {
		s.files[id].CompareAndSwap(nil, readRecord[composedFile](s.records, composed, composedRecord, id))
	}
	return s.files[id].Load()
}

func (s *composedSource) Nodes(file graph.FileID) []graph.Node {
	if s.info(file).HasNodes && s.file(file).Nodes != nil { // a damaged record has none
		return s.file(file).Nodes
	}
	return s.Source.Nodes(file)
}

func (s *composedSource) Links(file graph.FileID) *graph.Links {
	if s.info(file).Hash != 0 {
		return &s.file(file).Links
	}
	return s.Source.Links(file)
}

func (s *composedSource) Postings(table graph.Table, key uint32) []graph.Posting {
	postings := s.Source.Postings(table, key)
	switch table {
	case graph.Users:
		postings = slices.DeleteFunc(postings, func(p graph.Posting) bool { return s.info(p.File).Hash != 0 })
		return append(postings, s.state.filePostings(graph.ComposedUsers, key)...)
	case graph.Names:
		return append(s.renumbered(postings), s.state.filePostings(graph.ComposedNames, key)...)
	case graph.Terms:
		return s.renumbered(postings)
	}
	return postings
}

// renumbered makes postings, in place, index the nodes that are kept.
func (s *composedSource) renumbered(postings []graph.Posting) []graph.Posting {
	kept := postings[:0]
	for _, p := range postings {
		if s.info(p.File).HasMoved {
			moved, index := s.file(p.File).Moved, p.Value%graph.PostedNodes
			if int(index) >= len(moved) || moved[index] < 0 {
				continue
			}
			p.Value += uint32(moved[index]) - index
		}
		kept = append(kept, p)
	}
	return kept
}
