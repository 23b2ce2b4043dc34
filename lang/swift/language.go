package swift

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Swift.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Swift", Extensions: []string{".swift"}},
	Interpreters: []string{"swift"},
	Reader:       Reader,
	Rules:        linkRules,
}
