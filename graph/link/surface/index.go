package surface

import (
	"iter"
	"slices"
	"sync"

	"graph/graph"
)

// Index finds the exports and members of one file by name. It is safe for concurrent use.
type Index struct {
	facts *graph.Facts
	// exports and members are sorted entries: a key, above the index of an export or a node.
	exports, members []uint64
	// spaces is exports by space alone. Few files need it.
	spaces      []uint64
	indexSpaces sync.Once
}

// NewIndex indexes a file's facts, which must not change.
func NewIndex(facts *graph.Facts) *Index {
	x := &Index{facts: facts, exports: make([]uint64, len(facts.Exports)), members: make([]uint64, 0, len(facts.Nodes))}
	for i, export := range facts.Exports {
		x.exports[i] = newEntry(Key(facts.Names[export.Space], facts.Names[export.Name]), i)
	}
	for i := range facts.Nodes {
		if owner := x.OwnerOf(uint32(i)); owner != 0 {
			x.members = append(x.members, newEntry(Seed(owner).Key(facts.Nodes[i].Name), i))
		}
	}
	slices.Sort(x.exports)
	slices.Sort(x.members)
	return x
}

// OwnerOf is the node of this file of which a node is a member, or 0.
func (x *Index) OwnerOf(node uint32) uint32 {
	if owner := x.facts.Decls[node].Owner; owner != 0 {
		if expr := x.facts.Exprs[owner]; expr.Op == graph.OpDeclared {
			return expr.A
		}
		return 0
	}
	// What a function declares is local to it, but for the fields that it gives its instances.
	parent := x.facts.Nodes[node].Parent
	kind := x.facts.Nodes[parent].Kind
	if kind.IsType() || kind == graph.Namespace || x.facts.Nodes[node].Kind == graph.Field {
		return parent
	}
	return 0
}

// Exported yields what the file exports under a name in a space.
func (x *Index) Exported(space, name string) iter.Seq[graph.ExprID] {
	return func(yield func(graph.ExprID) bool) {
		for _, entry := range entries(x.exports, Key(space, name)) {
			export := x.facts.Exports[uint32(entry)]
			if x.facts.Names[export.Name] == name && x.facts.Names[export.Space] == space && !yield(export.Value) {
				return
			}
		}
	}
}

// Offers reports whether the file exports a name in a space.
func (x *Index) Offers(space, name string) bool {
	for range x.Exported(space, name) {
		return true
	}
	return false
}

// AllExported yields what the file exports in a space, under any name.
func (x *Index) AllExported(space string) iter.Seq[graph.ExprID] {
	return func(yield func(graph.ExprID) bool) {
		for _, entry := range entries(x.bySpace(), Key(space, "")) {
			if export := x.facts.Exports[uint32(entry)]; x.facts.Names[export.Space] == space && !yield(export.Value) {
				return
			}
		}
	}
}

func (x *Index) bySpace() []uint64 {
	x.indexSpaces.Do(func() {
		x.spaces = make([]uint64, len(x.facts.Exports))
		for i, export := range x.facts.Exports {
			x.spaces[i] = newEntry(Key(x.facts.Names[export.Space], ""), i)
		}
		slices.Sort(x.spaces)
	})
	return x.spaces
}

// MembersNamed yields the members of a node that have a name.
func (x *Index) MembersNamed(owner uint32, name string) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for _, entry := range entries(x.members, Seed(owner).Key(name)) {
			if node := uint32(entry); x.facts.Nodes[node].Name == name && x.OwnerOf(node) == owner && !yield(node) {
				return
			}
		}
	}
}

// MethodsIn yields the callables declared in the body of a type.
func (x *Index) MethodsIn(owner uint32) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for node := owner + 1; int(node) < len(x.facts.Nodes) && x.facts.Nodes[node].Parent >= owner; node++ {
			if x.facts.Nodes[node].Parent == owner && x.facts.Nodes[node].Kind.IsCallable() && !yield(node) {
				return
			}
		}
	}
}

func newEntry(key uint32, index int) uint64 { return uint64(key)<<32 | uint64(index) }

// entries lists those under a key. Keys are short hashes, so callers check each.
func entries(sorted []uint64, key uint32) []uint64 {
	start, _ := slices.BinarySearch(sorted, uint64(key)<<32)
	end := start
	for end < len(sorted) && uint32(sorted[end]>>32) == key {
		end++
	}
	return sorted[start:end]
}
