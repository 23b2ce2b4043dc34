package community

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"

	"graph/graph"
)

// SavedFile, in the output folder, keeps the communities stable between updates and clones.
const SavedFile = "communities.txt"

// Saved is a clustering in terms of paths and public ids, which mean the same in every clone.
type Saved struct {
	resolution float64
	// size is the number of production units when they were last clustered.
	size        int
	communities []graph.Community
	members     []member
	labels      map[int32]string
	// labelsUnread means that any id may have a name, once the user has mended the file.
	labelsUnread bool
	// The last newAnchors of the anchors were made in this run.
	anchors    []anchor
	newAnchors int
}

type member struct {
	id        string
	community int32
	// joined marks a unit that came after the last clustering.
	joined bool
}

// Load reads what an earlier run and the user left in an output folder. An
// error is about the user's names alone, and the result is still good.
func Load(out fs.FS) (*Saved, error) {
	text, _ := fs.ReadFile(out, SavedFile) // without it, Cluster starts afresh
	s := parseSaved(string(text))
	s.anchors = readAnchors(out)
	if err := s.readLabels(out); err != nil {
		s.labelsUnread = true
		return s, fmt.Errorf("%s: %w", LabelsFile, err)
	}
	if len(s.labels) > 0 && len(s.members) == 0 {
		s.members = membersOfGraphJSON(out)
	}
	return s, nil
}

// HasAny reports whether any of some files is a member.
func (s *Saved) HasAny(paths map[string]bool) bool {
	return slices.ContainsFunc(s.members, func(m member) bool { return paths[m.id] })
}

// Write writes the contents of SavedFile. It has one fact a line, so that git merges it well.
func (s *Saved) Write(w io.Writer) error {
	b := bufio.NewWriter(w) // keeps the first error for Flush
	_, _ = fmt.Fprintf(b, "# Written by graph. To rename a community, give its number a name in %s.\n", LabelsFile)
	_, _ = fmt.Fprintf(b, "resolution %v\nsize %d\n", s.resolution, s.size)
	for _, c := range s.communities {
		_, _ = fmt.Fprintf(b, "community %d %d %q\n", c.ID, c.Parent, c.Name)
	}
	for _, m := range s.members {
		word := "member"
		if m.joined {
			word = "joined"
		}
		_, _ = fmt.Fprintf(b, "%s %d %q\n", word, m.community, m.id)
	}
	return b.Flush()
}

// parseSaved skips the lines that it does not understand, such as git's conflict markers.
func parseSaved(text string) *Saved {
	s := &Saved{}
	for line := range strings.Lines(text) {
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch word {
		case "resolution":
			if value, _ := strconv.ParseFloat(rest, 64); value > 0 && !math.IsInf(value, 0) {
				s.resolution = value
			}
		case "size":
			s.size, _ = strconv.Atoi(rest)
		case "community":
			var c graph.Community
			if _, err := fmt.Sscanf(rest, "%d %d %q", &c.ID, &c.Parent, &c.Name); err == nil && c.ID >= 0 {
				s.communities = append(s.communities, c)
			}
		case "member", "joined":
			number, quoted, _ := strings.Cut(rest, " ")
			community, isID := parseID(number)
			if id, err := strconv.Unquote(quoted); err == nil && isID {
				s.members = append(s.members, member{id, community, word == "joined"})
			}
		}
	}
	return s
}

// maxID bounds the ids that files may name.
const maxID = 1 << 20

func parseID(text string) (int32, bool) {
	id, err := strconv.ParseInt(text, 10, 32)
	return int32(id), err == nil && id >= 0 && id < maxID
}

// parents maps each community to its parent. It has no cycle, whatever the file said.
func (s *Saved) parents() map[int32]int32 {
	parents := map[int32]int32{}
	for _, c := range s.communities {
		_, twice := parents[c.ID]
		if _, follows := parents[c.Parent]; !twice && (follows || c.Parent == graph.NoCommunity) {
			parents[c.ID] = c.Parent
		}
	}
	return parents
}

// isValid reports whether the communities are a tree with unique names, in which just the leaves have members.
func (s *Saved) isValid() bool {
	parents, names := s.parents(), map[string]bool{"": true}
	inner, filled := map[int32]bool{}, map[int32]bool{}
	for _, c := range s.communities {
		inner[c.Parent], names[c.Name] = true, true
	}
	for _, m := range s.members {
		if _, known := parents[m.community]; !known {
			return false
		}
		filled[m.community] = true
	}
	return len(parents) == len(s.communities) && len(names) == len(s.communities)+1 &&
		!slices.ContainsFunc(s.communities, func(c graph.Community) bool { return inner[c.ID] == filled[c.ID] })
}
