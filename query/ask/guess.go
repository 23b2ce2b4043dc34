package ask

import (
	"path"
	"slices"

	"graph/graph"
	"graph/query"
	"graph/query/search"
)

// plausible guards a guess. A one-word name such as "get" is mostly a library's,
// so it counts only between files that have to do with each other, or if it matches the question.
func (n *navigator) plausible(from, to graph.NodeID) bool {
	const matching = .4
	return search.LooksLikeCode(n.g.Node(to).Name) || n.relevance(to) > matching ||
		path.Dir(n.g.File(from).Path) == path.Dir(n.g.File(to).Path) ||
		slices.ContainsFunc(n.g.Links(from.File()).Edges, func(e graph.Edge) bool { return e.To.File() == to.File() })
}

// holders leads from a field or variable that is called to the functions of its file that may set it.
func (n *navigator) holders(id graph.NodeID, from *graph.Node) (hops []hop) {
	if !from.Kind.IsData() || n.certain {
		return nil
	}
	for _, edge := range n.g.InHere(id) {
		if edge.Relation == graph.References && n.g.Node(edge.From).Kind.IsCallable() {
			hops = append(hops, hop{to: edge.From, word: "may be set by", line: edge.Line, cost: .5})
		}
	}
	return hops
}

// guesses follows the calls on unknown receivers to the methods of that name, where they are few.
func (n *navigator) guesses(id graph.NodeID) (hops []hop) {
	for _, site := range n.g.Links(id.File()).Unresolved {
		if site.From != id || n.certain {
			continue
		}
		targets, count := n.methodsNamed(site.Name)
		for _, to := range targets {
			if query.MayCall(n.g.File(id), n.g.File(to), n.g.Node(to)) && n.plausible(id, to) {
				hops = append(hops, hop{to: to, word: "may call", line: site.Line, cost: 1.2 + log2(count)/2})
			}
		}
	}
	return hops
}

// methodsNamed lists the methods worth guessing for a name, and estimates how many there
// are. An override gives way to its base, since nothing shows that it is the one to run.
func (n *navigator) methodsNamed(name string) (methods []graph.NodeID, count int) {
	count = len(n.g.Postings(graph.Names, graph.NameKey(name)))
	if count > maxNamesakes {
		return nil, count
	}
	candidates := n.namesakes[name]
	if count <= fewNamesakes || count <= 2*fewNamesakes && search.LooksLikeCode(name) {
		candidates = n.g.Named(name)
	}
	for _, id := range candidates {
		if node := n.g.Node(id); node.Name != name || node.Kind != graph.Method {
			continue
		}
		if base := n.firstDeclaration(id); slices.Contains(methods, base) {
			count--
		} else {
			methods = append(methods, base)
		}
	}
	return methods, max(count, 1)
}

// firstDeclaration climbs from a method to the base method that it overrides, and remembers the way back.
func (n *navigator) firstDeclaration(id graph.NodeID) graph.NodeID {
	const deepest = 8
	for range deepest {
		edges := n.g.OutHere(id)
		i := slices.IndexFunc(edges, func(e graph.Edge) bool { return e.Relation == graph.Overrides })
		// Interfaces that are met by chance say nothing of the receiver.
		if i < 0 || n.g.File(id).Has(graph.ImplicitInterfaces) {
			break
		}
		n.addOverride(edges[i])
		id = edges[i].To
	}
	return id
}
