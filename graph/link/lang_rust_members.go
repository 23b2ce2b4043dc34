package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// projection starts the name of a type such as F::Output, which is known once its argument F is.
const projection = "::"

// projected is the type that a projection stands for.
func (s *session) projected(v *value) *value {
	of := v.arg(0)
	if of.is(typeParam) {
		of = s.bound(of)
	}
	if of.is(foreign) && of.shape != stdlib.NoShape {
		return of.arg(0)
	}
	return s.associatedType(of, strings.TrimPrefix(v.name, projection))
}

// associated finds Type::name.
func (s *session) associated(object *value, r request) *value {
	if object.is(typeParam) {
		if found := onlyDeclared(s.member(typeOf(s.bound(object)), r)); found != nil {
			return found
		} else if !r.method {
			return typeOf(&value{kind: foreign, name: projection + r.name, args: []*value{object}})
		}
		return &value{kind: external, name: r.name, of: typeOf(object)}
	}
	var found *value
	if object.is(instance) {
		found = s.oneImpl(s.inherited(object, s.lineage(object), request{from: r.from, name: r.name}, true), func(v *value) bool { return v.node().Kind != graph.Field })
	}
	if found == nil && r.method && object != nil {
		found = s.throughTraits(object, r)
	}
	if found == nil && !r.method {
		return &value{kind: external, name: r.name}
	}
	return orElse(found, func() *value { return &value{kind: external, name: r.name, of: typeOf(object)} })
}

// onlyDeclared drops what the bounds outside the tree are presumed to have.
func onlyDeclared(found *value) *value {
	for _, choice := range found.choices() {
		if choice.kind != external {
			return choice.with(func(v *value) { v.inferred = false })
		}
	}
	return nil
}

// oneImpl chooses among the members of a name: a type's own come before those of its traits, and then the arguments decide.
func (s *session) oneImpl(found *value, suits func(*value) bool) *value {
	members := slices.DeleteFunc(slices.Clone(found.choices()), func(v *value) bool { return v.kind != symbol || !suits(v) })
	found = preferring(unite(members...), func(v *value) bool { return !v.has(graph.Virtual) })
	found = preferring(found, func(v *value) bool { return !v.has(graph.TestSupport) })
	if found.is(union) && found.args[0].isCallable() && found.args[0].has(graph.Virtual) {
		return &value{kind: overloads, args: found.args}
	}
	return found
}

// rustObjectMember finds a field or method of a value, or else of what it dereferences to.
func (s *session) rustObjectMember(of *value, r request, derefs int) *value {
	isPosition := r.name != "" && r.name[0] <= '9' && !r.method
	var found *value
	switch {
	case of.kind == foreign && strings.HasPrefix(of.name, projection):
		return s.guarded(activity{name: of.name + r.name}, func() *value { return s.member(s.projected(of), r) })
	case of.kind == typeParam:
		found = s.guarded(activity{of.unit, of.index, of.name}, func() *value { return s.member(s.bound(of), r) })
		if found.is(external) {
			return orElse(s.throughTraits(of, r), func() *value { return found })
		}
		found = onlyDeclared(found)
	case of.kind == instance && isPosition:
		found = s.underlyingMember(of, r)
	case of.kind == instance:
		found = s.oneImpl(s.inherited(of, s.lineage(of), r, false), func(v *value) bool {
			return r.method && v.isCallable() && !v.has(graph.Static) || !r.method && v.node().Kind == graph.Field
		})
	case isPosition && !isRustPointer(of):
		return of.arg(int(r.name[0] - '0'))
	}
	if found != nil {
		return found
	}
	if derefs > 0 && !pointerHas(of, r.name) {
		if target := s.dereferenced(of); target != nil {
			found = each(target, func(target *value) *value {
				if target.kind == instance || target.kind == foreign || target.kind == typeParam {
					return s.rustObjectMember(target, r, derefs-1)
				}
				return s.member(target, r)
			})
		} else if isRustPointer(of) {
			return nil
		}
	}
	if !r.method {
		return found
	}
	if found = orElse(found, func() *value { return s.throughTraits(of, r) }); found == nil {
		return &value{kind: external, name: r.name, of: of}
	}
	return found
}

func (s *session) dereferenced(v *value) *value {
	if isRustPointer(v) {
		return v.arg(0)
	}
	return s.associatedType(v, "Target")
}

// associatedType is a value of a type that an impl names, such as the Output of a future.
func (s *session) associatedType(object *value, name string) *value {
	if !object.is(instance) {
		return nil
	}
	for _, member := range s.addedMembers(object.unit.rules, object, request{from: object.unit, name: name}) {
		if isType(member) {
			return s.complete(s.instanceOfType(member), s.typeArgsOf(object))
		}
	}
	return nil
}

// throughTraits finds the method of a trait in scope that a value has by a blanket impl, or by an impl for a type outside the tree.
func (s *session) throughTraits(of *value, r request) *value {
	if r.from != s.home {
		return nil
	}
	for u, id := range s.exportsNear(s.home, graph.RustTraitMethods, r.name) {
		method := s.denote(u, id)
		trait := &value{kind: instance, unit: u, index: method.node().Parent}
		if !s.seesTrait(s.symbolAt(u, trait.index)) {
			continue
		}
		method = method.with(func(v *value) { v.env = &env{self: of} })
		if of.kind == foreign && slices.ContainsFunc(s.addedBases(r.from.rules, of), trait.sameType) {
			if own := s.addedMembers(r.from.rules, of, r); len(own) == 1 {
				return own[0].inferredIf(true)
			}
			return method.inferredIf(true)
		}
		for u, id := range s.exportsNear(s.home, graph.RustBlankets, trait.node().Name) {
			pair := u.Exprs[id]
			if s.extends(u, graph.ExprID(pair.B), trait) && s.meets(of, s.denote(u, graph.ExprID(pair.A))) {
				return method
			}
		}
	}
	return nil
}

// meets reports whether a value has the first bound of a type parameter.
func (s *session) meets(of, param *value) bool {
	if !param.is(typeParam) || len(s.bound(param).choices()) == 0 {
		return true
	}
	bound := s.bound(param).choices()[0]
	for range maxNesting {
		switch {
		case of.is(typeParam):
			return slices.ContainsFunc(s.bound(of).choices(), func(v *value) bool { return s.isA(v, bound) })
		case s.isA(of, bound):
			return true
		case of.is(foreign) && !isRustPointer(of):
			return bound.kind == foreign && of.name == "" || slices.ContainsFunc(s.addedBases(s.home.rules, of), bound.sameType)
		}
		of = s.dereferenced(of)
	}
	return false
}

// seesTrait reports whether the home file declares or imports a trait.
func (s *session) seesTrait(trait *value) bool {
	u, name := s.home, trait.node().Name
	if u == trait.unit {
		return true
	}
	isIt := func(v *value) bool { return slices.ContainsFunc(v.choices(), trait.sameNode) }
	for _, export := range u.Exports {
		switch expr := u.Exprs[export.Value]; {
		case export.Space != 0:
		case strings.HasSuffix(u.Names[export.Name], graph.ExportAll):
			if isIt(s.throughGlob(s.denote(u, export.Value), request{from: u, name: name})) {
				return true
			}
		case expr.Op == graph.OpMember && u.Names[expr.B] == name && isIt(s.denote(u, export.Value)):
			return true
		}
	}
	return false
}
