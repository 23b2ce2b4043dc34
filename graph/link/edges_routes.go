package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

type linkedHolder = graph.Holder[graph.NodeID]

// linkRouting finds the declarations that the file's routing names. Which of
// them hold routers is settled when the graph is read.
func (s *session) linkRouting() {
	out, fill := &s.out.Routing, s.blankFiller()
	for _, w := range s.home.Routing.Wires {
		linked := graph.Wire[graph.NodeID]{
			Router: s.holder(w.Router), Source: s.holder(w.Source), Framework: w.Framework, Path: fill(w.Path),
			Role: w.Role, Part: w.Part, Replaces: w.Replaces, Test: w.Test,
		}
		hasRouter := linked.Router != linkedHolder{} || w.Role == graph.Mounts || w.Role == graph.Prefixes
		if hasRouter && (linked.Source != linkedHolder{}) == (w.Source != graph.Holder[graph.ExprID]{}) {
			out.Wires = append(out.Wires, linked)
			s.inheritRouter(linked)
		}
	}
	for i := range s.home.Routing.Endpoints {
		e := &s.home.Routing.Endpoints[i]
		if router := s.holder(e.Router); router != (linkedHolder{}) && (e.Needs == "" || s.dependsOn(e.Needs)) {
			linked := s.linkEndpoint(e, router)
			linked.Path = fill(e.Path)
			out.Endpoints = append(out.Endpoints, linked)
		}
	}
}

// blankFiller returns a function that puts into a path the constants that other files spell.
func (s *session) blankFiller() func(path string) string {
	var pairs []string
	for _, blank := range s.home.Routing.Blanks {
		if v := s.oneNamed(blank.Value); v.is(symbol) {
			name := graph.PathExport + v.node().Qualified
			s.consult(v.unit, name)
			for id := range v.unit.Exported("", name) {
				text := v.unit.Names[v.unit.Exprs[id].A]
				pairs = append(pairs, "/"+blank.Text, text, blank.Text, text)
			}
		}
	}
	if len(pairs) == 0 {
		return func(path string) string { return path }
	}
	return strings.NewReplacer(pairs...).Replace
}

// inheritRouter gives a method's parameter what callers pass to the methods that it overrides.
func (s *session) inheritRouter(w graph.Wire[graph.NodeID]) {
	if w.Role != graph.Typed || w.Router.Slot == 0 {
		return
	}
	for _, edge := range s.out.edges {
		if edge.Relation == graph.Overrides && edge.From == w.Router.Of {
			source := linkedHolder{Of: edge.To, Slot: w.Router.Slot}
			s.out.Routing.Wires = append(s.out.Routing.Wires, graph.Wire[graph.NodeID]{Role: graph.Holds, Router: w.Router, Source: source, Test: w.Test})
		}
	}
}

func (s *session) linkEndpoint(e *graph.Endpoint[graph.ExprID], router linkedHolder) graph.Endpoint[graph.NodeID] {
	linked := graph.Endpoint[graph.NodeID]{
		Router: router, Delegate: s.holder(e.Delegate), Framework: e.Framework, Method: e.Method, Default: e.Default, Tokens: e.Tokens,
		HandlerName: e.HandlerName, Owner: s.home.nodeID(s.home.Exprs[e.Owner].A),
		Line: e.Line, LastLine: e.LastLine, Start: e.Start, End: e.End, Digest: e.Digest, InlineFrom: e.InlineFrom, InlineTo: e.InlineTo,
	}
	for i, id := range e.Handlers {
		if handler := s.oneNamed(id); handler != nil && (i == len(e.Handlers)-1 || s.canHandle(handler)) {
			linked.Handlers = []graph.NodeID{handler.id()}
			break
		}
	}
	for _, id := range e.Uses {
		if used := s.oneNamed(id); used != nil {
			if node := used.id(); !slices.Contains(linked.Handlers, node) && !slices.Contains(linked.Uses, node) {
				linked.Uses = append(linked.Uses, node)
			}
		}
	}
	return linked
}

// canHandle tells a handler from the other things that a wrapper may be given.
func (s *session) canHandle(v *value) bool {
	if !v.node().Kind.IsData() {
		return v.kind == symbol
	}
	if made := v.unit.Exprs[v.decl().Value]; made.Op == graph.OpCall {
		return slices.ContainsFunc(v.unit.operands(made.B), func(id graph.ExprID) bool { return v.unit.Exprs[id].Op == graph.OpFunc })
	}
	return s.signatureOf(s.content(v)) != nil
}

// oneNamed is the one declaration that an expression names, or the type of the object that it yields.
func (s *session) oneNamed(id graph.ExprID) *value {
	for s.home.Exprs[id].Op == graph.OpInferred {
		id = graph.ExprID(s.home.Exprs[id].A)
	}
	v := s.denote(s.home, id)
	if v.is(module) && s.wholeExport(v) == nil && s.find(v).file != nil {
		v = s.ownExport(s.find(v).file, "default")
	}
	if found := s.declarationsIn(valuesAmong(v)); len(found) > 0 && found[0].index != 0 {
		return found[0]
	}
	if v.is(instance) {
		s.consult(v.unit, v.node().Name)
		return v
	}
	return nil
}

// holder is the zero Holder for what lies outside the tree.
func (s *session) holder(h graph.Holder[graph.ExprID]) linkedHolder {
	linked := linkedHolder{Site: h.Site, Slot: h.Slot, Call: h.Call}
	if h.Site != 0 {
		linked.Of = s.home.nodeID(0)
		return linked
	}
	v := s.oneNamed(h.Of)
	switch {
	case v == nil:
		if file := s.fileNamed(h.Of); file != nil {
			linked.Of = file.nodeID(0)
			return linked
		}
		return linkedHolder{}
	case v.has(graph.Property) && v.isCallable():
		linked.Slot = graph.ResultSlot
	case v.node().Kind.IsType() && h.Slot == graph.ResultSlot:
		linked.Slot = 0
	case v.node().Kind.IsType() && h.Slot != 0:
		if constructors := s.declarationsIn(s.constructorsOfType(v)); len(constructors) > 0 {
			v = constructors[0]
		}
	}
	linked.Of = v.id()
	return linked
}

func (s *session) constructorsOfType(v *value) *value {
	if found := s.constructors(s.instanceOfType(v)); !found.is(overloads) || len(found.args) > 0 {
		return found
	}
	return nil
}

// fileNamed is the file for which an expression stands: the file itself, a module, or a module's nameless default export.
func (s *session) fileNamed(id graph.ExprID) *unit {
	switch expr := s.home.Exprs[id]; {
	case expr.Op == graph.OpDeclared:
		return s.home
	case expr.Op == graph.OpMember && s.home.Names[expr.B] == "default":
		id = graph.ExprID(expr.A)
	}
	switch v := s.denote(s.home, id); {
	case v.is(module):
		return s.find(v).file
	case v.is(symbol) && v.index == 0:
		return v.unit
	}
	return nil
}

// dependsOn reports whether the file lies in a project that has a package's configuration file.
func (s *session) dependsOn(name string) bool {
	return modules.Nearest(&s.tree, s.home.folder, name+".config.js", name+".config.mjs", name+".config.ts", name+"-env.d.ts") != ""
}
