package link

import (
	"iter"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

// cDefinitions finds the definitions of a prototype. Among those for different
// programs or machines it takes the nearest, or none if none is plainly that.
func cDefinitions(s *session, prototype *value) []*value {
	t, key := s.translation(), exprKey{prototype.unit.id, prototype.index}
	found, known := t.definitions[key]
	if known {
		return found
	}
	found, near := s.definitionsOf(prototype), s.home.path
	if prototype.node().Parent != 0 {
		near = prototype.unit.path
	}
	found = slices.DeleteFunc(found, func(v *value) bool {
		return v.unit.isTest() && !s.home.isTest() && !prototype.unit.isTest()
	})
	if slices.ContainsFunc(found, func(v *value) bool { return v.unit == s.home }) {
		near = s.home.path
	}
	if slices.ContainsFunc(found, func(v *value) bool { return v.unit != found[0].unit }) {
		found = nearestDefinitions(found, near)
	}
	t.definitions[key] = found
	return found
}

// definitionsOf lists every definition in the tree that has the name, owner and parameters of a prototype.
func (s *session) definitionsOf(prototype *value) (found []*value) {
	u, node := prototype.unit, prototype.node()
	add := func(definition *value) {
		if s.defines(definition, prototype) {
			found = append(found, definition)
		}
	}
	owner := s.denote(u, prototype.decl().Value)
	qualifier := u.Nodes[node.Parent].Name
	if node.Parent != 0 {
		owner = s.symbolAt(u, node.Parent)
	} else if owner.is(space) {
		for u, id := range s.candidateDefinitions(owner.name, node.Name) {
			add(s.denote(u, id))
		}
		qualifier = strings.TrimSuffix(owner.name, "::")
		qualifier = qualifier[strings.LastIndex(qualifier, ":")+1:]
	}
	if qualifier == "" || owner == nil {
		return found
	}
	for u, id := range s.candidateDefinitions(graph.CMembers+qualifier, node.Name) {
		definition := s.denote(u, id)
		if slices.ContainsFunc(s.denote(u, definition.decl().Owner).choices(), func(v *value) bool {
			return v.kind == owner.kind && (v.kind == space && v.name == owner.name || v.sameNode(owner) && v.kind == symbol)
		}) {
			add(definition)
		}
	}
	// Where the parameters are spelled differently, their number may still tell.
	if alike := slices.DeleteFunc(slices.Clone(found), func(v *value) bool { return !s.spelledAlike(v, prototype) }); len(alike) > 0 {
		return alike
	}
	if len(found) > 1 && u.rules.overloads {
		return nil
	}
	return found
}

// candidateDefinitions is exportsNear the home file, but yields nothing where the nearest cannot be told.
func (s *session) candidateDefinitions(space, name string) iter.Seq2[*unit, graph.ExprID] {
	return func(yield func(*unit, graph.ExprID) bool) {
		if files, seen := s.filesNear(s.home, space, name); seen != seenSample {
			s.eachExport(files, space, name, yield)
		}
	}
}

// defines reports whether a declaration of the same name can be the definition of a prototype.
func (s *session) defines(definition, prototype *value) bool {
	if !definition.is(symbol) || isPrototype(definition) || isType(definition) {
		return false
	}
	node := definition.node()
	if node.Kind == graph.Macro || node.Flags.Has(graph.Static) || definition.isCallable() != prototype.isCallable() {
		return false
	}
	declared := arity(s.signatureOf(prototype))
	if declared == arity(s.signatureOf(definition)) {
		return true
	}
	// C has one function of a name, so a rough match will do: f() says nothing of its parameters.
	return !prototype.unit.rules.overloads && (declared == 0 || isVariadic(s.signatureOf(definition)) || definition.unit.rules.overloads)
}

// spelledAlike compares the parameters of two functions by the names of their types.
func (s *session) spelledAlike(a, b *value) bool {
	if !b.unit.rules.overloads {
		return true
	}
	f, g := s.signatureOf(a), s.signatureOf(b)
	for i := range max(arity(f), 0) {
		if p, q := s.param(f, i), s.param(g, i); p != nil && q != nil && (p.kind != typeParam || q.kind != typeParam) && (typeName(p) != typeName(q) || p.pointer != q.pointer) {
			return false
		}
	}
	return true
}

// nearestDefinitions keeps those of the one file that both shares most of a path and strays least from it.
func nearestDefinitions(found []*value, near string) []*value {
	shared := func(v *value) int { return modules.Closeness(near, v.unit.path) }
	strays := func(v *value) int { return strings.Count(v.unit.path, "/") - shared(v) }
	stem := func(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
	best := slices.MaxFunc(found, func(a, b *value) int { return (shared(a)-shared(b))*64 + strays(b) - strays(a) })
	var kept, beside []*value
	rivalled := false
	for _, v := range found {
		switch {
		case stem(v.unit.path) == stem(near):
			beside = append(beside, v)
		case v.unit.folder == best.unit.folder:
			kept, rivalled = append(kept, v.inferredIf(true)), rivalled || v.unit != best.unit
		case shared(best) > 0 && strays(best) == 0: // the best lies in a folder around near, and has no rival elsewhere
		case strays(v) < strays(best) || strays(v) == strays(best) && shared(v) == shared(best):
			rivalled = true
		}
	}
	if len(beside) > 0 {
		return beside
	}
	if rivalled {
		return nil
	}
	return kept
}

// linkPrototypes leads from each definition to its prototypes, so that a call which stops at a prototype still reaches it.
func linkPrototypes(s *session) {
	home := s.home
	for _, export := range home.Exports {
		expr, space := home.Exprs[export.Value], home.Names[export.Space]
		if expr.Op != graph.OpDeclared || space == "" {
			continue
		}
		definition := s.symbolAt(home, expr.A)
		if node := definition.node(); !definition.isCallable() || node.Kind == graph.Macro || node.Flags.Has(graph.Prototype|graph.Static) {
			continue
		}
		for _, prototype := range s.declaredAs(definition, space) {
			if isPrototype(prototype) && s.defines(definition, prototype) && s.spelledAlike(definition, prototype) {
				s.addEdge(home.nodeID(definition.index), prototype.id(), graph.Overrides, definition.node().Line, false)
			}
		}
	}
}

// declaredAs lists the visible declarations that have the name and owner of a definition.
func (s *session) declaredAs(definition *value, in string) []*value {
	name := definition.node().Name
	owner := s.denote(s.home, definition.decl().Owner)
	switch {
	case isType(owner):
		s.consult(owner.unit, name)
		var members []*value
		for index := range owner.unit.MembersNamed(owner.index, name) {
			members = append(members, s.symbolAt(owner.unit, index))
		}
		return members
	case owner.is(space):
		in = owner.name
	}
	if namespace, found := strings.CutPrefix(in, graph.CSpace); found {
		return s.includedIn(namespace, name, graph.CValues)
	}
	return nil
}
