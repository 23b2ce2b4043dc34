package eval

import (
	"cmp"
	"slices"
	"strings"

	"graph/graph/link/library"
)

// This file finds what a language's declarations say of names outside the tree.

// prelude holds the library declarations of a file's language.
func (u *Unit) prelude() *library.Declaration {
	if u.Rules.Library.Declarations == nil {
		return nil
	}
	return u.Rules.Library.Declarations()
}

// declaration is what the libraries declare of a module or a name outside the tree.
func (v *Value) declaration() *library.Declaration {
	switch {
	case v.Is(Module):
		return v.Unit.prelude().Find(v.Name)
	case v.Is(External):
		return v.Library
	}
	return nil
}

// InPrelude stands for the requested name outside the tree, where nothing qualifies it.
func (r Request) InPrelude() *Value {
	return &Value{Kind: External, Name: lastPart(r.Name), Library: r.From.prelude().Find(r.Name)}
}

// InLibrary stands for the requested name in a module or namespace outside the tree.
func (r Request) InLibrary(module *Value) *Value {
	return &Value{Kind: External, Name: r.Name, Library: module.declaration().Find(r.Name)}
}

// foreign is a value of a type outside the tree, which may have no declaration.
func foreign(name string, typ *library.Declaration, args []*Value) *Value {
	if !typ.IsType() {
		return &Value{Kind: Foreign, Name: name, Args: args}
	}
	return &Value{Kind: Foreign, Name: name, Args: args, Library: typ, Shape: typ.Shape}
}

// Builtin is a value of a type of the language's prelude.
func Builtin(u *Unit, name string, args ...*Value) *Value {
	v := foreign(name, u.prelude().Find(name), args)
	v.Shape = cmp.Or(v.Shape, library.ShapeNamed(name))
	return v
}

// LibraryInstance is a value of the type that an External names, or of what that is an alias for.
func (s *Session) LibraryInstance(u *Unit, typ *Value, args []*Value) *Value {
	name, _, _ := strings.Cut(typ.Name, "`")
	v := foreign(name, typ.Library, args)
	if v.Library == nil {
		return v
	}
	if form := v.Library.Forms.For(len(args)); form.Result != nil {
		b := binding{s: s}
		b.bindAll(form.Params, args)
		if v = b.fill(form.Result); form.Result.Name == library.Arrow {
			v.Name = name
		}
	}
	if adjust := u.Rules.Library.Adjust; adjust != nil && v != nil {
		return adjust(v)
	}
	return v
}

// libraryTypes lists where a value's members are declared: in its type, in the type of its shape, and for any value.
func libraryTypes(u *Unit, of *Value) (types [3]*library.Declaration) {
	if of.Is(Foreign) {
		types[0], types[1] = of.Library, u.prelude().Find(of.Shape.String())
	}
	types[2] = u.prelude().Find(library.Any)
	return types
}

// isDeclared reports whether a member of an object outside the tree is known to exist, and not just presumed.
func isDeclared(u *Unit, member *Value) bool {
	if !member.Is(External) {
		return false
	}
	types := libraryTypes(u, member.Of)
	return types[0].Declares(member.Name) || types[1].Declares(member.Name)
}

// LibraryField is the value of a field of a type outside the tree, if that is declared.
func (s *Session) LibraryField(of *Value, r Request) (value *Value, declared bool) {
	var field *library.Signature
	for _, typ := range libraryTypes(r.From, of) {
		if field == nil && !r.Method {
			field = typ.Field(r.Name)
		}
	}
	if field == nil && !of.Library.Declares(r.Name) {
		field = of.Library.Field(library.Any)
	}
	if field == nil {
		return nil, false
	}
	b := binding{s: s, this: of, asked: r}
	b.bindAll(field.Owner, of.Args)
	if value = b.fill(field.Result); value.IsCallable() && len(field.Result.Path) == 0 {
		return Indirect(value), true // the field may since hold another function
	}
	return value, true
}

