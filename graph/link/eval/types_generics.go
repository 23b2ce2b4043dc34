package eval

import (
	"slices"

	"graph/graph"
	"graph/graph/link/library"
)

// Env says what type parameters and the receiver stand for, in layers that apply one after another.
type Env struct {
	names  []string
	values []*Value
	Self   *Value
	next   *Env
}

// maxLayers and MaxNesting keep recursive generic types from growing without end.
const (
	maxLayers  = 12
	MaxNesting = 5
)

// Binds reports whether any layer says what a type parameter stands for.
func (e *Env) Binds(name string) bool {
	return e != nil && (slices.Contains(e.names, name) || e.next.Binds(name))
}

// then is e followed by next.
func (e *Env) then(next *Env) *Env { return e.thenWithin(next, maxLayers) }

func (e *Env) thenWithin(next *Env, layers int) *Env {
	if e == nil || layers == 0 {
		return next
	}
	if next == nil {
		return e
	}
	return &Env{e.names, e.values, e.Self, e.next.thenWithin(next, layers-1)}
}

// typeParams names the type parameters of a declaration. Where it lists none, they are those that its bases mention.
func (s *Session) typeParams(of *Value) []string {
	var names []string
	for _, id := range of.Unit.List(of.Decl().TypeParams) {
		names = append(names, of.Unit.Names[of.Unit.Exprs[id].A])
	}
	if names != nil || !of.Unit.Rules.Types.TypeVariables {
		return names
	}
	for _, base := range s.bases(of) {
		if len(base.Args) > 0 && slices.Contains(of.Unit.Rules.Types.Generics, base.Name) {
			return freeParams(nil, base, MaxNesting)
		}
		names = freeParams(names, base, MaxNesting)
	}
	return names
}

// freeParams adds to names the type parameters that a value mentions.
func freeParams(names []string, v *Value, depth int) []string {
	switch {
	case v == nil || depth == 0:
	case v.Kind == TypeParam && !slices.Contains(names, v.Name):
		return append(names, v.Name)
	default:
		for _, arg := range v.Args {
			names = freeParams(names, arg, depth-1)
		}
		return freeParams(names, v.Of, depth-1)
	}
	return names
}

// bindTypeArgs pairs the type parameters of a declaration with arguments.
func (s *Session) bindTypeArgs(of *Value, args []*Value, self *Value) *Env {
	if len(args) == 0 {
		if self == nil {
			return nil
		}
		return &Env{Self: self}
	}
	names := s.typeParams(of)
	return &Env{names: names[:min(len(names), len(args))], values: args, Self: self}
}

// TypeArgsOf pairs the type parameters of a type with the arguments that a value of it has.
func (s *Session) TypeArgsOf(v *Value) *Env { return s.bindTypeArgs(v, v.Args, nil) }

// Substitute replaces the type parameters in a value.
func (s *Session) Substitute(v *Value, e *Env) *Value {
	for ; e != nil && v != nil; e = e.next {
		v = e.replace(v, MaxNesting)
	}
	return v
}

// replace applies one layer. A declaration only remembers it, for the types that are read from it later.
func (e *Env) replace(v *Value, depth int) *Value {
	if v == nil || depth == 0 {
		return nil
	}
	switch {
	case v.Kind == TypeParam:
		i := slices.Index(e.names, v.Name)
		// A parameter that is replaced only by its own name keeps its bound.
		if i < 0 || e.values[i] == nil || e.values[i].Name == v.Name && e.values[i].Index == 0 {
			return v
		}
		return e.values[i].InferredIf(v.Inferred)
	case v.Self && e.Self != nil:
		return e.Self.InferredIf(v.Inferred)
	case v.Kind == Symbol, v.Unit != nil && (v.Kind == Function || v.Kind == Record):
		return v.With(func(v *Value) { v.Env = v.Env.then(&Env{names: e.names, values: e.values, Self: e.Self}) })
	case v.Of == nil && len(v.Args) == 0:
		return v
	}
	of, args := e.replace(v.Of, depth-1), make([]*Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = e.replace(arg, depth-1)
	}
	switch {
	case of == v.Of && slices.Equal(args, v.Args):
		return v
	case v.Kind == Union:
		return UnionOf(args...).InferredIf(v.Inferred)
	case v.Kind == Overloads && slices.Contains(args, nil):
		return nil
	}
	return v.With(func(v *Value) { v.Of, v.Args = of, args })
}

// isOpen reports whether a value may hold a type parameter.
func isOpen(v *Value) bool {
	return v != nil && (v.Kind == Function || v.Kind == Record || len(freeParams(nil, v, MaxNesting)) > 0 ||
		slices.ContainsFunc(v.Args, func(arg *Value) bool { return arg.Is(Function) || arg.Is(Record) }))
}

