package surface

import "graph/graph"

// addTerms covers, under a node's name, what it holds or returns, its annotations, and the sites by which it may
// be a wrapper.
func (p Fingerprints) addTerms(path string, f *exprHashes) {
	facts, file := f.facts, SeedOf(path)
	hashes := make([]uint64, len(facts.Terms.Table))
	one := func(id uint32) uint64 {
		if t := facts.Terms.At(graph.TermID(id)); t.Op == graph.TermExpr {
			return f.exprs[t.Expr]
		}
		return hashes[id]
	}
	list := func(at uint32) (hash uint64) {
		for _, item := range facts.Terms.List(at) {
			hash = mix(hash, one(uint32(item)))
		}
		return hash
	}
	for i, t := range facts.Terms.Table {
		var a, b uint64
		switch t.Op {
		case graph.TermLiteral:
			a = uint64(t.C)
		case graph.TermJoin, graph.TermChoice, graph.TermGroup:
			a = list(t.A)
		case graph.TermParam:
			if a = mix(uint64(t.B), f.name(graph.NameID(t.C))); t.A < graph.FirstLambda {
				b = uint64(facts.Nodes[t.A].Key)
			}
		case graph.TermLambda:
			a = one(t.A)
		case graph.TermMember:
			a, b = one(t.A), f.name(graph.NameID(t.B))
		case graph.TermCall:
			a, b = one(t.A), list(t.B)
		default:
			a, b = one(t.A), one(t.B)
		}
		hashes[i] = mix(uint64(t.Op), a, b, f.exprs[t.Expr])
	}
	add := func(node uint32, term graph.TermID) {
		n := &facts.Nodes[node]
		p.add(file.Key(n.Name), uint64(n.Key), one(uint32(term)))
	}
	for _, value := range facts.Terms.Values {
		add(value.Node, value.Term)
	}
	for _, site := range facts.Terms.Sites {
		if site.From != 0 && (site.Form == graph.AnnotationSite ||
			facts.Terms.At(site.Term).Inputs&^graph.FromWord != 0) {
			add(site.From, site.Term)
		}
	}
}
