package outline

import (
	"cmp"
	"sort"
	"strings"

	"graph/graph"
	"graph/parse/token"
)

// nodeOf describes a declaration whose parent has its node.
func (r *reader) nodeOf(s *scope) graph.Node {
	first, name := r.firstToken(s), r.Tokens[s.match.captures[theName].from]
	header := extent{r.lineStart(s), r.headerEnd(s)}
	parent := s.parent
	for parent.replaced {
		parent = parent.parent
	}
	n := graph.Node{
		Name: s.name, Kind: s.kind, Parent: parent.node, Line: r.out.Line(name.Start),
		Start: r.Tokens[first].Start, End: max(r.Tokens[max(s.end, 1)-1].End(), name.End()),
		Signature: r.signature(header), Doc: r.doc(s), Flags: r.flags(s, extent{first, header.to}),
	}
	if owner := s.match.captures[theOwner]; owner.exists() {
		n.Qualified = r.textOf(owner) + "." + s.name
	}
	if s.prototype != nil && !s.rule.Prototype {
		n.Doc = cmp.Or(n.Doc, r.doc(s.prototype))
	}
	return n
}

// lineStart is where a declaration starts, with the modifiers that come before its pattern.
func (r *reader) lineStart(s *scope) int {
	i := s.match.from
	for i > max(0, s.match.from-maxGap) && !r.Tokens[i].StartsLine && r.is(i-1, token.Word) &&
		(s.parent.parent == nil || i > s.parent.match.to) {
		i--
	}
	return i
}

// firstToken is lineStart, or the first of the annotations above.
func (r *reader) firstToken(s *scope) int {
	first := r.lineStart(s)
	for i := first - 1; r.table.Annotation != "" && i >= max(0, first-maxGap); i-- {
		adjoins := i+1 == first || r.key(i+1) == "(" && r.after(i+1) == first
		if adjoins && strings.HasPrefix(r.key(i), r.table.Annotation) {
			first = i
		}
	}
	return first
}

// headerEnd is where the body or value of a declaration starts, or its line ends.
func (r *reader) headerEnd(s *scope) int {
	i := s.match.captures[theName].to
	for i < s.end && !r.isClosing(i) && r.key(i) != ";" {
		isBody := r.opensBody(i) || r.key(i) == "{" && s.kind.IsType() || r.key(i) == "=" || r.key(i-1) == "="
		if i >= s.match.to && (isBody || r.breaksLine(i) || r.endsStatement(i)) {
			break
		}
		if i = r.after(i); s.kind == graph.Macro || r.table.Arrow != "" && r.key(i-1) == r.table.Arrow {
			break
		}
	}
	return min(i, len(r.Tokens))
}

// signature spells a header without comments, strings and numbers of several digits.
func (r *reader) signature(header extent) string {
	var text strings.Builder
	for i := header.from; i < min(header.to, header.from+4*maxGap); i++ {
		t := r.Tokens[i]
		if i > header.from && t.Start > r.Tokens[i-1].End() && r.key(i-1) != "(" && r.key(i) != ")" {
			text.WriteByte(' ')
		}
		switch {
		case t.Kind == token.String:
			text.WriteString(`"…"`)
		case t.Kind == token.Number && len(t.Text) > 1, r.key(i-1) == "'": // as in 32'hC0FFEE
			text.WriteString("…")
		default:
			text.WriteString(t.Text)
		}
	}
	return strings.TrimRight(strings.TrimSuffix(text.String(), r.table.Arrow), " =(,")
}

func (r *reader) doc(s *scope) string {
	first := r.firstToken(s)
	doc := r.CommentAbove(r.Tokens[first])
	if above := first - 1; r.table.DocStrings && above >= 0 && r.is(above, token.String) &&
		r.Tokens[above].StartsLine && r.breaksLine(above) {
		doc = r.Tokens[above].Text
	}
	if body := r.headerEnd(s); doc == "" && r.table.DocsInside {
		if r.key(body) == "{" || r.key(body) == ";" {
			body++
		}
		doc = r.commentsBefore(body)
	}
	if r.table.DocMarks != nil && doc != "" {
		doc = r.table.DocMarks.ReplaceAllString(doc, "")
	}
	return doc
}

// commentsBefore is the text of those between a token and the one before it.
func (r *reader) commentsBefore(i int) string {
	from := r.Tokens[i-1].Start
	n := sort.Search(len(r.Comments), func(n int) bool { return r.Comments[n].Start >= from })
	if i >= len(r.Tokens) || n == len(r.Comments) || r.Comments[n].Start > r.Tokens[i].Start {
		return ""
	}
	return r.text[r.Comments[n].Start:r.Tokens[i].Start]
}

func (r *reader) flags(s *scope, header extent) (flags graph.Flags) {
	t := r.table
	for name, marks := range t.Flags {
		for i := header.from; i < header.to; i = r.after(i) {
			if marks.has(r.key(i)) {
				flags |= flagNames[name]
			}
		}
	}
	switch listed := s.enclosing().listed; {
	case s.parent.kind.IsCallable():
		flags = flags&^graph.Exported | graph.Local
	case t.Flags["exported"] == nil && !flags.Has(graph.Private) && (listed == nil || listed[t.key(s.name)]):
		flags |= graph.Exported
	}
	if t.Annotation != "" && strings.HasPrefix(r.key(header.from), t.Annotation) {
		flags |= graph.Decorated
	}
	if s.kind == graph.TestBlock || s.kind.IsCallable() && t.TestNames != nil && t.TestNames.MatchString(s.name) {
		flags |= graph.Test
	}
	if s.rule.Prototype {
		flags |= graph.Abstract
	}
	return flags
}
