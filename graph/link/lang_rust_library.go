package link

import (
	"strings"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// This file knows Rust's standard library as far as objects of the tree pass through it.

// guard stands for what locking or borrowing gives, whether or not that has to be unwrapped.
const guard = "Guard"

// holding is a value of a library type with these type arguments.
func holding(name string, args ...*value) *value {
	return spellRust(nil, &value{kind: foreign, name: name, args: args, shape: stdlib.ShapeOf(name)})
}

func spellRust(_ *session, v *value) *value {
	switch v.name {
	case "Vec", "VecDeque", "BTreeSet", "BinaryHeap", "SmallVec", "IntoIterator", "Iter", "IterMut", "IntoIter", "Drain":
		v.shape = stdlib.List
	case "BTreeMap", "IndexMap":
		v.shape = stdlib.Map
	case "BoxFuture":
		v.shape = stdlib.Promise
	case "Stream", "Task", "Entry", "Pointer", "Class":
		v.shape = stdlib.NoShape
	}
	return v
}

func isRustPointer(v *value) bool {
	return v.is(foreign) && graph.Among(v.name, "Box Arc Rc Pin Cow ManuallyDrop Ref RefMut Guard MutexGuard RwLockReadGuard RwLockWriteGuard Lazy LazyLock Deref DerefMut")
}

// pointerHas reports whether a method is the pointer's own, and so not that of what it points to.
func pointerHas(v *value, method string) bool {
	if !v.is(foreign) {
		return method == "*" || method == "clone"
	}
	return method == "*" || method == "clone" && (v.name == "Arc" || v.name == "Rc") || v.name == guard && graph.Among(method, "unwrap expect unwrap_or_else") ||
		v.name == "Pin" && graph.Among(method, "as_mut as_ref get_mut get_ref get_unchecked_mut set map_unchecked_mut")
}

func rustResult(s *session, c call, callee *value) *value {
	of, name := callee.of, callee.name
	switch {
	case of == nil || of.kind == typeObject:
		return s.rustFunction(c, of, name)
	case name == "await":
		return s.rustAwaited(of)
	case name == "*":
		if of.name == "NonNull" || isRustPointer(of) {
			return of.arg(0)
		}
		return of
	case graph.Among(name, "clone to_owned by_ref"), of.kind != foreign && graph.Among(name, "into_iter as_ref as_mut borrow borrow_mut project project_ref"):
		return of // a projection of pin_project has the fields of its struct
	case graph.Among(name, "with with_mut"):
		return s.callbackResult(c)
	case name == "try_with":
		return holding("Result", s.callbackResult(c))
	case of.kind != foreign:
		if item := s.associatedType(of, "Item"); item != nil {
			return s.rustIterator(c, container(stdlib.List, item), name)
		}
		return nil
	case len(of.args) == 0:
		return opaque
	case of.shape == stdlib.Map:
		return s.rustMap(c, of, name)
	case of.shape == stdlib.List:
		return s.rustIterator(c, of, name)
	}
	return s.rustWrapper(c, of, name)
}

func (s *session) rustAwaited(of *value) *value {
	if of.is(foreign) && of.shape == stdlib.Promise {
		return of.arg(0)
	}
	return s.associatedType(of, "Output")
}

// rustFunction is the result of a free function, or one of a type.
func (s *session) rustFunction(c call, typ *value, name string) *value {
	first := func() *value { return s.argument(c, 0) }
	switch {
	case name == "Some":
		return holding("Option", first())
	case name == "Ok":
		return holding("Result", first())
	case name == "Ready":
		return holding("Poll", first())
	case name == "Err":
		return nullValue
	case graph.Among(name, "clone replace take"):
		return first()
	case typ == nil || typ.of == nil:
		return nil
	case typ.of.kind != foreign:
		if graph.Among(name, "default from") {
			return typ.of
		}
		return nil
	case name == "pin":
		return holding("Pin", first())
	case typ.of.name == "NonNull" && name == "new":
		return holding("Option", first())
	case typ.of.name == "NonNull" && name == "new_unchecked": // a raw pointer is a NonNull already
		return first()
	case name == "into_raw":
		return holding("NonNull", first().arg(0))
	case name == "into_inner" || name == "leak":
		return first().arg(0)
	case name == "from_raw" && isRustPointer(typ.of):
		return holding(typ.of.name, first().arg(0))
	case name == "downgrade":
		return holding("Weak", first().arg(0))
	case graph.Among(name, "new new_unchecked from") && len(c.args) == 1 && (isRustPointer(typ.of) || graph.Among(typ.of.name, "Mutex RwLock RefCell Cell UnsafeCell NonNull")):
		return holding(typ.of.name, first())
	case graph.Among(name, "new default with_capacity from") && typ.of.name != "Default" && typ.of.name != "From":
		if len(typ.of.args) == 0 && typ.of.shape != stdlib.NoShape {
			return holding(typ.of.name, nil, nil)
		}
		return typ.of
	}
	return nil
}

// callbackResult is what the closure that ends a call's arguments returns.
func (s *session) callbackResult(c call) *value {
	return s.returned(s.signatureOf(s.argument(c, max(len(c.args)-1, 0))))
}

// rustWrapper is the result of a method of a type that holds one value, as Option, Mutex and Pin do.
func (s *session) rustWrapper(c call, of *value, name string) *value {
	held, isChoice := of.arg(0), graph.Among(of.name, "Option Result Poll")
	switch {
	case of.name == guard, of.name == "Pin" && graph.Among(name, "as_mut as_ref"):
		return of
	case isChoice && graph.Among(name, "as_ref as_mut as_deref as_deref_mut take replace cloned copied ok ok_or ok_or_else map_err or or_else filter inspect context with_context"):
		return of
	case isChoice && name == "as_pin_mut":
		return holding("Option", holding("Pin", held))
	case isChoice && name == "map":
		return holding(of.name, s.callbackResult(c))
	case isChoice && graph.Among(name, "iter iter_mut into_iter"):
		return container(stdlib.List, held)
	case name == "and_then":
		return s.callbackResult(c)
	case graph.Among(name, "unwrap_err expect_err"):
		return of.arg(1)
	case name == "err":
		return holding("Option", of.arg(1))
	case graph.Among(name, "lock read write try_lock borrow borrow_mut") && of.name != "NonNull":
		return holding(guard, held)
	case name == "upgrade":
		return holding("Option", holding("Arc", held))
	case name == "as_ptr", name == "get" && of.name == "UnsafeCell", of.name == "AtomicPtr" && graph.Among(name, "load swap"):
		return holding("NonNull", held)
	case name == "get" && strings.HasPrefix(of.name, "Once"):
		return holding("Option", held)
	case graph.Among(name, "unwrap expect unwrap_or unwrap_or_else unwrap_or_default unwrap_unchecked get_or_insert_with get_or_insert get_or_init "+
		"as_ref as_mut get get_mut get_ref get_unchecked_mut into_inner take replace or_insert or_insert_with or_default assume_init"),
		name == "into" && of.name == "Into":
		return held
	}
	return nil
}

func (s *session) rustIterator(c call, of *value, name string) *value {
	item := of.arg(0)
	switch {
	case name == "index":
		return item
	case graph.Among(name, "next pop pop_front pop_back first last get get_mut first_mut last_mut front back front_mut back_mut find peek nth min max min_by_key max_by_key"):
		return holding("Option", item)
	case graph.Among(name, "remove swap_remove"):
		return item
	case graph.Among(name, "iter iter_mut into_iter drain filter rev skip take cloned copied chain peekable collect as_slice as_mut_slice to_vec into_boxed_slice skip_while take_while as_ref as_mut"):
		return container(stdlib.List, item)
	case name == "enumerate":
		return container(stdlib.List, container(stdlib.Tuple, opaque, item))
	case name == "zip":
		return container(stdlib.List, container(stdlib.Tuple, item, s.element(s.argument(c, 0))))
	case name == "map":
		return container(stdlib.List, s.callbackResult(c))
	case graph.Among(name, "filter_map flat_map"):
		return container(stdlib.List, s.callbackResult(c).arg(0))
	case name == "len":
		return opaque
	}
	return nil
}

func (s *session) rustMap(c call, of *value, name string) *value {
	switch {
	case name == "index":
		return of.arg(1)
	case graph.Among(name, "get get_mut remove insert entry"):
		return holding("Option", of.arg(1))
	case graph.Among(name, "values values_mut into_values"):
		return container(stdlib.List, of.arg(1))
	case graph.Among(name, "keys into_keys"):
		return container(stdlib.List, of.arg(0))
	}
	return s.rustIterator(c, container(stdlib.List, mapEntry(of)), name)
}

// rustCallback is the closure that a method of an Option, an iterator or the like takes.
func rustCallback(s *session, _ call, callee *value) *value {
	of := callee.of
	given := of.arg(0)
	switch {
	case graph.Among(callee.name, "with try_with") && of != nil && of.name != "UnsafeCell": // a thread-local is declared as what it holds
		given = of
	case of.is(instance):
		given = s.associatedType(of, "Item")
	case !of.is(foreign) || of.shape == stdlib.Map:
		return nil
	case graph.Among(callee.name, "map_err or_else unwrap_or_else"):
		given = of.arg(1)
	case callee.name == "fold":
		return &value{kind: function, args: []*value{nil, given}}
	}
	return &value{kind: function, args: []*value{given, given}}
}
