// Package grammar parses Objective-C and Objective-C++, for which no tree-sitter grammar has a Go module.
//
// The C and C++ in a file get the nodes that the C++ grammar would give them, so that one table reads both.
// Conditionals have been settled beforehand. Macros are known only by their spelling and where they stand,
// and an unknown one is no syntax error.
package grammar

import (
	"slices"
	"strings"

	"graph/parse/syntax"
	"graph/parse/token"
)

type draft = syntax.Draft

// New adds the nodes of Objective-C to those of the C++ grammar.
func New(cpp *syntax.Grammar, plusPlus bool) *syntax.Grammar {
	kinds := []string{
		"other", "macro_attribute", "class_interface", "protocol_declaration", "class_extension", "member_list",
		"method", "selector_part", "property", "instance_variable", "synthesized", "message", "selector_expression",
		"protocol_name", "object_type", "object_literal", "module_import",
	}
	fields := []string{"superclass", "protocol", "type_parameter", "parameter", "receiver"}
	lexer := token.Lexer{Special: special, Operators: []string{
		"...", "::", "->", "++", "--", "==", "!=", "<=", ">=", "&&", "||", "<<=", "<<", "+=", "-=", "*=", "/=", "%=",
		"&=", "|=", "^=",
	}}
	return syntax.Handwritten(slices.Concat(cpp.Kinds, kinds), slices.Concat(cpp.Fields, fields), lexer,
		func(d *syntax.Drafter) *draft { return (&parser{Drafter: d, plusPlus: plusPlus}).file() })
}

// special reads a directive, and a keyword such as @end, as one symbol.
func special(rest string, _ token.Token) (token.Kind, int) {
	switch rest[0] {
	case '/':
		return token.Comment, token.SlashComment(rest)
	case '"', '\'':
		return token.String, quoted(rest)
	case '@':
		if strings.HasPrefix(rest, `@"`) {
			return token.String, 1 + quoted(rest[1:])
		}
		if len(rest) > 1 && rest[1] <= '9' {
			return token.Symbol, 1
		}
		return token.Symbol, 1 + token.WordLength(rest[1:])
	case '#':
		end := token.RestOfLine(rest)
		for end < len(rest) && rest[end-1] == '\\' {
			end += 1 + token.RestOfLine(rest[end+1:])
		}
		return token.Symbol, len(strings.TrimRight(rest[:end], " \t"))
	case 'R':
		if mark, _, raw := strings.Cut(rest[:min(len(rest), 18)], "("); raw && strings.HasPrefix(mark, `R"`) {
			return token.String, token.Through(rest, len(mark), ")"+mark[2:]+`"`)
		}
	}
	return token.Symbol, 0
}

