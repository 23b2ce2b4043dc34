package markup

import (
	"iter"
	"strings"

	"graph/parse/extract"
)

// Tag is a start tag. Unlike a reader of HTML, this keeps the case of names and the place of each value.
type Tag struct {
	Name       string
	At         int
	Attributes []Attribute
	// Empty says that no end tag follows.
	Empty bool
}

// Attribute is a key and the span of its value.
type Attribute struct {
	Key string
	Span
}

// Get is the span of an attribute's value, which is empty if the tag has none.
func (t Tag) Get(key string) Span {
	for _, a := range t.Attributes {
		if a.Key == key {
			return a.Span
		}
	}
	return Span{}
}

// AtTag reports whether a start tag comes next.
func (c *Cursor) AtTag() bool { return c.Peek(0) == '<' && IsNameStart(c.Peek(1)) }

// Tag reads a start tag. Wherever code may stand in it, code is asked to move past any that does.
func (c *Cursor) Tag(code func() bool) Tag {
	word := func(stops string) Span {
		start := c.At
		for c.More() && strings.IndexByte(stops, c.Peek(0)) < 0 {
			if code == nil || !code() {
				c.At++
			}
		}
		return Span{start, c.At}
	}
	t := Tag{At: c.At}
	c.Skip(1)
	t.Name = c.Word(" \t\n/>")
	t.Empty = extract.OneOf(t.Name, "area", "base", "br", "col", "embed", "hr", "img",
		"input", "link", "meta", "source")
	for c.SkipSpace(); c.More() && !c.Take(">"); c.SkipSpace() {
		if c.Take("/") {
			t.Empty = t.Empty || c.Peek(0) == '>'
			continue
		}
		a := Attribute{Key: c.Of(word(" \t\n=/>")), Span: Span{c.At, c.At}}
		if c.SkipSpace(); c.Take("=") {
			if c.SkipSpace(); c.Take(`"`) || c.Take("'") {
				a.Span = word(string(c.Peek(-1)))
				c.Skip(1)
			} else {
				a.Span = word(" \t\n>")
			}
		}
		t.Attributes = append(t.Attributes, a)
	}
	return t
}

// Tags yields the start tags of a text, but for those in comments, scripts and styles.
func Tags(text string) iter.Seq[Tag] {
	return func(yield func(Tag) bool) {
		c := Cursor{Text: text}
		for c.Word("<"); c.More(); c.Word("<") {
			switch {
			case c.Take("<!--"):
				c.Until("-->")
			case !c.AtTag():
				c.At++
			default:
				t := c.Tag(nil)
				if !yield(t) {
					return
				}
				if !t.Empty && (t.Name == "script" || t.Name == "style") {
					c.Until("</" + t.Name)
				}
			}
		}
	}
}
