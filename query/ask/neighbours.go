package ask

import (
	"cmp"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

const (
	// maxNeighbours is the most side calls that one step names.
	maxNeighbours = 4
	// An answer names this many side calls at most, and one about a flow more.
	maxSideCalls, maxFlowSideCalls = 8, 12
	maxCallers                     = 3
)

// addSideCalls names the worthiest other calls that some steps make, of those that are worth more than 0.
func (n *navigator) addSideCalls(steps []Step, count int, worthOf func(from graph.NodeID, h hop) float32) {
	type side struct {
		step  *Step
		to    graph.NodeID
		worth float32
	}
	var sides []side
	for i := range steps {
		from := steps[i].Symbol.Node
		for _, h := range n.hops(from) {
			if h.word == graph.Calls.String() {
				sides = append(sides, side{&steps[i], h.to, worthOf(from, h)})
			}
		}
	}
	slices.SortStableFunc(sides, func(a, b side) int { return cmp.Compare(b.worth, a.worth) })
	for _, side := range sides {
		if count > 0 && side.worth > 0 && len(side.step.AlsoCalls) < maxNeighbours && !shows(steps, side.to) {
			side.step.AlsoCalls = append(side.step.AlsoCalls, query.Describe(n.g, side.to))
			count--
		}
	}
}

// addCallers names those callers of a step that best match the question, unless it is a hub.
func (s *session) addCallers(step *Step, steps []Step) {
	id := step.Symbol.Node
	node := s.g.Node(id)
	if s.g.UserFiles(id) > search.HubFiles || !node.Kind.IsCallable() {
		return
	}
	step.CalledBy = s.bestCallers(s.g.In(id), steps)
	sites := len(s.g.Postings(graph.Sites, graph.NameKey(node.Name)))
	if len(step.CalledBy) == 0 && sites <= search.HubFiles && search.LooksLikeCode(node.Name) {
		step.MaybeCalledBy = s.bestCallers(query.PossibleCallers(s.g, id), steps)
	}
}

func (s *session) bestCallers(edges []graph.Edge, steps []Step) []query.Symbol {
	focus := s.ranking.Whole()
	var callers []graph.NodeID
	for _, edge := range edges {
		if edge.Relation.IsCall() && !s.ranking.Aside(edge.From) && !shows(steps, edge.From) && !slices.Contains(callers, edge.From) {
			callers = append(callers, edge.From)
		}
	}
	slices.SortStableFunc(callers, func(a, b graph.NodeID) int {
		return cmp.Compare(s.ranking.Score(&focus, b), s.ranking.Score(&focus, a))
	})
	return query.DescribeAll(s.g, callers, maxCallers).Items
}

// shows reports whether some steps name a node already.
func shows(steps []Step, id graph.NodeID) bool {
	is := func(s query.Symbol) bool { return s.Node == id }
	return slices.ContainsFunc(steps, func(step Step) bool { return is(step.Symbol) || slices.ContainsFunc(step.AlsoCalls, is) })
}

// withoutLoners drops the starts that have no step after them and no neighbour.
func withoutLoners(steps []Step) (kept []Step) {
	for i, step := range steps {
		leadsOn := i+1 < len(steps) && steps[i+1].Depth > 0
		if step.Depth > 0 || leadsOn || len(step.AlsoCalls)+len(step.CalledBy)+len(step.MaybeCalledBy) > 0 {
			kept = append(kept, step)
		}
	}
	return kept
}
