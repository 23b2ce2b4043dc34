package ecma

import (
	"cmp"
	_ "embed"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
)

// npmPackages holds each package.json under the name that it declares.
const npmPackages = "npm packages"

var (
	//go:embed library.txt
	declarations string
	//go:embed library_packages.txt
	packageDeclarations string
)

var linkRules = &eval.Rules{
	Dynamic: true,
	Names: eval.NameRules{
		Find: findModule, Build: npm, IsPublic: func(name string) bool { return name != "default" },
	},
	Members: eval.MemberRules{Lookup: lookupMember, SeparateStatics: true},
	Special: eval.SpecialMembers{Constructor: "constructor", Class: "constructor"},
	Library: eval.LibraryRules{Declarations: library.Lazy(declarations, packageDeclarations)},
	Types:   eval.TypeRules{Typings: typingsOf},
	Edges:   eval.EdgeRules{Definitions: definitionsOf},
}

// lookupMember reads a prototype as an instance, and takes a module without a default export for that export.
func lookupMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	switch {
	case of.Kind == eval.Symbol && r.Name == "prototype" && (eval.IsType(of) || len(s.OwnMembers(of, r, true)) == 0):
		return s.InstanceOf(r.From, of)
	case of.Kind != eval.Module || r.Name != graph.DefaultExport:
		return s.DefaultMember(of, r)
	case !s.FindModule(of).InTree():
		return s.AsExternal(of)
	}
	return cmp.Or(s.DefaultMember(of, r), s.WholeExport(of), of)
}
