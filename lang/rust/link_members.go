package rust

import (
	"slices"
	"strconv"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
)

// projection starts the name of a type such as F::Output, which is known once its argument F is.
const projection = "::"

// projected is the type that a projection stands for.
func projected(s *eval.Session, v *eval.Value) *eval.Value {
	of := v.Arg(0)
	if of.Is(eval.TypeParam) {
		of = s.UpperBound(of)
	}
	if of.Is(eval.Foreign) && of.Shape != library.NoShape {
		return of.Arg(0)
	}
	return associatedType(s, of, strings.TrimPrefix(v.Name, projection))
}

// associated finds Type::name.
func associated(s *eval.Session, object *eval.Value, r eval.Request) *eval.Value {
	if object.Is(eval.TypeParam) {
		if found := onlyDeclared(s.Member(eval.TypeOf(s.UpperBound(object)), r)); found != nil {
			return found
		} else if !r.Method {
			return eval.TypeOf(&eval.Value{Kind: eval.Foreign, Name: projection + r.Name, Args: []*eval.Value{object}})
		}
		return r.External(eval.TypeOf(object))
	}
	var found *eval.Value
	if object.Is(eval.Instance) {
		found = s.ObjectMember(object, eval.Request{From: r.From, Name: r.Name}, true)
		found = oneImpl(found, func(v *eval.Value) bool { return v.Node().Kind != graph.Field })
	}
	if found == nil && r.Method && object != nil {
		found = throughTraits(s, object, r)
	}
	if found == nil && !r.Method {
		return r.External(nil)
	}
	return eval.OrElse(found, func() *eval.Value { return r.External(eval.TypeOf(object)) })
}

// onlyDeclared drops what the bounds outside the tree are presumed to have.
func onlyDeclared(found *eval.Value) *eval.Value {
	for _, choice := range found.Choices() {
		if choice.Kind != eval.External {
			return choice.With(func(v *eval.Value) { v.Inferred = false })
		}
	}
	return nil
}

// oneImpl chooses among the members of a name: a type's own come before those of its traits,
// and then the arguments decide.
func oneImpl(found *eval.Value, suits func(*eval.Value) bool) *eval.Value {
	members := eval.Without(found.Choices(), func(v *eval.Value) bool { return v.Kind != eval.Symbol || !suits(v) })
	found = eval.Preferring(eval.UnionOf(members...), func(v *eval.Value) bool { return !v.Has(graph.Virtual) })
	found = eval.Preferring(found, func(v *eval.Value) bool { return !v.Has(graph.TestSupport) })
	if found.Is(eval.Union) && found.Args[0].IsCallable() && found.Args[0].Has(graph.Virtual) {
		return &eval.Value{Kind: eval.Overloads, Args: found.Args}
	}
	return found
}

// objectMember finds a field or method of a value, or else of what it dereferences to.
func objectMember(s *eval.Session, of *eval.Value, r eval.Request, derefs int) *eval.Value {
	isPosition := r.Name != "" && r.Name[0] <= '9' && !r.Method
	var found *eval.Value
	switch {
	case of.Kind == eval.Foreign && strings.HasPrefix(of.Name, projection):
		return s.Guarded(nil, 0, of.Name+r.Name, func() *eval.Value { return s.Member(projected(s, of), r) })
	case of.Kind == eval.TypeParam:
		found = s.Guarded(of.Unit, of.Index, of.Name, func() *eval.Value { return s.Member(s.UpperBound(of), r) })
		if found.Is(eval.External) {
			return eval.OrElse(throughTraits(s, of, r), func() *eval.Value { return found })
		}
		found = onlyDeclared(found)
	case of.Kind == eval.Instance && isPosition:
		found = s.UnderlyingMember(of, r)
	case of.Kind == eval.Instance:
		found = oneImpl(s.ObjectMember(of, r, false), func(v *eval.Value) bool {
			return r.Method && v.IsCallable() && !v.Has(graph.Static) || !r.Method && v.Node().Kind == graph.Field
		})
	case isPosition && !isPointer(of):
		return of.Arg(int(r.Name[0] - '0'))
	}
	if found != nil {
		return found
	}
	if derefs > 0 && !pointerHas(of, r.Name) {
		if target := dereferenced(s, of); target != nil {
			found = eval.Each(target, func(target *eval.Value) *eval.Value {
				if target.Kind == eval.Instance || target.Kind == eval.Foreign || target.Kind == eval.TypeParam {
					return objectMember(s, target, r, derefs-1)
				}
				return s.Member(target, r)
			})
		} else if isPointer(of) {
			return nil
		}
	}
	if !r.Method {
		return found
	}
	if found = eval.OrElse(found, func() *eval.Value { return throughTraits(s, of, r) }); found == nil {
		return r.External(of)
	}
	return found
}

