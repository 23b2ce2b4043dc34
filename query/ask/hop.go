package ask

import (
	"math"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// hop is one way in which control may pass from a node to another.
type hop struct {
	to       graph.NodeID
	word     string
	line     uint32
	inferred bool
	// member is set for the way from a type to a method. Making a value does not run its methods, so a path may only start so.
	member bool
	// cost is 1 for a plain call, and more for a looser link.
	cost float32
}

// The words for the hops that are no call.
const has, uses, dispatches = "has", "uses", "dispatches to"

func hopAlong(edge graph.Edge) hop {
	return hop{to: edge.To, word: edge.Relation.String(), line: edge.Line, inferred: edge.Confidence == graph.Inferred, cost: 1}
}

const (
	// maxOverrides is the most overrides of one method that are all worth following.
	maxOverrides = 4
	// An unresolved call may reach any of a few methods of its name, or the hits among more.
	fewNamesakes, maxNamesakes = 3, 12
)

// navigator lists the hops from a node. It loads other files sparingly.
type navigator struct {
	g       *graph.Graph
	ranking *search.Ranking
	// only holds the relations to follow; it is empty for the default, which is whatever may run.
	only []graph.Relation
	// overrides and namesakes lead to the hits from what they override and from their names.
	overrides map[graph.NodeID][]graph.NodeID
	namesakes map[string][]graph.NodeID
	// certain leaves out the guesses at unresolved calls.
	certain bool
	// hops lists the ways on from a node.
	hops func(graph.NodeID) []hop
	// walked holds the files whose nodes have been expanded.
	walked map[graph.FileID]bool
	// whole is the focus on all of the question.
	whole search.Focus
	// relevance is how well a node answers it: 1 for the best, and 0 if it has none of its words.
	relevance func(graph.NodeID) float32
	// bestScore and bestMatch are the most that any hit has of the question.
	bestScore, bestMatch float32
	// toward holds the nodes that are known to lead to a goal.
	toward map[graph.NodeID]bool
}

func newNavigator(g *graph.Graph, ranking *search.Ranking, only []graph.Relation, hits []search.Hit) *navigator {
	n := &navigator{
		g: g, ranking: ranking, only: only, walked: map[graph.FileID]bool{},
		whole:     ranking.Whole(),
		overrides: map[graph.NodeID][]graph.NodeID{}, namesakes: map[string][]graph.NodeID{},
	}
	n.hops = query.Remembered(n.findHops)
	n.relevance = query.Remembered(func(id graph.NodeID) float32 { return min(1, ranking.Score(&n.whole, id)/n.bestScore) })
	for _, hit := range hits {
		n.bestScore = max(n.bestScore, .01, ranking.Score(&n.whole, hit.ID))
		n.bestMatch = max(n.bestMatch, .01, n.whole.Match(ranking.Profile(hit.ID)))
		node := g.Node(hit.ID)
		if node.Kind != graph.Method || slices.Contains(n.namesakes[node.Name], hit.ID) {
			continue
		}
		n.namesakes[node.Name] = append(n.namesakes[node.Name], hit.ID)
		for _, edge := range g.OutHere(hit.ID) {
			if edge.Relation == graph.Overrides {
				n.addOverride(edge)
			}
		}
	}
	return n
}

func (n *navigator) addOverride(edge graph.Edge) {
	if !slices.Contains(n.overrides[edge.To], edge.From) {
		n.overrides[edge.To] = append(n.overrides[edge.To], edge.From)
	}
}

func (n *navigator) findHops(id graph.NodeID) (hops []hop) {
	from := n.g.Node(id)
	for _, edge := range n.g.OutHere(id) {
		if h, ok := n.along(from, edge); ok {
			hops = append(hops, h)
		}
	}
	if len(n.only) == 0 || slices.Contains(n.only, graph.Calls) {
		hops = slices.Concat(hops, n.dispatches(id, from), n.guesses(id), n.holders(id, from))
	}
	hops = slices.DeleteFunc(hops, func(h hop) bool { return h.to == id || n.ranking.Aside(h.to) })
	n.weigh(from, hops)
	return hops
}

// weigh sets the costs of a node's hops against each other.
func (n *navigator) weigh(from *graph.Node, hops []hop) {
	// A call is likelier to carry the work on if it is one of few, or if its name echoes the caller's, as save does in saveRow.
	const fanWeight, usualFan, echoFactor = .06, 6, .8
	// A function that passes on many others is wiring them up, and runs none.
	passed := len(query.Filter(hops, func(h hop) bool { return h.word == uses }))
	for i, h := range hops {
		if h.word == uses {
			hops[i].cost += log2(passed/2) / 2
		}
		if to := n.g.Node(h.to); h.line != 0 && to != nil {
			hops[i].cost *= 1 + fanWeight*(log2(len(hops))-log2(usualFan))
			if search.ShareWord(from.Name, to.Name) {
				hops[i].cost *= echoFactor
			}
		}
	}
}

func (n *navigator) along(from *graph.Node, edge graph.Edge) (hop, bool) {
	if edge.To.File() == graph.Outside {
		return hop{}, false
	}
	h := hopAlong(edge)
	if len(n.only) > 0 {
		return h, slices.Contains(n.only, edge.Relation)
	}
	users := n.g.UserFiles(edge.To)
	if users > hubFiles && n.ranking.Tallied(edge.To.File()) == (search.Profile{}) {
		return h, false
	}
	to := n.g.Node(edge.To)
	switch {
	case to == nil:
		return h, false
	case edge.Relation.IsCall():
	case edge.Relation == graph.References && n.actsAsClass(edge.To):
		return h, false
	case edge.Relation == graph.References && to.Kind.IsCallable():
		h.word, h.cost = uses, 1.2
		if to.Flags.Has(graph.Property) {
			h.cost = 2
		}
	case edge.Relation.IsStructural() && to.Kind.IsCallable() && from.Kind != graph.KindFile:
		h.word, h.line, h.cost = has, 0, 1.5
		h.member = from.Kind.IsType() && to.Kind != graph.Constructor || to.Kind == graph.Method && n.actsAsClass(edge.From)
		if !h.member {
			h.cost = .4
		}
	default:
		return h, false
	}
	h.cost += float32(math.Log2(1+float64(users)/4)) / 2
	return h, true
}

// actsAsClass reports whether a node is a function with methods on its prototype.
// Naming it, as instanceof does, runs nothing, and calling it runs none of them.
func (n *navigator) actsAsClass(id graph.NodeID) bool {
	return n.g.Node(id).Kind == graph.Function && slices.ContainsFunc(query.Members(n.g, id), func(member graph.NodeID) bool {
		return n.g.Node(member).Kind == graph.Method && !n.g.Node(member).Flags.Has(graph.Local)
	})
}

// hubFiles is the number of user files past which a path avoids a node that the question does not touch.
const hubFiles = 40

// dispatches leads from a method to its overrides.
func (n *navigator) dispatches(id graph.NodeID, from *graph.Node) (hops []hop) {
	if from.Kind != graph.Method {
		return nil
	}
	overrides := slices.Clone(n.overrides[id])
	edges := n.g.InHere(id)
	if users := n.g.UserFiles(id); users <= maxOverrides || from.Flags.Has(graph.Abstract) && users <= hubFiles {
		edges = n.g.In(id)
	}
	for _, edge := range edges {
		if edge.Relation == graph.Overrides && !n.ranking.Aside(edge.From) && !slices.Contains(overrides, edge.From) {
			overrides = append(overrides, edge.From)
		}
	}
	for _, override := range overrides {
		cost := .3 + log2(len(overrides))/4
		if !from.Flags.Has(graph.Abstract) && len(n.g.OutHere(id)) > 1 {
			// A method that does something itself is most often the one that runs.
			cost++
		}
		hops = append(hops, hop{to: override, word: dispatches, cost: cost})
	}
	return hops
}
