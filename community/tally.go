package community

// tally sums votes for communities, or for the parts that will become them.
type tally map[int32]float64

// winner has the most votes and, of equals, the lowest number. It is unplaced if there are none.
func (t tally) winner() int32 {
	best := unplaced
	for candidate, votes := range t {
		if best == unplaced || votes > t[best] || votes == t[best] && candidate < best {
			best = candidate
		}
	}
	return best
}

// folderOwners tallies who holds each folder's own files, and who holds its whole tree.
type folderOwners map[string]struct{ own, tree tally }

func (o folderOwners) add(folder string, owner int32, votes float64) {
	for at := folder; ; at = parentFolder(at) {
		entry, known := o[at]
		if !known {
			entry.own, entry.tree = tally{}, tally{}
			o[at] = entry
		}
		entry.tree[owner] += votes
		if at == folder {
			entry.own[owner] += votes
		}
		if at == "" {
			return
		}
	}
}

// nearest is the owner of a folder or of the nearest one above it, short of the root, or unplaced.
func (o folderOwners) nearest(folder string) int32 {
	for ; folder != ""; folder = parentFolder(folder) {
		if entry, known := o[folder]; known && len(entry.own) > 0 {
			return entry.own.winner()
		} else if known {
			return entry.tree.winner()
		}
	}
	return unplaced
}

// bestPlace prefers the places that hold a folder's files, and of those the one with most links.
func bestPlace(linked, inFolder tally) int32 {
	near := tally{}
	for place, votes := range linked {
		if inFolder[place] > 0 {
			near[place] = votes
		}
	}
	switch {
	case len(near) > 0:
		return near.winner()
	case len(inFolder) > 0:
		return inFolder.winner()
	default:
		return linked.winner()
	}
}
