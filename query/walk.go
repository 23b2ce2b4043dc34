package query

import (
	"slices"

	"graph/graph"
)

// step is an edge as a path takes it.
type step struct {
	from, to graph.NodeID
	edge     graph.Edge
	// word replaces the relation of the edge.
	word string
}

func along(edge graph.Edge) step { return step{from: edge.From, to: edge.To, edge: edge} }

func (s step) hop(g *graph.Graph) Hop {
	hop := Hop{
		From: Describe(g, s.from), To: Describe(g, s.to), Relation: s.word, Key: g.KeyOf(s.edge).Key,
		Inferred: s.edge.Confidence == graph.Inferred, Site: place(g.Files()[s.edge.Site].Path, s.edge.Line),
	}
	if s.word == "" {
		hop.Relation, hop.Backward = s.edge.Relation.String(), s.edge.From != s.from
		if !hop.Backward && s.edge.To != s.to {
			hop.Via = Describe(g, s.edge.To).Name
		}
	} else {
		hop.Site = hop.To.Place()
	}
	return hop
}

// walker steps over the relations that it follows.
type walker struct {
	g          *graph.Graph
	dispatch   *Dispatch
	follows    func(graph.Relation) bool
	undirected bool
	// guesses lets the walker pick among the many overrides of a broad method.
	guesses bool
	// from and to are what the path may start and end at. An override in the file of an end is no guess.
	from, to []graph.NodeID
	// skipsTests keeps test doubles out of a path between production symbols.
	skipsTests bool
}

// walkers are tried in order.
func walkers(g *graph.Graph, undirected bool) []walker {
	if undirected {
		return []walker{{g: g, follows: func(graph.Relation) bool { return true }, undirected: true}}
	}
	dispatch := NewDispatch(g)
	isUse := func(r graph.Relation) bool { return !r.IsStructural() && r != graph.Overrides }
	// A chain of calls may end at a table or setting.
	runs := func(r graph.Relation) bool { return r.IsCall() || r == graph.Reads || r == graph.Writes }
	return []walker{
		{g: g, dispatch: dispatch, follows: runs},
		{g: g, dispatch: dispatch, follows: isUse},
		{g: g, dispatch: dispatch, follows: runs, guesses: true},
	}
}

// side is one half of a search from both ends.
type side struct {
	reached  map[graph.NodeID]*step
	frontier []graph.NodeID
	forward  bool
}

// shortest finds the shortest path from any of some nodes to any of some others, which are not the same.
func (w walker) shortest(from, to []graph.NodeID, maxHops int) ([]step, bool) {
	w.from, w.to = from, to
	w.skipsTests = !slices.ContainsFunc(from, w.g.IsTest) && !slices.ContainsFunc(to, w.g.IsTest)
	ahead, behind := newSide(w.insideAll(from), true), newSide(w.insideAll(to), false)
	if slices.ContainsFunc(to, ahead.has) || slices.ContainsFunc(from, behind.has) {
		ahead, behind = newSide(from, true), newSide(to, false)
	}
	for hops := 1; len(ahead.frontier) > 0 && len(behind.frontier) > 0 && (maxHops == 0 || hops <= maxHops); hops++ {
		near, far := ahead, behind
		if len(behind.frontier) < len(ahead.frontier) {
			near, far = behind, ahead
		}
		if meeting, met := w.advance(near, far); met {
			steps := ahead.pathTo(meeting)
			slices.Reverse(steps)
			return append(steps, behind.pathTo(meeting)...), true
		}
	}
	return nil, false
}

func (w walker) insideAll(ids []graph.NodeID) (inside []graph.NodeID) {
	for _, id := range ids {
		inside = append(inside, Inside(w.g, id)...)
	}
	return inside
}

func newSide(ends []graph.NodeID, forward bool) *side {
	s := &side{reached: map[graph.NodeID]*step{}, frontier: ends, forward: forward}
	for _, id := range ends {
		s.reached[id] = nil
	}
	return s
}

func (s *side) has(id graph.NodeID) bool {
	_, reached := s.reached[id]
	return reached
}

// ends gives the end of a step that this side reaches first, and the other.
func (s *side) ends(st *step) (near, far graph.NodeID) {
	if s.forward {
		return st.from, st.to
	}
	return st.to, st.from
}

