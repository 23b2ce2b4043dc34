package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var rubyRules = rules{
	find: modules.Ruby, choose: chooseMainPart, order: lastOccurrences,
	dynamic: true, staticApart: true, nestedSpaces: true, testsApart: true,
	constructor: "initialize", member: rubyMember, lend: lendRuby, extend: extendRuby, synonym: stdlib.RubySynonym,
}

// rubyMember finds a class's own constant without its ancestors, of which that constant may be one.
func rubyMember(s *session, of *value, r request) *value {
	if of.is(symbol) && of.partsSpace() != "" && !r.method && isCapitalized(r.name) {
		if own := s.membersOfParts(of, r, true); len(own) > 0 {
			return own[0]
		}
	}
	return s.usualMember(of, r)
}

// lendRuby finds inner namespaces, the methods of extended modules, and what a mixin expects of its hosts.
func lendRuby(s *session, of *value, r request, static bool, found *value) *value {
	switch {
	case !isMissing(found):
		return found
	case !r.method && static:
		return s.innerSpace(of.partsSpace(), r)
	case static:
		found = orElse(found, func() *value { return s.inStaticMixins(of, r) })
	}
	if !of.self || !isMissing(found) {
		return found
	}
	if !static && of.node().Name == "ClassMethods" {
		return orElse(found, func() *value { return s.besideClassMethods(of, r) })
	}
	return orElse(found, func() *value { return s.inHosts(graph.RubyHosts, of, r, static) })
}

// inStaticMixins looks in the modules that a class and its ancestors extend.
func (s *session) inStaticMixins(class *value, r request) *value {
	for _, ancestor := range s.lineage(class) {
		if !ancestor.is(instance) {
			continue
		}
		for _, mixin := range s.staticMixins(ancestor) {
			if found := s.inherited(mixin, s.lineage(mixin), r, false); !isMissing(found) {
				return s.complete(found, &env{self: typeOf(class)})
			}
		}
	}
	return nil
}

// besideClassMethods looks where a concern's ClassMethods end up: on the classes that include the concern.
func (s *session) besideClassMethods(module *value, r request) *value {
	parent := module.node().Parent
	if parent == 0 {
		return nil
	}
	concern := s.selfOf(s.symbolAt(module.unit, parent))
	return s.guarded(activity{module.unit, module.index, "beside " + r.name}, func() *value { return s.member(typeOf(concern), r) })
}

// extendRuby finds the methods that the tree adds to the core classes.
func extendRuby(s *session, of *value, r request, static bool, found *value) *value {
	if !isMissing(found) || !r.method && of.kind != external {
		return found
	}
	if static && of.is(instance) && isFinder(r.name) && found.is(external) && found.of.is(foreign) && found.of.name == "Base" {
		return &value{kind: external, name: "first", of: container(stdlib.List, of.inferredIf(true))}
	}
	name, classes := r.name, []string{"Object", "Kernel"}
	switch {
	case of.kind == external && of.of == nil:
		if classes = []string{of.name}; r.method {
			name = graph.StaticPrefix + name
		}
	case of.kind == super:
		return found
	case static:
		classes = []string{"Class", "Module", "Object", "Kernel"}
	case of.kind == foreign:
		classes = append(coreAncestors(of), classes...)
	case of.kind == instance && found != nil:
		classes = append(coreAncestors(found.of), classes...)
	}
	for _, class := range classes {
		added := slices.DeleteFunc(s.visibleIn(graph.RubySpace+"."+class, name, r.from), func(v *value) bool {
			// Another script's function does not hide what a library's class may have.
			return v.kind != symbol || v.node().Kind == graph.Function && v.unit != r.from && found != nil && of.name != "Object"
		})
		if len(added) > 0 {
			return unite(chooseMainPart(r.from, added)...)
		}
	}
	return found
}

// coreAncestors names the core classes of a value, Object and Kernel aside.
func coreAncestors(v *value) []string {
	switch {
	case !v.is(foreign) || v.name == "Object":
		return nil
	case v.name == "string":
		return []string{"String"}
	case v.name == "Integer" || v.name == "Float":
		return []string{v.name, "Numeric"}
	case v.name == "Hash" || v.name == "Range" || v.name == "Set":
		return []string{v.name, "Enumerable"}
	case v.shape == stdlib.List:
		return []string{"Array", "Enumerable"}
	}
	return []string{v.name}
}

// isFinder reports whether a method of an Active Record class returns one record.
func isFinder(name string) bool {
	switch name {
	case "find", "find_by", "find_by!", "first", "last", "take", "create", "create!", "find_or_create_by", "find_or_create_by!", "find_or_initialize_by":
		return true
	}
	return false
}
