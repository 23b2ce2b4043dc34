package link

import (
	"slices"

	"graph/graph"
	"graph/graph/link/stdlib"
)

// maxLineage bounds the ancestors of a type.
const maxLineage = 100

// lineage lists a type and its ancestors in the order in which members are
// looked up. Their type arguments are in terms of the type's own parameters.
func (s *session) lineage(object *value) []*value {
	key := exprKey{object.unit.id, object.index}
	if known, found := s.lineages[key]; found {
		return known
	}
	own := []*value{{kind: instance, unit: object.unit, index: object.index}}
	s.lineages[key] = own // what a cycle sees
	if s.depth > maxDepth {
		return own
	}
	s.depth++
	var lines [][]*value
	bases := s.bases(object)
	for _, base := range bases[:min(len(bases), maxLineage)] {
		lines = append(lines, s.ancestry(base))
	}
	s.depth--
	s.scan(len(lines) * maxLineage)
	ancestors := slices.DeleteFunc(object.unit.rules.order(lines), own[0].sameType)
	ancestors = slices.Concat(own, ancestors[:min(len(ancestors), maxLineage)])
	if root := s.rootType(object.unit); root != nil && !slices.ContainsFunc(ancestors, root.sameType) {
		ancestors = append(ancestors, root)
	}
	if object.unit.rules.rootType != "" && object.node().Kind != graph.Interface {
		slices.SortStableFunc(ancestors[1:], func(a, b *value) int { return interfaceRank(a) - interfaceRank(b) })
	}
	s.lineages[key] = ancestors
	return ancestors
}

// interfaceRank sorts interfaces after classes.
func interfaceRank(v *value) int {
	if v.is(instance) && v.node().Kind == graph.Interface {
		return 1
	}
	return 0
}

// bases lists the direct bases of a type, as instances.
func (s *session) bases(typ *value) []*value {
	if typ.partsSpace() != "" {
		return s.basesOfParts(typ)
	}
	var bases []*value
	for _, id := range typ.unit.List(typ.decl().Bases) {
		base := s.instanceAt(typ.unit, id)
		if choices := base.choices(); len(choices) > 0 && choices[0].kind != null {
			bases = append(bases, choices[0])
		}
	}
	return append(bases, s.addedBases(typ.unit.rules, typ)...)
}

func (s *session) firstBase(object *value) *value {
	if line := s.lineage(object); len(line) > 1 {
		return line[1]
	}
	return nil
}

// ancestry is the lineage of an object with its type arguments filled in.
func (s *session) ancestry(object *value) []*value {
	if !object.is(instance) {
		return []*value{object}
	}
	line := slices.Clone(s.lineage(object))
	line[0] = object
	if environment := s.typeArgsOf(object); environment != nil {
		for i := 1; i < len(line); i++ {
			line[i] = s.complete(line[i], environment)
		}
	}
	return line
}

// linearize merges the lineages of some bases so that a type always precedes its ancestors, by C3 as Python does.
func linearize(lines [][]*value) []*value {
	if len(lines) == 1 {
		return lines[0]
	}
	var merged []*value
	for len(merged) <= maxLineage {
		if lines = slices.DeleteFunc(lines, func(line []*value) bool { return len(line) == 0 }); len(lines) == 0 {
			break
		}
		free := slices.IndexFunc(lines, func(candidate []*value) bool {
			return !slices.ContainsFunc(lines, func(line []*value) bool { return slices.ContainsFunc(line[1:], candidate[0].sameType) })
		})
		next := lines[max(free, 0)][0]
		merged = append(merged, next)
		for i := range lines {
			lines[i] = slices.DeleteFunc(lines[i], next.sameType)
		}
	}
	return merged
}

// shallowestFirst takes the bases before their own bases, as Go promotes embedded members.
func shallowestFirst(lines [][]*value) []*value {
	if len(lines) == 1 {
		return lines[0]
	}
	var merged []*value
	for depth, more := 0, true; more; depth++ {
		more = false
		for _, line := range lines {
			if depth < len(line) {
				if more = true; len(merged) <= maxLineage && !slices.ContainsFunc(merged, line[depth].sameType) {
					merged = append(merged, line[depth])
				}
			}
		}
	}
	return merged
}

// lastOccurrences chains the lineages of some mixins and a base. What a later one has included already is not included again.
func lastOccurrences(lines [][]*value) []*value {
	var merged []*value
	for _, line := range slices.Backward(lines) {
		merged = append(slices.DeleteFunc(line, func(v *value) bool { return slices.ContainsFunc(merged, v.sameType) }), merged...)
	}
	return merged
}

// as finds, among an object's type and its ancestors, a given type with the arguments that it has there.
func (s *session) as(object, typ *value) (found *value, distance int) {
	if !object.is(instance) {
		if object != nil && object.sameType(typ) {
			return object, 0
		}
		return nil, 0
	}
	if distance = slices.IndexFunc(s.lineage(object), typ.sameType); distance <= 0 {
		if distance == 0 {
			return object, 0
		}
		return nil, 0
	}
	return s.complete(s.lineage(object)[distance], s.typeArgsOf(object)), distance
}

// isA reports whether an object has a type, descends from it, or is a container of the same shape.
func (s *session) isA(object, typ *value) bool {
	found, _ := s.as(object, typ)
	return found != nil || object.is(foreign) && typ.is(foreign) && object.shape != stdlib.NoShape && object.shape == typ.shape
}

// rootType is an instance of the type from which all of a language's classes descend, if the tree holds that.
func (s *session) rootType(u *unit) *value {
	if u.rules.rootType == "" {
		return nil
	}
	if root := s.coreType(u, u.rules.rootType); root.is(instance) {
		return root
	}
	return nil
}

// coreType is an instance of a type of the language's core library, which may be in the tree.
func (s *session) coreType(u *unit, name string) *value {
	if found := s.inSpace(u, u.rules.coreSpace, name); found != nil {
		return s.instanceOf(u, found)
	}
	return &value{kind: foreign, name: name}
}
