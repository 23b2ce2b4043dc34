package python

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Python.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Python", Extensions: []string{".py", ".pyi", ".pyw"},
		Capabilities:  graph.ImportsRunCode,
		IndexFiles:    []string{"__init__.py", "__init__.pyi"},
		StubExtension: ".pyi",
		TypingModule:  "typing",
	},
	Interpreters: []string{"python", "pypy", "uv"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests:    manifests,
}
