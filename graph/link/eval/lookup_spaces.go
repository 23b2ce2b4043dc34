package eval

import (
	"slices"

	"graph/graph"
	"graph/graph/link/modules"
)

// inSpace looks a name up in a shared space, as one file sees it.
func (s *Session) inSpace(from *Unit, space, name string) *Value {
	found, seen := s.ChosenIn(from, from, space, name)
	if seen == SeenSample && !slices.ContainsFunc(found, func(v *Value) bool { return !v.Indirect }) {
		return NullValue // any would be a guess, and yet the name hides those further out
	}
	return UnionOf(found...)
}

// ChosenIn lists the declarations of a name in a shared space that the language of from
// chooses. For near, see FilesNear.
func (s *Session) ChosenIn(from, near *Unit, space, name string) (found []*Value, seen coverage) {
	files, seen := s.FilesNear(near, space, name)
	for u, id := range s.ExportsOf(files, space, name) {
		if v := s.Denote(u, id); v != nil {
			found = append(found, v.MarkAmbiguous(seen))
		}
	}
	if len(found) > 1 || len(found) == 1 && seen != seenAll {
		s.DependOn(from, "")
		if choose := from.Rules.Names.Choose; choose != nil {
			return choose(from, found), seen
		}
		found = ChooseClosest(from, found)
	}
	return found, seen
}

// FirstIn is the file that stands for a shared space: of those that the home file may use, the first
// that is no test.
func (s *Session) FirstIn(space string) *Unit {
	var first *Unit
	if space == "" {
		return nil
	}
	for u := range s.ExportsOf(s.FilesUsable(s.Home, space, graph.SpaceMarker), space, graph.SpaceMarker) {
		if first == nil || !u.IsTest() {
			first = u
		}
		if !u.IsTest() && u.Platforms != 0 {
			break
		}
	}
	if first != nil {
		s.DependOn(first, "")
	}
	return first
}

// spaceMember looks a name up in a shared space, or else takes it for a namespace within that one.
func (s *Session) spaceMember(of *Value, r Request) *Value {
	if found := s.inSpace(r.From, of.Name, r.Name); found != nil {
		if r.From.Rules.Names.HideTests && found.Is(Symbol) && found.Unit.IsTest() {
			if s.DependOn(r.From, ""); !r.From.IsTest() {
				return s.InnerSpace(of.Name, r)
			}
		}
		return found
	}
	return s.InnerSpace(of.Name, r)
}

// InnerSpace is the namespace of a name within a space, if any file has joined it.
func (s *Session) InnerSpace(outer string, r Request) *Value {
	if !r.From.Rules.Names.NestedSpaces || r.Method || !s.isOfferedTo(r.From, outer, r.Name+graph.InnerSpaceSuffix) {
		return nil
	}
	return &Value{Kind: Space, Unit: r.From, Name: outer + "." + r.Name}
}

// VisibleIn lists what a space holds under a name, without what tests add to it unless one of the viewers is a test.
// Of an ambiguous name it lists those nearest to the first viewer.
func (s *Session) VisibleIn(space, name string, viewers ...*Unit) []*Value {
	var found []*Value
	isTest := func(viewer *Unit) bool { s.DependOn(viewer, ""); return viewer.IsTest() }
	files, seen := s.FilesNear(viewers[0], space, name)
	for u, id := range s.ExportsOf(files, space, name) {
		if u.IsTest() && !slices.ContainsFunc(viewers, isTest) {
			continue
		}
		found = append(found, s.Denote(u, id).MarkAmbiguous(seen).Choices()...)
	}
	return found
}

// ChooseClosest takes the declarations of the file nearest to the one that asks, as that is likely in its own module.
func ChooseClosest(from *Unit, found []*Value) []*Value {
	found = slices.DeleteFunc(found, func(v *Value) bool { return v.Unit == nil })
	if len(found) == 0 {
		return nil
	}
	nearest := slices.MaxFunc(found, func(a, b *Value) int {
		return modules.Closeness(from.Path, a.Unit.Path) - modules.Closeness(from.Path, b.Unit.Path)
	})
	return slices.DeleteFunc(found, func(v *Value) bool { return v.Unit != nearest.Unit })
}

// ChooseOwnOrClosest prefers the first declaration of the file that asks.
func ChooseOwnOrClosest(from *Unit, found []*Value) []*Value {
	if own := slices.IndexFunc(found, func(v *Value) bool { return v.Unit == from }); own >= 0 {
		return found[own:][:1]
	}
	return ChooseClosest(from, found)
}

// SortClosestFirst orders declarations by how near they are to the file that asks, its own first.
func SortClosestFirst(from *Unit, found []*Value) {
	closeness := func(v *Value) int { return modules.Closeness(from.Path+"/", v.Unit.Path+"/") }
	slices.SortStableFunc(found, func(a, b *Value) int { return closeness(b) - closeness(a) })
}

// ChooseUnambiguous takes the nearest of some global names, unless another file is as near.
func ChooseUnambiguous(from *Unit, found []*Value) []*Value {
	nearest := ChooseOwnOrClosest(from, slices.Clone(found))
	if len(nearest) > 0 && nearest[0].Unit != from && slices.ContainsFunc(found, func(v *Value) bool {
		return v.Unit != nearest[0].Unit &&
			modules.Closeness(from.Path, v.Unit.Path) == modules.Closeness(from.Path, nearest[0].Unit.Path)
	}) {
		return nil
	}
	return nearest
}
