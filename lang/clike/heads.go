package clike

import "strings"

// The head of a declaration is its run of words up to the name. It has room
// for one type and one name, so any further word is an attribute macro.

type wordClass uint8

const (
	plainWord wordClass = iota
	specifier
	primitive
	tag
	// computed types and attributes are followed by parentheses.
	computed
	attribute
	keyword
)

func classOf(word string) wordClass {
	switch word {
	case "static", "const", "extern", "inline", "volatile", "register", "typedef", "restrict", "_Noreturn", "_Atomic",
		"__extension__", "constexpr", "thread_local":
		return specifier
	case "void", "int", "char", "long", "short", "unsigned", "signed", "float", "double", "bool", "auto":
		return primitive
	case "struct", "union", "enum":
		return tag
	case "typeof", "__typeof__", "__typeof", "typeof_unqual", "_BitInt", "decltype":
		return computed
	case "__attribute__", "__attribute", "__declspec", "alignas", "_Alignas", "_Pragma", "__launch_bounds__":
		return attribute
	case "if", "else", "for", "while", "do", "switch", "case", "default", "return", "goto", "break",
		"continue", "sizeof":
		return keyword
	}
	return plainWord
}

func (p *preparer) classOf(i int) wordClass {
	word := p.spelling(i)
	if !p.plusPlus {
		return classOf(word)
	}
	switch word {
	case "virtual", "explicit", "friend", "consteval", "constinit", "mutable", "typename", "override", "final":
		return specifier
	case "class":
		return tag
	case "new", "delete", "throw", "try", "catch", "using", "namespace", "template", "public", "private", "protected",
		"noexcept", "requires",
		"concept", "static_assert", "co_await", "co_return", "co_yield", "and", "or", "not":
		return keyword
	}
	return classOf(word)
}

// The scores of a word that is spelled like any name, LIKE_THIS, and __like_this.
const (
	ordinary = iota
	upperCase
	reserved
)

// macroScore says how much a word is spelled like a macro.
func (p *preparer) macroScore(i int) int {
	word := p.spelling(i)
	switch {
	case strings.HasPrefix(word, "__") && word[len(word)-1] > '9' && !strings.HasSuffix(word, "_t"):
		return reserved
	case len(word) > 2 && !hasLowerCase(word):
		return upperCase
	}
	return ordinary
}

// word is a type or a name, with its qualifiers, type arguments and parentheses.
type word struct {
	first, last int
	// args indexes the opening parenthesis, or is 0.
	args       int
	macroScore int
	// stars counts the pointer marks before the word.
	stars             int
	isType, qualified bool
	// starred marks a word with a pointer mark somewhere after it.
	starred bool
}

type head struct {
	words []word
	// stop is the first token after the words.
	stop int
	// record is the keyword of a struct, class, union or enum whose body opens at stop, and class its name.
	record, class string
}

// head reads the words that start at a token. The next call overwrites them.
func (p *preparer) head(i, end int) head {
	h, stars := head{words: p.words[:0]}, 0
	for ; i < end && h.record == "" && len(h.words) < 32; i++ {
		kind, class := p.kind(i), plainWord
		if kind == wordToken {
			class = p.classOf(i)
		}
		w := word{first: i, last: i, stars: stars, isType: true}
		switch {
		case kind == '&' && p.followsParameters(h.words): // as in "f() &&"
			end = i
			i--
			continue
		case kind == '*' || kind == '&':
			stars++
			for j := range h.words {
				h.words[j].starred = true
			}
			continue
		case kind == '[' && p.kind(i+1) == '[':
			i = p.closer(i)
			continue
		case kind == goneToken || class == specifier:
			continue
		case class == attribute && p.kind(i+1) == '(':
			last := p.closer(i + 1)
			p.blank(i, last)
			i = last
			continue
		case class == keyword || kind != wordToken && (!p.plusPlus || kind != scopeToken && kind != '~'):
			end = i
			i--
			continue
		case class == tag:
			w.last = p.tagged(i, end, &h)
		case class == computed && p.kind(i+1) == '(':
			w.last = p.closer(i + 1)
			if p.spelling(i) != "decltype" { // the grammars lack it, so it is left as the name of a type
				p.blank(i+1, w.last)
			}
		case class != primitive:
			if w = p.name(w); len(h.words) == 0 && p.isTypeMacro(w) {
				p.blank(w.args, w.last)
				w.args = 0
			}
		}
		h.words, i = append(h.words, w), w.last
	}
	h.stop, p.words = min(i, end), h.words
	return h
}

func (p *preparer) followsParameters(words []word) bool {
	last := len(words) - 1
	return last >= 0 && words[last].args > 0 && words[last].macroScore == ordinary
}

// isTypeMacro reports whether a word is like the ElfW(Sym) of "ElfW(Sym) *symbol".
func (p *preparer) isTypeMacro(w word) bool {
	next := w.last + 1
	return p.plusPlus && w.args > 0 && w.last == w.args+2 && w.macroScore == ordinary && !p.at(next).opensLine &&
		(p.kind(next) == '*' ||
			p.kind(next) == wordToken && p.classOf(next) == plainWord && p.macroScore(next) == ordinary)
}

