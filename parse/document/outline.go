package document

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"graph/graph"
	"graph/parse/extract"
	"graph/parse/syntax"
	"graph/source/secret"
)

// Limits on what is kept of one document.
const (
	maxTitle    = 120
	maxSummary  = 320
	maxSections = 20_000
	maxMentions = 50_000
)

// outline gathers the nodes and mentions of a document, in the order of its text.
type outline struct {
	*extract.Builder
	// source is text as a string.
	text     []byte
	source   string
	language string
	lines    syntax.Lines
	nodes    []graph.Node
	// open holds the sections around the current place, outermost first.
	open     []openSection
	anchors  map[string]int
	mentions []graph.Mention
	seen     map[graph.Mention]bool
}

type openSection struct {
	node  uint32
	level int
}

func newOutline(filePath string, text []byte, language string) *outline {
	source := string(text)
	return &outline{
		Builder: extract.NewBuilder(), text: text, source: source, language: language, lines: syntax.LinesOf(source),
		nodes: []graph.Node{graph.FileNode(filePath)}, open: []openSection{{0, -1}},
		anchors: map[string]int{}, seen: map[graph.Mention]bool{},
	}
}

func (o *outline) lineAt(offset int) uint32 { return o.lines.At(uint32(offset)) }

// startOf is the offset of the line with this index, from 0.
func (o *outline) startOf(line int) int { return int(o.lines[line]) }

func (o *outline) lineStart(offset int) int { return o.startOf(int(o.lineAt(offset)) - 1) }

func (o *outline) current() uint32 { return o.open[len(o.open)-1].node }

// heading starts a section. Its anchor is GitHub's, unless the document gives one.
func (o *outline) heading(level int, title, anchor string, offset int) {
	title = strings.TrimSpace(strings.TrimRight(secret.Redact(oneLine(title, maxTitle)),
		"¶")) // before the anchor is made of it
	if title == "" || len(o.nodes) > maxSections {
		return
	}
	if anchor == "" {
		anchor = anchorOf(title)
	}
	for base := anchor; o.anchors[anchor] > 0; o.anchors[base]++ {
		anchor = fmt.Sprintf("%s-%d", base, o.anchors[base])
	}
	o.anchors[anchor]++
	o.begin(level, graph.Node{Kind: graph.Section, Name: title, Qualified: anchor}, offset)
}

// begin adds a node that lasts until the next of its level or above.
func (o *outline) begin(level int, n graph.Node, offset int) {
	o.closeTo(level, offset)
	n.Parent, n.Start, n.Line, n.FirstLine = o.current(), uint32(offset), o.lineAt(offset), o.lineAt(offset)
	o.open = append(o.open, openSection{uint32(len(o.nodes)), level})
	o.nodes = append(o.nodes, n)
}

func (o *outline) closeTo(level, offset int) {
	for ; len(o.open) > 0 && o.open[len(o.open)-1].level >= level; o.open = o.open[:len(o.open)-1] {
		n := &o.nodes[o.current()]
		n.End = max(uint32(offset), n.Start)
		n.LastLine = max(o.lineAt(max(offset-1, 0)), n.Line)
	}
}

// oneLine gives text one form, however an editor has spelled its spaces and accents.
func oneLine(text string, limit int) string {
	return norm.NFC.String(extract.OneLine(text, limit))
}

func anchorOf(title string) string {
	anchor := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.L, unicode.N, unicode.M):
			return unicode.ToLower(r)
		}
		return -1
	}, title)
	if anchor == "" {
		return "section"
	}
	return anchor
}

// paragraph offers text as the summary of the current section. Only sentences
// are taken, since a file of keys or settings may be called a document too.
func (o *outline) paragraph(text string) {
	const fewestWords, longestWord = 3, 40
	n := &o.nodes[o.current()]
	if n.Doc != "" || secret.Mentioned(o.nodes[0].Name) {
		return
	}
	text = oneLine(text, maxSummary)
	if header, _, isTable := strings.Cut(text, "| |"); isTable && secret.Mentioned(header) {
		return
	}
	words := strings.Fields(text)
	isValue := func(word string) bool { return len(word) > longestWord || strings.Contains(word, "=") }
	if len(words) >= fewestWords && !slices.ContainsFunc(words, isValue) {
		n.Doc = text
	}
}

// mention notes a target once for each section.
func (o *outline) mention(form graph.Form, target string, offset int) {
	m := graph.Mention{From: o.current(), Target: o.Intern(target), Form: form, Relation: graph.Mentions}
	if target != "" && !o.seen[m] && len(o.mentions) < maxMentions {
		o.seen[m], m.Line = true, o.lineAt(offset)
		o.mentions = append(o.mentions, m)
	}
}

func (o *outline) facts() *graph.Facts {
	o.closeTo(-1, len(o.text))
	extract.Seal(o.nodes, o.source)
	facts := o.Facts(o.nodes, make([]graph.Decl, len(o.nodes)))
	facts.Mentions, facts.Language, facts.Traits = o.mentions, o.language, graph.Prose
	return facts
}
