package elm

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Elm.
var Language = &parse.Language{
	Language: graph.Language{Name: "Elm", Extensions: []string{".elm"}},
	Reader:   Reader,
	Rules:    linkRules,
}