// name extends a word over its qualifiers, type arguments and parentheses.
func (p *preparer) name(w word) word {
	i := w.first
	for p.plusPlus {
		for p.kind(i) == scopeToken || p.kind(i) == '~' || p.spelling(i) == "template" {
			i++
		}
		if p.spelling(i) == "operator" {
			i = p.until(i+2, min(i+24, p.count()), '(', ';') - 1
			break
		}
		if p.kind(i+1) == '<' {
			i = max(p.angleEnd(i+1), i)
		}
		// In "EXPORT ::a::B" the macro is no qualifier.
		if p.kind(i+1) != scopeToken || p.at(i).end < p.at(i+1).start && p.macroScore(i) > ordinary {
			break
		}
		i++
	}
	w.last, w.isType, w.qualified = min(max(i, w.first), p.count()-1), false, i != w.first
	if !w.qualified {
		w.macroScore = p.macroScore(i)
	}
	if open := w.last + 1; p.kind(open) == '(' && p.kind(open+1) != '*' && p.kind(p.closer(open)+1) != '(' {
		w.args, w.last = open, p.closer(open)
		if next := p.kind(w.last + 1); p.kind(open+1) == numberToken && (next == wordToken || next == '*') {
			w.macroScore = max(w.macroScore, upperCase) // as in "void printflike(1, 2) f(const char *, ...)"
		}
	}
	return w
}

// angleEnd finds the ">" of a list of type arguments, or returns 0.
func (p *preparer) angleEnd(open int) int {
	depth := 0
	for i := open; i < open+400 && i < len(p.tokens); i++ {
		switch p.kind(i) {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				return i
			}
		case '(', '[':
			i = p.closer(i)
		case ';', '{', '}', ')', noToken:
			return 0
		}
	}
	return 0
}

// tagged reads "struct X", or all up to the body in "class API X : Y {", and returns its last token.
func (p *preparer) tagged(keyword, end int, h *head) int {
	i := keyword + 1
	if p.kind(i) == wordToken && p.classOf(i) == tag {
		i++
	}
	var room [6]word
	names := room[:0]
	for ; i < end && len(names) < len(room) && p.spelling(i) != "final"; i++ {
		if p.kind(i) == '[' && p.kind(i+1) == '[' {
			last := p.closer(i)
			p.blank(i, last)
			i = last
			continue
		}
		if p.kind(i) != wordToken && (p.kind(i) != scopeToken || !p.plusPlus) {
			break
		}
		w := p.name(word{first: i})
		names, i = append(names, w), w.last
	}
	if p.spelling(i) == "final" {
		i++
	}
	if p.kind(i) == ':' && p.kind(i+1) != numberToken {
		colon := i
		if i = p.until(i, end, '{', ';'); (len(names) == 0 || p.spelling(keyword) == "enum") && p.kind(i) == '{' {
			p.blank(colon, i-1)
		}
	}
	isObject := len(names) == 2 && p.spelling(keyword) == "struct" && p.kind(i) == '{' && p.plusPlus &&
		names[0].macroScore == ordinary && names[1].macroScore == ordinary &&
		p.until(i, p.closer(i), ';', ';') == p.closer(i)
	isFunction := len(names) > 1 &&
		(names[len(names)-1].args > 0 || names[1].args > 0 && names[1].macroScore == ordinary)
	if p.kind(i) != '{' || isFunction || isObject {
		switch {
		case len(names) == 0:
			return keyword
		case len(names) == 2 && p.plusPlus && names[0].macroScore > ordinary && p.kind(i) == ';' &&
			p.spelling(keyword) == "class":
			p.blank(names[0].first, names[0].last)
			return names[1].last
		case names[0].args > 0:
			return names[0].args - 1
		}
		return names[0].last
	}
	h.record, h.class = p.spelling(keyword), p.keepName(names)
	return i - 1
}

// keepName blanks all but the plainest of the words between a record's keyword and its body, and returns that one.
func (p *preparer) keepName(names []word) (name string) {
	kept := -1
	for j, w := range names {
		if w.args == 0 && (kept < 0 || w.macroScore <= names[kept].macroScore) {
			kept, name = j, p.spelling(w.first)
		}
	}
	for j, w := range names {
		if j != kept {
			p.blank(w.first, w.last)
		}
	}
	return name
}

// trim blanks the words for which a declaration has no room. Without a name, it has room only for a type.
func (p *preparer) trim(words []word, named bool) {
	for start := 0; start < len(words); {
		end := start + 1
		for end < len(words) && words[end].stars == words[start].stars {
			end++
		}
		room := 0
		if words[start].stars == 0 {
			room++
		}
		if !words[start].starred && named {
			room++
		}
		p.keep(words[start:end], room)
		start = end
	}
}

// keep blanks the most macro-like of some adjacent words until they fit.
func (p *preparer) keep(words []word, room int) {
	var space [32]word
	plain, typed := space[:0], false
	for _, w := range words {
		if !w.isType {
			plain = append(plain, w)
			continue
		}
		for _, before := range plain {
			p.blank(before.first, before.last)
		}
		plain, typed = plain[:0], true
	}
	if typed {
		room--
	} else if len(words) == 1 && words[0].macroScore < reserved { // it may be a factor of a product
		return
	}
	rank := func(w word) int { return w.macroScore * (1 + 2*min(w.args, 1)) }
	for len(plain) > max(room, 0) {
		worst := 0
		for j, w := range plain {
			if rank(w) > rank(plain[worst]) || rank(w) == rank(plain[worst]) && w.macroScore == reserved {
				worst = j
			}
		}
		p.blank(plain[worst].first, plain[worst].last)
		plain = append(plain[:worst], plain[worst+1:]...)
	}
	// A macro that stands for the type, as in API(int) f(void), loses its arguments.
	if len(plain) > 0 && !typed && plain[0].stars == 0 && plain[0].args > 0 && plain[0].macroScore > ordinary &&
		len(words) > 1 {
		p.blank(plain[0].args, plain[0].last)
	}
}
