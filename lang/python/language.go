package python

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Python.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Python", Extensions: []string{".py", ".pyi", ".pyw"},
		Capabilities:      graph.ImportsRunCode,
		Arguments:         &graph.ArgumentRules{Named: true},
		IndexFiles:        []string{"__init__.py", "__init__.pyi"},
		StubExtension:     ".pyi",
		TypingModule:      "typing",
		Scripts:           []string{"__main__", "manage", "wsgi", "asgi"},
		GeneratedSuffixes: []string{"_pb2", "_pb2_grpc"},
	},
	Interpreters: []string{"python", "pypy", "uv"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests:    manifests,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isStandard    = wordLists.Set("standard library")
	isReadByTools = wordLists.Set("read by tools")
	holdsScripts  = wordLists.Set("script folders")
)
