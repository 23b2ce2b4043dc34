package outline

import "graph/graph"

// maxAliases bounds a chain of aliases and declared types, which may be a circle.
const maxAliases = 8

// resolve gives what a path means in a scope.
func (r *reader) resolve(s *scope, path extent, hops int) graph.ExprID {
	first, rest := r.Tokens[path.from].Text, extent{path.from + 2, path.to}
	if !rest.exists() && r.isObject(s, first) {
		return 0
	}
	if module, name := r.table.cutQualifier(first); module != "" && !rest.exists() {
		return r.out.Member(r.qualifier(s, module), name)
	}
	return r.members(r.lookUp(s, first, hops), rest)
}

// isObject reports whether a name is a variable, of which only the members are declared.
func (r *reader) isObject(s *scope, name string) bool {
	t, key := r.table, r.table.key(name)
	for ; s != nil && s.children[key] == nil; s = s.enclosing() {
		if b := s.bindings[key]; b != nil && (!s.kind.IsType() || !t.ExplicitSelf) {
			// Where case does not count, "Cart cart" leaves a name that is also the type's.
			return b.isVariable && (!b.typed.exists() || r.key(b.typed.from) != key)
		}
	}
	return t.Self.has(key) || t.Super.has(key)
}

// qualifier gives the module that is written before a name.
func (r *reader) qualifier(s *scope, name string) graph.ExprID {
	key := r.table.key(name)
	if r.table.Self.has(key) || r.table.isVariable(name) {
		return r.lookUp(s, name, 0)
	}
	if b := r.scopes[0].bindings[key]; b != nil && b.imported != 0 && r.out.OpOf(b.imported) != graph.OpMember {
		return b.imported
	}
	return r.out.Atom(graph.OpModule, name)
}

// members follows the names of a path from a value.
func (r *reader) members(of graph.ExprID, path extent) graph.ExprID {
	for i := path.from; i < path.to; i += 2 {
		name := r.Tokens[i].Text
		if base, own := r.table.cutQualifier(name); r.table.Super.has(base) {
			of, name = r.out.Unary(graph.OpSuper, of), own
		}
		of = r.out.Member(of, name)
	}
	return of
}

// lookUp gives what a name means in a scope. What bases and imports may hold is left to the linker.
func (r *reader) lookUp(from *scope, name string, hops int) graph.ExprID {
	t, key := r.table, r.table.key(name)
	switch {
	case t.Self.has(key):
		return r.self(from)
	case t.Super.has(key):
		return r.out.Unary(graph.OpSuper, r.self(from))
	case t.isVariable(name):
		return 0
	}
	var choices []graph.ExprID
	for s := from; s != nil; s = s.enclosing() {
		if s.kind.IsType() && t.ExplicitSelf {
			continue
		}
		b, isDeclared := s.bindings[key], s.children[key] != nil
		if b != nil && !isDeclared {
			value := r.valueOf(s, b, hops)
			if value == 0 {
				return 0
			}
			return r.out.FirstOf(append(choices, value)...)
		}
		if isDeclared || s.opened != nil || s.bases != nil || s.parent == nil {
			choices = append(choices, r.out.Named(graph.OpMethod, r.out.Declared(s.node), name))
		}
		if isDeclared {
			break
		}
	}
	return r.out.FirstOf(choices...)
}

// valueOf gives what a binding of a scope stands for, or 0.
func (r *reader) valueOf(s *scope, b *binding, hops int) graph.ExprID {
	switch {
	case b.isScope:
		return r.out.Declared(s.node)
	case hops >= maxAliases:
		return 0
	case b.path.exists():
		return r.resolve(s, b.path, hops+1)
	case b.typed.exists():
		if s.bindings[r.key(b.typed.from)] == b && s.parent != nil {
			return r.resolve(s.enclosing(), b.typed, hops+1)
		}
		return r.out.Member(r.resolve(s, b.typed, hops+1), objectName)
	}
	return b.imported
}

// self is the object of the type around a scope, or else the file.
func (r *reader) self(s *scope) graph.ExprID {
	for ; s.parent != nil; s = s.enclosing() {
		if s.kind.IsType() {
			return r.out.Unary(graph.OpSelf, r.out.Declared(s.node))
		}
		if s.outer == nil && s.match.captures[theOwner].exists() { // a method of a type that the file does not declare
			return 0
		}
	}
	return r.out.Declared(0)
}
