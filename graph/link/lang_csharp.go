package link

import (
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
	"graph/graph/link/stdlib"
)

var csharpRules = rules{
	find: modules.CSharp, choose: chooseMainPart,
	overloads: true, nestedSpaces: true, receiverFirst: true, coreSpace: graph.CSharpSpace + ".System", rootType: "Object",
	iterate: "GetEnumerator", indexMember: "this[]",
	spell: spellCSharp, synonym: stdlib.CSharpSynonym, extend: extendCSharp, unbound: inGlobalUsings,
}

func spellCSharp(_ *session, v *value) *value {
	v.name, _, _ = strings.Cut(v.name, "`")
	switch v.shape = stdlib.ShapeOf(v.name); v.name {
	case "Nullable", "Expression":
		return v.arg(0)
	case "Action", "Predicate":
		return &value{kind: function, name: v.name, args: v.args}
	case "Func":
		if last := len(v.args) - 1; last >= 0 {
			return &value{kind: function, name: v.name, args: v.args[:last], of: v.args[last]}
		}
	case "Int32":
		v.name = "int"
	case "Int64":
		v.name = "long"
	case "Boolean", "Double", "Byte", "Char", "Decimal":
		v.name = strings.ToLower(v.name)
	case "IEnumerable", "IEnumerator", "IList", "ICollection", "ISet", "IReadOnlyList", "IReadOnlyCollection", "IQueryable", "DbSet",
		"IAsyncEnumerable", "ObservableCollection", "ReadOnlyCollection", "ImmutableArray", "ConcurrentQueue", "ConcurrentBag",
		"Span", "ReadOnlySpan", "Lazy", "IOptions":
		v.shape = stdlib.List
	case "Dictionary", "IDictionary", "IReadOnlyDictionary", "ConcurrentDictionary", "SortedDictionary", "SortedList", "ImmutableDictionary", "KeyedCollection":
		v.shape = stdlib.Map
	case "KeyValuePair":
		v.shape = stdlib.Tuple
	case "ValueTask":
		v.shape = stdlib.Promise
	}
	return v
}

func extendCSharp(s *session, of *value, r request, static bool, found *value) *value {
	switch {
	case r.method && !static:
		return s.withExtensions(graph.CSharpExtensions, of, r, found)
	case !found.is(external) || !found.of.is(foreign) || r.method:
		return found
	}
	switch holder := found.of; {
	case r.name == "Length" || r.name == "Count":
		return &value{kind: foreign, name: "int"}
	case holder.shape == stdlib.NoShape:
	case r.name == "Values":
		return container(stdlib.List, holder.arg(1))
	case r.name == "Keys":
		return container(stdlib.List, holder.arg(0))
	case r.name == "Item2" || r.name == "Value" && holder.shape == stdlib.Tuple:
		return holder.arg(1)
	case r.name == "Item1" || r.name == "Key" || r.name == "Value" || r.name == "Result" || r.name == "Current":
		return holder.arg(0)
	}
	return found
}

// inGlobalUsings looks in what any file opens for its whole project.
func inGlobalUsings(s *session, u *unit, name string) *value {
	var found []*value
	for declaring, id := range s.exportsIn(graph.CSharpUsings, graph.SpaceMarker) {
		if modules.Closeness(u.path, declaring.path) < strings.Count(strings.TrimSuffix(declaring.folder, "/Properties")+"/", "/") && declaring.folder != "." {
			continue // another project's
		}
		if member := s.opened(s.denote(declaring, id), request{from: u, name: name}); member.is(symbol) || member.is(overloads) {
			found = append(found, member)
		}
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
}
