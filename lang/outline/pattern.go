package outline

import (
	"fmt"
	"slices"
	"strings"

	"graph/parse/extract"
	"graph/parse/token"
)

// pattern matches a run of tokens. Its elements are written with spaces between:
//
//	a|b              one of these tokens, among which PIPE stands for |
//	next:a|b         takes nothing, if one of these comes next
//	!a|b             takes nothing, unless one of these comes next
//	after:a|b        takes nothing, if one of these came before; !after:a|b if none did
//	^  ^^  $         the start of a statement, of a line with no indentation, and the end of a statement
//	<first>          the start of a line
//	<lower>          takes nothing, if a name that starts with no capital comes next
//	()  []  {}  <>   brackets with all that they hold
//	...              as few tokens as will do, within the statement and its brackets
//	<line>           as few tokens as will do, within the line
//	<word>           any name
//	<name>           a name, as are <alias> and <owner>; <text> may also be a keyword or a string
//	<path>           names with separators between; <type> may have arguments too
//	<module>         the same, as one name; <modules> is a list of them, with commas, or in a string
//	<names>          the names in a string, in brackets, or in the rest of the statement
//	<params>         the brackets of a function's parameters
//	<file>           a path in a string; <script> is the rest of a line, which names a file of the language
//
// A ? after an element makes it optional, and a * repeats it. Elements in angle brackets are captures.
type pattern []element

type element struct {
	op                operation
	choices           words
	capture           capture
	optional, repeats bool
}

type operation uint8

const (
	opOneOf operation = iota
	opNoneOf
	opAfter
	opNotAfter
	opNext
	opLineStart
	opLower
	opAngles
	opStatementStart
	opMargin
	opStatementEnd
	opBrackets
	opGap
	opLineGap
	opName
	opString
	opText
	opPath
	opType
	opPaths
	opNames
	opRestOfLine
)

type capture uint8

const (
	ignored capture = iota
	theName
	theAlias
	thePath
	theOwner
	theType
	theModule
	theNames
	theParams
	theFile
	theScript
	captureCount
)

func specialElement(word string) (element, bool) {
	e, found := map[string]element{
		"^": {op: opStatementStart}, "^^": {op: opMargin}, "$": {op: opStatementEnd},
		"<first>": {op: opLineStart}, "<lower>": {op: opLower}, "<>": {op: opAngles},
		"()": {op: opBrackets, choices: words{"("}}, "[]": {op: opBrackets, choices: words{"["}},
		"{}": {op: opBrackets, choices: words{"{"}}, "...": {op: opGap}, "<line>": {op: opLineGap},
		"<word>": {op: opName}, "<name>": {op: opName, capture: theName}, "<alias>": {op: opName, capture: theAlias},
		"<text>": {op: opText, capture: theName}, "<file>": {op: opString, capture: theFile},
		"<path>": {op: opPath, capture: thePath}, "<owner>": {op: opName, capture: theOwner},
		"<type>": {op: opType, capture: theType}, "<module>": {op: opPath, capture: theModule},
		"<modules>": {op: opPaths, capture: theModule}, "<names>": {op: opNames, capture: theNames},
		"<params>": {op: opBrackets, choices: words{"("}, capture: theParams},
		"<script>": {op: opRestOfLine, capture: theScript},
	}[word]
	return e, found
}

func (p *pattern) UnmarshalText(text []byte) error {
	for word := range strings.FieldsSeq(string(text)) {
		suffix := word[len(word)-1]
		isModified := len(word) > 1 && (suffix == '?' || suffix == '*') && word[len(word)-2] != '|'
		if isModified {
			word = word[:len(word)-1]
		}
		e, isSpecial := specialElement(word)
		if !isSpecial {
			if len(word) > 3 && word[0] == '<' && word[len(word)-1] == '>' && !strings.Contains(word, "|") {
				return fmt.Errorf("%s: unknown element %s", text, word)
			}
			for op, prefix := range []string{opNoneOf: "!", opAfter: "after:", opNotAfter: "!after:", opNext: "next:"} {
				if rest, found := strings.CutPrefix(word, prefix); found && rest != "" {
					e.op, e.choices = operation(op), strings.Split(rest, "|")
				}
			}
			if at := slices.Index(e.choices, "PIPE"); at >= 0 {
				e.choices[at] = "|"
			}
		}
		e.optional, e.repeats = isModified, isModified && suffix == '*'
		*p = append(*p, e)
	}
	return nil
}

// extent is a run of tokens, without the one at to.
type extent struct{ from, to int }

func (e extent) exists() bool { return e.to > e.from }

// match is the tokens that a pattern took, and its captures.
type match struct {
	extent
	captures [captureCount]extent
}

// maxGap bounds the tokens that a gap, a repeated element or a path takes.
const maxGap = 48

