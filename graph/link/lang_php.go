package link

import (
	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var phpRules = rules{
	find: modules.PHP, order: interfacesLast, entryOf: mapValue,
	dynamic: true, spell: spellPHP, lend: lendPHP,
	constructor: "__construct", callMember: "__invoke", indexMember: "offsetGet", iterate: "getIterator", next: "current",
	synonym: stdlib.PHPSynonym, library: "next copy",
}

// interfacesLast looks for a method's code in traits and parents before it settles for an interface's declaration.
func interfacesLast(lines [][]*value) []*value {
	var classes, interfaces []*value
	for _, ancestor := range lastOccurrences(lines) {
		if interfaceRank(ancestor) > 0 {
			interfaces = append(interfaces, ancestor)
		} else {
			classes = append(classes, ancestor)
		}
	}
	return append(classes, interfaces...)
}

func spellPHP(_ *session, v *value) *value {
	switch v.name {
	case "class-string":
		return typeOf(v.arg(0))
	case "array", "Collection", "Generator", "Iterator", "Traversable", "IteratorAggregate", "ArrayIterator":
		if len(v.args) > 1 {
			return container(stdlib.List, v.args[1]) // after the type of its keys
		}
		return container(stdlib.List, v.args...)
	}
	return v
}

// lendPHP finds what a class forwards to its mixins, and what a trait expects of the classes that use it.
func lendPHP(s *session, of *value, r request, static bool, found *value) *value {
	if !isMissing(found) {
		return found
	}
	for _, ancestor := range s.ancestry(of) {
		if !ancestor.is(instance) {
			continue
		}
		for _, target := range s.lenders(ancestor) {
			lent := s.guarded(activity{ancestor.unit, ancestor.index, "lent " + r.name}, func() *value { return s.member(target, r) })
			if !isMissing(lent) {
				return lent.inferredIf(true)
			}
		}
	}
	if of.self {
		return orElse(found, func() *value { return s.inHosts(graph.PHPHosts, of, r, static) })
	}
	return found
}
