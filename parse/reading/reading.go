// Package reading turns a fragment that `graph ingest` has kept into facts.
package reading

import (
	"cmp"
	"path"
	"strings"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/nodelink"
)

// Folder, within the output folder, holds the readings.
const Folder = "fragments"

// Limits, in bytes, on the text that a node keeps.
const maxLabel, maxRationale = 160, 600

// Is reports whether a file is a reading.
func Is(filePath string) bool {
	return strings.HasSuffix(filePath, graph.ReadingSuffix) && path.Base(path.Dir(filePath)) == Folder
}

// Reader reads readings.
type Reader struct{}

// Extract gives a Concept for each node and hyperedge, and a Mention for each edge.
func (Reader) Extract(filePath string, text []byte) (*graph.Facts, error) {
	fragment, err := nodelink.Decode(text)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Builder: extract.NewBuilder(), nodes: []graph.Node{graph.FileNode(filePath)}, own: map[string]uint32{},
		digests: map[string]string{},
	}
	r.nodes[0].LastLine = extract.LineCount(string(text))
	for _, source := range fragment.Sources {
		r.digests[source.Target] = source.Digest
	}
	for _, n := range fragment.Nodes {
		r.addNode(n)
	}
	for _, group := range fragment.Hyperedges {
		r.addNode(nodelink.Node{ID: group.ID, Label: group.Label, SourceFile: group.SourceFile})
	}
	for _, edge := range fragment.Edges {
		r.addEdge(edge)
	}
	for _, group := range fragment.Hyperedges {
		for _, member := range group.Nodes {
			r.addEdge(nodelink.Edge{
				Source: group.ID, Target: member, Relation: graph.Mentions.String(), Confidence: group.Confidence,
			})
		}
	}
	extract.Seal(r.nodes, "")
	facts := r.Facts(r.nodes, make([]graph.Decl, len(r.nodes)))
	facts.Mentions, facts.Language, facts.Traits = r.mentions, graph.ReadingLanguage, graph.Prose
	return facts, nil
}

type reader struct {
	*extract.Builder
	nodes    []graph.Node
	mentions []graph.Mention
	// own indexes nodes by id, and digests holds those of the sources.
	own     map[string]uint32
	digests map[string]string
}

func (r *reader) addNode(n nodelink.Node) {
	if n.ID == "" || r.own[n.ID] != 0 {
		return
	}
	var pins []graph.Pin
	if n.SourceFile != "" {
		pins = append(pins, graph.Pin{Target: n.SourceFile, Digest: r.digests[n.SourceFile]})
	}
	if !IsFileType(n.FileType) {
		n.FileType = "concept"
	}
	r.own[n.ID] = uint32(len(r.nodes))
	r.nodes = append(r.nodes, graph.Node{
		Kind: graph.Concept, Name: extract.OneLine(cmp.Or(n.Label, n.ID), maxLabel), Qualified: n.ID, Line: 1,
		FirstLine: 1, LastLine: 1,
		Doc: extract.OneLine(n.Rationale, maxRationale), Signature: graph.PinSignature(n.FileType, pins...),
	})
}

// IsFileType reports whether a word is one of graphify's classes of node.
func IsFileType(word string) bool {
	switch word {
	case "code", "document", "paper", "image", "rationale", "concept":
		return true
	}
	return false
}

func (r *reader) addEdge(edge nodelink.Edge) {
	m := graph.Mention{From: r.own[edge.Source], Form: graph.ByID, Line: 1, Target: r.Intern(edge.Target)}
	m.Relation, _ = nodelink.ProseRelation(edge.Relation)
	m.Confidence, _ = nodelink.ParseConfidence(edge.Confidence)
	if r.own[edge.Target] != 0 {
		m.Target = r.Intern(":" + edge.Target)
	}
	if m.From == 0 {
		m.Source = r.Intern(edge.Source)
		// Between two symbols, only their code can show a call or a use.
		if r.own[edge.Target] == 0 && m.Relation <= graph.SaidToImplement && m.Relation != graph.RationaleFor {
			m.Relation = graph.RelatedTo
		}
	}
	if edge.Source != "" && edge.Target != "" {
		r.mentions = append(r.mentions, m)
	}
}