// payloadOf is a field of one variant of an enum's value.
func payloadOf(s *eval.Session, of *eval.Value, variant string, field eval.Request) *eval.Value {
	if !of.Is(eval.Instance) || of.Node().Kind != graph.Enum || len(of.Args) == 0 {
		return nil
	}
	fields := s.Content(s.ObjectMember(of, eval.Request{From: field.From, Name: variant}, true))
	if position, err := strconv.Atoi(field.Name); err == nil {
		return s.Param(s.SignatureOf(fields), position)
	}
	return s.Member(fields, field)
}

// isPointer reports whether a library's type has the members of its first argument.
func isPointer(v *eval.Value) bool { return v.Is(eval.Foreign) && v.Library.Field("Target") != nil }

// pointerHas reports whether a method is the pointer's own, and so not that of what it points to.
func pointerHas(v *eval.Value, method string) bool {
	if v.Is(eval.Foreign) {
		return v.Library.Method(method, 0) != nil
	}
	return method == "*" || method == "clone"
}

// futureOrIterator gives a type the methods of Future or Iterator, if it names their associated type.
func futureOrIterator(s *eval.Session, object *eval.Value, method string) *eval.Value {
	if method == "await" {
		return eval.Container(library.Promise, associatedType(s, object, "Output"))
	}
	if item := associatedType(s, object, "Item"); item != nil {
		return eval.Container(library.List, item)
	}
	return nil
}

// undeclaredResult is unknown but for a method of a plain library type: any function may give what its caller asks for.
func undeclaredResult(receiver *eval.Value) *eval.Value {
	if receiver.Is(eval.Foreign) && len(receiver.Args) == 0 {
		return eval.Opaque
	}
	return nil
}

func dereferenced(s *eval.Session, v *eval.Value) *eval.Value {
	if isPointer(v) {
		return v.Arg(0)
	}
	return associatedType(s, v, "Target")
}

// associatedType is a value of a type that an impl names, such as the Output of a future.
func associatedType(s *eval.Session, object *eval.Value, name string) *eval.Value {
	if !object.Is(eval.Instance) {
		return nil
	}
	for _, member := range s.ExtensionMembers(object.Unit.Rules, object, eval.Request{From: object.Unit, Name: name}) {
		if eval.IsType(member) {
			return s.Substitute(s.InstanceOfType(member), s.TypeArgsOf(object))
		}
	}
	return nil
}

