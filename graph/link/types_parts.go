package link

import (
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/graph/link/modules"
)

// A type may be declared in parts, as reopened and partial classes are. Each
// part names the same shared space, and exports its members and bases there.

// partsSpace is the space of a type that is declared in parts, or "".
func (v *value) partsSpace() string {
	if v.kind != instance && v.kind != symbol {
		return ""
	}
	if expr := v.unit.Exprs[v.decl().Value]; expr.Op == graph.OpSpace && v.node().Kind.IsType() {
		return v.unit.Names[expr.A]
	}
	return ""
}

// sameWhole reports whether two declarations are parts of one type.
func (v *value) sameWhole(other *value) bool {
	space := v.partsSpace()
	return space != "" && space == other.partsSpace()
}

// membersOfParts is ownMembers for a type that is declared in parts.
func (s *session) membersOfParts(owner *value, r request, static bool) []*value {
	rules, name := owner.unit.rules, r.name
	if static && rules.staticApart && (r.method || !isCapitalized(name)) {
		name = graph.StaticPrefix + name
	}
	found := slices.DeleteFunc(s.visibleIn(owner.partsSpace(), name, owner.unit, r.from), func(v *value) bool {
		return v.kind != symbol || v.node().Kind == graph.Constructor && rules.overloads ||
			r.method && !v.isCallable() && !v.has(graph.Property)
	})
	if len(found) < 2 || rules.overloads && found[0].isCallable() && !found[0].has(graph.Property) {
		return found
	}
	if found[0].isCallable() {
		return chooseClosest(owner.unit, found)
	}
	return chooseMainPart(owner.unit, found)
}

// basesOfParts lists the mixins of every part of a type, then its bases.
func (s *session) basesOfParts(typ *value) []*value {
	return append(s.sharedByParts(typ, graph.MixinMember), s.sharedByParts(typ, graph.BaseMember)...)
}

// sharedByParts lists, as instances, the types that the parts of a type export under a name.
func (s *session) sharedByParts(typ *value, name string) []*value {
	var found []*value
	for u, id := range s.exportsNear(typ.unit, typ.partsSpace(), name) {
		// Another program's user.rb, or another test's class of this name, is no part of this one.
		own := typ.node().Name
		if u != typ.unit && (u.isTest() && u.rules.dynamic || isNamedAfter(u.path, own) && isNamedAfter(typ.unit.path, own)) {
			continue
		}
		if choices := s.instanceAt(u, id).choices(); len(choices) > 0 && choices[0].kind != null {
			found = append(found, choices[0])
		}
	}
	return found
}

// chooseMainPart takes one declaration of a name: that of the asking file, or else the nearest, best in a file named after it.
func chooseMainPart(from *unit, found []*value) []*value {
	found = slices.DeleteFunc(found, func(v *value) bool { return v.kind != symbol })
	if len(found) == 0 {
		return nil
	}
	rank := func(v *value) int {
		rank := modules.Closeness(from.path, v.unit.path)
		// Each of these outweighs closeness and all before it.
		for weight, holds := range [...]bool{
			v.unit == from,
			isNamedAfter(v.unit.path, v.node().Name),
			v.unit == from && (from.isTest() || v.partsSpace() == ""),
			from.isTest() || !v.unit.isTest(),
		} {
			if holds {
				rank += 1 << (10 + weight)
			}
		}
		return rank
	}
	return []*value{slices.MaxFunc(found, func(a, b *value) int { return rank(a) - rank(b) })}
}

// isNamedAfter holds of user_card.rb and UserCard.
func isNamedAfter(filePath, name string) bool {
	stem := strings.TrimSuffix(path.Base(filePath), path.Ext(filePath))
	return strings.EqualFold(strings.ReplaceAll(stem, "_", ""), name)
}

func isCapitalized(name string) bool { return name != "" && name[0] >= 'A' && name[0] <= 'Z' }

// maxHosts bounds the types that are asked on behalf of a mixin.
const maxHosts = 12

// inHosts finds what a mixin uses without declaring it in the types that mix it in, if they nearly agree.
func (s *session) inHosts(space string, mixin *value, r request, static bool) *value {
	return s.guarded(activity{mixin.unit, mixin.index, "hosts " + r.name}, func() *value {
		var found []*value
		hosts := s.visibleIn(space, mixin.node().Name, mixin.unit)
		for _, host := range hosts[:min(len(hosts), maxHosts)] {
			switch {
			case host.is(instance) && s.isA(host, mixin):
				if static {
					host = typeOf(host)
				}
			case !host.is(typeObject) || !host.of.is(instance) || static ||
				!slices.ContainsFunc(s.staticMixins(host.of), mixin.sameType):
				continue
			}
			if member := s.member(host, r); !isMissing(member) {
				found = append(found, member)
			}
		}
		if agreed := unite(found...); len(agreed.choices()) <= 2 {
			return agreed.inferredIf(true)
		}
		return nil
	})
}

// staticMixins lists the modules whose methods become those of a class itself.
func (s *session) staticMixins(class *value) []*value {
	key := exprKey{class.unit.id, class.index}
	mixins, known := s.mixins[key]
	if !known {
		mixins = slices.DeleteFunc(s.sharedByParts(class, graph.StaticMixinMember), func(v *value) bool { return !v.is(instance) })
		s.mixins[key] = mixins
	}
	return mixins
}
