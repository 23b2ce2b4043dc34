package nodelink

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"graph/source"
)

// object keeps every field of a node or link, known to us or not.
type object map[string]json.RawMessage

func (o object) text(field string) (value string) {
	_ = json.Unmarshal(o[field], &value) // what is no string counts as missing
	return value
}

func (o object) set(field string, value any) { o[field], _ = json.Marshal(value) }

type rawGraph struct{ Nodes, Links, Edges, Hyperedges []object }

// Merged is the union of several graphs. As in graphify, an id becomes repo::id.
type Merged struct {
	Nodes, Links, Hyperedges []object

	repos       []string
	communities int
}

// Merge joins graph.json files. Each is named after its project's folder, or else after itself.
func Merge(paths []string) (*Merged, error) {
	m := &Merged{}
	for _, path := range paths {
		text, err := ReadText(path, MaxSize)
		if err != nil {
			return nil, err
		}
		var g rawGraph
		if _, err = Decode(text); err == nil {
			err = Unmarshal(text, &g)
		}
		all := slices.Concat(g.Nodes, g.Links, g.Edges, g.Hyperedges)
		if err == nil && slices.ContainsFunc(all, func(o object) bool { return o == nil }) {
			err = errors.New("a node or link is null")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		m.add(m.nameFor(path), g)
	}
	return m, nil
}

func (m *Merged) nameFor(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	base := filepath.Base(path[:len(path)-len(filepath.Ext(path))])
	for base == "graph" || base == source.DefaultOut {
		path = filepath.Dir(path)
		base = filepath.Base(path)
	}
	name := base
	for n := 2; slices.Contains(m.repos, name); n++ {
		name = base + "-" + strconv.Itoa(n)
	}
	m.repos = append(m.repos, name)
	return name
}

func (m *Merged) add(repo string, g rawGraph) {
	prefix := func(o object, fields ...string) {
		for _, field := range fields {
			if o[field] != nil {
				o.set(field, repo+"::"+o.text(field))
			}
		}
	}
	firstCommunity := m.communities
	for _, node := range g.Nodes {
		if inner := node.text("repo"); inner != "" {
			node.set("repo", repo+"/"+inner)
		} else {
			node.set("repo", repo)
			node.set("local_id", node.text("id"))
		}
		prefix(node, "id")
		if community, err := strconv.Atoi(string(node["community"])); err == nil && community >= 0 {
			node.set("community", firstCommunity+community)
			m.communities = max(m.communities, firstCommunity+community+1)
		}
	}
	links := append(g.Links, g.Edges...)
	for _, link := range links {
		if link["_src"] != nil && link["_tgt"] != nil {
			link["source"], link["target"] = link["_src"], link["_tgt"]
		}
		prefix(link, "source", "target", "_src", "_tgt")
	}
	for _, group := range g.Hyperedges {
		var members []string
		_ = json.Unmarshal(group["nodes"], &members) // Decode has checked it
		for i := range members {
			members[i] = repo + "::" + members[i]
		}
		group.set("nodes", members)
		prefix(group, "id")
	}
	m.Nodes, m.Links = append(m.Nodes, g.Nodes...), append(m.Links, links...)
	m.Hyperedges = append(m.Hyperedges, g.Hyperedges...)
}

// Write writes the graph as a directed multigraph, a node or link a line.
func (m *Merged) Write(w io.Writer) error {
	text := []byte(`{"directed":true,"multigraph":true,"graph":{"merged":true}`)
	for _, list := range []struct {
		name  string
		items []object
	}{{"nodes", m.Nodes}, {"links", m.Links}, {"hyperedges", m.Hyperedges}} {
		text = fmt.Appendf(text, ",%q:[", list.name)
		for j, item := range list.items {
			line, err := json.Marshal(item)
			if err != nil {
				return err
			}
			if j > 0 {
				text = append(text, ',')
			}
			text = append(append(text, '\n'), line...)
		}
		text = append(text, "\n]"...)
	}
	_, err := w.Write(append(text, "}\n"...))
	return err
}
