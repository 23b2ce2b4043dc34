package grammar

import (
	"strings"

	"graph/parse/token"
)

// place is where a declaration stands.
type place uint8

const (
	inFile place = iota
	inInterface
	inImplementation
	inRecord
	inFunction
)

// item reads what stands outside functions.
func (p *parser) item(in place) *draft {
	p.skipStandardAttributes()
	start := p.start()
	var macros []*draft
	for p.isLoneMacro() {
		if word := p.Peek(0).Text; strings.HasSuffix(word, "_BEGIN") || strings.HasSuffix(word, "_END") {
			p.attribute()
			return nil
		}
		macros = append(macros, p.attribute())
	}
	switch {
	case p.Is("@interface", "@implementation") || p.Is("@protocol") && p.isWord(1):
		return p.class(start, macros)
	case len(macros) > 0 && !p.isWord(0), p.Take(";"):
		return nil
	case p.Is("@import"):
		p.skipStatement()
		return p.Node("module_import", start)
	case p.Is("@class", "@dynamic", "@compatibility_alias"):
		p.skipStatement()
		return nil
	case p.Is("extern") && p.Peek(1).Kind == token.String:
		if p.At += 2; p.Is("{") {
			return p.group("declaration_list", "}", func() *draft { return p.item(in) })
		}
	}
	if at := p.At; p.plusPlus {
		if d := p.cppItem(in); p.At > at {
			return d
		}
	}
	if p.isDeclaration() || p.isSpecialMember(in) {
		d := p.declaration(in)
		if len(macros) > 0 && d != nil {
			d.Start, d.Children = start, append(macros, d.Children...)
		}
		return d
	}
	return p.statement() // the use of a macro, perhaps with a body
}

// isLoneMacro reports whether macros come next that end their line or precede a keyword with @, and have no body.
func (p *parser) isLoneMacro() bool {
	for i := 0; i < lookahead && (p.isMacro(i) || p.IsAt(i, "__attribute__")); {
		i = p.afterParentheses(i + 1)
		if after := p.Peek(i); after.StartsLine || strings.HasPrefix(after.Text, "@") {
			return !p.IsAt(i, "{", ";")
		}
	}
	return false
}

func (p *parser) skipStatement() {
	for !p.atBoundary() && !p.Is("}") && !p.Take(";") {
		p.Skip()
	}
}

func (p *parser) isTypeKeyword(i int) bool {
	word := p.Peek(i).Text
	return isQualifier(word) && !p.IsAt(i+1, ".", "->", "=") || isPrimitive(word) || p.isTag(i) || p.isTypeof(i) ||
		p.IsAt(i, "typedef", "__attribute__", "auto", "__auto_type")
}

func (p *parser) isTag(i int) bool {
	return p.IsAt(i, "struct", "union", "enum") || p.plusPlus && p.IsAt(i, "class") || p.isEnumMacro(i)
}

func (p *parser) isTypeof(i int) bool {
	return p.IsAt(i, "typeof", "__typeof", "__typeof__", "decltype") && p.IsAt(i+1, "(")
}

// isEnumMacro holds of NS_ENUM(type, name) and its like.
func (p *parser) isEnumMacro(i int) bool {
	word := p.Peek(i).Text
	return (strings.HasSuffix(word, "_ENUM") || strings.HasSuffix(word, "_OPTIONS")) && p.IsAt(i+1, "(")
}

// afterPointers is the place after the stars and qualifiers at a place.
func (p *parser) afterPointers(i int) int {
	for p.IsAt(i, "*") || p.plusPlus && p.IsAt(i, "&", "&&") || isQualifier(p.Peek(i).Text) {
		i++
	}
	return i
}

