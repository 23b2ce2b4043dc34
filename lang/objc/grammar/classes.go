package grammar

import "strings"

// class reads an @interface, @implementation or @protocol, after any macros that come before it.
func (p *parser) class(start uint32, parts []*draft) *draft {
	kind, in := "class_interface", inInterface
	switch p.Next().Text {
	case "@protocol":
		kind = "protocol_declaration"
	case "@implementation":
		kind, in = "class_extension", inImplementation
	}
	parts = append(parts, p.Word("type_identifier").As("name"))
	if p.Is(";", ",") { // only announced
		p.skipStatement()
		return nil
	}
	if after := p.afterAngles(0); after > 0 && p.IsAt(after, ":", "(") {
		parts = append(parts, p.angles(p.typeParameter)...)
	}
	if p.Is("(") {
		kind, p.At = "class_extension", p.At+p.afterParentheses(0)
	} else if p.Take(":") {
		parts = append(parts, p.Word("type_identifier").As("superclass"))
	}
	for p.afterAngles(0) > 0 {
		parts = append(parts, p.angles(p.typeArgument)...)
	}
	return p.Node(kind, start, append(parts, p.members(in).As("body"))...)
}

// angles reads the items between angle brackets, which afterAngles has found.
func (p *parser) angles(item func() *draft) (made []*draft) {
	end := p.At + p.afterAngles(0)
	for p.Next(); p.At < end-1; {
		at := p.At
		made = append(made, p.Nested(item))
		p.At = max(p.At, at+1)
	}
	p.At = end
	return made
}

func (p *parser) typeParameter() *draft {
	if !p.isName(0) {
		return nil
	}
	name := p.Leaf("type_identifier").As("type_parameter")
	if p.Take(":") {
		p.typeDescriptor()
	}
	return name
}

// typeArgument reads a protocol or a type, which has a star or is id.
func (p *parser) typeArgument() *draft {
	if p.isName(0) && p.IsAt(1, ",", ">") && !p.Is("id", "Class") {
		return p.Leaf("protocol_name").As("protocol")
	}
	return p.typeDescriptor().As("argument")
}

func (p *parser) members(in place) *draft {
	start := p.Peek(-1).End()
	var members []*draft
	if p.Is("{") {
		members = p.enclosed("}", func() *draft { return p.field("instance_variable", p.start()) })
	}
	member := func() *draft { return p.member(in) }
	members = append(members, p.Until(member, "@end", "@interface", "@implementation")...)
	p.Expect("@end")
	return p.Node("member_list", start, members...)
}

func (p *parser) member(in place) *draft {
	switch start := p.start(); {
	case p.Take("@optional", "@required"):
	case p.Take("-", "+"):
		return p.method(start, p.methodType().As("type"), false)
	case p.Take("@property"):
		p.At += p.afterParentheses(0)
		return p.field("property", start)
	case p.Take("@synthesize"):
		return p.Node("other", start, p.synthesized()...)
	case p.isMacro(0) && strings.HasSuffix(p.Peek(0).Text, "EXPORT_METHOD") && p.IsAt(1, "("): // of React Native
		p.At += 2
		return p.method(start, nil, true)
	case in == inInterface:
		p.hoisted = append(p.hoisted, p.item(inFile))
	default:
		return p.item(inFile)
	}
	return nil
}

// field reads a property or an instance variable.
func (p *parser) field(kind string, start uint32) *draft {
	if !p.isWord(0) {
		return nil
	}
	d := p.declaration(inInterface)
	d.Kind, d.Start = kind, start
	return d
}

func (p *parser) synthesized() (made []*draft) {
	for more := true; more && p.isWord(0); more = p.Take(",") {
		name := p.Leaf("field_identifier").As("name")
		var variable *draft
		if p.Take("=") {
			variable = p.Word("field_identifier").As("value")
		}
		made = append(made, p.Node("synthesized", name.Start, name, variable))
	}
	return made
}

