// Package surface is what one file shows to the linking of others: the keys under which they
// look things up, an Index that answers them, and Fingerprints that tell which answers an edit has changed.
package surface

import (
	"github.com/zeebo/xxh3"

	"graph/graph"
)

// Key stands for a name in a shared space or, with a path for the space,
// in one file. The empty name stands for the file or the space as a whole.
func Key(space, name string) uint32 { return SeedOf(space).Key(name) }

// Seed is a space or a path that is hashed once for many keys.
type Seed uint64

// SeedOf hashes a space or a path.
func SeedOf(space string) Seed { return Seed(xxh3.HashString(space)) }

// Key is the key of a name in the seed's space.
func (s Seed) Key(name string) uint32 { return uint32(xxh3.HashStringSeed(name, uint64(s))) }

// Outline stands, as a name in one file, for the ids of all its nodes.
const Outline = "\x00outline"

// NamesKey stands for every node that the graph.Names table holds under a name.
func NamesKey(name string) uint32 { return ^graph.NameKey(name) }

// Declarations returns the file's keys for the graph.Declarations table.
func Declarations(path string, facts *graph.Facts) []uint32 {
	keys := []uint32{Key(path, "")}
	var listed graph.NameID
	for _, export := range facts.Exports {
		if export.Space == 0 {
			continue
		}
		space := facts.Names[export.Space]
		keys = append(keys, Key(space, facts.Names[export.Name]))
		if export.Space != listed {
			keys, listed = append(keys, Key(space, "")), export.Space
		}
	}
	return keys
}
