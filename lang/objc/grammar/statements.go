package grammar

import (
	"strings"

	"graph/parse/token"
)

func (p *parser) block() *draft { return p.group("compound_statement", "}", p.statement) }

func (p *parser) statement() *draft {
	p.skipStandardAttributes()
	switch start := p.start(); {
	case p.Take(";", "else", "do", "break", "continue"), p.plusPlus && p.Take("try"):
	case len(p.Peek(0).Text) > 1 && p.Peek(0).Text[0] == '@' && p.IsAt(1, "{"): // as @try and @autoreleasepool
		p.Next()
	case p.Is("{"):
		return p.block()
	case p.Is("if", "while", "switch", "for", "@synchronized"):
		return p.control()
	case p.Is("@catch") || p.plusPlus && p.Is("catch"):
		if p.Next(); p.Is("(") {
			return p.Node("catch_clause", start, p.parameters(), p.Nested(p.statement))
		}
	case p.Take("case"):
		defer p.Take(":")
		return p.operands()
	case p.Take("return", "@throw"), p.plusPlus && p.Take("throw"):
		var value *draft
		if !p.Is(";") {
			value = p.expressions()
		}
		p.endStatement()
		return p.Node("return_statement", start, value)
	case p.Is("goto"), p.Is("asm", "__asm__", "__asm"):
		p.skipStatement()
	case p.isWord(0) && p.IsAt(1, ":"): // a label
		p.At += 2
	case p.plusPlus && p.Is("using"):
		return p.using()
	case p.isDeclaration() && (!p.plusPlus || !p.Is("delete", "new")):
		return p.declaration(inFunction)
	case !p.Is(")", "]", "}") && !p.atBoundary():
		value := p.expressions()
		// A macro needs no semicolon.
		if !p.Take(";") && !p.IsAt(-1, ")") && (value == nil || value.Kind != "identifier") {
			p.endStatement()
		}
		return p.Node("expression_statement", start, value)
	}
	return nil
}

// endStatement also lets a statement end as the last argument of a macro.
func (p *parser) endStatement() {
	if !p.Take(";") && !p.Is(")") {
		p.At-- // the next token may start a line that is sound
		p.Fail()
		p.At++
	}
}

// control reads a statement with a head in parentheses, and a body.
func (p *parser) control() *draft {
	start := p.Next().Start
	if p.Take("constexpr"); !p.Is("(") {
		return nil
	}
	var over *draft
	head := p.enclosed(")", func() *draft {
		switch {
		case p.Take(";"):
			return nil
		case !p.IsAt(-1, "(") && p.Take("in", ":"):
			over = p.expression()
			return over
		case p.isLocalInHead():
			return p.declaration(inFunction)
		}
		return p.expressions()
	})
	if over != nil && head[0] != nil && head[0].Kind == "declaration" {
		return p.Node("for_range_loop", start, append(head[0].Children, over.As("right"), p.Nested(p.statement))...)
	}
	return p.Node("if_statement", start, append(head, p.Nested(p.statement))...)
}

// isLocalInHead tells a declaration from a condition such as "a & b".
func (p *parser) isLocalInHead() bool {
	return p.isDeclaration() &&
		(p.isTypeKeyword(0) || p.IsAt(p.afterPointers(p.afterName(0))+1, "=", "in", ":", ";", ","))
}

