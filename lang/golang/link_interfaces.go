package golang

import (
	"slices"

	"graph/graph"
	"graph/graph/link/eval"
)

// unaliased is the type for which one of Go's predeclared aliases stands.
func unaliased(name string) string {
	switch name {
	case "byte":
		return "uint8"
	case "rune":
		return "int32"
	}
	return name
}

func linkAllInterfaces(s *eval.Session, add eval.AddEdge) {
	for i := range s.Home.Nodes {
		node := &s.Home.Nodes[i]
		if node.Kind.IsType() && node.Kind != graph.Interface && !node.Flags.Has(graph.Alias) {
			linkInterfaces(s, &eval.Value{Kind: eval.Instance, Unit: s.Home, Index: uint32(i)}, add)
		}
	}
}

// linkInterfaces finds the interfaces that a type satisfies, among those that share a method's name with it.
func linkInterfaces(s *eval.Session, typ *eval.Value, add eval.AddEdge) {
	methods, _ := methodSet(s, typ)
	var candidates []*eval.Value
	consider := func(space, name string) {
		for u, id := range s.ExportsOf(filesForType(s, typ, space, name), space, name) {
			s.SpendOnScan(len(candidates))
			if candidate := s.Denote(u, id); !slices.ContainsFunc(candidates, candidate.SameNode) {
				candidates = append(candidates, candidate)
			}
		}
	}
	for _, method := range methods {
		consider(interfacesByMethod, method.Node().Name)
	}
	for i := 0; i < len(candidates); i++ {
		iface := candidates[i]
		required, complete := methodSet(s, s.InstanceOfType(iface))
		if !satisfies(s, typ, iface, methods, required) {
			continue
		}
		consider(interfacesByBase, iface.Node().Name)
		line := typ.Node().Line
		add(typ.ID(), iface.ID(), graph.Implements, line, !complete)
		for _, wanted := range required {
			if own := findMethod(methods, wanted.Node().Name); !own.Has(graph.Abstract) {
				add(own.ID(), wanted.ID(), graph.Overrides, line, !complete)
			}
		}
	}
}

// satisfies reports whether a type with some methods has all that an interface requires.
func satisfies(s *eval.Session, typ, iface *eval.Value, methods, required []*eval.Value) bool {
	for _, wanted := range required {
		own := findMethod(methods, wanted.Node().Name)
		if own == nil || !wanted.Has(graph.Exported) && own.Unit.Folder != wanted.Unit.Folder {
			return false
		}
	}
	// An interface that others cannot name, of one common method, says nothing of types elsewhere.
	s.DependOn(iface.Unit, "")
	hidden := !iface.Has(graph.Exported) || iface.Unit.IsTest()
	if hidden && iface.Unit.Folder != typ.Unit.Folder && len(required) == 1 &&
		eval.Arity(s.SignatureOf(required[0])) == 0 {
		return false
	}
	return len(required) > 0 && !slices.ContainsFunc(required, func(wanted *eval.Value) bool {
		own := findMethod(methods, wanted.Node().Name)
		return !identical(s, s.SignatureOf(wanted), s.SignatureOf(own), eval.MaxNesting)
	})
}

// methodSet lists a type's methods by name, promoted ones too, and reports whether that is all of them.
func methodSet(s *eval.Session, typ *eval.Value) (methods []*eval.Value, complete bool) {
	add := func(method *eval.Value) {
		s.SpendOnScan(len(methods))
		if method.IsCallable() && findMethod(methods, method.Node().Name) == nil {
			methods = append(methods, method)
		}
	}
	complete = true
	for _, ancestor := range s.Lineage(typ) {
		switch {
		case !ancestor.Is(eval.Instance):
			complete = complete && ancestor.Name == "any"
		case ancestor.Node().Kind == graph.Interface:
			for index := range ancestor.Unit.MethodsIn(ancestor.Index) {
				add(s.SymbolAt(ancestor.Unit, index))
			}
		case ancestor.Node().Parent == 0:
			for _, method := range declaredMethods(s, ancestor) {
				add(method)
			}
		}
	}
	return methods, complete
}

func findMethod(methods []*eval.Value, name string) *eval.Value {
	for _, method := range methods {
		if method.Node().Name == name {
			return method
		}
	}
	return nil
}

// declaredMethods lists those of a type in the files that can be built with it.
func declaredMethods(s *eval.Session, typ *eval.Value) []*eval.Value {
	var methods []*eval.Value
	space := methodSpace(s, typ)
	for _, file := range filesForType(s, typ, space, "") {
		if u := s.UnitOf(file); u == typ.Unit || u.Platforms&typ.Unit.Platforms != 0 {
			for id := range u.AllExported(space) {
				methods = append(methods, s.Denote(u, id))
			}
		}
	}
	return methods
}

// filesForType is FilesNear only for a type whose own name is ambiguous. Any other may well
// have methods or interfaces in that many files.
func filesForType(s *eval.Session, typ *eval.Value, space, name string) []graph.FileID {
	files := s.FilesOffering(space, name)
	if len(files) > eval.MaxCandidates {
		s.DependOn(typ.Unit, "")
		if len(s.FilesOffering(typ.Unit.Setting(graph.SpaceSetting), typ.Node().Name)) > eval.MaxCandidates {
			files, _ = s.FilesNear(typ.Unit, space, name)
		}
	}
	return files
}

// identical compares two types, taking what is unknown or generic to match.
func identical(s *eval.Session, a, b *eval.Value, depth int) bool {
	switch {
	case a.Is(eval.TypeParam) || b.Is(eval.TypeParam) || depth == 0:
		return true
	case a == nil || b == nil:
		return a == b
	case a.Kind != b.Kind || a.Pointer != b.Pointer:
		return false
	case a.Kind == eval.Record:
		return true
	case a.Kind == eval.Function:
		if eval.Arity(a) != eval.Arity(b) || eval.IsVariadic(a) != eval.IsVariadic(b) {
			return false
		}
		for i := range eval.Arity(a) {
			if !identical(s, s.Param(a, i), s.Param(b, i), depth-1) {
				return false
			}
		}
		return identical(s, s.ReturnType(a), s.ReturnType(b), depth-1)
	}
	sameName := a.SameType(b) || a.Kind == eval.Foreign && unaliased(a.Name) == unaliased(b.Name)
	return sameName &&
		slices.EqualFunc(a.Args, b.Args, func(a, b *eval.Value) bool { return identical(s, a, b, depth-1) })
}
