package scala

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Scala.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Scala", Family: "Java", Extensions: []string{".scala", ".sc"},
		SourceRoots: []string{"scala"},
	},
	Interpreters: []string{"scala"},
	Reader:       Reader,
	Rules:        linkRules,
}
