package dart

import (
	"slices"

	"graph/parse/token"
)

func (p *parser) topLevel() *draft {
	start, head := p.start(), p.annotations()
	switch {
	case p.Is("import", "export", "part") && p.Peek(1).Kind == token.String:
		return p.directive()
	case p.Is("library") && !p.IsAt(1, "("), p.Is("part") && p.IsAt(1, "of"):
		for !p.Done() && !p.Take(";") {
			p.Next()
		}
		return p.Node("library", start)
	}
	p.modifiers()
	switch {
	case p.Is("class", "enum"), p.Is("mixin", "extension") && (p.Peek(1).Kind == token.Word || p.IsAt(1, "<")):
		return p.class(start, head)
	case p.Take("typedef"):
		return p.typedef(start, head)
	}
	return p.functionOrVariables(start, head)
}

func (p *parser) directive() *draft {
	keyword := p.Next()
	parts := []*draft{p.Leaf("uri")}
	for p.Is("if") && p.IsAt(1, "(") {
		p.At += p.pastBracket(1)
		parts = append(parts, p.Leaf("uri"))
	}
	if p.Take("deferred"); p.Take("as") {
		parts = append(parts, p.name().As("prefix"))
	}
	for p.Is("show", "hide") {
		parts = append(parts, p.commas(p.Next().Text, p.name)...)
	}
	p.Expect(";")
	return p.Node(keyword.Text, keyword.Start, parts...)
}

// class also reads a mixin, an enum, an extension and an extension type.
func (p *parser) class(start uint32, parts []*draft) *draft {
	kind, keyword := "class", p.Next().Text
	if keyword == "extension" && (!p.Is("type") || p.IsAt(1, "on", "<")) {
		kind = "extension"
	} else if keyword == "extension" || p.Is("class") {
		p.Next()
	}
	p.Take("const")
	name := p.Peek(0).Text
	if kind == "class" || !p.Is("on", "<") {
		parts = append(parts, p.name())
	}
	parts = append(parts, p.typeParameters()...)
	if p.Is(".", "(") {
		parts = append(parts, p.representation())
	}
	for p.Is("extends", "with", "on", "implements", "=") {
		field := p.Next().Text
		if field == "=" {
			field = "extends"
		}
		parts = append(parts, p.commas(field, p.typ)...)
	}
	if !p.Take(";") {
		parts = append(parts, p.members(name, keyword == "enum"))
	}
	return p.Node(kind, start, parts...)
}

// representation is the constructor in the header of a type.
func (p *parser) representation() *draft {
	start := p.start()
	var name *draft
	if p.Take(".") {
		name = p.name()
	}
	return p.Node("representation", start, append([]*draft{name}, p.parameters(false)...)...)
}

func (p *parser) members(class string, inConstants bool) *draft {
	start := p.start()
	return p.Node("members", start, p.bracketed("{", "}", func() *draft {
		switch {
		case p.Take(";"):
			inConstants = false
			return nil
		case inConstants:
			return p.enumConstant()
		}
		return p.member(class)
	})...).As("body")
}

func (p *parser) enumConstant() *draft {
	start, parts := p.start(), append(p.annotations(), p.name())
	if p.Is("<") {
		parts = append(parts, p.typeArguments()...)
	}
	if p.Is(".", "(") {
		parts = append(parts, p.constructorCall(p.Node("this", p.start())).As("value"))
	}
	constant := p.Node("enum_constant", start, parts...)
	if !p.Is(";", "}") {
		p.Expect(",")
	}
	return constant
}

func (p *parser) member(class string) *draft {
	start, parts := p.start(), p.annotations()
	p.modifiers()
	if p.Is("factory") && p.isName(1) {
		p.Next()
	} else if !p.Is(class) || !p.IsAt(1, "(", ".") {
		return p.functionOrVariables(start, parts)
	}
	name := p.name()
	if p.Take(".") {
		name = p.name()
	}
	parts = append(append(parts, name), p.parameters(false)...)
	return p.Node("constructor", start, append(parts, p.constructorBody().As("body"))...)
}

