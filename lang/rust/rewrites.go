package rust

import (
	"strings"

	e "graph/parse/extract"
)

// cursor reads the tokens that follow an offset.
type cursor struct {
	text       string
	start, end int
}

// next moves to the next token and returns it, or "" at the end.
func (c *cursor) next() string {
	if c.start = skipSpace(c.text, c.end); c.start < len(c.text) {
		c.end = min(tokenEnd(c.text, c.start), len(c.text))
		return c.text[c.start:c.end]
	}
	return ""
}

func (c cursor) peek() string { return c.next() }

// through moves to the first of some marks that is outside the brackets from here on, or closes those around.
func (c *cursor) through(opens, closes, marks string) string {
	for depth := 0; ; {
		switch token := c.next(); {
		case token == "", depth == 0 && strings.Contains(closes+marks, token):
			return token
		case strings.Contains(opens, token):
			depth++
		case strings.Contains(closes, token):
			depth--
		}
	}
}

// unreadable is the stretch to blank if the syntax at a token is newer than the grammar. It is empty otherwise.
func unreadable(c cursor, previous byte, inParentheses bool) (from, to int) {
	from = c.start
	switch token := c.text[c.start:c.end]; token {
	case "async": // a closure
		if next := c.next(); next == "|" || next == "move" && c.peek() == "|" {
			return from, from + len(token)
		}
	case "raw": // &raw const x
		if previous == '&' && e.OneOf(c.next(), "const", "mut") {
			return from, c.end
		}
	case "+": // + use<'a, T>
		if c.next() == "use" && c.next() == "<" && c.through("<", ">", "") != "" {
			return from, c.end
		}
	case "unsafe", "safe":
		next := c.next()
		if next == "extern" && strings.HasPrefix(c.peek(), `"`) {
			c.next()
		}
		if next == "static" || next == "extern" && c.peek() == "{" || token == "safe" && next == "fn" {
			return from, from + len(token)
		}
	case "dyn", "impl": // dyn 'a + Trait, and impl<>
		switch next := c.next(); {
		case next == "'":
			if from = c.start; c.next() != "" && c.next() == "+" {
				return from, c.end
			}
		case next == "<" && c.peek() == ">":
			from = c.start
			c.next()
			return from, c.end
		}
	case "const": // <const N: usize = 1>
		if (previous == '<' || previous == ',') &&
			c.next() != "" && c.next() == ":" && c.next() != "" && c.next() == "=" {
			if from = c.start; e.OneOf(c.through("{(", "})", ",>;"), ",", ">") {
				return from, c.start
			}
		}
	case "struct": // the "Flags: u8 { const A = 1; }" of bitflags
		if c.next(); c.next() == ":" {
			if from = c.start; c.through("", "{", ";") == "{" && c.through("{", "}", "") != "" {
				return from, c.end
			}
		}
	case "#": // a condition on an item of a tuple
		if inParentheses && c.next() == "[" && c.peek() == "cfg" && c.through("[", "]", "") != "" {
			return from, c.end
		}
	case "str": // the grammar lets no macro be named like a type
		if strings.HasPrefix(c.text[c.end:], "![") {
			return from, from + 1
		}
	case "~": // in a macro
		return from, c.end
	}
	return 0, 0
}

// holdsExpressions reports whether the input of a macro, which starts at a cursor, looks like the arguments of a call.
// It errs on the side of no. Only a repetition such as [x; n] has a semicolon, and its offset is returned.
func holdsExpressions(c cursor) (ok bool, semicolon int) {
	isList := c.text[c.end-1] == '['
	previous, depth, inParams, named := ",", 0, false, false
	for {
		token := c.next()
		if token == "" {
			return false, 0
		}
		first, last := token[0], previous[len(previous)-1]
		isOperand := func(token string) bool {
			return (e.IsWordByte(token[0]) || len(token) > 1) && !joinsOperands(token) || token == ")" || token == "]"
		}
		starts := previous == "," || previous == "="
		switch {
		case first == '$' || first == '#' || first == '~', first == ':' && last == '"':
			return false, 0
		case first == '(' || first == '[' || first == '{':
			depth++
		case first == ')' || first == ']' || first == '}':
			if depth--; depth < 0 {
				return named, semicolon
			}
		case depth > 0:
		case first == '|' && (inParams || starts || previous == "move"):
			inParams = !inParams
		case inParams:
		case first == ';' && isList && semicolon == 0:
			semicolon = c.start
		case strings.IndexByte(";@", first) >= 0, first == '>' && last == '=',
			starts && strings.IndexByte("%?+/=>,", first) >= 0 && c.text[c.start-1] != '=',
			first == ':' && last != ':' && c.peek() != ":", token == "if" && !starts && previous != "else",
			first == '<' && e.IsCapitalized(previous), isOperand(token) && isOperand(previous) && first != '"':
			return false, 0
		}
		named, previous = named || e.IsWordByte(first) && first > '9' && !strings.Contains(token, `"`), token
	}
}
