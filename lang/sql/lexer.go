package sql

import (
	"slices"
	"strings"

	"graph/parse/token"
)

// lexerFor serves all dialects. They disagree on a backslash in a string, so backticks are taken to mean MySQL's way.
func lexerFor(text string) token.Lexer {
	mysql := strings.Contains(text, "` (") || strings.Contains(text, "`(") || strings.Contains(text, "`;")
	return token.Lexer{Fold: true, Special: func(rest string, previous token.Token) (token.Kind, int) {
		switch c := rest[0]; {
		case strings.HasPrefix(rest, "--"), strings.HasPrefix(rest, "# "), c == '\\':
			return token.Comment, token.RestOfLine(rest)
		case strings.HasPrefix(rest, "/*"):
			return token.Comment, token.Through(rest, 2, "*/")
		case c == '\'' && (mysql || strings.EqualFold(previous.Text, "e")):
			return token.String, token.Quoted(rest)
		case c == '\'':
			return token.String, token.Through(rest, 1, "'")
		case c == '"' || c == '`':
			return token.Word, token.Through(rest, 1, rest[:1])
		case c == '[' && token.WordLength(rest[1:]) > 0 && rest[1] > '9' && !strings.EqualFold(previous.Text, "array"):
			return token.Word, token.Through(rest, 1, "]")
		case c == '$' && dollarTag(rest) != "" && !strings.EqualFold(previous.Text, "end") && previous.Text != ";":
			return dollarString(rest, previous)
		case c == ';' && strings.EqualFold(previous.Text, "stdin"): // the rows of a dump follow
			return token.String, token.Through(rest, 1, "\n\\.")
		}
		return token.End, 0
	}}
}

func dollarString(rest string, previous token.Token) (token.Kind, int) {
	tag := dollarTag(rest)
	if strings.EqualFold(previous.Text, "delimiter") {
		return token.Symbol, len(tag)
	}
	return token.String, token.Through(rest, len(tag), tag)
}

// dollarTag is the $$ or $tag$ that starts a text, if one does.
func dollarTag(text string) string {
	if end := 1 + token.WordLength(text[1:]); text[0] == '$' && end < len(text) && text[end] == '$' {
		return text[:end+1]
	}
	return ""
}

// name is that of an object, without its quotes and without a default schema.
type name struct {
	schema, own string
	at          uint32
}

func takeName(s *token.Stream) name {
	at := s.Peek(0).Start
	return parseName(s.Dotted(), at)
}

func parseName(dotted string, at uint32) name {
	n, parts := name{at: at}, strings.Split(dotted, ".")
	unquote := func(i int) string { return strings.Trim(parts[len(parts)-i], "\"`[]") }
	if n.own = unquote(1); len(parts) > 1 && !listed([]string{"public", "dbo", "main"}, unquote(2)) {
		n.schema = unquote(2)
	}
	return n
}

func (n name) String() string { return strings.TrimPrefix(n.schema+"."+n.own, ".") }

// key is the same for all spellings of a name.
func (n name) key() string { return strings.ToLower(n.String()) }

// listed reports whether a word, in any case, is among some in lower case.
func listed(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(word) && strings.EqualFold(w, word) })
}
