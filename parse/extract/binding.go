package extract

import (
	"sort"

	"graph/graph"
	"graph/parse/syntax"
)

// binding is a name in a scope.
type binding struct {
	name  string
	scope *scope
	// from is the offset at which the name becomes visible.
	from uint32
	// symbols are the declarations and imports that the name stands for.
	symbols []memo
	// variable is the node of a module variable, and definition that of a function or type.
	variable, definition *Declaration
	typeParam            Lazy
	typed                bool
	isSelf               bool
	declared             memo
	writes               []write
	// parameter is its name in a list of parameters, and term stands for that. declaredIn is a variable's declaration.
	parameter, declaredIn syntax.Node
	term                  graph.TermID
	assignments           []assignment
	// versions are the bindings that this name has had in its scope, in the order of from, once there are several.
	versions *[]*binding
}

// visibleAt is the latest of a binding's versions that is visible at an offset, or nil.
func (b *binding) visibleAt(at uint32) *binding {
	switch {
	case b == nil || b.from <= at:
		return b
	case b.versions == nil:
		return nil
	}
	if count := versionsUpTo(*b.versions, at); count > 0 {
		return (*b.versions)[count-1]
	}
	return nil
}

func versionsUpTo(versions []*binding, at uint32) int {
	return sort.Search(len(versions), func(i int) bool { return versions[i].from > at })
}

// hide makes a binding the latest version of another. Those that start no earlier are never seen again.
func (b *binding) hide(older *binding) {
	if b.versions = older.versions; b.versions == nil {
		b.versions = &[]*binding{older}
	}
	*b.versions = append((*b.versions)[:versionsUpTo(*b.versions, b.from)], b)
}

// write is a value given to a variable.
type write struct {
	value memo
	// The value surely holds from at to until, unless a later write replaces it.
	at, until uint32
	function  *scope
}

// nameTable holds the latest binding of each name in a scope. Most scopes have too few to be worth a map.
type nameTable struct {
	// bits is a Bloom filter of the names, so that most misses cost nothing.
	bits  uint64
	first [4]*binding
	rest  map[string]*binding
}

// nameBit is a cheap hash of a name, as one bit of 64.
func nameBit(name string) uint64 {
	return 1 << ((uint(len(name))*7 + uint(name[0]) + uint(name[len(name)-1])*3) % 64)
}

func (t *nameTable) get(name string) *binding {
	if t.bits&nameBit(name) == 0 {
		return nil
	}
	for _, b := range t.first {
		if b == nil || b.name == name {
			return b
		}
	}
	return t.rest[name]
}

func (t *nameTable) put(b *binding) {
	t.bits |= nameBit(b.name)
	for i, held := range t.first {
		if held == nil || held.name == b.name {
			t.first[i] = b
			return
		}
	}
	if t.rest == nil {
		t.rest = map[string]*binding{}
	}
	t.rest[b.name] = b
}
