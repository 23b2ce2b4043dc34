package dart

import (
	"slices"

	e "graph/parse/extract"
	"graph/parse/token"
)

// The precedence of binary operators. Levels that no type depends on are merged.
const (
	ifNull = iota + 1
	logicalOr
	logicalAnd
	equality
	relational
	bitwise
	additive
	multiplicative
)

func (p *parser) expression() *draft { return p.Nested(p.cascade) }

func (p *parser) cascade() *draft {
	start, parts := p.start(), []*draft{p.assignment(p.ternary(), p.expression)}
	for p.Is("..", "?..") {
		section := p.Leaf("cascade_target")
		if !p.Is("[") {
			section = p.Node("member", section.Start, section, p.name())
		}
		parts = append(parts, p.assignment(p.postfix(section), p.withoutCascade))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.Node("cascade", start, parts...)
}

func (p *parser) withoutCascade() *draft {
	return p.Nested(func() *draft { return p.assignment(p.ternary(), p.withoutCascade) })
}

func (p *parser) assignment(target *draft, value func() *draft) *draft {
	if target == nil || !p.atAssignment() {
		return target
	}
	p.operator()
	return p.Node("assignment", target.Start, target, value())
}

// operatorLength counts the tokens of the operator that comes next, as in += and >>.
func (p *parser) operatorLength() int {
	length := 1
	for length < 4 && p.touches(length) && p.IsAt(length, ">", "=") {
		length++
	}
	return length
}

func (p *parser) operator() { p.At += p.operatorLength() }

// operatorName takes an operator that is declared, or named by a symbol.
func (p *parser) operatorName() *draft {
	start := p.start()
	p.Take("[")
	p.operator()
	return p.Node("identifier", start)
}

func (p *parser) atAssignment() bool {
	length := p.operatorLength()
	return p.IsAt(length-1, "=") && p.Peek(0).Kind == token.Symbol && (length != 2 || !p.Is(">"))
}

func (p *parser) ternary() *draft {
	start, condition := p.start(), p.binary(ifNull)
	if !p.Take("?") {
		return condition
	}
	then := p.withoutCascade().As("then")
	p.Expect(":")
	return p.Node("if", start, condition.As("condition"), then, p.withoutCascade().As("else"))
}

func (p *parser) precedence() int {
	if p.atAssignment() {
		return 0
	}
	switch p.Peek(0).Text {
	case "??":
		return ifNull
	case "||":
		return logicalOr
	case "&&":
		return logicalAnd
	case "==", "!=":
		return equality
	case "<", "<=", ">", "is", "as":
		return relational
	case "|", "^", "&", "<<":
		return bitwise
	case "+", "-":
		return additive
	case "*", "/", "%", "~/":
		return multiplicative
	}
	return 0
}

func (p *parser) binary(lowest int) *draft {
	start, left := p.start(), p.unary()
	for level := p.precedence(); left != nil && level >= lowest; level = p.precedence() {
		switch {
		case p.Take("as"):
			left = p.Node("cast", start, left, p.testedType().As("type"))
		case p.Take("is"):
			p.Take("!")
			left = p.Node("is", start, left, p.testedType().As("type"))
		default:
			p.operator()
			left = p.Node("binary", start, left, p.binary(level+1))
		}
	}
	return left
}

func (p *parser) startsExpression(at int) bool {
	t := p.Peek(at)
	return t.Kind != token.End &&
		(t.Kind != token.Symbol || p.IsAt(at, "(", "[", "{", "<", "!", "-", "~", "++", "--", "."))
}

func (p *parser) unary() *draft {
	switch start := p.start(); {
	case p.Take("!", "-", "~", "++", "--"):
		return p.Node("unary", start, p.Nested(p.unary))
	case p.Take("await"):
		return p.Node("await", start, p.Nested(p.unary))
	case p.Take("throw"):
		return p.Node("exit", start, p.expression())
	}
	p.Take("new", "const")
	return p.postfix(p.primary())
}

func (p *parser) postfix(n *draft) *draft {
	for n != nil {
		switch {
		case p.Take(".", "?."):
			n = p.Node("member", n.Start, n, p.name())
		case p.Is("("):
			n = p.Node("call", n.Start, append([]*draft{n}, p.arguments()...)...)
		case p.Is("["):
			n = p.Node("index", n.Start, append([]*draft{n}, p.list("[", "]", p.expression)...)...)
		case p.Is("<") && p.IsAt(p.pastTypeArguments(0, 0), "(", ".", ")", "]", "}", ",", ";", ":", "==", "!="):
			n = p.Node("generic", n.Start, append([]*draft{n}, p.typeArguments()...)...)
		case p.Is("?") && p.IsAt(1, "[") && p.touches(1) && (p.touches(0) || p.Peek(0).StartsLine):
			p.Next()
		case !p.Take("!", "++", "--"):
			return n
		}
	}
	return nil
}

func (p *parser) arguments() []*draft {
	return p.list("(", ")", func() *draft {
		start := p.start()
		if p.Peek(0).Kind == token.Word && p.IsAt(1, ":") {
			label := p.Leaf("label").As("name")
			p.Next()
			return p.Node("argument", start, label, p.expression().As("value")).As("argument")
		}
		p.Take(":") // in a pattern that is assigned to
		return p.expression().As("argument")
	})
}

func (p *parser) primary() *draft {
	switch t := p.Peek(0); {
	case t.Kind == token.String:
		return p.adjacentStrings()
	case t.Kind == token.Number:
		return p.Leaf("number")
	case p.Is("this", "super", "null"):
		return p.Leaf(t.Text)
	case p.Is("true", "false"):
		return p.Leaf("boolean")
	case p.isName(0):
		return p.Leaf("identifier")
	case !p.bodyFollows && p.startsFunction(0):
		parts := slices.Concat(p.typeParameters(), p.parameters(false))
		body, _ := p.lambdaBody()
		return p.Node("lambda", t.Start, append(parts, body.As("body"))...)
	case p.encloses(",") || p.Is("(") && (p.IsAt(1, ")", ":") || p.IsAt(2, ":")):
		return p.Node("record", t.Start, p.arguments()...)
	case p.Is("("):
		return p.Node("parenthesized", t.Start, p.list("(", ")", p.expression)...)
	case p.Is("<", "[", "{"):
		return p.collection()
	case p.Is("switch"):
		return p.switchOn(p.switchArm)
	case p.Is("."):
		return p.Node("shorthand", t.Start)
	case p.Take("#"):
		if p.Dotted() == "" {
			p.operatorName()
		}
		return p.Node("group", t.Start)
	}
	p.Fail()
	return nil
}

// collection reads a set as a list.
func (p *parser) collection() *draft {
	start, kind := p.start(), "list"
	var parts []*draft
	if p.Is("<") {
		parts = p.typeArguments()
	}
	if p.Is("[") {
		return p.Node(kind, start, append(parts, p.list("[", "]", p.element)...)...)
	}
	types := len(parts)
	parts = append(parts, p.list("{", "}", p.element)...)
	if types == 2 || types == 0 && (len(parts) == 0 || slices.ContainsFunc(parts, holdsEntry)) {
		kind = "map"
	}
	return p.Node(kind, start, parts...)
}

func holdsEntry(element *draft) bool {
	return element != nil && (element.Kind == "entry" ||
		e.OneOf(element.Kind, "if", "for", "loop") && slices.ContainsFunc(element.Children, holdsEntry))
}

func (p *parser) element() *draft {
	start := p.start()
	switch {
	case p.Is("if"):
		return p.conditional(p.element)
	case p.startsLoop():
		return p.loop(p.element)
	case p.Take("..."):
		p.Take("?")
		return p.Node("spread", start, p.expression())
	}
	p.Take("?")
	value := p.expression()
	if !p.Take(":") {
		return value
	}
	p.Take("?")
	return p.Node("entry", start, value, p.expression())
}

func (p *parser) adjacentStrings() *draft {
	var all []*draft
	for p.Peek(0).Kind == token.String {
		all = append(all, p.stringLiteral())
	}
	if len(all) == 1 {
		return all[0]
	}
	return p.Node("string", all[0].Start, all...)
}

func (p *parser) stringLiteral() *draft {
	t, outer := p.Next(), *p
	stream := p.Stream
	var code []*draft
	scanString(t.Text, 0, func(start, end int) {
		p.Stream = p.lexer.Scan(p.Source, t.Start+uint32(start), t.Start+uint32(max(start, end)))
		p.closers, p.bodyFollows = matchBrackets(p.Tokens), false
		code = append(code, p.Until(p.expression)...)
	})
	*p = outer
	p.Stream = stream
	return p.Node("string", t.Start, code...)
}
