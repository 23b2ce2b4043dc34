package bash

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Bash.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Bash", Extensions: []string{".sh", ".bash", ".bats", ".ksh"}},
	Interpreters: []string{"sh", "bash", "dash", "ash", "ksh"},
	Reader:       Reader,
	Rules:        linkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isBuiltin   = wordLists.Set("builtins")
	isWellKnown = wordLists.Set("well known")
	runsScript  = wordLists.Set("interpreters")
)
