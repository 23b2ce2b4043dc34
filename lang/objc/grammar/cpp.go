package grammar

// cppItem reads a declaration that only C++ has, or takes nothing.
func (p *parser) cppItem(in place) *draft {
	switch start := p.start(); {
	case p.Is("public", "protected", "private") && p.IsAt(1, ":"):
		defer p.Next()
		return p.Leaf("access_specifier")
	case p.Is("friend", "static_assert"):
		p.skipFriend()
	case p.Is("using"):
		return p.using()
	case p.Is("namespace"), p.Is("inline") && p.IsAt(1, "namespace"):
		return p.namespace()
	case p.Take("template"):
		var parameters []*draft
		if p.afterAngles(0) > 0 {
			parameters = p.angles(p.templateParameter)
		}
		list := p.Node("template_parameter_list", start, parameters...).As("parameters")
		return p.Node("template_declaration", start, list, p.Nested(func() *draft { return p.item(in) }))
	}
	return nil
}

// skipFriend passes over a declaration, which may end with a body.
func (p *parser) skipFriend() {
	for !p.atBoundary() && !p.Is("}") && !p.Take(";") {
		if p.Skip(); p.IsAt(-1, "}") {
			return
		}
	}
}

func (p *parser) templateParameter() *draft {
	if start := p.start(); p.Take("typename", "class") {
		if p.Take("..."); p.isWord(0) {
			return p.Node("type_parameter_declaration", start, p.Leaf("type_identifier"))
		}
	}
	return nil
}

func (p *parser) namespace() *draft {
	start := p.start()
	p.Take("inline")
	p.Next()
	var name *draft
	if p.isWord(0) {
		at := p.start()
		p.At += p.afterName(0)
		name = p.Node("nested_namespace_specifier", at).As("name")
	}
	if p.Take("=") {
		defer p.endStatement()
		return p.Node("namespace_alias_definition", start, name, p.name("namespace_identifier"))
	}
	if !p.Is("{") {
		p.Fail()
		return nil
	}
	// A namespace may hold the @implementation of a class, so no boundary ends it.
	open := p.Next().Start
	items := p.Until(func() *draft { return p.item(inFile) }, "}")
	p.Expect("}")
	return p.Node("namespace_definition", start, name, p.Node("declaration_list", open, items...).As("body"))
}

func (p *parser) using() *draft {
	start := p.Next().Start
	defer p.skipStatement()
	if p.isWord(0) && p.IsAt(1, "=") {
		name := p.Leaf("type_identifier").As("name")
		p.Next()
		return p.Node("alias_declaration", start, name, p.typeDescriptor().As("type"))
	}
	p.Take("namespace", "typename")
	return p.Node("using_declaration", start, p.name("identifier"))
}

// isSpecialMember reports whether a function without a result comes next: a constructor, destructor or conversion.
func (p *parser) isSpecialMember(in place) bool {
	if !p.plusPlus || in != inRecord && in != inFile {
		return false
	}
	after := p.afterName(0)
	switch {
	case p.IsAt(after, "~"), after > 0 && p.IsAt(after-1, "operator") && (after == 1 || p.IsAt(after-2, "::")):
		return true
	case after == 0 || !p.IsAt(after, "(") || p.isMacro(0) || p.isNestedDeclarator(after):
		return false
	}
	return in == inRecord && p.isName(0) || after > 2 && p.Peek(after-1).Text == p.Peek(after-3).Text
}

