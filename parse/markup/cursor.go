// Package markup has what the readers of templates share.
//
// A template whose code is a programming language is turned into a [Program], which that language's reader
// understands. Where it has a small language of its own, [Expressions] reads that. Either way a [Page] gathers
// the names by which the template leaves its file.
package markup

import (
	"strings"

	"graph/parse/extract"
)

// maxNesting bounds the recursion between expressions and the markup in them.
const maxNesting = 200

// Span is a range of a template's bytes.
type Span struct{ Start, End int }

// Cursor moves through a text, and never past its end.
type Cursor struct {
	Text  string
	At    int
	depth int
}

// IsNameStart reports whether a name can start with a byte.
func IsNameStart(c byte) bool { return extract.IsWordByte(c) && (c < '0' || c > '9') }

// Over is a cursor that sees only a span, at the same offsets.
func (c *Cursor) Over(s Span) *Cursor {
	return &Cursor{Text: c.Text[:s.End], At: s.Start, depth: c.depth}
}

// Of is the text of a span.
func (c *Cursor) Of(s Span) string { return c.Text[s.Start:s.End] }

// Rest is the span that has not been read.
func (c *Cursor) Rest() Span { return Span{c.At, len(c.Text)} }

// More reports whether anything is left.
func (c *Cursor) More() bool { return c.At < len(c.Text) }

// Skip moves past some bytes.
func (c *Cursor) Skip(count int) { c.At = min(c.At+count, len(c.Text)) }

// Peek is a byte at or around the cursor, or 0 outside the text.
func (c *Cursor) Peek(ahead int) byte {
	if at := c.At + ahead; at >= 0 && at < len(c.Text) {
		return c.Text[at]
	}
	return 0
}

// Take moves past a prefix, if it is there.
func (c *Cursor) Take(prefix string) bool {
	found := strings.HasPrefix(c.Text[c.At:], prefix)
	if found {
		c.At += len(prefix)
	}
	return found
}

// Until moves past the next end, and returns what came before it.
func (c *Cursor) Until(end string) Span {
	start := c.At
	before, after, _ := strings.Cut(c.Text[start:], end)
	c.At = len(c.Text) - len(after)
	return Span{start, start + len(before)}
}

// Word moves to the next of some bytes.
func (c *Cursor) Word(stops string) string {
	start := c.At
	for c.More() && strings.IndexByte(stops, c.Text[c.At]) < 0 {
		c.At++
	}
	return c.Text[start:c.At]
}

// Name moves past a name, if there is one.
func (c *Cursor) Name() string {
	start := c.At
	c.At = extract.WordEnd(c.Text, start)
	return c.Text[start:c.At]
}

// SkipSpace moves past white space.
func (c *Cursor) SkipSpace() { c.At = len(c.Text) - len(strings.TrimLeft(c.Text[c.At:], " \t\n")) }

// Quoted moves past the string that comes next, and returns what is between its quotes.
func (c *Cursor) Quoted() (content Span, found bool) {
	c.SkipSpace()
	quote := c.Peek(0)
	if quote != '"' && quote != '\'' && quote != '`' {
		return Span{c.At, c.At}, false
	}
	c.At++
	for content.Start = c.At; c.More() && c.Peek(0) != quote; c.Skip(1) {
		if c.Peek(0) == '\\' {
			c.At++
		}
	}
	content.End = c.At
	c.Skip(1)
	return content, true
}

// Literal is Quoted for a string that is a whole operand, and not the start of a longer one.
func (c *Cursor) Literal() (text string, found bool) {
	content, found := c.Quoted()
	c.SkipSpace()
	return c.Of(content), found && strings.IndexByte("+~.|%", c.Peek(0)) < 0
}

// UntilOutside moves to the next of some bytes that is in no string or bracket, and returns what came before it.
func (c *Cursor) UntilOutside(stops string) Span {
	start := c.At
	for open := 0; c.More() && (open > 0 || strings.IndexByte(stops, c.Peek(0)) < 0); {
		switch c.Peek(0) {
		case '"', '\'', '`':
			c.Quoted()
			continue
		case '(', '[', '{':
			open++
		case ')', ']', '}':
			open--
		}
		c.At++
	}
	return Span{start, c.At}
}

// Brackets moves from an opening bracket past the one that closes it, and returns what is between them.
func (c *Cursor) Brackets() Span {
	c.Skip(1)
	inner := c.UntilOutside(")]}")
	c.Skip(1)
	return inner
}

// Split cuts a span at the separators that are in no string or bracket.
func (c *Cursor) Split(s Span, separators string) (parts []Span) {
	rest := c.Over(s)
	for rest.SkipSpace(); rest.More(); rest.SkipSpace() {
		parts = append(parts, rest.UntilOutside(separators))
		rest.Skip(1)
	}
	return parts
}

// Enter starts a step that may come back to itself, and Leave ends it. Text that nests too deeply is not read on.
func (c *Cursor) Enter() {
	if c.depth++; c.depth > maxNesting {
		c.At = len(c.Text)
	}
}

// Leave is the end of Enter.
func (c *Cursor) Leave() { c.depth-- }
