package elixir

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes Elixir.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Elixir", Extensions: []string{".ex", ".exs"}},
	Interpreters: []string{"elixir"},
	Reader:       Reader,
	Rules:        linkRules,
}

//go:embed words.txt
var wordLists lazy.Words

var isSpecialForm = wordLists.Set("special forms")
