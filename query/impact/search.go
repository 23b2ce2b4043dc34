package impact

import (
	"slices"

	"graph/graph"
	"graph/query"
)

// visit says how a change gets to a node.
type visit struct {
	node graph.NodeID
	// edge leaves node for the previous visit, or for a base method or class that leads to it.
	edge     graph.Edge
	previous *visit
	distance int
	// weakSteps counts the steps of the chain that may not run the changed code.
	weakSteps int
	// possible chains hold a call on a receiver of unknown type.
	possible bool
	// guessed says that the last step is such a one.
	guessed bool
	// nearness ranks such chains, by query.Nearness at that call.
	nearness int
	// noCallers says that the edges do not tell who runs the node, so a library or framework may.
	noCallers bool
}

// then goes on to the source of an edge.
func (at *visit) then(edge graph.Edge) *visit {
	next := new(*at)
	next.node, next.edge, next.previous, next.distance, next.noCallers = edge.From, edge, at, at.distance+1, false
	next.guessed = false
	if edge.To != at.node || edge.Relation == graph.Imports {
		next.weakSteps++
	}
	return next
}

// guess goes on to the source of an edge that nothing proves.
func (at *visit) guess(edge graph.Edge, nearness int) *visit {
	next := at.then(edge)
	next.possible, next.guessed, next.nearness = true, true, nearness
	return next
}

// search follows uses backwards from some nodes, nearest first.
type search struct {
	g        *graph.Graph
	options  Options
	seen     map[graph.NodeID]bool
	dispatch *query.Dispatch
	// holdsTests reports whether a test is declared in a node.
	holdsTests func(graph.NodeID) bool
	// unseen holds, by base method, the uses whose source may not have been seen.
	unseen map[graph.NodeID][]graph.Edge
	// visits starts with the seeds.
	visits []*visit
	tests  []*visit
}

// maxTestVisits is how many nodes a search visits for the sake of a capped list of tests.
const maxTestVisits = 3000

func newSearch(g *graph.Graph, dispatch *query.Dispatch, options Options) *search {
	isTest := func(id graph.NodeID) bool { return g.Node(id).Flags.Has(graph.Test) }
	holdsTests := func(holder graph.NodeID) bool { return slices.ContainsFunc(query.Inside(g, holder), isTest) }
	return &search{
		g: g, options: options, dispatch: dispatch, holdsTests: query.Remembered(holdsTests),
		seen: map[graph.NodeID]bool{}, unseen: map[graph.NodeID][]graph.Edge{},
	}
}

// from spreads until nothing is left, or until it is past the depth asked for and has
// enough tests. Starts must be nearest first. It reports whether it stopped early.
func (s *search) from(starts []*visit) (stopped bool) {
	visited, tests := len(s.visits), len(s.tests)
	var level []*visit
	for distance := 0; len(level)+len(starts) > 0; distance++ {
		for ; len(starts) > 0 && starts[0].distance <= distance; starts = starts[1:] {
			level = s.add(level, starts[0])
		}
		var next []*visit
		for _, at := range level {
			beyondDepth := distance >= s.options.Depth || at.possible && distance > 0
			enough := len(s.tests)-tests > s.options.Limit || len(s.visits)-visited > maxTestVisits
			if s.options.Limit > 0 && beyondDepth && enough {
				return true
			}
			for _, edge := range s.dependents(at) {
				if !s.seen[edge.From] {
					next = s.add(next, at.then(edge))
				}
			}
		}
		level = next
	}
	return false
}

func (s *search) add(level []*visit, at *visit) []*visit {
	if s.seen[at.node] {
		return level
	}
	s.seen[at.node] = true
	s.visits = append(s.visits, at)
	if s.isRunnable(at) {
		s.tests = append(s.tests, at)
	}
	return append(level, at)
}

// isRunnable reports whether a visit is at a test, or at what all the tests of a class or file share.
func (s *search) isRunnable(at *visit) bool {
	n := s.g.Node(at.node)
	switch {
	case n.Flags.Has(graph.Test):
		return true
	case !s.g.IsTest(at.node) || n.Kind != graph.KindFile && n.Kind != graph.Class:
		return false
	}
	return s.holdsTests(at.node) || slices.ContainsFunc(s.dispatch.Bases(at.node), s.holdsTests)
}

