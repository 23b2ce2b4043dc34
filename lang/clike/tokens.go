package clike

import (
	"bytes"
	"strings"

	e "graph/parse/extract"
	"graph/parse/token"
)

// Kinds of token, besides punctuation, which is its own kind.
const (
	wordToken    = 'a'
	numberToken  = '0'
	literalToken = '"'
	scopeToken   = 'N'
	arrowToken   = 'A'
	// goneToken has been blanked, and noToken lies past the end.
	goneToken = ' '
	noToken   = 0
)

// lexeme is a token, with what the preparer has learnt of it.
type lexeme struct {
	start, end int32
	// closer indexes the token that closes a bracket.
	closer int32
	kind   byte
	// opensLine marks the first token of a line, and opensStatement a place where a directive may stand.
	opensLine, opensStatement bool
}

// commentEnd is the end of the comment at an offset, or that offset if none starts there.
func commentEnd(text string, i int) int { return i + token.SlashComment(text[i:]) }

// scan reads the token that starts at an offset.
func scan(text string, i int) (kind byte, end int) {
	switch c := text[i]; {
	case c >= '0' && c <= '9':
		end = e.WordEnd(text, i)
		for end+1 < len(text) && (text[end] == '.' || text[end] == '\'' && e.IsWordByte(text[end+1])) {
			end = e.WordEnd(text, end+1)
		}
		return numberToken, end
	case e.IsWordByte(c):
		end = e.WordEnd(text, i)
		if end-i <= 3 && text[end-1] == 'R' && strings.HasPrefix(text[end:], `"`) {
			if mark, _, raw := strings.Cut(text[end+1:min(end+18, len(text))], "("); raw {
				return literalToken, token.Through(text, end, ")"+mark+`"`)
			}
		}
		return wordToken, end
	case c == '"' || c == '\'':
		for end = i + 1; end < len(text) && text[end] != '\n'; end++ {
			switch text[end] {
			case '\\':
				end++
			case c:
				return literalToken, end + 1
			}
		}
		return literalToken, min(end, len(text))
	case strings.HasPrefix(text[i:], "::"):
		return scopeToken, i + 2
	case strings.HasPrefix(text[i:], "->"):
		return arrowToken, i + 2
	default:
		return c, i + 1
	}
}

// lex splits the text into tokens, and deals with directives on the way.
func (p *preparer) lex() {
	text, opensLine := p.text, true
	for i := 0; i < len(text); {
		c := text[i]
		if c <= ' ' || c == '\\' {
			opensLine = opensLine || c == '\n'
			i++
			continue
		}
		end := i
		if c == '/' {
			end = commentEnd(text, i)
		}
		switch {
		case end > i:
		case c == '#' && opensLine && !p.inMacro:
			end = p.directive(i)
		default:
			var kind byte
			if kind, end = scan(text, i); p.skipping() {
				p.blankText(i, end)
			} else {
				p.push(lexeme{start: int32(i), end: int32(end), kind: kind, opensLine: opensLine})
			}
			opensLine = false
		}
		i = end
	}
	for _, open := range p.open {
		p.tokens[open].closer = int32(len(p.tokens))
	}
	for range sentinels {
		p.tokens = append(p.tokens, lexeme{start: int32(len(text)), end: int32(len(text)), opensLine: true})
	}
}

// sentinels follow the file's tokens, so that every rule can look a few ahead.
const sentinels = 4

// count is the number of the file's own tokens.
func (p *preparer) count() int { return len(p.tokens) - sentinels }

func (p *preparer) push(t lexeme) {
	switch t.kind {
	case '(', '[', '{':
		p.open = append(p.open, int32(len(p.tokens)))
	case ')', ']', '}':
		// A brace also closes the parentheses that were left open within it.
		for last := len(p.open) - 1; last >= 0; last-- {
			opener := &p.tokens[p.open[last]]
			if opener.kind == '{' && t.kind != '}' {
				break
			}
			opener.closer, p.open = int32(len(p.tokens)), p.open[:last]
			if t.kind != '}' || opener.kind == '{' {
				break
			}
		}
	}
	p.tokens = append(p.tokens, t)
}

// isCPlusPlus tells a C++ header from a C one, by lines that only the former has.
func isCPlusPlus(text []byte) bool {
	for line := range bytes.Lines(text) {
		line = bytes.TrimLeft(line, " \t")
		if len(line) < 7 || line[0] == '*' || line[0] == '/' || line[0] == '#' && line[1] != 'i' {
			continue
		}
		line = bytes.TrimSpace(line)
		word := e.WordEnd(line, 0)
		rest, last := bytes.TrimSpace(line[word:]), line[len(line)-1]
		switch string(line[:word]) {
		case "template":
			if bytes.HasPrefix(rest, []byte("<")) {
				return true
			}
		case "public", "private", "protected":
			if string(rest) == ":" {
				return true
			}
		case "namespace", "class", "using", "virtual":
			if len(rest) > 0 && (e.IsWordByte(rest[0]) || rest[0] == '{') &&
				(last == '{' || last == '}' || last == ';' || !bytes.ContainsAny(rest, " .,")) {
				return true
			}
		case "enum":
			if bytes.HasPrefix(rest, []byte("class ")) {
				return true
			}
		case "":
			if bytes.HasPrefix(line, []byte("#include <")) && last == '>' && !bytes.Contains(line, []byte(".")) {
				return true
			}
		}
		if (last == ';' || last == '{') &&
			(bytes.Contains(line, []byte("std::")) || bytes.Contains(line, []byte("& operator"))) ||
			hasReference(line) || bytes.HasSuffix(line, []byte("= nullptr);")) {
			return true
		}
	}
	return false
}

// hasReference reports whether a line holds a parameter such as "(const T& x".
func hasReference(line []byte) bool {
	_, rest, found := bytes.Cut(line, []byte("(const "))
	return found && bytes.HasPrefix(bytes.TrimLeftFunc(rest, func(r rune) bool {
		return r == ' ' || r == ':' || e.IsWordByte(byte(r))
	}), []byte("&"))
}
