package routes

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// This file serves the frameworks whose routes stand in nested blocks and name their handlers in strings.

// ClassFinder gives the class that a language's qualified name means at a node.
type ClassFinder func(x *extract.Extractor, name string, at syntax.Node) graph.ExprID

// routeFiles is the shared space of the files in a routes folder, by their paths within it and by their whole paths.
const routeFiles = "route files"

// block is what the blocks around a route give it.
type block struct {
	fw     *framework
	router holder
	// module qualifies controller, a class's name.
	path, module, controller string
}

func (b block) under(piece string) string {
	if piece = strings.Trim(piece, "/"); piece == "" {
		return b.path
	}
	return b.path + "/" + piece
}

// routeFileName is the part of a path after its routes folder, without the extension, or "".
func routeFileName(file string) string {
	i := strings.LastIndex("/"+file, "/routes/")
	if i < 0 {
		return ""
	}
	return strings.TrimSuffix(file[i+len("routes/"):], path.Ext(file))
}

// fileRouter makes the file a router that others can mount by its name.
func (r *reader) fileRouter(fw *framework, prefix string, part bool) block {
	b := block{fw: fw, router: r.holderOf(r.File(), 0)}
	r.addWire(r.Root(), wire{Role: graph.Creates, Router: b.router, Framework: fw.Name, Path: prefix, Part: part})
	if name := routeFileName(r.Path); name != "" {
		r.ExportFile(routeFiles, name)
		r.ExportFile(routeFiles, r.Path)
	}
	return b
}

func (r *reader) mountFile(b block, at syntax.Node, name string) {
	source := holder{Of: r.InSpace(routeFiles, name)}
	r.addWire(at, wire{Role: graph.Mounts, Router: b.router, Source: source, Path: b.path, Replaces: true})
}

// toAction is a route to a method of the first of some classes that exists, or to that class if it lacks the method.
func (r *reader) toAction(b block, name, action string, classes ...graph.ExprID) endpoint {
	e := endpoint{Router: b.router, HandlerName: name}
	for _, class := range classes {
		e.Handlers = append(e.Handlers, r.Named(graph.OpMethod, r.Instance(class), action))
	}
	e.Handlers = append(e.Handlers, classes...)
	return e
}

// chosen lists the actions of a resource that its options leave.
func (r *reader) chosen(actions []resourceAction, only, except []syntax.Node) []resourceAction {
	lists := func(nodes []syntax.Node, name string) bool {
		return slices.ContainsFunc(nodes, func(n syntax.Node) bool { return slices.Contains(r.texts(n), name) })
	}
	return slices.DeleteFunc(slices.Clone(actions), func(a resourceAction) bool {
		return len(only) > 0 && !lists(only, a.Name) || lists(except, a.Name)
	})
}