// dependents lists the edges by which a change spreads from a node.
func (s *search) dependents(at *visit) []graph.Edge {
	// Importing a file, filling in a contract or calling a broad one is no reason to look further.
	isFile := s.g.Node(at.node).Kind == graph.KindFile
	if at.previous != nil && (isFile || isContract(at.edge.Relation) || s.viaBroadBase(at.edge, at.previous.node)) {
		return nil
	}
	edges := slices.DeleteFunc(s.users(at), func(e graph.Edge) bool { return !s.follows(at, e) })
	if holder, ok := s.implicitCaller(at); ok && len(s.options.Relations) == 0 {
		edges = append(edges, s.implicitCall(holder, at.node))
	}
	return edges
}

// users lists the uses of a node that may lead somewhere new, and sets noCallers.
func (s *search) users(at *visit) []graph.Edge {
	users := s.dispatch.DirectUsers(at.node)
	used, broadly := slices.ContainsFunc(users, func(e graph.Edge) bool { return query.IsUse(e.Relation) }), false
	for _, base := range s.dispatch.Overridden(at.node) {
		if !slices.ContainsFunc(base.Uses, base.MayRunOverride) {
			continue
		}
		broad := s.viaBroadBase(base.Uses[0], at.node)
		used, broadly = true, broadly || broad
		if !broad || at.previous == nil {
			users = append(users, query.Filter(s.unseenUses(base), base.MayRunOverride)...)
		}
	}
	public := s.g.Node(at.node).Flags.Has(graph.Exported) || !s.g.File(at.node).Has(graph.FolderPackages)
	at.noCallers = public && !used || broadly
	return users
}

// unseenUses spares each of a method's many overrides going through all its uses.
func (s *search) unseenUses(base query.BaseMethod) []graph.Edge {
	uses, known := s.unseen[base.ID]
	if !known {
		uses = slices.Clone(base.Uses)
	}
	s.unseen[base.ID] = slices.DeleteFunc(uses, func(e graph.Edge) bool { return s.seen[e.From] })
	return s.unseen[base.ID]
}

func (s *search) follows(at *visit, e graph.Edge) bool {
	switch {
	case !s.options.follow(e.Relation):
		return false
	case query.IsDeclarative(s.g, e):
		return false
	case at.previous == nil:
		return !s.g.IsTest(e.From) || !s.viaBroadBase(e, at.node)
	case e.Relation == graph.References && at.edge.Relation.IsStructural() && s.g.Node(at.node).Kind.IsType():
		// A method runs where its type is made or kept, and not wherever the type is named.
		return s.g.IsTest(e.From) || s.g.Node(e.From).Kind.IsData()
	default:
		return !isContract(e.Relation) && !s.viaBroadBase(e, at.node)
	}
}

// viaBroadBase reports whether an edge gets to a method only through a base that says little about it.
// Following those would lead everywhere, so the search goes on from the method's type instead.
func (s *search) viaBroadBase(e graph.Edge, method graph.NodeID) bool {
	if e.To == method || s.g.Node(method).Kind != graph.Method {
		return false
	}
	return s.g.IsTest(method) && !s.g.IsTest(e.To) || s.dispatch.IsBroad(e.To)
}

// implicitCall is the edge from a holder to what it runs with no call.
func (s *search) implicitCall(holder, id graph.NodeID) graph.Edge {
	return graph.Edge{From: holder, To: id, Site: holder.File(), Line: s.g.Node(holder).Line}
}

func isContract(r graph.Relation) bool { return r == graph.Overrides || r == graph.Implements }

// implicitCaller finds what runs a node with no call to show for it: the function around
// a closure, the type of a special method, or the suite of a test fixture.
func (s *search) implicitCaller(at *visit) (graph.NodeID, bool) {
	id, n := at.node, s.g.Node(at.node)
	switch {
	case n.Flags.Has(graph.Test):
		return 0, false
	case n.Flags.Has(graph.Local), s.g.IsTest(id) && at.noCallers && n.Kind.IsCallable():
		if owner, ok := query.Owner(s.g, id); ok {
			return owner, true
		}
		return s.g.Parent(id)
	case n.Flags.Has(graph.Entry) && n.Kind == graph.Method:
		return query.Owner(s.g, id)
	}
	return 0, false
}
