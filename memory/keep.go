package memory

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/graph/nodelink"
	"graph/parse/reading"
	"graph/source/content"
)

// Keep writes the reading among the outputs, and removes the earlier readings that it renews.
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
		if earlier, unreadable := nodelink.Read(other, content.MaxKeptSize); unreadable == nil && r.renews(earlier) && os.Remove(other) == nil {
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
	return create(folder, fmt.Sprintf("%s_%08x%s", title, uint32(xxh3.Hash(text)), graph.ReadingSuffix), string(text)+"\n")
}

// renews reports whether nothing of worth is lost with an earlier reading: it is
// all of older versions of the same files, or this one says again all that it said.
func (r *Reading) renews(earlier *nodelink.Graph) bool {
	outdated := len(earlier.Sources) > 0
	for _, old := range earlier.Sources {
		outdated = outdated && slices.ContainsFunc(r.Sources, func(now graph.Pin) bool { return now.Target == old.Target && now != old })
	}
	now := statements(&r.Graph)
	for statement := range statements(earlier) {
		if !now[statement] {
			return outdated
		}
	}
	return true
}

// statements is the set of what a reading says: its nodes with their files, and its edges.
func statements(g *nodelink.Graph) map[[3]string]bool {
	all := map[[3]string]bool{}
	for _, n := range g.Nodes {
		all[[3]string{n.ID, n.SourceFile}] = true
	}
	for _, h := range g.Hyperedges {
		all[[3]string{h.ID, h.SourceFile}] = true
	}
	for _, e := range g.Edges {
		all[[3]string{e.Source, e.Target, e.Relation}] = true
	}
	return all
}
