package csharp

import (
	_ "embed"

	"graph/graph"
	"graph/parse"
	"graph/source/lazy"
)

// Language describes C#.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "C#", Extensions: []string{".cs"},
		Scripts:           []string{"Program"},
		GeneratedSuffixes: []string{".g", ".g.i"},
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}

//go:embed words.txt
var wordLists lazy.Words

var (
	isDirective     = wordLists.Set("razor directives")
	isFactory       = wordLists.Set("factories")
	marksTest       = wordLists.Set("test attributes")
	handsOutElement = wordLists.Set("element getters")
)
