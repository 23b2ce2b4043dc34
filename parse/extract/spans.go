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
	var search func(parent syntax.Node)
	search = func(parent syntax.Node) {
		for n := range parent.Children() {
			if i, _ := slices.BinarySearch(lines, n.Line()); i == len(lines) {
				return
			} else if lines[i] > n.LastLine() {
				continue
			}
			// The rule for an import reads its parts itself, so the walk has not been to them.
			if last := n.Last(); n.Line() == n.LastLine() || !last.Exists() || x.places[last.Index()].scope == nil {
				spans = append(spans, graph.Span{Start: n.Start(), End: n.End()})
			} else {
				search(n)
			}
		}
	}
	search(x.Root())
	return spans
}
