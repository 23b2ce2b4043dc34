package link

import (
	"math/bits"
	"slices"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var goRules = rules{
	find: modules.Go, choose: chooseByPlatform, order: shallowestFirst, entryOf: mapValue,
	methodSpaces: true, structural: true,
	predeclared: "string int error bool byte nil len true false any uint8 int64 uint64 uint32 int32 uintptr make append panic",
	library:     "new make append min max Clone Collect Sorted Values Concat Compact Delete DeleteFunc Insert",
}

// maxTwins bounds the platform variants of a function that one call links to.
const maxTwins = 6

// chooseByPlatform takes the twins that can be built with the file that asks:
// of a function each, the commonest platform first, and of anything else that first alone.
func chooseByPlatform(from *unit, found []*value) []*value {
	if own := firstOwn(from, found); own != nil {
		return own
	}
	const never = 64 // the rank of a twin that shares no platform
	rank := func(v *value) int {
		if v.unit.isTest() && !from.isTest() {
			return never
		}
		return bits.TrailingZeros64(v.unit.platforms & from.platforms)
	}
	slices.SortStableFunc(found, func(a, b *value) int { return rank(a) - rank(b) })
	count := 1
	for count < min(len(found), maxTwins) && found[count].isCallable() && rank(found[count]) < never {
		count++
	}
	return found[:count]
}

// linkInterfaces finds the interfaces that a type satisfies, among those that share a method's name with it.
func (s *session) linkInterfaces(typ *value) {
	methods, _ := s.methodSet(typ)
	var candidates []*value
	consider := func(space, name string) {
		for u, id := range s.exportsOf(s.filesForType(typ, space, name), space, name) {
			s.scan(len(candidates))
			if candidate := s.denote(u, id); !slices.ContainsFunc(candidates, candidate.sameNode) {
				candidates = append(candidates, candidate)
			}
		}
	}
	for _, method := range methods {
		consider(graph.InterfacesByMethod, method.node().Name)
	}
	for i := 0; i < len(candidates); i++ {
		iface := candidates[i]
		required, complete := s.methodSet(s.instanceOfType(iface))
		if !s.satisfies(typ, methods, iface, required) {
			continue
		}
		consider(graph.InterfacesByBase, iface.node().Name)
		line := typ.node().Line
		s.addEdge(s.home.nodeID(typ.index), iface.id(), graph.Implements, line, !complete)
		for _, wanted := range required {
			if own := findMethod(methods, wanted.node().Name); !own.has(graph.Abstract) {
				s.addEdge(own.id(), wanted.id(), graph.Overrides, line, !complete)
			}
		}
	}
}

// satisfies reports whether a type with some methods has all that an interface requires.
func (s *session) satisfies(typ *value, methods []*value, iface *value, required []*value) bool {
	for _, wanted := range required {
		own := findMethod(methods, wanted.node().Name)
		if own == nil || !wanted.has(graph.Exported) && own.unit.folder != wanted.unit.folder {
			return false
		}
	}
	// An interface that others cannot name, of one common method, says nothing of types elsewhere.
	s.consult(iface.unit, "")
	hidden := !iface.has(graph.Exported) || iface.unit.isTest()
	if hidden && iface.unit.folder != typ.unit.folder && len(required) == 1 && arity(s.signatureOf(required[0])) == 0 {
		return false
	}
	return len(required) > 0 && !slices.ContainsFunc(required, func(wanted *value) bool {
		return !s.identical(s.signatureOf(wanted), s.signatureOf(findMethod(methods, wanted.node().Name)), maxNesting)
	})
}

// methodSet lists a type's methods by name, promoted ones too, and reports whether that is all of them.
func (s *session) methodSet(typ *value) (methods []*value, complete bool) {
	add := func(method *value) {
		s.scan(len(methods))
		if method.isCallable() && findMethod(methods, method.node().Name) == nil {
			methods = append(methods, method)
		}
	}
	complete = true
	for _, ancestor := range s.lineage(typ) {
		switch {
		case !ancestor.is(instance):
			complete = complete && ancestor.name == "any"
		case ancestor.node().Kind == graph.Interface:
			for index := range ancestor.unit.MethodsIn(ancestor.index) {
				add(s.symbolAt(ancestor.unit, index))
			}
		case ancestor.node().Parent == 0:
			for _, method := range s.declaredMethods(ancestor) {
				add(method)
			}
		}
	}
	return methods, complete
}

func findMethod(methods []*value, name string) *value {
	for _, method := range methods {
		if method.node().Name == name {
			return method
		}
	}
	return nil
}

// declaredMethods lists those of a type in the files that can be built with it.
func (s *session) declaredMethods(typ *value) []*value {
	var methods []*value
	space := s.methodSpace(typ)
	for _, file := range s.filesForType(typ, space, "") {
		if u := s.unit(file); u == typ.unit || u.platforms&typ.unit.platforms != 0 {
			for id := range u.AllExported(space) {
				methods = append(methods, s.denote(u, id))
			}
		}
	}
	return methods
}

// filesForType is filesNear for a type that is one of a crowd. Any other may well have methods or interfaces in that many files.
func (s *session) filesForType(typ *value, space, name string) []graph.FileID {
	files := s.filesOffering(space, name)
	if len(files) > maxNamesakes {
		s.consult(typ.unit, "")
		if len(s.filesOffering(typ.unit.Setting(graph.SpaceSetting), typ.node().Name)) > maxNamesakes {
			files, _ = s.filesNear(typ.unit, space, name)
		}
	}
	return files
}

// identical compares two types, taking what is unknown or generic to match.
func (s *session) identical(a, b *value, depth int) bool {
	switch {
	case a.is(typeParam) || b.is(typeParam) || depth == 0:
		return true
	case a == nil || b == nil:
		return a == b
	case a.kind != b.kind || a.pointer != b.pointer:
		return false
	case a.kind == record:
		return true
	case a.kind == function:
		if arity(a) != arity(b) || isVariadic(a) != isVariadic(b) {
			return false
		}
		for i := range arity(a) {
			if !s.identical(s.param(a, i), s.param(b, i), depth-1) {
				return false
			}
		}
		return s.identical(s.returned(a), s.returned(b), depth-1)
	}
	sameName := a.sameType(b) || a.kind == foreign && stdlib.Unaliased(a.name) == stdlib.Unaliased(b.name)
	return sameName && slices.EqualFunc(a.args, b.args, func(a, b *value) bool { return s.identical(a, b, depth-1) })
}
