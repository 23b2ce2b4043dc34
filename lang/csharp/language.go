package csharp

import (
	"graph/graph"
	"graph/parse"
)

// Language describes C#.
var Language = &parse.Language{
	Language:  graph.Language{Name: "C#", Extensions: []string{".cs"}},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: manifests,
}
