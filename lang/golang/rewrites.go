package golang

import e "graph/parse/extract"

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	// The grammar lets new take only a type, and any other name a value.
	e.Replace("new(", `\bnew\((?:\**(?:\[\w*\]|map\[\w+\]|\*)+[\w.]+\)|chan |func\(|struct\b|interface\b)|\bne(w)\(`,
		"W"),
	e.Replace("] = ", `^(?:type |\t)\w+\[\w+(?:, \w+)* [\w~*\[].*\] (=) `),
	e.Replace("func (", `^func \([^()]*\) \w+(\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\])\(`).Over(8),
}
