package routes

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// apply reads a call by one rule, and returns the holder of what the call then yields.
func (r *reader) apply(rule rule, c invocation, callee graph.ExprID) holder {
	var router holder
	switch {
	case rule.Free && (r.nameIn(rule.framework, callee) != c.name() || !c.receiver.Exists() && r.declaresFunction(c.name())), !rule.Free && !c.receiver.Exists():
		return holder{}
	case rule.Does == includes:
		return r.included(c)
	case rule.Free:
		router = site(c.node)
		r.create(c.node, rule.framework, rule.framework.Root != "" || rule.Path.At == 0, []string{""})
	case rule.Does == prefixesAll:
		if slices.Contains(r.imported, rule.framework) {
			r.addWire(c.node, wire{Role: graph.Prefixes, Framework: rule.framework.Name, Path: r.paths(r.argument(c, rule.Path))[0]})
		}
		return holder{}
	case !r.fits(rule, c) || r.isOutranked(rule, c):
		return holder{}
	default:
		if router = r.trace(c.receiver); router == (holder{}) {
			return router
		}
	}
	switch rule.Does {
	case addsRoute:
		r.addRoute(rule, c, router)
	case makesGroup:
		return r.addGroup(rule, c, router)
	case mounts:
		r.addMount(rule, c, router)
	}
	return router
}

func (r *reader) declaresFunction(name string) bool {
	return slices.ContainsFunc(r.Declarations(), func(d *extract.Declaration) bool {
		return d.Name == name && d.Kind == graph.Function && !d.Flags.Has(graph.Local)
	})
}

// isOutranked reports whether a mount is more likely that of another framework, which the file imports.
// Unlike a route, a mount counts whatever its router proves to be.
func (r *reader) isOutranked(by rule, c invocation) bool {
	return by.Does == mounts && !slices.Contains(r.imported, by.framework) && slices.ContainsFunc(r.calls[c.name()], func(other rule) bool {
		return other.Does == mounts && slices.Contains(r.imported, other.framework)
	})
}

// fits reports whether a method's arguments are those that a rule expects.
// A path must look like one unless the file gives other grounds, so that no other literal is kept.
func (r *reader) fits(rule rule, c invocation) bool {
	if rule.Decorates != (r.shape(c.node.Parent()) == annotationShape) {
		return false
	}
	path, target := r.pathOf(rule, c), r.argument(c, rule.Target)
	if rule.Does == addsRoute && !rule.Decorates && (!target.Exists() || target == path || r.shape(target) == textShape) {
		return false
	}
	if rule.Does == mounts && rule.Target.At != rest && !target.Exists() {
		return false
	}
	if !path.Exists() {
		chained := r.shape(r.bare(c.receiver)) == callShape
		if rule.Does == addsRoute && !rule.Path.isSet() {
			return chained && slices.Contains(r.imported, rule.framework)
		}
		return rule.Path.At == 0 || rule.Does == mounts || rule.Pathless && chained
	}
	text := r.paths(path)[0]
	if method, rest, has := strings.Cut(text, " "); has && extract.Among(method, graph.HTTPMethods) {
		text = rest
	}
	return text == "" || text[0] == '/' || text[0] == '*' || rule.Decorates ||
		slices.Contains(r.imported, rule.framework) || slices.Contains(r.Hints, lastPart(r.nameOf(c.receiver)))
}

// pathOf is absent where a call may go without a path and its first argument is none.
func (r *reader) pathOf(rule rule, c invocation) syntax.Node {
	path := r.argument(c, rule.Path)
	if !path.Exists() || !rule.Pathless {
		return path
	}
	first := r.items(r.constant(path))
	if len(first) > 0 && (r.shape(r.bare(first[0])) == textShape || r.shape(first[0]) == sumShape) {
		return path
	}
	// A name that another file gives a value may be a path or a middleware.
	name := strings.ToLower(r.nameOf(path))
	isPath := strings.Contains(name, "path") || strings.Contains(name, "prefix") || strings.Contains(name, "url") || strings.Contains(name, "endpoint")
	if len(r.positional(c)) > 1 && r.shape(path) != callShape && (isPath || rule.Target.At == last && rule.Does == mounts || rule.Does == addsRoute && r.shape(r.bare(c.receiver)) != callShape) {
		return path
	}
	return syntax.Node{}
}

func (r *reader) addGroup(rule rule, c invocation, parent holder) holder {
	group := site(c.node)
	for _, path := range r.paths(r.pathOf(rule, c)) {
		r.addWire(c.node, wire{Role: graph.Groups, Router: group, Source: parent, Framework: rule.framework.Name, Path: rule.framework.piece(path)})
	}
	target := r.argument(c, rule.Target)
	if inner := r.argument(r.invocation(target), argument{At: 1}); r.IsDefinition(inner) { // a wrapped plugin
		target = inner
	}
	if body := r.trace(target); body != (holder{}) {
		r.addWire(c.node, wire{Role: graph.Hands, Router: group, Source: body})
	}
	if rule.YieldsReceiver {
		return parent
	}
	return group
}

