package impact

import (
	"math"
	"path"

	"graph/graph"
	"graph/query"
	"graph/query/reach"
)

// guesses lists the calls on unknown receivers that may continue the chains so far,
// the types of methods that a library or a broad interface may run, and the tests that load a file.
// Past the seeds, a name that many symbols have says too little.
func (s *spread) guesses() []*arrival {
	const fewNamesakes = 3
	if !s.options.follow(graph.Calls) {
		return nil
	}
	var starts []*arrival
	for _, at := range s.arrivals {
		if s.options.Limit > 0 && (at.distance > s.options.Depth || len(starts) > maxTestVisits) {
			break
		}
		for _, edge := range s.loaders(at) {
			starts = append(starts, at.perhaps(edge, 0))
		}
		n := s.g.Node(at.node)
		if owner, ok := query.Owner(s.g, at.node); ok && at.hidden && n.Kind == graph.Method && !s.g.IsTest(at.node) {
			starts = append(starts, at.perhaps(s.holding(owner, at.node), math.MaxInt))
		}
		if at.previous != nil && (s.g.IsTest(at.node) || isContract(at.edge.Relation) || len(s.g.Postings(graph.Names, graph.NameKey(n.Name))) > fewNamesakes) {
			continue
		}
		for _, edge := range query.PossibleCallers(s.g, at.node) {
			starts = append(starts, at.perhaps(edge, query.Nearness(s.g, edge.Site, at.node.File())))
		}
	}
	return starts
}

// loaders lists, as edges to it, the test files that run an arrival by loading its file.
func (s *spread) loaders(at *arrival) []graph.Edge {
	n, file := s.g.Node(at.node), s.g.File(at.node)
	callsOnLoad := n.Kind == graph.KindFile && at.previous != nil && at.edge.Relation.IsCall()
	if !callsOnLoad && !query.IsInit(n) || s.g.IsTest(at.node) {
		return nil
	}
	var edges []graph.Edge
	add := func(test graph.NodeID, line uint32) {
		if s.g.IsTest(test) {
			edges = append(edges, graph.Edge{From: test, To: at.node, Site: test.File(), Line: line, Relation: graph.Imports})
		}
	}
	for _, edge := range s.g.In(graph.NewNodeID(at.node.File(), 0)) {
		if edge.Relation == graph.Imports {
			add(edge.From, edge.Line)
		}
	}
	if folder := path.Dir(file.Path); file.Has(graph.FolderPackages) {
		for _, other := range query.FilesUnder(s.g, folder) {
			if path.Dir(s.g.File(other).Path) == folder {
				add(other, 1)
			}
		}
	}
	return edges
}

// remoteTests finds the nearest test code by any chain that package reach counts, however weak,
// so that no symbol is tested for "graph untested" and has no test here.
func (s *spread) remoteTests(seeds []graph.NodeID) (tests []*arrival) {
	seen := map[reach.Point]*arrival{}
	var queue []reach.Point
	enqueue := func(p reach.Point, at *arrival) {
		if seen[p] == nil {
			seen[p], queue = at, append(queue, p)
		}
	}
	for _, id := range seeds {
		enqueue(reach.Point{Node: id}, &arrival{node: id})
	}
	for i := 0; i < len(queue) && (s.options.Limit == 0 || i < maxTestVisits); i++ {
		at := seen[queue[i]]
		switch {
		case len(tests) > 0 && at.distance > tests[0].distance:
			return tests
		case s.g.IsTest(at.node) && at.previous != nil:
			tests = append(tests, at)
		case len(tests) == 0:
			for _, step := range reach.Before(s.g, s.dispatch, queue[i]) {
				next := at.then(step.Edge)
				next.possible = next.possible || step.Guessed
				enqueue(reach.Point{Node: step.From, Loading: step.Loading && !s.g.IsTest(step.From)}, next)
			}
		}
	}
	return tests
}
