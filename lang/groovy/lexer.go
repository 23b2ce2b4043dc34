package groovy

import (
	"strings"

	e "graph/parse/extract"
	"graph/parse/token"
)

func lexer() token.Lexer {
	return token.Lexer{
		Special: special, Operators: []string{
			"...", "..<", "..", "?.", "*.@", "*.", ".&", ".@", "?:", "->", "::", "++", "--", "==~", "==", "=~", "!=",
			"<=>", "<=", "<<", "&&", "||",
		},
	}
}

func special(rest string, previous token.Token) (token.Kind, int) {
	switch c := rest[0]; {
	case token.SlashComment(rest) > 0:
		return token.Comment, token.SlashComment(rest)
	case strings.HasPrefix(rest, "\\\n"): // the line goes on
		return token.Comment, 2
	case c == '#' && previous.Kind == token.End:
		return token.Comment, token.RestOfLine(rest)
	case c == '"' || c == '\'':
		return token.String, readString(rest, 0, nil)
	case strings.HasPrefix(rest, "$/"):
		return token.String, token.Through(rest, 2, "/$")
	case c == '/' && (previous.Kind == token.Symbol && !e.OneOf(previous.Text, ")", "]", "}", "++", "--") ||
		e.OneOf(previous.Text, "return", "case")):
		return token.String, token.Quoted(rest)
	case c == '$' || c > '9' && token.WordLength(rest) > 0:
		length := token.WordLength(rest)
		for length < len(rest) && rest[length] == '$' {
			length += 1 + token.WordLength(rest[length+1:])
		}
		return token.Word, length
	}
	return token.End, 0
}

// maxNesting bounds strings within the code within strings.
const maxNesting = 20

// readString returns the length of the string that starts a text, and hands the offsets of each ${...} to code.
func readString(text string, depth int, code func(start, end int)) int {
	quote := text[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for i := len(quote); i < len(text); i++ {
		switch rest := text[i:]; {
		case rest[0] == '\\':
			i++
		case strings.HasPrefix(rest, quote):
			return i + len(quote)
		case rest[0] == '\n' && len(quote) == 1:
			return i
		case quote[0] == '"' && strings.HasPrefix(rest, "${") && depth < maxNesting:
			end := i + closingBrace(rest, depth)
			if code != nil {
				code(i+2, end)
			}
			i = end
		}
	}
	return len(text)
}

func closingBrace(text string, depth int) int {
	for i, open := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"', '\'':
			i += readString(text[i:], depth+1, nil) - 1
		case '{':
			open++
		case '}':
			if open--; open == 0 {
				return i
			}
		}
	}
	return len(text)
}
