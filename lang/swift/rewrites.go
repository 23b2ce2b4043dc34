package swift

import (
	"strings"

	e "graph/parse/extract"
)

// common is the everyday syntax that is newer than the grammar.
var common = e.Rewrites{
	e.Replace("isolated", `(nonisolated\(\w+\)) (?:let|var)|nonisolated(\(\w+\))|(isolated) deinit`),
	e.Replace("throws(", `do (throws\([^()]+\))|throws(\([^()]+\))`),
	e.Replace("~", `(?:[:,&]|any|some) *(~)[A-Z]\w+`),
	e.Replace("sending |borrowing |consum|copy ",
		`(?:[:>=(,]|return|switch) *((?:(?:sending|borrowing|consuming|copy|consume) +)+)(?:[@(\[]|\w+(?:[^\w:]|$))`),
	e.Replace("func `", "func `([^`]+)`", strings.Repeat("x", 500)),
	// A macro is read as a call.
	e.Replace("#", `(?:^|[\s(\[!{])`+
		`(?:#(?:if|elseif|(?:un)?available|selector|keyPath|sourceLocation|warning|error|\w+Literal)\b|`+
		`(#)[A-Za-z]\w*(?:[(<]| \{))|= (#)(?:_\w+|isolation)`, "_", "_"),
	e.Replace("_$", `\w(\$)\w`, "_"),
}

// rare is tried after an error.
var rare = e.Rewrites{
	e.Replace("await ", `\b(?:if|while|switch|guard|in|case)\b.*?((?:try[?!]? )?await) `),
	e.Replace("unsafe ", `(?:^|[^\w.])(unsafe) [\w(&\[.]`),
	e.Replace("nonisolated ", `(nonisolated) +(?:\w+ )*(?:struct|class|enum|extension|protocol)\b`),
	e.Replace(": isolated ", `: (isolated) `),
	e.Replace("@", `[:,] (@(?:MainActor|retroactive|preconcurrency|unsafe)) [A-Z]|(@_?lifetime\([^()]*\))`),
	e.Replace("@Sendable func|@isolated(", `^\s*(@Sendable) func|(@isolated\(any\))`),
	e.Replace("&<<|&>>", `(&)[<>]{2}`),
	e.Replace("??", `\w\?(\?+)(?:[,)>]|$| [={])`),
	e.Replace("\\.", `\\\.([!?])[,)]`, "x"),
	e.Replace("/", `[(:] ?(/)[A-Z][\w.]*[,)\]]`),
	e.Replace(" where ", `^\s*case .*( where .*),$|typealias .*( where .*)|^\s*(?:[._]|let )[^{]*( where [^:{]*):`),
	e.Replace("():", `\bcase \.\w+(\(\)):`),
	e.Replace("@_specialize|#warning|#error", `^\s*(?:(@_specialize\(.*\))|((?:#warning|#error)\(.*\)))$`),
	e.Replace("prefix|postfix|infix", `^\s*(?:(p)refix|(p)ostfix|(i)nfix)(?: =|\.)`, "P", "P", "I"),
	e.Replace("borrowing |consuming ", `^\s*(borrowing|consuming) (?:get|_read)\b`),
	e.Replace("(@convention(", `\((@convention\(\w+\))`),
	e.Replace("discard ", `(discard) self`),
	e.Replace("let ", `[<,] ?(let) \w+: Int\b`),
	e.Replace(" of ", `\[(\w+ of) [A-Z_\[]`),
	e.Replace("<", `\w<(\d+), [A-Z_]`, "N"),
	e.Replace(",", `(,)(?: *//.*)?\s*[)>]`).Over(1),
	e.Replace("init", `(?:^|(@storageRestrictions\(.*\)))\s*(init)(?:\(\w+\))? \{`, "", "set"),
	e.Replace("()", `(?:^\s*|: |return |\()(\(\))(?:$|\)$)`, "0"),
	e.Replace("/", `(?:^\s*|[=(:] ?)(/[^/*\s](?:[^/\\]|\\.)*/)(?:[),.]|$)`, "0"),
}
