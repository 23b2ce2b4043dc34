package impact

import (
	"math"

	"graph/graph"
	"graph/query"
	"graph/query/reach"
)

// guess spreads on through one unproved step or, if no edge proves a test, through a few.
// It reports whether it stopped early.
func (s *search) guess() (stopped bool) {
	const mostGuesses = 3
	guessed, proved := len(s.visits), len(s.tests) > 0
	stopped = s.from(s.guesses(s.visits, s.options.Depth))
	for round := 1; round < mostGuesses && !proved && !stopped; round++ {
		latest := s.visits[guessed:]
		guessed = len(s.visits)
		stopped = s.from(s.guesses(latest, math.MaxInt))
	}
	return stopped
}

// guesses lists the calls on unknown receivers that may continue the chains of some visits,
// the types of methods that a library or a broad interface may run, and the tests that load a file.
// Past the seeds, a name that many symbols have says too little.
func (s *search) guesses(visits []*visit, depth int) []*visit {
	const fewNamesakes = 3
	if !s.options.follow(graph.Calls) {
		return nil
	}
	var starts []*visit
	for _, at := range visits {
		if s.options.Limit > 0 && (at.distance > depth || len(starts) > maxTestVisits) {
			break
		}
		for _, edge := range s.loaders(at) {
			starts = append(starts, at.guess(edge, 0))
		}
		n := s.g.Node(at.node)
		owner, ok := query.Owner(s.g, at.node)
		if ok && at.noCallers && n.Kind == graph.Method && !s.g.IsTest(at.node) {
			starts = append(starts, at.guess(s.implicitCall(owner, at.node), math.MaxInt))
		}
		if at.previous != nil && (s.g.IsTest(at.node) || isContract(at.edge.Relation) ||
			len(s.g.Postings(graph.Names, graph.NameKey(n.Name))) > fewNamesakes) {
			continue
		}
		for _, edge := range query.PossibleCallers(s.g, at.node) {
			starts = append(starts, at.guess(edge, query.Nearness(s.g, edge.Site, at.node.File())))
		}
	}
	return starts
}

// loaders lists, as edges to it, the test files that run a visit by loading its file.
func (s *search) loaders(at *visit) []graph.Edge {
	n := s.g.Node(at.node)
	callsOnLoad := n.Kind == graph.KindFile && at.previous != nil && at.edge.Relation.IsCall()
	if !callsOnLoad && !query.IsInit(n) || s.g.IsTest(at.node) {
		return nil
	}
	var edges []graph.Edge
	file := reach.Point{Node: graph.NewNodeID(at.node.File(), 0), Loading: true}
	for _, step := range reach.Before(s.g, s.dispatch, file) {
		if step.To = at.node; step.Loading && s.g.IsTest(step.From) {
			edges = append(edges, step.Edge)
		}
	}
	return edges
}

// remoteTests finds the nearest test code by any chain that package reach counts, however weak,
// so that no symbol is tested for "graph untested" and has no test here.
func (s *search) remoteTests(seeds []graph.NodeID) (tests []*visit) {
	seen := map[reach.Point]*visit{}
	var queue []reach.Point
	enqueue := func(p reach.Point, at *visit) {
		if seen[p] == nil {
			seen[p], queue = at, append(queue, p)
		}
	}
	for _, id := range seeds {
		enqueue(reach.Point{Node: id}, &visit{node: id})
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
				next.possible, next.guessed = next.possible || step.Guessed, step.Guessed
				enqueue(reach.Point{Node: step.From, Loading: step.Loading && !s.g.IsTest(step.From)}, next)
			}
		}
	}
	return tests
}
