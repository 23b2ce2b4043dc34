package dart

import (
	"strings"

	"graph/parse/token"
)

// lexer leaves each > a token of its own, since it may close type arguments.
func lexer() token.Lexer {
	return token.Lexer{
		Special: special, Operators: []string{
			"...", "..", "?..", "?.", "??", "=>", "==", "!=", "<=", "<<", "&&", "||", "++", "--", "~/",
		},
	}
}

func special(rest string, previous token.Token) (token.Kind, int) {
	switch c := rest[0]; {
	case strings.HasPrefix(rest, "//"), previous.Kind == token.End && strings.HasPrefix(rest, "#!"):
		return token.Comment, token.RestOfLine(rest)
	case strings.HasPrefix(rest, "/*"):
		return token.Comment, nestedComment(rest)
	case isQuote(c), c == 'r' && len(rest) > 1 && isQuote(rest[1]):
		return token.String, scanString(rest, 0, func(int, int) {})
	case c == '.' && len(rest) > 1 && isDigit(rest[1]):
		return token.Number, 1 + token.WordLength(rest[1:])
	case isDigit(c):
		return token.End, 0
	}
	length := token.WordLength(rest)
	for strings.HasPrefix(rest[length:], "$") {
		length += 1 + token.WordLength(rest[length+1:])
	}
	return token.Word, length
}

func isQuote(c byte) bool { return c == '\'' || c == '"' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func nestedComment(text string) int {
	for i, open := 0, 0; i+1 < len(text); i++ {
		switch text[i : i+2] {
		case "/*":
			i, open = i+1, open+1
		case "*/":
			if i, open = i+1, open-1; open == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// maxNesting bounds types within types, and strings within the code within strings.
const maxNesting = 24

// scanString returns the length of the string that starts a text, and hands the offsets of its code to interpolated.
// A string that is not closed ends with its line, unless it may have several.
func scanString(text string, depth int, interpolated func(start, end int)) int {
	body, raw := strings.CutPrefix(text, "r")
	closer := body[:1]
	if len(body) > 2 && body[1] == body[0] && body[2] == body[0] {
		closer = body[:3]
	}
	at := len(text) - len(body) + len(closer)
	for at < len(text) && !strings.HasPrefix(text[at:], closer) {
		c := text[at]
		switch at++; {
		case c == '\n' && len(closer) == 1:
			return at - 1
		case raw:
		case c == '\\':
			at++
		case c == '$' && strings.HasPrefix(text[at:], "{") && depth < maxNesting:
			end := at + codeLength(text[at:], depth)
			if end < len(text) {
				interpolated(at+1, end)
			}
			at = end
		case c == '$':
			interpolated(at, at+token.WordLength(text[at:]))
		}
	}
	return min(at+len(closer), len(text))
}

// codeLength is the offset of the brace that closes the one with which a text starts.
func codeLength(text string, depth int) (at int) {
	for open := 0; at < len(text); {
		length := max(1, token.SlashComment(text[at:]))
		switch c := text[at]; {
		case isQuote(c), c == 'r' && at+1 < len(text) && isQuote(text[at+1]):
			length = scanString(text[at:], depth+1, func(int, int) {})
		case c == '{':
			open++
		case c == '}' && open == 1:
			return at
		case c == '}':
			open--
		}
		at += length
	}
	return len(text)
}