// isDeclaration tells a declaration from an expression.
func (p *parser) isDeclaration() bool {
	if p.isTypeKeyword(0) {
		return true
	}
	if !p.isName(0) && !p.Is("::") {
		return false
	}
	afterType := p.afterName(0)
	if after := p.afterParentheses(1); p.isMacro(0) && after > 1 { // as in API_AVAILABLE(ios(13)) void f(void)
		return p.isWord(after) && !p.Peek(after).StartsLine && !isKeyword(p.Peek(after).Text)
	}
	switch name := p.afterPointers(afterType); {
	case p.IsAt(name, "("):
		return p.isNestedDeclarator(name)
	case !p.isWord(name) || isKeyword(p.Peek(name).Text) || p.IsAt(name, "in"):
		return false
	case name == afterType:
		return !p.Peek(name).StartsLine || p.IsAt(p.afterName(name), "(") && !p.isMacro(0)
	default:
		return p.IsAt(p.afterName(name), "=", ";", ",", "[", "(", ")", ":", "{") || p.isWord(name+1) ||
			p.IsAt(name, "operator")
	}
}

// isNestedDeclarator holds of (^name)(...) and (*name)(...).
func (p *parser) isNestedDeclarator(open int) bool {
	if !p.IsAt(open, "(") || !p.IsAt(open+1, "^", "*") {
		return false
	}
	end := p.afterPointers(open + 2)
	for p.isWord(end) {
		end++
	}
	return p.IsAt(end, ")") && p.IsAt(end+1, "(")
}

// declaration reads variables, a typedef, or a function with or without its body.
func (p *parser) declaration(in place) *draft {
	start, kind := p.start(), "declaration"
	if in == inRecord {
		kind = "field_declaration"
	}
	if p.Take("typedef") {
		kind = "type_definition"
	}
	parts, typ := p.specifiers(in)
	if typ != nil && typ.Kind == "enum_specifier" && kind == "type_definition" && (p.Is(";") || p.isMacro(0)) {
		typ.Start = min(typ.Start, start)
	}
	for more := !p.Is(";"); more; more = p.Take(",") {
		declarator := p.declarator(in)
		after := p.attributes()
		if declarator != nil && in != inFunction && in != inInterface && declaresFunction(declarator) {
			if body := p.functionBody(); body != nil {
				parts = append(append(parts, declarator.As("declarator")), body...)
				return p.Node("function_definition", start, parts...)
			}
		}
		if value := p.initializer(in); declarator != nil && value != nil {
			declarator = p.Node("init_declarator", declarator.Start, declarator.As("declarator"), value.As("value"))
			after = nil
		}
		parts = append(append(parts, declarator.As("declarator")), after...)
	}
	if !p.Is("in", ":", ")") || in != inFunction {
		p.endStatement()
	}
	return p.Node(kind, start, parts...)
}

func declaresFunction(d *draft) bool {
	for d.Kind != "function_declarator" {
		if !strings.HasSuffix(d.Kind, "_declarator") || d.Children[0] == nil {
			return false
		}
		d = d.Children[0]
	}
	return true
}

func (p *parser) initializer(in place) *draft {
	switch {
	case p.Take("="):
		return p.expression()
	case in != inFunction && p.Take(":"): // the width of a bit field
		p.expression()
	case p.plusPlus && p.Is("("):
		return p.arguments()
	case p.plusPlus && p.Is("{"):
		return p.primary()
	}
	return nil
}

// specifiers reads what comes before a declarator. Of several names there the last is the type, and the rest macros.
func (p *parser) specifiers(in place) (parts []*draft, typ *draft) {
	for p.isWord(0) || p.Is("::") {
		var next *draft
		switch word := p.Peek(0).Text; {
		case isQualifier(word) || word == "typedef":
			parts = append(parts, p.Leaf("type_qualifier"))
		case p.isTypeof(0):
			next = p.Node("decltype", p.Next().Start, p.enclosed(")", p.argument)...)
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
			d = p.Node("array_declarator", start, append([]*draft{d.As("declarator")}, p.enclosed("]", p.argument)...)...)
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
			d = p.Node("optional_parameter_declaration", d.Start, append(d.Children, p.expression().As("default_value"))...)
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
