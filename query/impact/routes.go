package impact

import (
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/graph/routes"
	"graph/query"
)

// routes lists those that may run some nodes, at any distance. The search must be a new one.
func (s *search) routes(seeds []graph.NodeID) query.List[Reached] {
	g, options := s.g, s.options
	all := routes.Of(g.Source, false)
	if len(all) == 0 {
		return s.list(nil)
	}
	viewsByBase := sync.OnceValue(func() map[graph.NodeID][]graph.NodeID { return s.viewsByBase(all) })
	for _, id := range seeds {
		s.add(nil, &visit{node: id})
	}
	var reached []*visit
	visited := 0
	for ; visited < len(s.visits) && (options.Limit == 0 || visited < len(seeds)+maxRouteVisits); visited++ {
		switch at := s.visits[visited]; {
		case g.IsTest(at.node):
		case g.Node(at.node).Kind == graph.Route:
			reached = append(reached, at)
		default:
			views := s.views(at.node, viewsByBase)
			for _, edge := range slices.Concat(s.dependents(at), views) {
				// A view's method runs for its own routes, not for all that call the method it overrides.
				if !g.IsTest(edge.From) && (len(views) == 0 || edge.To == at.node) {
					s.add(nil, at.then(edge))
				}
			}
		}
	}
	list := s.list(reached)
	list.Partial = visited < len(s.visits)
	return list
}

// maxRouteVisits is how many nodes a search visits for the sake of a capped list of routes.
const maxRouteVisits = 1000

// views leads from a member to the classes that have it and handle a route, whose methods the framework calls.
func (s *search) views(member graph.NodeID, byBase func() map[graph.NodeID][]graph.NodeID) (edges []graph.Edge) {
	owner, ok := query.Owner(s.g, member)
	if !ok || len(s.options.Relations) > 0 {
		return nil
	}
	for _, view := range byBase()[owner] {
		edges = append(edges, s.implicitCall(view, member))
	}
	return edges
}

// viewsByBase lists, for each type, the handlers of some routes that are that type or descend from it.
func (s *search) viewsByBase(all []graph.HTTPRoute) map[graph.NodeID][]graph.NodeID {
	var classes []graph.NodeID
	for _, route := range all {
		if id := route.Handler; id != 0 && s.g.Node(id) != nil && s.g.Node(id).Kind.IsType() {
			classes = append(classes, id)
		}
	}
	classes = query.FirstOfEach(classes, func(id graph.NodeID) graph.NodeID { return id })
	slices.SortFunc(classes, func(a, b graph.NodeID) int { return query.Compare(s.g, a, b) })
	views := map[graph.NodeID][]graph.NodeID{}
	for _, class := range classes {
		for _, base := range append(s.dispatch.Bases(class), class) {
			views[base] = append(views[base], class)
		}
	}
	return views
}

// compareRoutes finds the routes that an edit wrote or rewrote, and those beneath a prefix that it wrote.
func (c *comparison) compareRoutes(e *edit) {
	if e.id == 0 {
		return
	}
	var before graph.Routing[graph.ExprID]
	if e.facts != nil {
		before = e.facts.Routing
	}
	links := c.g.Links(e.id)
	for _, route := range links.Routes {
		same := func(old graph.Endpoint[graph.ExprID]) bool { return old.Digest == c.g.Node(route.Node).Digest }
		if !slices.ContainsFunc(before.Endpoints, same) {
			c.seeds = append(c.seeds, route.Node)
		}
	}
	for _, wire := range links.Routing.Wires {
		same := func(old graph.Wire[graph.ExprID]) bool { return old.Path == wire.Path }
		if strings.Trim(wire.Path, "/") == "" || slices.ContainsFunc(before.Wires, same) {
			continue
		}
		for _, route := range routes.Of(c.g.Source, false) {
			if strings.Contains(route.Path+"/", "/"+strings.Trim(wire.Path, "/")+"/") {
				c.seeds = append(c.seeds, route.Node)
			}
		}
	}
}
