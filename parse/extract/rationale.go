package extract

import (
	"slices"
	"strings"
	"sync"

	"graph/graph"
	"graph/parse/syntax"
)

// maxRationaleName is the length of graphify's labels.
const maxRationaleName = 80

// longestParagraph is more of a comment than a doc can hold, however it is indented.
const longestParagraph = 4096

// withRationale appends a node for each comment that gives a reason or a warning, such as "WHY: ...".
// Those nodes span no bytes, so their text stays part of the code around it.
func (x *Extractor) withRationale(nodes []graph.Node) []graph.Node {
	declared := nodes
	subjects := sync.OnceValue(func() *subjects { return subjectsOf(x.Tree.Text, declared) })
	for i := range x.Tree.CommentCount() {
		comment := x.Tree.Comment(i)
		line := comment.Line
		for rest := comment.Text; rest != ""; line++ {
			var text string
			text, rest, _ = strings.Cut(rest, "\n")
			marker := markerOf(text)
			if marker == "" {
				continue
			}
			paragraph, lines := paragraphAt(text + "\n" + rest[:min(len(rest), longestParagraph)] + x.commentsAfter(i))
			owner := x.subjectOf(subjects(), i)
			name := x.ordinals.Unique(nodes[owner].Qualified + "/" + marker)
			nodes = append(nodes, graph.Node{
				Kind: graph.Rationale, Name: OneLine(paragraph, maxRationaleName), Qualified: name,
				Doc:    OneLine(paragraph, maxDoc),
				Parent: owner, Line: line, FirstLine: line, LastLine: line + lines - 1,
			})
		}
	}
	return nodes
}

func uncommented(line string) string {
	line = strings.TrimLeft(strings.TrimLeft(line, " \t"), "/*#-;!%<")
	return strings.TrimSpace(strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(line), "*/"), "-->"))
}

// markerOf returns the word that opens a line of rationale, or "". Without
// capitals it needs a colon, since a sentence may start "Note that".
func markerOf(line string) string {
	line = strings.TrimLeft(line, " \t/*#-;!%<@")
	if len(line) < len("WHY") || !strings.Contains("NWHTFnwhtf", line[:1]) {
		return ""
	}
	for _, marker := range [...]string{"NOTE", "WHY", "HACK", "TODO", "FIXME"} {
		if len(line) < len(marker) || !strings.EqualFold(line[:len(marker)], marker) {
			continue
		}
		rest := line[len(marker):]
		inCapitals := strings.HasPrefix(line, marker) && (rest == "" || strings.Contains(" \t([-", rest[:1]))
		if inCapitals || strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "::") {
			return marker
		}
	}
	return ""
}

// paragraphAt joins the lines of a comment up to a blank one, code or the next marker.
func paragraphAt(comment string) (paragraph string, lines uint32) {
	for line := range strings.Lines(comment) {
		text := uncommented(line)
		if lines > 0 && (text == "" || text[0] == '@' || markerOf(line) != "" || len(paragraph) > maxDoc ||
			isDisabledCode(text, true)) {
			break
		}
		paragraph, lines = paragraph+text+" ", lines+1
	}
	return paragraph, lines
}

// commentsAfter is the text of the first few line comments that continue the i-th.
func (x *Extractor) commentsAfter(i int) (text string) {
	const most = 8
	for first := i; i-first < most && x.isContinued(i); i++ {
		text += strings.TrimSuffix(x.Tree.Comment(i+1).Text, "\n") + "\n"
	}
	return text
}

func (x *Extractor) isContinued(i int) bool {
	c := x.Tree.Comment(i)
	return i+1 < x.Tree.CommentCount() && !strings.HasPrefix(c.Text, "/*") && x.startsLine(c.Start) &&
		x.adjoins(c.End, x.Tree.Comment(i+1).Start)
}

// subjectOf finds the declaration that a comment stands above or beside, or else the one around it.
func (x *Extractor) subjectOf(s *subjects, i int) uint32 {
	const longestRun = 200
	comment, alone := x.Tree.Comment(i), x.startsLine(x.Tree.Comment(i).Start)
	for first := i; i-first < longestRun && x.isContinued(i); {
		i++
	}
	subject := s.named[comment.Line]
	if alone {
		subject = s.starting[lineAfter(x.Tree.Comment(i))]
	}
	if subject == 0 && int(comment.Line) < len(s.around) {
		return s.around[comment.Line]
	}
	return subject
}

// subjects finds by line the first declaration that starts or is named there, and the innermost around it.
type subjects struct {
	starting, named map[uint32]uint32
	around          []uint32
}

func subjectsOf(text string, nodes []graph.Node) *subjects {
	s := &subjects{map[uint32]uint32{}, map[uint32]uint32{}, make([]uint32, LineCount(text)+1)}
	for i, n := range slices.Backward(nodes) {
		if i == 0 || n.Flags.Has(graph.Local) {
			continue
		}
		s.starting[n.FirstLine], s.named[n.Line] = uint32(i), uint32(i)
		for line := n.FirstLine; line <= n.LastLine && int(line) < len(s.around); line++ {
			if inner := s.around[line]; inner == 0 {
				s.around[line] = uint32(i)
			} else {
				line = nodes[inner].LastLine
			}
		}
	}
	return s
}

func lineAfter(c syntax.Comment) uint32 { return c.Line + LineCount(c.Text) }
