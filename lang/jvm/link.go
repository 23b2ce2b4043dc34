package jvm

import (
	_ "embed"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/graph/link/modules"
)

const (
	// PackageSpace is followed by a package. CoreSpace holds the classes that need no import.
	PackageSpace = "jvm:"
	CoreSpace    = PackageSpace + "java.lang"
	// ExtensionSpace holds the extension functions.
	ExtensionSpace = "jvm extensions"
)

// Declarations are those of Java's libraries, to which the other languages add.
//
//go:embed library.txt
var Declarations string

// Names are found alike by all the languages of the JVM.
var Names = eval.NameRules{Find: modules.Spaces(PackageSpace), Build: build, Choose: chooseInPackage, Submodules: true}

// Rules are those of Java and Groovy.
var Rules = &eval.Rules{
	Overloads: true,
	Names:     Names,
	Members:   eval.MemberRules{Implicit: GeneratedGetter},
	Types:     eval.TypeRules{CoreSpace: CoreSpace, Root: "Object"},
	Calls:     eval.CallRules{ReceiverFirst: true},
	Special:   eval.SpecialMembers{Iterate: "iterator", Next: "next"},
	Library:   eval.LibraryRules{Declarations: library.Lazy(Declarations)},
}

// chooseInPackage keeps the functions of one name together as overloads, whichever files declare them.
func chooseInPackage(from *eval.Unit, found []*eval.Value) []*eval.Value {
	var functions, others []*eval.Value
	for _, v := range found {
		switch {
		case v.Is(eval.Symbol) && v.Unit != from && v.Has(graph.Private):
		case v.IsCallable() && v.Unit.IsTest() && !from.IsTest():
		case v.IsCallable() && !v.Has(graph.Property):
			functions = append(functions, v)
		default:
			others = append(others, v)
		}
	}
	if others = eval.ChooseClosest(from, ofOwnPlatform(from, others)); len(functions) == 0 {
		return others
	}
	eval.SortClosestFirst(from, functions)
	return append(others, &eval.Value{Kind: eval.Overloads, Args: functions})
}

// ofOwnPlatform keeps, of a type that several platforms declare, the declaration for the file's own, if there is one.
func ofOwnPlatform(from *eval.Unit, found []*eval.Value) []*eval.Value {
	own := slices.DeleteFunc(slices.Clone(found), func(v *eval.Value) bool {
		return !v.Is(eval.Symbol) || !v.Has(graph.PerPlatform) || !isForPlatformOf(from.Path, v.Unit.Path)
	})
	if len(own) > 0 {
		return own
	}
	return found
}

// GeneratedGetter presumes a getX for a field x, as Groovy and some annotations add, so that chains go on.
func GeneratedGetter(s *eval.Session, of *eval.Value, r eval.Request, _ bool, found *eval.Value) *eval.Value {
	if found != nil || !r.Method || !strings.HasPrefix(r.Name, "get") {
		return found
	}
	field := s.Member(of, eval.Request{From: r.From, Name: PropertyOf(r.Name)})
	if !field.Is(eval.Symbol) || field.Node().Kind != graph.Field {
		return nil
	}
	return eval.FuncReturning(s.Content(field).InferredIf(true))
}

// PropertyOf is the x of getX or setX, and any other name itself.
func PropertyOf(name string) string {
	if len(name) > 3 && (name[:3] == "get" || name[:3] == "set") {
		return strings.ToLower(name[3:4]) + name[4:]
	}
	return name
}

// InCompanion finds a member in the companion of a class or of one of its ancestors.
func InCompanion(s *eval.Session, classes []*eval.Value, r eval.Request) *eval.Value {
	return s.InDelegates(classes, r.Name, func(of *eval.Value) *eval.Value { return s.ObjectMember(of, r, false) })
}

// ClassOrFactory chooses between a class and the factory functions of its name.
func ClassOrFactory(s *eval.Session, c eval.Call) *eval.Value {
	choices := c.Callee.Choices()
	i := slices.IndexFunc(choices, func(v *eval.Value) bool { return v.Is(eval.Overloads) })
	if i >= 0 && len(choices) > 1 {
		target, _, _ := s.ChooseOverload(c, choices[i])
		if target != nil && !c.IsNew &&
			(s.Suits(c, choices[i]) || !s.Suits(c, s.Constructors(s.InstanceOf(c.Unit, choices[0])))) {
			return choices[i]
		}
		return choices[0]
	}
	return c.Callee
}

// CalledObject turns the call of an object, or of a class for its companion, into that of a method of theirs.
func CalledObject(s *eval.Session, c eval.Call, method string) *eval.Value {
	if c.IsNew || c.Callee.Is(eval.Overloads) {
		return c.Callee
	}
	r, called := eval.Request{From: c.Unit, Name: method, Method: true}, s.Content(c.Callee)
	var found *eval.Value
	switch {
	case IsClass(called):
		found = InCompanion(s, []*eval.Value{called.Of}, r)
	case called.Is(eval.TypeObject), called.Is(eval.Instance):
		found = s.Member(called, r)
	case called.Is(eval.Foreign) && called.Shape != library.NoShape:
		return r.External(called)
	}
	if !found.Is(eval.Overloads) {
		return c.Callee
	}
	if target, _, _ := s.ChooseOverload(c, found); target == nil {
		return c.Callee
	}
	return found
}

// IsClass reports whether a value is a type of the tree that is no singleton.
func IsClass(v *eval.Value) bool {
	return v.Is(eval.TypeObject) && v.Of.Is(eval.Instance) && !v.Of.Has(graph.Static)
}

// GeneratedCopy adds the copy method of a data class or case class.
func GeneratedCopy(of *eval.Value, r eval.Request, found *eval.Value) *eval.Value {
	if r.Name == "copy" && r.Method && of.Has(graph.DataClass) && eval.IsMissing(found) {
		return eval.FuncReturning(of)
	}
	return found
}

// Holder is an instance of the type that declares a member, or nil at the top level and in a function.
func Holder(s *eval.Session, member *eval.Value) *eval.Value {
	if parent := s.SymbolAt(member.Unit, member.Node().Parent); eval.IsType(parent) {
		return s.InstanceOfType(parent)
	}
	return nil
}

// Encloses reports whether a file declares a type or a subtype of it, in which its members then need no qualifier.
// It tells only of the home file, since a session does not depend on all that another declares.
func Encloses(s *eval.Session, from *eval.Unit, typ *eval.Value) bool {
	if from != s.Home || !typ.Is(eval.Instance) {
		return false
	}
	s.SpendOnScan(len(from.Nodes))
	for i := range from.Nodes {
		if from.Nodes[i].Kind.IsType() && s.IsA(&eval.Value{Kind: eval.Instance, Unit: from, Index: uint32(i)}, typ) {
			return true
		}
	}
	return false
}
