package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// compute evaluates one expression; denote remembers the result.
func (s *session) compute(u *unit, id graph.ExprID) *value {
	expr := u.Exprs[id]
	a, b := graph.ExprID(expr.A), graph.ExprID(expr.B)
	switch expr.Op {
	case graph.OpName:
		return s.freeName(u, u.Names[expr.A])
	case graph.OpDeclared:
		return s.symbolAt(u, expr.A)
	case graph.OpModule:
		return &value{kind: module, unit: u, name: u.Names[expr.A]}
	case graph.OpSpace:
		return &value{kind: space, unit: u, name: u.Names[expr.A]}
	case graph.OpBuiltin:
		return s.builtin(u, u.Names[expr.A])
	case graph.OpNull:
		return nullValue
	case graph.OpMember, graph.OpMethod:
		return s.member(s.denote(u, a), request{u, u.Names[expr.B], expr.Op == graph.OpMethod})
	case graph.OpNested:
		return s.nestedType(s.denote(u, a), request{from: u, name: u.Names[expr.B]})
	case graph.OpElse:
		return s.firstFound(u, a, b)
	case graph.OpCall, graph.OpNew:
		result := s.result(s.callAt(u, id))
		if result.is(typeObject) { // as from a function that imports a class lazily
			return result
		}
		return blurred(result)
	case graph.OpInstance:
		return s.instanceAt(u, a)
	case graph.OpTypeOf:
		return typeOf(s.eval(u, a))
	case graph.OpPointer:
		return typeOf(s.instanceAt(u, a).with(func(v *value) { v.pointer = true }))
	case graph.OpApply:
		return s.apply(u, s.denote(u, a), u.operands(expr.B))
	case graph.OpIndex:
		return s.subscript(u, s.denote(u, a), u.operands(expr.B))
	case graph.OpElement:
		return blurred(s.element(s.eval(u, a)))
	case graph.OpKey:
		return s.key(s.eval(u, a))
	case graph.OpPick:
		return blurred(s.pick(s.eval(u, a), int(expr.B)))
	case graph.OpAwait:
		return awaited(s.eval(u, a))
	case graph.OpSelf:
		return s.selfOf(s.denote(u, a))
	case graph.OpSuper:
		return each(s.eval(u, a), func(self *value) *value { return &value{kind: super, of: self} })
	case graph.OpUnion:
		return s.anyOf(u, u.operands(expr.A))
	case graph.OpCombine:
		return s.combine(u, s.eval(u, a), b)
	case graph.OpFunc:
		return &value{kind: function, unit: u, index: uint32(id)}
	case graph.OpRecord:
		return &value{kind: record, unit: u, index: uint32(id)}
	case graph.OpOptional, graph.OpRest, graph.OpNamed, graph.OpLabel:
		return s.denote(u, a)
	case graph.OpTypeParam:
		return &value{kind: typeParam, name: u.Names[expr.A], unit: u, index: expr.B}
	case graph.OpArgument:
		return s.expectedArgument(s.callAt(u, a), int(expr.B))
	case graph.OpParam:
		return each(s.eval(u, a), func(f *value) *value { return s.param(s.signatureOf(f), int(expr.B)) }).inferredIf(u.rules.dynamic)
	case graph.OpNarrow:
		return s.narrow(s.eval(u, a), s.eval(u, b))
	case graph.OpRefine:
		return s.refine(s.eval(u, a), s.eval(u, b))
	case graph.OpGuess:
		return s.denote(u, a).inferredIf(true)
	case graph.OpInferred:
		return s.eval(u, a).inferredIf(true)
	}
	return nil
}

// anyOf evaluates the choices of an OpUnion.
func (s *session) anyOf(u *unit, ids []graph.ExprID) *value {
	choices := make([]*value, len(ids))
	for i, id := range ids {
		choices[i] = s.denote(u, id)
	}
	for i, id := range ids {
		// As in "given or fallback", which is no sure call of the fallback. An import may only be circular.
		if choices[i] == nil && u.Exprs[u.rootOf(id)].Op != graph.OpModule {
			return blurred(unite(choices...))
		}
	}
	return unite(choices...)
}

