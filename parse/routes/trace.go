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
func (r *Reader) trace(n syntax.Node) Holder {
	if n = r.bare(n); !n.Exists() || r.depth > maxNesting {
		return Holder{}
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

func (r *Reader) follow(n syntax.Node) Holder {
	if d := r.DefinitionAt(n); d != nil {
		return r.holderOf(d, 0)
	}
	switch f := r.form(n); f.Is {
	case nameShape:
		return r.hint(n, r.followName(n))
	case MemberShape:
		h := r.hint(n.Last(), Holder{Of: r.Expr(n)})
		for _, fw := range r.imported {
			if slices.Contains(fw.Views, n.Last().Text()) {
				return r.either(n, h, r.trace(n.First()))
			}
		}
		return h
	case CallShape:
		return r.followCall(r.Invocation(n))
	case ListShape:
		if items := r.Items(n); len(items) > 0 {
			return r.anyOf(n, items)
		}
	case sumShape:
		return r.anyOf(n, n.All("*"))
	case assignShape:
		return r.trace(n.Get(f.Value))
	case other:
		if expr := r.Expr(n); r.OpOf(expr) == graph.OpSelf {
			return Holder{Of: expr}
		}
	}
	return Holder{}
}

// hint notes a holder that is named like a router.
func (r *Reader) hint(name syntax.Node, h Holder) Holder {
	if slices.Contains(r.Hints, name.Text()) {
		r.hinted = append(r.hinted, h)
	}
	return h
}

func (r *Reader) anyOf(at syntax.Node, nodes []syntax.Node) Holder {
	sources := make([]Holder, len(nodes))
	for i, n := range nodes {
		sources[i] = r.trace(n)
	}
	return r.either(at, sources...)
}

// either is a holder of all that some others hold.
func (r *Reader) either(at syntax.Node, sources ...Holder) Holder {
	if len(sources) == 1 {
		return sources[0]
	}
	for _, source := range sources {
		r.hold(at, Site(at), source)
	}
	return Site(at)
}

func (r *Reader) followName(n syntax.Node) Holder {
	b := r.BindingOf(n, n.Start())
	if !b.Local && !r.isReassigned(b, n) {
		return Holder{Of: r.Expr(n)}
	}
	var sources []Holder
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
		return Holder{Of: r.Expr(n)}
	}
	return r.either(n, sources...)
}

// isReassigned reports whether a module's variable is used between the values that it is given in turn.
func (r *Reader) isReassigned(b extract.Binding, use syntax.Node) bool {
	if b.Declaration == nil || r.FunctionAt(use) != nil {
		return false
	}
	assignments := r.assignmentsTo(b)
	return len(assignments) > 1 && !slices.ContainsFunc(assignments, func(a assignment) bool {
		return a.adds || a.at.Get("../..") != r.Root() // one in a branch may not run
	})
}

// orObject falls back on the value as the linker sees it, which may be of a type that extends a router.
func (r *Reader) orObject(n syntax.Node, h Holder) Holder {
	if h == (Holder{}) {
		return Holder{Of: r.Expr(n)}
	}
	return h
}

func (r *Reader) parameter(n syntax.Node, b extract.Binding) Holder {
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
			r.AddWire(n, Wire{Role: graph.Typed, Router: h, Framework: fw.Name, Part: true})
		}
	}
	return h
}

// declareType notes that a holder has a type, and reports whether that is a router's.
func (r *Reader) declareType(at syntax.Node, h Holder, typ graph.ExprID) bool {
	fw, part := r.routerNamed(typ)
	if fw != nil {
		r.AddWire(at, Wire{Role: graph.Typed, Router: h, Framework: fw.Name, Part: part})
	}
	return fw != nil
}

