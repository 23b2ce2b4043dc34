package csharp

import (
	"strings"

	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

// Each function here gives, for a library's function or method, the name under
// which the linker knows one that returns the same. Any other name stays as it is.

// synonym covers LINQ and the collections of .NET.
func synonym(name string) string {
	switch strings.TrimSuffix(strings.TrimSuffix(name, "Async"), "OrDefault") {
	case "First", "Last", "Single", "Find", "ElementAt", "Dequeue", "Pop", "Peek", "MinBy", "MaxBy":
		return "first"
	case "Where", "OrderBy", "OrderByDescending", "ThenBy", "ThenByDescending", "Distinct", "Skip", "Take",
		"Reverse", "Concat", "Except",
		"Union", "ToList", "ToArray", "AsEnumerable", "AsQueryable", "AsNoTracking", "Include", "FindAll",
		"GetEnumerator", "ConfigureAwait":
		return "filter"
	case "Select", "ConvertAll":
		return "map"
	case "SelectMany":
		return "flatMap"
	case "GetValue", "GetOrAdd":
		return "get"
	}
	return name
}

func libraryType(_ *eval.Session, v *eval.Value) *eval.Value {
	v.Name, _, _ = strings.Cut(v.Name, "`")
	switch v.Shape = stdlib.ShapeOf(v.Name); v.Name {
	case "Nullable", "Expression":
		return v.Arg(0)
	case "Action", "Predicate":
		return &eval.Value{Kind: eval.Function, Name: v.Name, Args: v.Args}
	case "Func":
		if last := len(v.Args) - 1; last >= 0 {
			return &eval.Value{Kind: eval.Function, Name: v.Name, Args: v.Args[:last], Of: v.Args[last]}
		}
	case "Int32":
		v.Name = "int"
	case "Int64":
		v.Name = "long"
	case "Boolean", "Double", "Byte", "Char", "Decimal":
		v.Name = strings.ToLower(v.Name)
	case "IEnumerable", "IEnumerator", "IList", "ICollection", "ISet", "IReadOnlyList",
		"IReadOnlyCollection", "IQueryable", "DbSet",
		"IAsyncEnumerable", "ObservableCollection", "ReadOnlyCollection", "ImmutableArray",
		"ConcurrentQueue", "ConcurrentBag",
		"Span", "ReadOnlySpan", "Lazy", "IOptions":
		v.Shape = stdlib.List
	case "Dictionary", "IDictionary", "IReadOnlyDictionary", "ConcurrentDictionary", "SortedDictionary",
		"SortedList", "ImmutableDictionary", "KeyedCollection":
		v.Shape = stdlib.Map
	case "KeyValuePair":
		v.Shape = stdlib.Tuple
	case "ValueTask":
		v.Shape = stdlib.Promise
	}
	return v
}