func (r *reader) addMount(rule rule, c invocation, parent holder) {
	path := r.pathOf(rule, c)
	children := []syntax.Node{r.argument(c, rule.Target)}
	if rule.Target.At == rest {
		children = slices.DeleteFunc(r.positional(c), func(n syntax.Node) bool { return n == path })
	}
	paths := r.paths(path)
	if rule.Fallback {
		paths = []string{fallbackPath}
	}
	for _, child := range children {
		r.mount(rule, c, parent, r.trace(child), paths, rule.Replaces && path.Exists())
	}
}

func (r *reader) mount(rule rule, c invocation, parent, child holder, paths []string, replaces bool) {
	for _, path := range paths {
		if child != (holder{}) {
			r.addWire(c.node, wire{Role: graph.Mounts, Router: parent, Source: child, Path: rule.framework.piece(path), Replaces: replaces})
		}
	}
}

func (r *reader) addRoute(rule rule, c invocation, router holder) {
	path, target := r.pathOf(rule, c), r.argument(c, rule.Target)
	paths, methods := r.paths(path), r.methodsOf(rule, c)
	if method, rest, has := strings.Cut(paths[0], " "); has && extract.Among(method, graph.HTTPMethods) {
		methods, paths = []string{method}, []string{rest}
	}
	e := endpoint{Router: router}
	if rule.Decorates {
		d := r.annotated(c.node.Parent())
		if d == nil {
			return
		}
		r.handledBy(&e, d)
	} else {
		r.handledAmong(&e, slices.DeleteFunc(r.positional(c), func(arg syntax.Node) bool { return arg == path }), target)
	}
	if rule.Delegates {
		r.delegate(rule, c, &e, target, paths)
	}
	for _, action := range rule.Actions {
		r.addEndpoints(rule.framework, e, c.nameAt, c.node, []string{action.Method}, []string{paths[0] + action.Path})
	}
	if len(rule.Actions) == 0 {
		r.addEndpoints(rule.framework, e, c.nameAt, c.node, methods, paths)
	}
}

// delegate mounts a handler, should it prove to be a router.
func (r *reader) delegate(by rule, c invocation, e *endpoint, target syntax.Node, paths []string) {
	e.Delegate = r.trace(target)
	if inner := r.invocation(target); slices.ContainsFunc(r.calls[inner.name()], func(other rule) bool { return other.Does == includes }) {
		e.Handlers, e.Uses, e.HandlerName = nil, nil, inner.name()+"("+r.paths(r.argument(inner, first))[0]+")"
	}
	if !by.Strips {
		paths = []string{""}
		// Middleware takes the router as its last argument; only StripPrefix changes the path.
		for inner := r.constant(target); r.shape(inner) == callShape; {
			wrapper := r.invocation(inner)
			if inner = r.argument(wrapper, argument{At: last}); wrapper.name() == "StripPrefix" {
				paths = r.paths(r.argument(wrapper, argument{At: 1}))
			}
			if source := r.trace(inner); source != e.Router {
				r.hold(c.node, site(c.nameAt), source)
			}
		}
		r.hold(c.node, site(c.nameAt), e.Delegate)
		e.Delegate = site(c.nameAt)
	}
	r.mount(by, c, e.Router, e.Delegate, paths, false)
}

func (r *reader) methodsOf(rule rule, c invocation) []string {
	methods := r.methodsIn(r.argument(c, rule.Methods))
	if rule.NarrowedBy != "" {
		for n := c.node; r.shape(n) == callShape; n = r.bare(r.invocation(n).receiver) {
			methods = append(methods, r.narrowing(rule, n)...)
		}
		for n := c.node; r.invocation(n.Parent().Parent()).receiver == n; n = n.Parent().Parent() {
			methods = append(methods, r.narrowing(rule, n.Parent().Parent())...)
		}
	}
	for n := c.receiver; rule.NamedBy != nil && r.shape(n) == callShape; n = r.invocation(n).receiver {
		if name := r.invocation(n).name(); slices.Contains(rule.NamedBy, name) {
			return []string{methodIn(name)}
		}
	}
	if len(methods) == 0 && rule.Methods.isSet() && slices.Contains(r.Binders, r.invocation(r.argument(c, rule.Target)).name()) {
		return []string{graph.AnyMethod} // the class says which it takes
	}
	if len(methods) == 0 {
		return []string{cmp.Or(rule.Method, methodIn(c.name()))}
	}
	return methods
}

func (r *reader) narrowing(rule rule, n syntax.Node) []string {
	if c := r.invocation(n); c.name() == rule.NarrowedBy {
		return slices.DeleteFunc(r.methodsIn(r.positional(c)...), func(method string) bool { return method == graph.AnyMethod })
	}
	return nil
}
