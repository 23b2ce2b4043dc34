package csharp

import (
	"bytes"

	e "graph/parse/extract"
)

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace("#:|#!", `^(#[:!].*)`),
	// An extension block is read as a class with a primary constructor. See declareClass.
	e.Replace("extension", `(?:^|[{}])\s*(extension) ?[<(]`, "class  _e"),
	e.Replace("extension|class  _e", `class  _e(?:<[^()]*>)?(\([\w.?\[\]]+(?:<[^()]*>)?\??\))`),
	// Only a record may have a semicolon for its body. A modifier makes room for that word; see hasModifier.
	e.Replace("class |interface |struct |enum ",
		`^(?:\s*\[.*\])?\s*?(?:\w+ +)*?(?:record \w+|(\w{4,} class|\w{5,} enum)|( class|interface|struct))`+
			` \w+(?:[^;{}"]|"[^"]*")*;`,
		"new record", "record").Over(12),
	e.Replace("params ", `\bparams [\w.?<>, ]+\[\]|[(,]\s*(params) |^\s*(params) `),
	e.Replace("? []", `\? (\[\])(?: :|$)`, "0"),
	e.Replace(".. var ", `(\.\.) var `),
	e.Replace("allows ", `(where \w+ ?: allows ref struct)|(, allows ref struct)`),
	e.Replace("=>", `\((?:\w+, )*(ref|out|in|scoped) \w+(?:, (ref|out|in|scoped) \w+|, \w+)*\) =>`),
	e.Replace("operator ", `\boperator (?:checked )?(?:[-+*/%&|^]|<<|>>>?)(=)`),
	e.Replace("ref partial ", `(ref) partial struct`),
	e.Replace("?.|?[", `(?:^|[;{])\s*[\w.]+(\?)[.[][\w.[\]]* (?:[-+*/|&]|\?\?)?= `),
}

func repair(text, repaired []byte) {
	keepFirstBranches(text, repaired)
	newer.Apply(text, repaired)
}

// keepFirstBranches blanks all but the first branch of each #if.
func keepFirstBranches(text, repaired []byte) {
	if !bytes.Contains(text, []byte("#if")) {
		return
	}
	depth, skipping := 0, 0
	for line := range bytes.Lines(repaired) {
		directive, isDirective := bytes.CutPrefix(bytes.TrimSpace(line), []byte("#"))
		switch directive = bytes.TrimSpace(directive); {
		case !isDirective:
		case bytes.HasPrefix(directive, []byte("if")):
			depth++
		case bytes.HasPrefix(directive, []byte("el")) && skipping == 0:
			skipping = depth
		case bytes.HasPrefix(directive, []byte("endif")):
			if skipping == depth {
				skipping = 0
			}
			depth--
		}
		if isDirective || skipping > 0 {
			e.Blank(line)
		}
	}
}
