package memory

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/parse/nodelink"
	"graph/parse/reading"
	"graph/source/content"
	"graph/store/output"
)

// Keep writes the reading among the outputs, and removes the earlier readings that it repeats.
func (r *Reading) Keep(out string) (path string, replaced []string, err error) {
	folder := filepath.Join(out, reading.Folder)
	if path, err = r.write(folder, "concepts"); err != nil {
		return "", nil, err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		other := filepath.Join(folder, entry.Name())
		if other == path || !entry.Type().IsRegular() || !strings.HasSuffix(other, graph.ReadingSuffix) {
			continue
		}
		earlier, unreadable := nodelink.Read(other, content.MaxKeptSize)
		if unreadable == nil && r.repeats(earlier) && os.Remove(other) == nil {
			replaced = append(replaced, other)
		}
	}
	return path, replaced, err
}

// write names the file after its content, so that a fragment taken in twice is kept once.
func (r *Reading) write(folder, title string) (string, error) {
	text, err := json.MarshalIndent(r.Graph, "", "  ")
	if err != nil {
		return "", err
	}
	if len(r.Sources) == 1 {
		title = slug(filepath.Base(r.Sources[0].Target))
	}
	name := fmt.Sprintf("%s_%08x%s", title, uint32(xxh3.Hash(text)), graph.ReadingSuffix)
	return output.Keep(folder, name, string(text)+"\n")
}

// repeats reports whether the reading says again all that an earlier one said, so that nothing is lost with that.
func (r *Reading) repeats(earlier *nodelink.Graph) bool {
	now := statements(&r.Graph)
	for statement := range statements(earlier) {
		if !now[statement] {
			return false
		}
	}
	return true
}

// statements is the set of what a reading says: each field of each node, edge and hyperedge.
func statements(g *nodelink.Graph) map[string]bool {
	all := map[string]bool{}
	add := func(subject string, item any) {
		for field, value := range reflect.ValueOf(item).Fields() {
			if !value.IsZero() {
				all[fmt.Sprintf("%q %s %#v", subject, field.Name, reflect.Indirect(value))] = true
			}
		}
	}
	for _, n := range g.Nodes {
		add(n.ID, n)
	}
	for _, h := range g.Hyperedges {
		add(h.ID, h)
	}
	for _, e := range g.Edges {
		add(e.Source+"\n"+e.Relation+"\n"+e.Target, e)
	}
	return all
}
