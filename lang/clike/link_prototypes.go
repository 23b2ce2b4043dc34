package clike

import (
	"iter"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
)

func isPrototype(v *eval.Value) bool { return v.Is(eval.Symbol) && v.Has(graph.Prototype) }

// nearestDefinitionsOf finds the definitions of a prototype. Among those for different
// programs or machines it takes the nearest, or none if none is plainly that.
func nearestDefinitionsOf(s *eval.Session, prototype *eval.Value) []*eval.Value {
	t, key := translationOf(s), prototype.ID()
	found, known := t.definitions[key]
	if known {
		return found
	}
	found, near := definitionsOf(s, prototype), s.Home.Path
	if prototype.Node().Parent != 0 {
		near = prototype.Unit.Path
	}
	found = slices.DeleteFunc(found, func(v *eval.Value) bool {
		return v.Unit.IsTest() && !s.Home.IsTest() && !prototype.Unit.IsTest()
	})
	if slices.ContainsFunc(found, func(v *eval.Value) bool { return v.Unit == s.Home }) {
		near = s.Home.Path
	}
	if slices.ContainsFunc(found, func(v *eval.Value) bool { return v.Unit != found[0].Unit }) {
		found = nearestDefinitions(found, near)
	}
	t.definitions[key] = found
	return found
}

// definitionsOf lists every definition in the tree that has the name, owner and parameters of a prototype.
func definitionsOf(s *eval.Session, prototype *eval.Value) (found []*eval.Value) {
	u, node := prototype.Unit, prototype.Node()
	add := func(definition *eval.Value) {
		if defines(s, definition, prototype) {
			found = append(found, definition)
		}
	}
	owner := s.Denote(u, prototype.Decl().Value)
	qualifier := u.Nodes[node.Parent].Name
	if node.Parent != 0 {
		owner = s.SymbolAt(u, node.Parent)
	} else if owner.Is(eval.Space) {
		for u, id := range candidateDefinitions(s, owner.Name, node.Name) {
			add(s.Denote(u, id))
		}
		qualifier = strings.TrimSuffix(owner.Name, "::")
		qualifier = qualifier[strings.LastIndex(qualifier, ":")+1:]
	}
	if qualifier == "" || owner == nil {
		return found
	}
	for u, id := range candidateDefinitions(s, memberSpace+qualifier, node.Name) {
		definition := s.Denote(u, id)
		if slices.ContainsFunc(s.Denote(u, definition.Decl().Owner).Choices(), func(v *eval.Value) bool {
			return v.Kind == owner.Kind &&
				(v.Kind == eval.Space && v.Name == owner.Name || v.SameNode(owner) && v.Kind == eval.Symbol)
		}) {
			add(definition)
		}
	}
	// Where the parameters are spelled differently, their number may still tell.
	alike := eval.Without(found, func(v *eval.Value) bool { return !spelledAlike(s, v, prototype) })
	if len(alike) > 0 {
		return alike
	}
	if len(found) > 1 && u.Rules.Overloads {
		return nil
	}
	return found
}

// candidateDefinitions is ExportsNear the home file, but yields nothing where the nearest cannot be told.
func candidateDefinitions(s *eval.Session, space, name string) iter.Seq2[*eval.Unit, graph.ExprID] {
	files, seen := s.FilesNear(s.Home, space, name)
	if seen == eval.SeenSample {
		files = nil
	}
	return s.ExportsOf(files, space, name)
}

