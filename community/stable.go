package community

import (
	"path"
	"slices"

	"graph/graph"
)

const (
	// Communities are found again once more than one in driftShare of the
	// production units, and more than driftFloor of them, have come or gone.
	driftShare = 5
	driftFloor = 3
	// newFolderUnits in a folder that had none are a new module, not an addition to an old one.
	newFolderUnits = 5
)

// keepStable lets new units join the previous communities. It returns nil if too much has changed for that.
func keepStable(u *units, previous *Saved) *Saved {
	next := &Saved{resolution: previous.resolution, size: previous.size, communities: previous.communities}
	next.members = previous.membersOf(u)
	if hasDrifted(u, next) {
		return nil
	}
	place := make([]int32, len(u.all))
	for i, m := range next.members {
		place[i] = m.community
	}
	u.joinNeighbours(place)
	for i := range place {
		if place[i] == unplaced {
			name := u.fallbackName(int32(i))
			fallback := slices.IndexFunc(next.communities, func(c graph.Community) bool { return c.Name == name })
			if fallback < 0 {
				return nil
			}
			place[i] = next.communities[fallback].ID
		}
		next.members[i].community = place[i]
	}
	if !next.isValid() {
		return nil
	}
	return next
}

// membersOf gives each unit its saved membership. A file that was moved keeps its own, if its name tells it apart.
func (s *Saved) membersOf(u *units) []member {
	left := make(map[string]member, len(s.members))
	for _, m := range s.members {
		left[m.id] = m
	}
	members := make([]member, len(u.all))
	for i, unit := range u.all {
		m, known := left[unit.id]
		if !known {
			m = member{id: unit.id, community: unplaced, joined: true}
		}
		members[i] = m
		delete(left, unit.id)
	}
	gone, come := map[string][]member{}, map[string][]int{}
	for id, m := range left {
		gone[path.Base(id)] = append(gone[path.Base(id)], m)
	}
	for i, m := range members {
		if m.community == unplaced && len(gone) > 0 {
			come[path.Base(m.id)] = append(come[path.Base(m.id)], i)
		}
	}
	for name, was := range gone {
		if len(was) == 1 && len(come[name]) == 1 {
			members[come[name][0]].community = was[0].community
		}
	}
	return members
}

// hasDrifted reports whether too many units have come or gone, or a new folder has enough for a module.
func hasDrifted(u *units, s *Saved) bool {
	joined, joinedIn, settled := 0, map[string]int{}, map[string]bool{}
	for _, i := range u.core {
		if folder := u.all[i].folder; s.members[i].joined {
			joined++
			joinedIn[folder]++
		} else {
			settled[folder] = true
		}
	}
	for folder, units := range joinedIn {
		if units >= newFolderUnits && !settled[folder] {
			return true
		}
	}
	gone := max(s.size-(len(u.core)-joined), 0)
	return joined+gone > max(driftFloor, s.size/driftShare)
}
