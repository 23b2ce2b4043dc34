package community

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"

	"graph/graph"
	"graph/source"
)

// LabelsFile, in the output folder, holds the user's own names for communities, as {"3": "Billing"}.
// No build writes it.
const LabelsFile = ".graphify_labels.json"

func (s *Saved) readLabels(out fs.FS) error {
	raw, err := fs.ReadFile(out, LabelsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	text, err := source.Decode(raw)
	if err != nil || len(bytes.TrimSpace(text)) == 0 {
		return err
	}
	var byKey map[string]string
	if err := json.Unmarshal(text, &byKey); err != nil {
		return fmt.Errorf(`want names by community number, such as {"3": "Billing"}: %w`, err)
	}
	labels := map[int32]string{}
	for key, name := range byKey {
		id, ok := parseID(key)
		if !ok {
			return fmt.Errorf("%q is not the number of a community", key)
		}
		// graphify writes "Community 3" where it has no name.
		if name = tidyName(name); name != "" && name != "Community "+key {
			labels[id] = name
		}
	}
	s.labels = labels
	// A merge that keeps both sides may repeat a number. The name that JSON then drops gets a free one.
	for _, a := range s.anchors {
		entry := fmt.Sprintf(`"%d"\s*:\s*"%s"`, a.id, regexp.QuoteMeta(a.name))
		repeated, _ := regexp.Match(entry, text)
		if !slices.Contains(slices.Collect(maps.Values(labels)), a.name) && repeated {
			free := a.id
			for labels[free] != "" {
				free++
			}
			labels[free] = a.name
		}
	}
	return nil
}

// membersOfGraphJSON tells what the ids of the user's names meant where only a
// graph.json is left to say so, as in a folder that graphify filled.
func membersOfGraphJSON(out fs.FS) []member {
	var earlier struct {
		Nodes []struct {
			File      string `json:"source_file"`
			Community *int32 `json:"community"`
		} `json:"nodes"`
	}
	if text, err := fs.ReadFile(out, "graph.json"); err != nil || json.Unmarshal(text, &earlier) != nil {
		return nil
	}
	votes := map[string]tally{}
	for _, node := range earlier.Nodes {
		if node.Community != nil && *node.Community >= 0 {
			if votes[node.File] == nil {
				votes[node.File] = tally{}
			}
			votes[node.File][*node.Community]++
		}
	}
	var members []member
	for file, tally := range votes {
		members = append(members, member{id: file, community: tally.winner()})
	}
	return members
}

// labelled is the communities under the user's names, which come first where two are the same.
func (s *Saved) labelled() []graph.Community {
	communities := slices.Clone(s.communities)
	taken := nameSet{}
	for i, c := range communities {
		if label := s.labels[c.ID]; label != "" {
			communities[i].Name = taken.claim(label)
		}
	}
	for i, c := range communities {
		if s.labels[c.ID] == "" {
			communities[i].Name = taken.claim(c.Name)
		}
	}
	return communities
}
