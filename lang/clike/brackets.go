package clike

import "strings"

// remainder reads the brackets in the rest of a statement. With a declarator of a function, a body ends it.
func (p *preparer) remainder(i, end int, inExpression, function bool) int {
	initializers := false
	for ; i < end; i++ {
		switch p.kind(i) {
		case ';':
			return i + 1
		case '=':
			inExpression = inExpression || !function
		case ':':
			initializers = true
		case '{':
			if before := p.kind(i - 1); function && (!initializers || before != wordToken && before != '>') {
				return p.block(i, place{function: true})
			}
			i = p.braces(i)
		case '(', '[':
			p.group(i, inExpression || initializers)
			if (p.kind(i) == '[' || !inExpression && !initializers) && p.closer(i) < end {
				p.blankAttributes(p.closer(i) + 1)
			}
			i = p.closer(i)
		}
	}
	return end
}

// blankAttributes blanks the macros that follow an array's size or a list of parameters.
func (p *preparer) blankAttributes(i int) {
	if i >= 3 && p.spelling(i-3) == "delete" {
		return
	}
	for p.kind(i) == wordToken && (p.macroScore(i) > ordinary || strings.HasPrefix(p.spelling(i), "__")) {
		last := p.name(word{first: i}).last
		p.blank(i, last)
		i = last + 1
	}
}

// braces reads a list of values, or the statements of a lambda, and returns its last token.
func (p *preparer) braces(open int) int {
	end, named := p.closer(open), false
	for i := open + 1; i < end; i++ {
		if p.kind(i) == ';' {
			return p.block(open, place{function: true}) - 1
		}
		named = named || p.kind(i) == wordToken
	}
	if !named && end-open > 16 { // a table of data says nothing, and is slow to parse
		p.blank(open+1, end-1)
	} else {
		p.group(open, true)
	}
	return end
}

// group reads the parameters, arguments or values between brackets.
func (p *preparer) group(open int, inExpression bool) {
	if p.depth++; p.depth < maxNesting {
		for i, end := open+1, p.closer(open); i < end; i++ {
			if p.kind(i) == wordToken && (i == open+1 || p.kind(i-1) == ',') {
				p.item(open, i, inExpression)
			}
			switch p.kind(i) {
			case '{':
				i = p.braces(i)
			case '(', '[':
				p.group(i, inExpression)
				i = p.closer(i)
			}
		}
	}
	p.depth--
}

// item mends a parameter, a cast, or a type that is given to a macro.
func (p *preparer) item(open, i int, inExpression bool) {
	if next := p.kind(i + 1); next != wordToken && next != '*' && (next != '(' || inExpression) && p.kind(open) != '{' {
		return
	}
	if p.kind(open) == '{' {
		p.separate(i)
		return
	}
	h := p.head(i, p.closer(open))
	whole := p.kind(h.stop) == ',' || p.kind(h.stop) == ')'
	called := open > 0 && p.kind(open-1) == wordToken && p.classOf(open-1) == plainWord
	if inExpression && called && (!p.plusPlus || p.macroScore(open-1) > ordinary) {
		if whole && (p.kind(i+1) == wordToken && p.classOf(i) != keyword || p.kind(h.stop-1) == '*') {
			p.reduce(i, h.stop-1)
		}
		return
	}
	p.trim(h.words, !inExpression || p.kind(h.stop) != ')' ||
		p.kind(open-min(open, 1)) == wordToken && p.spelling(open-1) == "catch")
}

// separate blanks the macros in a list of values that bring their own commas, or follow an enumerator.
func (p *preparer) separate(i int) {
	for p.kind(i) == wordToken && p.classOf(i) == plainWord {
		last := i
		if p.kind(i+1) == '(' {
			last = p.closer(i + 1)
		}
		if next := p.kind(last + 1); !p.at(last+1).opensLine ||
			next != wordToken && next != '{' && next != '.' && next != '[' {
			return
		}
		p.blank(i, last)
		i = last + 1
	}
}

// reduce replaces an argument by its last name, or by a zero.
func (p *preparer) reduce(first, last int) {
	kept := -1
	for i := first; i <= last; i++ {
		if p.kind(i) == wordToken && p.classOf(i) == plainWord {
			kept = i
		}
	}
	if kept >= 0 {
		p.blank(first, kept-1)
		p.blank(kept+1, last)
	} else if first <= last {
		p.blank(first, last)
		p.out[p.at(first).start] = '0'
	}
}
