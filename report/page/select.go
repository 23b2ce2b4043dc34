package page

import (
	"cmp"
	"slices"

	"graph/graph"
)

// absent stands for no node, and for no module.
const absent int32 = -1

// selection is the part of a graph that the page holds.
type selection struct {
	// nodes are dense indexes, in order.
	nodes []int32
	// position is the inverse of nodes, or absent.
	position []int32
	// omitted counts the symbols that the limit left out.
	omitted int
}

// selectNodes keeps every file and package, and at most limit symbols: the
// most central, each with the symbols that enclose it. Rationale comments are left out.
func selectNodes(d *graph.Dense, rank []float64, limit int) selection {
	keep := slices.Repeat([]bool{true}, len(d.Nodes))
	if len(d.Nodes) > limit {
		keep = mostCentral(d, rank, limit)
	}
	s := selection{nodes: make([]int32, 0, len(d.Nodes)), position: slices.Repeat([]int32{absent}, len(d.Nodes))}
	for node, kept := range keep {
		switch {
		case d.Nodes[node].Kind == graph.Rationale:
		case !kept:
			s.omitted++
		default:
			s.position[node] = int32(len(s.nodes))
			s.nodes = append(s.nodes, int32(node))
		}
	}
	return s
}

func mostCentral(d *graph.Dense, rank []float64, limit int) []bool {
	keep := make([]bool, len(d.Nodes))
	var production, others []int32
	for node := range int32(len(d.Nodes)) {
		switch {
		case d.Parent(node) == node:
			keep[node] = true
		case d.IsProduction(node):
			production = append(production, node)
		default:
			others = append(others, node)
		}
	}
	byRank := func(a, b int32) int { return cmp.Or(cmp.Compare(rank[b], rank[a]), cmp.Compare(a, b)) }
	slices.SortFunc(production, byRank)
	slices.SortFunc(others, byRank)

	var missing []int32
	for _, node := range append(production, others...) {
		for missing = missing[:0]; !keep[node]; node = d.Parent(node) {
			missing = append(missing, node)
		}
		if len(missing) <= limit {
			limit -= len(missing)
			for _, node := range missing {
				keep[node] = true
			}
		}
	}
	return keep
}
