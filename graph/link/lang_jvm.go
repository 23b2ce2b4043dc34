package link

import (
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var javaRules = rules{
	find: modules.JVM, submodules: true, choose: chooseInPackage, receiverFirst: true,
	overloads: true, coreSpace: graph.JVMSpace + "java.lang", rootType: "Object",
	iterate: "iterator", next: "next", spell: spellJava,
	library: "of ofNullable asList singletonList stream copyOf requireNonNull checkNotNull " +
		"unmodifiableList unmodifiableSet unmodifiableMap unmodifiableCollection spy verify",
}

var kotlinRules = rules{
	find: modules.JVM, submodules: true, choose: chooseInPackage,
	overloads: true, outerOverloads: true, position: trailingLambda, coreSpace: graph.JVMSpace + "java.lang", rootType: "Object",
	iterate: "iterator", next: "next", indexMember: "get",
	spell: spellKotlin, synonym: stdlib.KotlinSynonym, library: "of requireNotNull checkNotNull",
	lend: lendKotlin, extend: extendKotlin, redirect: classOrFactory,
}

var scalaRules = rules{
	find: modules.JVM, submodules: true, choose: chooseInPackage, order: rightmostFirst,
	overloads: true, coreSpace: graph.JVMSpace + "java.lang",
	spell: spellKotlin, synonym: stdlib.ScalaSynonym, library: "of",
	lend: lendScala, extend: extendScala, redirect: redirectScala, unbound: innerPackage,
}

func spellJava(_ *session, v *value) *value {
	f := &value{kind: function, name: v.name}
	switch v.name {
	case "Runnable":
	case "Supplier", "Callable":
		f.of = v.arg(0)
	case "Consumer", "Predicate", "ToIntFunction", "ToLongFunction", "ToDoubleFunction":
		f.args = []*value{v.arg(0)}
	case "BiConsumer", "BiPredicate":
		f.args = []*value{v.arg(0), v.arg(1)}
	case "Function":
		f.args, f.of = []*value{v.arg(0)}, v.arg(1)
	case "BiFunction":
		f.args, f.of = []*value{v.arg(0), v.arg(1)}, v.arg(2)
	case "UnaryOperator":
		f.args, f.of = []*value{v.arg(0)}, v.arg(0)
	case "Comparator", "BinaryOperator":
		f.args = []*value{v.arg(0), v.arg(0)}
	default:
		return v
	}
	return f
}

// chooseInPackage keeps the functions of one name together as overloads, whichever files declare them.
func chooseInPackage(from *unit, found []*value) []*value {
	var functions, others []*value
	for _, v := range found {
		switch {
		case v.is(symbol) && v.unit != from && v.has(graph.Private):
		case v.isCallable() && v.unit.isTest() && !from.isTest():
		case v.isCallable() && !v.has(graph.Property):
			functions = append(functions, v)
		default:
			others = append(others, v)
		}
	}
	if others = chooseClosest(from, others); len(functions) == 0 {
		return others
	}
	sortClosestFirst(from, functions)
	return append(others, &value{kind: overloads, args: functions})
}

// spellKotlin gives the types of Kotlin and Scala the names that Java has for them.
func spellKotlin(s *session, v *value) *value {
	switch name := strings.TrimSuffix(strings.TrimPrefix(v.name, "Mutable"), "Of"); name {
	case "Int", "Long", "Short", "Byte", "Char", "Float", "Double", "Boolean":
		v.name = strings.ToLower(name)
	case "Any", "AnyRef":
		v.name = "Object"
	case "Nothing":
		return nullValue
	case "Array", "array":
		v.name, v.shape = "array", stdlib.List
	case "Pair", "Triple":
		v.shape = stdlib.Tuple
	case "List", "Set", "Collection", "list", "set", "mutableList", "mutableSet", "arrayList", "hashSet", "emptyList",
		"Flow", "StateFlow", "LiveData", "Lazy", "Deferred", "SparseArray",
		"Option", "Try", "IndexedSeq", "LazyList", "Buffer", "ListBuffer", "ArrayBuffer", "Traversable", "TraversableOnce", "IterableOnce":
		v.shape = stdlib.List
	case "Map", "map", "mutableMap", "hashMap", "linkedMap":
		v.shape = stdlib.Map
	}
	return spellJava(s, v)
}

// inCompanion finds a member in the companion of a class or of one of its ancestors.
func (s *session) inCompanion(classes []*value, r request) *value {
	for _, class := range classes {
		if !class.is(instance) {
			continue
		}
		for _, companion := range s.lenders(class) {
			found := s.guarded(activity{class.unit, class.index, "companion " + r.name}, func() *value { return s.objectMember(companion, r, false) })
			if !isMissing(found) {
				return found
			}
		}
	}
	return nil
}

// lendKotlin adds a class's companion, and what Java sees: INSTANCE, getters and setters.
func lendKotlin(s *session, of *value, r request, _ bool, found *value) *value {
	if r.name == "INSTANCE" {
		return of
	}
	if found.is(overloads) { // they may all want other arguments
		return found.with(func(v *value) { v.of = orElse(v.of, func() *value { return s.inCompanion(s.lineage(of), r) }) })
	}
	found = orElse(found, func() *value { return s.inCompanion(s.lineage(of), r) })
	if !isMissing(found) || !r.method || r.from.rules.lend != nil {
		return found
	}
	name := r.name
	if len(name) > 3 && (name[:3] == "get" || name[:3] == "set") {
		name = strings.ToLower(name[3:4]) + name[4:]
	}
	if field := s.member(of, request{from: r.from, name: name}); field.is(symbol) && field.node().Kind.IsData() {
		return &value{kind: overloads, args: []*value{field}, of: field}
	}
	return found
}

// extendKotlin adds extensions, and Java's getters as properties.
func extendKotlin(s *session, of *value, r request, _ bool, found *value) *value {
	hidden := isMissing(found) || found.is(overloads) || found.is(symbol) && found.unit.rules != r.from.rules && found.has(graph.Private)
	if !r.method && hidden && (of.is(instance) || of.is(super)) && r.name != "" && !isCapitalized(r.name) {
		name := "get" + strings.ToUpper(r.name[:1]) + r.name[1:]
		if strings.HasPrefix(r.name, "is") {
			name = r.name
		}
		getters := s.guarded(activity{of.unit, of.index, "getter " + name}, func() *value {
			return s.objectMember(of, request{from: r.from, name: name, method: true}, false)
		})
		getter, _, _ := s.choose(call{unit: r.from}, getters)
		if getter.isCallable() && getter.unit.rules != r.from.rules {
			return getter.with(func(v *value) { v.read = true })
		}
	}
	if held := heldBy(found, r); held != nil {
		return held
	}
	return s.withExtensions(graph.JVMExtensions, of, r, found)
}

// heldBy is what a property of a library's container gives.
func heldBy(member *value, r request) *value {
	if r.method || !member.is(external) || !member.of.is(foreign) || member.of.shape == stdlib.NoShape {
		return nil
	}
	switch holder := member.of; r.name {
	case "values":
		return container(stdlib.List, holder.arg(1))
	case "keys":
		return container(stdlib.List, holder.arg(0))
	case "entries":
		return container(stdlib.List, mapEntry(holder))
	case "size", "length":
		return &value{kind: foreign, name: "int"}
	case "value", "second":
		return holder.arg(max(len(holder.args)-1, 0))
	case "key", "first", "head", "last", "get", "orNull", "next":
		return holder.arg(0)
	case "java", "tail", "init", "reverse", "distinct", "sorted", "iterator", "headOption", "lastOption", "toList", "toSeq", "toSet", "toArray", "toVector":
		return holder
	}
	return nil
}

// classOrFactory chooses between a class and the factory functions of its name.
func classOrFactory(s *session, c call) *value {
	choices := c.callee.choices()
	if i := slices.IndexFunc(choices, func(v *value) bool { return v.is(overloads) }); i >= 0 && len(choices) > 1 {
		if target, _, _ := s.choose(c, choices[i]); target != nil && !c.isNew {
			return choices[i]
		}
		return choices[0]
	}
	return c.callee
}

// trailingLambda gives a last argument that is a function to the last parameter, past any that have defaults.
func trailingLambda(s *session, f *value, c call, i int) int {
	if last := arity(f) - 1; last >= 0 && i == len(c.args)-1 && c.unit.Exprs[c.args[i]].Op == graph.OpFunc && s.param(f, last).is(function) {
		return last
	}
	return i
}

// rightmostFirst is Scala's linearization: a later trait comes before an earlier one.
func rightmostFirst(lines [][]*value) []*value {
	slices.Reverse(lines)
	return lastOccurrences(lines)
}

// lendScala takes the name of a class, where it is used as a value, for its companion.
func lendScala(s *session, of *value, r request, static bool, found *value) *value {
	if static {
		if member := s.inCompanion([]*value{of}, r); member != nil {
			return member
		}
	}
	return found
}

func extendScala(s *session, of *value, r request, _ bool, found *value) *value {
	if of.kind == overloads || of.isCallable() { // a method that is called without parentheses
		return s.guarded(activity{of.unit, of.index, "read " + r.name}, func() *value { return s.member(s.result(call{unit: r.from, callee: of}), r) })
	}
	if held := heldBy(found, r); held != nil {
		return held
	}
	return s.withExtensions(graph.JVMExtensions, of, r, found)
}

// redirectScala turns the call of an object into that of its apply. A class's constructor stands in for a missing one.
func redirectScala(s *session, c call) *value {
	if c.callee = classOrFactory(s, c); c.isNew || c.callee.is(overloads) {
		return c.callee
	}
	r, called := request{from: c.unit, name: "apply", method: true}, s.content(c.callee)
	var apply *value
	switch {
	case called.is(typeObject) && called.of.is(instance) && !called.of.has(graph.Static):
		apply = s.inCompanion([]*value{called.of}, r)
	case called.is(typeObject), called.is(instance):
		apply = s.member(called, r)
	}
	if !apply.is(overloads) {
		return c.callee
	}
	if target, _, _ := s.choose(c, apply); target == nil {
		return c.callee
	}
	return apply
}

// innerPackage finds a package by its name within one that the file has opened.
func innerPackage(s *session, u *unit, name string) *value {
	if isCapitalized(name) {
		return nil
	}
	for _, id := range u.Opens {
		if outer := u.Exprs[id]; outer.Op == graph.OpModule {
			if inner := (&value{kind: module, unit: u, name: u.Names[outer.A] + "." + name}); s.find(inner).InTree() {
				return inner
			}
		}
	}
	return nil
}
