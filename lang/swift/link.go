package swift

import (
	_ "embed"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/library"
	"graph/graph/link/modules"
	"graph/lang/objc"
)

// Shared spaces and special names.
const (
	// globalSpace holds the top-level names of all modules. moduleSpace is followed by a module,
	// and extensionSpace by a type.
	globalSpace    = "swift"
	moduleSpace    = "swift module:"
	extensionSpace = objc.ExtensionSpace
	// importSpace holds each file under the modules that it imports.
	importSpace = "swift imports"
	// initName is the name of every initializer.
	initName = objc.InitName
	// trailingLabel is the OpLabel of a closure that follows the arguments.
	trailingLabel = "{"
)

//go:embed library.txt
var declarations string

var linkRules = &eval.Rules{
	Overloads: true,
	Names:     eval.NameRules{Find: modules.Spaces(moduleSpace)},
	Members:   eval.MemberRules{Lookup: withImported, ExtensionSpace: extensionSpace},
	Calls:     eval.CallRules{Callee: importedCallee, Accepts: acceptsLabels, Position: positionByLabel, Fit: fit},
	Library:   eval.LibraryRules{Declarations: library.Lazy(declarations)},
	Edges:     eval.EdgeRules{Implicit: linkDefaults},
}

func lookupMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	object := of
	switch {
	case of.Kind == eval.Space:
		return lookupGlobal(s, r)
	case of.Kind == eval.External && of.Of == nil && eval.IsCapitalized(of.Name):
		object = s.LibraryInstance(r.From, of, nil)
	case r.Method && (of.Kind == eval.External && of.Of != nil || of == eval.Opaque):
		return nil // what a library hands back may be of any type, and the tree may extend that
	case of.Kind == eval.TypeObject:
		object = of.Of
	case of.Kind == eval.Super && r.Name == initName && of.Of.Is(eval.Instance):
		object = s.FirstBase(of.Of)
	}
	if r.Name == initName && (object.Is(eval.Instance) || object.Is(eval.Foreign)) {
		return eval.OrElse(initializers(s, object), func() *eval.Value { return eval.TypeOf(object) })
	}
	if object.Is(eval.Foreign) {
		return libraryMember(s, object, r)
	}
	found := s.DefaultMember(of, r)
	if r.Method && !found.Is(eval.Overloads) { // a property that holds a closure, a case, or a nested type
		found = eval.OrElse(s.DefaultMember(of, eval.Request{From: r.From, Name: r.Name}), func() *eval.Value {
			return found
		})
	}
	if r.Method { // a case that holds values, before a property of its name
		found = eval.Preferring(found, func(v *eval.Value) bool {
			return v.IsCallable() || s.Content(v).Is(eval.Function)
		})
	}
	if found.Is(eval.Overloads) && object.Is(eval.Instance) && object.Node().Kind != graph.Interface {
		// A concrete type runs the default that a protocol's extension gives, not the requirement.
		found = found.With(func(v *eval.Value) { v.Args = slices.Clone(v.Args) })
		slices.SortStableFunc(found.Args, func(a, b *eval.Value) int {
			return int(a.Node().Flags&graph.Abstract) - int(b.Node().Flags&graph.Abstract)
		})
	}
	return found
}

// lookupGlobal finds a top-level name: in the file, else in its module, else in the modules that it imports.
func lookupGlobal(s *eval.Session, r eval.Request) *eval.Value {
	s.DependOn(r.From, "")
	own := moduleOf(r.From.Path)
	const unseen, imported, inModule, inFile = 0, 1, 2, 3
	var found []*eval.Value
	top := imported
	files, seen := s.FilesNear(r.From, globalSpace, r.Name)
	if seen == eval.SeenSample {
		return eval.NullValue // any would be a guess
	}
	for u, id := range s.ExportsOf(files, globalSpace, r.Name) {
		declared, module, rank := s.Denote(u, id).MarkAmbiguous(seen), moduleOf(u.Path), unseen
		switch flags := declared.Node().Flags; {
		case u != r.From && flags.Has(graph.Private), u.IsTest() && !r.From.IsTest():
		case u == r.From && !declared.IsCallable():
			rank = inFile
		case module == own:
			rank = inModule
		case module == "" || own == "" || importsModule(r.From, module) || isFolderOnly(s, u):
			rank = imported
		}
		if rank > top {
			found, top = nil, rank
		}
		if rank == top {
			found = append(found, declared)
		}
	}
	if len(found) == 0 {
		return nil
	}
	if !slices.ContainsFunc(found, func(v *eval.Value) bool { return !v.IsCallable() }) {
		eval.SortClosestFirst(r.From, found)
		return &eval.Value{Kind: eval.Overloads, Args: found, Of: r.External(nil)}
	}
	return eval.ChooseClosest(r.From, found)[0]
}

func importsModule(u *eval.Unit, module string) bool {
	for imported := range u.SettingValues(graph.SeesSetting) {
		if imported == module {
			return true
		}
	}
	return false
}

// isFolderOnly reports whether a file's folder under Sources/ is no module: no file of the tree imports it.
func isFolderOnly(s *eval.Session, u *eval.Unit) bool {
	return !s.IsOffered(importSpace, moduleOf(u.Path))
}

// linkDefaults leads from a method in the extension of a protocol to the requirement that it meets.
func linkDefaults(s *eval.Session, add eval.AddEdge) {
	for i := range s.Home.Nodes {
		if s.Home.Nodes[i].Kind != graph.Method {
			continue
		}
		method := s.SymbolAt(s.Home, uint32(i))
		protocol := s.InstanceAt(s.Home, method.Decl().Owner)
		if !protocol.Is(eval.Instance) || protocol.Node().Kind != graph.Interface {
			continue
		}
		r := eval.Request{From: s.Home, Name: method.Node().Name, Method: true}
		for _, required := range s.OwnMembers(protocol, r, false) {
			if required.Has(graph.Abstract) && s.SameParams(s.SignatureOf(method), s.SignatureOf(required)) {
				add(method.ID(), required.ID(), graph.Overrides, method.Node().Line, required.Inferred)
			}
		}
	}
}

// moduleOf is the module of a file under Sources/ or Tests/, or else "".
func moduleOf(filePath string) string {
	for _, folder := range [...]string{"/Sources/", "/Tests/"} {
		if _, rest, found := strings.Cut("/"+filePath, folder); found {
			if module, _, nested := strings.Cut(rest, "/"); nested {
				return module
			}
		}
	}
	return ""
}