func (r *Reader) followCall(c Invocation) Holder {
	if expr := r.Expr(c.Node); r.OpOf(expr) == graph.OpModule {
		return Holder{Of: expr}
	}
	callee := r.calleeOf(c)
	if fw, part := r.routerNamed(r.Expr(c.callee)); fw != nil {
		r.Create(c.Node, fw, part, r.Paths(r.Argument(c, fw.Prefix)))
		r.guard(c, fw, Wire{Router: Site(c.Node)}, r.middlewareIn(c, fw.Middleware)...)
		return Site(c.Node)
	}
	if slices.Contains(r.Carriers, c.Name()) {
		return r.trace(r.Argument(c, FirstArgument))
	}
	var yields Holder
	for _, rule := range r.calls[c.Name()] {
		if h := r.apply(rule, c, callee); h != (Holder{}) {
			if yields = h; rule.Free {
				return h
			}
		}
	}
	if yields == (Holder{}) && r.mayYieldReceiver(c) {
		return r.either(c.Node, r.trace(c.Receiver), Holder{Of: callee, Slot: graph.ResultSlot})
	}
	result := Holder{Of: callee, Slot: graph.ResultSlot, Call: Site(c.Node).Site}
	switch {
	case callee == 0:
	case yields == Holder{}:
		return r.underOwnPrefix(c, result)
	case yields == Site(c.Node): // it may yet be a method of the project's own
		r.hold(c.Node, yields, result)
	}
	return yields
}

// mayYieldReceiver reports whether a method is one that configures a router, or follows one that adds to a router.
func (r *Reader) mayYieldReceiver(c Invocation) bool {
	if !c.Receiver.Exists() || r.Fluent == nil {
		return false
	}
	return startsWithAny(c.Name(), r.Fluent) != "" ||
		slices.ContainsFunc(r.calls[r.Invocation(c.Receiver).Name()], func(before rule) bool {
			return before.Does == mounts || before.Does == makesGroup
		})
}

// underOwnPrefix applies the prefix that a class is given, should that prove to extend a router.
func (r *Reader) underOwnPrefix(c Invocation, made Holder) Holder {
	if !extract.IsCapitalized(c.Name()) {
		return made
	}
	for _, fw := range r.Frameworks {
		if fw.Prefix.Keys == nil {
			continue
		}
		if path := r.Paths(r.Argument(c, fw.Prefix))[0]; strings.HasPrefix(path, "/") || strings.HasPrefix(path, "${") {
			r.AddWire(c.Node, Wire{
				Role: graph.Groups, Router: Site(c.Node), Source: made, Framework: fw.Name, Path: fw.piece(path),
			})
			return Site(c.Node)
		}
	}
	return made
}

// routerExtensions is the shared space of the extension methods of routers, whose types the linker does not know.
const routerExtensions = "router extensions"

func (r *Reader) calleeOf(c Invocation) graph.ExprID {
	callee := r.Callee(r.Expr(c.Node))
	if callee == 0 {
		callee = r.Expr(c.callee)
	}
	if r.Extensions && c.Receiver.Exists() {
		return r.Binary(graph.OpElse, callee, r.InSpace(routerExtensions, c.Name()))
	}
	return callee
}

func (r *Reader) Create(at syntax.Node, fw *Framework, part bool, paths []string) {
	for _, path := range paths {
		r.AddWire(at, Wire{Role: graph.Creates, Router: Site(at), Framework: fw.Name, Path: fw.piece(path), Part: part})
	}
}

// included is the holder of the routers among a call's arguments, where a string names a module.
func (r *Reader) included(c Invocation) Holder {
	var sources []Holder
	for _, arg := range r.Positional(c) {
		if r.Shape(arg) == ListShape && r.Shape(arg.First()) == TextShape {
			arg = arg.First()
		}
		if r.Shape(arg) != TextShape {
			sources = append(sources, r.trace(arg))
		} else if module := r.Text(arg, 0); len(sources) == 0 && !strings.Contains(module, "$") {
			sources = append(sources, Holder{Of: r.Atom(graph.OpModule, module)})
		}
	}
	return r.either(c.Node, sources...)
}
