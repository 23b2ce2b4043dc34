package component

import (
	"strings"

	"graph/parse/extract"
	"graph/parse/markup"
)

// bind notes the names in a pattern as the template's own.
func (m *template) bind(pattern string) {
	for _, name := range markup.NamesIn(pattern) {
		m.locals[name] = true
	}
}

// block reads what stands in braces: an expression, or one of Svelte's blocks, which may bind names.
func (m *template) block() {
	if m.kind != svelte || strings.IndexByte("#:/@", m.Peek(0)) < 0 {
		m.expression('}')
		return
	}
	keyword, start := m.Word(" \t\n}"), m.At
	m.expression('}')
	var names string
	switch head := m.Text[start:m.At]; keyword {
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
func (m *template) expression(closer byte) {
	m.Enter()
	defer m.Leave()
	// previous is the last byte that was no white space.
	for previous := byte('('); m.At < len(m.Text); {
		c, start := m.Text[m.At], m.At
		operand := strings.IndexByte("(&|?:>,=", previous) >= 0
		switch {
		case extract.IsWordByte(c):
			m.name(previous)
		case m.kind == astro && operand && m.atTag():
			for open := m.tag(); open > 0 && m.At < len(m.Text); {
				open += m.content()
			}
			c = '>'
		case m.Take("/*"):
			m.Until("*/")
		case m.Take("//"):
			m.Until("\n")
		case c == '"' || c == '\'' || c == '`' || c == '/' && operand:
			m.quoted(c)
		case m.Take("{"):
			m.expression('}')
		case m.Take("..."):
			c = ' '
		case m.Take("=>"):
			m.bindParameters(strings.TrimSpace(m.Text[max(start-200, 0):start]))
		default:
			if m.At++; c == closer {
				return
			}
		}
		if c > ' ' {
			previous = c
		}
	}
}

// bindParameters binds what ends the text before an arrow.
func (m *template) bindParameters(before string) {
	stops := " \t\n({,=\"'"
	if strings.HasSuffix(before, ")") {
		stops = "("
	}
	m.bind(before[strings.LastIndexAny(before, stops)+1:])
}

func (m *template) quoted(quote byte) {
	for m.At++; m.At < len(m.Text) && !m.Take(string(quote)); {
		switch {
		case quote == '`' && m.Take("${"):
			m.expression('}')
		case m.Peek(0) == '\n' && quote != '`':
			return
		case m.Peek(0) == '\\':
			m.At = min(m.At+2, len(m.Text))
		default:
			m.At++
		}
	}
}

// name reads a dotted name, and notes it unless it is a member of something else or a key.
func (m *template) name(previous byte) {
	start := m.At
	for extract.IsWordByte(m.Peek(0)) || m.Take("?.") && extract.IsWordByte(m.Peek(0)) ||
		m.Peek(0) == '.' && markup.IsNameStart(m.Peek(1)) {
		m.At++
	}
	name := strings.TrimSuffix(strings.ReplaceAll(m.Text[start:m.At], "?", ""), ".")
	if isKey := m.Peek(0) == ':' && (previous == '(' || previous == ','); previous != '.' && !isKey {
		next := m.Over(m.Rest())
		next.SkipSpace()
		m.uses = append(m.uses, use{name: name, at: start, called: m.Peek(0) == '(', assigned: next.Take("=")})
		if isEmitter(name) && next.Take("(") {
			if sent, found := next.Literal(); found {
				m.sent = append(m.sent, sent)
			}
		}
		if extract.OneOf(name[strings.LastIndexByte(name, '.')+1:], "t", "$t", "tc", "$tc", "$_") && next.Take("(") {
			if key, found := next.Literal(); found {
				m.translations = append(m.translations, use{name: key, at: start})
			}
		}
	}
}
