package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// request is a lookup of a member.
type request struct {
	from *unit
	name string
	// method is set where methods have names apart from fields and types.
	method bool
}

// member finds a member of a module, type or object. It is nil if there is none, or no telling.
func (s *session) member(of *value, r request) *value {
	return each(valuesAmong(of), func(of *value) *value {
		if member := r.from.rules.member; member != nil {
			return member(s, of, r)
		}
		return s.usualMember(of, r)
	})
}

func (s *session) usualMember(of *value, r request) *value {
	switch of.kind {
	case module:
		return s.moduleMember(of, r)
	case space:
		return s.spaceMember(of, r)
	case symbol:
		return s.symbolMember(of, r)
	case typeObject:
		return each(of.of, func(object *value) *value { return s.widerMember(object, r, true) })
	case null:
		return nullValue
	}
	return s.widerMember(of, r, false)
}

// symbolMember looks among what was attached to a declaration itself, then in what it holds.
func (s *session) symbolMember(of *value, r request) *value {
	if !of.node().Kind.IsType() {
		if own := s.ownMembers(of, r, true); len(own) > 0 {
			return unite(own...)
		}
	}
	switch content := s.content(of); {
	case r.name == "prototype" && content != nil:
		return s.instanceOf(r.from, of)
	case content.is(symbol) && content.sameNode(of):
		return s.objectMember(content, r, false)
	default:
		return s.guarded(activity{of.unit, of.index, r.name}, func() *value { return s.member(content, r) })
	}
}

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

// objectMember finds a member that an object's type declares or inherits; with static, one of the type itself.
func (s *session) objectMember(of *value, r request, static bool) *value {
	switch of.kind {
	case instance:
		if r.name == r.from.rules.classMember && !static {
			return blurred(typeOf(of)) // it may be any subclass
		}
		return s.inherited(of, s.lineage(of), r, static)
	case super:
		self := of.of
		if self.is(typeObject) {
			self, static = self.of, true
		}
		if self.is(instance) {
			return s.inherited(self, s.lineage(self)[1:], r, static)
		}
	case typeParam:
		return s.guarded(activity{of.unit, of.index, of.name}, func() *value { return s.member(s.bound(of), r) })
	case record:
		return s.recordMember(of, r)
	case foreign:
		if of.shape == stdlib.Dictionary {
			return of.arg(1)
		}
		if root := s.rootType(r.from); root != nil && of.name == "array" && r.name != "clone" {
			return s.member(root, r)
		}
		return &value{kind: external, name: r.name, of: of}
	case external, function, symbol:
		return &value{kind: external, name: r.name, of: of}
	}
	return nil
}

// bound is the type that a type parameter is known to have.
func (s *session) bound(param *value) *value {
	if bound := s.eval(param.unit, graph.ExprID(param.index)); bound != nil {
		return bound
	}
	return s.rootType(param.unit)
}

// recordMember finds the last member of a name in an object literal, or else one that is spread into it.
func (s *session) recordMember(of *value, r request) *value {
	u := of.unit
	items := u.operands(u.Exprs[of.index].A)
	s.scan(len(items))
	for _, id := range slices.Backward(items) {
		if item := u.Exprs[id]; item.Op == graph.OpNamed && u.Names[item.B] == r.name {
			return s.complete(s.denote(u, id), of.env)
		}
	}
	return s.guarded(activity{u, of.index, r.name + "{}"}, func() (found *value) {
		for _, id := range items {
			if item := u.Exprs[id]; item.Op != graph.OpNamed {
				if member := s.member(s.complete(s.denote(u, id), of.env), r); member != nil && (found == nil || found.kind == external) {
					found = member
				}
			} else if u.Names[item.B] == graph.IndexMember && r.name != graph.CallMember {
				found = s.complete(s.denote(u, id), of.env)
			}
		}
		return found
	})
}

// ownMembers lists the members of one name that a type declares itself.
func (s *session) ownMembers(owner *value, r request, static bool) []*value {
	if owner.partsSpace() != "" {
		return s.membersOfParts(owner, r, static)
	}
	u := owner.unit
	s.consult(u, r.name)
	var found []*value
	staticApart := u.rules.staticApart && owner.node().Kind != graph.Enum && owner.node().Kind != graph.Namespace
	for index := range u.MembersNamed(owner.index, r.name) {
		s.spend(1)
		node := &u.Nodes[index]
		switch {
		case node.Kind == graph.Constructor && u.rules.overloads,
			staticApart && node.Flags.Has(graph.Static) != static,
			r.method && !node.Kind.IsCallable() && !node.Flags.Has(graph.Property):
			continue
		}
		found = append(found, &value{kind: symbol, unit: u, index: index})
	}
	if u.rules.extensions != "" && owner.node().Kind.IsType() {
		found = append(found, s.addedMembers(u.rules, owner, r)...)
	}
	if len(found) == 0 && u.rules.methodSpaces && owner.node().Parent == 0 {
		methods, _ := s.chosenIn(r.from, owner.unit, s.methodSpace(owner), r.name)
		return unite(methods...).choices()
	}
	return s.fieldOrAll(found, u.rules.overloads && !r.method)
}

