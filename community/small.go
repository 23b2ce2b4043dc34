package community

import (
	"cmp"
	"slices"
)

// merger merges the parts of a partition that are too small to be communities.
type merger struct {
	*partitioner
	// owners has only the parts that were large from the start.
	owners  folderOwners
	parts   []*group
	between undirected
	// into is the part that each was merged into, or itself.
	into []int32
	// merged lists the original parts of each.
	merged [][]int32
}

// mergeSmall merges each part that is too small into one that it plainly belongs
// with. The rest are gathered in one part, unless that too would be small.
func (c *partitioner) mergeSmall(sets [][]int32) []*group {
	m := &merger{partitioner: c, owners: folderOwners{}}
	m.between, _ = c.linkSets(sets, c.base)
	var small []int32
	for i, set := range sets {
		part := &group{units: set, mass: c.massOf(set)}
		m.parts, m.into = append(m.parts, part), append(m.into, int32(i))
		m.merged = append(m.merged, []int32{int32(i)})
		if part.mass < c.least {
			small = append(small, int32(i))
			continue
		}
		for _, unit := range set {
			m.owners.add(c.all[unit].folder, int32(i), c.all[unit].mass)
		}
	}
	slices.SortStableFunc(small, func(a, b int32) int { return cmp.Compare(m.parts[a].mass, m.parts[b].mass) })
	m.gather(slices.DeleteFunc(small, m.mergeWithNeighbour))
	parts := slices.DeleteFunc(m.parts, func(g *group) bool { return g == nil })
	for _, part := range parts {
		slices.Sort(part.units)
	}
	return parts
}

// mergeWithNeighbour merges a part into the one that has its folder or most of its links.
// It reports whether the part is no longer small.
func (m *merger) mergeWithNeighbour(part int32) bool {
	if m.parts[part].mass >= m.least {
		return true
	}
	linked, total := m.linksOf(part)
	folder := m.commonFolder(m.parts[part].units)
	target := m.homeOf(folder)
	if own := m.owners[folder].own; len(own) > 0 {
		target = bestPlace(linked, own)
	} else if best := linked.winner(); target == unplaced && best != unplaced &&
		linked[best]/total >= majorityShare+m.parts[best].mass/m.whole.mass {
		target = best
	}
	if target != unplaced {
		m.merge(part, target)
	}
	return target != unplaced
}

// homeOf is the part that has the files of a folder above, or all that lies below one, or unplaced.
func (m *merger) homeOf(folder string) int32 {
	for folder != m.base {
		folder = parentFolder(folder)
		switch entry := m.owners[folder]; {
		case len(entry.own) > 0 && (folder != m.base || m.whole.parent != nil):
			return entry.own.winner()
		case len(entry.tree) == 1 && folder != m.base:
			return entry.tree.winner()
		}
	}
	return unplaced
}

// gather makes one part of the small ones that are left. If even that would be small, each joins the best part it can.
func (m *merger) gather(leftovers []int32) {
	leftovers = slices.DeleteFunc(leftovers, func(part int32) bool { return m.parts[part].mass >= m.least })
	mass := 0.0
	for _, part := range leftovers {
		mass += m.parts[part].mass
	}
	misc := unplaced
	for _, part := range leftovers {
		target := unplaced
		if mass < m.least {
			linked, _ := m.linksOf(part)
			if target = linked.winner(); target == unplaced && m.whole.parent != nil {
				target = m.owners[m.base].tree.winner()
			}
		}
		switch {
		case target != unplaced:
			m.merge(part, target)
		case misc != unplaced && m.find(misc) != part:
			m.merge(part, m.find(misc))
			m.parts[m.find(misc)].misc = true
		default:
			misc = part
		}
	}
}

// find gives the part that now holds an original one.
func (m *merger) find(part int32) int32 {
	for m.into[part] != part {
		m.into[part], part = m.into[m.into[part]], m.into[part]
	}
	return part
}

func (m *merger) merge(part, target int32) {
	m.parts[target].units = append(m.parts[target].units, m.parts[part].units...)
	m.parts[target].mass += m.parts[part].mass
	m.merged[target] = append(m.merged[target], m.merged[part]...)
	m.parts[part], m.into[part] = nil, target
}

// linksOf sums a part's links to each other part, and to all.
func (m *merger) linksOf(part int32) (linked tally, total float64) {
	linked = tally{}
	for _, original := range m.merged[part] {
		for _, l := range m.between.weighted[original] {
			if target := m.find(l.to); target != part {
				linked[target], total = linked[target]+l.weight, total+l.weight
			}
		}
	}
	return linked, total
}
