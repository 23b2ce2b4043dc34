package link

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

var cRules = rules{
	find:   modules.Include,
	member: cMember, definitions: cDefinitions, hierarchy: linkPrototypes,
}

func cMember(s *session, of *value, r request) *value {
	switch {
	case of.kind == space:
		return s.cName(of, r)
	case of.kind == external && of.of == nil: // a namespace outside the tree
		return &value{kind: external, name: r.name}
	case r.from.rules.overloads:
		return s.cppMember(of, r)
	}
	return s.usualMember(of, r)
}

// cName looks a name up in a namespace or, if it is unqualified, in those around it and those that the file uses.
func (s *session) cName(in *value, r request) *value {
	prefix, namespace, _ := strings.Cut(in.name, ":")
	prefix += ":"
	namespaces := []string{namespace}
	for prefix != graph.CSpace && namespace != "" {
		namespace = graph.OuterPath(namespace)
		namespaces = append(namespaces, namespace)
	}
	if prefix != graph.CSpace && in.unit.rules.overloads {
		namespaces = append(namespaces, s.usedNamespaces(in.unit)...)
	}
	for _, namespace := range namespaces {
		if found := s.includedIn(namespace, r.name, prefix); len(found) > 0 {
			return s.cChoice(found)
		}
	}
	for _, namespace := range namespaces {
		if found, exists := s.unseenIn(namespace, r, prefix); exists {
			return s.cChoice(found).inferredIf(true)
		}
	}
	return &value{kind: external, name: r.name}
}

// usedNamespaces lists those that a file opens with "using namespace".
func (s *session) usedNamespaces(u *unit) (namespaces []string) {
	s.consult(u, "")
	for _, id := range u.Opens {
		if used := s.denote(u, id); used.is(space) {
			namespaces = append(namespaces, strings.TrimPrefix(used.name, graph.CSpace))
		}
	}
	return namespaces
}

// ofKind keeps the types or the values among some declarations. A value hides a type of its name, and C calls no type.
func ofKind(found []*value, among string) []*value {
	isValue := func(v *value) bool { return v.is(symbol) && !isType(v) }
	found = slices.DeleteFunc(found, func(v *value) bool { return v == nil || among == graph.CTypes && isValue(v) })
	if slices.ContainsFunc(found, isValue) {
		return slices.DeleteFunc(found, isType)
	}
	return found
}

// includedIn lists what the home file and its includes declare under a name in a namespace.
func (s *session) includedIn(namespace, name, among string) []*value {
	t := s.translation()
	var found []*value
	for _, u := range t.sources {
		s.consult(u, namespace+name)
		found = s.appendExported(found, u, "", namespace+name)
	}
	// In C what the file defines for itself is all that the name can mean.
	if found = ofKind(found, among); len(found) > 0 && !s.home.rules.overloads && !slices.ContainsFunc(found, isPrototype) && (among == graph.CTypes || !isType(found[0])) {
		return found
	}
	for _, file := range s.filesOffering(graph.CSpace+namespace, name) {
		if t.includes(file) {
			found = s.appendExported(found, s.unit(file), graph.CSpace+namespace, name)
		}
	}
	if found = ofKind(found, among); len(found) == 0 && s.home.rules.overloads {
		for u, id := range s.exportsIn(graph.CNamespaces+namespace, name) {
			return []*value{s.denote(u, id)}
		}
	}
	return found
}

// unseenIn looks among the declarations that the home file is not seen to include: a header
// may count on its includer, an include may be lost, a type may be only announced. It also reports whether there are any.
func (s *session) unseenIn(namespace string, r request, among string) (found []*value, exists bool) {
	t, home := s.translation(), s.includer(s.home)
	if !t.gap && !home.header && r.from == s.home && among != graph.CTypes {
		return nil, false
	}
	files, seen := s.filesNear(s.home, graph.CSpace+namespace, r.name)
	if seen == seenSample {
		return nil, true
	}
	top, tied := -2, false
	for _, file := range files {
		u := s.unit(file)
		reach := modules.Serves(u.folder+"/", s.home.folder)
		// With the system's headers in play, a global name is likely theirs.
		if !graph.IsCHeader(path.Ext(u.path)) || u.isTest() && !s.home.isTest() || namespace == "" && (reach < 0 || t.hosted && u.folder != s.home.folder) {
			continue
		}
		if own := ofKind(s.appendExported(nil, u, graph.CSpace+namespace, r.name), among); len(own) > 0 && reach >= top {
			found, tied, top = own, reach == top, reach
		}
	}
	if tied {
		return nil, true
	}
	return found, len(found) > 0
}

// cChoice is what several declarations of one name come to: overloads, or twins for different builds.
func (s *session) cChoice(found []*value) *value {
	if len(found) <= 1 {
		return unite(found...)
	}
	if s.home.rules.overloads && !slices.ContainsFunc(found, func(v *value) bool { return !v.isCallable() || v.node().Kind == graph.Macro }) {
		// Of equals the first is taken, and a prototype has the default arguments.
		slices.SortStableFunc(found, func(a, b *value) int {
			return int(b.node().Flags&graph.Prototype) - int(a.node().Flags&graph.Prototype)
		})
		return &value{kind: overloads, args: found}
	}
	own := slices.DeleteFunc(slices.Clone(found), func(v *value) bool { return v.unit != s.home || isPrototype(v) })
	if len(own) > 0 {
		return unite(own...)
	}
	return unite(found...)
}
