package jvm

import (
	_ "embed"
	"slices"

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

// Rules are those of Java and Groovy.
var Rules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: FindPackage, Choose: ChooseInPackage, Submodules: true},
	Types:     eval.TypeRules{CoreSpace: CoreSpace, Root: "Object"},
	Calls:     eval.CallRules{ReceiverFirst: true},
	Special:   eval.SpecialMembers{Iterate: "iterator", Next: "next"},
	Library:   eval.LibraryRules{Declarations: library.Lazy(Declarations)},
}

// FindPackage finds a package, wherever its files are.
func FindPackage(t modules.Tree, _, spec string) modules.Module {
	if space := PackageSpace + spec; t.HasSpace(space) {
		return modules.Module{Space: space}
	}
	return modules.Module{Package: spec}
}

// ChooseInPackage keeps the functions of one name together as overloads, whichever files declare them.
func ChooseInPackage(from *eval.Unit, found []*eval.Value) []*eval.Value {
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
	if others = eval.ChooseClosest(from, others); len(functions) == 0 {
		return others
	}
	eval.SortClosestFirst(from, functions)
	return append(others, &eval.Value{Kind: eval.Overloads, Args: functions})
}

// InCompanion finds a member in the companion of a class or of one of its ancestors.
func InCompanion(s *eval.Session, classes []*eval.Value, r eval.Request) *eval.Value {
	for _, class := range classes {
		if !class.Is(eval.Instance) {
			continue
		}
		for _, companion := range s.Delegates(class) {
			found := s.Guarded(class.Unit, class.Index, "companion "+r.Name, func() *eval.Value {
				return s.ObjectMember(companion, r, false)
			})
			if !eval.IsMissing(found) {
				return found
			}
		}
	}
	return nil
}

// ClassOrFactory chooses between a class and the factory functions of its name.
func ClassOrFactory(s *eval.Session, c eval.Call) *eval.Value {
	choices := c.Callee.Choices()
	i := slices.IndexFunc(choices, func(v *eval.Value) bool { return v.Is(eval.Overloads) })
	if i >= 0 && len(choices) > 1 {
		if target, _, _ := s.ChooseOverload(c, choices[i]); target != nil && !c.IsNew {
			return choices[i]
		}
		return choices[0]
	}
	return c.Callee
}