func (s *side) pathTo(id graph.NodeID) []step {
	var steps []step
	for st := s.reached[id]; st != nil; st = s.reached[id] {
		steps = append(steps, *st)
		id, _ = s.ends(st)
	}
	return steps
}

// advance moves one side a hop further, until it meets the other.
func (w walker) advance(near, far *side) (meeting graph.NodeID, met bool) {
	frontier := near.frontier
	near.frontier = nil
	for _, id := range frontier {
		for _, st := range w.steps(id, near.forward) {
			_, next := near.ends(&st)
			if near.has(next) {
				continue
			}
			met := far.has(next)
			if !met && w.isDetour(next) {
				continue
			}
			near.reached[next] = &st
			if met {
				return next, true
			}
			near.frontier = append(near.frontier, next)
		}
	}
	return 0, false
}

// isDetour reports whether passing through a node would say nothing about the two ends.
func (w walker) isDetour(id graph.NodeID) bool {
	return id.File() == graph.Outside || w.skipsTests && w.g.File(id).Traits&graph.TestFile != 0
}

func (w walker) steps(id graph.NodeID, forward bool) []step {
	switch {
	case w.undirected:
		return w.around(id, forward)
	case forward:
		return w.after(id)
	default:
		return w.before(id)
	}
}

func (w walker) around(id graph.NodeID, forward bool) []step {
	var steps []step
	for _, edge := range append(w.g.Out(id), w.g.In(id)...) {
		st := along(edge)
		if (edge.From == id) != forward {
			st.from, st.to = st.to, st.from
		}
		steps = append(steps, st)
	}
	return steps
}

// after and before must be each other's inverse.
func (w walker) after(id graph.NodeID) []step {
	steps := w.followed(w.g.OutHere(id))
	for _, st := range steps {
		for _, override := range w.dispatch.overridesRunBy(st.edge) {
			if w.enters(st.edge.To, override) {
				steps = append(steps, step{from: id, to: override, edge: st.edge})
			}
		}
	}
	if w.g.Node(id).Flags.Has(graph.Abstract) {
		for _, edge := range where(derivedEdges(w.g, id), isOverride) {
			if w.enters(id, edge.From) {
				steps = append(steps, step{id, edge.From, edge, "dispatches"})
			}
		}
	}
	for _, constructor := range w.dispatch.constructors(id) {
		steps = append(steps, step{from: id, to: constructor, word: "constructs"})
	}
	return steps
}

func (w walker) before(id graph.NodeID) []step {
	steps := w.followed(w.g.In(id))
	switch kind := w.g.Node(id).Kind; {
	case kind == graph.Constructor:
		for _, class := range w.dispatch.constructed(id) {
			steps = append(steps, step{from: class, to: id, word: "constructs"})
		}
	case !kind.IsType():
		for _, base := range w.dispatch.Overridden(id) {
			if w.enters(base.ID, id) {
				for _, edge := range where(Filter(base.Uses, base.MayRunOverride), w.follows) {
					steps = append(steps, step{from: edge.From, to: id, edge: edge})
				}
			}
		}
		for _, edge := range baseEdges(w.g, id) {
			if w.g.Node(edge.To).Flags.Has(graph.Abstract) && w.enters(edge.To, id) {
				steps = append(steps, step{edge.To, id, edge, "dispatches"})
			}
		}
	}
	return steps
}

func (w walker) enters(method, override graph.NodeID) bool {
	besideEnd := slices.ContainsFunc(w.to, func(end graph.NodeID) bool { return end.File() == override.File() })
	return w.guesses || besideEnd || slices.Contains(w.from, method) || !w.dispatch.IsBroad(method)
}

func isOverride(r graph.Relation) bool { return r == graph.Overrides }

// followed takes the edges of the walker's relations, and those from a function to its closures.
func (w walker) followed(edges []graph.Edge) []step {
	var steps []step
	for _, edge := range edges {
		if w.follows(edge.Relation) && !IsDeclarative(w.g, edge) ||
			edge.Relation == graph.Contains && w.g.Node(edge.From).Kind.IsCallable() {
			steps = append(steps, along(edge))
		}
	}
	return steps
}
