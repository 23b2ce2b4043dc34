package link

import (
	"slices"

	"graph/graph"
)

// call is a call expression, whose arguments are evaluated only if they matter.
type call struct {
	unit   *unit
	callee *value
	args   []graph.ExprID
	isNew  bool
}

func (s *session) callAt(u *unit, id graph.ExprID) call {
	expr := u.Exprs[id]
	c := call{u, s.denote(u, graph.ExprID(expr.A)), u.operands(expr.B), expr.Op == graph.OpNew}
	if u.rules.redirect != nil && c.callee != nil {
		c.callee = u.rules.redirect(s, c)
	}
	return c
}

// argument is the value of the i-th argument, if it is given by position.
func (s *session) argument(c call, i int) *value {
	if i >= len(c.args) || c.unit.Exprs[c.args[i]].Op == graph.OpNamed {
		return nil
	}
	return s.eval(c.unit, c.args[i])
}

// result is what a call returns.
func (s *session) result(c call) *value {
	if c.callee.is(symbol) && c.callee.node().Kind == graph.Field && c.callee.has(graph.Property) {
		return s.content(c.callee) // the accessor of a record
	}
	return each(s.content(c.callee), func(callee *value) *value {
		switch callee = s.outside(callee); {
		case callee.kind == null:
			return nullValue
		case callee.kind == typeObject:
			return s.constructed(c, callee.of)
		case callee.kind == external:
			return s.libraryResult(c, callee)
		case c.isNew && callee.isCallable():
			return s.instanceOf(c.unit, callee)
		}
		_, signature, _ := s.choose(c, callee)
		result := s.returned(signature)
		if isOpen(result) {
			result = s.complete(result, s.learn(c, signature))
		}
		return result
	})
}

// constructed is a new object, with the type arguments that its constructor's arguments give away.
func (s *session) constructed(c call, object *value) *value {
	if !object.is(instance) || len(object.args) > 0 || len(c.args) == 0 || object.self {
		return object
	}
	names := s.typeParams(object)
	if len(names) == 0 {
		return object
	}
	_, signature, _ := s.choose(c, s.constructors(object))
	learned, args := s.learn(c, signature), make([]*value, len(names))
	for i, name := range names {
		if at := slices.Index(learned.names, name); at >= 0 {
			args[i] = learned.values[at]
		}
	}
	return object.with(func(v *value) { v.args = args })
}

// constructors finds what runs when an object is built, or nil if the tree does not declare that.
func (s *session) constructors(object *value) *value {
	if !object.is(instance) {
		return nil
	}
	u := object.unit
	if !u.rules.overloads {
		return s.inherited(object, s.lineage(object), request{from: u, name: u.rules.constructor}, false)
	}
	s.consult(u, object.node().Name)
	all := &value{kind: overloads}
	var named []*value
	if space := object.partsSpace(); space != "" {
		named = s.visibleIn(space, object.node().Name, u)
	} else {
		for index := range u.MembersNamed(object.index, object.node().Name) {
			named = append(named, &value{kind: symbol, unit: u, index: index})
		}
	}
	for _, member := range named {
		if member.is(symbol) && member.node().Kind == graph.Constructor {
			all.args = append(all.args, member.with(func(v *value) { v.env = s.typeArgsOf(object) }))
		}
	}
	return all
}

// learn finds what a signature's type parameters stand for, from the arguments of a call.
func (s *session) learn(c call, signature *value) *env {
	learned := &env{}
	for i := range c.args {
		if param := s.paramFor(c, signature, i); isOpen(param) {
			s.unify(param, s.argument(c, i), learned, maxNesting)
		}
	}
	return learned
}

// expectedArgument is the type that a call expects of its i-th argument.
func (s *session) expectedArgument(c call, i int) *value {
	return each(s.content(c.callee), func(callee *value) *value {
		switch callee = s.outside(callee); {
		case callee.kind == external:
			return s.libraryCallback(c, callee)
		case callee.kind == typeObject:
			callee = s.constructors(callee.of)
		case callee.kind == super && callee.of.is(instance):
			callee = s.constructors(s.firstBase(callee.of))
		}
		_, signature, _ := s.choose(c, callee)
		if param := s.paramFor(c, signature, i); isOpen(param) {
			return s.complete(param, s.learn(c, signature))
		}
		return s.paramFor(c, signature, i)
	})
}

