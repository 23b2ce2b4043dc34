package link

import (
	"cmp"
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// An extension adds to a type from outside it. Rust and Swift extend a type in a block, whose members
// count as the type's own; Kotlin, Scala and C# declare single functions, which come behind those.

// extends reports whether an extension is of a type, which may lie outside the tree.
func (s *session) extends(u *unit, named graph.ExprID, typ *value) bool {
	return slices.ContainsFunc(s.instanceAt(u, named).choices(), func(v *value) bool {
		if typ.kind == foreign {
			return v.kind == foreign
		}
		return v.kind == instance && v.sameNode(typ)
	})
}

// extensionSpace holds what extensions add to all the types of one name.
func extensionSpace(language *rules, typ *value) string {
	if typ.kind == foreign {
		return language.extensions + typ.name
	}
	return language.extensions + typ.node().Name
}

// addedMembers lists the members of one name that extensions give a type.
func (s *session) addedMembers(language *rules, typ *value, r request) []*value {
	var found []*value
	space := extensionSpace(language, typ)
	files, seen := s.filesNear(cmp.Or(typ.unit, r.from), space, r.name)
	for u, id := range s.exportsOf(files, space, r.name) {
		member := s.denote(u, id)
		if member.is(symbol) && (u == s.home || !member.has(graph.Private)) && s.extends(u, member.decl().Owner, typ) {
			found = append(found, member.seenWith(seen))
		}
	}
	return found
}

// addedBases lists, as instances, the bases that extensions give a type.
func (s *session) addedBases(language *rules, typ *value) []*value {
	if language.extensions == "" {
		return nil
	}
	var bases []*value
	for u, id := range s.exportsNear(typ.unit, extensionSpace(language, typ), graph.ExportBase) {
		if pair := u.Exprs[id]; s.extends(u, graph.ExprID(pair.A), typ) {
			if base := s.instanceAt(u, graph.ExprID(pair.B)); base.is(instance) || base.is(foreign) {
				bases = append(bases, base)
			}
		}
	}
	return bases
}

// withExtensions adds the extensions in a space that suit a receiver, behind its own methods.
func (s *session) withExtensions(space string, of *value, r request, found *value) *value {
	if !isMissing(found) && !found.is(overloads) || of.kind == super {
		return found
	}
	extensions := s.extensionsOf(space, of, r)
	switch {
	case len(extensions) == 0:
		return found
	case extensions[0].has(graph.Property):
		return orElse(found, func() *value { return extensions[0] })
	case found.is(overloads):
		return found.with(func(v *value) { v.of = &value{kind: overloads, args: extensions, of: found.of} })
	}
	return &value{kind: overloads, args: extensions, of: found}
}

// extensionsOf lists the extensions of a name that suit a receiver, the best first, with their types completed for it.
func (s *session) extensionsOf(space string, of *value, r request) []*value {
	type candidate struct {
		*value
		rank int
	}
	var candidates []candidate
	// Even a crowd is seen whole: generators give thousands of types each an extension of one name, and the receiver decides.
	for u, id := range s.exportsIn(space, r.name) {
		extension := s.denote(u, id)
		if !extension.isCallable() || extension.has(graph.Private) && u != r.from ||
			r.method && extension.has(graph.Property) {
			continue
		}
		param := s.param(s.signatureOf(extension), graph.SelfParam)
		fit, seen := s.receiverFit(param, of), s.sees(r.from, u, r.name)
		if fit == unsuited || !seen && (!param.is(instance) || fit < convertible) {
			continue
		}
		learned := &env{}
		s.unify(param, of, learned, maxNesting)
		bound := extension.with(func(v *value) { v.bound, v.env, v.inferred = true, learned, fit <= unknownFit || !seen })
		if seen {
			fit += exactFit // one in scope comes before all that are not
		}
		candidates = append(candidates, candidate{bound, fit})
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.rank - a.rank })
	extensions := make([]*value, len(candidates))
	for i, c := range candidates {
		extensions[i] = c.value
	}
	return extensions
}

// receiverFit is stricter than fit, since a type outside the tree may have such a method of its own.
func (s *session) receiverFit(param, receiver *value) int {
	switch {
	case param == nil:
		return unsuited
	case param.kind == typeParam:
		if bound := s.bound(param); bound != nil && bound.kind != typeParam {
			return s.receiverFit(bound, receiver)
		}
		return convertible - 1
	case receiver.kind == external:
		return fitIf(param.kind == foreign, unknownFit)
	case param.kind == foreign && receiver.kind == foreign && param.name != receiver.name && receiver.name != "" && param.name != "Object":
		if param.shape != stdlib.NoShape || receiver.shape != stdlib.NoShape {
			return fitIf(param.shape == receiver.shape, unknownFit)
		}
		return fitIf(!isPrimitive(param) && !isPrimitive(receiver) && param.name != "String", unknownFit)
	case param.kind == instance && receiver.kind == foreign:
		return unsuited
	}
	return s.fit(param, receiver)
}

// sees reports whether a file has in scope what another declares under a name.
func (s *session) sees(from, declaring *unit, name string) bool {
	s.consult(from, "")
	s.consult(declaring, "")
	home := declaring.Setting(graph.SpaceSetting)
	for seen := range from.SettingValues(graph.SeesSetting) {
		if seen == home || seen == home+"."+name {
			return true
		}
	}
	return from == declaring
}
