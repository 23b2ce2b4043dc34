// Package stdlib holds what the linker knows of standard libraries by name alone: which
// types are containers or numbers, and which methods do the same as better known ones.
package stdlib

// Shape says how a type outside the tree holds its type arguments.
type Shape uint8

// The shapes.
const (
	NoShape Shape = iota
	// List holds any number of its first argument, as lists, sets, streams and optionals do.
	List
	Map
	// Dictionary is a map whose keys are also its members, as a JavaScript object's are.
	Dictionary
	Tuple
	Promise
)

// ShapeOf knows the names that mean the same in most languages; a language adds or takes back its own.
func ShapeOf(name string) Shape {
	switch name {
	case "list", "array", "chan", "set", "frozenset", "deque", "Array", "ReadonlyArray", "ArrayLike",
		"List", "ArrayList",
		"LinkedList", "CopyOnWriteArrayList", "Vector", "Stack", "Set", "ReadonlySet", "WeakSet",
		"FrozenSet", "AbstractSet",
		"MutableSet", "HashSet", "LinkedHashSet", "TreeSet", "SortedSet", "NavigableSet", "EnumSet", "Sequence",
		"MutableSequence", "Collection", "Iterable", "Iterator", "ListIterator", "IterableIterator", "AsyncIterable",
		"AsyncIterator", "AsyncIterableIterator", "Generator", "AsyncGenerator", "Enumeration", "Queue", "Deque",
		"ArrayDeque", "PriorityQueue", "BlockingQueue", "ConcurrentLinkedQueue", "Stream", "Optional", "ImmutableList",
		"ImmutableSet", "ValuesView", "KeysView", "ContextManager", "AbstractContextManager", "AtomicReference",
		"ThreadLocal", "WeakReference", "SoftReference", "WeakRef", "ContextVar", "Pointer", "Seq", "Class":
		return List
	case "map", "dict", "defaultdict", "Dict", "DefaultDict", "OrderedDict", "Mapping", "MutableMapping",
		"WeakKeyDictionary", "WeakValueDictionary", "Map", "ReadonlyMap", "WeakMap", "HashMap",
		"LinkedHashMap", "TreeMap",
		"SortedMap", "NavigableMap", "EnumMap", "IdentityHashMap", "WeakHashMap", "ConcurrentMap", "ConcurrentHashMap",
		"ImmutableMap", "Seq2":
		return Map
	case "Record":
		return Dictionary
	case "tuple", "Tuple", "Entry":
		return Tuple
	case "promise", "Promise", "PromiseLike", "Awaitable", "Future", "CompletableFuture", "CompletionStage", "Task":
		return Promise
	}
	return NoShape
}
