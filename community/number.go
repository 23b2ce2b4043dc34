package community

import (
	"cmp"
	"slices"
)

// minSimilarity is the share of their units that two communities must have in common to be the same one.
const minSimilarity = 0.2

// numberGroups gives groups the ids of the previous communities that they
// resemble, and the rest the lowest free ones in order.
func numberGroups(u *units, groups []*group, previous *Saved, keepIDs bool) {
	taken := map[int32]bool{}
	if len(previous.members) > 0 {
		// A name whose community is gone must not pass to another.
		for id := range previous.labels {
			taken[id] = true
		}
	}
	numbered, given := map[*group]bool{}, map[int32]bool{}
	for _, m := range matchGroups(u, groups, previous) {
		if (keepIDs || previous.labels[m.id] != "") && !numbered[m.group] && !given[m.id] {
			m.group.id, numbered[m.group], given[m.id], taken[m.id] = m.id, true, true, true
		}
	}
	free := int32(0)
	for _, g := range groups {
		if numbered[g] {
			continue
		}
		for taken[free] {
			free++
		}
		g.id, taken[free] = free, true
	}
}

type match struct {
	group      *group
	id         int32
	similarity float64
}

// matchGroups lists the pairs of a group and a previous community that are alike, the most alike first.
func matchGroups(u *units, groups []*group, previous *Saved) []match {
	parents := previous.parents()
	members := previous.membersOf(u)
	// count tallies the previous communities of some units, at every level.
	count := func(units []int32) tally {
		counts := tally{}
		for _, i := range units {
			for id, known := members[i].community, true; known && id >= 0; id, known = parents[id] {
				counts[id]++
			}
		}
		return counts
	}
	var sizes tally
	var matches []match
	for _, g := range groups {
		if sizes == nil {
			sizes = count(g.parent.units) // the first group's parent is the root
		}
		for id, shared := range count(g.units) {
			if similarity := shared / (sizes[id] + float64(len(g.units)) - shared); similarity >= minSimilarity {
				matches = append(matches, match{g, id, similarity})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(cmp.Compare(b.similarity, a.similarity), cmp.Compare(a.id, b.id))
	})
	return matches
}
