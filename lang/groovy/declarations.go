package groovy

import (
	e "graph/parse/extract"
	"graph/parse/syntax"
	"graph/parse/token"
)

type draft = syntax.Draft

type parser struct {
	*syntax.Drafter
	lexer token.Lexer
	// class is the name of the type whose body the parser is directly in.
	class string
}

// group holds nodes for which Java's table has no rule but to visit them.
func (p *parser) group(start uint32, parts ...*draft) *draft {
	return p.Node("expression_statement", start, parts...)
}

func (p *parser) wordOnLine(ahead int) bool {
	return p.Peek(ahead).Kind == token.Word && !p.Peek(ahead).StartsLine
}

func (p *parser) dottedName(leaf, joined string) *draft {
	name := p.Word(leaf)
	for name != nil && p.Is(".") && p.Peek(1).Kind == token.Word {
		p.Next()
		name = p.Node(joined, name.Start, name, p.Leaf(leaf))
	}
	return name
}

func (p *parser) importDeclaration(start uint32) *draft {
	p.Take("static")
	name := p.dottedName("identifier", "scoped_identifier")
	var suffix *draft
	if p.Is("*.") || p.Take(".") {
		suffix = p.Leaf("asterisk")
	} else if p.Take("as") {
		suffix = p.Word("identifier").As("name")
	}
	return p.Node("import_declaration", start, name, suffix)
}

// modifiers returns nil if there are none.
func (p *parser) modifiers() *draft {
	at, start := p.At, p.Peek(0).Start
	var annotations []*draft
	for {
		switch first := p.Peek(0).Start; {
		case p.Is("@") && !p.IsAt(1, "interface"):
			p.Next()
			parts := []*draft{p.dottedName("identifier", "scoped_identifier").As("name")}
			if p.Is("(") && !p.Peek(0).StartsLine {
				parts = append(parts, p.enclosed(")")...)
			}
			annotations = append(annotations, p.Node("annotation", first, parts...))
		case p.Is("var", "synchronized", "sealed") && p.Peek(1).Kind == token.Word,
			p.Is("def", "public", "private", "protected", "static", "final", "abstract", "transient", "volatile",
				"native") && !p.IsAt(1, ":"):
			p.Next()
		case p.At == at:
			return nil
		default:
			return p.Node("modifiers", start, annotations...)
		}
	}
}

// typ takes a type if one comes next. It never fails, so that it can be tried.
func (p *parser) typ() *draft {
	first := p.Peek(0)
	if first.Kind != token.Word {
		return nil
	}
	var typ *draft
	if p.Is("void", "int", "long", "short", "byte", "char", "float", "double", "boolean") {
		typ = p.Leaf("integral_type")
	} else if at := p.At; p.Dotted() != "" && e.IsCapitalized(p.Peek(-1).Text) {
		p.At = at
		typ = p.dottedName("type_identifier", "scoped_type_identifier")
	} else {
		p.At = at
		return nil
	}
	if arguments := p.typeArguments(); arguments != nil {
		typ = p.Node("generic_type", first.Start, typ, arguments)
	}
	if start := p.Peek(0).Start; p.Is("[") && p.IsAt(1, "]") {
		for p.Is("[") && p.IsAt(1, "]") {
			p.At += 2
		}
		typ = p.Node("array_type", first.Start, typ.As("element"), p.Node("dimensions", start).As("dimensions"))
	}
	return typ
}

func (p *parser) typeArguments() *draft {
	at, start := p.At, p.Peek(0).Start
	var types []*draft
	for more := p.Take("<"); more; more = p.Take(",", "extends", "super", "&") {
		if !p.Take("?") {
			types = append(types, p.Nested(p.typ))
		}
	}
	if p.At > at && p.Take(">") {
		return p.Node("type_arguments", start, types...)
	}
	p.At = at
	return nil
}

// declaredType takes a type only if the name of what has it follows.
func (p *parser) declaredType() *draft {
	at := p.At
	typ := p.typ()
	isName := p.wordOnLine(0) && !p.Is("in", "as", "instanceof") || p.Peek(0).Kind == token.String && p.IsAt(1, "(")
	if !isName && !p.Is("...") {
		p.At = at
		return nil
	}
	return typ.As("type")
}

