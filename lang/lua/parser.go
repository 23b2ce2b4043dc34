package lua

import (
	"strings"

	"graph/parse/syntax"
	"graph/parse/token"
)

// grammar is written by hand: the tree-sitter one has no node for a.b, and misreads a statement that
// starts with a call.
func grammar() *syntax.Grammar {
	return syntax.Handwritten(
		[]string{
			"other", "block", "local", "assignment", "function", "return", "loop", "name", "member", "index", "call",
			"arguments", "table", "pair", "string", "nil", "parentheses", "either",
		},
		[]string{"", "name", "value", "parameter", "body"},
		token.Lexer{Special: special, Operators: []string{"...", "..", "::", "==", "~=", "<=", ">=", "//", "<<", ">>"}},
		func(d *syntax.Drafter) *syntax.Draft { return d.Node("other", 0, d.Until(parser{d}.statement)...) })
}

func special(rest string, previous token.Token) (token.Kind, int) {
	switch comment, isComment := strings.CutPrefix(rest, "--"); {
	case isComment && longBracket(comment) > 0:
		return token.Comment, 2 + longBracket(comment)
	case isComment, previous.Kind == token.End && rest[0] == '#':
		return token.Comment, token.RestOfLine(rest)
	case rest[0] == '"' || rest[0] == '\'':
		return token.String, token.Quoted(rest)
	}
	return token.String, longBracket(rest)
}

// longBracket is the length of the [[...]] or [=[...]=] that starts a text, or 0.
func longBracket(text string) int {
	rest, opens := strings.CutPrefix(text, "[")
	if inside := strings.TrimLeft(rest, "="); opens && strings.HasPrefix(inside, "[") {
		return token.Through(text, 2, "]"+rest[:len(rest)-len(inside)]+"]")
	}
	return 0
}

type parser struct{ *syntax.Drafter }

func (p parser) block(ends ...string) *syntax.Draft {
	return p.Node("block", p.Peek(-1).End(), p.Until(p.statement, ends...)...)
}

func (p parser) blockToEnd() *syntax.Draft {
	defer p.Expect("end")
	return p.block("end")
}

func (p parser) statement() *syntax.Draft {
	switch start := p.Peek(0).Start; {
	case p.Take(";", "break"):
	case p.Is("goto") && p.Peek(1).Kind == token.Word:
		p.At += 2
	case p.Take("::"):
		p.Next()
		p.Expect("::")
	case p.Take("do"):
		return p.blockToEnd()
	case p.Take("while", "until"):
		return p.expression()
	case p.Take("repeat"):
		return p.block("until")
	case p.Is("if"):
		return p.Node("other", start, p.branches()...)
	case p.Take("for"):
		parts := p.list("name", p.name)
		p.Take("=", "in")
		parts = append(parts, p.list("value", p.expression)...)
		p.Expect("do")
		return p.Node("loop", start, append(parts, p.blockToEnd())...)
	case p.Take("return"):
		if p.Done() || p.Is("end", "else", "elseif", "until", ";") {
			return nil
		}
		return p.Node("return", start, p.list("", p.expression)...)
	default:
		return p.declaration(start)
	}
	return nil
}

func (p parser) branches() (parts []*syntax.Draft) {
	for p.Take("if", "elseif") {
		parts = append(parts, p.expression())
		p.Expect("then")
		parts = append(parts, p.block("elseif", "else", "end"))
	}
	p.Take("else")
	return append(parts, p.blockToEnd())
}

// declaration also reads a call. "function a.b() end" is given the shape of "a.b = function() end".
func (p parser) declaration(start uint32) *syntax.Draft {
	kind, target := "assignment", p.suffixed
	if p.Take("local") {
		kind, target = "local", p.name
	}
	if p.Take("function") {
		name := p.name()
		for name != nil && p.Take(".", ":") {
			name = p.Node("member", name.Start, name, p.name())
		}
		return p.Node(kind, start, name.As("name"), p.function(p.Peek(0).Start).As("value"))
	}
	parts := p.list("name", target)
	if p.Take("=") {
		parts = append(parts, p.list("value", p.expression)...)
	} else if kind != "local" {
		return parts[0].As("")
	}
	return p.Node(kind, start, parts...)
}