// unify learns what type parameters stand for by matching an argument against the type of its parameter.
func (s *Session) unify(param, arg *Value, learned *Env, depth int) {
	if param == nil || arg == nil || arg.Kind == Null || depth == 0 {
		return
	}
	switch param.Kind {
	case TypeParam:
		if !slices.Contains(learned.names, param.Name) && !arg.same(param) {
			learned.names, learned.values = append(learned.names, param.Name), append(learned.values, arg)
		}
	case Union:
		for _, bare := range [...]bool{false, true} {
			for _, choice := range param.Args {
				if choice.Is(TypeParam) == bare {
					s.unify(choice, arg, learned, depth-1)
				}
			}
		}
	case TypeObject:
		if arg.Kind == TypeObject {
			s.unify(param.Of, arg.Of, learned, depth-1)
		} else if arg.Kind == External && arg.Library.IsType() {
			s.unify(param.Of, s.LibraryInstance(s.Home, arg, nil), learned, depth-1)
		}
	case Function:
		s.unify(s.ReturnType(param), s.ReturnType(s.SignatureOf(arg)), learned, depth-1)
	case Instance, Foreign:
		s.unifyArgs(param, arg, learned, depth)
	}
}

// unifyArgs matches an argument's type arguments against those of its parameter's type.
func (s *Session) unifyArgs(param, arg *Value, learned *Env, depth int) {
	if len(param.Args) == 0 {
		return
	}
	if param.Name == "" && param.Shape == library.List { // whatever a loop can go over
		s.unify(param.Arg(0), s.Element(arg), learned, depth-1)
		return
	}
	if arg.Kind == Function || arg.Kind == Overloads || arg.IsCallable() {
		s.unify(s.SignatureOf(param), arg, learned, depth-1)
		return
	}
	for _, choice := range arg.Choices() {
		seen, _ := s.AsType(choice, param)
		if seen == nil && param.Shape == library.List {
			s.unify(param.Arg(0), s.Element(choice), learned, depth-1)
		} else if seen == nil && (param.Shape != library.NoShape && param.Shape == choice.Shape ||
			choice.Library.Extends(param.Library)) {
			seen = choice
		}
		for i := range param.Args {
			s.unify(param.Args[i], seen.Arg(i), learned, depth-1)
		}
	}
}

// apply gives type arguments to a type or function.
func (s *Session) apply(u *Unit, generic *Value, ids []graph.ExprID) *Value {
	args := make([]*Value, len(ids))
	for i, id := range ids {
		args[i] = s.InstanceAt(u, id)
	}
	return Each(TypesAmong(generic), func(generic *Value) *Value { return s.applyArgs(u, generic, args) })
}

func (s *Session) applyArgs(u *Unit, generic *Value, args []*Value) *Value {
	switch generic = s.AsExternal(generic); generic.Kind {
	case External:
		if !generic.Library.IsType() && (generic.Of != nil || generic.Library != nil) { // a method or function
			return generic.With(func(v *Value) { v.Args = args })
		}
		return TypeOf(s.LibraryInstance(u, generic, args))
	case Overloads:
		return generic.With(func(v *Value) {
			unfit := func(method *Value) bool { return len(method.Unit.List(method.Decl().TypeParams)) != len(args) }
			if v.Args = Without(v.Args, unfit); len(v.Args) == 0 {
				v.Args = slices.Clone(generic.Args)
			}
			for i, method := range v.Args {
				v.Args[i] = s.applyArgs(u, method, args)
			}
		})
	case Symbol:
		if generic.Node().Kind.IsCallable() {
			return generic.With(func(v *Value) { v.Env = v.Env.then(s.bindTypeArgs(generic, args, nil)) })
		}
		if generic.Node().Kind.IsType() {
			return generic.With(func(v *Value) { v.Args = args })
		}
	}
	typ := s.Content(generic)
	if !typ.Is(TypeObject) || typ.Of == nil {
		return generic
	}
	if names := freeParams(nil, typ.Of, MaxNesting); len(names) > 0 { // an alias that is a variable
		return TypeOf(s.Substitute(typ.Of, &Env{names: names[:min(len(names), len(args))], values: args}))
	}
	if typ.Of.Kind == Instance || typ.Of.Kind == Foreign {
		return TypeOf(typ.Of.With(func(v *Value) { v.Args = args }))
	}
	return typ
}

// subscript reads x[i] as an element, unless x is generic.
func (s *Session) subscript(u *Unit, of *Value, ids []graph.ExprID) *Value {
	content := s.AsExternal(s.Content(of))
	if content.Is(TypeObject) || content.IsCallable() ||
		content.Is(External) && content.Of == nil && u.Rules.Types.TypeVariables {
		if content.Is(TypeObject) && content.Of.Is(Instance) && content.Of.Node().Kind == graph.Enum {
			return content.Of
		}
		return s.apply(u, of, ids)
	}
	return Indirect(Each(content, s.indexed))
}
