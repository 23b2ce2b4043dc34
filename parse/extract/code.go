package extract

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"graph/graph"
	"graph/parse/syntax"
)

// Code tells a file's code from its comments, and each node's own code from that of the nodes declared in it.
type Code struct {
	// Imports are the import statements of the top level.
	Imports []ImportStatement
	// text has its comments erased.
	text     []byte
	lines    syntax.Lines
	nodes    []graph.Node
	children map[uint32][]uint32
}

// ImportStatement is the code of one import.
type ImportStatement struct {
	FirstLine, LastLine uint32
	Text                string
	// Names is Text without the name of the module.
	Names string
	span  graph.Span
}

// erased is what clear leaves of a byte that is not code, so that the others keep their offsets.
const erased = 0

// NewCode takes a text and its facts.
func NewCode(text []byte, facts *graph.Facts) *Code {
	c := &Code{text: bytes.Clone(text), nodes: graph.WithoutRationale(facts.Nodes), children: map[uint32][]uint32{}}
	for _, comment := range facts.Comments {
		if own := c.text[comment.Start:comment.End]; !isDirectiveComment(string(own)) {
			clear(bytes.TrimRight(own, "\n"))
		}
	}
	for i := 1; i < len(c.nodes); i++ {
		c.children[c.nodes[i].Parent] = append(c.children[c.nodes[i].Parent], uint32(i))
	}
	c.lines = syntax.LinesOf(string(text))
	for _, span := range facts.ImportStatements {
		s := ImportStatement{FirstLine: c.lines.At(span.Start), LastLine: c.lines.At(span.End - 1), span: span}
		s.Text = string(compact(c.text[span.Start:span.End], false))
		s.Names = strings.Replace(s.Text, moduleAt(facts, s.FirstLine), "", 1)
		c.Imports = append(c.Imports, s)
	}
	return c
}

// isDirectiveComment reports whether a tool may read a comment. Those for people have a space after their mark.
func isDirectiveComment(comment string) bool {
	rest := strings.TrimLeft(comment, "/#-*!(")
	unspaced := rest != "" && rest[0] > ' ' || strings.HasPrefix(comment, "#!")
	return rest != comment && (unspaced || isDirective(strings.TrimSpace(rest)))
}

// moduleAt is the module of the first import at or after a line.
func moduleAt(facts *graph.Facts, line uint32) string {
	for _, ref := range facts.Refs {
		if ref.Relation == graph.Imports && ref.Line >= line {
			e := facts.Exprs[ref.Expr]
			for e.Op == graph.OpMember {
				e = facts.Exprs[e.A]
			}
			if e.Op == graph.OpModule {
				return facts.Names[e.A]
			}
			break
		}
	}
	return ""
}

// extent widens a node's span by the keywords that open its line, such as "export const", and a closing separator.
func (c *Code) extent(node uint32) (start, end int) {
	if node == 0 {
		return 0, len(c.text)
	}
	end = min(int(c.nodes[node].End), len(c.text))
	start = min(int(c.nodes[node].Start), end)
	before := bytes.TrimRight(c.text[:start], "abcdefghijklmnopqrstuvwxyz \t")
	if len(before) == 0 || before[len(before)-1] == '\n' {
		start = len(before)
	}
	if end < len(c.text) && (c.text[end] == ',' || c.text[end] == ';') {
		end++
	}
	return start, end
}

// own is a node's text with its children erased, and the offset at which it starts.
func (c *Code) own(node int) (text []byte, offset int) {
	start, end := c.extent(uint32(node))
	text = bytes.Clone(c.text[start:end])
	for _, child := range c.children[uint32(node)] {
		if from, to := c.extent(child); from < end && start < to {
			clear(text[max(from, start)-start : min(to, end)-start])
		}
	}
	return text, start
}

// compact drops what was erased and the white space before it. Blank lines, which a string may hold, go only if asked.
func compact(text []byte, dropBlankLines bool) (kept []byte) {
	for _, c := range text {
		if c == erased || c == '\n' && dropBlankLines {
			kept = bytes.TrimRight(kept, " \t\n")
		}
		if c != erased {
			kept = append(kept, c)
		}
	}
	return bytes.TrimSpace(kept)
}

// Digest changes when a node's own code does.
func (c *Code) Digest(node int) uint64 {
	text, _ := c.own(node)
	kind := c.nodes[node].Kind
	// The blank lines of a file or type come and go with its members.
	return xxh3.Hash(compact(text, !kind.IsCallable() && !kind.IsData()))
}

// StatementsDigest is the Digest of the file's own node apart from its imports. It also overlooks
// some names, and then the punctuation that a list needs for them.
func (c *Code) StatementsDigest(ignored map[string]bool) uint64 {
	text, _ := c.own(0)
	for _, s := range c.Imports {
		clear(text[s.span.Start:s.span.End])
	}
	if len(ignored) == 0 {
		return xxh3.Hash(compact(text, true))
	}
	for at, name := range Words(string(text)) {
		if ignored[name] {
			clear(text[at : at+len(name)])
		}
	}
	isSeparator := func(c byte) bool { return c <= ' ' || strings.IndexByte(`,;'"`, c) >= 0 }
	return xxh3.Hash(slices.DeleteFunc(text, isSeparator))
}

// Find gives the line on which a node's own code first has one of some names.
func (c *Code) Find(node int, names map[string]bool) (line uint32, found bool) {
	text, start := c.own(node)
	for at, name := range Words(string(text)) {
		if names[name] {
			return c.lines.At(uint32(start + at)), true
		}
	}
	return 0, false
}

// Words yields the names and numbers in a text, with their offsets.
func Words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); at++ {
			end := WordEnd(text, at)
			if end > at && !yield(at, text[at:end]) {
				return
			}
			at = end
		}
	}
}
