package outline

import (
	"slices"

	"graph/graph"
)

// Route is an HTTP route of the production code. Handler is -1 if the graph has no node for it.
type Route struct {
	graph.HTTPRoute
	Node, Handler int32
}

func (o *Outline) listRoutes() {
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
			o.Routes = append(o.Routes, Route{route, node, handler})
		}
	}
}

// RoutesOf lists the routes that a module itself declares or handles.
func (o *Outline) RoutesOf(m *Module) (own []Route) {
	for _, route := range o.Routes {
		if o.ModuleOf(route.Node) == m || route.Handler >= 0 && o.ModuleOf(route.Handler) == m {
			own = append(own, route)
		}
	}
	return own
}

// RouteFile sums up the routes that a file declares.
type RouteFile struct {
	File    int32
	Count   int
	Samples []string
}

// RouteFiles puts the file with most routes first.
func (o *Outline) RouteFiles() (files []*RouteFile) {
	const samples = 3
	f := &RouteFile{File: -1}
	for _, route := range o.Routes {
		if file := o.FileOf(route.Node).First; file != f.File {
			f = &RouteFile{File: file}
			files = append(files, f)
		}
		if f.Count++; len(f.Samples) < samples && !slices.Contains(f.Samples, route.Path) {
			f.Samples = append(f.Samples, route.Path)
		}
	}
	slices.SortStableFunc(files, func(a, b *RouteFile) int { return b.Count - a.Count })
	return files
}
