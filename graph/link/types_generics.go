package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// env says what type parameters and the receiver stand for, in layers that apply one after another.
type env struct {
	names  []string
	values []*value
	self   *value
	next   *env
}

// maxLayers and maxNesting keep recursive generic types from growing without end.
const (
	maxLayers  = 12
	maxNesting = 5
)

// then is e followed by next.
func (e *env) then(next *env) *env { return e.thenWithin(next, maxLayers) }

func (e *env) thenWithin(next *env, layers int) *env {
	if e == nil || layers == 0 {
		return next
	}
	if next == nil {
		return e
	}
	return &env{e.names, e.values, e.self, e.next.thenWithin(next, layers-1)}
}

// typeParams names the type parameters of a declaration. Where it lists none, they are those that its bases mention.
func (s *session) typeParams(of *value) []string {
	var names []string
	for _, id := range of.unit.List(of.decl().TypeParams) {
		names = append(names, of.unit.Names[of.unit.Exprs[id].A])
	}
	if names != nil || !of.unit.rules.typeVariables {
		return names
	}
	for _, base := range s.bases(of) {
		if base.name == "Generic" || base.name == "Protocol" && len(base.args) > 0 {
			return freeParams(nil, base, maxNesting)
		}
		names = freeParams(names, base, maxNesting)
	}
	return names
}

// freeParams adds to names the type parameters that a value mentions.
func freeParams(names []string, v *value, depth int) []string {
	switch {
	case v == nil || depth == 0:
	case v.kind == typeParam && !slices.Contains(names, v.name):
		return append(names, v.name)
	default:
		for _, arg := range v.args {
			names = freeParams(names, arg, depth-1)
		}
		return freeParams(names, v.of, depth-1)
	}
	return names
}

// bindTypeArgs pairs the type parameters of a declaration with arguments.
func (s *session) bindTypeArgs(of *value, args []*value, self *value) *env {
	if len(args) == 0 {
		if self == nil {
			return nil
		}
		return &env{self: self}
	}
	names := s.typeParams(of)
	return &env{names: names[:min(len(names), len(args))], values: args, self: self}
}

// typeArgsOf pairs the type parameters of a type with the arguments that a value of it has.
func (s *session) typeArgsOf(v *value) *env { return s.bindTypeArgs(v, v.args, nil) }

// complete replaces the type parameters in a value.
func (s *session) complete(v *value, e *env) *value {
	for ; e != nil && v != nil; e = e.next {
		v = e.replace(v, maxNesting)
	}
	return v
}

// replace applies one layer. A declaration only remembers it, for the types that are read from it later.
func (e *env) replace(v *value, depth int) *value {
	if v == nil || depth == 0 {
		return nil
	}
	switch {
	case v.kind == typeParam:
		i := slices.Index(e.names, v.name)
		// With no better word on it than its own name, a parameter still has its bound.
		if i < 0 || e.values[i] == nil || e.values[i].name == v.name && e.values[i].index == 0 {
			return v
		}
		return e.values[i].inferredIf(v.inferred)
	case v.self && e.self != nil:
		return e.self.inferredIf(v.inferred)
	case v.kind == symbol, v.unit != nil && (v.kind == function || v.kind == record):
		return v.with(func(v *value) { v.env = v.env.then(&env{names: e.names, values: e.values, self: e.self}) })
	case v.of == nil && len(v.args) == 0:
		return v
	}
	of, args := e.replace(v.of, depth-1), make([]*value, len(v.args))
	for i, arg := range v.args {
		args[i] = e.replace(arg, depth-1)
	}
	switch {
	case of == v.of && slices.Equal(args, v.args):
		return v
	case v.kind == union:
		return unite(args...).inferredIf(v.inferred)
	case v.kind == overloads && slices.Contains(args, nil):
		return nil
	}
	return v.with(func(v *value) { v.of, v.args = of, args })
}

// isOpen reports whether a value may hold a type parameter.
func isOpen(v *value) bool {
	return v != nil && (v.kind == function || v.kind == record || len(freeParams(nil, v, maxNesting)) > 0 ||
		slices.ContainsFunc(v.args, func(arg *value) bool { return arg.is(function) || arg.is(record) }))
}

