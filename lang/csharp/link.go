package csharp

import (
	"cmp"
	_ "embed"

	"graph/graph"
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
		Find: findModule, Build: msbuild, Choose: eval.ChooseMainPart, Free: freeName, SeesSpace: usesGlobally,
		NestedSpaces: true,
	},
	Members: eval.MemberRules{Extension: extensionMember},
	Types:   eval.TypeRules{CoreSpace: rootSpace + ".System", Root: "Object"},
	Calls:   eval.CallRules{Callee: inferable, ReceiverFirst: true, OnlyDelegates: true},
	Special: eval.SpecialMembers{Iterate: "GetEnumerator", Index: "this[]"},
	Library: eval.LibraryRules{Declarations: library.Lazy(declarations)},
}

// findModule finds a namespace. Where a file's usings stand inside a namespace, that is its import mode,
// and they may be relative to it or to one around it.
func findModule(t modules.Tree, _, spec string) modules.Module {
	for outer := t.ImportMode(); len(outer) > len(rootSpace); outer = graph.TrimExt(outer) {
		if t.HasSpace(outer + "." + spec) {
			return modules.Module{Space: outer + "." + spec}
		}
	}
	return modules.Namespace(t, rootSpace, spec, ".")
}

func extensionMember(s *eval.Session, of *eval.Value, r eval.Request, static bool, found *eval.Value) *eval.Value {
	if !r.Method || static {
		return found
	}
	if found.Is(eval.Symbol) && s.SignatureOf(s.Content(found)) == nil { // a property that cannot be called
		return cmp.Or(s.WithExtensions(extensionSpace, of, r, nil), found)
	}
	return s.WithExtensions(extensionSpace, of, r, found)
}
