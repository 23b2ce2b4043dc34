package component

import (
	"strings"

	"graph/parse/extract"
)

// maxNesting bounds the recursion between expressions and the markup in them.
const maxNesting = 200

func isNameStart(c byte) bool { return extract.IsWordByte(c) && (c < '0' || c > '9') }

// bind notes the names in a pattern as the template's own.
func (m *markup) bind(pattern string) {
	for name := range strings.FieldsFuncSeq(pattern, func(r rune) bool {
		return r < 0x80 && !extract.IsWordByte(byte(r))
	}) {
		m.locals[name] = true
	}
}

// block reads what stands in braces: an expression, or one of Svelte's blocks, which may bind names.
func (m *markup) block() {
	if m.kind != svelte || strings.IndexByte("#:/@", m.peek(0)) < 0 {
		m.expression('}')
		return
	}
	keyword, start := m.word(" \t\n}"), m.at
	m.expression('}')
	var names string
	switch head := m.text[start:m.at]; keyword {
	case "#each":
		_, names, _ = strings.Cut(head, " as ")
		names, _, _ = strings.Cut(names, "(")
	case "#await":
		_, names, _ = strings.Cut(head, " then ")
	case "@const", "#snippet", ":then", ":catch":
		names, _, _ = strings.Cut(head, "=")
	}
	m.bind(names)
}

// expression notes the names in code, up to a closing byte. Templates stretch
// the syntax of their language, so it goes by tokens and parses nothing.
func (m *markup) expression(closer byte) {
	if m.depth++; m.depth > maxNesting {
		m.at = len(m.text)
	}
	defer func() { m.depth-- }()
	// previous is the last byte that was no white space.
	for previous := byte('('); m.at < len(m.text); {
		c, start := m.text[m.at], m.at
		operand := strings.IndexByte("(&|?:>,=", previous) >= 0
		switch {
		case extract.IsWordByte(c):
			m.name(previous)
		case m.kind == astro && operand && m.atTag():
			for open := m.tag(); open > 0 && m.at < len(m.text); {
				open += m.content()
			}
			c = '>'
		case m.take("/*"):
			m.until("*/")
		case m.take("//"):
			m.until("\n")
		case c == '"' || c == '\'' || c == '`' || c == '/' && operand:
			m.quoted(c)
		case m.take("{"):
			m.expression('}')
		case m.take("..."):
			c = ' '
		case m.take("=>"):
			m.bindParameters(strings.TrimSpace(m.text[max(start-200, 0):start]))
		default:
			if m.at++; c == closer {
				return
			}
		}
		if c > ' ' {
			previous = c
		}
	}
}

// bindParameters binds what ends the text before an arrow.
func (m *markup) bindParameters(before string) {
	stops := " \t\n({,=\"'"
	if strings.HasSuffix(before, ")") {
		stops = "("
	}
	m.bind(before[strings.LastIndexAny(before, stops)+1:])
}

func (m *markup) quoted(quote byte) {
	for m.at++; m.at < len(m.text) && !m.take(string(quote)); {
		switch {
		case quote == '`' && m.take("${"):
			m.expression('}')
		case m.peek(0) == '\n' && quote != '`':
			return
		case m.peek(0) == '\\':
			m.at = min(m.at+2, len(m.text))
		default:
			m.at++
		}
	}
}

// name reads a dotted name, and notes it unless it is a member of something else or a key.
func (m *markup) name(previous byte) {
	start := m.at
	for extract.IsWordByte(m.peek(0)) || m.take("?.") && extract.IsWordByte(m.peek(0)) ||
		m.peek(0) == '.' && isNameStart(m.peek(1)) {
		m.at++
	}
	name := strings.TrimSuffix(strings.ReplaceAll(m.text[start:m.at], "?", ""), ".")
	if isKey := m.peek(0) == ':' && (previous == '(' || previous == ','); previous != '.' && !isKey {
		m.uses = append(m.uses, use{name: name, at: start, called: m.peek(0) == '('})
	}
}
