package python

import (
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

// packageSpace holds each __init__.py under the name of its folder.
const packageSpace = "python packages"

var linkRules = &eval.Rules{
	Dynamic: true,
	Names: eval.NameRules{
		Find: findModule, Submodules: true,
		IsPublic: func(name string) bool { return !strings.HasPrefix(name, "_") },
	},
	Types: eval.TypeRules{TypeVariables: true},
	Special: eval.SpecialMembers{
		Constructor: "__init__", Call: "__call__", Index: "__getitem__",
		Iterate: "__iter__", Next: "__next__", Class: "__class__",
	},
	Library: eval.LibraryRules{
		Type: libraryType, MapElement: eval.MapKey,
		Functions: "cast type next min max list set tuple frozenset sorted reversed iter deque chain filter " +
			"enumerate zip property cached_property defaultdict dict str repr int len open " +
			"copy deepcopy replace closing",
	},
}

func libraryType(_ *eval.Session, v *eval.Value) *eval.Value {
	switch v.Name {
	case "Any", "object", "TypeAlias":
		return nil
	case "NoReturn", "Never":
		return eval.NullValue
	case "Self":
		return &eval.Value{Kind: eval.Foreign, Self: true}
	case "Union":
		return eval.UnionOf(v.Args...)
	case "Optional", "ClassVar", "Final", "Annotated", "Required", "NotRequired", "InitVar":
		return v.Arg(0)
	case "Type", "type":
		return eval.Indirect(eval.TypeOf(v.Arg(0))) // or any subclass
	case "Coroutine":
		return eval.Container(stdlib.Promise, v.Arg(2))
	case "Callable":
		f := &eval.Value{Kind: eval.Function, Of: v.Arg(1)}
		if params := v.Arg(0); params != nil {
			f.Args = params.Args
		}
		return f
	case "Tuple", "tuple":
		if len(v.Args) == 2 && v.Args[1] == nil { // Tuple[T, ...]
			return eval.Container(stdlib.List, v.Args[0])
		}
	}
	return v
}
