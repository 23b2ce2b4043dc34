package outline

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/query"
	"graph/report/markdown"
)

// Route is an HTTP route of the production code. Handler is -1 if the graph has no node for it.
type Route struct {
	graph.HTTPRoute
	Node, Handler int32
}

// Routes lists the routes by file and line.
func (o *Outline) Routes() []Route { return o.routes() }

func (o *Outline) listRoutes() (all []Route) {
	for i := range o.Files {
		for _, route := range o.Files[i].Routes {
			node, found := o.Index(route.Node)
			if !found || !o.IsProduction(node) {
				continue
			}
			handler, linked := o.Index(route.Handler)
			if !linked || route.Handler == 0 {
				handler = -1
			}
			all = append(all, Route{route, node, handler})
		}
	}
	return all
}

// RoutesOf lists the routes that a module itself declares or handles.
func (o *Outline) RoutesOf(m *Module) (own []Route) {
	for _, route := range o.Routes() {
		if o.ModuleOf(route.Node) == m || route.Handler >= 0 && o.ModuleOf(route.Handler) == m {
			own = append(own, route)
		}
	}
	return own
}

// Route is a route and its handler, each linked to its line.
func (p Pen) Route(route Route) string {
	text := p.Labelled(markdown.Code(query.Shorten(route.Method+" "+route.Path, longestName)), route.Node)
	if route.Handler >= 0 {
		text += " → " + p.Symbol(route.Handler)
	}
	if route.Unmounted {
		text += " (a prefix may be missing)"
	}
	return text
}

// RouteFiles sums up routes, a line for each file that declares some, the fullest first.
func (p Pen) RouteFiles(routes []Route, limit int) []string {
	const samples = 3
	var groups [][]Route
	for i, route := range routes {
		if i == 0 || p.Nodes[route.Node].File != p.Nodes[routes[i-1].Node].File {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], route)
	}
	slices.SortStableFunc(groups, func(a, b []Route) int { return cmp.Compare(len(b), len(a)) })
	return markdown.Items(groups, limit, func(group []Route) string {
		var paths []string
		for _, route := range group {
			if path := markdown.Code(query.Shorten(route.Path, longestName)); len(paths) < samples && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
		return p.Symbol(p.FileOf(group[0].Node).First) + ": " + query.Count(len(group), "route") + ", such as " + strings.Join(paths, ", ")
	})
}
