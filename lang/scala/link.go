package scala

import (
	_ "embed"
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/lang/jvm"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: jvm.Names.Find, Choose: jvm.Names.Choose, Free: innerPackage, Submodules: true},
	Members:   eval.MemberRules{Implicit: implicitMember, Extension: extensionMember},
	Types:     eval.TypeRules{Order: rightmostFirst, CoreSpace: jvm.CoreSpace},
	Calls:     eval.CallRules{Callee: calleeOrApply},
	Library:   eval.LibraryRules{Declarations: library.Lazy(jvm.Declarations, declarations)},
}

// rightmostFirst is Scala's linearization: a later trait comes before an earlier one.
func rightmostFirst(lines [][]*eval.Value) []*eval.Value {
	slices.Reverse(lines)
	return eval.LastOccurrences(lines)
}

// implicitMember takes the name of a class, where it is used as a value, for its companion.
func implicitMember(s *eval.Session, of *eval.Value, r eval.Request, static bool, found *eval.Value) *eval.Value {
	if static {
		if member := jvm.InCompanion(s, []*eval.Value{of}, r); member != nil {
			return member
		}
	}
	return jvm.GeneratedGetter(s, of, r, static, found)
}

func extensionMember(s *eval.Session, of *eval.Value, r eval.Request, _ bool, found *eval.Value) *eval.Value {
	if of.Kind == eval.Overloads || of.IsCallable() { // a method that is called without parentheses
		return s.Guarded(of.Unit, of.Index, "read "+r.Name, func() *eval.Value {
			return s.Member(s.CallResult(eval.Call{Unit: r.From, Callee: of}), r)
		})
	}
	return s.WithExtensions(jvm.ExtensionSpace, of, r, found)
}

// calleeOrApply turns the call of an object into that of its apply. A class's constructor stands in for a missing one.
func calleeOrApply(s *eval.Session, c eval.Call) *eval.Value {
	if c.Callee = jvm.ClassOrFactory(s, c); c.IsNew || c.Callee.Is(eval.Overloads) {
		return c.Callee
	}
	r, called := eval.Request{From: c.Unit, Name: "apply", Method: true}, s.Content(c.Callee)
	var apply *eval.Value
	switch {
	case called.Is(eval.TypeObject) && called.Of.Is(eval.Instance) && !called.Of.Has(graph.Static):
		apply = jvm.InCompanion(s, []*eval.Value{called.Of}, r)
	case called.Is(eval.TypeObject), called.Is(eval.Instance):
		apply = s.Member(called, r)
	}
	if !apply.Is(eval.Overloads) {
		return c.Callee
	}
	if target, _, _ := s.ChooseOverload(c, apply); target == nil {
		return c.Callee
	}
	return apply
}

// innerPackage finds a package by its name within one that the file has opened.
func innerPackage(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	if eval.IsCapitalized(name) {
		return nil
	}
	for _, id := range u.Opens {
		if outer := u.Exprs[id]; outer.Op == graph.OpModule {
			inner := &eval.Value{Kind: eval.Module, Unit: u, Name: u.Names[outer.A] + "." + name}
			if s.FindModule(inner).InTree() {
				return inner
			}
		}
	}
	return nil
}
