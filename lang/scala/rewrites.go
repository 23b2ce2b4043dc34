package scala

import (
	"bytes"

	e "graph/parse/extract"
	"graph/source/lazy"
)

// lateToken matches a header, and the = of its definition or the brace of its class at the start of the next line.
var lateToken = lazy.Regexp(`^[^\n/]*(?:\b(?:def|val|var) [^\n/]*\n *=\s|\b(?:extends|with) [^\n/{]*\n *\{)`)

// prepare pulls such tokens up to their header, since the grammar may end the definition there.
func prepare(text []byte, failed []uint32) []byte {
	prepared := bytes.Clone(text)
	for start := 0; start < len(text); {
		line, rest, _ := bytes.Cut(text[start:], []byte("\n"))
		next := bytes.TrimLeft(rest, " ")
		if at := len(text) - len(next); len(next) > 1 && (next[0] == '=' || next[0] == '{') &&
			lateToken().Match(text[start:at+2]) {
			e.PullUp(prepared[start+len(line) : at+1])
		}
		start += len(line) + 1
	}
	if len(failed) == 0 {
		return prepared
	}
	return e.Repair(newer.Apply)(prepared, failed)
}

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace(" enum ", `^\s*((?:private|protected)(?:\[\w+\])? enum) `, "enum"),
	e.Replace(" @", `\w (@unchecked\w*)[],]`),
	// A given loses its conditions and all but its first type. With a body after a colon it is an anonymous class.
	e.Replace("given ", `^\s*given (?:\w+: )?((?:[(\[].*?[)\]] => )+)\w`),
	e.Replace("given ", `^\s*given [^=]*?\w(?:\[.*?\])?((?: with [A-Z][\w.]*(?:\[.*?\])?)+) with$`),
	e.Replace("given ", `^\s*(given(?: \w+:)?) +[A-Z][^=]*:$`, "new"),
	e.Replace("] => ", `[=:(,] ?(\[[A-Z][^][]*\] =>) `),
	// The names in a named tuple or in the type of a function.
	e.Replace("type |) =>",
		`(?:type [^=]*= |(?:va[lr] \w+|\)): )\((\w+:) [^:()]*?(?:, (\w+:) [^:()]*?)?(?:, (\w+:) [^:()]*)?\)`),
	e.Replace(": {", `\[(?:\w+, )*\w+(: \{[\w, ]+\})`),
	e.Replace(" as ", `\[\w+ ?: \w+( as \w+)\]`),
	e.Replace(")[", `\bdef .*\)(\[[A-Z][^][]*\])\(`),
	e.Replace(".match", `(\.)match\b`),
	e.Replace(";", `[^;\s](;)$`),
}
