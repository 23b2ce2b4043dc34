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
func (r *Reader) apply(rule rule, c Invocation, callee graph.ExprID) Holder {
	var router Holder
	switch {
	case rule.Free && (r.nameIn(rule.framework, callee) != c.Name() ||
		!c.Receiver.Exists() && r.declaresFunction(c.Name())), !rule.Free && !c.Receiver.Exists():
		return Holder{}
	case rule.Does == includes:
		return r.included(c)
	case rule.Free:
		router = Site(c.Node)
		r.Create(c.Node, rule.framework, rule.framework.Root != "" || rule.Path.At == 0, []string{""})
	case rule.Does == prefixesAll:
		if slices.Contains(r.imported, rule.framework) {
			r.AddWire(c.Node, Wire{
				Role: graph.Prefixes, Framework: rule.framework.Name, Path: r.Paths(r.Argument(c, rule.Path))[0],
			})
		}
		return Holder{}
	case !r.fits(rule, c) || r.isOutranked(rule, c):
		return Holder{}
	default:
		if router = r.trace(c.Receiver); router == (Holder{}) {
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
	case guards:
		r.addGuards(rule, c, router)
	}
	return router
}

func (r *Reader) declaresFunction(name string) bool {
	return slices.ContainsFunc(r.Declarations(), func(d *extract.Declaration) bool {
		return d.Name == name && d.Kind == graph.Function && !d.Flags.Has(graph.Local)
	})
}

// isOutranked reports whether a mount or a guard is more likely that of another framework, which the file imports.
// Unlike a route, a mount counts whatever its router proves to be.
func (r *Reader) isOutranked(by rule, c Invocation) bool {
	return (by.Does == mounts || by.Does == guards) && !slices.Contains(r.imported, by.framework) &&
		slices.ContainsFunc(r.calls[c.Name()], func(other rule) bool {
			return other.Does == by.Does && slices.Contains(r.imported, other.framework)
		})
}

// fits reports whether a method's arguments are those that a rule expects.
// A path must look like one unless the file gives other grounds, so that no other literal is kept.
func (r *Reader) fits(rule rule, c Invocation) bool {
	if rule.Decorates != (r.Shape(c.Node.Parent()) == annotationShape) {
		return false
	}
	path, target := r.pathOf(rule, c), r.Argument(c, rule.Target)
	if rule.Does == addsRoute && !rule.Decorates &&
		(!target.Exists() || target == path || r.Shape(target) == TextShape) {
		return false
	}
	if rule.Does == mounts && rule.Target.At != rest && !target.Exists() {
		return false
	}
	if !path.Exists() {
		chained := r.Shape(r.bare(c.Receiver)) == CallShape
		if rule.Does == addsRoute && !rule.Path.isSet() {
			return chained && slices.Contains(r.imported, rule.framework)
		}
		return rule.Path.At == 0 || rule.Does == mounts || rule.Does == guards || rule.Pathless && chained
	}
	text := r.Paths(path)[0]
	if method, rest, has := strings.Cut(text, " "); has && graph.IsHTTPMethod(method) {
		text = rest
	}
	return text == "" || text[0] == '/' || text[0] == '*' || rule.Decorates ||
		slices.Contains(r.imported, rule.framework) || slices.Contains(r.Hints, LastPart(r.nameOf(c.Receiver)))
}

// pathOf is absent where a call may go without a path and its first argument is none.
func (r *Reader) pathOf(rule rule, c Invocation) syntax.Node {
	path := r.Argument(c, rule.Path)
	if !path.Exists() || !rule.Pathless {
		return path
	}
	first := r.Items(r.constant(path))
	if len(first) > 0 && (r.Shape(r.bare(first[0])) == TextShape || r.Shape(first[0]) == sumShape) {
		return path
	}
	// A name that another file gives a value may be a path or a middleware.
	name := strings.ToLower(r.nameOf(path))
	isPath := strings.Contains(name, "path") || strings.Contains(name, "prefix") || strings.Contains(name, "url") ||
		strings.Contains(name, "endpoint")
	if len(r.Positional(c)) > 1 && r.Shape(path) != CallShape && (isPath || rule.Target.At == last &&
		rule.Does == mounts || rule.Does == addsRoute && r.Shape(r.bare(c.Receiver)) != CallShape) {
		return path
	}
	return syntax.Node{}
}

func (r *Reader) addGroup(rule rule, c Invocation, parent Holder) Holder {
	group := Site(c.Node)
	for _, path := range r.Paths(r.pathOf(rule, c)) {
		r.AddWire(c.Node, Wire{
			Role: graph.Groups, Router: group, Source: parent, Framework: rule.framework.Name,
			Path: rule.framework.piece(path),
		})
	}
	r.guard(c, rule.framework, Wire{Router: group}, r.middlewareIn(c, rule.Middleware)...)
	target := r.Argument(c, rule.Target)
	if inner := r.Argument(r.Invocation(target), Argument{At: 1}); r.IsDefinition(inner) { // a wrapped plugin
		target = inner
	}
	if body := r.trace(target); body != (Holder{}) {
		r.AddWire(c.Node, Wire{Role: graph.Hands, Router: group, Source: body})
	}
	if rule.YieldsReceiver {
		return parent
	}
	return group
}

func (r *Reader) addMount(rule rule, c Invocation, parent Holder) {
	path := r.pathOf(rule, c)
	children := []syntax.Node{r.Argument(c, rule.Target)}
	if rule.Target.At == rest {
		children = slices.DeleteFunc(r.Positional(c), func(n syntax.Node) bool { return n == path })
	}
	paths := r.Paths(path)
	if rule.Fallback {
		paths = []string{FallbackPath}
	}
	for _, child := range children {
		r.mount(rule, c, parent, r.trace(child), paths, rule.Replaces && path.Exists())
		r.guard(c, rule.framework, Wire{Router: r.trace(child)}, r.middlewareIn(c, rule.Middleware)...)
	}
}

func (r *Reader) mount(rule rule, c Invocation, parent, child Holder, paths []string, replaces bool) {
	for _, path := range paths {
		if child != (Holder{}) {
			r.AddWire(c.Node, Wire{
				Role: graph.Mounts, Router: parent, Source: child, Path: rule.framework.piece(path), Replaces: replaces,
			})
		}
	}
}

func (r *Reader) addRoute(rule rule, c Invocation, router Holder) {
	path, target := r.pathOf(rule, c), r.Argument(c, rule.Target)
	paths, methods := r.Paths(path), r.methodsOf(rule, c)
	if method, rest, has := strings.Cut(paths[0], " "); has && graph.IsHTTPMethod(method) {
		methods, paths = []string{method}, []string{rest}
	}
	e := Endpoint{Router: router}
	if rule.Decorates {
		d := r.Annotated(c.Node.Parent())
		if d == nil {
			return
		}
		r.HandledBy(&e, d)
	} else {
		args := slices.DeleteFunc(r.Positional(c), func(arg syntax.Node) bool { return arg == path })
		r.handledAmong(&e, args, target)
	}
	if rule.Delegates {
		r.delegate(rule, c, &e, target, paths)
	}
	if e.Names = r.Texts(r.Argument(c, rule.framework.Named)); e.Names == nil && rule.framework.NamedByHandler {
		e.Names = []string{LastPart(e.HandlerName)}
	}
	if i := slices.IndexFunc(r.Declarations(), func(d *extract.Declaration) bool {
		return len(e.Names) > 0 && d.Name == rule.framework.Namespace && d.Kind.IsData()
	}); i >= 0 {
		e.Names = append(e.Names, r.Text(r.Declarations()[i].Body, 0)+":"+e.Names[0])
	}
	for _, action := range rule.Actions {
		e.Names = []string{action.Name}
		r.AddEndpoints(rule.framework, e, c.NameAt, c.Node, []string{action.Method}, []string{paths[0] + action.Path})
	}
	if len(rule.Actions) == 0 {
		r.AddEndpoints(rule.framework, e, c.NameAt, c.Node, methods, paths)
	}
}

// delegate mounts a handler, should it prove to be a router.
func (r *Reader) delegate(by rule, c Invocation, e *Endpoint, target syntax.Node, paths []string) {
	e.Delegate = r.trace(target)
	if inner := r.Invocation(target); slices.ContainsFunc(r.calls[inner.Name()], func(other rule) bool {
		return other.Does == includes
	}) {
		e.Handlers, e.Uses, e.HandlerName = nil, nil, inner.Name()+"("+r.Paths(r.Argument(inner, FirstArgument))[0]+")"
	}
	if !by.Strips {
		paths = []string{""}
		// Middleware takes the router as its last argument; only StripPrefix changes the path.
		for inner := r.constant(target); r.Shape(inner) == CallShape; {
			wrapper := r.Invocation(inner)
			if inner = r.Argument(wrapper, Argument{At: last}); wrapper.Name() == "StripPrefix" {
				paths = r.Paths(r.Argument(wrapper, Argument{At: 1}))
			}
			if source := r.trace(inner); source != e.Router {
				r.hold(c.Node, Site(c.NameAt), source)
			}
		}
		r.hold(c.Node, Site(c.NameAt), e.Delegate)
		e.Delegate = Site(c.NameAt)
	}
	r.mount(by, c, e.Router, e.Delegate, paths, false)
}

func (r *Reader) methodsOf(rule rule, c Invocation) []string {
	methods := r.MethodsIn(r.Argument(c, rule.Methods))
	if rule.NarrowedBy != "" {
		for n := c.Node; r.Shape(n) == CallShape; n = r.bare(r.Invocation(n).Receiver) {
			methods = append(methods, r.narrowing(rule, n)...)
		}
		for n := c.Node; r.Invocation(n.Parent().Parent()).Receiver == n; n = n.Parent().Parent() {
			methods = append(methods, r.narrowing(rule, n.Parent().Parent())...)
		}
	}
	for n := c.Receiver; rule.NamedBy != nil && r.Shape(n) == CallShape; n = r.Invocation(n).Receiver {
		if name := r.Invocation(n).Name(); slices.Contains(rule.NamedBy, name) {
			return []string{graph.MethodIn(name)}
		}
	}
	if len(methods) == 0 && rule.Methods.isSet() &&
		slices.Contains(r.Binders, r.Invocation(r.Argument(c, rule.Target)).Name()) {
		return []string{graph.AnyMethod} // the class says which it takes
	}
	if len(methods) == 0 {
		return []string{cmp.Or(rule.Method, graph.MethodIn(c.Name()))}
	}
	return methods
}

func (r *Reader) narrowing(rule rule, n syntax.Node) []string {
	if c := r.Invocation(n); c.Name() == rule.NarrowedBy {
		return slices.DeleteFunc(r.MethodsIn(r.Positional(c)...), func(method string) bool {
			return method == graph.AnyMethod
		})
	}
	return nil
}
