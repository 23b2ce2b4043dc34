package component

import (
	"strings"

	"graph/parse/extract"
	"graph/parse/syntax"
)

type span struct{ start, end int }

// use is a dotted name in a template.
type use struct {
	name          string
	at            int
	called, isTag bool
}

// markup is what one pass over a component finds.
type markup struct {
	kind  kind
	text  string
	lines syntax.Lines
	at    int
	depth int

	scripts []span
	dialect string
	// sources are the files that script tags name.
	sources, uses []use
	// locals are the names that the template binds anywhere, which may hide those of the script.
	locals map[string]bool
}

func readMarkup(kind kind, text string) *markup {
	m := &markup{kind: kind, text: text, lines: syntax.LinesOf(text), locals: map[string]bool{}}
	if m.skipSpace(); kind == astro && m.take("---") {
		m.scripts = append(m.scripts, m.until("\n---"))
	}
	for m.at < len(text) {
		m.content()
	}
	return m
}

func (m *markup) peek(ahead int) byte {
	if m.at+ahead >= len(m.text) {
		return 0
	}
	return m.text[m.at+ahead]
}

func (m *markup) take(prefix string) bool {
	found := strings.HasPrefix(m.text[m.at:], prefix)
	if found {
		m.at += len(prefix)
	}
	return found
}

// until moves past the next end, and returns what came before it.
func (m *markup) until(end string) span {
	start := m.at
	before, after, _ := strings.Cut(m.text[start:], end)
	m.at = len(m.text) - len(after)
	return span{start, start + len(before)}
}

// word moves to the next of some bytes.
func (m *markup) word(stops string) string {
	start := m.at
	for m.at < len(m.text) && strings.IndexByte(stops, m.text[m.at]) < 0 {
		m.at++
	}
	return m.text[start:m.at]
}

func (m *markup) skipSpace() { m.at = len(m.text) - len(strings.TrimLeft(m.text[m.at:], " \t\n")) }

// content reads one tag, expression or byte, and returns by how much that changes the number of open elements.
func (m *markup) content() int {
	switch {
	case m.take("<!--"):
		m.until("-->")
	case m.take("</"):
		m.until(">")
		return -1
	case m.atTag():
		return m.tag()
	case m.kind == vue && m.take("{{"), m.kind != vue && m.take("{"):
		m.block()
	default:
		m.at++
	}
	return 0
}

func (m *markup) atTag() bool {
	return m.peek(0) == '<' && (isNameStart(m.peek(1)) || m.peek(1) == '>')
}

func (m *markup) tag() (opened int) {
	m.at++
	start := m.at
	name := m.word(" \t\n/>")
	if m.kind == vue && strings.Contains(name, "-") {
		name = extract.PascalCase(name, "-")
	}
	if extract.IsCapitalized(name) || strings.Contains(name, ".") {
		m.uses = append(m.uses, use{name: name, at: start, called: true, isTag: true})
	}
	attributes := map[string]string{}
	for m.skipSpace(); m.at < len(m.text) && !m.take(">"); m.skipSpace() {
		if m.take("/>") {
			return 0
		}
		key, value := m.attribute()
		attributes[key] = value
	}
	switch name {
	case "script":
		m.script(attributes, m.until("</script"))
	case "style", "docs", "i18n":
		m.until("</" + name)
	case "br", "hr", "img", "input", "link", "meta", "source":
	default:
		return 1
	}
	return 0
}

func (m *markup) script(attributes map[string]string, body span) {
	if typ := attributes["type"]; typ != "" && typ != "module" && !strings.HasSuffix(typ, "script") {
		return
	}
	if source := attributes["src"]; strings.HasPrefix(source, ".") {
		m.sources = append(m.sources, use{name: source, at: body.start})
	}
	m.scripts, m.dialect = append(m.scripts, body), max(m.dialect, attributes["lang"])
}

func (m *markup) attribute() (key, value string) {
	if m.kind != vue && m.take("{") {
		m.expression('}')
		return "", ""
	}
	start := m.at
	if key = m.word(" \t\n=/>"); key == "" {
		m.at++
		return "", ""
	}
	directive, subject, _ := strings.Cut(key, ":")
	subject, _, _ = strings.Cut(subject, "|")
	if m.kind == svelte && extract.OneOf(directive, "use", "transition", "in", "out", "animate") {
		m.uses = append(m.uses, use{name: subject, at: start, called: true})
	} else if directive == "let" {
		m.locals[subject] = true
	}
	if m.skipSpace(); !m.take("=") {
		return key, ""
	}
	m.skipSpace()
	return key, m.value(key)
}

func (m *markup) value(key string) string {
	quote, start := m.peek(0), m.at+1
	switch {
	case m.kind != vue && m.take("{"):
		m.expression('}')
		return ""
	case quote != '"' && quote != '\'':
		return m.word(" \t\n>")
	}
	m.at++
	for m.kind == svelte {
		if m.word(string(quote) + "{"); !m.take("{") {
			break
		}
		m.expression('}')
	}
	value := span{start, m.until(string(quote)).end}
	if m.kind == vue {
		m.directive(key, value)
	}
	return m.text[value.start:value.end]
}

// directive reads the value of a Vue attribute, if that is code.
func (m *markup) directive(key string, value span) {
	text, after := m.text, m.at
	m.text, m.at = text[:value.end], value.start
	switch {
	case key[0] == '#' || strings.HasPrefix(key, "v-slot") || key == "slot-scope":
		m.bind(m.text[m.at:])
	case key == "v-for":
		names, _, _ := strings.Cut(strings.Replace(m.text[m.at:], " of ", " in ", 1), " in ")
		m.bind(names)
		m.expression(0)
	case key[0] == ':' || key[0] == '@' || strings.HasPrefix(key, "v-"):
		m.expression(0)
	}
	m.text, m.at = text, after
}
