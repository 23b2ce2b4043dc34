package kotlin

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Kotlin.
var Language = &parse.Language{
	Language: graph.Language{Name: "Kotlin", Family: "Java", Extensions: []string{".kt", ".kts"}},
	Reader:   Reader,
	Rules:    linkRules,
}
