package lua

import (
	"graph/graph"
	"graph/parse"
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
