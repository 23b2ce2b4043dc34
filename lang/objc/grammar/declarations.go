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
