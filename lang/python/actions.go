package python

import (
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/routes"
)

// viewSetActions finds the routes that REST framework's @action adds to a view set. Each such class is a router,
// which a call of register mounts, and which serves the actions of its bases too.
func viewSetActions(r *routes.Reader) {
	hasActions := strings.Contains(r.Tree.Text, "@action") && strings.Contains(r.Tree.Text, "rest_framework")
	if !hasActions && !strings.Contains(r.Tree.Text, "ViewSet") {
		return
	}
	fw, viewSets := &routes.Framework{Name: "django"}, map[*extract.Declaration]bool{}
	for _, d := range r.Declarations() {
		owner := r.Declarations()[d.Parent]
		if d.Kind.IsType() && strings.HasSuffix(d.Name, "ViewSet") {
			viewSets[d] = true
		}
		for _, call := range d.Outer.All(":decorator/:call") {
			if c := r.Invocation(call); hasActions && c.Name() == "action" && owner.Kind.IsType() {
				viewSets[owner] = true
				addAction(r, fw, c, d)
			}
		}
	}
	for _, d := range r.Declarations() {
		if !viewSets[d] {
			continue
		}
		router := r.HolderOf(d)
		r.AddWire(d.Syntax, routes.Wire{Role: graph.Creates, Router: router, Framework: fw.Name, Part: true})
		for _, base := range d.Bases {
			source := routes.Holder{Of: base.Type.Get()}
			r.AddWire(d.Syntax, routes.Wire{Role: graph.Mounts, Router: router, Source: source})
		}
	}
}

func addAction(r *routes.Reader, fw *routes.Framework, c routes.Invocation, method *extract.Declaration) {
	path, methods := method.Name, r.MethodsIn(r.Argument(c, routes.Keyword("methods").Or(1)))
	if given := r.Argument(c, routes.Keyword("url_path")); given.Exists() {
		path = r.Text(given, 0)
	}
	if r.Argument(c, routes.Keyword("detail").Or(2)).Is("true") {
		path = "<pk>/" + path
	}
	if len(methods) == 0 {
		methods = []string{"GET"}
	}
	e := routes.Endpoint{Router: r.HolderOf(r.Declarations()[method.Parent])}
	if e.Names = r.Texts(r.Argument(c, routes.Keyword("url_name"))); e.Names == nil {
		e.Names = []string{strings.ReplaceAll(method.Name, "_", "-")}
	}
	r.HandledBy(&e, method)
	r.AddEndpoints(fw, e, c.Node, c.Node, methods, []string{path + "/"})
}
