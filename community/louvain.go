package community

import (
	"cmp"
	"math/rand/v2"
	"slices"

	louvain "gonum.org/v1/gonum/graph/community"
)

// modularize runs Louvain and returns connected sets of nodes. Inner is the
// weight of the links inside each node.
func modularize(g undirected, inner []float64, resolution float64) [][]int32 {
	// Gonum ignores a node's link to itself, so a twin that is linked to nothing else carries that weight.
	twinned := slices.Clone(g.weighted)
	for node, weight := range inner {
		if weight > 0 {
			twinned[node] = append(slices.Clip(twinned[node]), link{int32(len(twinned)), weight})
			twinned = append(twinned, []link{{int32(node), weight}})
		}
	}
	label := make([]int, len(twinned))
	for i, nodes := range louvain.Modularize(undirected{twinned}, resolution, rand.NewPCG(1, 2)).Communities() {
		for _, node := range nodes {
			label[node.ID()] = i
		}
	}
	return g.components(label)
}

// components splits each label's nodes into connected sets, which Louvain does not promise.
func (g undirected) components(label []int) [][]int32 {
	var sets [][]int32
	seen := make([]bool, len(g.weighted))
	for start := range seen {
		if seen[start] {
			continue
		}
		seen[start] = true
		set := []int32{int32(start)}
		for i := 0; i < len(set); i++ {
			for _, l := range g.weighted[set[i]] {
				if !seen[l.to] && label[l.to] == label[start] {
					seen[l.to], set = true, append(set, l.to)
				}
			}
		}
		sets = append(sets, set)
	}
	return sets
}

func (g undirected) linkedNodes() (count int) {
	for _, links := range g.weighted {
		if len(links) > 0 {
			count++
		}
	}
	return count
}

// byStrongestLinks joins each node with its closest neighbour, which at least halves the number of linked nodes.
// Pairs form first and the other nodes join those, since following every choice could chain all into one set.
func (g undirected) byStrongestLinks() (sets [][]int32) {
	closest, setOf := make([]int32, len(g.weighted)), slices.Repeat([]int32{unplaced}, len(g.weighted))
	for node, links := range g.weighted {
		if len(links) == 0 {
			setOf[node], sets = int32(len(sets)), append(sets, []int32{int32(node)})
			continue
		}
		other := slices.MaxFunc(links, func(a, b link) int { return cmp.Compare(a.weight, b.weight) }).to
		if closest[node] = other; setOf[node] == unplaced && setOf[other] == unplaced {
			setOf[node], setOf[other] = int32(len(sets)), int32(len(sets))
			sets = append(sets, []int32{int32(node), other})
		}
	}
	for node, set := range setOf {
		if set == unplaced {
			set = setOf[closest[node]]
			sets[set] = append(sets[set], int32(node))
		}
	}
	return sets
}
