package routes

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/syntax"
)

// This file serves the frameworks whose routes stand in nested blocks and name their handlers in strings.

// routeFiles is the shared space of the files in a routes folder, by their paths within it and by their whole paths.
const routeFiles = "route files"

// Block is what the blocks around a route give it.
type Block struct {
	Framework *Framework
	Router    Holder
	// Module qualifies Controller, a class's name. Name starts the names of its routes.
	Path, Module, Controller, Name string
}

// Under is the block's path with a piece added.
func (b Block) Under(piece string) string {
	if piece = strings.Trim(piece, "/"); piece == "" {
		return b.Path
	}
	return b.Path + "/" + piece
}

// RouteFileName is the part of a path after its routes folder, without the extension, or "".
func RouteFileName(file string) string {
	i := strings.LastIndex("/"+file, "/routes/")
	if i < 0 {
		return ""
	}
	return strings.TrimSuffix(file[i+len("routes/"):], path.Ext(file))
}

// FileRouter makes the file a router that others can mount by its name.
func (r *Reader) FileRouter(fw *Framework, prefix string, part bool) Block {
	b := Block{Framework: fw, Router: r.holderOf(r.File(), 0)}
	r.AddWire(r.Root(), Wire{Role: graph.Creates, Router: b.Router, Framework: fw.Name, Path: prefix, Part: part})
	if name := RouteFileName(r.Path); name != "" {
		r.ExportFile(routeFiles, name)
		r.ExportFile(routeFiles, r.Path)
	}
	return b
}

func (r *Reader) MountFile(b Block, at syntax.Node, name string) {
	source := Holder{Of: r.InSpace(routeFiles, name)}
	r.AddWire(at, Wire{Role: graph.Mounts, Router: b.Router, Source: source, Path: b.Path, Replaces: true})
}

// ToAction is a route to a method of the first of some classes that exists, or to that class if it lacks the method.
func (r *Reader) ToAction(b Block, name, action string, classes ...graph.ExprID) Endpoint {
	e := Endpoint{Router: b.Router, HandlerName: name}
	for _, class := range classes {
		e.Handlers = append(e.Handlers, r.Named(graph.OpMethod, r.Instance(class), action))
	}
	e.Handlers = append(e.Handlers, classes...)
	return e
}

// Chosen lists the actions of a resource that its options leave.
func (r *Reader) Chosen(actions []ResourceAction, only, except []syntax.Node) []ResourceAction {
	lists := func(nodes []syntax.Node, name string) bool {
		return slices.ContainsFunc(nodes, func(n syntax.Node) bool { return slices.Contains(r.Texts(n), name) })
	}
	return slices.DeleteFunc(slices.Clone(actions), func(a ResourceAction) bool {
		return len(only) > 0 && !lists(only, a.Name) || lists(except, a.Name)
	})
}
