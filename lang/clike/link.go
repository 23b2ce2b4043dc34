package clike

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
)

// Shared spaces and settings. A namespace is written "a::b::", and the global one as nothing.
const (
	// declarationSpace is followed by a namespace, and holds what files declare in it.
	// namespaceSpace holds the namespaces within it.
	declarationSpace = "c:"
	namespaceSpace   = "c namespaces:"
	// valueScope and typeScope are followed by a namespace. They hold nothing, and stand for
	// what an unqualified name can mean there.
	valueScope = "c values:"
	typeScope  = "c types:"
	// memberSpace is followed by the last qualifier of the definitions that it holds: A for n::A::f.
	memberSpace = "c members:"
	// fileSpace holds each file under the last one and two parts of its path, and under
	// graph.SpaceMarker the includes of each header.
	fileSpace = "c files"
	// includerSpace holds each source file under the names of the files that it includes in quotes.
	includerSpace = "c includers"
	// includeSetting is an include, with its opening quote or bracket.
	includeSetting = "include"
	// moduleSpace holds the interface of each C++ module, and moduleSpec starts the specifier of an import of one.
	moduleSpace = "c modules"
	moduleSpec  = "module "
	// openerSpace holds, by macro, the namespace that it opens, and under each such namespace the file that says so.
	// openerSetting is a macro that a file may use for that.
	openerSpace   = "c namespace macros"
	openerSetting = "namespace macro"
)

var cLinkRules = &eval.Rules{
	Names:   eval.NameRules{Find: findImport},
	Members: eval.MemberRules{Lookup: lookupMember},
	Edges:   eval.EdgeRules{Definitions: nearestDefinitionsOf, Implicit: linkPrototypes},
}

func lookupMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	switch {
	case of.Kind == eval.Space:
		return lookupName(s, of, r)
	case of.Kind == eval.External && of.Of == nil: // a namespace outside the tree
		return r.InLibrary(of)
	case r.From.Rules.Overloads:
		return cppMember(s, of, r)
	}
	return s.DefaultMember(of, r)
}

// lookupName looks a name up in a namespace or, if it is unqualified, in those around it and those that the file uses.
func lookupName(s *eval.Session, in *eval.Value, r eval.Request) *eval.Value {
	prefix, namespace, _ := strings.Cut(in.Name, ":")
	prefix += ":"
	namespaces := []string{namespace}
	for prefix != declarationSpace && namespace != "" {
		namespace = graph.OuterPath(namespace)
		namespaces = append(namespaces, namespace)
	}
	namespaces = append(namespaces, asOpened(s, in.Unit, namespaces, prefix != declarationSpace)...)
	if prefix != declarationSpace && in.Unit.Rules.Overloads {
		namespaces = append(namespaces, usedNamespaces(s, in.Unit)...)
	}
	for _, namespace := range namespaces {
		found := includedIn(s, namespace, r.Name, prefix)
		if len(found) == 0 {
			found = withinMacros(s, namespace, r.Name, prefix)
		}
		if len(found) > 0 {
			return mergeDeclarations(s, found)
		}
	}
	for _, namespace := range namespaces {
		if found, exists := unseenIn(s, namespace, r, prefix); exists {
			return mergeDeclarations(s, found).InferredIf(true)
		}
	}
	outside := r.InPrelude()
	switch {
	case prefix != valueScope || outside.Library != nil || r.From != s.Home:
	case s.Home.Rules.Overloads:
		outside.Unit = in.Unit // see cppCallee
	default:
		return cmp.Or(onlyDefinition(s, r.Name), outside)
	}
	return outside
}

// onlyDefinition finds a C function whose prototype is not seen, as when a macro or the build writes that.
// The program's linker would take the same one. A name without an underscore may well be the system's.
func onlyDefinition(s *eval.Session, name string) *eval.Value {
	files := s.FilesOffering(declarationSpace, name)
	if len(files) != 1 || !strings.Contains(strings.Trim(name, "_"), "_") {
		return nil
	}
	u := s.UnitOf(files[0])
	found := eval.UnionOf(s.AppendExported(nil, u, declarationSpace, name)...)
	if !found.IsCallable() || found.Node().Kind != graph.Function || found.Has(graph.Static|graph.Prototype) ||
		u.IsTest() && !s.Home.IsTest() {
		return nil
	}
	return found.InferredIf(true)
}

