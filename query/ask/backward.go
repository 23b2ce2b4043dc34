package ask

import (
	"slices"

	"graph/graph"
	"graph/query/search"
)

// aim looks back from the goals of a walk, so that the walk can tell which of its ways lead to one.
func (n *navigator) aim(goals []search.Hit) {
	const effort = 80
	n.toward = map[graph.NodeID]bool{}
	var queue []graph.NodeID
	visit := func(id graph.NodeID) {
		if !n.toward[id] && n.g.File(id).Traits&graph.TestFile == 0 {
			n.toward[id], queue = true, append(queue, id)
		}
	}
	for _, goal := range goals {
		visit(goal.ID)
	}
	for i := 0; i < min(len(queue), effort); i++ {
		edges := n.g.InHere(queue[i])
		if n.g.UserFiles(queue[i]) <= maxOverrides {
			edges = n.g.In(queue[i])
		}
		for _, edge := range edges {
			if edge.Relation.IsCall() {
				visit(edge.From)
			}
		}
		for _, edge := range n.g.OutHere(queue[i]) {
			if edge.Relation == graph.Overrides {
				visit(edge.To)
				n.addOverride(edge)
			}
		}
	}
}

// waysInto lists the one-step trails that end at a node, unless it is a hub.
func (n *navigator) waysInto(id graph.NodeID) (ways []*trail) {
	if n.g.UserFiles(id) > search.HubFiles {
		return nil
	}
	add := func(from graph.NodeID, h hop) {
		known := slices.ContainsFunc(ways, func(t *trail) bool { return t.previous.to == from })
		if !known && from != id && !n.ranking.Aside(from) && n.g.Node(from).Kind.IsCallable() {
			ways = append(ways, &trail{hop: h, previous: &trail{hop: hop{to: from}}})
		}
	}
	for _, edge := range n.g.In(id) {
		if h, ok := n.along(n.g.Node(edge.From), edge); ok && h.word != has {
			add(edge.From, h)
		}
	}
	for _, edge := range n.g.OutHere(id) {
		if edge.Relation == graph.Overrides && len(ways) == 0 {
			add(edge.To, hop{to: id, word: dispatches})
		}
	}
	return ways
}
