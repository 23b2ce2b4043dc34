package link

import (
	"strings"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// This file knows the standard libraries only as far as objects of the tree pass through them.

// builtin is the type that an extractor names in OpBuiltin.
func (s *session) builtin(u *unit, name string) *value {
	if name == "string" && u.rules.coreSpace != "" {
		return typeOf(s.coreType(u, "String"))
	}
	return typeOf(&value{kind: foreign, name: name, shape: stdlib.ShapeOf(name)})
}

// libraryInstance is a value of a type outside the tree, which may be only a way to spell other types.
func (s *session) libraryInstance(u *unit, name string, args []*value) *value {
	v := &value{kind: foreign, name: name, args: args, shape: stdlib.ShapeOf(name)}
	if spell := u.rules.spell; spell != nil {
		return spell(s, v)
	}
	return v
}

// libraryResult is what a call of something outside the tree returns.
func (s *session) libraryResult(c call, callee *value) *value {
	if result := c.unit.rules.result; result != nil {
		return result(s, c, callee)
	}
	receiver := callee.of
	if synonym := c.unit.rules.synonym; synonym != nil && !c.isNew {
		callee = callee.with(func(v *value) { v.name = synonym(v.name) })
	}
	switch {
	case receiver.is(function) || receiver.isCallable():
		if callee.name == "bind" {
			return receiver
		}
		return s.returned(s.signatureOf(receiver))
	case receiver != nil && receiver.shape != stdlib.NoShape:
		if result, known := s.containerMethod(c, receiver, callee.name); known {
			return result
		}
	case receiver == nil || receiver.kind == external:
		if result, known := s.libraryFunction(c, callee.name); known {
			return result
		}
	}
	name := callee.name
	switch rules := c.unit.rules; {
	case c.isNew || rules.typeVariables && isCapitalized(name):
		return &value{kind: foreign, name: name, shape: stdlib.ShapeOf(name)}
	case receiver.is(foreign) && strings.EqualFold(receiver.name, "string") && !rules.overloads:
		return opaque
	case rules.dynamic || receiver != nil && len(receiver.args) > 0 || rules.overloads && len(c.args) > 0:
		return nil // it may hand back an object of the tree
	}
	return opaque
}

// containerMethod is the result of a method of a list, map, tuple or promise.
func (s *session) containerMethod(c call, of *value, method string) (result *value, known bool) {
	callback := func() *value { return s.returned(s.signatureOf(s.argument(c, 0))) }
	if of.shape == stdlib.Map {
		switch method {
		case "get", "pop", "setdefault", "remove", "put", "getOrDefault", "putIfAbsent", "computeIfAbsent", "compute", "merge":
			return of.arg(1), true
		case "values":
			return container(stdlib.List, of.arg(1)), true
		case "keys", "keySet":
			return container(stdlib.List, of.arg(0)), true
		case "items", "entries", "entrySet":
			return container(stdlib.List, mapEntry(of)), true
		case "copy":
			return of, true
		}
		return nil, false
	}
	switch method {
	case "getValue":
		return of.arg(1), true
	case "get", "getKey", "at", "pop", "popleft", "shift", "find", "findLast", "next", "poll", "take", "remove", "getFirst",
		"getLast", "removeFirst", "removeLast", "pollFirst", "pollLast", "peekFirst", "peekLast", "first", "last",
		"nextElement", "orElse", "orElseGet", "orElseThrow", "deref", "result", "newInstance", "cast", "Load", "Swap",
		"__enter__", "__next__":
		return of.arg(0), true
	case "peek":
		if len(c.args) == 0 {
			return of.arg(0), true
		}
		return of, true
	case "filter", "slice", "splice", "concat", "sort", "sorted", "toSorted", "reverse", "reversed", "values", "keys", "copy",
		"clone", "union", "difference", "intersection", "iterator", "listIterator", "stream", "parallelStream", "distinct",
		"limit", "skip", "findFirst", "findAny", "min", "max", "toList", "toArray", "subList", "catch", "finally", "__iter__":
		return of, true
	case "entries":
		return container(stdlib.List, container(stdlib.Tuple, nil, of.arg(0))), true
	case "map", "then", "thenApply":
		return container(of.shape, awaited(callback())), true
	case "flatMap":
		return container(stdlib.List, s.element(callback())), true
	}
	return nil, false
}

// libraryFunction is the result of a function that the caller's rules.library lists.
func (s *session) libraryFunction(c call, name string) (result *value, known bool) {
	first := func() *value { return s.argument(c, 0) }
	listOf := func(i int) *value { return container(stdlib.List, s.element(s.argument(c, i))) }
	if !graph.Among(name, c.unit.rules.library) {
		return nil, false
	}
	switch name {
	case "new", "make", "cast":
		if len(c.args) > 0 && (c.unit.rules.dynamic || first().is(typeObject) || first().is(external) || first().is(module)) {
			return s.instanceAt(c.unit, c.args[0]), true
		}
		return first(), true
	case "type":
		return typeOf(first()), true
	case "next", "min", "max":
		if len(c.args) > 1 && !c.unit.rules.dynamic {
			return first(), true
		}
		return s.element(first()), true
	case "list", "set", "tuple", "frozenset", "sorted", "reversed", "iter", "deque", "chain", "from", "stream", "Collect", "Sorted":
		return listOf(0), true
	case "filter":
		return listOf(1), true
	case "enumerate":
		return container(stdlib.List, container(stdlib.Tuple, nil, s.element(first()))), true
	case "zip":
		return container(stdlib.List, container(stdlib.Tuple, s.element(first()), s.element(s.argument(c, 1)))), true
	case "values", "Values":
		return container(stdlib.List, each(first(), s.indexed)), true
	case "entries":
		return container(stdlib.List, container(stdlib.Tuple, nil, each(first(), s.indexed))), true
	case "of", "ofNullable", "asList", "singletonList":
		if element := first(); element.is(foreign) && element.name == "array" {
			return element, true
		}
		return container(stdlib.List, first()), true
	case "property", "cached_property":
		return s.returned(s.signatureOf(first())), true
	case "defaultdict":
		return container(stdlib.Map, nil, s.returned(s.signatureOf(first()))), true
	case "dict":
		return container(stdlib.Map), true
	case "str", "repr", "int", "len", "open":
		return opaque, true
	case "all":
		return container(stdlib.Promise, container(stdlib.List, awaited(s.element(first())))), true
	case "resolve":
		return container(stdlib.Promise, awaited(first())), true
	}
	return first(), true // the rest hand back their first argument, or a copy
}

// libraryCallback is the type of a function that is given to a method of a container.
func (s *session) libraryCallback(c call, callee *value) *value {
	if callback := c.unit.rules.callback; callback != nil {
		return callback(s, c, callee)
	}
	of := callee.of
	switch {
	case of == nil || of.shape == stdlib.NoShape:
		return nil
	case of.shape == stdlib.Map && s.home.rules.dynamic:
		return &value{kind: function, args: []*value{of.arg(1), of.arg(0)}}
	case of.shape == stdlib.Map:
		return &value{kind: function, args: of.args}
	case callee.name == "reduce" && s.home.rules.dynamic:
		return &value{kind: function, args: []*value{nil, of.arg(0)}}
	case callee.name == "catch" || callee.name == "exceptionally":
		return nil
	case graph.Among(callee.name, "sort sorted toSorted min max reduce"):
		return &value{kind: function, args: []*value{of.arg(0), of.arg(0)}}
	}
	return &value{kind: function, args: []*value{of.arg(0)}}
}