// first fills m from the first of some patterns that matches at a token.
func (c *code) first(patterns []pattern, at int, m *match) bool {
	for _, p := range patterns {
		if c.matches(p, at, m) {
			return true
		}
	}
	return false
}

func (c *code) matches(p pattern, at int, m *match) bool {
	if len(p) == 0 || !p[0].optional && c.step(&p[0], at) < 0 {
		return false
	}
	*m = match{extent: extent{from: at}}
	return c.matchRest(p, at, m)
}

func (c *code) matchRest(p pattern, at int, m *match) bool {
	if len(p) == 0 {
		m.to = at
		return true
	}
	e := &p[0]
	if e.op == opGap || e.op == opLineGap {
		return c.matchGap(p, at, m)
	}
	end := c.step(e, at)
	for n := 0; e.repeats && end >= 0 && n < maxGap && c.step(e, end) > end; n++ {
		end = c.step(e, end)
	}
	if end >= 0 && c.matchRest(p[1:], end, m) {
		m.captures[e.capture] = extent{at, end}
		return true
	}
	return e.optional && c.matchRest(p[1:], at, m)
}

func (c *code) matchGap(p pattern, at int, m *match) bool {
	for range maxGap {
		switch isLine := p[0].op == opLineGap; {
		case at >= len(c.items):
			return false
		case c.matchRest(p[1:], at, m):
			return true
		case c.table.Stops.has(c.key(at)), isLine && c.Tokens[at].StartsLine, !isLine && c.endsStatement(at):
			return false
		}
		at = c.after(at)
	}
	return false
}

// step is the index after what one element takes at a token, or -1.
func (c *code) step(e *element, at int) int {
	var holds bool
	end := at
	switch e.op {
	case opOneOf:
		holds, end = e.choices.has(c.key(at)), at+1
	case opNoneOf, opNext:
		holds = e.choices.has(c.key(at)) == (e.op == opNext)
	case opLineStart:
		holds = at < len(c.Tokens) && c.Tokens[at].StartsLine
	case opLower:
		_, name := c.table.cutQualifier(c.key(at))
		holds = !extract.IsCapitalized(name)
	case opAngles:
		end = c.afterAngles(at)
		holds = end > at
	case opAfter, opNotAfter:
		holds = e.choices.has(c.key(at-1)) == (e.op == opAfter)
	case opStatementStart:
		holds = c.startsStatement(at)
	case opMargin:
		holds = at < len(c.Tokens) && c.Tokens[at].StartsLine && c.indent(at) == 0
	case opStatementEnd:
		holds = c.endsStatement(at)
	case opBrackets:
		if holds = e.choices.has(c.key(at)) && c.items[at].closer > 0; holds {
			end = c.after(at)
		}
	case opName: // a member may be called as a keyword is
		holds, end = c.is(at, token.Word) && (c.items[at].isName || c.followsSeparator(at)), at+1
	case opString:
		holds, end = c.is(at, token.String), at+1
	case opText:
		holds, end = c.is(at, token.String) || c.is(at, token.Word), at+1
	case opRestOfLine:
		end = c.endOf("line", extent{at, at})
		holds = end > at
	default:
		end = c.afterNames(e.op, at)
		holds = end > at
	}
	if !holds {
		return -1
	}
	return end
}

// afterNames passes a path, a type or a list.
func (c *code) afterNames(op operation, at int) int {
	switch {
	case op == opPath:
		return c.afterPath(at)
	case op == opType:
		return c.afterType(at)
	case c.is(at, token.String):
		return at + 1
	case op == opPaths:
		end := c.afterType(at)
		for end > at && end < len(c.items) {
			if c.key(end) == "(" {
				end = c.after(end)
			}
			if c.key(end) != "," || c.afterType(end+1) == end+1 {
				break
			}
			end = c.afterType(end + 1)
		}
		return end
	case at < len(c.items) && c.items[at].closer > 0:
		return c.after(at)
	}
	return c.endOf("statement", extent{at, at})
}

func (c *code) afterPath(at int) int {
	if !c.is(at, token.Word) || !c.items[at].isName && !c.followsSeparator(at) {
		return at
	}
	end := at + 1
	for end < at+maxGap && c.table.Separators.has(c.key(end)) && c.is(end+1, token.Word) {
		end += 2
	}
	return end
}

// afterType passes a path, and the arguments that follow it in angle brackets.
func (c *code) afterType(at int) int {
	if end := c.afterPath(at); end > at {
		return c.afterAngles(end)
	}
	return at
}

func (c *code) afterAngles(at int) int {
	for i, depth := at, 0; c.key(at) == "<" && i < at+maxGap; i++ {
		switch key := c.key(i); {
		case key == "<":
			depth++
		case key == ">":
			if depth--; depth == 0 {
				return i + 1
			}
		case !c.is(i, token.Word) && key != "," && key != "." && key != "[" && key != "]" && key != ":":
			return at
		}
	}
	return at
}