// firstFound prefers a member to an outer name, unless that member can only be presumed in a base outside the tree.
func (s *session) firstFound(u *unit, first, second graph.ExprID) *value {
	found := s.denote(u, first)
	if u.rules.outerOverloads && found.is(overloads) && u.Exprs[first].Op == graph.OpMethod && isMissing(found.of) {
		if outer := s.outerFunctions(u, second); outer != nil {
			return found.with(func(v *value) { v.of = outer })
		}
	}
	if found != nil && found.kind != external {
		return found
	}
	switch outer, op := s.denote(u, second), u.Exprs[first].Op; {
	case found == nil:
		return outer
	case outer == nil, op == graph.OpMethod && isPlainObject(outer): // list.first() does not call what list.first would give
		return found
	case op == graph.OpMember, outer.kind != external && outer.kind != module:
		return outer
	}
	return found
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

// content is what a declaration holds: a variable's value, a property's result, a class's type object.
func (s *session) content(v *value) *value {
	if v == nil || v.vague || v.kind != symbol && v.kind != union && v.kind != module {
		return v
	}
	return each(valuesAmong(v), func(v *value) *value {
		switch v.kind {
		case module:
			if whole := s.wholeExport(v); whole != nil {
				return s.guarded(activity{unit: v.unit, name: v.name}, func() *value { return s.content(whole) })
			}
		case symbol:
			return s.contentOfSymbol(v)
		}
		return v
	})
}

func (s *session) contentOfSymbol(v *value) *value {
	node, decl := v.node(), v.decl()
	switch {
	case node.Kind.IsType():
		return typeOf(s.instanceOfType(v))
	case node.Flags.Has(graph.Property) && node.Kind.IsCallable(), v.read:
		return s.guarded(activity{unit: v.unit, index: v.index}, func() *value { return s.returned(s.signatureOf(v)) })
	case !node.Kind.IsData():
		return v
	}
	return s.guarded(activity{unit: v.unit, index: v.index}, func() *value {
		if decl.Type != 0 {
			return s.complete(s.eval(v.unit, decl.Type), v.env)
		}
		return s.complete(s.eval(v.unit, decl.Value), v.env).inferredIf(v.unit.rules.dynamic)
	})
}

// valuesAmong and typesAmong choose where a type and a value share a name, as TypeScript lets them.
func valuesAmong(v *value) *value {
	return preferring(v, func(v *value) bool { return !isPureType(v) })
}

func typesAmong(v *value) *value {
	if !v.is(union) || !slices.ContainsFunc(v.args, isType) {
		return v
	}
	return preferring(v, func(choice *value) bool {
		return !choice.is(symbol) || isType(choice) ||
			!slices.ContainsFunc(v.args, func(t *value) bool { return isType(t) && t.node().Name == choice.node().Name })
	})
}

// preferring keeps the choices of a union that pass a test, if any do.
func preferring(v *value, test func(*value) bool) *value {
	if !v.is(union) {
		return v
	}
	kept := slices.DeleteFunc(slices.Clone(v.choices()), func(v *value) bool { return !test(v) })
	if len(kept) == 0 || len(kept) == len(v.args) {
		return v
	}
	return unite(kept...)
}

// instanceAt is a value of the type that an expression names.
func (s *session) instanceAt(u *unit, typ graph.ExprID) *value {
	return s.instanceOf(u, s.denote(u, typ))
}

// instanceOf is a value of a type, as a file of some language writes that type.
func (s *session) instanceOf(u *unit, typ *value) *value {
	result := each(typesAmong(typ), func(typ *value) *value {
		switch typ.kind {
		case typeObject:
			return typ.of
		case external:
			return s.libraryInstance(u, typ.name, nil)
		case module:
			if whole := s.wholeExport(typ); whole != nil {
				return s.guarded(activity{unit: typ.unit, name: typ.name}, func() *value { return s.instanceOf(u, whole) })
			}
			return s.libraryInstance(u, lastPart(typ.name), nil)
		case symbol:
			return s.instanceOfSymbol(u, typ)
		case function, record, typeParam, null:
			return typ
		}
		return nil
	})
	// An alias that is a variable holds its type by assignment, yet declares as much as any type.
	if result != nil && result.inferred && typ.is(symbol) {
		return result.with(func(v *value) { v.inferred = false })
	}
	return result
}

func (s *session) instanceOfSymbol(u *unit, v *value) *value {
	switch kind := v.node().Kind; {
	case kind.IsType():
		return s.instanceOfType(v)
	case kind.IsCallable(): // a constructor function
		return &value{kind: instance, unit: v.unit, index: v.index}
	case kind.IsData():
		return s.guarded(activity{v.unit, v.index, "type"}, func() *value { return s.instanceOf(u, s.content(v)) })
	}
	return nil
}

// instanceOfType is a value of a declared type, or of what an alias stands for.
func (s *session) instanceOfType(v *value) *value {
	if v.has(graph.Alias) {
		return s.complete(s.eval(v.unit, v.decl().Type), s.typeArgsOf(v))
	}
	return &value{kind: instance, unit: v.unit, index: v.index, args: v.args}
}

// selfOf is the receiver within the methods of a type.
func (s *session) selfOf(typ *value) *value {
	return each(typ, func(typ *value) *value {
		if typ.kind == space { // a function that is defined outside its namespace
			return typ
		}
		self := s.instanceOf(s.home, typ)
		if self.is(foreign) && s.home.rules.extensions != "" {
			return self
		}
		if !self.is(instance) {
			return nil
		}
		return self.with(func(v *value) { v.self = true })
	})
}

// narrow keeps, of what a value can be, the part that has a type; failing that, it takes the type's word.
func (s *session) narrow(v, typ *value) *value {
	if typ == nil {
		return v
	}
	kept := slices.DeleteFunc(slices.Clone(v.choices()), func(choice *value) bool {
		return !slices.ContainsFunc(typ.choices(), func(t *value) bool { return s.isA(choice, t) })
	})
	if len(kept) > 0 {
		return unite(kept...)
	}
	// An object of the tree that is also a Mapping is still that object.
	if v.is(instance) && !typ.is(instance) && !typ.is(union) {
		return v
	}
	return typ
}

// refine lets what was assigned say more than the declared type, if it is a type of the tree.
func (s *session) refine(declared, assigned *value) *value {
	if declared == nil || assigned.is(instance) && !assigned.sameType(declared) {
		return assigned
	}
	return declared
}

// combine is the result of arithmetic: the named type if an operand has one, else the wider operand.
func (s *session) combine(u *unit, left *value, rightID graph.ExprID) *value {
	if u.rules.dynamic {
		if left.is(typeObject) || left.is(external) { // a union of types, as Python writes it
			return unite(left, s.eval(u, rightID))
		}
		if left.is(foreign) {
			return left
		}
		return nil
	}
	if left.is(instance) || left != nil && left.name == "String" {
		return left
	}
	right := s.eval(u, rightID)
	if right.is(instance) || right != nil && right.name == "String" || left != nil && right != nil && stdlib.NumericRank(right.name) > stdlib.NumericRank(left.name) {
		return right
	}
	if right == nil && u.rules.overloads {
		return nil
	}
	return left
}