// asCallee is AsExternal for what is called. An object of a library's type stands for its call method.
func (s *Session) asCallee(v *Value) *Value {
	if v.Is(Foreign) && v.Library.Declares(library.Call) {
		return &Value{Kind: External, Name: library.Call, Of: v}
	}
	return s.AsExternal(v)
}

// librarySignature finds the declaration of what a call runs, under a name, and the object that it runs on.
func (s *Session) librarySignature(c Call, callee *Value, name string) (found *library.Signature, this *Value) {
	this = callee.Of
	if this == nil || this.Kind == External {
		return callee.Library.Function(len(c.Args)), nil
	}
	static := this.Kind == TypeObject
	if static {
		this = this.Of
	}
	if callee.Library != nil { // a static method that a class of the tree inherits
		return callee.Library.Function(len(c.Args)), this
	}
	find := func() bool {
		types := libraryTypes(c.Unit, this)
		return slices.ContainsFunc(types[:], func(typ *library.Declaration) bool {
			if found = typ.Method(name, len(c.Args)); static {
				found = typ.Find(name).Function(len(c.Args))
			}
			return found != nil
		})
	}
	if countsAs := c.Unit.Rules.Library.CountsAs; !find() && countsAs != nil && !static && this.Is(Instance) {
		this = countsAs(s, this, name)
		find()
	}
	return found, this
}

// libraryResult is what a call of something outside the tree returns.
func (s *Session) libraryResult(c Call, callee *Value) *Value {
	signature, this := s.librarySignature(c, callee, callee.Name)
	if signature == nil && callee.Of.Is(Foreign) {
		signature, this = callee.Of.Library.Method(library.Any, len(c.Args)), callee.Of
	}
	if signature != nil && signature.Result != nil && (!c.IsNew || !callee.Library.IsType()) {
		return s.bindCall(c, callee, signature, this, signature.Result, -1).fill(signature.Result)
	}
	switch receiver, rules := callee.Of, c.Unit.Rules; {
	case rules.Library.Undeclared != nil:
		return rules.Library.Undeclared(receiver)
	case receiver.Is(Function) || receiver.IsCallable():
		return s.ReturnType(s.SignatureOf(receiver))
	case c.IsNew || rules.Types.TypeVariables && IsCapitalized(callee.Name):
		return foreign(callee.Name, callee.Library, nil)
	case receiver.Is(Foreign) && strings.EqualFold(receiver.Name, "string") && !rules.Overloads:
		return Opaque
	case rules.Dynamic || receiver != nil && len(receiver.Args) > 0 || rules.Overloads && len(c.Args) > 0:
		return nil // it may hand back an object of the tree
	}
	return Opaque
}

// libraryCallback is the type of a function that is the i-th argument of a call outside the tree.
func (s *Session) libraryCallback(c Call, callee *Value, i int) *Value {
	for _, name := range [...]string{callee.Name, library.Any} {
		signature, this := s.librarySignature(c, callee, name)
		if signature == nil {
			continue
		}
		for _, param := range slices.Concat(signature.Params[min(i, len(signature.Params)):], signature.Params) {
			if param.Name == library.Arrow {
				takes := &library.Term{Name: library.Arrow, Args: param.Args}
				return s.bindCall(c, callee, signature, this, takes, i).fill(takes)
			}
		}
	}
	return nil
}

// inLibraryBase finds a member that an object inherits from a type outside the tree, if that declares it.
func (s *Session) inLibraryBase(object, base *Value, r Request, static bool) (member *Value, declared bool) {
	if !base.Is(Foreign) || base.Library == nil {
		return nil, false
	}
	object = object.InferredIf(object.Unit.Rules.Dynamic)
	if function := base.Library.Find(r.Name); static && function != nil {
		return &Value{Kind: External, Name: r.Name, Of: TypeOf(object), Library: function}, true
	}
	if !base.Library.Declares(r.Name) {
		return nil, false
	}
	return s.Member(s.Substitute(base, s.TypeArgsOf(object)).With(func(v *Value) { v.Of = object }), r), true
}
