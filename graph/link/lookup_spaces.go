package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/modules"
)

// inSpace looks a name up in a shared space, as one file sees it.
func (s *session) inSpace(from *unit, space, name string) *value {
	found, seen := s.chosenIn(from, from, space, name)
	if seen == seenSample && !slices.ContainsFunc(found, func(v *value) bool { return !v.vague }) {
		return nullValue // any would be a guess, and yet the name hides those further out
	}
	return unite(found...)
}

// chosenIn lists the declarations of a name in a shared space that a file's language chooses, of a crowd those by near.
func (s *session) chosenIn(from, near *unit, space, name string) (found []*value, seen coverage) {
	files, seen := s.filesNear(near, space, name)
	for u, id := range s.exportsOf(files, space, name) {
		if v := s.denote(u, id); v != nil {
			found = append(found, v.seenWith(seen))
		}
	}
	if len(found) > 1 || len(found) == 1 && seen != seenAll {
		s.consult(from, "")
		found = from.rules.choose(from, found)
	}
	return found, seen
}

// firstIn is the file that stands for a shared space: its first that is no test.
func (s *session) firstIn(space string) *unit {
	var first *unit
	if space == "" {
		return nil
	}
	for u := range s.exportsIn(space, graph.SpaceMarker) {
		if first == nil || !u.isTest() {
			first = u
		}
		if !u.isTest() && u.platforms != 0 {
			break
		}
	}
	if first != nil {
		s.consult(first, "")
	}
	return first
}

// spaceMember looks a name up in a shared space, or else takes it for a namespace within that one.
func (s *session) spaceMember(of *value, r request) *value {
	if found := s.inSpace(r.from, of.name, r.name); found != nil {
		if r.from.rules.testsApart && found.is(symbol) && found.unit.isTest() {
			if s.consult(r.from, ""); !r.from.isTest() {
				return s.innerSpace(of.name, r)
			}
		}
		return found
	}
	return s.innerSpace(of.name, r)
}

// innerSpace is the namespace of a name within a space, if any file has joined it.
func (s *session) innerSpace(outer string, r request) *value {
	if !r.from.rules.nestedSpaces || r.method || !s.isOffered(outer, r.name+graph.InnerSpaceSuffix) {
		return nil
	}
	return &value{kind: space, unit: r.from, name: outer + "." + r.name}
}

// visibleIn lists what a space holds under a name, without what tests add to it unless one of the viewers is a test.
// Of a crowd it lists those nearest to the first viewer.
func (s *session) visibleIn(space, name string, viewers ...*unit) []*value {
	var found []*value
	files, seen := s.filesNear(viewers[0], space, name)
	for u, id := range s.exportsOf(files, space, name) {
		if u.isTest() && !slices.ContainsFunc(viewers, func(viewer *unit) bool { s.consult(viewer, ""); return viewer.isTest() }) {
			continue
		}
		found = append(found, s.denote(u, id).seenWith(seen).choices()...)
	}
	return found
}

// chooseClosest takes the declarations of the file nearest to the one that asks, as that is likely in its own module.
func chooseClosest(from *unit, found []*value) []*value {
	found = slices.DeleteFunc(found, func(v *value) bool { return v.unit == nil })
	if len(found) == 0 {
		return nil
	}
	nearest := slices.MaxFunc(found, func(a, b *value) int {
		return modules.Closeness(from.path, a.unit.path) - modules.Closeness(from.path, b.unit.path)
	})
	return slices.DeleteFunc(found, func(v *value) bool { return v.unit != nearest.unit })
}

func chooseOwnOrClosest(from *unit, found []*value) []*value {
	if own := firstOwn(from, found); own != nil {
		return own
	}
	return chooseClosest(from, found)
}

// firstOwn is a list of the first declaration that lies in the file that asks, or nil.
func firstOwn(from *unit, found []*value) []*value {
	if own := slices.IndexFunc(found, func(v *value) bool { return v.unit == from }); own >= 0 {
		return found[own:][:1]
	}
	return nil
}

// sortClosestFirst orders declarations by how near they are to the file that asks, its own first.
func sortClosestFirst(from *unit, found []*value) {
	closeness := func(v *value) int { return modules.Closeness(from.path+"/", v.unit.path+"/") }
	slices.SortStableFunc(found, func(a, b *value) int { return closeness(b) - closeness(a) })
}
