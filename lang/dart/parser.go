package dart

import (
	"strings"

	"graph/parse/syntax"
	"graph/parse/token"
)

type draft = syntax.Draft

const (
	kinds = `program import export part library uri label optional_name annotation
		class extension typedef enum_constant representation type_parameter members
		function constructor constructor_call lambda parameter field_parameter variables variable
		block if for loop while catch return exit switch case group
		identifier this super member call argument index generic cascade cascade_target shorthand
		assignment binary unary await cast is parenthesized spread list map entry record string number boolean null
		type_name function_type record_type
		binder object_pattern list_pattern map_pattern field_pattern patterns`
	fields = `name type body value parameter type_parameter argument condition then else pattern
		extends with on implements prefix show hide`
)

func grammar() *syntax.Grammar {
	tokens := lexer()
	return syntax.Handwritten(strings.Fields(kinds), append([]string{""}, strings.Fields(fields)...), tokens,
		func(d *syntax.Drafter) *draft {
			p := &parser{Drafter: d, lexer: tokens, closers: matchBrackets(d.Tokens)}
			return p.Node("program", 0, p.Until(p.topLevel)...)
		})
}

// parser never backtracks. It tells a declaration from an expression by looking past types and brackets.
type parser struct {
	*syntax.Drafter
	lexer token.Lexer
	// closers holds, for each token that opens a bracket, the index of the one that closes it.
	closers []int32
	// bodyFollows is set where a { or => after parentheses belongs to an outer construct, and makes no lambda.
	bodyFollows bool
}

func matchBrackets(tokens []token.Token) []int32 {
	closers := make([]int32, len(tokens))
	var open []int
	for i, t := range tokens {
		switch t.Text {
		case "(", "[", "{":
			open, closers[i] = append(open, i), int32(len(tokens))
		case ")", "]", "}":
			if last := len(open) - 1; last >= 0 {
				open, closers[open[last]] = open[:last], int32(i)
			}
		}
	}
	return closers
}

// pastBracket is how far ahead the token lies that follows the bracket which opens so far ahead.
func (p *parser) pastBracket(ahead int) int { return int(p.closers[p.At+ahead]) + 1 - p.At }

// encloses reports whether parentheses come next that hold one of some tokens outside all inner brackets.
func (p *parser) encloses(texts ...string) bool {
	for at := 1; p.Is("(") && at < p.pastBracket(0); at++ {
		if p.IsAt(at, "(", "[", "{") {
			at = p.pastBracket(at) - 1
		} else if p.IsAt(at, texts...) {
			return true
		}
	}
	return false
}

func (p *parser) start() uint32 { return p.Peek(0).Start }

// touches reports whether no space comes before a token.
func (p *parser) touches(ahead int) bool { return p.Peek(ahead).Start == p.Peek(ahead-1).End() }

// isName reports whether a token is a word that is not reserved.
func (p *parser) isName(ahead int) bool {
	switch t := p.Peek(ahead); t.Text {
	case "assert", "break", "case", "catch", "class", "const", "continue", "default", "do", "else", "enum", "extends",
		"false", "final", "finally", "for", "if", "in", "is", "new", "null", "rethrow", "return", "super", "switch",
		"this", "throw", "true", "try", "var", "while", "with":
		return false
	default:
		return t.Kind == token.Word
	}
}

func (p *parser) name() *draft { return p.Word("identifier").As("name") }

// bracketed repeats a step between the bracket that comes next and its closer.
func (p *parser) bracketed(opener, closer string, step func() *draft) []*draft {
	if !p.Take(opener) {
		p.Fail()
		return nil
	}
	outer := p.bodyFollows
	p.bodyFollows = false
	all := p.Until(step, closer, "}")
	p.bodyFollows = outer
	p.Expect(closer)
	return all
}

// list is bracketed for items that commas divide.
func (p *parser) list(opener, closer string, item func() *draft) []*draft {
	return p.bracketed(opener, closer, func() *draft {
		made := item()
		if !p.Is(closer) {
			p.Expect(",")
		}
		return made
	})
}

// commas reads items that commas divide and no bracket ends.
func (p *parser) commas(field string, item func() *draft) (all []*draft) {
	for more := true; more; more = p.Take(",") {
		all = append(all, item().As(field))
	}
	return all
}

// before reads something that a body or an arrow follows.
func (p *parser) before(step func() *draft) *draft {
	outer := p.bodyFollows
	p.bodyFollows = true
	defer func() { p.bodyFollows = outer }()
	return step()
}

// pastType is how far ahead the token after a type lies, or 0 if no type starts there.
func (p *parser) pastType(at, depth int) int {
	switch {
	case p.isFunctionType(at):
	case p.IsAt(at, "("):
		at = p.pastBracket(at)
	case !p.isName(at):
		return 0
	default:
		if at++; p.IsAt(at, ".") && p.isName(at+1) {
			at += 2
		}
		at = max(at, p.pastTypeArguments(at, depth))
	}
	for {
		if p.IsAt(at, "?") {
			at++
		}
		if !p.isFunctionType(at) {
			return at
		}
		if at = max(at+1, p.pastTypeArguments(at+1, depth)); !p.IsAt(at, "(") {
			return 0
		}
		at = p.pastBracket(at)
	}
}

func (p *parser) isFunctionType(at int) bool { return p.IsAt(at, "Function") && p.IsAt(at+1, "(", "<") }