// method reads from the selector on. That may be the argument of a macro.
func (p *parser) method(start uint32, result *draft, inMacro bool) *draft {
	parts := []*draft{result}
	for p.isWord(0) && !p.IsAt(1, ":") && (p.isMacro(0) || p.Is("__attribute__")) && !p.IsAt(1, ";", "{") &&
		p.isWord(p.afterParentheses(1)) && !p.isMacro(p.afterParentheses(1)) {
		parts = append(parts, p.attribute())
	}
	if !p.IsAt(1, ":") {
		parts = append(parts, p.Word("selector_part"))
	}
	for p.atKeyword() {
		parts = append(parts, p.keyword())
		at, typ := p.start(), p.methodType()
		for p.Is("__unused") {
			p.Next()
		}
		name := p.Word("identifier").As("declarator")
		parts = append(parts, p.Node("parameter_declaration", at, typ.As("type"), name).As("parameter"))
		for p.isWord(0) && !p.atKeyword() && !p.Peek(0).StartsLine {
			parts = append(parts, p.attribute())
		}
	}
	for p.Is(",", "...") || inMacro && p.Is(")") {
		p.Next()
	}
	parts = append(parts, p.attributes()...)
	if ended := p.Take(";"); p.Is("{") {
		parts = append(parts, p.block().As("body"))
	} else if !ended {
		p.Fail()
	}
	return p.Node("method", start, parts...)
}

// atKeyword reports whether a part of a selector that takes an argument comes next.
func (p *parser) atKeyword() bool { return p.Is(":") || p.isWord(0) && p.IsAt(1, ":") }

// keyword takes a part of a selector with its colon. The word may be empty.
func (p *parser) keyword() *draft {
	defer p.Next()
	if p.Is(":") {
		return p.Node("selector_part", p.start())
	}
	return p.Leaf("selector_part")
}

// methodType reads a type in parentheses, which may be left out.
func (p *parser) methodType() *draft {
	if !p.Is("(") {
		return nil
	}
	end := p.At + p.afterParentheses(0)
	p.Next()
	for p.Is("in", "out") {
		p.Next()
	}
	typ := p.typeDescriptor()
	if p.At < end {
		p.At = end
	} else {
		p.Fail()
	}
	return typ
}

// message reads [receiver selector].
func (p *parser) message() *draft {
	start := p.Next().Start
	var parts []*draft
	if after := p.afterAngles(1); after > 1 && p.isWord(0) && p.isWord(after) { // a class with type arguments
		parts = append(parts, p.Leaf("identifier").As("receiver"))
		p.At += after - 1
	} else {
		parts = append(parts, p.expression().As("receiver"))
	}
	if p.isWord(0) && !p.atKeyword() {
		parts = append(parts, p.Leaf("selector_part"))
	}
	for p.atKeyword() {
		parts = append(parts, p.keyword(), p.expression().As("argument"))
		for p.Take(",") {
			parts = append(parts, p.expression())
		}
	}
	p.Expect("]")
	return p.Node("message", start, parts...)
}

// atExpression reads a literal or a keyword that starts with @.
func (p *parser) atExpression() *draft {
	switch t := p.Next(); {
	case t.Text == "@selector":
		p.At += p.afterParentheses(0)
		return p.Node("selector_expression", t.Start)
	case t.Text == "@protocol" && p.Is("("):
		return p.Node("other", t.Start, p.enclosed(")", p.protocolName)...)
	case p.Is("(") && t.Text != "@": // as @encode(int), and macros such as @weakify(self)
		name := &draft{Kind: "identifier", Field: "function", Start: t.Start + 1, End: t.End()}
		return p.Node("call_expression", t.Start, name, p.arguments().As("arguments"))
	case t.Text != "@":
		return p.Node("object_literal", t.Start)
	case !p.Is("(", "[", "{"):
		return p.Node("object_literal", t.Start, p.Nested(p.unary))
	default:
		closer := string(")]}"[strings.Index("([{", p.Peek(0).Text)])
		return p.Node("object_literal", t.Start, p.enclosed(closer, p.argument)...)
	}
}

func (p *parser) protocolName() *draft { return p.Word("protocol_name") }

// blockLiteral reads ^result(parameters) {...}.
func (p *parser) blockLiteral() *draft {
	start := p.Next().Start
	for p.isWord(0) || p.Is("*") {
		p.At += p.afterAngles(1)
	}
	return p.lambda(start)
}
