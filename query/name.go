package query

import (
	"slices"
	"strings"

	"graph/graph"
)

// dottedName is a name and its qualifiers, however its language joins them.
type dottedName struct {
	text  string
	parts []string
	// overload is the "#2" that tells namesakes in one file apart.
	overload string
}

// parseName reads a.b, a::b, A#b, (*T).m, a/b.c and the labels f() and .m().
func parseName(text string) dottedName {
	name := dottedName{text: text}
	text, name.overload = graph.CutOrdinal(text)
	name.parts = splitName(text)
	return name
}

// WithoutOverload drops the "#2" that tells overloads apart in a qualified name.
func WithoutOverload(qualified string) string {
	name, _ := graph.CutOrdinal(qualified)
	return name
}

func splitName(text string) []string {
	var parts []string
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".:/\\()*`", r) }) {
		part, _ = graph.CutOrdinal(part)
		// A leading # belongs to the name of a private member.
		if owner, member, found := strings.Cut(part, "#"); found && owner != "" {
			parts = append(parts, owner, member)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

func (d dottedName) last() string {
	if len(d.parts) == 0 {
		return d.text
	}
	return d.parts[len(d.parts)-1]
}

// filter keeps the nodes that fit best: with case before without, and
// qualified by their owners before qualified by their folders.
func (d dottedName) filter(g *graph.Graph, ids []graph.NodeID) []graph.NodeID {
	for _, equal := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		var fits [fitCount][]graph.NodeID
		for _, id := range ids {
			fit := d.fit(g.File(id).Path, g.Node(id), equal)
			fits[fit] = append(fits[fit], id)
		}
		for _, found := range fits[:noFit] {
			if len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

// How well a name fits a node, best first.
const (
	fitsOwners = iota
	fitsModule
	fitsModuleWithoutOwner
	noFit
	fitCount
)

func (d dottedName) fit(file string, n *graph.Node, equal func(a, b string) bool) int {
	if equal(n.Name, d.text) {
		return fitsOwners
	}
	if len(d.parts) == 0 || n.Qualified == "" || !strings.HasSuffix(n.Qualified, d.overload) {
		return noFit
	}
	wanted, owners := d.parts, splitName(n.Qualified)
	for len(wanted) > 0 && len(owners) > 0 && equal(wanted[len(wanted)-1], owners[len(owners)-1]) {
		wanted, owners = wanted[:len(wanted)-1], owners[:len(owners)-1]
	}
	switch {
	case len(wanted) == 0:
		return fitsOwners
	case !inModule(wanted, file, equal):
		return noFit
	case len(owners) == 0:
		return fitsModule
	default:
		return fitsModuleWithoutOwner
	}
}

// inModule reports whether qualifiers appear in order among a path's folders
// and stem. They may skip some, since packages export what their files declare.
func inModule(qualifiers []string, file string, equal func(a, b string) bool) bool {
	segments := splitName(graph.TrimExt(file))
	for _, qualifier := range qualifiers {
		i := slices.IndexFunc(segments, func(segment string) bool { return equal(segment, qualifier) })
		if i < 0 {
			return false
		}
		segments = segments[i+1:]
	}
	return true
}
