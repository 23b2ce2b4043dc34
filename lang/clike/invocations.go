package clike

// invocation mends a macro that stands for whole declarations, and returns what follows it, or 0 if there is none.
func (p *preparer) invocation(i int, h head, in place) int {
	w := h.words[0]
	next := w.last + 1
	switch following := p.kind(next); {
	case w.isType || w.qualified || p.plusPlus && p.spelling(w.first) == in.class:
		return 0
	case w.args == 0 && w.first == i && following == '{' && w.macroScore == upperCase && !in.record && !in.function &&
		len(p.spelling(i)) >= len("T f()"): // the macro is the whole head of a function
		copy(p.out[p.at(i).end-2:], "()")
		return p.macroFunction(w)
	case w.args == 0:
		if w.first == i && (following == '}' || w.macroScore > ordinary && p.endsBareMacro(next, in)) {
			p.blank(i, i)
			return next
		}
		return 0
	case following == '{' && !in.record && w.macroScore > ordinary:
		p.blank(w.args+1, w.last-1)
		return p.macroFunction(w)
	case following == '=' && !in.record:
		p.blank(w.args, w.last)
		copy(p.out[p.at(w.first).end-1:], " _")
		return p.remainder(next, p.until(next, p.count(), ';', ';')+1, true, false)
	case following == ';', following == '}', following == noToken:
	case following != wordToken || !p.at(next).opensLine ||
		w.first != i && p.spelling(next) != "static" && h.record == "":
		return 0
	case w.macroScore == reserved && !in.record,
		w.macroScore > ordinary && len(h.words) == 2 && h.words[1].macroScore == ordinary && !h.words[1].isType:
		return 0 // an attribute, or the type of the name on the next line
	}
	if in.record || !p.asStatement(i, w) {
		p.blank(i, w.last)
	} else if p.kind(next) == ';' {
		next++
	}
	return next
}

// macroFunction reads a function that a macro starts. Splitting the macro's name into a type and a name
// lets the grammar parse it.
func (p *preparer) macroFunction(w word) int {
	p.out[p.at(w.first).start+1] = ' '
	if second := p.at(w.first).start + 2; p.out[second] <= '9' {
		p.out[second] = '_'
	}
	return p.block(w.last+1, place{function: true})
}

// endsBareMacro reports whether a token shows that the word before it is all of its statement.
func (p *preparer) endsBareMacro(i int, in place) bool {
	if p.kind(i) != wordToken {
		return p.kind(i) == noToken || p.kind(i) == ';'
	}
	return p.classOf(i) == keyword || p.kind(i+1) == literalToken || p.at(i).opensLine && p.standsAlone(i, in)
}

// standsAlone reports whether a token starts something that a macro on the line before is no part of.
func (p *preparer) standsAlone(i int, in place) bool {
	last := i
	for last < i+16 && p.kind(last) == wordToken && p.macroScore(last) > ordinary {
		last++
	}
	onlyMacros := p.kind(last) == '}' || p.kind(last) == noToken ||
		p.kind(last) == wordToken && p.classOf(last) == keyword
	announces := p.classOf(i) == tag && (p.kind(i+2) == ';' || p.kind(i+3) == ':' || p.kind(i+3) == ';' && p.plusPlus)
	return onlyMacros || announces || p.spelling(i) == "typedef" || p.kind(i+1) == ':' ||
		p.kind(i+1) == '(' && (p.macroScore(i) == upperCase || p.spelling(i) == in.class)
}

// asStatement turns a macro at the top level into a call with names for arguments, which keeps them in use.
func (p *preparer) asStatement(start int, w word) bool {
	if p.kind(w.last+1) != ';' && !p.terminate(w.last) {
		// With no room after it, the last bracket gives way to the semicolon, and "=" stands for the first.
		if p.kind(w.args+1) != wordToken || w.last != w.args+2 || p.kind(w.last) == noToken {
			return false
		}
		p.out[p.at(w.args).start], p.out[p.at(w.last).start] = '=', ';'
	}
	p.blank(start, w.first-1)
	for i := w.args + 1; i < w.last; i++ {
		comma := p.until(i, w.last, ',', ',')
		if comma == i {
			p.blank(i, i)
		}
		p.reduce(i, comma-1)
		i = comma
	}
	return true
}
