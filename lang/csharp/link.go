package csharp

import (
	_ "embed"

	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/graph/link/modules"
)

const (
	// rootSpace is followed by a dot and a name for each level of namespace.
	rootSpace = "c#"
	// extensionSpace holds the extension methods.
	extensionSpace = "c# extensions"
	// usingSpace holds what global usings open, under graph.SpaceMarker, and global aliases under their names.
	usingSpace = "c# usings"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Overloads: true,
	Names: eval.NameRules{
		Find: findModule, Build: msbuild, Choose: eval.ChooseMainPart, Free: inGlobalUsings, SeesSpace: usesGlobally,
		NestedSpaces: true,
	},
	Members: eval.MemberRules{Extension: extensionMember},
	Types:   eval.TypeRules{CoreSpace: rootSpace + ".System", Root: "Object"},
	Calls:   eval.CallRules{ReceiverFirst: true},
	Special: eval.SpecialMembers{Iterate: "GetEnumerator", Index: "this[]"},
	Library: eval.LibraryRules{Declarations: library.Lazy(declarations)},
}

// findModule finds a namespace.
func findModule(t modules.Tree, _, spec string) modules.Module {
	return modules.Namespace(t, rootSpace, spec, ".")
}

func extensionMember(s *eval.Session, of *eval.Value, r eval.Request, static bool, found *eval.Value) *eval.Value {
	if r.Method && !static {
		return s.WithExtensions(extensionSpace, of, r, found)
	}
	return found
}
