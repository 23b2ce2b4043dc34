package eval

import (
	"slices"

	"graph/graph"
	"graph/graph/link/library"
)

// Container is a nameless list, map, tuple or promise of some values.
func Container(holds library.Shape, args ...*Value) *Value {
	return &Value{Kind: Foreign, Shape: holds, Args: args}
}

// AsContainer sees through a named type, a bound or a subclass to the container that it is.
func (s *Session) AsContainer(v *Value) *Value {
	for range MaxNesting {
		switch {
		case v.Is(TypeParam):
			v = s.UpperBound(v)
		case v.Is(Instance) && s.underlying(v) != nil:
			v = s.underlying(v)
		case v.Is(Instance):
			line := s.Ancestry(v)
			i := slices.IndexFunc(line, func(v *Value) bool { return v != nil && v.Shape != library.NoShape })
			if i >= 0 {
				return line[i]
			}
			return v
		default:
			return v
		}
	}
	return v
}

// invoke is the result of calling a method of an object of the tree with no arguments that matter.
func (s *Session) invoke(object *Value, method string) *Value {
	if !object.Is(Instance) || method == "" {
		return nil
	}
	found := s.Member(object, Request{From: object.Unit, Name: method, Method: object.Unit.Rules.Overloads})
	if found == nil || found.Kind == External {
		return nil
	}
	return s.CallResult(Call{Unit: object.Unit, Callee: found})
}

// Element is what a loop over a value yields.
func (s *Session) Element(v *Value) *Value {
	return Each(v, func(v *Value) *Value {
		if v.Kind == Instance {
			rules := v.Unit.Rules
			if iterator := s.invoke(v, rules.Special.Iterate); iterator != nil {
				if next := s.invoke(iterator, rules.Special.Next); next != nil || iterator.Is(Instance) {
					return next
				}
				v = iterator
			}
		}
		switch v = s.AsContainer(v); {
		case v.Is(TypeObject) && v.Of.Is(Instance): // an enum
			return v.Of
		case v.Is(Function): // an iterator function, whose callback takes the elements
			yield := s.SignatureOf(s.Param(v, 0))
			return s.Param(yield, max(Arity(yield)-1, 0))
		case v.Is(Null):
			return v
		case !v.Is(Foreign):
			return nil
		case v.Shape == library.Map:
			if element := s.Home.Rules.Library.MapElement; element != nil {
				return element(v)
			}
			return Container(library.Tuple, v.Arg(0), v.Arg(1))
		case v.Shape == library.Tuple:
			return UnionOf(v.Args...)
		case v.Shape == library.List:
			return v.Arg(0)
		}
		return nil
	})
}

// key is the first of the values that a loop can yield: an index or a map's key.
func (s *Session) key(v *Value) *Value {
	return Each(v, func(v *Value) *Value {
		switch v = s.AsContainer(v); {
		case v.Is(Function):
			return s.Param(s.SignatureOf(s.Param(v, 0)), 0)
		case v.Is(Foreign) && v.Name != "list":
			return v.Arg(0)
		}
		return nil
	})
}

// indexed is v[i].
func (s *Session) indexed(v *Value) *Value {
	if v.Kind == Instance {
		if item := s.invoke(v, v.Unit.Rules.Special.Index); item != nil {
			return item
		}
	}
	switch v = s.AsContainer(v); {
	case v.Is(Record):
		return s.recordMember(v, Request{From: v.Unit, Name: graph.IndexMember})
	case v.Is(Null):
		return v
	case !v.Is(Foreign):
		return nil
	case v.Shape == library.Map || v.Shape == library.Dictionary:
		return v.Arg(1)
	}
	return s.Element(v)
}

// pick is the i-th value of a tuple, or any of a list.
func (s *Session) pick(v *Value, i int) *Value {
	return Each(v, func(v *Value) *Value {
		if tuple := s.AsContainer(v); tuple != nil && tuple.Shape == library.Tuple {
			return tuple.Arg(i)
		}
		return s.indexed(v)
	})
}

func awaited(v *Value) *Value {
	return Each(v, func(v *Value) *Value {
		if v.Shape == library.Promise {
			return v.Arg(0)
		}
		return v
	})
}

// MapKey and MapValue are the choices for LibraryRules.MapElement.
func MapKey(m *Value) *Value { return m.Arg(0) }

func MapValue(m *Value) *Value { return m.Arg(1) }