// name reads a name, which in C++ may be qualified and have type arguments. Its last word is of a given kind.
func (p *parser) name(kind string) *draft {
	start, rest := p.start(), func() *draft { return p.name(kind) }
	switch after := p.afterAngles(1); {
	case !p.plusPlus:
		return p.Word(kind)
	case p.Take("::"):
		return p.Node("qualified_identifier", start, p.Nested(rest).As("name"))
	case p.Take("~"):
		return p.Node("destructor_name", start, p.Word("identifier"))
	case p.Take("operator"):
		for p.Next(); !p.Is("(", ";") && !p.atBoundary(); {
			p.Next()
		}
		return p.Node("operator_name", start)
	case p.isWord(0) && p.IsAt(after, "::"):
		var scope *draft
		if after > 1 {
			scope = p.template("template_type", "type_identifier")
		} else {
			scope = p.Leaf("namespace_identifier")
		}
		p.Next()
		p.Take("template")
		return p.Node("qualified_identifier", start, scope.As("scope"), p.Nested(rest).As("name"))
	case after > 1 && kind == "type_identifier":
		return p.template("template_type", kind)
	case after > 1 && p.IsAt(after, "(", "{") && kind == "field_identifier":
		return p.template("template_method", kind)
	case after > 1 && p.IsAt(after, "(", "{", ")", ";"):
		return p.template("template_function", kind)
	}
	return p.Word(kind)
}

func (p *parser) template(kind, nameKind string) *draft {
	name := p.Leaf(nameKind).As("name")
	arguments := p.Node("template_argument_list", name.End, p.angles(p.typeDescriptor)...)
	return p.Node(kind, name.Start, name, arguments.As("arguments"))
}

// baseClasses reads what follows the colon after the name of a class or an enum.
func (p *parser) baseClasses() *draft {
	start := p.start()
	if !p.Take(":") {
		return nil
	}
	var bases []*draft
	for p.isWord(0) || p.Is(",") || p.plusPlus && p.Is("::") {
		if !p.Take(",", "public", "protected", "private", "virtual") {
			bases = append(bases, p.name("type_identifier"))
		}
	}
	return p.Node("base_class_clause", start, bases...)
}

func (p *parser) trailingResult() *draft {
	if start := p.start(); p.Take("->") {
		return p.Node("trailing_return_type", start, p.typeDescriptor())
	}
	return nil
}

// functionBody reads a body with the initializers before it, or "= default". It is nil if there is neither.
func (p *parser) functionBody() (parts []*draft) {
	start := p.start()
	if p.Is("=") && p.IsAt(1, "default", "delete") {
		p.skipStatement()
		return []*draft{p.Node("default_method_clause", start)}
	}
	if p.plusPlus && p.Take(":") {
		var initializers []*draft
		for more := true; more && p.isWord(0); more = p.Take(",") {
			name := p.name("field_identifier")
			if values := p.initializer(inFunction); name != nil {
				initializers = append(initializers, p.Node("field_initializer", name.Start, name, values))
			}
		}
		parts = append(parts, p.Node("field_initializer_list", start, initializers...))
	}
	if p.Is("{") {
		parts = append(parts, p.block().As("body"))
	}
	return parts
}

// isLambda tells its captures from a message.
func (p *parser) isLambda() bool {
	return p.plusPlus && (p.IsAt(1, "]", "&", "=") || p.isWord(1) && p.IsAt(2, ",", "]", "="))
}

// lambda reads the parameters and body of a lambda or a block.
func (p *parser) lambda(start uint32) *draft {
	var declarator, body *draft
	if at := p.start(); p.Is("(") {
		parts := append([]*draft{p.parameters()}, p.attributes()...)
		declarator = p.Node("abstract_function_declarator", at, append(parts, p.trailingResult())...)
	}
	if p.Is("{") {
		body = p.block()
	}
	return p.Node("lambda_expression", start, declarator.As("declarator"), body.As("body"))
}

func (p *parser) newExpression() *draft {
	start := p.Next().Start
	p.At += p.afterParentheses(0)
	parts := []*draft{p.name("type_identifier").As("type")}
	for p.Is("*") || isPrimitive(p.Peek(0).Text) {
		p.Next()
	}
	if p.Is("[") {
		parts = append(parts, p.group("other", "]", p.argument))
	}
	if p.Is("(", "{") {
		parts = append(parts, p.initializer(inFunction).As("arguments"))
	}
	return p.Node("new_expression", start, parts...)
}
