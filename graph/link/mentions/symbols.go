package mentions

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"graph/graph"
)

// maxCandidates is how many nodes may share a name, in any case, before a mention counts as
// ambiguous with no look at them.
const maxCandidates = 48

// symbolSpelled finds the one declaration that prose means by total(), Cart.add or shop.cart.Cart.
func (f *finder) symbolSpelled(text string) mentioned {
	text, called := strings.CutSuffix(text, "()")
	parts := strings.Split(strings.TrimPrefix(text, "."), ".")
	name, qualifiers := parts[len(parts)-1], parts[:len(parts)-1]
	postings := f.tree.Named(name)
	if len(qualifiers) > 0 {
		postings = f.nearQualifier(postings, qualifiers[len(qualifiers)-1])
	}
	if len(postings) > maxCandidates {
		return mentioned{}
	}
	var file graph.FileID
	var first *graph.Node
	for _, p := range postings {
		facts := f.tree.Facts(p.File)
		n := &facts.Nodes[p.Value]
		if n.Name != name || !isMentionable(facts, n) || !isQualifiedBy(f.tree.Path(p.File), n, qualifiers) {
			continue
		}
		if first != nil && (p.File != file || !areOverloads(first, n)) {
			return mentioned{}
		}
		if first == nil || len(n.Qualified) < len(first.Qualified) ||
			len(n.Qualified) == len(first.Qualified) && n.Qualified < first.Qualified {
			file, first = p.File, n // the first overload stands for all
		}
	}
	if first == nil || len(qualifiers) == 0 && !standsAlone(first, called) {
		return mentioned{}
	}
	return mentioned{graph.NewNodeID(file, first.Key), len(qualifiers) == 0}
}

// nearQualifier keeps, without loading any file, the nodes that a type or module of some name could hold.
func (f *finder) nearQualifier(postings []graph.Posting, qualifier string) []graph.Posting {
	if len(postings) <= maxCandidates/8 {
		return postings
	}
	folders := map[string]bool{}
	for _, p := range f.tree.Named(qualifier) {
		folders[path.Dir(f.tree.Path(p.File))] = true
	}
	return slices.DeleteFunc(slices.Clone(postings), func(p graph.Posting) bool {
		filePath := f.tree.Path(p.File)
		return !folders[path.Dir(filePath)] && !strings.Contains(filePath, qualifier)
	})
}

func isMentionable(facts *graph.Facts, n *graph.Node) bool {
	// A constructor counts only if its name is neither its type's nor a plain word.
	declares := n.Kind.IsType() || n.Kind.IsData() ||
		n.Kind.IsCallable() && (n.Kind != graph.Constructor || strings.HasPrefix(n.Name, "__"))
	return declares && facts.Traits&graph.TestFile == 0 && !n.Flags.Has(graph.Local|graph.Test|graph.TestSupport)
}

// isQualifiedBy reports whether the words before a name are its owners, and before those parts of its path.
// A package may offer what lies deeper in it, so parts of the path may be left out.
func isQualifiedBy(filePath string, n *graph.Node, qualifiers []string) bool {
	owners := strings.Split(n.Qualified, ".")
	for owners = owners[:len(owners)-1]; len(owners) > 0 && len(qualifiers) > 0; {
		if owners[len(owners)-1] != qualifiers[len(qualifiers)-1] {
			return false
		}
		owners, qualifiers = owners[:len(owners)-1], qualifiers[:len(qualifiers)-1]
	}
	for part := range strings.SplitSeq(graph.TrimExt(filePath), "/") {
		if len(qualifiers) > 0 && qualifiers[0] == part {
			qualifiers = qualifiers[1:]
		}
	}
	return len(qualifiers) == 0
}

// standsAlone reports whether a bare name says enough. A plain word in code font is as often an option or a value.
func standsAlone(n *graph.Node, called bool) bool {
	const shortest = 3
	compound := strings.ContainsAny(n.Name, "_0123456789") ||
		strings.ContainsFunc(n.Name[1:], unicode.IsUpper) && strings.ContainsFunc(n.Name, unicode.IsLower)
	topLevel := !strings.Contains(n.Qualified, ".")
	offered := n.Flags.Has(graph.Exported) && (n.Kind.IsType() || topLevel && !n.Kind.IsData())
	return called && !n.Kind.IsData() || len(n.Name) >= shortest && (compound || offered)
}

// areOverloads reports whether two nodes of one file differ only in their ordinals.
func areOverloads(a, b *graph.Node) bool {
	first, _ := graph.CutOrdinal(a.Qualified)
	second, _ := graph.CutOrdinal(b.Qualified)
	return first == second
}
