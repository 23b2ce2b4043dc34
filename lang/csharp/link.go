package csharp

import (
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

const (
	// rootSpace is followed by a dot and a name for each level of namespace.
	rootSpace = "c#"
	// extensionSpace holds the extension methods.
	extensionSpace = "c# extensions"
	// usingSpace holds what global usings open, under graph.SpaceMarker.
	usingSpace = "c# usings"
)

var linkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: findModule, Choose: eval.ChooseMainPart, Free: inGlobalUsings, NestedSpaces: true},
	Members:   eval.MemberRules{Extension: extensionMember},
	Types:     eval.TypeRules{CoreSpace: rootSpace + ".System", Root: "Object"},
	Calls:     eval.CallRules{ReceiverFirst: true},
	Special:   eval.SpecialMembers{Iterate: "GetEnumerator", Index: "this[]"},
	Library:   eval.LibraryRules{Type: libraryType, Synonym: synonym},
}

// findModule finds a namespace.
func findModule(t modules.Tree, _, spec string) modules.Module {
	return modules.Namespace(t, rootSpace, spec, ".")
}

func extensionMember(s *eval.Session, of *eval.Value, r eval.Request, static bool, found *eval.Value) *eval.Value {
	switch {
	case r.Method && !static:
		return s.WithExtensions(extensionSpace, of, r, found)
	case !found.Is(eval.External) || !found.Of.Is(eval.Foreign) || r.Method:
		return found
	}
	switch holder := found.Of; {
	case r.Name == "Length" || r.Name == "Count":
		return &eval.Value{Kind: eval.Foreign, Name: "int"}
	case holder.Shape == stdlib.NoShape:
	case r.Name == "Values":
		return eval.Container(stdlib.List, holder.Arg(1))
	case r.Name == "Keys":
		return eval.Container(stdlib.List, holder.Arg(0))
	case r.Name == "Item2" || r.Name == "Value" && holder.Shape == stdlib.Tuple:
		return holder.Arg(1)
	case r.Name == "Item1" || r.Name == "Key" || r.Name == "Value" || r.Name == "Result" || r.Name == "Current":
		return holder.Arg(0)
	}
	return found
}

// inGlobalUsings looks in what any file opens for its whole project.
func inGlobalUsings(s *eval.Session, u *eval.Unit, name string) *eval.Value {
	var found []*eval.Value
	for declaring, id := range s.ExportsIn(usingSpace, graph.SpaceMarker) {
		project := strings.TrimSuffix(declaring.Folder, "/Properties") + "/"
		if modules.Closeness(u.Path, declaring.Path) < strings.Count(project, "/") && declaring.Folder != "." {
			continue // another project's
		}
		member := s.WildcardMember(s.Denote(declaring, id), eval.Request{From: u, Name: name})
		if member.Is(eval.Symbol) || member.Is(eval.Overloads) {
			found = append(found, member)
		}
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
}
