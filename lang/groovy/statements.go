package groovy

import (
	"graph/parse/token"
)

// statement keeps only the structure that binds names: a condition and its branches are statements in a row.
func (p *parser) statement() *draft {
	switch start := p.Peek(0).Start; {
	case p.Take(";", "else", "do", "finally", "throw", "assert", "default", "yield", ":", "->", ","):
		return nil
	case p.Take("break", "continue"):
		if p.wordOnLine(0) {
			p.Next()
		}
		return nil
	case p.Peek(0).Kind == token.Word && p.IsAt(1, ":") && !p.IsAt(-1, "case"): // a label
		p.At += 2
		return nil
	case p.Take("case"):
		return p.expression()
	case p.Is("if", "while", "switch", "synchronized", "try") && p.IsAt(1, "("):
		p.Next()
		return p.group(start, p.enclosed(")")...)
	case p.Take("try"), p.Is("{") && !p.hasParameters():
		return p.block("block", "")
	case p.Is("for", "catch") && p.IsAt(1, "("):
		return p.binder(start)
	case p.Take("return"):
		if p.Peek(0).StartsLine || p.Is("}", ";") {
			return nil
		}
		return p.Node("return_statement", start, p.command())
	case p.Is("this", "super") && p.IsAt(1, "("):
		return p.Node("explicit_constructor_invocation", start, p.Leaf(p.Peek(0).Text).As("constructor"), p.arguments())
	}
	if declaration := p.declaration(); declaration != nil {
		return declaration
	}
	return p.command()
}

// binder reads a loop or a catch, whose variable holds in the statement that follows.
func (p *parser) binder(start uint32) *draft {
	keyword, open := p.Peek(0), p.At+1
	p.At += 2
	p.modifiers()
	var typ *draft
	if keyword.Text == "catch" && !p.IsAt(1, ")") {
		typ = p.types("catch_type")
	} else {
		typ = p.declaredType()
	}
	switch name := p.Leaf("identifier").As("name"); {
	case keyword.Text == "catch":
		parameter := p.Node("catch_formal_parameter", start, typ, name)
		p.Expect(")")
		return p.Node("catch_clause", start, parameter, p.Nested(p.statement))
	case p.Take("in", ":"):
		over := p.expression().As("value")
		p.Expect(")")
		return p.Node("enhanced_for_statement", start, typ, name, over, p.Nested(p.statement))
	}
	p.At = open + 1
	header := p.Until(p.statement, ")", "}")
	p.Expect(")")
	return p.Node("for_statement", start, append(header, p.Nested(p.statement))...)
}

// command is an expression, or a call with no parentheses: run a, b.
func (p *parser) command() *draft {
	n := p.expression()
	for n != nil && (n.Kind == "identifier" || n.Kind == "field_access") && p.startsArgument() {
		start := p.Peek(0).Start
		n = p.call(n, p.argumentList(start, p.items()))
		if p.wordOnLine(0) && !p.Is("else") { // take a with b
			n = p.Node("field_access", n.Start, n, p.Leaf("identifier"))
		}
	}
	return n
}

func (p *parser) startsArgument() bool {
	t := p.Peek(0)
	return !t.StartsLine && (t.Kind != token.Symbol && !p.Is("else") || p.Is("!", "~"))
}

// items reads what commas join. A key is no use of a name, and stays in a node of its own.
func (p *parser) items() (all []*draft) {
	for more := true; more && !p.Is(")", "]"); more = p.Take(",") {
		start := p.Peek(0).Start
		if p.Peek(0).Kind == token.Word && p.IsAt(1, ":", "=") || p.Is("*") && p.IsAt(1, ":") {
			p.Next()
		}
		var item *draft
		if !p.Is(":", "=") {
			item = p.command()
		}
		if p.Take("=") {
			item = p.expression()
		} else if p.Take(":") && !p.Is("]") {
			item = p.Node("element_value_pair", start, item, p.expression())
		}
		all = append(all, item)
	}
	return all
}

// enclosed reads items from an opening bracket to its closer.
func (p *parser) enclosed(closer string) (all []*draft) {
	p.Next()
	p.Until(func() *draft {
		if declaration := p.declaration(); declaration != nil {
			all = append(all, declaration)
		} else if !p.Take(";") {
			all = append(all, p.items()...)
		}
		return nil
	}, closer, "}")
	p.Expect(closer)
	return all
}

func (p *parser) arguments() *draft { return p.argumentList(p.Peek(0).Start, p.enclosed(")")) }

// argumentList joins the named arguments into one, as Groovy passes them in a map.
func (p *parser) argumentList(start uint32, items []*draft) *draft {
	var arguments []*draft
	var named *draft
	for _, item := range items {
		switch {
		case item == nil || item.Kind != "element_value_pair":
			arguments = append(arguments, item)
		case named == nil:
			named = item
			arguments = append([]*draft{named}, arguments...)
		default:
			named.Children, named.End = append(named.Children, item), item.End
		}
	}
	return p.Node("argument_list", start, arguments...).As("arguments")
}
