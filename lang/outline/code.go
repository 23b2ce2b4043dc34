package outline

import (
	"strings"

	"graph/parse/token"
)

// code is a file's tokens, with what patterns ask about each.
type code struct {
	*token.Stream
	table *table
	text  string
	items []item
}

// item is what is known of one token.
type item struct {
	// key is its text as tables spell it, or "" for a string.
	key string
	// closer indexes the bracket that closes this one, and is 0 if none does. around indexes the
	// opening bracket around the token, or is -1.
	closer, around int
	// commas counts those that divide this bracket's list.
	commas int
	isName bool
	// taken marks a name that is declared or imported here, and so is not used.
	taken bool
}

func newCode(t *table, text string, stream *token.Stream) *code {
	c := &code{Stream: stream, table: t, text: text, items: make([]item, len(stream.Tokens))}
	var open []int
	for i, tok := range c.Tokens {
		if tok.Kind == token.String {
			continue
		}
		key := t.key(tok.Text)
		c.items[i] = item{key: key, isName: tok.Kind == token.Word && !t.Keywords.has(key)}
		switch key {
		case "(", "[", "{":
			open = append(open, i)
		case ")", "]", "}":
			// A bracket that was left open is passed over.
			opener := "([{"[strings.Index(")]}", key):][:1]
			for n := len(open) - 1; n >= max(0, len(open)-maxDepth); n-- {
				if c.items[open[n]].key == opener {
					c.items[open[n]].closer, open = i, open[:n]
					break
				}
			}
		}
	}
	around := -1
	for i := range c.items {
		if around >= 0 && c.items[around].closer == i {
			around = c.items[around].around
		}
		if c.items[i].around = around; c.items[i].closer > 0 {
			around = i
		}
	}
	return c
}

// key is "" outside the file.
func (c *code) key(i int) string {
	if i < 0 || i >= len(c.items) {
		return ""
	}
	return c.items[i].key
}

func (c *code) is(i int, kind token.Kind) bool { return i < len(c.Tokens) && c.Tokens[i].Kind == kind }

// after passes one token, or a bracket with all that it holds.
func (c *code) after(i int) int { return max(i, c.items[i].closer) + 1 }

// isClosing reports whether a token is a closing bracket, or lies past the end.
func (c *code) isClosing(i int) bool {
	return i >= len(c.items) || c.key(i) == ")" || c.key(i) == "]" || c.key(i) == "}"
}

func (c *code) followsSeparator(i int) bool { return c.table.Separators.has(c.key(i - 1)) }

// breaksLine reports whether a token starts a line that does not go on with the one before.
func (c *code) breaksLine(i int) bool {
	return i == 0 || i >= len(c.Tokens) || c.Tokens[i].StartsLine &&
		(!c.is(i-1, token.Symbol) || c.isClosing(i-1) || c.key(i-1) == ";")
}

func (c *code) startsStatement(i int) bool {
	if i >= len(c.items) || c.items[i].around >= 0 && c.key(c.items[i].around) != "{" {
		return false
	}
	before := c.key(i - 1)
	return c.breaksLine(i) || before == ";" || before == "{" || before == "}"
}

// endsStatement reports whether a token is a terminator, or lies beyond the statement before it.
func (c *code) endsStatement(i int) bool {
	if c.table.Terminator == "" {
		return c.isClosing(i) || c.key(i) == ";" || c.breaksLine(i)
	}
	// A full stop with no space after it selects a field.
	return c.isClosing(i) || c.key(i) == c.table.Terminator &&
		(c.key(i) != "." || i+1 == len(c.Tokens) || c.Tokens[i+1].Start > c.Tokens[i].End())
}

// opensBody reports whether a token is a brace that belongs to no word before it, as those of a type do.
func (c *code) opensBody(i int) bool { return c.key(i) == "{" && !c.table.Stops.has(c.key(i-1)) }

// indent is the column of a token that starts a line.
func (c *code) indent(i int) int {
	start := int(c.Tokens[i].Start)
	return start - len(strings.TrimRight(c.text[:start], " \t"))
}

// endOf is the index after the last token of a declaration, given the tokens that its pattern matched.
//
//	(nothing)  the match itself
//	braces     the next braces or, without a body, the statement
//	statement  the rest of the statement
//	line       the rest of the line
//	layout     up to the next line that is indented no deeper
//	brackets   the rest of the brackets in which the match ends
//	scope      the rest of the scope, unless a Body ends it
//	rest       the same, or up to the next declaration of its rule
func (c *code) endOf(end string, matched extent) int {
	i := matched.to
	switch end {
	case "braces":
		for ; !c.isClosing(i) && c.key(i) != ";"; i = c.after(i) {
			if c.key(i) == "{" && c.items[i].closer == 0 {
				return c.endOf("layout", extent{matched.from, i + 1})
			} else if c.opensBody(i) {
				return c.after(i)
			}
		}
	case "statement":
		for !c.isClosing(i) && (i == matched.to && c.table.Terminator == "" || !c.endsStatement(i)) &&
			(c.key(i) != "," || c.items[i].around < 0) {
			i = c.after(i)
		}
	case "line":
		for i < len(c.Tokens) && !c.Tokens[i].StartsLine {
			i++
		}
		return i
	case "layout":
		for own := c.indent(matched.from); i < len(c.Tokens) && (!c.Tokens[i].StartsLine || c.indent(i) > own); {
			i++
		}
		return i
	case "brackets":
		if around := c.items[i-1].around; around >= 0 {
			return c.after(around)
		}
		return i
	case "scope", "rest":
		return len(c.Tokens)
	default:
		return i
	}
	if c.key(i) == c.table.Terminator && c.key(i) != "" {
		i++
	}
	return i
}

// textOf joins tokens with nothing between. Of a string it gives what lies between the quotes.
func (c *code) textOf(e extent) (text string) {
	for _, t := range c.Tokens[e.from:e.to] {
		if t.Kind == token.String && len(t.Text) > 1 {
			t.Text = strings.TrimSuffix(t.Text[1:], t.Text[:1])
		}
		text += t.Text
	}
	return text
}