// unify learns what type parameters stand for by laying an argument over the type of its parameter.
func (s *session) unify(param, arg *value, learned *env, depth int) {
	if param == nil || arg == nil || arg.kind == null || depth == 0 {
		return
	}
	switch param.kind {
	case typeParam:
		if !slices.Contains(learned.names, param.name) && !arg.same(param) {
			learned.names, learned.values = append(learned.names, param.name), append(learned.values, arg)
		}
	case union:
		for _, bare := range [...]bool{false, true} {
			for _, choice := range param.args {
				if choice.is(typeParam) == bare {
					s.unify(choice, arg, learned, depth-1)
				}
			}
		}
	case typeObject:
		if arg.kind == typeObject {
			s.unify(param.of, arg.of, learned, depth-1)
		}
	case function:
		s.unify(s.returned(param), s.returned(s.signatureOf(arg)), learned, depth-1)
	case instance, foreign:
		s.unifyArgs(param, arg, learned, depth)
	}
}

// unifyArgs lays an argument's type arguments over those of its parameter's type.
func (s *session) unifyArgs(param, arg *value, learned *env, depth int) {
	if len(param.args) == 0 {
		return
	}
	if arg.kind == function || arg.kind == overloads || arg.isCallable() {
		s.unify(s.signatureOf(param), arg, learned, depth-1)
		return
	}
	for _, choice := range arg.choices() {
		seen, _ := s.as(choice, param)
		if seen == nil && param.shape == stdlib.List {
			s.unify(param.arg(0), s.element(choice), learned, depth-1)
		} else if seen == nil && param.shape != stdlib.NoShape && param.shape == choice.shape {
			seen = choice
		}
		for i := range param.args {
			s.unify(param.args[i], seen.arg(i), learned, depth-1)
		}
	}
}

// apply gives type arguments to a type or function.
func (s *session) apply(u *unit, generic *value, ids []graph.ExprID) *value {
	args := make([]*value, len(ids))
	for i, id := range ids {
		args[i] = s.instanceAt(u, id)
	}
	return each(typesAmong(generic), func(generic *value) *value { return s.applyArgs(u, generic, args) })
}

func (s *session) applyArgs(u *unit, generic *value, args []*value) *value {
	switch generic = s.outside(generic); generic.kind {
	case external:
		if generic.of != nil {
			return generic
		}
		return typeOf(s.libraryInstance(u, generic.name, args))
	case overloads:
		return generic.with(func(v *value) {
			unfit := func(method *value) bool { return len(method.unit.List(method.decl().TypeParams)) != len(args) }
			if v.args = slices.DeleteFunc(slices.Clone(v.args), unfit); len(v.args) == 0 {
				v.args = slices.Clone(generic.args)
			}
			for i, method := range v.args {
				v.args[i] = s.applyArgs(u, method, args)
			}
		})
	case symbol:
		if generic.node().Kind.IsCallable() {
			return generic.with(func(v *value) { v.env = v.env.then(s.bindTypeArgs(generic, args, nil)) })
		}
		if generic.node().Kind.IsType() {
			return generic.with(func(v *value) { v.args = args })
		}
	}
	typ := s.content(generic)
	if !typ.is(typeObject) || typ.of == nil {
		return generic
	}
	if names := freeParams(nil, typ.of, maxNesting); len(names) > 0 { // an alias that is a variable
		return typeOf(s.complete(typ.of, &env{names: names[:min(len(names), len(args))], values: args}))
	}
	if typ.of.kind == instance || typ.of.kind == foreign {
		return typeOf(typ.of.with(func(v *value) { v.args = args }))
	}
	return typ
}

// subscript reads x[i] as an element, unless x is generic.
func (s *session) subscript(u *unit, of *value, ids []graph.ExprID) *value {
	content := s.outside(s.content(of))
	if content.is(typeObject) || content.isCallable() || content.is(external) && content.of == nil && u.rules.typeVariables {
		if content.is(typeObject) && content.of.is(instance) && content.of.node().Kind == graph.Enum {
			return content.of
		}
		return s.apply(u, of, ids)
	}
	return blurred(each(content, s.indexed))
}