// signaturesOf lists the ways in which a value can be called, as functions.
func (s *session) signaturesOf(v *value) []*value {
	if v == nil {
		return nil
	}
	switch v.kind {
	case function:
		return []*value{v}
	case symbol:
		if !v.node().Kind.IsCallable() {
			return nil
		}
		ids := []graph.ExprID{v.decl().Type}
		if expr := v.unit.Exprs[ids[0]]; expr.Op == graph.OpUnion {
			ids = v.unit.operands(expr.A)
		} else if expr.Op != graph.OpFunc {
			return nil
		}
		signatures := make([]*value, len(ids))
		for i, id := range ids {
			signatures[i] = &value{kind: function, unit: v.unit, index: uint32(id), env: v.env}
		}
		return signatures
	case overloads, union:
		for _, choice := range v.args {
			if signatures := s.signaturesOf(choice); len(signatures) > 0 {
				return signatures
			}
		}
	case typeObject:
		return []*value{{kind: function, of: v.of}}
	case instance, record, typeParam:
		var signatures []*value
		s.guarded(activity{v.unit, v.index, graph.CallMember}, func() *value {
			signatures = s.signaturesOf(s.content(s.callTarget(v)))
			return nil
		})
		return signatures
	}
	return nil
}

// callTarget is what runs when an object is called: its call method, or the one method of its interface.
func (s *session) callTarget(v *value) *value {
	if v.kind == typeParam {
		return s.bound(v)
	}
	rules := v.unit.rules
	switch {
	case v.kind == record:
		return s.recordMember(v, request{from: v.unit, name: graph.CallMember})
	case rules.callMember != "":
		return s.member(v, request{from: v.unit, name: rules.callMember})
	}
	for _, ancestor := range s.ancestry(v) {
		if !ancestor.is(instance) {
			return ancestor
		}
		if underlying := s.underlying(ancestor); underlying != nil {
			return underlying
		}
		if !rules.overloads || ancestor.node().Kind != graph.Interface {
			continue
		}
		for index := range ancestor.unit.MethodsIn(ancestor.index) {
			if method := &ancestor.unit.Nodes[index]; method.Flags.Has(graph.Abstract) && method.Name != "equals" {
				return s.symbolAt(ancestor.unit, index).with(func(m *value) { m.env = s.typeArgsOf(ancestor) })
			}
		}
	}
	return nil
}

func (s *session) signatureOf(v *value) *value {
	if signatures := s.signaturesOf(v); len(signatures) > 0 {
		return signatures[0]
	}
	return nil
}

// returned is the result of a function.
func (s *session) returned(f *value) *value {
	switch {
	case f == nil:
		return nil
	case f.unit == nil:
		return f.of
	}
	return s.complete(s.eval(f.unit, graph.ExprID(f.unit.Exprs[f.index].B)), f.env)
}

// paramsOf lists the parameters of a function that has a unit.
func paramsOf(f *value) []graph.ExprID {
	params := f.unit.operands(f.unit.Exprs[f.index].A)
	if last := len(params) - 1; last >= 0 && f.unit.Exprs[params[last]].Op == graph.OpNamed {
		return params[:last]
	}
	return params
}

func isVariadic(f *value) bool {
	if f.unit == nil {
		return false
	}
	return slices.ContainsFunc(paramsOf(f), func(id graph.ExprID) bool { return f.unit.Exprs[id].Op == graph.OpRest })
}

// arity counts a function's parameters; it is -1 if there is no function.
func arity(f *value) int {
	switch {
	case f == nil:
		return -1
	case f.unit == nil:
		return len(f.args)
	}
	return len(paramsOf(f))
}

// param is the type that a function takes as its i-th argument.
func (s *session) param(f *value, i int) *value {
	if f == nil || f.unit == nil {
		return f.arg(i)
	}
	params := f.unit.operands(f.unit.Exprs[f.index].A)
	s.scan(len(params))
	for at, id := range params {
		if op := f.unit.Exprs[id].Op; (op == graph.OpNamed) == (i == graph.SelfParam) && (at == i || op == graph.OpRest || op == graph.OpNamed) {
			return s.complete(s.eval(f.unit, id), f.env)
		}
	}
	return nil
}

// paramFor is the type that a function takes as the i-th argument of a call.
func (s *session) paramFor(c call, f *value, i int) *value {
	if position := c.unit.rules.position; position != nil && f != nil && f.unit != nil {
		i = position(s, f, c, i)
	}
	return s.param(f, i)
}
