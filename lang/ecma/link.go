package ecma

import (
	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

const (
	// npmPackages holds each package.json under the name that it declares.
	npmPackages = "npm packages"
	// These are the settings of a tsconfig file.
	extendsSetting    = "extends"
	referencesSetting = "references"
	baseURLSetting    = "baseUrl"
)

var linkRules = &eval.Rules{
	Dynamic: true,
	Names:   eval.NameRules{Find: findModule, IsPublic: func(name string) bool { return name != "default" }},
	Members: eval.MemberRules{SeparateStatics: true},
	Special: eval.SpecialMembers{Constructor: "constructor", Class: "constructor"},
	Library: eval.LibraryRules{
		Type: libraryType, Functions: "all from values entries resolve freeze seal assign structuredClone",
	},
}

func libraryType(s *eval.Session, v *eval.Value) *eval.Value {
	switch v.Name {
	case "Partial", "Required", "Readonly", "NonNullable", "Omit", "Pick", "Exclude":
		return v.Arg(0)
	case "Awaited":
		return eval.Awaited(v.Arg(0))
	case "InstanceType", "ReturnType":
		return s.ReturnType(s.SignatureOf(v.Arg(0)))
	case "Object", "object":
		if len(v.Args) == 2 {
			return eval.Container(stdlib.Dictionary, v.Args...)
		}
		return nil
	}
	return v
}
