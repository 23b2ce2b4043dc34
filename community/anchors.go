package community

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// AnchorFolder, in the output folder, records which code each of the user's names was given to. A community's number
// cannot say that, since it differs between branches and clones. Files there are only added, so they never conflict.
const AnchorFolder = "names"

// anchor is a name, the number under which it was given, and the units that had that number.
type anchor struct {
	id   int32
	name string
	// units holds hashes of their ids: an anchor is committed, and some of its files may never be.
	units map[uint32]bool
}

func hashUnit(id string) uint32 { return crc32.ChecksumIEEE([]byte(id)) }

// readAnchors returns them in the order of their files' names, which is that of their age.
func readAnchors(out fs.FS) (anchors []anchor) {
	files, _ := fs.Glob(out, AnchorFolder+"/*.txt")
	for _, file := range files {
		text, _ := fs.ReadFile(out, file)
		header, hashes, _ := strings.Cut(string(text), "\n")
		a := anchor{units: map[uint32]bool{}}
		if _, err := fmt.Sscanf(header, "community %d %q", &a.id, &a.name); err != nil {
			continue
		}
		for word := range strings.FieldsSeq(hashes) {
			hash, _ := strconv.ParseUint(word, 16, 32)
			a.units[uint32(hash)] = true
		}
		anchors = append(anchors, a)
	}
	return anchors
}

// NewAnchors gives the text of a file for AnchorFolder, for each name that was anchored in this run.
func (s *Saved) NewAnchors() (texts []string) {
	for _, a := range s.anchors[len(s.anchors)-s.newAnchors:] {
		text := fmt.Appendf(nil, "community %d %q\n", a.id, a.name)
		for _, hash := range slices.Sorted(maps.Keys(a.units)) {
			text = fmt.Appendf(text, "%08x\n", hash)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// anchorsOf finds the anchors of a name. A name that lost its number to another in a merge keeps them,
// while one that the user moved to another number starts anew.
func (s *Saved) anchorsOf(id int32, name string) (found []anchor) {
	for _, a := range s.anchors {
		displaced := func(b anchor) bool { return b.id == a.id && b.name != name && b.name == s.labels[a.id] }
		if a.name == name && (a.id == id || slices.ContainsFunc(s.anchors, displaced)) {
			found = append(found, a)
		}
	}
	return found
}

// unitsByCommunity gives the hashes of each community's units, at every level.
func (s *Saved) unitsByCommunity() map[int32]map[uint32]bool {
	parents, units := s.parents(), map[int32]map[uint32]bool{}
	for _, m := range s.members {
		for id, known := m.community, true; known && id >= 0; id, known = parents[id] {
			if units[id] == nil {
				units[id] = map[uint32]bool{}
			}
			units[id][hashUnit(m.id)] = true
		}
	}
	return units
}

// similarity is the Jaccard index of an anchor and a community.
func (a anchor) similarity(units map[uint32]bool) float64 {
	small, large, shared := a.units, units, 0
	if len(small) > len(large) {
		small, large = large, small
	}
	for hash := range small {
		if large[hash] {
			shared++
		}
	}
	return float64(shared) / float64(max(len(small)+len(large)-shared, 1))
}

// followAnchors gives the number of each name to the community that is most like the name's anchors.
// It anchors the names that are new, and those whose code has moved on since the previous run.
func (s *Saved) followAnchors(previous *Saved) {
	s.labels, s.anchors = previous.labels, slices.Clip(previous.anchors)
	if len(s.labels) == 0 {
		return
	}
	now, before := s.unitsByCommunity(), previous.unitsByCommunity()
	numbers := map[int32]int32{}
	var unanchored []int32
	for _, id := range slices.Sorted(maps.Keys(s.labels)) {
		anchors := s.anchorsOf(id, s.labels[id])
		best, most, wasRight := unplaced, 0.0, len(anchors) == 0
		for _, a := range anchors {
			wasRight = wasRight || a.similarity(before[id]) >= minSimilarity
			for _, c := range s.communities {
				_, taken := numbers[c.ID]
				if similarity := a.similarity(now[c.ID]); similarity > most && !taken {
					best, most = c.ID, similarity
				}
			}
		}
		if most >= minSimilarity {
			numbers[best] = id
		} else if wasRight && now[id] != nil {
			unanchored = append(unanchored, id)
		}
	}
	for _, id := range unanchored {
		if _, taken := numbers[id]; !taken {
			numbers[id], s.anchors = id, append(s.anchors, anchor{id, s.labels[id], now[id]})
			s.newAnchors++
		}
	}
	s.renumber(numbers)
}

// renumber applies new numbers, by old one. Any other community whose number has a name gets a free one.
func (s *Saved) renumber(numbers map[int32]int32) {
	inUse, free := s.parents(), int32(0)
	number := func(id int32) int32 {
		if _, known := numbers[id]; !known {
			if numbers[id] = id; s.labels[id] != "" {
				for _, used := inUse[free]; used || s.labels[free] != ""; _, used = inUse[free] {
					free++
				}
				numbers[id], inUse[free] = free, unplaced
			}
		}
		return numbers[id]
	}
	s.communities = slices.Clone(s.communities)
	for i, c := range s.communities {
		s.communities[i].ID, s.communities[i].Parent = number(c.ID), number(c.Parent)
	}
	for i, m := range s.members {
		s.members[i].community = number(m.community)
	}
}
