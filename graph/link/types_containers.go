package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// container is a nameless list, map, tuple or promise of some values.
func container(holds stdlib.Shape, args ...*value) *value {
	return &value{kind: foreign, shape: holds, args: args}
}

// contents sees through a named type, a bound or a subclass to the container that it is.
func (s *session) contents(v *value) *value {
	for range maxNesting {
		switch {
		case v.is(typeParam):
			v = s.bound(v)
		case v.is(instance) && s.underlying(v) != nil:
			v = s.underlying(v)
		case v.is(instance):
			line := s.ancestry(v)
			if i := slices.IndexFunc(line, func(v *value) bool { return v != nil && v.shape != stdlib.NoShape }); i >= 0 {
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
func (s *session) invoke(object *value, method string) *value {
	if !object.is(instance) || method == "" {
		return nil
	}
	found := s.member(object, request{from: object.unit, name: method, method: object.unit.rules.overloads})
	if found == nil || found.kind == external {
		return nil
	}
	return s.result(call{unit: object.unit, callee: found})
}

// element is what a loop over a value yields.
func (s *session) element(v *value) *value {
	return each(v, func(v *value) *value {
		if v.kind == instance {
			rules := v.unit.rules
			if iterator := s.invoke(v, rules.iterate); iterator != nil {
				if next := s.invoke(iterator, rules.next); next != nil || iterator.is(instance) {
					return next
				}
				v = iterator
			}
		}
		switch v = s.contents(v); {
		case v.is(typeObject) && v.of.is(instance): // an enum
			return v.of
		case v.is(function): // an iterator function, whose callback takes the elements
			yield := s.signatureOf(s.param(v, 0))
			return s.param(yield, max(arity(yield)-1, 0))
		case v.is(null):
			return v
		case !v.is(foreign):
			return nil
		case v.shape == stdlib.Map:
			return s.home.rules.entryOf(v)
		case v.shape == stdlib.Tuple:
			return unite(v.args...)
		case v.shape == stdlib.List:
			return v.arg(0)
		}
		return nil
	})
}

// key is the first of the values that a loop can yield, as Go's range has them.
func (s *session) key(v *value) *value {
	return each(v, func(v *value) *value {
		switch v = s.contents(v); {
		case v.is(function):
			return s.param(s.signatureOf(s.param(v, 0)), 0)
		case v.is(foreign) && v.name != "list":
			return v.arg(0)
		}
		return nil
	})
}

// indexed is v[i].
func (s *session) indexed(v *value) *value {
	if v.kind == instance {
		if item := s.invoke(v, v.unit.rules.indexMember); item != nil {
			return item
		}
	}
	switch v = s.contents(v); {
	case v.is(record):
		return s.recordMember(v, request{from: v.unit, name: graph.IndexMember})
	case v.is(null):
		return v
	case !v.is(foreign):
		return nil
	case v.shape == stdlib.Map || v.shape == stdlib.Dictionary:
		return v.arg(1)
	}
	return s.element(v)
}

// pick is the i-th value of a tuple, or any of a list.
func (s *session) pick(v *value, i int) *value {
	return each(v, func(v *value) *value {
		if tuple := s.contents(v); tuple != nil && tuple.shape == stdlib.Tuple {
			return tuple.arg(i)
		}
		return s.indexed(v)
	})
}

func awaited(v *value) *value {
	return each(v, func(v *value) *value {
		if v.shape == stdlib.Promise {
			return v.arg(0)
		}
		return v
	})
}

// mapKey, mapValue and mapEntry are the choices for rules.entryOf.
func mapKey(m *value) *value { return m.arg(0) }

func mapValue(m *value) *value { return m.arg(1) }

func mapEntry(m *value) *value { return container(stdlib.Tuple, m.arg(0), m.arg(1)) }
