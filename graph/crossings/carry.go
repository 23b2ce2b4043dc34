package crossings

import (
	"maps"
	"slices"

	"graph/graph"
)

// Carry spares most edits a new join. Given a file's links before an edit, and what the join made of those, it gives
// what the join would make of its links now. It is false unless the crossings have at most moved, and kept their order.
func Carry(before, joined, now *graph.Links) (*graph.Links, bool) {
	lines := map[uint32]uint32{}
	if !slices.EqualFunc(before.Crossings, now.Crossings, func(old, c graph.Crossing[graph.NodeID]) bool {
		line, seen := lines[old.Line]
		lines[old.Line], old.Line = c.Line, c.Line
		return old == c && (!seen || line == c.Line)
	}) || !keepsOrder(lines) {
		return nil, false
	}
	f, own := &joinedFile{links: *now}, before.Edges
	for _, edge := range joined.Edges {
		if len(own) > 0 && edge == own[0] {
			own = own[1:]
		} else {
			edge.Line = lines[edge.Line]
			f.edges = append(f.edges, edge)
		}
	}
	for _, key := range joined.Keys {
		key.Line = lines[key.Line]
		f.links.Keys = append(f.links.Keys, key)
	}
	f.finish()
	return &f.links, true
}

func keepsOrder(lines map[uint32]uint32) bool {
	old := slices.Sorted(maps.Keys(lines))
	for i := 1; i < len(old); i++ {
		if lines[old[i-1]] >= lines[old[i]] {
			return false
		}
	}
	return true
}
