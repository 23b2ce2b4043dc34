package swift

import (
	"slices"
	"strconv"

	"graph/graph/link/eval"
	"graph/graph/link/stdlib"
)

// synonym covers Swift's collections.
func synonym(name string) string {
	switch name {
	case "compactMap":
		return "map"
	case "enumerated":
		return "entries"
	case "popLast", "removeValue", "randomElement":
		return "pop"
	case "dropFirst", "dropLast", "prefix", "suffix", "shuffled":
		return "slice"
	}
	return name
}

func libraryType(_ *eval.Session, v *eval.Value) *eval.Value {
	switch v.Name {
	case "Optional":
		if len(v.Args) > 0 {
			return v.Arg(0)
		}
	case "Dictionary":
		v.Shape = stdlib.Map
	case "ContiguousArray", "ArraySlice":
		v.Shape = stdlib.List
	}
	return v
}

// libraryMember finds what extensions add to a type outside the tree, and the parts of its collections.
func libraryMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	presumed := r.External(of)
	if position, err := strconv.Atoi(r.Name); err == nil && position >= 0 {
		return of.Arg(position)
	}
	switch {
	case r.Method || of.Shape == stdlib.NoShape:
	case r.Name == "first" || r.Name == "last":
		return s.Element(of)
	case r.Name == "key" || r.Name == "offset":
		return of.Arg(0)
	case r.Name == "value" || r.Name == "element":
		return of.Arg(1)
	case r.Name == "values":
		return eval.Container(stdlib.List, of.Arg(1))
	}
	names := []string{of.Name}
	if of.Shape == stdlib.List {
		names = slices.Compact(append(names, "Array", "Collection", "Sequence"))
	}
	var added []*eval.Value
	for _, name := range names {
		added = append(added, s.ExtensionMembers(r.From.Rules, &eval.Value{Kind: eval.Foreign, Name: name}, r)...)
	}
	if at := slices.IndexFunc(added, func(v *eval.Value) bool { return !v.IsCallable() }); at >= 0 &&
		(!r.Method || len(added) == 1) {
		return added[at]
	}
	if added = slices.DeleteFunc(added, func(v *eval.Value) bool { return !v.IsCallable() }); len(added) > 0 {
		return &eval.Value{Kind: eval.Overloads, Args: added, Of: presumed}
	}
	return s.Guarded(nil, 0, of.Name+"."+r.Name, func() *eval.Value {
		for _, protocol := range s.ExtensionBases(r.From.Rules, of) {
			if found := s.Member(protocol, r); !eval.IsMissing(found) {
				return found
			}
		}
		return presumed
	})
}
