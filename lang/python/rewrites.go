package python

import (
	e "graph/parse/extract"
	"graph/source/lazy"
)

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace(`t"|t'|T"|T'|tr"|tr'`, `(?:^|[\s=(\[{,+:])[rR]?([tT])[rR]?["']`, "f"),
	e.Replace("except", `^\s*except\*? [\w.]+(,) [\w.]+(?:(,) [\w.]+)?(?:(,) [\w.]+)?(?:(,) [\w.]+)?((?:, [\w.]+)*):`,
		"|", "|", "|", "|"),
}

// typeParameters matches up to their opening bracket.
var typeParameters = lazy.Regexp(`(?m)^[ \t]*(?:(?:async )?def|class|type) \w+\[`)

// repair also blanks the defaults of type parameters.
func repair(text, repaired []byte) {
	newer.Apply(text, repaired)
	for _, match := range typeParameters().FindAllIndex(text, -1) {
		for at, depth, inDefault := match[1], 1, false; at < len(text) && depth > 0; at++ {
			switch c := text[at]; {
			case c == '[' || c == '(':
				depth++
			case c == ']' || c == ')':
				depth--
			case depth == 1 && (c == '=' || c == ','):
				inDefault = c == '='
			}
			if inDefault && depth > 0 {
				e.Blank(repaired[at : at+1])
			}
		}
	}
}
