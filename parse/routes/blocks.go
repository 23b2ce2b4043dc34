package routes

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// This file serves the frameworks whose routes stand in nested blocks and name their handlers in strings.

// ClassFinder gives the class that a language's qualified name means at a node.
type ClassFinder func(x *extract.Extractor, name string, at syntax.Node) graph.ExprID

// routeFiles is the shared space of the files in a routes folder, by their paths within it.
const routeFiles = "route files"

// block is what the blocks around a route give it.
type block struct {
	fw     *framework
	router holder
	// module qualifies controller, a class's name.
	path, module, controller string
}

func (b block) under(path string) string {
	if path = strings.Trim(path, "/"); path == "" {
		return b.path
	}
	return b.path + "/" + path
}

// routeFileName is the part of a path after its routes folder, without the extension, or "".
func routeFileName(path string) string {
	i := strings.LastIndex("/"+path, "/routes/")
	if i < 0 {
		return ""
	}
	name, _, _ := strings.Cut(path[i+len("routes/"):], ".")
	return name
}

// fileRouter makes the file a router that others can mount by its name.
func (r *reader) fileRouter(fw *framework, prefix string, part bool) block {
	b := block{fw: fw, router: r.holderOf(r.File(), 0)}
	r.addWire(r.Root(), wire{Role: graph.Creates, Router: b.router, Framework: fw.name, Path: prefix, Part: part})
	if name := routeFileName(r.Path); name != "" {
		r.ExportFile(routeFiles, name)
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
		return len(only) > 0 && !lists(only, a.name) || lists(except, a.name)
	})
}

// singular and plural follow the regular rules of English, as these frameworks do for most names.
func singular(noun string) string {
	for _, rule := range [...][2]string{{"ies", "y"}, {"sses", "ss"}, {"uses", "us"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"s", ""}} {
		if stem, has := strings.CutSuffix(noun, rule[0]); has {
			return stem + rule[1]
		}
	}
	return noun
}

func plural(noun string) string {
	for _, form := range [...]string{strings.TrimSuffix(noun, "y") + "ies", noun + "es"} {
		if singular(form) == noun && !strings.HasSuffix(noun, "ey") && !strings.HasSuffix(noun, "ay") {
			return form
		}
	}
	return strings.TrimSuffix(noun, "s") + "s"
}
