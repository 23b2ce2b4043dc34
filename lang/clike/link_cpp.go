package clike

import (
	"cmp"
	_ "embed"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
)

//go:embed library.txt
var declarations string

var cppLinkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: findImport},
	Members:   eval.MemberRules{Lookup: lookupMember, Nested: cppNested},
	Calls:     eval.CallRules{Callee: cppCallee, Fit: cppFit},
	Special:   eval.SpecialMembers{Call: "operator()", Iterate: "begin", Next: "operator*"},
	Library: eval.LibraryRules{
		Declarations: library.Lazy(declarations), Undeclared: func(*eval.Value) *eval.Value { return nil },
	},
	Edges: eval.EdgeRules{Definitions: nearestDefinitionsOf, Implicit: linkPrototypes, OnlyVirtual: true},
}

func isAccess(name string) bool {
	return name == "operator->" || name == "operator*" || name == "operator[]"
}

func isArrayOfUnnamed(v *eval.Value) bool {
	return v.Is(eval.Foreign) && v.Name == "array" && v.Arg(0) == nil
}

// cppMember adds pointers, pairs and iterators to the usual members.
func cppMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	switch {
	case of.Pointer && isAccess(r.Name):
		return eval.FuncReturning(of.With(func(v *eval.Value) { v.Pointer = false }))
	case of.Kind == eval.Symbol && isAccess(r.Name) && isArrayOfUnnamed(s.Content(of)):
		return eval.FuncReturning(of) // which has the fields
	case of.Kind == eval.TypeObject && strings.HasSuffix(r.Name, "iterator") && s.AsContainer(of.Of).Is(eval.Foreign):
		element := s.Element(s.AsContainer(of.Of))
		return eval.TypeOf(eval.Builtin(r.From, "handle", element))
	}
	found := s.DefaultMember(of, r)
	if of.Kind == eval.TypeObject {
		return eval.OrElse(found, func() *eval.Value { return cppNested(s, of.Of, r) })
	}
	if r.Name == "operator->" && found.Is(eval.Overloads) { // which applies again to an object that it returns
		if next := s.CallResult(eval.Call{Unit: r.From, Callee: found}); next.Is(eval.Instance) && !next.Pointer {
			again := func() *eval.Value { return s.Member(next, r) }
			return cmp.Or(s.Guarded(next.Unit, next.Index, r.Name, again), found)
		}
	}
	if found != nil && found.Kind != eval.External || of.Kind != eval.Instance && of.Kind != eval.TypeParam {
		return found
	}
	if r.Name == "operator->" && found == nil { // a pointer that came out of a template
		return eval.FuncReturning(of)
	}
	return eval.OrElse(found, func() *eval.Value { return cppNested(s, of, r) })
}

// cppNested finds a class that is defined outside the class or namespace that it belongs to, or a base.
func cppNested(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	if of.Is(eval.Space) {
		return lookupName(s, of, r)
	}
	if !of.Is(eval.Instance) {
		return nil
	}
	for u, id := range s.ExportsIn(memberSpace+of.Node().Name, r.Name) {
		if nested := s.Denote(u, id); eval.IsType(nested) && translationOf(s).includes(u.ID) {
			return nested
		}
	}
	for _, base := range s.Lineage(of)[1:] { // a class knows its bases by their bare names
		if base.Is(eval.Instance) && base.Node().Name == r.Name {
			return s.SymbolAt(base.Unit, base.Index).With(func(v *eval.Value) { v.Args = base.Args })
		}
	}
	return nil
}

// cppCallee leaves out the types that have no constructor. It looks for an unqualified function that
// was not found, which lookupName gives a Unit, in the namespaces of its arguments' types.
func cppCallee(s *eval.Session, c eval.Call) *eval.Value {
	if eval.IsType(c.Callee) {
		if object := s.InstanceOfType(c.Callee); object != nil && (object.Pointer || isArithmetic(object)) {
			return eval.Opaque
		}
	}
	if !c.Callee.Is(eval.External) || c.Callee.Unit == nil {
		return c.Callee
	}
	for _, id := range c.Args {
		object := s.Content(s.Denote(c.Unit, id))
		if !object.Is(eval.Instance) {
			continue
		}
		found := includedIn(s, namespaceOf(object), c.Callee.Name, valueScope)
		if len(found) > 0 && found[0].IsCallable() {
			return mergeDeclarations(s, found)
		}
	}
	return c.Callee
}

// namespaceOf is the one in which a header declares the type of an object.
func namespaceOf(object *eval.Value) string {
	u := object.Unit
	for _, export := range u.Exports {
		if expr := u.Exprs[export.Value]; expr.Op == graph.OpDeclared && expr.A == object.Index {
			if namespace, found := strings.CutPrefix(u.Names[export.Space], declarationSpace); found {
				return namespace
			}
		}
	}
	return ""
}

func isArithmetic(v *eval.Value) bool {
	if v.Pointer || v.Kind != eval.Foreign {
		return !v.Pointer && v.Kind == eval.Instance && v.Node().Kind == graph.Enum
	}
	return v.Name == "boolean" || v.Name == "unsigned" || strings.HasSuffix(v.Name, "_t") ||
		library.NumericRank(v.Name[strings.LastIndex(v.Name, " ")+1:]) > 0
}

// cppFit rules nothing out, since a constructor or an operator may convert.
func cppFit(s *eval.Session, param, arg *eval.Value) int {
	const barely = 1
	if arg.Is(eval.Foreign) && arg.Name == "array" {
		if arg = arg.Arg(0).With(func(v *eval.Value) { v.Pointer = true }); arg == nil {
			return eval.UnknownFit
		}
	}
	isObject := func(v *eval.Value) bool { return v.Kind == eval.Instance || v.Kind == eval.Foreign }
	switch {
	case arg.Kind == eval.Null:
		return max(eval.FitIf(param.Pointer, eval.ExactFit), barely)
	case param.Kind == eval.TypeParam:
		return eval.ExactFit - 50
	case !isObject(param) || !isObject(arg):
		return eval.UnknownFit
	}
	if found, distance := s.AsType(arg, param); found != nil && param.Pointer == arg.Pointer {
		return eval.ExactFit - distance
	}
	switch {
	case isArithmetic(param) && isArithmetic(arg):
		return eval.FitIf(param.Kind == eval.Foreign, eval.ConvertibleFit) + barely
	case param.Pointer && arg.Pointer:
		return eval.FitIf(param.Name == "void", eval.ConvertibleFit) + barely
	case param.Pointer || isArithmetic(param):
		return barely
	case arg.Pointer && arg.Name == "char" && strings.HasPrefix(param.Name, "string"):
		return eval.ConvertibleFit
	}
	return eval.UnknownFit / 2
}
