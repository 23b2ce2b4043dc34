package clike

import (
	"slices"
	"strings"

	e "graph/parse/extract"
)

// conditional is an #if that is open. Its branches are all read, one after
// another, unless they are halves of one construct. Then only one is: the one for a build that defines nothing.
type conditional struct {
	// open lists the brackets that are open where it starts, which is at the offset start and the token first.
	open         []int32
	start, first int
	// tokens counts those before the last branch that was read.
	tokens int
	// skip is set within a branch that is left out, and done if all that follow are.
	skip, done bool
	// halves says that done is set for the sake of a half, and byDefault that the first branch needs nothing defined.
	halves, byDefault bool
}

// heldDirective is an #include or #define, which the grammar takes only between statements.
type heldDirective struct{ start, end, before int }

func (p *preparer) skipping() bool {
	return len(p.conditionals) > 0 && p.conditionals[len(p.conditionals)-1].skip
}

// directiveEnd is the end of a directive's last line.
func directiveEnd(text string, i int) int {
	for {
		at := strings.IndexAny(text[i:], "\n/\"")
		if at < 0 {
			return len(text)
		}
		switch i += at; text[i] {
		case '"':
			_, i = scan(text, i)
		case '/':
			i = max(commentEnd(text, i), i+1)
		default:
			if !strings.HasSuffix(strings.TrimRight(text[:i], " \t"), `\`) {
				return i
			}
			i++
		}
	}
}

// directive blanks or holds the directive at an offset, and returns its end.
func (p *preparer) directive(start int) int {
	end := directiveEnd(p.text, start)
	line := strings.TrimLeft(p.text[start+1:end], " \t")
	name := line[:e.WordEnd(line, 0)]
	rest := strings.TrimLeft(line[len(name):], " \t")
	switch name {
	case "if", "ifdef", "ifndef":
		holds, known := p.decide(name, rest)
		outer := p.skipping()
		p.conditionals = append(p.conditionals, conditional{
			open: slices.Clone(p.open), start: start, first: len(p.tokens), tokens: len(p.tokens),
			skip: outer || known && !holds, done: outer || known && holds,
			byDefault: name == "ifndef" ||
				name == "if" && (!strings.HasPrefix(rest, "defined") || strings.Contains(rest, "!")),
		})
	case "else", "elif", "elifdef", "elifndef":
		p.nextBranch(name == "else")
	case "endif":
		p.blankText(start, end)
		p.endConditional(start, end)
		return end
	case "include", "import", "include_next":
		if closer := strings.IndexAny(rest[min(1, len(rest)):], "\">\n"); closer > 0 && !p.skipping() &&
			strings.IndexByte(`"<`, rest[0]) >= 0 {
			p.blankText(start+1, end-len(rest))
			p.blankText(end-len(rest)+closer+2, end)
			if name != "import" || rest != line[len(name):] {
				copy(p.out[start+1:], "include")
				p.held = append(p.held, heldDirective{start, end, len(p.tokens)})
				return end
			}
		}
	case "define":
		if body := macroBody(rest); body > 0 && !p.skipping() {
			p.flatten(end-len(rest), end-len(rest)+body, end)
			p.held = append(p.held, heldDirective{start, end, len(p.tokens)})
			return end
		}
	}
	p.blankText(start, end)
	return end
}

// decide settles the conditions that depend only on the language being read.
func (p *preparer) decide(directive, condition string) (holds, known bool) {
	condition = strings.TrimSpace(condition[:strings.IndexByte(condition+"/", '/')])
	negated := directive == "ifndef" || strings.HasPrefix(condition, "!")
	switch strings.Trim(strings.TrimPrefix(strings.TrimPrefix(condition, "!"), "defined"), " ()") {
	case "0", "__ASSEMBLER__", "__ASSEMBLY__":
		return negated, true
	case "__OBJC__":
		return p.objC != negated, true
	case "__cplusplus":
		return p.plusPlus != negated, true
	}
	return false, false
}

func (p *preparer) nextBranch(isLast bool) {
	if len(p.conditionals) == 0 {
		return
	}
	c := &p.conditionals[len(p.conditionals)-1]
	if last := len(p.tokens) - 1; last >= c.tokens && !c.done {
		c.halves = !slices.Equal(p.open, c.open) || !p.endsConstruct(last) ||
			c.first > 0 && p.tokens[c.first-1].kind == '=' && p.tokens[last].kind == ';'
		c.done = c.halves
	}
	if isLast && c.halves && !c.byDefault {
		p.dropHalf(c)
		c.done, c.halves = false, false
	}
	if c.skip = c.done; !c.done {
		c.tokens = len(p.tokens)
	}
}

// endsConstruct reports whether a token can be the last of a statement, a declaration or an item of a list.
func (p *preparer) endsConstruct(i int) bool {
	return strings.IndexByte(";},", p.tokens[i].kind) >= 0 || p.objC && p.spelling(i) == "end"
}

// dropHalf takes back the branch that was read last, but for the whole statements that it starts with.
func (p *preparer) dropHalf(c *conditional) {
	from := c.tokens
	whole := len(p.open) >= len(c.open) && slices.Equal(p.open[:len(c.open)], c.open) &&
		(from == 0 || strings.IndexByte(";{}", p.tokens[from-1].kind) >= 0)
	for i := from; whole && i < len(p.tokens); i++ {
		if kind := p.tokens[i].kind; kind == '(' || kind == '[' || kind == '{' {
			if whole = p.closer(i) > i; whole {
				i = p.closer(i)
			}
		}
		if kind := p.tokens[i].kind; kind == ';' || kind == '}' {
			from = i + 1
		}
	}
	p.blank(from, len(p.tokens)-1)
	for i := range p.held {
		p.held[i].before = min(p.held[i].before, from)
	}
	p.tokens, p.open = p.tokens[:from], append(p.open[:0], c.open...)
}

// endConditional puts braces around branches that are each the body of an "if" or a "do".
func (p *preparer) endConditional(start, end int) {
	last := len(p.conditionals) - 1
	if last < 0 {
		return
	}
	c := p.conditionals[last]
	p.conditionals = p.conditionals[:last]
	if c.first == 0 || c.tokens == c.first || c.done || !slices.Equal(p.open, c.open) {
		return
	}
	rest := strings.TrimLeft(p.text[end:], " \t\n")
	if p.spelling(c.first-1) == "do" || p.kind(c.first-1) == ')' && rest[:e.WordEnd(rest, 0)] == "else" {
		p.out[c.start], p.out[start] = '{', '}'
	}
}

// macroBody is where the body starts of a macro that becomes a node, or 0. Those
// are the macros with parameters, those that open a namespace or call a function,
// and the other names for one.
func macroBody(definition string) int {
	end := e.WordEnd(definition, 0)
	if end == 0 || end == len(definition) {
		return 0
	}
	if definition[end] == '(' {
		return strings.IndexByte(definition, ')') + 1
	}
	value := strings.TrimLeft(definition[end:], " \t")
	if strings.HasPrefix(strings.TrimLeft(value, " \t\n\\"), "namespace ") || callsFunction(value) {
		return end
	}
	if value == "" || value[0] <= '9' || e.WordEnd(value, 0) != len(value) || value == definition[:end] ||
		!hasLowerCase(value) || !hasLowerCase(definition[:end]) || classOf(value) != plainWord {
		return 0
	}
	return end
}

// callsFunction reports whether some text holds a call of a name that is spelled like no macro.
func callsFunction(text string) bool {
	var end int
	for i := 0; i < len(text); i = end {
		if end = commentEnd(text, i); end > i {
			continue
		}
		var kind byte
		kind, end = scan(text, i)
		switch word := text[i:end]; {
		case kind == '[' && strings.HasPrefix(text[end:], "["), classOf(word) == attribute:
			return false
		case kind == wordToken && strings.HasPrefix(text[end:], "(") && word[0] != '_' && hasLowerCase(word) &&
			classOf(word) == plainWord && !e.OneOf(word, "defined", "offsetof", "alignof", "noexcept"):
			return true
		}
	}
	return false
}

func hasLowerCase(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return r >= 'a' && r <= 'z' })
}

// flatten cuts a macro down to its name and a body of filler, as comments and
// named variadic parameters defeat the grammar. The extractor reads the original.
func (p *preparer) flatten(name, body, end int) {
	for i := e.WordEnd(p.text, name) + 1; i < end; i++ {
		switch c := p.text[i]; {
		case c == '\n':
			if p.out[i-1] != '\n' {
				p.out[i-1] = '\\'
			}
		case i < body-1:
			p.out[i] = ' '
		case i >= body && c > ' ':
			p.out[i] = '0'
		}
	}
}

// dropStrayDirectives blanks the held directives that stand within a statement.
func (p *preparer) dropStrayDirectives() {
	for _, d := range p.held {
		if !p.tokens[d.before].opensStatement {
			p.blankText(d.start, d.end)
		}
	}
}
