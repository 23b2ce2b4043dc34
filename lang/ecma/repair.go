package ecma

import (
	e "graph/parse/extract"
	"graph/source/lazy"
)

// newer matches, in its groups, the syntax that the grammar is too old for and that names nothing.
var newer = lazy.Regexp(`export (type) \*|[<,]\s*((?:in|out) +(?:out +)?)[A-Z]|` +
	`[<,|&]\s*typeof (import\([^)\n]*\))\s*>|(import\([^)\n]*\))\.[A-Z][\w.]*[<[]`)

// genericSignature matches the start of a member such as "<T>(x: T): T" after a line with no semicolon.
var genericSignature = lazy.Regexp(
	`[\w>)\]}]\s*(?://[^\n]*\s*|/\*(?s:.*?)\*/\s*)*\n([ \t])[ \t]*<\s*(?:const )?[A-Z]\w*(?:\s*>\(|\s*[,=]| extends )`)

// repair rewrites the TypeScript that the grammar cannot read.
func repair(text, repaired []byte) {
	for _, match := range genericSignature().FindAllSubmatchIndex(text, -1) {
		repaired[match[2]] = ';'
	}
	for _, match := range newer().FindAllSubmatchIndex(text, -1) {
		for group := 2; group < len(match); group += 2 {
			if start, end := match[group], match[group+1]; start >= 0 {
				e.Blank(repaired[start:end])
				if text[end-1] == ')' {
					repaired[start] = '_' // a name must stand in for the module
				}
			}
		}
	}
}
