package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

var rustRules = rules{
	find: modules.Rust, order: shallowestFirst, extensions: graph.RustImpls,
	member: rustMember, imported: linkRustImport, spell: spellRust, result: rustResult, callback: rustCallback,
}

// rustMember looks among values if the request is for a method, and else among modules, types and fields.
func rustMember(s *session, of *value, r request) *value {
	switch of.kind {
	case module:
		if file := s.find(of).file; file != nil {
			return s.inRustModule(file, "", r)
		}
		return &value{kind: external, name: r.name}
	case space:
		if within, isModule := strings.CutPrefix(of.name, graph.RustModule); isModule {
			return s.inRustModule(of.unit, within, r)
		}
		return s.inRustScope(of.unit, strings.TrimPrefix(of.name, graph.RustScope), r)
	case external:
		if of.of != nil || !isCapitalized(of.name) {
			return &value{kind: external, name: r.name}
		}
		return s.associated(s.libraryInstance(r.from, of.name, nil), r)
	case typeObject:
		return each(of.of, func(object *value) *value { return s.associated(object, r) })
	case instance, foreign, typeParam:
		return s.rustObjectMember(of, r, maxNesting)
	}
	return s.usualMember(of, r)
}

// inRustScope looks in the blocks around a name and in their module, then among macros or crates.
func (s *session) inRustScope(u *unit, scope string, r request) *value {
	found := s.rustItem(u, scope, r)
	for found == nil && strings.HasSuffix(scope, "}::") {
		scope = graph.OuterPath(scope)
		found = s.rustItem(u, scope, r)
	}
	if strings.HasSuffix(r.name, graph.RustMacroMark) {
		found = orElse(found, func() *value { return s.rustMacro(u, r.name) })
	}
	switch {
	case found != nil:
		return found
	case r.method || isCapitalized(r.name):
		return &value{kind: external, name: r.name}
	}
	return &value{kind: module, unit: u, name: r.name}
}

// inRustModule finds a name after a path; within is that of a module inside the file.
func (s *session) inRustModule(u *unit, within string, r request) *value {
	switch {
	case r.name == "super" && within == "":
		return &value{kind: module, unit: u, name: graph.RustParent + u.path}
	case r.name == "super":
		for within = graph.OuterPath(within); strings.HasSuffix(within, "}::"); {
			within = graph.OuterPath(within)
		}
		return &value{kind: space, unit: u, name: graph.RustModule + within}
	case strings.HasSuffix(r.name, graph.RustMacroMark): // an exported macro is at the root, wherever it is written
		return orElse(s.rustItem(u, within, r), func() *value { return s.rustMacro(u, r.name) })
	}
	return s.rustItem(u, within, r)
}

// rustItem finds what one module or block declares or imports under a name.
func (s *session) rustItem(u *unit, within string, r request) *value {
	name, isMacro := strings.CutSuffix(r.name, graph.RustMacroMark)
	step := activity{unit: u, name: within + r.name}
	if r.method {
		step.index = 1
	}
	return s.guarded(step, func() *value {
		s.consult(u, within+name)
		var found []*value
		for id := range u.Exported("", within+name) {
			if expr := u.Exprs[id]; expr.Op == graph.OpMember { // an import takes the name in every sense that it has
				found = append(found, s.member(s.denote(u, graph.ExprID(expr.A)), request{u, u.Names[expr.B] + r.name[len(name):], r.method}))
			} else if item := s.denote(u, id); isRustSense(item, r.method, isMacro) {
				found = append(found, item)
			}
		}
		found = slices.DeleteFunc(found, func(v *value) bool { return v == nil })
		if len(found) > 0 {
			return preferring(unite(found...), func(v *value) bool { return v.kind != external })
		}
		s.consult(u, within+graph.ExportAll)
		for id := range u.Exported("", within+graph.ExportAll) {
			if item := s.throughGlob(s.denote(u, id), r); item != nil {
				return item
			}
		}
		return nil
	})
}

// isRustSense reports whether an item is what a name is wanted as: a value, a macro, or else a type or module.
func isRustSense(item *value, isValue, isMacro bool) bool {
	if !item.is(symbol) {
		return !isValue
	}
	switch kind := item.node().Kind; {
	case kind == graph.Macro || isMacro:
		return kind == graph.Macro && isMacro
	case isValue:
		return kind == graph.Struct || !kind.IsType()
	default:
		return kind.IsType()
	}
}

// throughGlob finds a name that "use all::*" brings in.
func (s *session) throughGlob(all *value, r request) *value {
	for _, container := range all.choices() {
		var found *value
		switch {
		case container.kind == space:
			found = s.rustItem(container.unit, strings.TrimPrefix(container.name, graph.RustModule), r)
		case container.kind == module && s.find(container).file != nil:
			found = s.rustItem(s.find(container).file, "", r)
		case isType(container):
			if found = s.member(container, r); !found.is(symbol) || found.node().Kind != graph.Constant {
				found = nil
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// rustMacro finds a macro that is in scope by the order of the source: one of the same crate, the nearest first.
func (s *session) rustMacro(from *unit, name string) *value {
	rootOf := func(u *unit) *unit { return s.find(&value{kind: module, unit: u, name: graph.RustRoot + u.path}).file }
	var found []*value
	for u, id := range s.exportsNear(from, graph.RustMacros, strings.TrimSuffix(name, graph.RustMacroMark)) {
		if macro := s.denote(u, id); !macro.has(graph.Local) && (u == from || rootOf(u) == rootOf(from)) {
			found = append(found, macro)
		}
	}
	return unite(chooseClosest(from, found)...)
}

// linkRustImport leads to the file that declares what a "use" names, or to its crate if that is outside the tree.
func linkRustImport(s *session, ref graph.Ref) {
	home, id := s.home, ref.Expr
	imported := s.denote(home, id)
	for _, mark := range [...]string{"", graph.RustMacroMark} {
		if expr := home.Exprs[id]; imported == nil && expr.Op == graph.OpMember {
			imported = s.member(s.denote(home, graph.ExprID(expr.A)), request{home, home.Names[expr.B] + mark, true})
		}
	}
	// What is not the tree's own is imported from the module that it comes through.
	for isMissing(imported) && home.Exprs[id].Op == graph.OpMember {
		id = graph.ExprID(home.Exprs[id].A)
		imported = s.denote(home, id)
	}
	for _, target := range imported.choices() {
		file := target.unit
		if target.kind == module {
			found := s.find(target)
			if file = found.file; file == nil && found.Package != "" && target.unit == home {
				s.addPackage(found.Package, ref.Line)
			}
		}
		if file != nil {
			s.addEdge(home.nodeID(0), file.nodeID(0), graph.Imports, ref.Line, false)
		}
	}
}