func (p parser) name() *syntax.Draft {
	name := p.Word("name")
	if p.Is("<") && p.IsAt(1, "const", "close") && p.IsAt(2, ">") {
		p.At += 3
	}
	return name
}

func (p parser) list(field string, item func() *syntax.Draft) []*syntax.Draft {
	items := []*syntax.Draft{item().As(field)}
	for p.Take(",") {
		items = append(items, item().As(field))
	}
	return items
}

func (p parser) function(start uint32) *syntax.Draft {
	p.Expect("(")
	parts := p.Until(func() *syntax.Draft {
		if p.Take(",", "...") {
			return nil
		}
		return p.Word("name").As("parameter")
	}, ")")
	p.Expect(")")
	return p.Node("function", start, append(parts, p.blockToEnd().As("body"))...)
}

// expression keeps no precedence: only "a or b" says anything of a type.
func (p parser) expression() *syntax.Draft {
	start, kind := p.Peek(0).Start, "either"
	var operands []*syntax.Draft
	for more := true; more; more = p.Take("or", "and", "..", "==", "~=", "<", ">", "<=", ">=", "+", "-", "*", "/", "//",
		"%", "^", "&", "|", "~", "<<", ">>") {
		if len(operands) > 0 && !p.IsAt(-1, "or") {
			kind = "other"
		}
		for p.Take("not", "-", "#", "~") {
			kind = "other"
		}
		operands = append(operands, p.Nested(p.operand))
	}
	if len(operands) == 1 && kind == "either" {
		return operands[0]
	}
	return p.Node(kind, start, operands...)
}

func (p parser) operand() *syntax.Draft {
	switch t := p.Peek(0); {
	case p.Is("nil"):
		return p.Leaf("nil")
	case t.Kind == token.String:
		return p.Leaf("string")
	case p.Is(".") && p.Peek(1).Kind == token.Number:
		p.At += 2
		return p.Node("other", t.Start)
	case t.Kind == token.Number, p.Is("true", "false", "..."):
		p.Next()
		p.Take(".") // as in "1."
		return p.Node("other", t.Start)
	case p.Take("function"):
		return p.function(t.Start)
	case p.Take("{"):
		fields := p.Until(p.field, "}")
		p.Expect("}")
		return p.Node("table", t.Start, fields...)
	}
	return p.suffixed()
}

func (p parser) field() *syntax.Draft {
	switch start := p.Peek(0).Start; {
	case p.Take(",", ";"):
		return nil
	case p.Peek(0).Kind == token.Word && p.IsAt(1, "="):
		name := p.Leaf("name").As("name")
		p.Next()
		return p.Node("pair", start, name, p.expression().As("value"))
	case p.Take("["):
		key := p.enclosed("]")
		p.Expect("=")
		return p.Node("other", start, key, p.expression())
	}
	return p.expression()
}

func (p parser) enclosed(closer string) *syntax.Draft {
	defer p.Expect(closer)
	return p.expression()
}

func (p parser) suffixed() (n *syntax.Draft) {
	start := p.Peek(0).Start
	if p.Take("(") {
		n = p.Node("parentheses", start, p.enclosed(")"))
	} else if !p.Is("end", "then", "do", "else", "elseif", "local") {
		n = p.Word("name")
	}
	for n != nil {
		switch at := p.Peek(0); {
		case p.Take(".", ":"):
			n = p.Node("member", start, n, p.Word("name"))
		case p.Take("["):
			n = p.Node("index", start, n, p.enclosed("]"))
		case p.Is("{") || at.Kind == token.String:
			n = p.Node("call", start, n, p.Node("arguments", at.Start, p.Nested(p.operand)))
		case p.Take("("):
			var args []*syntax.Draft
			if !p.Is(")") {
				args = p.list("", p.expression)
			}
			p.Expect(")")
			n = p.Node("call", start, n, p.Node("arguments", at.Start, args...))
		default:
			return n
		}
	}
	return nil
}
