package link

import (
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var cppRules = rules{
	find:   modules.Include,
	member: cMember, definitions: cDefinitions, hierarchy: linkPrototypes,
	overloads: true, virtual: true, callMember: "operator()", iterate: "begin", next: "operator*",
	spell: spellCpp, result: cppResult, fit: cppFit, nested: cppNested,
}

// handle is the name that all of the library's smart pointers, optionals and iterators are given.
const handle = "handle"

func spellCpp(_ *session, v *value) *value {
	switch v.name {
	case "unique_ptr", "shared_ptr", "weak_ptr", "auto_ptr", "scoped_ptr", "intrusive_ptr", "optional", "expected", "make_unique", "make_shared",
		"QPointer", "QScopedPointer", "QSharedPointer":
		v.name, v.shape = handle, stdlib.NoShape
	case "vector", "span", "queue", "stack", "priority_queue", "forward_list", "multiset", "unordered_set", "initializer_list", "QList", "QVector":
		v.shape = stdlib.List
	case "unordered_map", "multimap", "flat_hash_map":
		v.shape = stdlib.Map
	case "pair":
		v.shape = stdlib.Tuple
	}
	return v
}

func isAccess(name string) bool {
	return name == "operator->" || name == "operator*" || name == "operator[]"
}

// cppMember adds pointers, pairs and iterators to the usual members.
func (s *session) cppMember(of *value, r request) *value {
	switch {
	case of.pointer && isAccess(r.name):
		return returning(of.with(func(v *value) { v.pointer = false }))
	case of.kind == foreign && of.shape == stdlib.Tuple && r.name == "first":
		return of.arg(0)
	case of.kind == foreign && of.shape == stdlib.Tuple && r.name == "second":
		return of.arg(1)
	case of.kind == typeObject && strings.HasSuffix(r.name, "iterator") && s.contents(of.of).is(foreign):
		return typeOf(&value{kind: foreign, name: handle, args: []*value{s.element(s.contents(of.of))}})
	}
	found := s.usualMember(of, r)
	if found != nil && found.kind != external || of.kind != instance && of.kind != typeParam {
		return found
	}
	if r.name == "operator->" && found == nil { // a pointer that came out of a template
		return returning(of)
	}
	return orElse(found, func() *value { return cppNested(s, of, r) })
}

// cppNested finds a class that is defined outside the class or namespace that it belongs to.
func cppNested(s *session, of *value, r request) *value {
	if of.is(space) {
		return s.cName(of, r)
	}
	if !of.is(instance) {
		return nil
	}
	for u, id := range s.exportsIn(graph.CMembers+of.node().Name, r.name) {
		if nested := s.denote(u, id); isType(nested) && s.translation().includes(u.id) {
			return nested
		}
	}
	return nil
}

func cppResult(s *session, c call, callee *value) *value {
	of := callee.of
	if of == nil {
		switch callee.name {
		case "move", "forward", "ref", "cref", "min", "max":
			return s.argument(c, 0)
		case "string", "to_string":
			return &value{kind: foreign, name: "string"}
		}
		return nil
	}
	switch callee.name {
	case "operator->", "operator*", "value":
		if of.name == handle || of.name == "array" {
			return of.arg(0)
		}
		if callee.name == "operator->" {
			return of
		}
	case "get", "release", "data":
		return of.arg(0).with(func(v *value) { v.pointer = true })
	case "lock", "substr":
		return of
	case "operator[]", "at", "front", "back", "top":
		return s.indexed(of)
	case "begin", "end", "cbegin", "cend", "rbegin", "rend", "find", "lower_bound", "upper_bound":
		if of.shape != stdlib.NoShape {
			return &value{kind: foreign, name: handle, args: []*value{s.element(of)}}
		}
	case "c_str":
		return &value{kind: foreign, name: "char", pointer: true}
	case "size", "length":
		return &value{kind: foreign, name: "size_t"}
	}
	return nil
}

func isArithmetic(v *value) bool {
	return v.kind == foreign && !v.pointer && (v.name == "boolean" || stdlib.NumericRank(v.name[strings.LastIndex(v.name, " ")+1:]) > 0 ||
		v.name == "unsigned" || strings.HasSuffix(v.name, "_t")) || v.kind == instance && !v.pointer && v.node().Kind == graph.Enum
}

// cppFit rules nothing out, since a constructor or an operator may convert.
func cppFit(s *session, param, arg *value) int {
	const barely = 1
	if arg.is(foreign) && arg.name == "array" {
		if arg = arg.arg(0).with(func(v *value) { v.pointer = true }); arg == nil {
			return unknownFit
		}
	}
	isObject := func(v *value) bool { return v.kind == instance || v.kind == foreign }
	switch {
	case arg.kind == null:
		return max(fitIf(param.pointer, exactFit), barely)
	case param.kind == typeParam:
		return exactFit - 50
	case !isObject(param) || !isObject(arg):
		return unknownFit
	}
	if found, distance := s.as(arg, param); found != nil && param.pointer == arg.pointer {
		return exactFit - distance
	}
	switch {
	case isArithmetic(param) && isArithmetic(arg):
		return fitIf(param.kind == foreign, convertible) + barely
	case param.pointer && arg.pointer:
		return fitIf(param.name == "void", convertible) + barely
	case param.pointer || isArithmetic(param):
		return barely
	case arg.pointer && arg.name == "char" && strings.HasPrefix(param.name, "string"):
		return convertible
	}
	return unknownFit / 2
}
