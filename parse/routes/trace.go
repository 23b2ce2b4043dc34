package routes

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
)

// maxNesting ends a trace through code that nests deeper than any written by hand.
const maxNesting = 2000

// trace finds the holder of an expression's value, and reads the calls on the way.
func (r *reader) trace(n syntax.Node) holder {
	if n = r.bare(n); !n.Exists() || r.depth > maxNesting {
		return holder{}
	}
	h, known := r.traced[n.Index()]
	if !known {
		r.traced[n.Index()] = h // what a cycle sees
		r.depth++
		h = r.follow(n)
		r.depth--
		r.traced[n.Index()] = h
	}
	return h
}

func (r *reader) follow(n syntax.Node) holder {
	if d := r.DefinitionAt(n); d != nil {
		return r.holderOf(d, 0)
	}
	switch f := r.form(n); f.Is {
	case nameShape:
		return r.hint(n, r.followName(n))
	case memberShape:
		h := r.hint(n.Last(), holder{Of: r.Expr(n)})
		for _, fw := range r.imported {
			if slices.Contains(fw.Views, n.Last().Text()) {
				return r.either(n, h, r.trace(n.First()))
			}
		}
		return h
	case callShape:
		return r.followCall(r.invocation(n))
	case listShape:
		if items := r.items(n); len(items) > 0 {
			return r.anyOf(n, items)
		}
	case sumShape:
		return r.anyOf(n, n.All("*"))
	case assignShape:
		return r.trace(n.Get(f.Value))
	case other:
		if expr := r.Expr(n); r.OpOf(expr) == graph.OpSelf {
			return holder{Of: expr}
		}
	}
	return holder{}
}

// hint notes a holder that is named like a router.
func (r *reader) hint(name syntax.Node, h holder) holder {
	if slices.Contains(r.Hints, name.Text()) {
		r.hinted = append(r.hinted, h)
	}
	return h
}

func (r *reader) anyOf(at syntax.Node, nodes []syntax.Node) holder {
	sources := make([]holder, len(nodes))
	for i, n := range nodes {
		sources[i] = r.trace(n)
	}
	return r.either(at, sources...)
}

// either is a holder of all that some others hold.
func (r *reader) either(at syntax.Node, sources ...holder) holder {
	if len(sources) == 1 {
		return sources[0]
	}
	for _, source := range sources {
		r.hold(at, site(at), source)
	}
	return site(at)
}

func (r *reader) followName(n syntax.Node) holder {
	b := r.BindingOf(n, n.Start())
	if !b.Local && !r.isReassigned(b, n) {
		return holder{Of: r.Expr(n)}
	}
	var sources []holder
	assignments := r.assignmentsTo(b)
	for i := len(assignments) - 1; i >= 0; i-- {
		// A function within the variable's own may run after any assignment.
		if a := assignments[i]; a.at.End() <= n.Start() || i == 0 && b.Function == nil {
			if sources = append(sources, r.trace(a.value)); !a.adds {
				return r.orObject(n, r.either(n, sources...))
			}
		}
	}
	if b.Function != nil {
		sources = append(sources, r.parameter(n, b))
	}
	if len(sources) == 0 {
		return holder{Of: r.Expr(n)}
	}
	return r.either(n, sources...)
}

// isReassigned reports whether a module's variable is used between the values that it is given in turn.
func (r *reader) isReassigned(b extract.Binding, use syntax.Node) bool {
	if b.Declaration == nil || r.FunctionAt(use) != nil {
		return false
	}
	assignments := r.assignmentsTo(b)
	return len(assignments) > 1 && !slices.ContainsFunc(assignments, func(a assignment) bool {
		return a.adds || a.at.Get("../..") != r.Root() // one in a branch may not run
	})
}

// orObject falls back on the value as the linker sees it, which may be of a type that extends a router.
func (r *reader) orObject(n syntax.Node, h holder) holder {
	if h == (holder{}) {
		return holder{Of: r.Expr(n)}
	}
	return h
}

func (r *reader) parameter(n syntax.Node, b extract.Binding) holder {
	h, param := r.holderOf(b.Function, uint32(b.Position)+1), b.Function.Params[b.Position]
	if _, seen := r.traced[-param.Pattern.Index()]; seen {
		return h
	}
	r.traced[-param.Pattern.Index()] = h
	if r.declareType(n, h, param.Type.Get()) {
		if param.Receiver {
			r.Export(routerExtensions, b.Function.Name, h.Of)
		}
		return h
	}
	for _, fw := range r.Frameworks {
		if n.Text() == fw.Parameter {
			r.addWire(n, wire{Role: graph.Typed, Router: h, Framework: fw.Name, Part: true})
		}
	}
	return h
}

