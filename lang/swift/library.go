package swift

import (
	"slices"
	"strconv"

	"graph/graph/link/eval"
	"graph/graph/link/library"
)

// libraryMember finds what extensions add to a type outside the tree, and the parts of its collections.
func libraryMember(s *eval.Session, of *eval.Value, r eval.Request) *eval.Value {
	presumed := r.External(of)
	if position, err := strconv.Atoi(r.Name); err == nil && position >= 0 {
		return of.Arg(position)
	}
	if value, declared := s.LibraryField(of, r); declared {
		return value
	}
	names := []string{of.Name}
	if of.Shape == library.List {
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