// usedNamespaces lists those that a file opens with "using namespace".
func usedNamespaces(s *eval.Session, u *eval.Unit) (namespaces []string) {
	s.DependOn(u, "")
	for _, id := range u.Opens {
		if used := s.Denote(u, id); used.Is(eval.Space) {
			namespaces = append(namespaces, strings.TrimPrefix(used.Name, declarationSpace))
		}
	}
	return namespaces
}

// ofKind keeps the types or the values among some declarations. A value hides a type of its name, and C calls no type.
func ofKind(found []*eval.Value, among string) []*eval.Value {
	isValue := func(v *eval.Value) bool { return v.Is(eval.Symbol) && !eval.IsType(v) }
	found = slices.DeleteFunc(found, func(v *eval.Value) bool { return v == nil || among == typeScope && isValue(v) })
	if slices.ContainsFunc(found, isValue) {
		return slices.DeleteFunc(found, eval.IsType)
	}
	return found
}

// includedIn lists what the home file and its includes declare under a name in a namespace.
func includedIn(s *eval.Session, namespace, name, among string) []*eval.Value {
	t := translationOf(s)
	var found []*eval.Value
	for _, u := range t.sources {
		s.DependOn(u, namespace+name)
		found = s.AppendExported(found, u, "", namespace+name)
	}
	// In C what the file defines for itself is all that the name can mean.
	found = ofKind(found, among)
	if len(found) > 0 && !s.Home.Rules.Overloads && !slices.ContainsFunc(found, isPrototype) &&
		(among == typeScope || !eval.IsType(found[0])) {
		return found
	}
	for _, file := range s.FilesOffering(declarationSpace+namespace, name) {
		if t.includes(file) {
			found = s.AppendExported(found, s.UnitOf(file), declarationSpace+namespace, name)
		}
	}
	if found = ofKind(found, among); len(found) == 0 && s.Home.Rules.Overloads {
		for u, id := range s.ExportsIn(namespaceSpace+namespace, name) {
			return []*eval.Value{s.Denote(u, id)}
		}
	}
	return found
}

// unseenIn looks among the declarations that the home file is not seen to include: a header may rely on its
// includer, an include may not be found, a type may be only forward-declared. It also reports whether there are any.
func unseenIn(s *eval.Session, namespace string, r eval.Request, among string) (found []*eval.Value, exists bool) {
	t, home := translationOf(s), includerOf(s.Home)
	if !t.incomplete && !home.header && r.From == s.Home && among != typeScope {
		return nil, false
	}
	files, seen := s.FilesNear(s.Home, declarationSpace+namespace, r.Name)
	if seen == eval.SeenSample {
		return nil, true
	}
	top, tied := -2, false
	for _, file := range files {
		u := s.UnitOf(file)
		reach := serves(u.Folder+"/", s.Home.Folder)
		// With the system's headers in play, a global name is likely theirs.
		if !isHeader(path.Ext(u.Path)) || u.IsTest() && !s.Home.IsTest() ||
			namespace == "" && (reach < 0 || t.usesSystem && u.Folder != s.Home.Folder) {
			continue
		}
		own := ofKind(s.AppendExported(nil, u, declarationSpace+namespace, r.Name), among)
		if len(own) > 0 && reach >= top {
			found, tied, top = own, reach == top, reach
		}
	}
	if tied {
		return nil, true
	}
	return found, len(found) > 0
}

// mergeDeclarations is what several declarations of one name come to: overloads, or variants for different builds.
func mergeDeclarations(s *eval.Session, found []*eval.Value) *eval.Value {
	if len(found) <= 1 {
		return eval.UnionOf(found...)
	}
	isNoFunction := func(v *eval.Value) bool { return !v.IsCallable() || v.Node().Kind == graph.Macro }
	if s.Home.Rules.Overloads && !slices.ContainsFunc(found, isNoFunction) {
		// Of equals the first is taken, and a prototype has the default arguments.
		slices.SortStableFunc(found, func(a, b *eval.Value) int {
			return int(b.Node().Flags&graph.Prototype) - int(a.Node().Flags&graph.Prototype)
		})
		return &eval.Value{Kind: eval.Overloads, Args: found}
	}
	own := eval.Without(found, func(v *eval.Value) bool { return v.Unit != s.Home || isPrototype(v) })
	if len(own) > 0 {
		return eval.UnionOf(own...)
	}
	return eval.UnionOf(found...)
}

// isHeader reports whether files with an extension are meant to be included, and not compiled on their own.
func isHeader(extension string) bool {
	switch strings.ToLower(extension) {
	case ".c", ".cc", ".cpp", ".cxx", ".c++", ".cu", ".m", ".mm":
		return false
	}
	return true
}
