package ecma

import (
	_ "embed"

	"graph/graph/link/eval"
	"graph/graph/link/library"
)

const (
	// npmPackages holds each package.json under the name that it declares.
	npmPackages = "npm packages"
	// These are the settings of a tsconfig file.
	extendsSetting    = "extends"
	referencesSetting = "references"
	baseURLSetting    = "baseUrl"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Dynamic: true,
	Names:   eval.NameRules{Find: findModule, IsPublic: func(name string) bool { return name != "default" }},
	Members: eval.MemberRules{SeparateStatics: true},
	Special: eval.SpecialMembers{Constructor: "constructor", Class: "constructor"},
	Library: eval.LibraryRules{Declarations: library.Lazy(declarations)},
}
