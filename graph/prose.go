package graph

import (
	"slices"
	"strings"
)

// Prose is what speaks of code: documents, rationale comments, notes and
// readings. Its edges are kept apart from those of code, so that no amount of
// it changes a caller, a rank or a community.

// Mention is a place where prose names something, to become an edge if only one thing has that name.
type Mention struct {
	// From indexes Facts.Nodes.
	From   uint32
	Line   uint32
	Target NameID
	// Source is set where a reading joins two things by their ids, and then stands in for From.
	Source     NameID
	Form       Form
	Relation   Relation
	Confidence Confidence
	_          [1]byte
}

// Form says how the target of a Mention is written.
type Form uint8

const (
	// BySymbol is a name as code spells it: total(), Cart.add, shop.cart.Cart.
	BySymbol Form = iota
	// ByLink is a path from the document's folder, with any #anchor.
	ByLink
	// ByPath is a path from the document's folder or from the root, or the end of one.
	ByPath
	// ByPage is a wiki link: ByPath to a document, in any case and with no need of its extension.
	ByPage
	// ByID is a public id. One that starts with a colon is in the same file.
	ByID
)

// The languages of the prose that is kept beside the outputs.
const (
	NoteLanguage    = "Note"
	ReadingLanguage = "Reading"
)

// ReadingSuffix ends the name of a reading's file.
const ReadingSuffix = ".reading.json"

// IsProse reports whether the kind speaks of code, and declares none.
func (k Kind) IsProse() bool { return k == Section || k == Rationale || k == Note || k == Concept }

// IsProse reports whether prose states the relation.
func (r Relation) IsProse() bool { return r >= Mentions && r <= SimilarTo }

// IsProse reports whether the file is a document, a note or a reading.
func (f *File) IsProse() bool { return f.Traits&Prose != 0 }

// WithoutRationale keeps what a file's code declares. Its Rationale nodes come after that, and then its routes.
func WithoutRationale(nodes []Node) []Node {
	for len(nodes) > 0 && (nodes[len(nodes)-1].Kind == Rationale || nodes[len(nodes)-1].Kind == Route) {
		nodes = nodes[:len(nodes)-1]
	}
	return nodes
}

// Rationale lists the rationale comments on a node itself.
func (g *Graph) Rationale(id NodeID) []NodeID {
	var ids []NodeID
	if file, at, ok := g.find(id); ok && id.File() != Outside {
		for i := len(WithoutRationale(file.nodes)); i < len(file.nodes); i++ {
			if int(file.nodes[i].Parent) == at && file.nodes[i].Kind == Rationale {
				ids = append(ids, g.NodeAt(id.File(), i))
			}
		}
	}
	return ids
}

// ProseEdges lists the edges by which other files of prose join a node, at either end.
func (g *Graph) ProseEdges(id NodeID) []Edge {
	var edges []Edge
	for _, p := range g.sortedPostings(Users, proseKey(id)) {
		edges = g.appendLinked(g.appendLinked(edges, p.File, id, reaching), p.File, id, leaving)
	}
	return slices.DeleteFunc(edges, func(e Edge) bool { return !e.Relation.IsProse() })
}

// proseKey is the key in the Users table of the prose that speaks of a node.
func proseKey(id NodeID) uint32 { return ^NodeKey(id) }

// Pin ties a note to a symbol, or a reading to its source file, as that was at the time.
type Pin struct {
	Target string `json:"target" yaml:"id"`
	// Digest is empty if it is unknown.
	Digest string `json:"digest,omitempty" yaml:"digest,omitempty"`
}

const pinSeparator, digestMark = " | ", " @"

// PinSignature is the Signature of a Note or a Concept: what sort it is, then its pins.
func PinSignature(sort string, pins ...Pin) string {
	parts := []string{sort}
	for _, pin := range pins {
		parts = append(parts, pin.Target+digestMark+pin.Digest)
	}
	return strings.Join(parts, pinSeparator)
}

// Pins is the inverse of PinSignature.
func (n *Node) Pins() (sort string, pins []Pin) {
	if n.Kind != Note && n.Kind != Concept {
		return "", nil
	}
	parts := strings.Split(n.Signature, pinSeparator)
	for _, part := range parts[1:] {
		if at := strings.LastIndex(part, digestMark); at >= 0 {
			pins = append(pins, Pin{part[:at], part[at+len(digestMark):]})
		}
	}
	return parts[0], pins
}
