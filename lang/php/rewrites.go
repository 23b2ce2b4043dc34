package php

import (
	e "graph/parse/extract"
	"graph/source/lazy"
)

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace("(set)", `(?:public|protected) +((?:public|protected|private)\(set\))`),
	e.Replace("final ", `(final) (?:public|protected)[^;(=]* \$`),
	e.Replace("> ", `\s(\|>)\s`, "??"),
	e.Replace("(void)", `(\(void\))`),
	e.Replace("clone(", `(c)lone\(\$\w+,`, "K"),
}

// enum matches from the head of one to the brace that starts a line.
var enum = lazy.Regexp(`(?ms)^enum \w.*?^\}`)

// enumConstants are read as cases without a value.
var enumConstants = e.Rewrites{
	e.Replace("const ", `^\s*((?:\w+ )*const(?: [\w?|]+)?) \w+ (=[^;]*);`, "case").Over(60),
}

func repair(text, repaired []byte) {
	newer.Apply(text, repaired)
	for _, body := range enum().FindAll(repaired, -1) {
		enumConstants.Apply(nil, body)
	}
}
