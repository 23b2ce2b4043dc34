// Package nodelink reads graphify's JSON: graph.json files, ours among them, and fragments.
package nodelink

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"graph/graph"
	"graph/source"
)

// MaxSize is the largest graph.json that is read, in bytes.
const MaxSize = 512 << 20

// Graph is a graph.json or a fragment. After Decode all its links are in Edges.
type Graph struct {
	// Sources are the files that a fragment is a reading of, as they were when it was taken in.
	Sources    []graph.Pin `json:"sources,omitempty"`
	Nodes      []Node      `json:"nodes"`
	Edges      []Edge      `json:"edges"`
	Links      []Edge      `json:"links,omitempty"`
	Hyperedges []Hyperedge `json:"hyperedges,omitempty"`
}

// Node has graphify's fields, and from Kind on ours.
type Node struct {
	ID             string `json:"id"`
	Label          string `json:"label"`
	FileType       string `json:"file_type"`
	SourceFile     string `json:"source_file"`
	SourceLocation any    `json:"source_location,omitempty"`
	SourceURL      string `json:"source_url,omitempty"`
	CapturedAt     string `json:"captured_at,omitempty"`
	Author         string `json:"author,omitempty"`
	Contributor    string `json:"contributor,omitempty"`
	Rationale      string `json:"rationale,omitempty"`
	Origin         string `json:"_origin,omitempty"`
	Community      *int32 `json:"community,omitempty"`
	CommunityName  string `json:"community_name,omitempty"`
	Repo           string `json:"repo,omitempty"`
	LocalID        string `json:"local_id,omitempty"`

	Kind      string   `json:"kind,omitempty"`
	Span      []uint32 `json:"span,omitempty"`
	Signature string   `json:"signature,omitempty"`
	Doc       string   `json:"doc,omitempty"`
}

// Edge is a link. TrueSource and TrueTarget override its ends, and are empty after Decode.
type Edge struct {
	Source          string   `json:"source"`
	Target          string   `json:"target"`
	TrueSource      string   `json:"_src,omitempty"`
	TrueTarget      string   `json:"_tgt,omitempty"`
	Relation        string   `json:"relation"`
	Confidence      string   `json:"confidence"`
	ConfidenceScore *float64 `json:"confidence_score,omitempty"`
	SourceFile      string   `json:"source_file,omitempty"`
	SourceLocation  any      `json:"source_location,omitempty"`
}

// Hyperedge groups three or more nodes.
type Hyperedge struct {
	ID         string   `json:"id"`
	Label      string   `json:"label"`
	Nodes      []string `json:"nodes"`
	Relation   string   `json:"relation,omitempty"`
	Confidence string   `json:"confidence,omitempty"`
	SourceFile string   `json:"source_file,omitempty"`
}

// ReadText reads a JSON file however it was saved, unless it is larger than limit.
func ReadText(path string, limit int64) ([]byte, error) {
	var raw []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		raw, err = io.ReadAll(io.LimitReader(file, limit+1))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, source.Cause(err))
	} else if int64(len(raw)) > limit {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, limit>>20)
	}
	return source.Decode(raw)
}

// Read is ReadText and Decode. Its errors name the file.
func Read(path string, limit int64) (*Graph, error) {
	text, err := ReadText(path, limit)
	if err != nil {
		return nil, err
	}
	g, err := Decode(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return g, nil
}

// Decode parses a graph. Its errors give the line.
func Decode(text []byte) (*Graph, error) {
	g := &Graph{}
	if err := Unmarshal(text, g); err != nil {
		return nil, err
	}
	if g.Nodes == nil {
		return nil, errors.New(`there is no "nodes" list`)
	}
	g.Edges, g.Links = append(g.Edges, g.Links...), nil
	for i := range g.Edges {
		e := &g.Edges[i]
		e.Source, e.Target = cmp.Or(e.TrueSource, e.Source), cmp.Or(e.TrueTarget, e.Target)
		e.TrueSource, e.TrueTarget = "", ""
	}
	return g, nil
}

// Unmarshal is json.Unmarshal with errors that give the line.
func Unmarshal(text []byte, into any) error {
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n")) }
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: not JSON: %w", lineAt(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be a JSON %s",
			lineAt(mismatch.Offset), cmp.Or(mismatch.Field, "the whole"), mismatch.Value)
	}
	return err
}

// Line reads a source_location such as "L12", and gives 1 for any other.
func Line(location any) uint32 {
	digits, _, _ := strings.Cut(strings.TrimPrefix(fmt.Sprint(location), "L"), "-")
	line, _ := strconv.ParseUint(digits, 10, 31)
	return uint32(max(line, 1))
}

// NormalID is the form in which graphify compares ids.
func NormalID(id string) string {
	separates := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	words := strings.FieldsFunc(norm.NFKC.String(id), separates)
	return cases.Fold().String(strings.Join(words, "_"))
}

// BareName is a label without graphify's marks: total for total(), add for .add().
func BareName(label string) string {
	if name, callable := strings.CutSuffix(label, "()"); callable {
		return strings.TrimPrefix(name, ".")
	}
	return label
}

// ParseConfidence is the inverse of Confidence.String. What it does not know is Inferred.
func ParseConfidence(word string) (graph.Confidence, bool) {
	for c := graph.Extracted; c <= graph.Ambiguous; c++ {
		if c.String() == word {
			return c, true
		}
	}
	return graph.Inferred, false
}

// ProseRelation is the relation of prose that a word stands for. The set of words is open, and any other is RelatedTo.
func ProseRelation(word string) (graph.Relation, bool) {
	for r := graph.Mentions; r.IsProse(); r++ {
		if r.String() == word {
			return r, true
		}
	}
	return graph.RelatedTo, false
}

// Owners gives the node in which each node is declared, by id.
func (g *Graph) Owners() map[string]string {
	owners := map[string]string{}
	for _, e := range g.Edges {
		switch {
		case e.Relation == "method", e.Relation == "contains" && owners[e.Target] == "":
			owners[e.Target] = e.Source
		case e.Relation == "rationale_for" && owners[e.Source] == "":
			owners[e.Source] = e.Target
		}
	}
	return owners
}

// IsFile reports whether the node stands for its whole source file.
func (n *Node) IsFile() bool {
	return n.Kind == graph.KindFile.String() ||
		n.Kind == "" && n.SourceFile != "" && strings.HasSuffix("/"+n.SourceFile, "/"+n.Label)
}
