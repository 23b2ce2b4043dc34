package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

type linkedHolder = graph.Holder[graph.NodeID]

// linkRouting finds the declarations that the file's routing names. Which of
// them hold routers is settled by package routes.
func (w *writer) linkRouting() {
	out, fill := &w.links.Routing, w.blankFiller()
	for _, wire := range w.Home.Routing.Wires {
		linked := graph.Wire[graph.NodeID]{
			Router: w.holder(wire.Router), Source: w.holder(wire.Source), Framework: wire.Framework,
			Path: fill(wire.Path), Role: wire.Role, Part: wire.Part, Replaces: wire.Replaces, Test: wire.Test,
			Line: wire.Line,
		}
		hasRouter := linked.Router != linkedHolder{} || wire.Role == graph.Mounts || wire.Role == graph.Prefixes
		if hasRouter && (linked.Source != linkedHolder{}) == (wire.Source != graph.Holder[graph.ExprID]{}) {
			out.Wires = append(out.Wires, linked)
			w.inheritRouter(linked)
		}
	}
	for i := range w.Home.Routing.Endpoints {
		e := &w.Home.Routing.Endpoints[i]
		if router := w.holder(e.Router); router != (linkedHolder{}) && w.fileNamed(e.Unless) == nil &&
			(len(e.Needs) == 0 || modules.Nearest(w.Session, w.Home.Folder, e.Needs...) != "") {
			linked := w.linkEndpoint(e, router)
			if linked.Path = fill(e.Path); !e.Optional || len(linked.Handlers) > 0 {
				out.Endpoints = append(out.Endpoints, linked)
			}
		}
	}
}

// blankFiller returns a function that puts into a path the constants that other files spell.
func (w *writer) blankFiller() func(path string) string {
	var pairs []string
	for _, blank := range w.Home.Routing.Blanks {
		if text := w.keys.Path(w.Session, blank.Value); text != "" {
			pairs = append(pairs, "/"+blank.Text, text, blank.Text, text)
		}
	}
	if len(pairs) == 0 {
		return func(path string) string { return path }
	}
	return strings.NewReplacer(pairs...).Replace
}

// inheritRouter gives a method's parameter what callers pass to the methods that it overrides.
func (w *writer) inheritRouter(wire graph.Wire[graph.NodeID]) {
	if wire.Role != graph.Typed || wire.Router.Slot == 0 {
		return
	}
	for _, edge := range w.edges {
		if edge.Relation == graph.Overrides && edge.From == wire.Router.Of {
			source := linkedHolder{Of: edge.To, Slot: wire.Router.Slot}
			holds := graph.Wire[graph.NodeID]{Role: graph.Holds, Router: wire.Router, Source: source, Test: wire.Test}
			w.links.Routing.Wires = append(w.links.Routing.Wires, holds)
		}
	}
}

func (w *writer) linkEndpoint(e *graph.Endpoint[graph.ExprID], router linkedHolder) graph.Endpoint[graph.NodeID] {
	linked := graph.Endpoint[graph.NodeID]{
		Router: router, Delegate: w.holder(e.Delegate), Framework: e.Framework, Method: e.Method,
		Default: e.Default, Tokens: e.Tokens, Names: e.Names,
		HandlerName: e.HandlerName, Owner: w.Home.NodeID(w.Home.Exprs[e.Owner].A),
		Line: e.Line, LastLine: e.LastLine, Start: e.Start, End: e.End, Digest: e.Digest,
		InlineFrom: e.InlineFrom, InlineTo: e.InlineTo,
	}
	for i, id := range e.Handlers {
		if handler := w.oneNamed(id); handler != nil && (i == len(e.Handlers)-1 || w.canHandle(handler)) {
			linked.Handlers = []graph.NodeID{handler.ID()}
			break
		}
		if v := w.Denote(w.Home, id); v.Is(eval.Symbol) && v.Index == 0 { // a file that is a component
			linked.Handlers = []graph.NodeID{v.ID()}
			break
		}
	}
	for _, id := range e.Uses {
		if used := w.oneNamed(id); used != nil {
			if node := used.ID(); !slices.Contains(linked.Handlers, node) && !slices.Contains(linked.Uses, node) {
				linked.Uses = append(linked.Uses, node)
			}
		}
	}
	return linked
}

// canHandle tells a handler from the other things that a wrapper may be given.
func (w *writer) canHandle(v *eval.Value) bool {
	if !v.Node().Kind.IsData() {
		return v.Kind == eval.Symbol
	}
	if made := v.Unit.Exprs[v.Decl().Value]; made.Op == graph.OpCall {
		return slices.ContainsFunc(v.Unit.Operands(made.B), func(id graph.ExprID) bool {
			return v.Unit.Exprs[id].Op == graph.OpFunc
		})
	}
	return w.SignatureOf(w.Content(v)) != nil
}

// oneNamed is the one declaration that an expression names, or the type of the object that it yields.
func (w *writer) oneNamed(id graph.ExprID) *eval.Value {
	for w.Home.Exprs[id].Op == graph.OpInferred {
		id = graph.ExprID(w.Home.Exprs[id].A)
	}
	v := w.Denote(w.Home, id)
	if v.Is(eval.Module) && w.WholeExport(v) == nil && w.FindModule(v).Unit != nil {
		v = w.OwnExport(w.FindModule(v).Unit, graph.DefaultExport)
	}
	if found := w.declarationsIn(eval.ValuesAmong(v)); len(found) > 0 && found[0].Index != 0 {
		return found[0]
	}
	if v.Is(eval.Instance) {
		w.DependOn(v.Unit, v.Node().Name)
		return v
	}
	return nil
}

// holder is the zero Holder for what lies outside the tree.
func (w *writer) holder(h graph.Holder[graph.ExprID]) linkedHolder {
	linked := linkedHolder{Site: h.Site, Slot: h.Slot, Call: h.Call}
	if h.Site != 0 {
		linked.Of = w.Home.NodeID(0)
		return linked
	}
	v := w.oneNamed(h.Of)
	switch {
	case v == nil:
		if file := w.fileNamed(h.Of); file != nil {
			linked.Of = file.NodeID(0)
			return linked
		}
		return linkedHolder{}
	case v.Has(graph.Property) && v.IsCallable():
		linked.Slot = graph.ResultSlot
	case v.Node().Kind.IsType() && h.Slot == graph.ResultSlot:
		linked.Slot = 0
	case v.Node().Kind.IsType() && h.Slot != 0:
		if constructors := w.declarationsIn(w.constructorsOfType(v)); len(constructors) > 0 {
			v = constructors[0]
		}
	}
	linked.Of = v.ID()
	return linked
}

func (w *writer) constructorsOfType(v *eval.Value) *eval.Value {
	if found := w.Constructors(w.InstanceOfType(v)); !found.Is(eval.Overloads) || len(found.Args) > 0 {
		return found
	}
	return nil
}

// fileNamed is the file for which an expression stands: the file itself, a module, or a
// module's nameless default export.
func (w *writer) fileNamed(id graph.ExprID) *eval.Unit {
	switch expr := w.Home.Exprs[id]; {
	case expr.Op == graph.OpDeclared:
		return w.Home
	case expr.Op == graph.OpMember && w.Home.Names[expr.B] == graph.DefaultExport:
		id = graph.ExprID(expr.A)
	}
	switch v := w.Denote(w.Home, id); {
	case v.Is(eval.Module):
		return w.FindModule(v).Unit
	case v.Is(eval.Symbol) && v.Index == 0:
		return v.Unit
	}
	return nil
}
