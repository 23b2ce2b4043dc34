package link

import (
	"strings"

	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var pythonRules = rules{
	find: modules.Python, submodules: true, entryOf: mapKey,
	isPublic: func(name string) bool { return !strings.HasPrefix(name, "_") },
	dynamic:  true, typeVariables: true, spell: spellPython,
	constructor: "__init__", callMember: "__call__", indexMember: "__getitem__",
	iterate: "__iter__", next: "__next__", classMember: "__class__",
	library: "cast type next min max list set tuple frozenset sorted reversed iter deque chain filter enumerate zip " +
		"property cached_property defaultdict dict str repr int len open copy deepcopy replace closing",
}

func spellPython(_ *session, v *value) *value {
	switch v.name {
	case "Any", "object", "TypeAlias":
		return nil
	case "NoReturn", "Never":
		return nullValue
	case "Self":
		return &value{kind: foreign, self: true}
	case "Union":
		return unite(v.args...)
	case "Optional", "ClassVar", "Final", "Annotated", "Required", "NotRequired", "InitVar":
		return v.arg(0)
	case "Type", "type":
		return blurred(typeOf(v.arg(0))) // or any subclass
	case "Coroutine":
		return container(stdlib.Promise, v.arg(2))
	case "Callable":
		f := &value{kind: function, of: v.arg(1)}
		if params := v.arg(0); params != nil {
			f.args = params.args
		}
		return f
	case "Tuple", "tuple":
		if len(v.args) == 2 && v.args[1] == nil { // Tuple[T, ...]
			return container(stdlib.List, v.args[0])
		}
	}
	return v
}
