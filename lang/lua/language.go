package lua

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Lua.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Lua", Extensions: []string{".lua"},
		Capabilities: graph.ImportsRunCode,
	},
	Interpreters: []string{"lua", "luajit"},
	Reader:       Reader,
	Rules:        linkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var inLibrary = wordLists.Set("library")
