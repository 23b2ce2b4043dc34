package document

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"graph/graph"
)

// rstReader reads reStructuredText, and plain text, whose headings are underlined too.
type rstReader struct {
	*outline
	// rows holds the text of each line.
	rows []string
	// styles are the adornments of headings, in the order that gives their levels.
	styles []string
	// summary gathers the current paragraph.
	summary string
	// class is the last one that a directive described, whose members follow it.
	class string
}

func readRST(o *outline) {
	r := &rstReader{outline: o, rows: strings.Split(o.source, "\n")}
	for i := 0; i < len(r.rows); i++ {
		line := strings.TrimSpace(r.rows[i])
		switch {
		case line == "" || isRule(line):
			r.endParagraph()
		case strings.HasPrefix(line, "```"):
			for i++; i < len(r.rows) && !strings.HasPrefix(strings.TrimSpace(r.rows[i]), "```"); {
				i++
			}
		case r.isTitle(i):
			r.title(i)
			i++
		case strings.HasPrefix(line, ".. "):
			if r.endParagraph(); r.directive(line[len(".. "):], i) {
				i = r.blockEnd(i)
			}
		default:
			if plain := r.inline(i); len(r.summary) < maxSummary && indentOf(r.rows[i]) == 0 {
				r.summary += plain + " "
			}
			if strings.HasSuffix(line, "::") {
				i = r.blockEnd(i)
			}
		}
	}
	r.endParagraph()
}

// endParagraph keeps no summary outside a section: text with no headings may be anything.
func (r *rstReader) endParagraph() {
	if r.current() != 0 {
		r.paragraph(r.summary)
	}
	r.summary = ""
}

func isRule(line string) bool {
	return len(line) >= 3 && strings.Contains(`=-~^"'#*+._`, line[:1]) && strings.Trim(line, line[:1]) == ""
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func (r *rstReader) line(i int) string {
	if i < 0 || i >= len(r.rows) {
		return ""
	}
	return strings.TrimRight(r.rows[i], " \t")
}

func (r *rstReader) isTitle(i int) bool {
	above, title, below := r.line(i-1), r.line(i), r.line(i+1)
	longEnough := len(below) >= min(utf8.RuneCountInString(strings.TrimSpace(title)), 4)
	return isRule(below) && longEnough && (above == below || above == "" && indentOf(title) == 0)
}

func (r *rstReader) title(i int) {
	style, first := r.rows[i+1][:1], i
	if r.line(i-1) != "" {
		style, first = style+style, i-1
	}
	if !slices.Contains(r.styles, style) {
		r.styles = append(r.styles, style)
	}
	r.endParagraph()
	r.heading(slices.Index(r.styles, style), eachSpan(r.rows[i], func(string, string, int) {}), "", r.startOf(first))
	r.inline(i)
}

// blockEnd is the last line of what is indented under a line.
func (r *rstReader) blockEnd(i int) int {
	r.endParagraph()
	for indent := indentOf(r.rows[i]); i+1 < len(r.rows) && (r.line(i+1) == "" || indentOf(r.rows[i+1]) > indent); {
		i++
	}
	return i
}

// directive notes what a directive documents or includes, and reports whether its body is no prose.
func (r *rstReader) directive(text string, i int) (literal bool) {
	name, argument, isDirective := strings.Cut(text, "::")
	argument = strings.TrimSpace(argument)
	switch name = name[strings.LastIndexByte(name, ':')+1:]; strings.TrimPrefix(name, "auto") {
	case "class":
		r.class, _, _ = strings.Cut(argument, "(")
		r.code(r.class, r.startOf(i))
	case "method", "attribute", "classmethod", "staticmethod", "property":
		if member, _, _ := strings.Cut(argument, "("); r.class != "" && !strings.Contains(member, ".") {
			argument = r.class + "." + member
		}
		r.code(argument, r.startOf(i))
	case "function", "exception", "data", "decorator":
		r.code(argument, r.startOf(i))
	case "include", "literalinclude":
		r.link(argument, r.startOf(i))
	case "code", "code-block", "sourcecode", "console", "parsed-literal", "doctest", "raw", "math":
		return true
	}
	return !isDirective
}

// inline notes the mentions on a line, and returns it without markup.
func (r *rstReader) inline(i int) string {
	offset := r.startOf(i)
	r.prose(r.rows[i], offset)
	return eachSpan(r.rows[i], func(role, target string, at int) {
		switch role {
		case "doc", "download", "_":
			r.link(target, offset+at)
		case "ref", "term", "pep", "rfc", "option", "envvar", "guilabel":
		case "meth", "func":
			r.mention(graph.BySymbol, symbolIn(strings.TrimSuffix(target, "()")+"()"), offset+at)
		default:
			r.code(target, offset+at)
		}
	})
}

func continuesRole(r rune) bool { return r != '(' && !unicode.IsSpace(r) }

// eachSpan visits what a line has in backquotes, and returns the line as it would be shown. The role of a link is "_".
func eachSpan(line string, visit func(role, target string, at int)) string {
	var plain strings.Builder
	for rest := line; ; {
		before, after, _ := strings.Cut(rest, "`")
		span, after, closed := strings.Cut(strings.TrimPrefix(after, "`"), "`")
		if !closed {
			return plain.String() + rest
		}
		role := ""
		if start := len(strings.TrimRightFunc(before, continuesRole)); len(before) > start+2 && before[start] == ':' &&
			strings.HasSuffix(before, ":") {
			roles := strings.Split(before[start:len(before)-1], ":")
			before, role = before[:start], roles[len(roles)-1]
		} else if strings.HasPrefix(after, "_") {
			role = "_"
		}
		shown, target, explicit := strings.Cut(strings.TrimLeft(span, "~!"), " <")
		if target = strings.TrimSuffix(target, ">"); !explicit && role != "_" {
			target = shown
		}
		visit(role, target, len(line)-len(rest))
		plain.WriteString(before + shown)
		rest = strings.TrimLeft(strings.TrimPrefix(after, "`"), "_")
	}
}
