package graph

import (
	"sort"
	"strings"
)

// Crossing is one side of a place where a program leaves its language by a name: it provides or uses the
// endpoint of a kind and a key. D names a declaration: in Facts it is an ExprID, in Links a NodeID.
// Package crossings joins the two sides.
type Crossing[D comparable] struct {
	// Kind is one that package crossings knows, such as http, event or table.
	Kind, Key string
	// Detail narrows the key in a way that depends on the kind, as the method of a request does.
	Detail string
	// Forwards makes a provider's key just another name for this one.
	Forwards string
	// Node provides or uses the endpoint. To, if set, is the provider, and then no join is needed.
	Node, To D
	Line     uint32
	// Relation is that of the edge; with none, the kind has a default.
	Relation Relation
	// Declares, if set, is the kind of a new node that stands for the endpoint. Node then handles it or,
	// with Within, only holds the place where it is declared.
	Declares Kind
	Within   bool
	Provides bool
	// Quiet uses are not listed as unresolved.
	Quiet bool
}

// Relink is a crossing whose declarations are named in another way.
func Relink[From, To comparable](c Crossing[From], node, to To) Crossing[To] {
	return Crossing[To]{
		Kind: c.Kind, Key: c.Key, Detail: c.Detail, Forwards: c.Forwards, Node: node, To: to, Line: c.Line,
		Relation: c.Relation, Declares: c.Declares, Within: c.Within, Provides: c.Provides, Quiet: c.Quiet,
	}
}

// The marks round a part of a key that only running the code would tell.
const (
	HoleStart = "‹"
	HoleEnd   = "›"
)

// Hole stands in a key for the unknown value of a name.
func Hole(name string) string { return HoleStart + name + HoleEnd }

// HasHole reports whether a key is known only in part.
func HasHole(key string) bool { return strings.Contains(key, HoleStart) }

// ReplaceHoles puts one text in place of every hole.
func ReplaceHoles(key, with string) string {
	before, rest, found := strings.Cut(key, HoleStart)
	if !found {
		return key
	}
	_, after, _ := strings.Cut(rest, HoleEnd)
	return before + with + ReplaceHoles(after, with)
}

// KeyQualifier parts the name in a key from what tells it from its namesakes, which is never shown.
const KeyQualifier = "\x00"

// KeyName is a key as outputs show it.
func KeyName(key string) string {
	name, _, _ := strings.Cut(key, KeyQualifier)
	return name
}

// EdgeKey names the endpoint by which an edge crosses. To is 0 for a use that has no provider.
type EdgeKey struct {
	From, To  NodeID
	Line      uint32
	Kind, Key string
}

// IsCrossing reports whether the relation leads from the use of an endpoint to its provider.
func (r Relation) IsCrossing() bool { return r >= Requests && r <= Injects }

// KeyOf names the endpoint by which an edge crosses. It is empty for any other edge.
func (g *Graph) KeyOf(e Edge) EdgeKey {
	if e.Confidence != Inferred {
		return EdgeKey{}
	}
	return findKey(g.Links(e.Site).Keys, e.From, e.To, e.Line)
}

// KeyOf is Graph.KeyOf for an edge's first site.
func (d *Dense) KeyOf(e DenseEdge) EdgeKey {
	if keys := d.Files[e.Site].Keys; e.Confidence == Inferred && len(keys) > 0 {
		return findKey(keys, d.ID(e.From), d.ID(e.To), e.Line)
	}
	return EdgeKey{}
}

func findKey(keys []EdgeKey, from, to NodeID, line uint32) EdgeKey {
	for _, key := range keys[sort.Search(len(keys), func(i int) bool { return keys[i].Line >= line }):] {
		if key.Line != line {
			break
		} else if key.From == from && key.To == to {
			return key
		}
	}
	return EdgeKey{}
}

// RulesSpace is joined by each file with a project's own rules for crossings, which it keeps in RulesSetting.
const (
	RulesSpace   = "crossing rules"
	RulesSetting = "crossing rules"
)

// NeedsSpace holds the names of the packages that manifests depend on, and of the formats of contracts.
// A rule that is tried on every call says which of them it needs.
const NeedsSpace = "needed"

// RPC is the kind of remote calls. A contract, such as a Protobuf service or a GraphQL type, declares them:
// ContractSpace holds its members under its name, and their crossings have the detail Contract.
const (
	RPC           = "rpc"
	ContractSpace = "contracts"
	Contract      = "contract"
)
