package scala

import e "graph/parse/extract"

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