// declaration returns nil, having taken nothing, if none comes next.
func (p *parser) declaration() *draft {
	start, modifiers := p.Peek(0).Start, p.modifiers()
	if p.Is("@") && p.IsAt(1, "interface") {
		p.Next()
	}
	switch {
	case p.Is("class", "interface", "enum", "trait") && p.wordOnLine(1):
		return p.typeDeclaration(start, modifiers)
	case p.Take("package"):
		return p.Node("package_declaration", start, p.dottedName("identifier", "scoped_identifier"))
	case p.Take("import"):
		return p.importDeclaration(start)
	case p.class != "" && p.Is(p.class) && p.IsAt(1, "("):
		return p.method("constructor_declaration", start, modifiers)
	}
	if modifiers != nil || p.class != "" {
		p.typeArguments()
	}
	switch typ := p.declaredType(); {
	case typ == nil && modifiers == nil:
		return nil
	case p.IsAt(1, "(") && !p.Peek(1).StartsLine && p.Peek(0).Kind != token.Symbol:
		return p.method("method_declaration", start, modifiers, typ)
	case p.Peek(0).Kind != token.Word: // static { } or def (a, b) = c
		return p.group(start, modifiers, p.expression())
	default:
		return p.Node("field_declaration", start, append([]*draft{modifiers, typ}, p.variables()...)...)
	}
}

func (p *parser) variables() (all []*draft) {
	for more := true; more; more = p.Take(",") {
		start, name := p.Peek(0).Start, p.Word("identifier").As("name")
		all = append(all, p.Node("variable_declarator", start, name, p.initialValue()))
	}
	return all
}

func (p *parser) initialValue() *draft {
	if p.Take("=") {
		return p.command().As("value")
	}
	return nil
}

func (p *parser) method(kind string, start uint32, parts ...*draft) *draft {
	parts = append(parts, p.Leaf("identifier").As("name"))
	p.Next()
	parts = append(parts, p.parameters(")"))
	if p.Take("throws") {
		parts = append(parts, p.types("throws"))
	}
	if p.Take("default") {
		parts = append(parts, p.expression())
	} else if p.Is("{") {
		parts = append(parts, p.block("block", "").As("body"))
	}
	return p.Node(kind, start, parts...)
}

func (p *parser) parameters(closer string) *draft {
	start := p.Peek(-1).End()
	all := p.Until(func() *draft {
		first, kind := p.Peek(0).Start, "formal_parameter"
		modifiers, typ := p.modifiers(), p.declaredType()
		if p.Take("...") {
			kind = "spread_parameter"
		}
		parts := []*draft{modifiers, typ, p.Word("identifier").As("name")}
		if p.Take("=") {
			parts = append(parts, p.expression().As("value"))
		}
		defer p.Take(",")
		return p.Node(kind, first, parts...)
	}, closer, "}")
	p.Expect(closer)
	return p.Node("formal_parameters", start, all...).As("parameters")
}

func (p *parser) types(kind string) *draft {
	start, all := p.Peek(0).Start, []*draft{p.typ()}
	for p.Take(",", "|") {
		all = append(all, p.typ())
	}
	return p.Node(kind, start, all...)
}

func (p *parser) typeDeclaration(start uint32, modifiers *draft) *draft {
	keyword, name := p.Next().Text, p.Peek(0).Text
	kind := keyword + "_declaration"
	if keyword == "trait" {
		kind = "interface_declaration"
	}
	parts := []*draft{modifiers, p.Leaf("identifier").As("name")}
	p.typeArguments()
	for p.Is("extends", "implements", "permits") {
		switch first := p.Next(); {
		case first.Text == "permits":
			p.types("permits")
		case kind == "interface_declaration":
			parts = append(parts, p.Node("extends_interfaces", first.Start, p.types("type_list")))
		case first.Text == "extends":
			parts = append(parts, p.types("superclass").As("superclass"))
		default:
			parts = append(parts, p.Node("super_interfaces", first.Start, p.types("type_list")).As("interfaces"))
		}
	}
	body := "class_body"
	if keyword == "enum" {
		body = "enum_body"
	}
	return p.Node(kind, start, append(parts, p.block(body, name).As("body"))...)
}

func (p *parser) enumConstants() (all []*draft) {
	for more := true; more && p.Peek(0).Kind == token.Word && !p.wordOnLine(1) && !p.Is(p.class); more = p.Take(",") {
		start, parts := p.Peek(0).Start, []*draft{p.Leaf("identifier").As("name")}
		if p.Is("(") {
			parts = append(parts, p.arguments())
		}
		if p.Is("{") {
			parts = append(parts, p.block("class_body", p.class).As("body"))
		}
		all = append(all, p.Node("enum_constant", start, parts...))
	}
	return all
}

// block reads statements in braces, which are the members of a class if that is named.
func (p *parser) block(kind, class string) *draft {
	start := p.Peek(0).Start
	if !p.Take("{") {
		p.Fail()
		return nil
	}
	return p.restOfBlock(kind, class, start)
}

func (p *parser) restOfBlock(kind, class string, start uint32) *draft {
	defer func(outer string) { p.class = outer }(p.class)
	var parts []*draft
	if p.class = class; kind == "enum_body" {
		parts = p.enumConstants()
	}
	parts = append(parts, p.Until(p.statement, "}")...)
	p.Expect("}")
	return p.Node(kind, start, parts...)
}