// defines reports whether a declaration of the same name can be the definition of a prototype.
func defines(s *eval.Session, definition, prototype *eval.Value) bool {
	if !definition.Is(eval.Symbol) || isPrototype(definition) || eval.IsType(definition) {
		return false
	}
	node := definition.Node()
	if node.Kind == graph.Macro || node.Flags.Has(graph.Static) || definition.IsCallable() != prototype.IsCallable() {
		return false
	}
	if prototype.Node().Parent == 0 && (prototype.Decl().TypeParams == 0) != (definition.Decl().TypeParams == 0) {
		return false // only one is a template
	}
	declared := eval.Arity(s.SignatureOf(prototype))
	if declared == eval.Arity(s.SignatureOf(definition)) {
		return true
	}
	// C has one function of a name, so a rough match will do: f() says nothing of its parameters.
	return !prototype.Unit.Rules.Overloads &&
		(declared == 0 || eval.IsVariadic(s.SignatureOf(definition)) || definition.Unit.Rules.Overloads)
}

// spelledAlike compares the parameters of two functions by the names of their types.
func spelledAlike(s *eval.Session, a, b *eval.Value) bool {
	if !b.Unit.Rules.Overloads {
		return true
	}
	f, g := s.SignatureOf(a), s.SignatureOf(b)
	for i := range max(eval.Arity(f), 0) {
		p, q := s.Param(f, i), s.Param(g, i)
		if p != nil && q != nil && (p.Kind != eval.TypeParam || q.Kind != eval.TypeParam) &&
			(eval.TypeName(p) != eval.TypeName(q) || p.Pointer != q.Pointer) {
			return false
		}
	}
	return true
}

// nearestDefinitions keeps those of the one file that both shares most of a path and strays least from it.
func nearestDefinitions(found []*eval.Value, near string) []*eval.Value {
	shared := func(v *eval.Value) int { return modules.Closeness(near, v.Unit.Path) }
	strays := func(v *eval.Value) int { return strings.Count(v.Unit.Path, "/") - shared(v) }
	best := slices.MaxFunc(found, func(a, b *eval.Value) int {
		return (shared(a)-shared(b))*64 + strays(b) - strays(a)
	})
	var kept, beside []*eval.Value
	ambiguous := false
	for _, v := range found {
		switch {
		case graph.TrimExt(v.Unit.Path) == graph.TrimExt(near):
			beside = append(beside, v)
		case v.Unit.Folder == best.Unit.Folder:
			kept, ambiguous = append(kept, v.InferredIf(true)), ambiguous || v.Unit != best.Unit
		case shared(best) > 0 && strays(best) == 0: // the best lies in a folder around near, and has no rival elsewhere
		case strays(v) < strays(best) || strays(v) == strays(best) && shared(v) == shared(best):
			ambiguous = true
		}
	}
	if len(beside) > 0 {
		return beside
	}
	if ambiguous {
		return nil
	}
	return kept
}

// linkPrototypes leads from each definition to its prototypes, so that a call which stops at
// a prototype still reaches it.
func linkPrototypes(s *eval.Session, add eval.AddEdge) {
	home := s.Home
	for _, export := range home.Exports {
		expr, space := home.Exprs[export.Value], home.Names[export.Space]
		if expr.Op != graph.OpDeclared || space == "" {
			continue
		}
		definition := s.SymbolAt(home, expr.A)
		node := definition.Node()
		if !definition.IsCallable() || node.Kind == graph.Macro || node.Flags.Has(graph.Prototype|graph.Static) {
			continue
		}
		for _, prototype := range declaredAs(s, definition, space) {
			if isPrototype(prototype) && defines(s, definition, prototype) &&
				spelledAlike(s, definition, prototype) {
				add(definition.ID(), prototype.ID(), graph.Overrides, definition.Node().Line, false)
			}
		}
	}
}

// declaredAs lists the visible declarations that have the name and owner of a definition.
func declaredAs(s *eval.Session, definition *eval.Value, in string) []*eval.Value {
	name := definition.Node().Name
	owner := s.Denote(s.Home, definition.Decl().Owner)
	switch {
	case eval.IsType(owner):
		return s.Declared(owner, name)
	case owner.Is(eval.Space):
		in = owner.Name
	}
	if namespace, found := strings.CutPrefix(in, declarationSpace); found {
		return includedIn(s, namespace, name, valueScope)
	}
	return nil
}
