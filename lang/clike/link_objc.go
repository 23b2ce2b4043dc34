package clike

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
	"graph/lang/objc"
)

// unguardedSpace holds each header under the macros that it defines without asking whether they are defined.
const unguardedSpace = "objc unguarded macros"

var objcLinkRules, objcppLinkRules = withObjects(*cLinkRules), withObjects(*cppLinkRules)

// withObjects adds Objective-C to the rules of C or C++.
func withObjects(rules eval.Rules) *eval.Rules {
	rules.Names.Find = findFrameworkHeader
	rules.Members.Lookup, rules.Members.ExtensionSpace = objcMember, objc.ExtensionSpace
	rules.Members.SeparateStatics = !rules.Overloads
	if !rules.Overloads {
		rules.Library.Undeclared = func(*eval.Value) *eval.Value { return eval.Opaque }
	}
	rules.Edges.Definitions = func(s *eval.Session, prototype *eval.Value) []*eval.Value {
		if found, isMethod := objc.Definitions(s, prototype); isMethod {
			return found
		}
		return nearestDefinitionsOf(s, prototype)
	}
	rules.Edges.Implicit = func(s *eval.Session, add eval.AddEdge) {
		linkPrototypes(s, add)
		objc.LinkOverrides(s, add)
	}
	if nested := rules.Members.Nested; nested != nil {
		rules.Members.Nested = func(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
			if of.Is(eval.Space) {
				return objcName(s, of, r)
			}
			return nested(s, of, r)
		}
	}
	return &rules
}

// findFrameworkHeader knows that <Framework/Name.h> may lie in any folder, since the build gathers a framework.
func findFrameworkHeader(t modules.Tree, folder, spec string) modules.Module {
	found := findImport(t, folder, spec)
	if found.File == "" && strings.Count(spec, "/") == 1 && eval.IsCapitalized(spec[1:]) {
		if header := uniquelyClosest(folder, t.Declaring(fileSpace, path.Base(spec))); header != "" {
			return modules.Module{File: header}
		}
	}
	return found
}

func objcMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	if of.Kind == eval.Space {
		return objcName(s, of, r)
	}
	member, isKnown := objc.Member(s, of, r)
	switch {
	case isKnown:
		return member
	case r.Method && of.Kind != eval.Symbol && of.Kind != eval.TypeParam && of.Kind != eval.Null:
		return r.External(of) // a struct has no accessors
	case r.Name == objc.Subscript && !r.From.Rules.Overloads && !s.Content(of).Is(eval.Foreign) &&
		of.Kind != eval.Symbol:
		return eval.FuncReturning(of)
	}
	return lookupMember(s, of, r)
}

// objcName finds a class, a protocol or an instance variable, or else what C does.
func objcName(s *eval.Session, in *eval.Value, r eval.Request) *eval.Value {
	findType := func(space, name string) *eval.Value {
		return objc.FindType(s, space, eval.Request{From: r.From, Name: name}, translationOf(s).includes)
	}
	if class, isVariable := strings.CutPrefix(in.Name, objc.VariableScope); isVariable {
		return objc.Variable(s, findType(objc.ClassSpace, class), r.Name)
	}
	if in.Name == objc.ProtocolSpace {
		return cmp.Or(findType(in.Name, r.Name), eval.NullValue)
	}
	if !strings.HasPrefix(in.Name, declarationSpace) {
		if class := findType(objc.ClassSpace, r.Name); class != nil {
			return class
		}
	}
	found := lookupName(s, in, r)
	return eval.Preferring(found, func(v *eval.Value) bool {
		return !slices.ContainsFunc(found.Args, func(other *eval.Value) bool { return redefines(s, other, v) })
	})
}

// redefines reports whether a macro replaces one that its header has imported, and is no fallback for that one.
func redefines(s *eval.Session, later, earlier *eval.Value) bool {
	isMacro := func(v *eval.Value) bool { return v.Is(eval.Symbol) && v.Node().Kind == graph.Macro }
	return isMacro(later) && isMacro(earlier) &&
		slices.Contains(s.FilesOffering(unguardedSpace, later.Node().Name), later.Unit.ID) &&
		imports(s, later.Unit, earlier.Unit) && !imports(s, earlier.Unit, later.Unit)
}

// imports follows includes within the translation unit, whose lookups have been recorded.
func imports(s *eval.Session, from, to *eval.Unit) bool {
	queue, seen := []*includer{includerOf(from)}, map[*includer]bool{}
	for i := 0; i < len(queue) && translationOf(s).includes(from.ID); i++ {
		for _, included := range queue[i].includes {
			if !seen[included] {
				seen[included], queue = true, append(queue, included)
			}
		}
		s.Spend(1)
	}
	return seen[includerOf(to)]
}
