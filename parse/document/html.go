package document

import (
	"bytes"
	"iter"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// tag is a token and its place. Text has no Atom.
type tag struct {
	kind       html.TokenType
	atom       atom.Atom
	start, end int
	// target is an element's href, or its id.
	target string
}

// tags yields the tokens that a reader sees: none of a script, a style or a menu.
func tags(source []byte) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		tokens := html.NewTokenizer(bytes.NewReader(source))
		var hidden atom.Atom
		for t := (tag{}); ; {
			if t = (tag{kind: tokens.Next(), start: t.end}); t.kind == html.ErrorToken {
				return
			}
			t.end = min(t.start+len(tokens.Raw()), len(source))
			if t.kind == html.StartTagToken || t.kind == html.EndTagToken {
				t.read(tokens)
			}
			switch {
			case hidden != 0:
				if t.kind == html.EndTagToken && t.atom == hidden {
					hidden = 0
				}
			case t.kind == html.StartTagToken && (t.atom == atom.Script || t.atom == atom.Style ||
				t.atom == atom.Nav || t.atom == atom.Svg):
				hidden = t.atom
			case !yield(t):
				return
			}
		}
	}
}

func (t *tag) read(tokens *html.Tokenizer) {
	name, more := tokens.TagName()
	wanted := "id"
	if t.atom = atom.Lookup(name); t.atom == atom.A {
		wanted = "href"
	}
	for more && (t.atom == atom.A || t.atom == atom.Dt || headingLevel(t.atom) > 0) {
		var key, value []byte
		if key, value, more = tokens.TagAttr(); string(key) == wanted {
			t.target = string(value)
		}
	}
}

func headingLevel(a atom.Atom) int {
	if name := a.String(); len(name) == 2 && name[0] == 'h' && '1' <= name[1] && name[1] <= '6' {
		return int(name[1] - '0')
	}
	return 0
}

func readHTML(o *outline) { o.readTags(o.text, 0) }

// readTags reads HTML that starts at an offset of the document.
func (o *outline) readTags(source []byte, offset int) {
	var block, code tag
	var blockText, codeText strings.Builder
	// A heading's own links and code belong to the section that it opens.
	var deferred []func()
	preformatted := false
	for t := range tags(source) {
		opens, at := t.kind == html.StartTagToken, offset+t.start
		switch {
		case t.atom == atom.Pre:
			preformatted = opens
		case preformatted:
		case t.kind == html.TextToken:
			text := html.UnescapeString(string(source[t.start:t.end]))
			blockText.WriteString(text)
			codeText.WriteString(text)
		case t.atom == atom.A && opens:
			deferred = append(deferred, func() { o.link(t.target, at) })
		case t.atom == atom.Dt && opens: // Sphinx gives the entry of a symbol its full name as an id.
			deferred = append(deferred, func() { o.code(t.target, at) })
		case t.atom == atom.Code && opens:
			code = t
			codeText.Reset()
		case t.atom == atom.Code && code.atom != 0:
			text := codeText.String()
			code, deferred = tag{}, append(deferred, func() { o.code(text, at) })
		case opens && (t.atom == atom.P || headingLevel(t.atom) > 0):
			block = t
			blockText.Reset()
		case t.atom == block.atom && t.atom != 0:
			o.htmlBlock(block, blockText.String(), offset)
			block = tag{}
		}
		if headingLevel(block.atom) == 0 {
			for _, note := range deferred {
				note()
			}
			deferred = deferred[:0]
		}
	}
}

// htmlBlock leaves out what a template will only fill in later.
func (o *outline) htmlBlock(block tag, text string, offset int) {
	switch level := headingLevel(block.atom); {
	case strings.Contains(text, "{{") || strings.Contains(text, "{%"):
	case level > 0:
		o.heading(level, text, block.target, offset+block.start)
	default:
		o.paragraph(text)
	}
}

// Visible is a document with what a reader does not see blanked out, for searching.
func (f *Format) Visible(text []byte) []byte {
	switch f.Name {
	case markdownName:
		return visibleMarkdown(text)
	case htmlName:
		visible := bytes.Repeat([]byte(" "), len(text))
		for t := range tags(text) {
			if t.kind == html.TextToken {
				copy(visible[t.start:], text[t.start:t.end])
			}
		}
		return visible
	}
	return text
}
