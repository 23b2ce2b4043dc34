package memory

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/nodelink"
	"graph/parse/reading"
	"graph/query"
)

// The limits on a fragment, which are graphify's.
const (
	MaxFragmentSize = 25 << 20
	maxNodes        = 10_000
	maxEdges        = 100_000
	maxIDSize       = 256
)

// Reading is a fragment that has been checked against a graph, with ids in place of the symbols that it names.
type Reading struct {
	nodelink.Graph
	// Notices say what will be shown otherwise than it was written.
	Notices []string
}

// checker holds what one Check has seen so far.
type checker struct {
	g    *graph.Graph
	root string
	// own holds the ids that the fragment declares, by their normal form.
	own     map[string]string
	sources map[string]graph.Pin
	// normal holds the graph's nodes by the ids that graphify would give them.
	normal map[string][]graph.NodeID
}

// Check refuses a fragment whole at its first fault, whose place it gives, as in "edges[2].target".
func Check(g *graph.Graph, root string, fragment *nodelink.Graph) (*Reading, error) {
	switch {
	case len(fragment.Nodes) > maxNodes || len(fragment.Edges)+len(fragment.Hyperedges) > maxEdges:
		return nil, fmt.Errorf("a fragment may have %d nodes and %d edges", maxNodes, maxEdges)
	case len(fragment.Nodes)+len(fragment.Edges)+len(fragment.Hyperedges) == 0:
		return nil, errors.New("it has no nodes and no edges")
	}
	c := &checker{g: g, root: root, own: map[string]string{}, sources: map[string]graph.Pin{}}
	r := &Reading{}
	r.Nodes, r.Edges = slices.Clone(fragment.Nodes), slices.Clone(fragment.Edges)
	r.Hyperedges = slices.Clone(fragment.Hyperedges)
	if err := each("nodes", r.Nodes, c.node); err != nil {
		return nil, err
	}
	if err := each("edges", r.Edges, c.edge); err != nil {
		return nil, err
	}
	if err := each("hyperedges", r.Hyperedges, c.hyperedge); err != nil {
		return nil, err
	}
	for _, edge := range r.Edges {
		notice := fmt.Sprintf("the relation %q is shown as %s", edge.Relation, graph.RelatedTo)
		if _, known := nodelink.ProseRelation(edge.Relation); !known && !slices.Contains(r.Notices, notice) {
			r.Notices = append(r.Notices, notice)
		}
	}
	r.Sources = sortedPins(c.sources)
	return r, nil
}

func sortedPins(pins map[string]graph.Pin) []graph.Pin {
	return slices.SortedFunc(maps.Values(pins), func(a, b graph.Pin) int { return strings.Compare(a.Target, b.Target) })
}

func each[T any](list string, items []T, check func(*T) error) error {
	for i := range items {
		if err := check(&items[i]); err != nil {
			return fmt.Errorf("%s[%d].%w", list, i, err)
		}
	}
	return nil
}

func (c *checker) declare(id, label string) error {
	normal := nodelink.NormalID(id)
	switch {
	case normal == "" || len(id) > maxIDSize || query.Printable(id) != id:
		return fmt.Errorf("id: it needs a letter or digit, and may have %d printable bytes", maxIDSize)
	case c.own[normal] != "":
		return fmt.Errorf("id: %q is declared twice", id)
	case strings.TrimSpace(label) == "":
		return errors.New("label: it is missing")
	}
	c.own[normal] = id
	return nil
}

func (c *checker) node(n *nodelink.Node) error {
	if err := c.declare(n.ID, n.Label); err != nil {
		return err
	}
	if !reading.IsFileType(n.FileType) {
		return fmt.Errorf("file_type: %q is none of image, document, paper, concept, rationale and code", n.FileType)
	}
	if n.SourceFile == "" && n.FileType != "concept" && n.SourceURL == "" {
		return errors.New("source_file: it is missing")
	}
	return c.source(&n.SourceFile)
}

// source pins a file, and writes its path from the root.
func (c *checker) source(path *string) error {
	if *path == "" {
		return nil
	}
	*path = fromRoot(c.root, *path)
	if _, known := c.sources[*path]; known {
		return nil
	}
	pin, err := query.PinFile(c.root, *path)
	if err != nil {
		return fmt.Errorf("source_file: %w", err)
	}
	c.sources[*path] = pin
	return nil
}

func fromRoot(root, path string) string {
	if relative, err := filepath.Rel(root, path); err == nil && filepath.IsAbs(path) {
		path = relative
	}
	return query.CleanPath(path)
}

func (c *checker) edge(e *nodelink.Edge) error {
	if err := c.end("source", &e.Source); err != nil {
		return err
	}
	if err := c.end("target", &e.Target); err != nil {
		return err
	}
	if e.Relation == "" {
		return errors.New("relation: it is missing")
	}
	if _, known := nodelink.ParseConfidence(e.Confidence); !known {
		return fmt.Errorf("confidence: %q is none of EXTRACTED, INFERRED and AMBIGUOUS", e.Confidence)
	}
	if score := e.ConfidenceScore; score != nil && (*score < 0 || *score > 1) {
		return errors.New("confidence_score: it is not between 0 and 1")
	}
	return c.source(&e.SourceFile)
}

func (c *checker) hyperedge(h *nodelink.Hyperedge) error {
	h.Nodes = slices.Clone(h.Nodes)
	for i := range h.Nodes {
		if err := c.end(fmt.Sprintf("nodes[%d]", i), &h.Nodes[i]); err != nil {
			return err
		}
	}
	if err := c.declare(h.ID, h.Label); err != nil {
		return err
	}
	return c.source(&h.SourceFile)
}

// end replaces the end of an edge by the id of the one node that it names.
func (c *checker) end(field string, name *string) error {
	if id := c.own[nodelink.NormalID(*name)]; id != "" {
		*name = id
		return nil
	}
	ids := query.Candidates(c.g, *name)
	if len(ids) == 0 {
		ids = c.withGraphifyID(*name)
	}
	switch {
	case len(ids) == 0 || ids[0].File() == graph.Outside:
		return fmt.Errorf("%s: %q is no node of the fragment or of the project", field, *name)
	case len(ids) > 1:
		return fmt.Errorf("%s: %q could be %q or %q", field, *name, c.g.PublicID(ids[0]), c.g.PublicID(ids[1]))
	}
	*name = c.g.PublicID(ids[0])
	return nil
}

// withGraphifyID knows both of graphify's forms: with the whole path, and with only the last folder.
func (c *checker) withGraphifyID(id string) []graph.NodeID {
	if c.normal == nil {
		c.normal = map[string][]graph.NodeID{}
		for fileID, file := range c.g.Files() {
			if file.Path == "" {
				continue
			}
			parts := strings.Split(strings.TrimSuffix(file.Path, filepath.Ext(file.Path)), "/")
			stems := slices.Compact([]string{strings.Join(parts, "_"), strings.Join(parts[max(len(parts)-2, 0):], "_")})
			if file.Language == graph.ReadingLanguage {
				stems = []string{""}
			}
			for i, n := range c.g.Nodes(graph.FileID(fileID)) {
				for _, stem := range stems {
					key := nodelink.NormalID(stem + "_" + n.Qualified)
					c.normal[key] = append(c.normal[key], c.g.NodeAt(graph.FileID(fileID), i))
				}
			}
		}
		delete(c.normal, "")
	}
	return c.normal[nodelink.NormalID(id)]
}
