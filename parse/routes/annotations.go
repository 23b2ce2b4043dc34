package routes

import (
	"slices"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// annotation describes the decorators or attributes with which a framework marks types and functions.
type annotation struct {
	names string
	// verb says that it makes a route, whose HTTP method is in methods or else in its name.
	// One that does not gives its path to the others of its declaration.
	verb          bool
	path, methods argument
	// alone says what a path with no verb beside it makes of a function.
	alone action
	// base says that the path is that of the whole application.
	base bool
}

// mark is an annotation as it is written.
type mark struct {
	*annotation
	at             invocation
	paths, methods []string
}

// annotated finds the function or type that an annotation is written on, or nil.
func (r *reader) annotated(n syntax.Node) *extract.Declaration {
	next := n
	for r.shape(next) == annotationShape {
		next = next.Next()
	}
	for _, candidate := range [...]syntax.Node{next, n.Parent(), n.Parent().Parent()} {
		if d := r.DefinitionAt(candidate); candidate.Exists() && d != nil && d.IsNode() && n.Start() < d.NameAt.Start() {
			return d
		}
	}
	return nil
}

func (r *reader) readAnnotations(fw *framework, nodes []syntax.Node) {
	marks, clients := map[*extract.Declaration][]mark{}, map[*extract.Declaration]bool{}
	for _, n := range nodes {
		c, d := r.invocation(n), r.annotated(n)
		if d == nil {
			continue
		}
		clients[d] = clients[d] || extract.Among(c.name(), fw.clients)
		name := r.nameIn(fw, r.annotationName(c))
		if i := slices.IndexFunc(fw.annotations, func(a annotation) bool { return extract.Among(name, a.names) }); i >= 0 {
			m := mark{&fw.annotations[i], c, r.texts(r.argument(c, fw.annotations[i].path)), r.methodsIn(r.argument(c, fw.annotations[i].methods))}
			if args := r.positional(c); fw.annotations[i].methods.at == rest && len(args) > 1 {
				m.methods = r.methodsIn(args[1:]...)
			}
			if len(m.methods) == 0 {
				m.methods = []string{methodIn(name)}
			}
			marks[d] = append(marks[d], m)
		}
	}
	for _, d := range r.Declarations() {
		owner := r.Declarations()[d.Parent]
		switch {
		case len(marks[d]) == 0 || clients[d] || clients[owner]:
		case d.Kind.IsType():
			r.addController(fw, d, marks[d])
		case d.Kind.IsCallable() && owner.Kind.IsType():
			e := endpoint{Router: r.holderOf(owner, 0)}
			if len(marks[owner]) == 0 {
				r.inheritPrefix(fw, owner)
				e.Default = fw.conventional
			}
			if fw.tokens != nil {
				e.Tokens = fw.tokens(owner, d)
			}
			r.addActions(fw, e, d, marks[d])
		case d.Kind.IsCallable(): // it is a router of its own, for others to mount
			r.addWire(d.Syntax, wire{Role: graph.Creates, Router: r.holderOf(d, 0), Framework: fw.name, Part: fw.needsController})
			r.addActions(fw, endpoint{Router: r.holderOf(d, 0)}, d, marks[d])
		}
	}
}

// inheritPrefix makes a router of a type with no annotation, under the path of a base that has one.
func (r *reader) inheritPrefix(fw *framework, d *extract.Declaration) {
	router := r.holderOf(d, 0)
	r.addWire(d.Syntax, wire{Role: graph.Creates, Router: router, Framework: fw.name, Part: fw.needsController})
	for _, base := range d.Bases {
		r.addWire(d.Syntax, wire{Role: graph.Groups, Router: router, Source: holder{Of: base.Type.Get()}, Framework: fw.name})
	}
}

// annotationName also serves languages whose tables pass over annotations.
func (r *reader) annotationName(c invocation) graph.ExprID {
	if c.receiver.Exists() {
		return r.Expr(c.callee)
	}
	return r.Lookup(c.name(), c.nameAt)
}

func (r *reader) addController(fw *framework, d *extract.Declaration, marks []mark) {
	var paths []string
	for _, m := range marks {
		if m.base && len(m.paths) > 0 {
			r.addWire(d.Syntax, wire{Role: graph.Prefixes, Framework: fw.name, Path: m.paths[0]})
		} else {
			paths = append(paths, m.paths...)
		}
	}
	if len(paths) == 0 {
		paths = []string{""}
	}
	for _, path := range paths {
		r.addWire(d.Syntax, wire{Role: graph.Creates, Router: r.holderOf(d, 0), Framework: fw.name, Path: fw.piece(path)})
	}
}

func (r *reader) addActions(fw *framework, e endpoint, d *extract.Declaration, marks []mark) {
	var shared []string
	for _, m := range marks {
		if !m.verb {
			shared = append(shared, m.paths...)
		}
	}
	hasVerb := slices.ContainsFunc(marks, func(m mark) bool { return m.verb })
	for _, m := range marks {
		if len(m.paths) == 0 {
			m.paths = shared
		}
		if len(m.paths) == 0 {
			m.paths = []string{""}
		}
		switch {
		case m.verb || !hasVerb && m.alone == addsRoute:
			r.handledBy(&e, d)
			for _, path := range m.paths {
				r.addAction(fw, e, m, path)
			}
		case !hasVerb && d.Type != nil:
			r.addWire(d.Syntax, wire{Role: graph.Mounts, Router: e.Router, Source: holder{Of: d.Type()}, Path: m.paths[0]})
		}
	}
}

func (r *reader) addAction(fw *framework, e endpoint, m mark, path string) {
	if start := startsWithAny(path, fw.absolute); start != "" {
		r.create(m.at.node, fw, false, []string{""})
		e.Router, e.Default, path = site(m.at.node), "", path[len(start):]
	}
	r.addEndpoints(fw, e, m.at.node, m.at.node, m.methods, []string{path})
}
