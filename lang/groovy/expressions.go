package groovy

import (
	e "graph/parse/extract"
	"graph/parse/token"
)

// expression keeps no precedence, and so gives no type to the result of an operator.
func (p *parser) expression() *draft {
	start, conditions := p.Peek(0).Start, 0
	operands := []*draft{p.Nested(p.operand)}
	for {
		switch {
		case p.Is("as") && !p.Peek(0).StartsLine:
			p.Next()
			last := len(operands) - 1
			operands[last] = p.Node("cast_expression", start, operands[last].As("value"), p.typ().As("type"))
			continue
		case p.Take("?"):
			conditions++
		case conditions > 0 && p.Take(":"):
			conditions--
		case p.Take("instanceof"):
			operands = append(operands, p.typ())
			continue
		case p.takeOperator():
		case len(operands) == 1:
			return operands[0]
		default:
			return p.group(start, operands...)
		}
		operands = append(operands, p.Nested(p.operand))
	}
}

func (p *parser) takeOperator() bool {
	if p.Peek(0).StartsLine && !p.Is("?:", "&&", "||") {
		return false
	}
	if p.Is("!") && p.IsAt(1, "in", "instanceof") {
		p.Next()
	}
	if p.Take("in", "instanceof", "..", "..<", "?:", "==", "==~", "=~", "!=", "<=>", "<=", "&&", "||") {
		return true
	}
	found := p.Take("=", "+", "-", "*", "/", "%", "<", ">", "<<", "&", "|", "^")
	for found && p.Peek(0).Start == p.Peek(-1).End() && p.Is("=", ">", "*") { // as in += and >>
		p.Next()
	}
	return found
}

func (p *parser) operand() *draft {
	start := p.Peek(0).Start
	if p.Take("!", "-", "+", "~", "*", "++", "--", "=") {
		return p.group(start, p.Nested(p.operand))
	}
	n := p.primary()
	for n != nil {
		switch onLine := !p.Peek(0).StartsLine; {
		case p.Take(".", "?.", "*.", "*.@", ".@", ".&", "::"):
			n = p.member(n)
		case onLine && p.Is("("):
			n = p.call(n, p.arguments())
		case onLine && p.Is("{"):
			n = p.trailingClosure(n)
		case onLine && p.Is("["):
			n = p.Node("array_access", start, append([]*draft{n.As("array")}, p.enclosed("]")...)...)
		case onLine && p.Take("++", "--"):
		default:
			return n
		}
	}
	return nil
}

func (p *parser) member(of *draft) *draft {
	kind := "field_access"
	if p.IsAt(-1, ".&", "::") {
		kind = "method_reference"
	}
	if p.typeArguments(); p.Peek(0).Kind != token.Word { // a."$name"
		return p.group(of.Start, of, p.Nested(p.primary))
	}
	return p.Node(kind, of.Start, of, p.Leaf("identifier"))
}

func (p *parser) call(callee, arguments *draft) *draft {
	switch callee.Kind {
	case "identifier":
		return p.Node("method_invocation", callee.Start, callee.As("name"), arguments)
	case "field_access":
		return p.Node("method_invocation", callee.Start, callee.Children[0].As("object"),
			callee.Children[1].As("name"), arguments)
	}
	return p.group(callee.Start, callee, arguments)
}

// trailingClosure makes a closure the last argument of the call before it.
func (p *parser) trailingClosure(n *draft) *draft {
	closure := p.closure()
	if n.Kind != "method_invocation" {
		return p.call(n, p.argumentList(closure.Start, []*draft{closure}))
	}
	arguments := n.Children[len(n.Children)-1]
	arguments.Children, arguments.End, n.End = append(arguments.Children, closure), closure.End, closure.End
	return n
}

// hasParameters reports whether the brace that comes next is followed by names and an arrow.
func (p *parser) hasParameters() bool {
	for i := 1; ; i++ {
		if t := p.Peek(i); t.Text == "case" || t.Text == "default" || t.Kind == token.End ||
			t.Kind == token.Symbol && !e.OneOf(t.Text, ",", ".", "<", ">", "[", "]", "?", "=", "...", "@", ":") {
			return t.Text == "->"
		}
	}
}

func (p *parser) closure() *draft {
	hasParameters, start := p.hasParameters(), p.Next().Start
	var parameters *draft
	if hasParameters {
		parameters = p.parameters("->")
	}
	return p.Node("lambda_expression", start, parameters, p.restOfBlock("block", "", p.Peek(-1).End()).As("body"))
}

func (p *parser) primary() *draft {
	switch t := p.Peek(0); {
	case t.Kind == token.String:
		return p.stringLiteral()
	case t.Kind == token.Number:
		return p.Leaf("decimal_integer_literal")
	case p.Is("@"):
		return p.group(t.Start, p.modifiers())
	case p.Is("{"):
		return p.closure()
	case p.Is("["):
		return p.group(t.Start, p.enclosed("]")...)
	case p.Is("("):
		return p.parenthesized()
	case p.Take("new"):
		return p.creation(t.Start)
	case p.Is("this", "super", "true", "false"):
		return p.Leaf(t.Text)
	case p.Is("null"):
		return p.Leaf("null_literal")
	}
	return p.Word("identifier")
}

func (p *parser) parenthesized() *draft {
	at, start := p.At, p.Peek(0).Start
	p.Next()
	if typ := p.typ(); typ != nil && p.Take(")") && !p.Is("in", "as", "instanceof") &&
		(p.startsArgument() || p.Is("(", "[")) {
		return p.Node("cast_expression", start, typ.As("type"), p.Nested(p.operand).As("value"))
	}
	p.At = at
	inside := p.enclosed(")")
	if p.Take("->") { // Java's lambda
		return p.Node("lambda_expression", start, p.Node("inferred_parameters", start, inside...).As("parameters"),
			p.expression().As("body"))
	}
	return p.Node("parenthesized_expression", start, inside...)
}

func (p *parser) creation(start uint32) *draft {
	typ := p.typ()
	if typ == nil {
		typ = p.dottedName("type_identifier", "scoped_type_identifier")
	}
	if !p.Is("(") {
		return p.group(start, typ)
	}
	parts := []*draft{typ.As("type"), p.arguments()}
	if p.Is("{") && !p.Peek(0).StartsLine {
		parts = append(parts, p.block("class_body", "new"))
	}
	return p.Node("object_creation_expression", start, parts...)
}

func (p *parser) stringLiteral() *draft {
	t, outer := p.Next(), p.Stream
	var code []*draft
	if t.Text[0] == '"' {
		readString(t.Text, 0, func(start, end int) {
			p.Stream = p.lexer.Scan(p.Source, t.Start+uint32(start), t.Start+uint32(max(start, end)))
			code = append(code, p.Until(p.statement)...)
		})
	}
	p.Stream = outer
	return p.Node("string_literal", t.Start, code...)
}