// declareType notes that a holder has a type, and reports whether that is a router's.
func (r *reader) declareType(at syntax.Node, h holder, typ graph.ExprID) bool {
	fw, part := r.routerNamed(typ)
	if fw != nil {
		r.addWire(at, wire{Role: graph.Typed, Router: h, Framework: fw.Name, Part: part})
	}
	return fw != nil
}

func (r *reader) followCall(c invocation) holder {
	if expr := r.Expr(c.node); r.OpOf(expr) == graph.OpModule {
		return holder{Of: expr}
	}
	callee := r.calleeOf(c)
	if fw, part := r.routerNamed(r.Expr(c.callee)); fw != nil {
		r.create(c.node, fw, part, r.paths(r.argument(c, fw.Prefix)))
		return site(c.node)
	}
	if slices.Contains(r.Carriers, c.name()) {
		return r.trace(r.argument(c, first))
	}
	var yields holder
	for _, rule := range r.calls[c.name()] {
		if h := r.apply(rule, c, callee); h != (holder{}) {
			if yields = h; rule.Free {
				return h
			}
		}
	}
	if yields == (holder{}) && r.mayYieldReceiver(c) {
		return r.either(c.node, r.trace(c.receiver), holder{Of: callee, Slot: graph.ResultSlot})
	}
	result := holder{Of: callee, Slot: graph.ResultSlot, Call: site(c.node).Site}
	switch {
	case callee == 0:
	case yields == holder{}:
		return r.underOwnPrefix(c, result)
	case yields == site(c.node): // it may yet be a method of the project's own
		r.hold(c.node, yields, result)
	}
	return yields
}

// mayYieldReceiver reports whether a method is one that configures a router, or follows one that adds to a router.
func (r *reader) mayYieldReceiver(c invocation) bool {
	if !c.receiver.Exists() || r.Fluent == nil {
		return false
	}
	return startsWithAny(c.name(), r.Fluent) != "" || slices.ContainsFunc(r.calls[r.invocation(c.receiver).name()], func(before rule) bool {
		return before.Does == mounts || before.Does == makesGroup
	})
}

// underOwnPrefix applies the prefix that a class is given, should that prove to extend a router.
func (r *reader) underOwnPrefix(c invocation, made holder) holder {
	if !extract.IsCapitalized(c.name()) {
		return made
	}
	for _, fw := range r.Frameworks {
		if fw.Prefix.Keys == nil {
			continue
		}
		if path := r.paths(r.argument(c, fw.Prefix))[0]; strings.HasPrefix(path, "/") || strings.HasPrefix(path, "${") {
			r.addWire(c.node, wire{Role: graph.Groups, Router: site(c.node), Source: made, Framework: fw.Name, Path: fw.piece(path)})
			return site(c.node)
		}
	}
	return made
}

// routerExtensions is the shared space of the extension methods of routers, whose types the linker does not know.
const routerExtensions = "router extensions"

func (r *reader) calleeOf(c invocation) graph.ExprID {
	callee := r.Callee(r.Expr(c.node))
	if callee == 0 {
		callee = r.Expr(c.callee)
	}
	if r.Extensions && c.receiver.Exists() {
		return r.Binary(graph.OpElse, callee, r.InSpace(routerExtensions, c.name()))
	}
	return callee
}

func (r *reader) create(at syntax.Node, fw *framework, part bool, paths []string) {
	for _, path := range paths {
		r.addWire(at, wire{Role: graph.Creates, Router: site(at), Framework: fw.Name, Path: fw.piece(path), Part: part})
	}
}

// included is the holder of the routers among a call's arguments, where a string names a module.
func (r *reader) included(c invocation) holder {
	var sources []holder
	for _, arg := range r.positional(c) {
		if r.shape(arg) == listShape && r.shape(arg.First()) == textShape {
			arg = arg.First()
		}
		if r.shape(arg) != textShape {
			sources = append(sources, r.trace(arg))
		} else if module := r.text(arg, 0); len(sources) == 0 && !strings.Contains(module, "$") {
			sources = append(sources, holder{Of: r.Atom(graph.OpModule, module)})
		}
	}
	return r.either(c.node, sources...)
}