// quoted ends a string that was left open with its line.
func quoted(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return i
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

type parser struct {
	*syntax.Drafter
	plusPlus bool
	// hoisted are the nodes that belong to the file wherever they stand: directives, and the C within an @interface.
	hoisted []*draft
}

func (p *parser) file() *draft {
	p.Tokens = slices.DeleteFunc(p.Tokens, func(t token.Token) bool {
		if t.Text[0] == '#' {
			p.hoisted = append(p.hoisted, directive(t))
		}
		return t.Text[0] == '#' || t.Text == `\`
	})
	items := p.Until(func() *draft { return p.item(inFile) })
	items = slices.DeleteFunc(append(items, p.hoisted...), func(d *draft) bool { return d == nil })
	slices.SortStableFunc(items, func(a, b *draft) int { return int(a.Start) - int(b.Start) })
	return p.Node("translation_unit", 0, items...)
}

// directive reads an #include or a #define.
func directive(t token.Token) *draft {
	part := func(kind, field string, from, to int) *draft {
		return &draft{Kind: kind, Field: field, Start: t.Start + uint32(from), End: t.Start + uint32(to)}
	}
	afterSpace := func(at int) int { return len(t.Text) - len(strings.TrimLeft(t.Text[at:], " \t")) }
	word, end := afterSpace(1), len(t.Text)
	name := afterSpace(word + token.WordLength(t.Text[word:]))
	whole := part("preproc_include", "", 0, end)
	if !strings.HasPrefix(t.Text[word:], "define") {
		whole.Children = []*draft{part("system_lib_string", "path", name, end)}
		return whole
	}
	body := name + token.WordLength(t.Text[name:])
	whole.Kind, whole.Children = "preproc_def", []*draft{part("identifier", "name", name, body)}
	if length := strings.IndexByte(t.Text[body:], ')') + 1; length > 0 && t.Text[body] == '(' {
		whole.Children = append(whole.Children, part("preproc_params", "parameters", body, body+length))
		body += length
	}
	if body = afterSpace(body); body < end {
		whole.Children = append(whole.Children, part("preproc_arg", "value", body, end))
	}
	return whole
}

func (p *parser) start() uint32 { return p.Peek(0).Start }

func (p *parser) isWord(ahead int) bool { return p.Peek(ahead).Kind == token.Word }

// isName reports whether a token is a word that is no keyword.
func (p *parser) isName(ahead int) bool {
	return p.isWord(ahead) && !isKeyword(p.Peek(ahead).Text) && !isQualifier(p.Peek(ahead).Text) &&
		!isPrimitive(p.Peek(ahead).Text)
}

// isMacro reports whether a token is spelled as a macro: in upper case, with an underscore.
func (p *parser) isMacro(ahead int) bool {
	word := p.Peek(ahead).Text
	return p.isWord(ahead) && strings.Contains(word, "_") && strings.ToUpper(word) == word
}

// atBoundary reports whether what comes next can only start or end a method. No bracket reaches past that.
func (p *parser) atBoundary() bool {
	start := p.start()
	return p.Done() || p.Is("@end", "@implementation", "@interface", "@property") ||
		p.Is("-", "+") && p.IsAt(1, "(") && start > 0 && p.Source[start-1] == '\n'
}

// enclosed reads from an opening bracket through its closer. It passes over the tokens at which a step takes nothing,
// as a macro may be given anything.
func (p *parser) enclosed(closer string, step func() *draft) (made []*draft) {
	for p.Next(); !p.atBoundary() && !p.Is(")", "]", "}"); {
		at := p.At
		if made = append(made, p.Nested(step)); p.At == at {
			p.Next()
		}
	}
	p.Expect(closer)
	return made
}

// group is enclosed as a node.
func (p *parser) group(kind, closer string, step func() *draft) *draft {
	start := p.start()
	return p.Node(kind, start, p.enclosed(closer, step)...)
}

// lookahead bounds the tokens that are looked at to tell one construct from another.
const lookahead = 256

// afterParentheses is the place after the parentheses that open at a place, or else that place.
func (p *parser) afterParentheses(open int) int {
	for i, depth := open, 0; p.IsAt(open, "(") && i < open+lookahead; i++ {
		if p.IsAt(i, "(") {
			depth++
		} else if p.IsAt(i, ")") {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return open
}

// afterAngles is the place after the type arguments or protocols that open at a place, or else that place.
func (p *parser) afterAngles(open int) int {
	for i, depth := open, 0; p.IsAt(open, "<") && i < open+lookahead; i++ {
		switch kind := p.Peek(i).Kind; {
		case p.IsAt(i, "<"):
			depth++
		case p.IsAt(i, ">"):
			if depth--; depth == 0 {
				return i + 1
			}
		case p.IsAt(i, "("):
			i = max(i, p.afterParentheses(i)-1)
		case p.IsAt(i, "&&") && p.IsAt(i+1, ">", ",", "..."), p.IsAt(i, "[") && p.IsAt(i+1, "]"):
			if p.IsAt(i, "[") {
				i++
			}
		case kind != token.Word && kind != token.Number && !p.IsAt(i, ",", "*", "&", "::", ":", "...", "="):
			return open
		}
	}
	return open
}

// afterName is the place after a name such as a::b<c>.
func (p *parser) afterName(i int) int {
	if p.IsAt(i, "::") {
		i++
	}
	for p.isWord(i) {
		if i = p.afterAngles(p.afterAngles(i + 1)); !p.IsAt(i, "::") { // type arguments, and then protocols
			break
		}
		i++
	}
	return i
}

// attribute takes a word with its arguments, if it has any.
func (p *parser) attribute() *draft {
	start := p.start()
	p.At += p.afterParentheses(1)
	return p.Node("macro_attribute", start)
}

// skipStandardAttributes passes over [[noreturn]] and its like, which differ from a message in having no selector.
func (p *parser) skipStandardAttributes() {
	for p.Is("[") && p.IsAt(1, "[") && (p.IsAt(p.afterName(2), "]", ",") || p.IsAt(2, "deprecated")) {
		p.Skip()
	}
}

// attributes takes the words that follow a declarator on its line, and the macros after that up to its end.
func (p *parser) attributes() (made []*draft) {
	for p.isWord(0) && !p.Is("in") && (!p.Peek(0).StartsLine || p.isMacro(0) || p.Is("__attribute__")) {
		if p.Is("override", "final") {
			made = append(made, p.Leaf("virtual_specifier"))
		} else {
			made = append(made, p.attribute())
		}
	}
	return made
}
