package extract

import (
	"slices"

	"graph/graph"
	"graph/parse/syntax"
)

func (x *Extractor) comments() []graph.Span {
	spans := make([]graph.Span, 0, x.Tree.CommentCount())
	for i := range x.Tree.CommentCount() {
		if c := x.Tree.Comment(i); x.Tree.IsComment(i) && !x.CodeInComments {
			spans = append(spans, graph.Span{Start: c.Start, End: c.End})
		}
	}
	return spans
}

// importStatements finds the statements that hold the file's own imports.
func (x *Extractor) importStatements(refs []graph.Ref) (spans []graph.Span) {
	var lines []uint32
	for _, ref := range refs {
		if ref.Relation == graph.Imports && ref.From == 0 {
			lines = append(lines, ref.Line)
		}
	}
	add := func(start, end uint32) {
		if start < end {
			spans = append(spans, graph.Span{Start: start, End: end})
		}
	}
	var search func(parent syntax.Node) (onlyImports bool)
	search = func(parent syntax.Node) bool {
		onlyImports := true
		for n := range parent.Children() {
			i, _ := slices.BinarySearch(lines, n.Line())
			if i == len(lines) {
				return false
			}
			switch {
			case lines[i] > n.LastLine():
				onlyImports = false
			// The rule for an import reads its parts itself, so the walk has not been to them.
			case n.Line() == n.LastLine() || !n.First().Exists() || x.places[n.Last().Index()].scope == nil:
				add(n.Start(), n.End())
			case search(n): // a group of imports, whose keyword and brackets belong to them
				add(n.Start(), n.First().Start())
				add(n.Last().End(), n.End())
			default:
				onlyImports = false
			}
		}
		return onlyImports
	}
	search(x.Root())
	return spans
}
