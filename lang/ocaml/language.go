package ocaml

import (
	"graph/graph"
	"graph/parse"
)

// Language describes OCaml.
var Language = &parse.Language{
	Language:     graph.Language{Name: "OCaml", Extensions: []string{".ml"}},
	Interpreters: []string{"ocaml"},
	Reader:       Reader,
	Rules:        linkRules,
}
