package ask

import (
	"cmp"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

const (
	maxJoinSteps = 7
	// leadingHits is how many of the best matches have their neighbours shown.
	leadingHits = 3
)

// join finds the short call paths between the best matches, and the neighbours of the first few.
func (s *session) join(hits []search.Hit) []Step {
	const effort = 25
	n := newNavigator(s.g, s.ranking, s.relations, hits)
	n.certain = true
	score := map[graph.NodeID]float32{}
	for _, hit := range hits {
		score[hit.ID] = hit.Score
	}
	leads := func(id graph.NodeID) bool {
		return slices.ContainsFunc(hits[:min(len(hits), leadingHits)], func(h search.Hit) bool { return h.ID == id })
	}
	var links []*trail
	for _, hit := range hits {
		if s.g.Node(hit.ID).Kind.IsType() {
			continue
		}
		for _, t := range n.walk([]origin{{id: hit.ID}}, s.depth(), effort) {
			if t.hops > 0 && score[t.to] > 0 && t.word != has && (leads(hit.ID) || leads(t.to)) {
				links = append(links, t)
			}
		}
	}
	worth := func(t *trail) float32 { return (score[t.to] + score[t.start().to]) / float32(2+t.hops) }
	slices.SortStableFunc(links, func(a, b *trail) int { return cmp.Compare(worth(b), worth(a)) })
	var chosen tree
	for _, t := range links {
		chosen.graft(t, maxJoinSteps)
	}
	for _, hit := range hits {
		if leads(hit.ID) && chosen.find(hit.ID) == nil && s.g.Node(hit.ID).Kind.IsCallable() {
			chosen.add(&trail{hop: hop{to: hit.ID}})
		}
	}
	steps := chosen.steps(s.g)
	for i := range steps {
		if leads(steps[i].Symbol.Node) && steps[i].Depth == 0 {
			s.addCallers(&steps[i], steps)
		}
	}
	n.addSideCalls(steps, maxSideCalls, func(from graph.NodeID, h hop) float32 {
		if !leads(from) {
			return 0
		}
		return s.sideWorth(n, h)
	})
	return withoutLoners(steps)
}

// sideWorth values a match's call by how well it matches the question and how much work it does.
func (s *session) sideWorth(n *navigator, h hop) float32 {
	node := s.g.Node(h.to)
	if node.Flags.Has(graph.Local) || node.Kind.IsData() {
		return 0
	}
	size := log2(min(query.LineCount(node), 128)) / 14
	return (s.ranking.Score(&n.whole, h.to)/s.ranking.Hits[0].Score + size) / h.cost
}

// explore follows the chosen relations from the best matches: one chain under DFS, or else level by level.
func (s *session) explore(hits []search.Hit) []Step {
	const starts = 3
	var origins []origin
	for _, hit := range hits[:min(len(hits), starts)] {
		origins = append(origins, origin{id: hit.ID})
		if slices.Contains(s.relations, graph.Imports) {
			origins = append(origins, origin{id: graph.NewNodeID(hit.ID.File(), 0)})
		}
	}
	n := newNavigator(s.g, s.ranking, s.relations, hits)
	var chosen tree
	if s.options.DFS {
		reached := n.walk(origins[:1], s.depth()*journeyReach, maxExpanded)
		if deepest := slices.MaxFunc(reached, func(a, b *trail) int { return a.hops - b.hops }); deepest.hops > 0 {
			chosen.add(deepest)
		}
		return chosen.steps(s.g)
	}
	for _, t := range n.walk(origins, s.depth(), maxExpanded) {
		if t.hops > 0 && len(chosen.trails)+chosen.missing(t) <= maxFlowSteps {
			chosen.add(t)
		}
	}
	return chosen.steps(s.g)
}