// constructorBody includes the initializers, or the constructor that a factory stands for.
func (p *parser) constructorBody() *draft {
	start := p.start()
	if p.Take("=") {
		defer p.Expect(";")
		return p.Node("call", p.start(), p.expression())
	}
	if !p.Take(":") {
		return p.functionBody()
	}
	initializers := p.commas("", func() *draft {
		switch {
		case p.Is("this", "super") && (p.IsAt(1, "(") || p.IsAt(3, "(")):
			return p.constructorCall(p.Leaf(p.Peek(0).Text))
		case p.Take("assert"):
			return p.Node("group", p.start(), p.arguments()...)
		case p.IsAt(1, "="): // a field, whatever parameter has its name
			at := p.start()
			field := p.Node("member", at, p.Node("this", at), p.name())
			p.Next()
			return p.Node("assignment", at, field, p.before(p.expression))
		}
		return p.before(p.expression)
	})
	return p.Node("group", start, append(initializers, p.functionBody())...)
}

func (p *parser) constructorCall(of *draft) *draft {
	parts := []*draft{of}
	if p.Take(".") {
		parts = append(parts, p.name())
	}
	return p.Node("constructor_call", of.Start, append(parts, p.arguments()...)...)
}

func (p *parser) typedef(start uint32, parts []*draft) *draft {
	defer p.Expect(";")
	result := p.declaredType()
	parts = append(append(parts, p.name()), p.typeParameters()...)
	if p.Take("=") {
		return p.Node("typedef", start, append(parts, p.typ().As("type"))...)
	}
	return p.Node("typedef", start, append(parts, p.functionType(p.start(), result, false).As("type"))...)
}

// functionOrVariables reads what follows the modifiers.
func (p *parser) functionOrVariables(start uint32, parts []*draft) *draft {
	isAccessor := func() bool { return p.Is("get", "set") && p.isName(1) }
	if !isAccessor() {
		parts = append(parts, p.declaredType())
	}
	switch {
	case isAccessor():
		p.Next()
		parts = append(parts, p.name())
	case p.Is("operator") && p.Peek(1).Kind == token.Symbol && !p.IsAt(1, "(", "=", ";", ","):
		p.Next()
		parts = append(parts, p.operatorName().As("name"))
	case p.IsAt(1, "(", "<"):
		parts = slices.Concat(parts, []*draft{p.name()}, p.typeParameters())
	default:
		defer p.Expect(";")
		return p.variables(start, parts)
	}
	if p.Is("(") {
		parts = append(parts, p.parameters(false)...)
	}
	return p.Node("function", start, append(parts, p.functionBody().As("body"))...)
}

func (p *parser) variables(start uint32, parts []*draft) *draft {
	return p.Node("variables", start, append(parts, p.commas("", func() *draft {
		at, name := p.start(), p.name()
		if p.Take("=") {
			return p.Node("variable", at, name, p.expression().As("value"))
		}
		return p.Node("variable", at, name)
	})...)...)
}

// functionBody is nil for a function that has none.
func (p *parser) functionBody() *draft {
	if p.Take(";") {
		return nil
	}
	body, isArrow := p.lambdaBody()
	if isArrow {
		p.Expect(";")
	}
	return body
}

func (p *parser) lambdaBody() (body *draft, isArrow bool) {
	if p.Take("async", "sync") {
		p.Take("*")
	}
	if p.Take("=>") {
		return p.expression(), true
	}
	return p.block(), false
}

// startsFunction reports whether parameters and a body lie so far ahead.
func (p *parser) startsFunction(at int) bool {
	at = max(at, p.pastTypeArguments(at, 0))
	return p.IsAt(at, "(") && p.IsAt(p.pastBracket(at), "{", "=>", "async", "sync")
}
