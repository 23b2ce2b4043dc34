package php

import e "graph/parse/extract"

// newer is the syntax that the grammar is too old for.
var newer = e.Rewrites{
	e.Replace("(set)", `(?:public|protected) +((?:public|protected|private)\(set\))`),
	e.Replace("final ", `(final) (?:public|protected)[^;(=]* \$`),
	e.Replace("> ", `\s(\|>)\s`, "??"),
	e.Replace("const ", `\bconst (\??[\w|]+) \w+ =`),
	e.Replace("(void)", `(\(void\))`),
	e.Replace("clone(", `(c)lone\(\$\w+,`, "K"),
}
