package dart

func (p *parser) block() *draft {
	return p.Node("block", p.start(), p.bracketed("{", "}", p.statement)...)
}

// statement keeps only the structure that binds names or proves types.
func (p *parser) statement() *draft {
	start := p.start()
	switch {
	case p.Take(";", "try", "finally", "do"):
		return nil
	case p.Is("{"):
		return p.block()
	case p.Is("if"):
		return p.conditional(p.statement)
	case p.startsLoop():
		return p.loop(p.statement)
	case p.Take("while"):
		condition := p.Node("parenthesized", p.start(), p.list("(", ")", p.expression)...)
		return p.Node("while", start, condition.As("condition"), p.Nested(p.statement).As("then"))
	case p.Is("switch"):
		return p.switchOn(p.switchCase)
	case p.Is("catch"), p.Is("on") && p.IsAt(-1, "}") && p.isName(1):
		return p.catch()
	case p.isName(0) && p.IsAt(1, ":"): // a label
		p.At += 2
		return nil
	}
	if declaration := p.localDeclaration(); declaration != nil {
		return declaration
	}
	defer p.Expect(";")
	switch {
	case p.Take("break", "continue", "rethrow"):
		if p.isName(0) {
			p.Next()
		}
		return p.Node("exit", start)
	case p.Take("return"):
		if p.Is(";") {
			return p.Node("exit", start)
		}
		return p.Node("return", start, p.expression())
	case p.Take("assert"):
		return p.Node("group", start, p.arguments()...)
	case p.Take("yield"):
		p.Take("*")
	}
	return p.expression()
}

// localDeclaration is nil if none comes next.
func (p *parser) localDeclaration() *draft {
	at, start, head := p.At, p.start(), p.annotations()
	hasModifiers := p.modifiers()
	name := p.pastType(0, 0)
	switch {
	case p.Is("await", "yield"):
	case name > 0 && p.isName(name) && (p.IsAt(name+1, "=", ";", ",") || p.startsFunction(name+1)),
		p.isName(0) && (hasModifiers && p.IsAt(1, "=", ";", ",") || p.startsFunction(1)):
		return p.functionOrVariables(start, head)
	case hasModifiers && !p.IsAt(-1, "const"):
		defer p.Expect(";")
		pattern := p.pattern(true).As("name")
		p.Expect("=")
		return p.Node("variable", start, pattern, p.expression().As("value"))
	}
	p.At = at
	return nil
}

// conditional reads an if among statements, or among the elements of a collection.
func (p *parser) conditional(branch func() *draft) *draft {
	start := p.Next().Start
	var arm []*draft
	header := p.Node("parenthesized", p.start(), p.list("(", ")", func() *draft {
		subject := p.expression()
		if p.Take("case") {
			arm = p.guardedPattern()
		}
		return subject
	})...)
	parts := []*draft{header.As("condition"), p.Nested(branch).As("then")}
	if arm != nil {
		parts = []*draft{header.As("value"), p.Node("case", header.End, append(arm, parts[1].As("body"))...)}
	}
	if p.Take("else") {
		parts = append(parts, p.Nested(branch).As("else"))
	}
	if arm != nil {
		return p.Node("switch", start, parts...)
	}
	return p.Node("if", start, parts...)
}

func (p *parser) startsLoop() bool { return p.Is("for") || p.Is("await") && p.IsAt(1, "for") }

func (p *parser) loop(body func() *draft) *draft {
	start := p.start()
	p.Take("await")
	p.Next()
	if !p.encloses("in") {
		header := p.bracketed("(", ")", func() *draft {
			if p.Take(";", ",") {
				return nil
			} else if declaration := p.localDeclaration(); declaration != nil {
				return declaration
			}
			return p.expression()
		})
		return p.Node("for", start, append(header, p.Nested(body).As("body"))...)
	}
	p.Next()
	p.modifiers()
	pattern := p.pattern(true).As("pattern")
	p.Expect("in")
	over := p.expression().As("value")
	p.Expect(")")
	return p.Node("loop", start, pattern, over, p.Nested(body).As("body"))
}

