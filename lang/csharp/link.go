package csharp

import (
	_ "embed"
	"strings"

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
	// usingSpace holds what global usings open, under graph.SpaceMarker.
	usingSpace = "c# usings"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: findModule, Choose: eval.ChooseMainPart, Free: inGlobalUsings, NestedSpaces: true},
	Members:   eval.MemberRules{Extension: extensionMember},
	Types:     eval.TypeRules{CoreSpace: rootSpace + ".System", Root: "Object"},
	Calls:     eval.CallRules{ReceiverFirst: true},
	Special:   eval.SpecialMembers{Iterate: "GetEnumerator", Index: "this[]"},
	Library:   eval.LibraryRules{Declarations: library.Lazy(declarations)},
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

// inGlobalUsings looks in what any file opens for its whole project.
func inGlobalUsings(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	var outside *eval.Value
	for declaring, id := range s.ExportsIn(usingSpace, graph.SpaceMarker) {
		project := strings.TrimSuffix(declaring.Folder, "/Properties") + "/"
		if modules.Closeness(u.Path, declaring.Path) < strings.Count(project, "/") && declaring.Folder != "." {
			continue // another project's
		}
		opened, r := s.Denote(declaring, id), eval.Request{From: u, Name: name}
		if member := s.WildcardMember(opened, r); member.Is(eval.Symbol) || member.Is(eval.Overloads) {
			return member
		}
		if member := r.InLibrary(opened); member.Library != nil {
			outside = member
		}
	}
	return outside
}
