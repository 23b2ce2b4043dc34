package syntax

import (
	"strings"

	"graph/parse/token"
)

// handwritten is a parser in Go, for a language whose tree-sitter grammar fails on everyday code.
type handwritten struct {
	lexer         token.Lexer
	parse         func(*Drafter) *Draft
	kinds, fields map[string]uint16
}

// Handwritten makes a grammar of a parser in Go and the names that it gives to nodes. The first field is "".
func Handwritten(kinds, fields []string, lexer token.Lexer, parse func(*Drafter) *Draft) *Grammar {
	number := func(names []string) map[string]uint16 {
		numbers := make(map[string]uint16, len(names))
		for i, name := range names {
			numbers[name] = uint16(i)
		}
		return numbers
	}
	return &Grammar{Kinds: kinds, Fields: fields, own: &handwritten{lexer, parse, number(kinds), number(fields)}}
}

// Draft is a node that a handwritten parser has made. Nil is absent.
type Draft struct {
	Kind, Field string
	Start, End  uint32
	Children    []*Draft
}

// As puts the node in a field of its parent.
func (d *Draft) As(field string) *Draft {
	if d != nil {
		d.Field = field
	}
	return d
}

// Drafter is the state of a handwritten parser.
type Drafter struct {
	*token.Stream
	// Source is the whole text.
	Source string
	depth  int
	// failedAt is one more than the offset of the first syntax error.
	failedAt uint32
}

// Node makes a node that ends with the last token taken.
func (p *Drafter) Node(kind string, start uint32, children ...*Draft) *Draft {
	return &Draft{Kind: kind, Start: start, End: max(start, p.Peek(-1).End()), Children: children}
}

// Leaf takes the next token as a node.
func (p *Drafter) Leaf(kind string) *Draft { return p.Node(kind, p.Next().Start) }

// Word is Leaf if a word comes next, and else a syntax error.
func (p *Drafter) Word(kind string) *Draft {
	if p.Peek(0).Kind != token.Word {
		p.Fail()
		return nil
	}
	return p.Leaf(kind)
}

// Expect takes a token that must come next.
func (p *Drafter) Expect(text string) {
	if !p.Take(text) {
		p.Fail()
	}
}

// Fail notes a syntax error at the next token.
func (p *Drafter) Fail() {
	if p.failedAt == 0 {
		p.failedAt = p.Peek(0).Start + 1
	}
}

// Nested runs a step that may lead back to itself, unless the text is nested too deeply.
func (p *Drafter) Nested(step func() *Draft) (made *Draft) {
	if p.depth++; p.depth < maxDepth/4 {
		made = step()
	} else {
		p.Fail()
		p.Skip()
	}
	p.depth--
	return made
}

// Until repeats a step up to one of some tokens. A token at which the step takes nothing is a syntax error.
func (p *Drafter) Until(step func() *Draft, ends ...string) (made []*Draft) {
	for !p.Done() && !p.Is(ends...) {
		at := p.At
		if made = append(made, p.Nested(step)); p.At == at {
			p.Fail()
			p.Next()
		}
	}
	return made
}

func (h *handwritten) draft(text string) (*Drafter, *Draft) {
	p := &Drafter{Stream: h.lexer.Scan(text, 0, uint32(len(text))), Source: text}
	root := h.parse(p)
	root.Start, root.End = 0, uint32(len(text))
	return p, root
}

// probe is that of reparser, but sees only the first error.
func (h *handwritten) probe(text []byte, tolerated []bool) *point {
	p, _ := h.draft(view(text))
	if p.failedAt == 0 {
		return nil
	}
	before := p.Source[:p.failedAt-1]
	at := point{strings.Count(before, "\n"), len(before) - strings.LastIndexByte(before, '\n') - 1}
	if tolerated[at.row] {
		return nil
	}
	return &at
}

// fill lays the parser's nodes out as flatten.c does tree-sitter's.
func (h *handwritten) fill(text []byte, t *Tree) {
	p, root := h.draft(view(text))
	lines := LinesOf(t.Text)
	if p.failedAt > 0 {
		t.ErrorLine = lines.At(p.failedAt - 1)
	}
	for _, c := range p.Comments {
		t.comments = append(t.comments, newFlat(0, 0, c.Start, c.End(), lines, 0))
	}
	var add func(d *Draft, parent, depth int)
	add = func(d *Draft, parent, depth int) {
		at := len(t.nodes)
		t.nodes = append(t.nodes, newFlat(h.kinds[d.Kind], h.fields[d.Field], d.Start, d.End, lines, parent))
		for _, child := range d.Children {
			if child != nil && depth < maxDepth {
				add(child, at, depth+1)
			}
		}
		t.nodes[at].next = cUint(len(t.nodes))
	}
	add(root, 0, 0)
}

func newFlat(kind, field uint16, start, end uint32, lines Lines, parent int) flat {
	return flat{
		kind: cShort(kind), field: cShort(field), start: cUint(start), end: cUint(end),
		line: cUint(lines.At(start)), last_line: cUint(lines.At(end)), parent: cUint(parent),
	}
}