// throughTraits finds the method of a trait in scope that a value has by a blanket impl, or
// by an impl for a type outside the tree.
func throughTraits(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	if r.From != s.Home {
		return nil
	}
	for u, id := range s.ExportsNear(s.Home, traitMethodSpace, r.Name) {
		method := s.Denote(u, id)
		trait := &eval.Value{Kind: eval.Instance, Unit: u, Index: method.Node().Parent}
		if !seesTrait(s, s.SymbolAt(u, trait.Index)) {
			continue
		}
		method = method.With(func(v *eval.Value) { v.Env = &eval.Env{Self: of} })
		if of.Kind == eval.Foreign && slices.ContainsFunc(s.ExtensionBases(r.From.Rules, of), trait.SameType) {
			if s.IsOffered(inherentSpace+of.Name, r.Name) {
				return nil
			}
			if own := s.ExtensionMembers(r.From.Rules, of, r); len(own) == 1 && !isPointer(of) {
				return own[0].InferredIf(true)
			}
			return method.InferredIf(true)
		}
		for u, id := range s.ExportsNear(s.Home, blanketSpace, trait.Node().Name) {
			pair := u.Exprs[id]
			if s.Extends(u, graph.ExprID(pair.B), trait) && meets(s, of, s.Denote(u, graph.ExprID(pair.A))) {
				return method
			}
		}
	}
	return nil
}

// chooseCallee rules out a function that takes no arguments where some are given, as in a macro's own notation.
func chooseCallee(s *eval.Session, c eval.Call) *eval.Value {
	if c.Callee.IsCallable() && c.Callee.Node().Kind == graph.Function && len(c.Args) > 0 &&
		eval.Arity(s.SignatureOf(c.Callee)) == 0 {
		return nil
	}
	return calleeByTrait(s, c)
}

// calleeByTrait leads a call such as Display::fmt(&x, f) to the impl of that trait for its first argument.
func calleeByTrait(s *eval.Session, c eval.Call) *eval.Value {
	if !c.Callee.Is(eval.External) || !c.Callee.Of.Is(eval.TypeObject) || len(c.Args) == 0 {
		return c.Callee
	}
	trait := c.Callee.Of.Of
	if !trait.Is(eval.Foreign) {
		return c.Callee
	}
	receiver := s.Content(s.Denote(c.Unit, c.Args[0]))
	if !receiver.Is(eval.Instance) {
		return c.Callee
	}
	for _, method := range s.ExtensionMembers(c.Unit.Rules, receiver, eval.Request{From: c.Unit, Name: c.Callee.Name}) {
		if its := s.InstanceAt(method.Unit, method.Decl().Value); its.Is(eval.Foreign) && its.Name == trait.Name {
			return method
		}
	}
	return c.Callee
}

// meets reports whether a value has the first bound of a type parameter.
func meets(s *eval.Session, of, param *eval.Value) bool {
	if !param.Is(eval.TypeParam) || len(s.UpperBound(param).Choices()) == 0 {
		return true
	}
	bound := s.UpperBound(param).Choices()[0]
	for range eval.MaxNesting {
		switch {
		case of.Is(eval.TypeParam):
			return slices.ContainsFunc(s.UpperBound(of).Choices(), func(v *eval.Value) bool { return s.IsA(v, bound) })
		case s.IsA(of, bound):
			return true
		case of.Is(eval.Foreign) && !isPointer(of):
			return bound.Kind == eval.Foreign && of.Name == "" ||
				slices.ContainsFunc(s.ExtensionBases(s.Home.Rules, of), bound.SameType)
		}
		of = dereferenced(s, of)
	}
	return false
}

// seesTrait reports whether the home file declares or imports a trait.
func seesTrait(s *eval.Session, trait *eval.Value) bool {
	u, name := s.Home, trait.Node().Name
	if u == trait.Unit {
		return true
	}
	isIt := func(v *eval.Value) bool { return slices.ContainsFunc(v.Choices(), trait.SameNode) }
	for _, export := range u.Exports {
		switch expr := u.Exprs[export.Value]; {
		case export.Space != 0:
		case strings.HasSuffix(u.Names[export.Name], graph.ExportAll):
			if isIt(throughGlob(s, s.Denote(u, export.Value), eval.Request{From: u, Name: name})) {
				return true
			}
		case expr.Op == graph.OpMember && u.Names[expr.B] == name && isIt(s.Denote(u, export.Value)):
			return true
		}
	}
	return false
}