// fieldOrAll picks, of the members of one name, a property's getter or, if one is wanted, a field. Otherwise all count.
func (s *session) fieldOrAll(found []*value, wantField bool) []*value {
	if len(found) > 1 && found[0].has(graph.Property) {
		// The getter speaks for the setter, and an explicit accessor for a record's field.
		getter := slices.IndexFunc(found, func(v *value) bool { return v.isCallable() && arity(s.signatureOf(v)) == 0 })
		return found[max(getter, 0):][:1]
	}
	if wantField {
		if field := slices.IndexFunc(found, func(v *value) bool { return !v.isCallable() }); field >= 0 {
			return found[field:][:1]
		}
	}
	return found
}

// methodSpace is where the files of a package put the methods of one of its types.
func (s *session) methodSpace(owner *value) string {
	s.consult(owner.unit, "")
	return owner.unit.Setting(graph.SpaceSetting) + "." + owner.node().Name
}

// inherited finds a member in the first of some ancestors of an object that has it.
func (s *session) inherited(object *value, ancestors []*value, r request, static bool) *value {
	var methods []*value // overloads, which add up along the line
	var untyped *value   // a field that a base may still give a type
	var presumed *value  // the member in an ancestor outside the tree, for want of a better
	for _, ancestor := range ancestors {
		if !ancestor.is(instance) {
			if presumed == nil || presumed.kind == external && presumed.of.shape == stdlib.NoShape {
				presumed = s.presumedIn(s.complete(ancestor, s.typeArgsOf(object)), r)
			}
			continue
		}
		found := s.membersVia(object, ancestor, r, static)
		switch {
		case len(found) == 0:
		case found[0].isCallable() && ancestor.unit.rules.overloads && !found[0].has(graph.Property):
			methods = append(methods, found...)
		case ancestor.unit.rules.dynamic && isBareField(found[0]):
			if untyped == nil || !isInformative(s.content(untyped)) {
				untyped = found[0]
			}
		case len(methods) == 0 && (untyped == nil || !found[0].isCallable() || found[0].has(graph.Property)):
			return unite(found...)
		}
	}
	switch {
	case len(methods) > 0:
		return &value{kind: overloads, args: methods, of: presumed}
	case untyped != nil:
		return untyped
	case presumed == nil && object.decl().Type != 0:
		return s.underlyingMember(object, r)
	}
	if presumed == nil && r.method {
		return s.generatedGetter(object, r)
	}
	return presumed
}

// generatedGetter stands for the getX that an annotation such as Lombok's adds for a field x, so that chains go on.
func (s *session) generatedGetter(object *value, r request) *value {
	name, isGetter := strings.CutPrefix(r.name, "get")
	if !isGetter || name == "" {
		return nil
	}
	field := s.member(object, request{from: r.from, name: strings.ToLower(name[:1]) + name[1:]})
	if !field.is(symbol) || field.node().Kind != graph.Field {
		return nil
	}
	return returning(s.content(field).inferredIf(true))
}

// presumedIn looks in an ancestor that is no type of the tree. One that is a type object may lead back to its descendant.
func (s *session) presumedIn(ancestor *value, r request) *value {
	if ancestor.is(typeObject) {
		return nil
	}
	return s.member(ancestor, r)
}

// isBareField reports whether a member is data without a declared type.
func isBareField(v *value) bool { return v.node().Kind.IsData() && v.decl().Type == 0 }

func isInformative(v *value) bool { return v != nil && v.kind != null }

// membersVia lists an ancestor's own members, with their types completed for one object.
func (s *session) membersVia(object, ancestor *value, r request, static bool) []*value {
	found := s.ownMembers(ancestor, r, static)
	if ancestor.unit != r.from && !ancestor.sameNode(object) {
		found = slices.DeleteFunc(found, func(v *value) bool { return v.has(graph.Private) })
	}
	if len(found) == 0 {
		return nil
	}
	environment := s.bindTypeArgs(object, object.args, object)
	if !ancestor.sameNode(object) {
		environment = s.typeArgsOf(ancestor).then(environment)
	}
	members := make([]*value, len(found))
	for i, member := range found {
		members[i] = member.with(func(v *value) { v.env = environment })
	}
	return members
}

// underlyingMember finds a field, never a method, of the type that a named type is defined as.
func (s *session) underlyingMember(object *value, r request) *value {
	return s.guarded(activity{object.unit, object.index, r.name + "="}, func() *value {
		return s.member(s.underlying(object), r)
	})
}

// underlying is what a named type is defined as, or nil.
func (s *session) underlying(object *value) *value {
	if !object.node().Kind.IsType() {
		return nil
	}
	return s.complete(s.eval(object.unit, object.decl().Type), s.typeArgsOf(object))
}

// nestedType finds a type among the members of another, passing over any field or method of that name.
func (s *session) nestedType(of *value, r request) *value {
	if nested := r.from.rules.nested; nested != nil {
		if found := nested(s, of, r); found != nil {
			return found
		}
	}
	if !of.is(instance) {
		return nil
	}
	for _, ancestor := range s.lineage(of) {
		if ancestor.is(instance) {
			if found := slices.DeleteFunc(s.ownMembers(ancestor, r, true), func(v *value) bool { return !isType(v) }); len(found) > 0 {
				return found[0]
			}
		}
	}
	return nil
}

// lenders lists the objects whose members a type offers as its own.
func (s *session) lenders(typ *value) []*value {
	return s.complete(s.eval(typ.unit, typ.decl().Value), s.typeArgsOf(typ)).choices()
}
