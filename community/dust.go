package community

import (
	"cmp"
	"slices"
)

// folding merges the parts of a partition that are too small to be communities.
type folding struct {
	*cut
	// owners knows the parts that were never dust.
	owners  folderOwners
	parts   []*group
	between undirected
	// into is the part that each was merged into, or itself.
	into []int32
	// merged lists the original parts of each.
	merged [][]int32
}

// foldDust merges each part that is too small into one that it plainly belongs
// with. The rest are gathered in one loose part, unless that too would be small.
func (c *cut) foldDust(sets [][]int32) []*group {
	f := &folding{cut: c, owners: folderOwners{}}
	f.between, _ = c.linkSets(sets, c.base)
	var dust []int32
	for i, set := range sets {
		part := &group{units: set, mass: c.massOf(set)}
		f.parts, f.into, f.merged = append(f.parts, part), append(f.into, int32(i)), append(f.merged, []int32{int32(i)})
		if part.mass < c.least {
			dust = append(dust, int32(i))
			continue
		}
		for _, unit := range set {
			f.owners.add(c.all[unit].folder, int32(i), c.all[unit].mass)
		}
	}
	slices.SortStableFunc(dust, func(a, b int32) int { return cmp.Compare(f.parts[a].mass, f.parts[b].mass) })
	f.gather(slices.DeleteFunc(dust, f.foldIntoNeighbour))
	parts := slices.DeleteFunc(f.parts, func(g *group) bool { return g == nil })
	for _, part := range parts {
		slices.Sort(part.units)
	}
	return parts
}

// foldIntoNeighbour merges a part into the one that has its folder or most of its links. It reports whether the part is dust no more.
func (f *folding) foldIntoNeighbour(part int32) bool {
	if f.parts[part].mass >= f.least {
		return true
	}
	linked, total := f.linksOf(part)
	folder := f.commonFolder(f.parts[part].units)
	target := f.homeOf(folder)
	if own := f.owners[folder].own; len(own) > 0 {
		target = bestPlace(linked, own)
	} else if best := linked.winner(); target == unplaced && best != unplaced && linked[best]/total >= devotedShare+f.parts[best].mass/f.whole.mass {
		target = best
	}
	if target != unplaced {
		f.merge(part, target)
	}
	return target != unplaced
}

// homeOf is the part that has the files of a folder above, or all that lies below one, or unplaced.
func (f *folding) homeOf(folder string) int32 {
	for folder != f.base {
		folder = parentFolder(folder)
		switch entry := f.owners[folder]; {
		case len(entry.own) > 0 && (folder != f.base || f.whole.parent != nil):
			return entry.own.winner()
		case len(entry.tree) == 1 && folder != f.base:
			return entry.tree.winner()
		}
	}
	return unplaced
}

// gather makes one loose part of the dust that is left. If even that would be dust, each piece joins the best part that it can.
func (f *folding) gather(strays []int32) {
	strays = slices.DeleteFunc(strays, func(part int32) bool { return f.parts[part].mass >= f.least })
	mass := 0.0
	for _, part := range strays {
		mass += f.parts[part].mass
	}
	loose := unplaced
	for _, part := range strays {
		target := unplaced
		if mass < f.least {
			linked, _ := f.linksOf(part)
			if target = linked.winner(); target == unplaced && f.whole.parent != nil {
				target = f.owners[f.base].tree.winner()
			}
		}
		switch {
		case target != unplaced:
			f.merge(part, target)
		case loose != unplaced && f.find(loose) != part:
			f.merge(part, f.find(loose))
			f.parts[f.find(loose)].loose = true
		default:
			loose = part
		}
	}
}

// find gives the part that now holds an original one.
func (f *folding) find(part int32) int32 {
	for f.into[part] != part {
		f.into[part], part = f.into[f.into[part]], f.into[part]
	}
	return part
}

func (f *folding) merge(part, target int32) {
	f.parts[target].units = append(f.parts[target].units, f.parts[part].units...)
	f.parts[target].mass += f.parts[part].mass
	f.merged[target] = append(f.merged[target], f.merged[part]...)
	f.parts[part], f.into[part] = nil, target
}

// linksOf sums a part's links to each other part, and to all.
func (f *folding) linksOf(part int32) (linked tally, total float64) {
	linked = tally{}
	for _, original := range f.merged[part] {
		for _, l := range f.between.weighted[original] {
			if target := f.find(l.to); target != part {
				linked[target], total = linked[target]+l.weight, total+l.weight
			}
		}
	}
	return linked, total
}
