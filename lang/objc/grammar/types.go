package grammar

import "strings"

// specifiers reads what comes before a declarator. Of several names there the last is the type, and the rest macros.
func (p *parser) specifiers(in place) (parts []*draft, typ *draft) {
	for p.isWord(0) || p.Is("::") {
		var next *draft
		switch word := p.Peek(0).Text; {
		case isQualifier(word) || word == "typedef":
			parts = append(parts, p.Leaf("type_qualifier"))
		case p.isTypeof(0):
			next = p.typeof()
		case p.isTag(0) && (typ == nil || typ.Kind == "type_identifier"):
			next = p.record()
		case p.Is("__attribute__", "_Atomic", "IBOutletCollection", "alignas"),
			p.isMacro(0) && p.IsAt(1, "(") && p.isWord(p.afterParentheses(1)) && !p.isMacro(p.afterParentheses(1)) &&
				!p.Peek(p.afterParentheses(1)).StartsLine:
			parts = append(parts, p.attribute())
		case typ == nil && p.isMacro(0) && p.IsAt(1, "(") && p.IsAt(p.afterParentheses(1), "*"): // it gives the type
			next = p.attribute()
		case isPrimitive(word):
			next = p.Leaf("primitive_type")
		case p.Is("auto", "__auto_type"):
			next = p.Leaf("placeholder_type_specifier")
		case typ == nil && !p.isSpecialMember(in), typ != nil && p.isAnotherType(typ):
			next = p.typeName()
		default:
			return parts, typ
		}
		if next != nil {
			if typ != nil {
				typ.Kind, typ.Field, typ.Children = "type_qualifier", "", nil
			}
			typ, parts = next, append(parts, next.As("type"))
		}
	}
	return parts, typ
}

// typeof reads the type of a value, or a type itself: a class, where a star follows.
func (p *parser) typeof() *draft {
	start := p.Next().Start
	if first := p.Peek(1).Text; p.isType(1) || p.IsAt(2, ")") && p.IsAt(3, "*") && first >= "A" && first < "[" {
		return p.methodType()
	}
	return p.Node("decltype", start, p.enclosed(")", p.argument)...)
}

// isAnotherType reports whether a name after a type is not what is declared, so that one of the two is a macro.
func (p *parser) isAnotherType(first *draft) bool {
	after := p.afterName(0)
	switch {
	case first.Kind != "type_identifier" || p.Is("operator"):
		return false
	case p.IsAt(after, "*", "&") || p.isNestedDeclarator(after):
		return !p.isMacro(0)
	}
	word := p.Source[first.Start:first.End]
	return p.isWord(after) && !p.IsAt(after, "in", "__attribute__") && !p.isMacro(0) &&
		(!p.isMacro(after) && !strings.HasPrefix(p.Peek(after).Text, "__") ||
			strings.Contains(word, "_") && strings.ToUpper(word) == word)
}

// typeName reads a name with its protocols or type arguments.
func (p *parser) typeName() *draft {
	if p.plusPlus && !p.isObjectType() {
		return p.name("type_identifier")
	}
	name := p.Leaf("type_identifier")
	if p.afterAngles(0) == 0 {
		return name
	}
	parts := []*draft{name.As("name")}
	for p.afterAngles(0) > 0 {
		parts = append(parts, p.angles(p.typeArgument)...)
	}
	return p.Node("object_type", name.Start, parts...)
}

// isObjectType tells id<P> and NSArray<T *> * from a template of C++, by the prefix that a class has.
func (p *parser) isObjectType() bool {
	word := p.Peek(0).Text
	return p.IsAt(1, "<") && (p.Is("id", "Class") ||
		len(word) > 2 && strings.ToUpper(word[:2]) == word[:2] && p.IsAt(p.afterAngles(1), "*", "<"))
}

// typeDescriptor reads a type that declares no name.
func (p *parser) typeDescriptor() *draft {
	if !p.isWord(0) && !p.Is("::") {
		return nil
	}
	start := p.start()
	parts, _ := p.specifiers(inFile)
	return p.Node("type_descriptor", start, append(parts, p.declarator(inFile).As("declarator"))...)
}

// declarator is nil if nothing is there. The one that it wraps is always its first child.
func (p *parser) declarator(in place) (d *draft) {
	for isQualifier(p.Peek(0).Text) || p.isMacro(0) && (p.IsAt(1, "*") || p.isName(1) && !p.isMacro(1)) {
		p.Next()
	}
	start, inner := p.start(), func() *draft { return p.declarator(in) }
	switch {
	case p.Take("*", "^"):
		return p.Node("pointer_declarator", start, p.Nested(inner).As("declarator"))
	case p.Take("&", "&&", "..."):
		return p.Node("reference_declarator", start, p.Nested(inner))
	case p.Is("(") && p.IsAt(1, "*", "^", "&"):
		p.Next()
		d = p.Nested(inner)
		p.attributes()
		p.Expect(")")
		d = p.Node("parenthesized_declarator", start, d)
	case p.isName(0) && !p.Is("in") || p.Is("~"):
		d = p.name("identifier")
	}
	for {
		switch {
		case p.Is("[") && !p.Peek(0).StartsLine:
			d = p.Node("array_declarator", start, d.As("declarator"), p.group("other", "]", p.argument))
		case p.Is("(") && (in != inFunction || !p.plusPlus || d == nil || d.Kind != "identifier"):
			parts := append([]*draft{d.As("declarator"), p.parameters()}, p.attributes()...)
			d = p.Node("function_declarator", start, append(parts, p.trailingResult())...)
		default:
			return d
		}
	}
}

func (p *parser) parameters() *draft {
	return p.group("parameter_list", ")", func() *draft {
		d := p.typeDescriptor()
		if d == nil {
			return nil
		}
		d.Kind, d.Children = "parameter_declaration", append(d.Children, p.attributes()...)
		if p.Take("=") {
			parts := append(d.Children, p.expression().As("default_value"))
			d = p.Node("optional_parameter_declaration", d.Start, parts...)
		}
		return d
	}).As("parameters")
}

// record reads a struct, union, class or enum.
func (p *parser) record() *draft {
	start, kind := p.start(), "enum_specifier"
	var name, bases *draft
	if end := p.At + p.afterParentheses(1); p.isEnumMacro(0) {
		if p.At = end - 2; p.IsAt(-1, ",") {
			name = p.Leaf("type_identifier")
		}
		p.At = end
	} else {
		kind = p.Next().Text + "_specifier"
		p.Take("class", "struct")
		for p.Is("__attribute__") || p.isMacro(0) && p.isName(1) && p.IsAt(2, "{", ":", "final") {
			p.attribute()
		}
		if p.isName(0) {
			name = p.name("type_identifier")
		}
		p.Take("final")
		bases = p.baseClasses()
	}
	var body *draft
	switch {
	case !p.Is("{"):
	case kind == "enum_specifier":
		body, bases = p.group("enumerator_list", "}", p.enumerator), nil
	default:
		body = p.group("field_declaration_list", "}", func() *draft { return p.item(inRecord) })
	}
	for body != nil && (p.isMacro(0) && p.IsAt(1, "(") || p.Is("__attribute__")) {
		p.attribute()
	}
	return p.Node(kind, start, name.As("name"), bases, body.As("body"))
}

func (p *parser) enumerator() *draft {
	if !p.isWord(0) {
		return nil
	}
	parts := append([]*draft{p.Leaf("identifier").As("name")}, p.attributes()...)
	if p.Take("=") {
		parts = append(parts, p.expression().As("value"))
	}
	return p.Node("enumerator", parts[0].Start, parts...)
}
