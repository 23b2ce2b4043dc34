package clike

import (
	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

// handle is the name that all of the library's smart pointers, optionals and iterators are given.
const handle = "handle"

func libraryType(_ *eval.Session, v *eval.Value) *eval.Value {
	switch v.Name {
	case "unique_ptr", "shared_ptr", "weak_ptr", "auto_ptr", "scoped_ptr", "intrusive_ptr", "optional",
		"expected", "make_unique", "make_shared",
		"QPointer", "QScopedPointer", "QSharedPointer":
		v.Name, v.Shape = handle, stdlib.NoShape
	case "vector", "span", "queue", "stack", "priority_queue", "forward_list", "multiset", "unordered_set",
		"initializer_list", "QList", "QVector":
		v.Shape = stdlib.List
	case "unordered_map", "multimap", "flat_hash_map":
		v.Shape = stdlib.Map
	case "pair":
		v.Shape = stdlib.Tuple
	}
	return v
}

func libraryResult(s *eval.Session, c eval.Call, callee *eval.Value) *eval.Value {
	of := callee.Of
	if of == nil {
		switch callee.Name {
		case "move", "forward", "ref", "cref", "min", "max":
			return s.Argument(c, 0)
		case "string", "to_string":
			return &eval.Value{Kind: eval.Foreign, Name: "string"}
		}
		return nil
	}
	switch callee.Name {
	case "operator->", "operator*", "value":
		if of.Name == handle || of.Name == "array" {
			return of.Arg(0)
		}
		if callee.Name == "operator->" {
			return of
		}
	case "get", "release", "data":
		return of.Arg(0).With(func(v *eval.Value) { v.Pointer = true })
	case "lock", "substr":
		return of
	case "operator[]", "at", "front", "back", "top":
		return s.Indexed(of)
	case "begin", "end", "cbegin", "cend", "rbegin", "rend", "find", "lower_bound", "upper_bound":
		if of.Shape != stdlib.NoShape {
			return &eval.Value{Kind: eval.Foreign, Name: handle, Args: []*eval.Value{s.Element(of)}}
		}
	case "c_str":
		return &eval.Value{Kind: eval.Foreign, Name: "char", Pointer: true}
	case "size", "length":
		return &eval.Value{Kind: eval.Foreign, Name: "size_t"}
	}
	return nil
}
