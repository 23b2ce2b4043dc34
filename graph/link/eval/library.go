package eval

import (
	"strings"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// This file knows the standard libraries only as far as objects of the tree pass through them.

// builtin is the type that an extractor names in OpBuiltin.
func (s *Session) builtin(u *Unit, name string) *Value {
	if name == "string" && u.Rules.Types.CoreSpace != "" {
		return TypeOf(s.coreType(u, "String"))
	}
	return TypeOf(&Value{Kind: Foreign, Name: name, Shape: stdlib.ShapeOf(name)})
}

// LibraryInstance is a value of a type outside the tree, which may be only a way to spell other types.
func (s *Session) LibraryInstance(u *Unit, name string, args []*Value) *Value {
	v := &Value{Kind: Foreign, Name: name, Args: args, Shape: stdlib.ShapeOf(name)}
	if spell := u.Rules.Library.Type; spell != nil {
		return spell(s, v)
	}
	return v
}

// libraryResult is what a call of something outside the tree returns.
func (s *Session) libraryResult(c Call, callee *Value) *Value {
	if result := c.Unit.Rules.Library.Result; result != nil {
		return result(s, c, callee)
	}
	receiver := callee.Of
	if synonym := c.Unit.Rules.Library.Synonym; synonym != nil && !c.IsNew {
		callee = callee.With(func(v *Value) { v.Name = synonym(v.Name) })
	}
	switch {
	case receiver.Is(Function) || receiver.IsCallable():
		if callee.Name == "bind" {
			return receiver
		}
		return s.ReturnType(s.SignatureOf(receiver))
	case receiver != nil && receiver.Shape != stdlib.NoShape:
		if result, known := s.containerMethod(c, receiver, callee.Name); known {
			return result
		}
	case receiver == nil || receiver.Kind == External:
		if result, known := s.libraryFunction(c, callee.Name); known {
			return result
		}
	}
	name := callee.Name
	switch rules := c.Unit.Rules; {
	case c.IsNew || rules.Types.TypeVariables && IsCapitalized(name):
		return &Value{Kind: Foreign, Name: name, Shape: stdlib.ShapeOf(name)}
	case receiver.Is(Foreign) && strings.EqualFold(receiver.Name, "string") && !rules.Overloads:
		return Opaque
	case rules.Dynamic || receiver != nil && len(receiver.Args) > 0 || rules.Overloads && len(c.Args) > 0:
		return nil // it may hand back an object of the tree
	}
	return Opaque
}

// containerMethod is the result of a method of a list, map, tuple or promise.
func (s *Session) containerMethod(c Call, of *Value, method string) (result *Value, known bool) {
	callback := func() *Value { return s.ReturnType(s.SignatureOf(s.Argument(c, 0))) }
	if of.Shape == stdlib.Map {
		switch method {
		case "get", "pop", "setdefault", "remove", "put", "getOrDefault", "putIfAbsent",
			"computeIfAbsent", "compute", "merge":
			return of.Arg(1), true
		case "values":
			return Container(stdlib.List, of.Arg(1)), true
		case "keys", "keySet":
			return Container(stdlib.List, of.Arg(0)), true
		case "items", "entries", "entrySet":
			return Container(stdlib.List, MapEntry(of)), true
		case "copy":
			return of, true
		}
		return nil, false
	}
	switch method {
	case "getValue":
		return of.Arg(1), true
	case "get", "getKey", "at", "pop", "popleft", "shift", "find", "findLast", "next", "poll", "take",
		"remove", "getFirst",
		"getLast", "removeFirst", "removeLast", "pollFirst", "pollLast", "peekFirst", "peekLast", "first", "last",
		"nextElement", "orElse", "orElseGet", "orElseThrow", "deref", "result", "newInstance", "cast", "Load", "Swap",
		"__enter__", "__next__":
		return of.Arg(0), true
	case "peek":
		if len(c.Args) == 0 {
			return of.Arg(0), true
		}
		return of, true
	case "filter", "slice", "splice", "concat", "sort", "sorted", "toSorted", "reverse", "reversed",
		"values", "keys", "copy",
		"clone", "union", "difference", "intersection", "iterator", "listIterator", "stream",
		"parallelStream", "distinct",
		"limit", "skip", "findFirst", "findAny", "min", "max", "toList", "toArray", "subList", "catch",
		"finally", "__iter__":
		return of, true
	case "entries":
		return Container(stdlib.List, Container(stdlib.Tuple, nil, of.Arg(0))), true
	case "map", "then", "thenApply":
		return Container(of.Shape, Awaited(callback())), true
	case "flatMap":
		return Container(stdlib.List, s.Element(callback())), true
	}
	return nil, false
}

// libraryFunction is the result of a function that the caller's rules.Library.Functions lists.
func (s *Session) libraryFunction(c Call, name string) (result *Value, known bool) {
	first := func() *Value { return s.Argument(c, 0) }
	listOf := func(i int) *Value { return Container(stdlib.List, s.Element(s.Argument(c, i))) }
	if !graph.Among(name, c.Unit.Rules.Library.Functions) {
		return nil, false
	}
	switch name {
	case "new", "make", "cast":
		if len(c.Args) > 0 &&
			(c.Unit.Rules.Dynamic || first().Is(TypeObject) || first().Is(External) || first().Is(Module)) {
			return s.InstanceAt(c.Unit, c.Args[0]), true
		}
		return first(), true
	case "type":
		return TypeOf(first()), true
	case "next", "min", "max":
		if len(c.Args) > 1 && !c.Unit.Rules.Dynamic {
			return first(), true
		}
		return s.Element(first()), true
	case "list", "set", "tuple", "frozenset", "sorted", "reversed", "iter", "deque", "chain", "from",
		"stream", "Collect", "Sorted":
		return listOf(0), true
	case "filter":
		return listOf(1), true
	case "enumerate":
		return Container(stdlib.List, Container(stdlib.Tuple, nil, s.Element(first()))), true
	case "zip":
		return Container(stdlib.List, Container(stdlib.Tuple, s.Element(first()), s.Element(s.Argument(c, 1)))), true
	case "values", "Values":
		return Container(stdlib.List, Each(first(), s.Indexed)), true
	case "entries":
		return Container(stdlib.List, Container(stdlib.Tuple, nil, Each(first(), s.Indexed))), true
	case "of", "ofNullable", "asList", "singletonList":
		if element := first(); element.Is(Foreign) && element.Name == "array" {
			return element, true
		}
		return Container(stdlib.List, first()), true
	case "property", "cached_property":
		return s.ReturnType(s.SignatureOf(first())), true
	case "defaultdict":
		return Container(stdlib.Map, nil, s.ReturnType(s.SignatureOf(first()))), true
	case "dict":
		return Container(stdlib.Map), true
	case "str", "repr", "int", "len", "open":
		return Opaque, true
	case "all":
		return Container(stdlib.Promise, Container(stdlib.List, Awaited(s.Element(first())))), true
	case "resolve":
		return Container(stdlib.Promise, Awaited(first())), true
	}
	return first(), true // the rest hand back their first argument, or a copy
}

// libraryCallback is the type of a function that is given to a method of a container.
func (s *Session) libraryCallback(c Call, callee *Value) *Value {
	if callback := c.Unit.Rules.Library.Callback; callback != nil {
		return callback(s, c, callee)
	}
	of := callee.Of
	switch {
	case of == nil || of.Shape == stdlib.NoShape:
		return nil
	case of.Shape == stdlib.Map && s.Home.Rules.Dynamic:
		return &Value{Kind: Function, Args: []*Value{of.Arg(1), of.Arg(0)}}
	case of.Shape == stdlib.Map:
		return &Value{Kind: Function, Args: of.Args}
	case callee.Name == "reduce" && s.Home.Rules.Dynamic:
		return &Value{Kind: Function, Args: []*Value{nil, of.Arg(0)}}
	case callee.Name == "catch" || callee.Name == "exceptionally":
		return nil
	case graph.Among(callee.Name, "sort sorted toSorted min max reduce"):
		return &Value{Kind: Function, Args: []*Value{of.Arg(0), of.Arg(0)}}
	}
	return &Value{Kind: Function, Args: []*Value{of.Arg(0)}}
}