// pastTypeArguments is pastType for type arguments or parameters.
func (p *parser) pastTypeArguments(at, depth int) int {
	if !p.IsAt(at, "<") || depth > maxNesting {
		return 0
	}
	for {
		if at = p.pastType(at+1, depth+1); at > 0 && p.IsAt(at, ">") {
			return at + 1
		} else if at == 0 || !p.IsAt(at, ",", "extends") {
			return 0
		}
	}
}

// declaredType takes a type only if the name of what has it follows.
func (p *parser) declaredType() *draft {
	if at := p.pastType(0, 0); at > 0 && (p.isName(at) && !p.isOperatorWord(at) || p.IsAt(at, "this", "super")) {
		return p.typ().As("type")
	}
	return nil
}

// isOperatorWord reports whether a word that may also be a name goes on with an expression or a pattern.
func (p *parser) isOperatorWord(at int) bool {
	return p.IsAt(at, "as", "when") && !p.IsAt(at+1, "=", ";", ",", ")", "}", "]", "in", "=>") &&
		(!p.IsAt(at+1, "(", "<") || p.Peek(at).End() < p.Peek(at+1).Start)
}

func (p *parser) typ() *draft { return p.typeWith(func() { p.Take("?") }) }

// testedType is the type after is or as, where a question mark may start a conditional instead.
func (p *parser) testedType() *draft {
	return p.typeWith(func() {
		if p.Is("?") && (!p.startsExpression(1) || p.touches(0) && !p.touches(1)) {
			p.Next()
		}
	})
}

func (p *parser) typeWith(nullable func()) (typ *draft) {
	start := p.start()
	if p.Is("(") {
		typ = p.Node("record_type", start, p.parameters(true)...)
	} else if !p.isFunctionType(0) {
		if typ = p.Word("type_name"); typ != nil && p.Is(".") && p.isName(1) {
			p.Next()
			typ = p.Node("member", start, typ, p.name())
		}
		if typ != nil && p.Is("<") {
			typ = p.Node("generic", start, append([]*draft{typ}, p.typeArguments()...)...)
		}
	}
	for nullable(); p.isFunctionType(0); nullable() {
		p.Next()
		typ = p.functionType(start, typ, true)
	}
	return typ
}

func (p *parser) functionType(start uint32, result *draft, unnamed bool) *draft {
	p.typeParameters()
	return p.Node("function_type", start, append([]*draft{result.As("type")}, p.parameters(unnamed)...)...)
}

func (p *parser) typeArguments() []*draft {
	return p.list("<", ">", func() *draft { return p.typ().As("argument") })
}

func (p *parser) typeParameters() []*draft {
	if !p.Is("<") {
		return nil
	}
	return p.list("<", ">", func() *draft {
		start, parts := p.start(), append(p.annotations(), p.name())
		if p.Take("extends") {
			parts = append(parts, p.typ().As("type"))
		}
		return p.Node("type_parameter", start, parts...).As("type_parameter")
	})
}

// parameters flattens the optional and named ones, and gives the latter a label. In a type they may be unnamed.
func (p *parser) parameters(unnamed bool) (all []*draft) {
	next := func(kind string) func() *draft {
		return func() *draft {
			all = append(all, p.parameter(kind, unnamed))
			return nil
		}
	}
	p.list("(", ")", func() *draft {
		switch {
		case p.Is("{"):
			p.list("{", "}", next("label"))
		case p.Is("["):
			p.list("[", "]", next("optional_name"))
		default:
			next("identifier")()
		}
		return nil
	})
	return all
}

func (p *parser) parameter(nameKind string, unnamed bool) *draft {
	start, kind, parts := p.start(), "parameter", p.annotations()
	p.modifiers()
	var typ, owner, name *draft
	if unnamed {
		typ = p.typ()
	} else {
		typ = p.declaredType()
	}
	if p.Is("this", "super") {
		kind, owner = "field_parameter", p.Leaf(p.Peek(0).Text)
		p.Expect(".")
	}
	if !unnamed || p.isName(0) {
		name = p.Word(nameKind).As("name")
	}
	if p.Is("(", "<") { // a function, in the older form
		typ = p.functionType(start, typ, false)
		p.Take("?")
	}
	parts = append(parts, typ.As("type"), owner, name)
	if p.Take("=", ":") {
		parts = append(parts, p.expression().As("value"))
	}
	return p.Node(kind, start, parts...).As("parameter")
}

// modifiers takes the words before a declaration, and reports whether there were any.
func (p *parser) modifiers() bool {
	at := p.At
	for p.Is("final", "const", "var") || p.Is("static", "late", "required", "external",
		"abstract", "covariant", "base", "sealed", "interface", "augment") &&
		(p.Peek(1).Kind == token.Word && !p.IsAt(1, "is", "as", "in") || p.IsAt(1, "(") && !p.touches(1)) {
		p.Next()
	}
	return p.At > at
}

func (p *parser) annotations() (all []*draft) {
	for p.Is("@") {
		start := p.Next().Start
		name := p.Word("identifier")
		for name != nil && p.Take(".") {
			name = p.Node("member", name.Start, name, p.name())
		}
		if p.Is("<") {
			p.typeArguments()
		}
		parts := []*draft{name}
		if p.Is("(") && p.touches(0) { // or else a record type follows
			parts = append(parts, p.arguments()...)
		}
		all = append(all, p.Node("annotation", start, parts...))
	}
	return all
}
