package kotlin

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Kotlin.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Kotlin", Family: "Java", Extensions: []string{".kt", ".kts"},
		SourceRoots:  []string{"kotlin"},
		Capabilities: graph.BeanProperties,
	},
	Reader: Reader,
	Rules:  linkRules,
}
