package rust

import (
	"strings"

	"graph/graph"
	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

// This file knows Rust's standard library as far as objects of the tree pass through it.

// guard stands for what locking or borrowing gives, whether or not that has to be unwrapped.
const guard = "Guard"

// holding is a value of a library type with these type arguments.
func holding(name string, args ...*eval.Value) *eval.Value {
	return libraryType(nil, &eval.Value{Kind: eval.Foreign, Name: name, Args: args, Shape: stdlib.ShapeOf(name)})
}

func libraryType(_ *eval.Session, v *eval.Value) *eval.Value {
	switch v.Name {
	case "Vec", "VecDeque", "BTreeSet", "BinaryHeap", "SmallVec", "IntoIterator", "Iter", "IterMut",
		"IntoIter", "Drain":
		v.Shape = stdlib.List
	case "BTreeMap", "IndexMap":
		v.Shape = stdlib.Map
	case "BoxFuture":
		v.Shape = stdlib.Promise
	case "Stream", "Task", "Entry", "Pointer", "Class":
		v.Shape = stdlib.NoShape
	}
	return v
}

func isPointer(v *eval.Value) bool {
	return v.Is(eval.Foreign) &&
		graph.Among(v.Name, "Box Arc Rc Pin Cow ManuallyDrop Ref RefMut Guard MutexGuard RwLockReadGuard RwLockWriteGuard Lazy LazyLock Deref DerefMut")
}

// pointerHas reports whether a method is the pointer's own, and so not that of what it points to.
func pointerHas(v *eval.Value, method string) bool {
	if !v.Is(eval.Foreign) {
		return method == "*" || method == "clone"
	}
	return method == "*" || method == "clone" && (v.Name == "Arc" || v.Name == "Rc") ||
		v.Name == guard && graph.Among(method, "unwrap expect unwrap_or_else") ||
		v.Name == "Pin" && graph.Among(method, "as_mut as_ref get_mut get_ref get_unchecked_mut set map_unchecked_mut")
}

func libraryResult(s *eval.Session, c eval.Call, callee *eval.Value) *eval.Value {
	of, name := callee.Of, callee.Name
	switch {
	case of == nil || of.Kind == eval.TypeObject:
		return functionResult(s, c, of, name)
	case name == "await":
		return awaited(s, of)
	case name == "*":
		if of.Name == "NonNull" || isPointer(of) {
			return of.Arg(0)
		}
		return of
	case graph.Among(name, "clone to_owned by_ref"),
		of.Kind != eval.Foreign && graph.Among(name, "into_iter as_ref as_mut borrow borrow_mut project project_ref"):
		return of // a projection of pin_project has the fields of its struct
	case graph.Among(name, "with with_mut"):
		return callbackResult(s, c)
	case name == "try_with":
		return holding("Result", callbackResult(s, c))
	case of.Kind != eval.Foreign:
		if item := associatedType(s, of, "Item"); item != nil {
			return iteratorResult(s, c, eval.Container(stdlib.List, item), name)
		}
		return nil
	case len(of.Args) == 0:
		return eval.Opaque
	case of.Shape == stdlib.Map:
		return mapResult(s, c, of, name)
	case of.Shape == stdlib.List:
		return iteratorResult(s, c, of, name)
	}
	return wrapperResult(s, c, of, name)
}

func awaited(s *eval.Session, of *eval.Value) *eval.Value {
	if of.Is(eval.Foreign) && of.Shape == stdlib.Promise {
		return of.Arg(0)
	}
	return associatedType(s, of, "Output")
}

// functionResult is the result of a free function, or one of a type.
func functionResult(s *eval.Session, c eval.Call, typ *eval.Value, name string) *eval.Value {
	first := func() *eval.Value { return s.Argument(c, 0) }
	switch {
	case name == "Some":
		return holding("Option", first())
	case name == "Ok":
		return holding("Result", first())
	case name == "Ready":
		return holding("Poll", first())
	case name == "Err":
		return eval.NullValue
	case graph.Among(name, "clone replace take"):
		return first()
	case typ == nil || typ.Of == nil:
		return nil
	case typ.Of.Kind != eval.Foreign:
		if graph.Among(name, "default from") {
			return typ.Of
		}
		return nil
	case name == "pin":
		return holding("Pin", first())
	case typ.Of.Name == "NonNull" && name == "new":
		return holding("Option", first())
	case typ.Of.Name == "NonNull" && name == "new_unchecked": // a raw pointer is a NonNull already
		return first()
	case name == "into_raw":
		return holding("NonNull", first().Arg(0))
	case name == "into_inner" || name == "leak":
		return first().Arg(0)
	case name == "from_raw" && isPointer(typ.Of):
		return holding(typ.Of.Name, first().Arg(0))
	case name == "downgrade":
		return holding("Weak", first().Arg(0))
	case graph.Among(name, "new new_unchecked from") && len(c.Args) == 1 &&
		(isPointer(typ.Of) || graph.Among(typ.Of.Name, "Mutex RwLock RefCell Cell UnsafeCell NonNull")):
		return holding(typ.Of.Name, first())
	case graph.Among(name, "new default with_capacity from") && typ.Of.Name != "Default" && typ.Of.Name != "From":
		if len(typ.Of.Args) == 0 && typ.Of.Shape != stdlib.NoShape {
			return holding(typ.Of.Name, nil, nil)
		}
		return typ.Of
	}
	return nil
}

// callbackResult is what the closure that ends a call's arguments returns.
func callbackResult(s *eval.Session, c eval.Call) *eval.Value {
	return s.ReturnType(s.SignatureOf(s.Argument(c, max(len(c.Args)-1, 0))))
}

// wrapperResult is the result of a method of a type that holds one value, as Option, Mutex and Pin do.
func wrapperResult(s *eval.Session, c eval.Call, of *eval.Value, name string) *eval.Value {
	held, isChoice := of.Arg(0), graph.Among(of.Name, "Option Result Poll")
	switch {
	case of.Name == guard, of.Name == "Pin" && graph.Among(name, "as_mut as_ref"):
		return of
	case isChoice &&
		graph.Among(name, "as_ref as_mut as_deref as_deref_mut take replace cloned copied ok ok_or ok_or_else map_err or or_else filter inspect context with_context"):
		return of
	case isChoice && name == "as_pin_mut":
		return holding("Option", holding("Pin", held))
	case isChoice && name == "map":
		return holding(of.Name, callbackResult(s, c))
	case isChoice && graph.Among(name, "iter iter_mut into_iter"):
		return eval.Container(stdlib.List, held)
	case name == "and_then":
		return callbackResult(s, c)
	case graph.Among(name, "unwrap_err expect_err"):
		return of.Arg(1)
	case name == "err":
		return holding("Option", of.Arg(1))
	case graph.Among(name, "lock read write try_lock borrow borrow_mut") && of.Name != "NonNull":
		return holding(guard, held)
	case name == "upgrade":
		return holding("Option", holding("Arc", held))
	case name == "as_ptr", name == "get" && of.Name == "UnsafeCell",
		of.Name == "AtomicPtr" && graph.Among(name, "load swap"):
		return holding("NonNull", held)
	case name == "get" && strings.HasPrefix(of.Name, "Once"):
		return holding("Option", held)
	case graph.Among(name, "unwrap expect unwrap_or unwrap_or_else unwrap_or_default unwrap_unchecked get_or_insert_with get_or_insert get_or_init "+
		"as_ref as_mut get get_mut get_ref get_unchecked_mut into_inner take replace or_insert or_insert_with or_default assume_init"),
		name == "into" && of.Name == "Into":
		return held
	}
	return nil
}

func iteratorResult(s *eval.Session, c eval.Call, of *eval.Value, name string) *eval.Value {
	item := of.Arg(0)
	switch {
	case name == "index":
		return item
	case graph.Among(name, "next pop pop_front pop_back first last get get_mut first_mut last_mut front back front_mut back_mut find peek nth min max min_by_key max_by_key"):
		return holding("Option", item)
	case graph.Among(name, "remove swap_remove"):
		return item
	case graph.Among(name, "iter iter_mut into_iter drain filter rev skip take cloned copied chain peekable collect as_slice as_mut_slice to_vec into_boxed_slice skip_while take_while as_ref as_mut"):
		return eval.Container(stdlib.List, item)
	case name == "enumerate":
		return eval.Container(stdlib.List, eval.Container(stdlib.Tuple, eval.Opaque, item))
	case name == "zip":
		return eval.Container(stdlib.List, eval.Container(stdlib.Tuple, item, s.Element(s.Argument(c, 0))))
	case name == "map":
		return eval.Container(stdlib.List, callbackResult(s, c))
	case graph.Among(name, "filter_map flat_map"):
		return eval.Container(stdlib.List, callbackResult(s, c).Arg(0))
	case name == "len":
		return eval.Opaque
	}
	return nil
}

func mapResult(s *eval.Session, c eval.Call, of *eval.Value, name string) *eval.Value {
	switch {
	case name == "index":
		return of.Arg(1)
	case graph.Among(name, "get get_mut remove insert entry"):
		return holding("Option", of.Arg(1))
	case graph.Among(name, "values values_mut into_values"):
		return eval.Container(stdlib.List, of.Arg(1))
	case graph.Among(name, "keys into_keys"):
		return eval.Container(stdlib.List, of.Arg(0))
	}
	return iteratorResult(s, c, eval.Container(stdlib.List, eval.MapEntry(of)), name)
}

// libraryCallback is the closure that a method of an Option, an iterator or the like takes.
func libraryCallback(s *eval.Session, _ eval.Call, callee *eval.Value) *eval.Value {
	of := callee.Of
	given := of.Arg(0)
	switch {
	case graph.Among(callee.Name, "with try_with") && of != nil &&
		of.Name != "UnsafeCell": // a thread-local is declared as what it holds
		given = of
	case of.Is(eval.Instance):
		given = associatedType(s, of, "Item")
	case !of.Is(eval.Foreign) || of.Shape == stdlib.Map:
		return nil
	case graph.Among(callee.Name, "map_err or_else unwrap_or_else"):
		given = of.Arg(1)
	case callee.Name == "fold":
		return &eval.Value{Kind: eval.Function, Args: []*eval.Value{nil, given}}
	}
	return &eval.Value{Kind: eval.Function, Args: []*eval.Value{given, given}}
}