func (p *parser) catch() *draft {
	start := p.start()
	var parts []*draft
	if p.Take("on") {
		parts = append(parts, p.typ().As("type"))
	}
	if p.Take("catch") {
		parts = append(parts, p.list("(", ")", p.name)...)
	}
	return p.Node("catch", start, append(parts, p.block())...)
}

func (p *parser) switchOn(arm func() *draft) *draft {
	start := p.Next().Start
	subject := p.Node("parenthesized", p.start(), p.list("(", ")", p.expression)...).As("value")
	return p.Node("switch", start, append([]*draft{subject}, p.bracketed("{", "}", arm)...)...)
}

func (p *parser) switchCase() *draft {
	start := p.start()
	var parts []*draft
	if p.Take("case") {
		parts = p.guardedPattern()
	} else {
		p.Expect("default")
	}
	p.Expect(":")
	body := p.Node("block", p.start(), p.Until(p.statement, "case", "default", "}")...)
	return p.Node("case", start, append(parts, body)...)
}

func (p *parser) switchArm() *draft {
	start, parts := p.start(), p.guardedPattern()
	p.Expect("=>")
	arm := p.Node("case", start, append(parts, p.expression().As("body"))...)
	if !p.Is("}") {
		p.Expect(",")
	}
	return arm
}

func (p *parser) guardedPattern() []*draft {
	parts := []*draft{p.pattern(false).As("pattern")}
	if p.Take("when") {
		parts = append(parts, p.before(p.expression).As("condition"))
	}
	return parts
}

// pattern takes a bare name for a new variable if it declares, and else for a constant.
func (p *parser) pattern(declares bool) *draft {
	start := p.start()
	var all []*draft
	for more := true; more; more = p.Take("||", "&&") {
		at, one := p.start(), p.Nested(func() *draft { return p.primaryPattern(declares) })
		if p.Take("?", "!"); p.Take("as") {
			one = p.Node("object_pattern", at, one, p.typ().As("type"))
		}
		all = append(all, one)
	}
	if len(all) == 1 {
		return all[0]
	}
	return p.Node("patterns", start, all...)
}

func (p *parser) primaryPattern(declares bool) *draft {
	start := p.start()
	inner := func() *draft { return p.pattern(declares) }
	field := func() *draft { return p.fieldPattern(declares) }
	if p.Is("<") && p.IsAt(p.pastTypeArguments(0, 0), "[", "{") {
		p.typeArguments()
	}
	switch hasKeyword, after := p.Take("var", "final"), p.pastType(0, 0); {
	case after > 0 && p.isName(after) && !p.isOperatorWord(after):
		return p.Node("binder", start, p.typ().As("type"), p.name())
	case p.encloses(",", ":"): // a record
		return p.Node("object_pattern", start, p.list("(", ")", field)...)
	case p.Is("("):
		return p.Node("patterns", start, p.list("(", ")", inner)...)
	case p.Is("["):
		return p.Node("list_pattern", start, p.list("[", "]", inner)...)
	case p.Is("{"):
		return p.Node("map_pattern", start, p.list("{", "}", func() *draft {
			at, key := p.start(), p.expression()
			p.Expect(":")
			return p.Node("entry", at, key, inner())
		})...)
	case p.Take("..."):
		if p.Is(",", "]") {
			return nil
		}
		return p.Node("spread", start, inner())
	case after > 0 && p.IsAt(after, "("):
		return p.Node("object_pattern", start, append([]*draft{p.typ().As("type")}, p.list("(", ")", field)...)...)
	case hasKeyword || declares || p.Is("_"):
		return p.Node("binder", start, p.name())
	case p.Is("==", "!=", "<", "<=", ">"):
		p.operator()
	}
	return p.Node("group", start, p.before(func() *draft { return p.binary(bitwise) }))
}

func (p *parser) fieldPattern(declares bool) *draft {
	start := p.start()
	var name *draft
	if p.IsAt(1, ":") {
		name = p.Leaf("label").As("name")
	}
	p.Take(":")
	return p.Node("field_pattern", start, name, p.pattern(declares).As("pattern"))
}
