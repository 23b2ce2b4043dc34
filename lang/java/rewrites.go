package java

import e "graph/parse/extract"

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace("import module ", `(import module [\w.]+;)`),
	e.Replace("...", `((?:@[\w.]+ *)+)\.\.\.`),
	e.Replace("case final ", `case (final) `),
	// Only the first of several patterns stays, as they bind nothing.
	e.Replace(" _,", `\bcase [\w.<>?]+ _((?:, [\w.<>?]+ _)+)`),
	e.Replace("case |instanceof ", `\b(?:case|instanceof) ((?:\w+\.)+)[A-Z]\w*(?:<[^()]*>)?\(`),
	// After other statements, the call of another constructor is read as that of a method. See useCall.
	e.Replace("super(|this(", `(?:^|[;{}])\s*(?:(s)uper|(t)his)\(`, "S", "T"),
}
