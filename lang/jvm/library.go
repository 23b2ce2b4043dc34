package jvm

import (
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

func javaType(_ *eval.Session, v *eval.Value) *eval.Value {
	f := &eval.Value{Kind: eval.Function, Name: v.Name}
	switch v.Name {
	case "Runnable":
	case "Supplier", "Callable":
		f.Of = v.Arg(0)
	case "Consumer", "Predicate", "ToIntFunction", "ToLongFunction", "ToDoubleFunction":
		f.Args = []*eval.Value{v.Arg(0)}
	case "BiConsumer", "BiPredicate":
		f.Args = []*eval.Value{v.Arg(0), v.Arg(1)}
	case "Function":
		f.Args, f.Of = []*eval.Value{v.Arg(0)}, v.Arg(1)
	case "BiFunction":
		f.Args, f.Of = []*eval.Value{v.Arg(0), v.Arg(1)}, v.Arg(2)
	case "UnaryOperator":
		f.Args, f.Of = []*eval.Value{v.Arg(0)}, v.Arg(0)
	case "Comparator", "BinaryOperator":
		f.Args = []*eval.Value{v.Arg(0), v.Arg(0)}
	default:
		return v
	}
	return f
}

// LibraryType gives the types of Kotlin and Scala the names that Java has for them.
func LibraryType(s *eval.Session, v *eval.Value) *eval.Value {
	switch name := strings.TrimSuffix(strings.TrimPrefix(v.Name, "Mutable"), "Of"); name {
	case "Int", "Long", "Short", "Byte", "Char", "Float", "Double", "Boolean":
		v.Name = strings.ToLower(name)
	case "Any", "AnyRef":
		v.Name = "Object"
	case "Nothing":
		return eval.NullValue
	case "Array", "array":
		v.Name, v.Shape = "array", stdlib.List
	case "Pair", "Triple":
		v.Shape = stdlib.Tuple
	case "List", "Set", "Collection", "list", "set", "mutableList", "mutableSet", "arrayList", "hashSet", "emptyList",
		"Flow", "StateFlow", "LiveData", "Lazy", "Deferred", "SparseArray",
		"Option", "Try", "IndexedSeq", "LazyList", "Buffer", "ListBuffer", "ArrayBuffer", "Traversable",
		"TraversableOnce", "IterableOnce":
		v.Shape = stdlib.List
	case "Map", "map", "mutableMap", "hashMap", "linkedMap":
		v.Shape = stdlib.Map
	}
	return javaType(s, v)
}

// ContainerProperty is what a property of a library's container gives.
func ContainerProperty(member *eval.Value, r eval.Request) *eval.Value {
	if r.Method || !member.Is(eval.External) || !member.Of.Is(eval.Foreign) || member.Of.Shape == stdlib.NoShape {
		return nil
	}
	switch holder := member.Of; r.Name {
	case "values":
		return eval.Container(stdlib.List, holder.Arg(1))
	case "keys":
		return eval.Container(stdlib.List, holder.Arg(0))
	case "entries":
		return eval.Container(stdlib.List, eval.MapEntry(holder))
	case "size", "length":
		return &eval.Value{Kind: eval.Foreign, Name: "int"}
	case "value", "second":
		return holder.Arg(max(len(holder.Args)-1, 0))
	case "key", "first", "head", "last", "get", "orNull", "next":
		return holder.Arg(0)
	case "java", "tail", "init", "reverse", "distinct", "sorted", "iterator", "headOption", "lastOption",
		"toList", "toSeq", "toSet", "toArray", "toVector":
		return holder
	}
	return nil
}
