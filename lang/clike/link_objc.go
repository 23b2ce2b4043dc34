package clike

import (
	"cmp"
	"path"
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/modules"
	"graph/lang/objc"
)

var objcLinkRules, objcppLinkRules = withObjects(*cLinkRules), withObjects(*cppLinkRules)

// withObjects adds Objective-C to the rules of C or C++.
func withObjects(rules eval.Rules) *eval.Rules {
	rules.Names.Find = findFrameworkHeader
	rules.Members.Lookup, rules.Members.ExtensionSpace = objcMember, objc.ExtensionSpace
	rules.Members.SeparateStatics = !rules.Overloads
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
	return lookupName(s, in, r)
}
