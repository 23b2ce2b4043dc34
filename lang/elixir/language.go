package elixir

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Elixir.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Elixir", Extensions: []string{".ex", ".exs"}},
	Interpreters: []string{"elixir"},
	Reader:       Reader,
	Rules:        linkRules,
}
