package link

import (
	"slices"

	"graph/graph"
)

// widening finds a member that a type has without declaring or inheriting it. found is what it does declare or inherit.
type widening func(s *session, of *value, r request, static bool, found *value) *value

// widerMember is objectMember, widened first by the language of the type and then by that of the file that asks.
func (s *session) widerMember(of *value, r request, static bool) *value {
	found := s.objectMember(of, r, static)
	if of.is(instance) && of.unit.rules.lend != nil {
		found = of.unit.rules.lend(s, of, r, static, found)
	}
	if extend := r.from.rules.extend; extend != nil {
		found = extend(s, of, r, static, found)
	}
	return found
}

// isMissing reports whether a member was not found, or is only presumed: in a type outside the tree, or as a generated getter.
func isMissing(member *value) bool {
	return member == nil || member.kind == external || member.kind == function && member.unit == nil
}

// orElse is a member unless that is missing, and then the other if that says more.
func orElse(member *value, other func() *value) *value {
	if isMissing(member) {
		if found := other(); !isMissing(found) || member == nil {
			return found
		}
	}
	return member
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
	case extensions[0].node().Flags.Has(graph.Property):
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
	for u, id := range s.exportsIn(space, r.name, &s.lookups) {
		extension := s.denote(u, id)
		if !extension.isCallable() || extension.node().Flags.Has(graph.Private) && u != r.from ||
			r.method && extension.node().Flags.Has(graph.Property) {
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
		if candidates = append(candidates, candidate{bound, fit}); seen {
			candidates[len(candidates)-1].rank += exactFit
		}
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
		if param.shape != noShape || receiver.shape != noShape {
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
	for key, seen := range from.settings() {
		if key == graph.SeesSetting && (seen == home || seen == home+"."+name) {
			return true
		}
	}
	return from == declaring
}

// signatureAsCalled is the signature of a method. An extension that is called as a plain function may take its receiver first.
func (s *session) signatureAsCalled(c call, method *value) *value {
	f := s.signatureOf(method)
	if f == nil || f.unit == nil || method.bound || !c.unit.rules.receiverFirst {
		return f
	}
	receiver := s.param(f, graph.SelfParam)
	if receiver == nil {
		return f
	}
	plain := &value{kind: function, args: []*value{receiver}, of: s.returned(f)}
	for i, id := range paramsOf(f) {
		if op := f.unit.Exprs[id].Op; len(plain.args) < len(c.args) || op != graph.OpOptional && op != graph.OpRest {
			plain.args = append(plain.args, s.param(f, i))
		}
	}
	return plain
}

// maxHosts bounds the types that are asked on behalf of a mixin.
const maxHosts = 12

// inHosts finds what a mixin uses without declaring it in the types that mix it in, if they nearly agree.
func (s *session) inHosts(space string, mixin *value, r request, static bool) *value {
	return s.guarded(activity{mixin.unit, mixin.index, "hosts " + r.name}, func() *value {
		var found []*value
		hosts := s.visibleIn(space, mixin.node().Name, mixin.unit)
		for _, host := range hosts[:min(len(hosts), maxHosts)] {
			switch {
			case host.is(instance) && s.isA(host, mixin):
				if static {
					host = typeOf(host)
				}
			case !host.is(typeObject) || !host.of.is(instance) || static ||
				!slices.ContainsFunc(s.staticMixins(host.of), mixin.sameType):
				continue
			}
			if member := s.member(host, r); !isMissing(member) {
				found = append(found, member)
			}
		}
		if agreed := unite(found...); len(agreed.choices()) <= 2 {
			return agreed.inferredIf(true)
		}
		return nil
	})
}

// linkRead links a name that is a call if it names a method, as in Scala.
func (s *session) linkRead(ref graph.Ref) {
	read := s.denote(s.home, ref.Expr)
	if read.is(overloads) {
		if target, _, _ := s.choose(call{unit: s.home}, read); target != nil {
			read = target.inferredIf(read.inferred)
		}
	}
	for _, target := range s.declarationsIn(read) {
		relation := graph.References
		if signature := s.signatureOf(target); target.isCallable() && signature != nil && s.takes(signature, call{unit: s.home}) {
			relation = graph.Calls
			s.out.Calls.Linked++
		}
		s.addRef(ref, relation, target, false)
	}
}

// outerFunctions is what a name means beyond the members of the classes around it, if that is functions.
func (s *session) outerFunctions(u *unit, name graph.ExprID) *value {
	for u.Exprs[name].Op == graph.OpElse {
		name = graph.ExprID(u.Exprs[name].B)
	}
	if expr := u.Exprs[name]; expr.Op == graph.OpMember && u.Exprs[expr.A].Op != graph.OpMember && u.Exprs[expr.A].Op != graph.OpModule {
		return nil // no import
	}
	outer := s.denote(u, name)
	if outer.isCallable() {
		return &value{kind: overloads, args: []*value{outer}}
	}
	if outer.is(overloads) {
		return outer
	}
	return nil
}