func (p *parser) expressions() *draft {
	start, parts := p.start(), []*draft{p.expression()}
	for p.Take(",") {
		parts = append(parts, p.expression())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.Node("comma_expression", start, parts...)
}

func (p *parser) expression() *draft { return p.Nested(p.assignment) }

func (p *parser) assignment() *draft {
	start, left := p.start(), p.operands()
	switch {
	case left == nil:
	case p.Take("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<="):
		return p.Node("assignment_expression", start, left.As("left"), p.expression().As("right"))
	case p.Take("?"):
		var consequence *draft
		if p.Is(":") {
			left.As("consequence")
		} else {
			consequence = p.expression().As("consequence")
		}
		p.Expect(":")
		return p.Node("conditional_expression", start, left, consequence, p.expression().As("alternative"))
	}
	return left
}

// operands keeps no precedence, since no binary operator gives an object.
func (p *parser) operands() *draft {
	start, parts := p.start(), []*draft{p.unary()}
	for parts[0] != nil && (isOperator(p.Peek(0).Text) || p.Is("...") && !p.IsAt(1, ")")) && !p.atBoundary() {
		if p.Next(); p.IsAt(-1, ">") {
			p.Take(">", ">=")
		}
		parts = append(parts, p.unary())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.Node("binary_expression", start, parts...)
}

func (p *parser) unary() *draft {
	switch start := p.start(); {
	case p.atBoundary():
		p.Fail()
		return nil
	case p.Take("*", "&"):
		return p.Node("pointer_expression", start, p.Nested(p.unary).As("argument"))
	case p.Take("!", "~", "-", "+", "++", "--", "__extension__"), p.plusPlus && p.Take("throw"):
		return p.Node("other", start, p.Nested(p.unary))
	case p.Is("sizeof") && p.IsAt(1, "("):
		return p.Node("sizeof_expression", p.Next().Start, p.enclosed(")", p.argument)...)
	case p.Take("sizeof"), p.plusPlus && p.Take("delete"):
		if p.Is("[") && p.IsAt(1, "]") {
			p.At += 2
		}
		return p.Node("other", start, p.Nested(p.unary))
	case p.plusPlus && p.Is("new"):
		return p.newExpression()
	case p.isCast():
		typ := p.methodType().As("type")
		if p.Is("{") {
			return p.postfix(p.Node("compound_literal_expression", start, typ, p.primary().As("value")))
		}
		return p.Node("cast_expression", start, typ, p.Nested(p.unary).As("value"))
	}
	return p.postfix(p.primary())
}

// isType reports whether what stands at a place can only be a type.
func (p *parser) isType(i int) bool {
	afterName := p.afterName(i)
	end := p.afterPointers(afterName)
	if p.isTypeKeyword(i) || !p.isName(i) {
		return p.isTypeKeyword(i) && !p.IsAt(i, "__extension__")
	}
	return p.IsAt(end, ")", ",") && (end > afterName || p.IsAt(end-1, ">")) ||
		p.IsAt(end, "[") && p.IsAt(end+1, "]") ||
		p.isNestedDeclarator(end) && p.IsAt(p.afterPointers(end+2), ")")
}

func (p *parser) isCast() bool {
	if !p.Is("(") {
		return false
	}
	if p.isType(1) {
		return true
	}
	// A lone name is a type if an operand follows, unless that is the selector in [(object) selector].
	end := p.afterName(1)
	word, next := p.Peek(1).Text, p.Peek(end+1)
	if !p.isName(1) || !p.IsAt(end, ")") {
		return false
	}
	if word[0] >= 'a' && word != "id" && word != "instancetype" && !strings.HasSuffix(word, "_t") {
		return next.Kind == token.Word && !p.IsAt(end+2, "]", ":") || next.Kind == token.Number
	}
	return next.Kind != token.Symbol || next.Text[0] == '@' || p.IsAt(end+1, "(", "[", "{", "^", "!", "~")
}

func (p *parser) primary() *draft {
	switch t := p.Peek(0); {
	case t.Kind == token.String, p.isWord(0) && p.Peek(1).Kind == token.String && !p.Peek(1).StartsLine:
		// A macro may stand for a part of a string.
		for p.Peek(0).Kind == token.String || p.isWord(0) && p.Peek(1).Kind == token.String ||
			p.isMacro(0) && !p.IsAt(1, ":") {
			p.Next()
		}
		return p.Node("string_literal", t.Start)
	case t.Kind == token.Number, p.Is(".") && p.Peek(1).Kind == token.Number:
		p.Take(".")
		if p.Next(); p.Is(".") { // as in 1.f
			if p.Next(); p.Is("f", "F") {
				p.Next()
			}
		}
		return p.Node("number_literal", t.Start)
	case p.Is("nil", "Nil", "NULL", "nullptr"):
		return p.Leaf("null")
	case p.Is("YES", "NO", "true", "false"):
		return p.Leaf("true")
	case p.plusPlus && p.Is("this"):
		return p.Leaf("this")
	case t.Kind == token.Word && !isKeyword(t.Text), p.plusPlus && p.Is("::"):
		return p.name("identifier")
	case strings.HasPrefix(t.Text, "@"):
		return p.atExpression()
	case p.Is("[") && p.isLambda():
		p.Skip()
		return p.lambda(t.Start)
	case p.Is("["):
		return p.message()
	case p.Is("^"):
		return p.blockLiteral()
	case p.Is("(") && p.IsAt(1, "{"):
		return p.group("other", ")", p.statement)
	case p.Is("("):
		return p.group("parenthesized_expression", ")", p.argument)
	case p.Is("{"):
		return p.group("initializer_list", "}", p.element)
	}
	p.Fail()
	return nil
}

// element reads a value in braces, with its designators.
func (p *parser) element() *draft {
	start := p.start()
	var parts []*draft
	for p.Is(".") && p.isWord(1) {
		parts = append(parts, p.Node("field_designator", p.Next().Start, p.Leaf("field_identifier")))
	}
	if len(parts) == 0 || !p.Take("=") {
		return p.argument()
	}
	return p.Node("initializer_pair", start, append(parts, p.expression().As("value"))...)
}

// argument reads an expression, or else what a macro may take: a type, a statement or an operator.
func (p *parser) argument() *draft {
	switch t := p.Peek(0); {
	case p.isType(0) && (!p.plusPlus || !p.IsAt(1, "(")):
		return p.typeDescriptor()
	case p.Is("{") && p.holdsStatements(), isKeyword(t.Text) && t.Text != "sizeof":
		return p.statement()
	case t.Kind == token.Symbol && (p.IsAt(1, ",", ")") && t.Text[0] != '@' || p.Is(",", ";", ":", "=", "...")):
		return nil
	}
	return p.expression()
}

// holdsStatements tells a block from a list of values, by a semicolon before any other brace.
func (p *parser) holdsStatements() bool {
	for i := 1; i < lookahead && !p.IsAt(i, "}", "^"); i++ {
		if p.IsAt(i, ";") {
			return true
		}
	}
	return false
}

func (p *parser) arguments() *draft { return p.group("argument_list", ")", p.argument) }

func (p *parser) postfix(n *draft) *draft {
	for n != nil {
		switch {
		case p.Is(".", "->") && (p.isWord(1) || p.IsAt(1, "~")):
			p.Next()
			n = p.Node("field_expression", n.Start, n.As("argument"), p.name("field_identifier").As("field"))
		case p.Is("(") && n.Kind != "string_literal":
			n = p.Node("call_expression", n.Start, n.As("function"), p.arguments().As("arguments"))
		case p.Is("[") && !p.Peek(0).StartsLine:
			n = p.Node("subscript_expression", n.Start, append([]*draft{n}, p.enclosed("]", p.argument)...)...)
		case p.plusPlus && p.Is("{") && (n.Kind == "qualified_identifier" || n.Kind == "template_function" ||
			n.Kind == "identifier" && !p.isMacro(-1) && !p.holdsStatements()):
			n = p.Node("compound_literal_expression", n.Start, n.As("type"), p.primary().As("value"))
		case !p.Take("++", "--"):
			return n
		}
	}
	return nil
}
