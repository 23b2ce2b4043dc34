package community

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"graph/graph"
)

// maxDepth is how deep communities nest.
const maxDepth = 3

// group is a community in the making.
type group struct {
	units    []int32 // sorted; those of the children too
	mass     float64
	parent   *group
	children []*group
	id       int32
	name     string
	// project is the folder of the manifest, if the group is all that one builds.
	project string
	// misc marks a group of small parts that nothing links.
	misc bool
	// flat marks a part of a folder that was divided by its links alone.
	flat bool
}

// descendants lists the groups below g, level by level.
func (g *group) descendants() []*group {
	all := slices.Clone(g.children)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].children...)
	}
	return all
}

// divider holds what is the same at every level of the division.
type divider struct {
	*units
	resolution float64
	// leafMass is the most that a community holds without being divided.
	leafMass float64
}

// divide builds the tree of groups over the units that have mass. Its root is no community.
func divide(u *units, resolution float64) *group {
	root := &group{units: slices.Clone(u.core), mass: u.massOf(u.core), id: graph.NoCommunity}
	if len(u.core) > 0 {
		v := divider{u, resolution, max(60, 1.5*math.Sqrt(root.mass)) / resolution}
		v.split(root, 1)
	}
	return root
}

// split gives a group its children, largest first, and splits those that are large in turn.
func (v *divider) split(g *group, depth int) {
	parts, rest := v.projectsOf(g)
	if len(rest.units) > 0 {
		parts = append(parts, v.partition(rest)...)
	}
	if len(parts) == 1 && g.parent != nil {
		return
	}
	slices.SortFunc(parts, func(a, b *group) int {
		return cmp.Or(cmp.Compare(b.mass, a.mass), cmp.Compare(a.units[0], b.units[0]))
	})
	g.children = parts
	graph.Parallel(len(parts), func(i int) {
		parts[i].parent = g
		if depth < maxDepth && len(parts) > 1 && v.isLarge(parts[i]) {
			v.split(parts[i], depth+1)
		}
	})
}

// projectsOf gives a top-level group to each package or service, unless it is tiny, or most of the code
// beside a few others.
func (v *divider) projectsOf(g *group) (projects []*group, rest *group) {
	const leastShare, mostShare, few = 0.005, 0.6, 6
	if g.parent != nil {
		return nil, g
	}
	members := map[string][]int32{}
	for _, i := range g.units {
		members[v.all[i].project] = append(members[v.all[i].project], i)
	}
	rest = &group{mass: g.mass + v.discount} // a folder is small or large beside all the code
	for _, folder := range slices.Sorted(maps.Keys(members)) {
		p := &group{units: members[folder], mass: v.massOf(members[folder]), project: folder}
		if folder != "." && p.mass >= leastShare*g.mass && (p.mass <= mostShare*g.mass || len(members) > few) {
			projects = append(projects, p)
		} else {
			rest.units = append(rest.units, p.units...)
		}
	}
	slices.Sort(rest.units)
	return projects, rest
}

// isLarge reports whether to divide a group further. What the authors left in one folder must be larger for that.
func (v *divider) isLarge(g *group) bool {
	if g.flat {
		return g.mass > 8*v.leafMass
	}
	folder := v.all[g.units[0]].folder
	if slices.ContainsFunc(g.units, func(i int32) bool { return v.all[i].folder != folder }) {
		return g.mass > v.leafMass
	}
	return g.mass > 2*v.leafMass
}
