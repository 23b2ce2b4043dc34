package java

import (
	"graph/graph"
	"graph/lang/jvm"
	"graph/parse"
)

// Language describes Java.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Java", Extensions: []string{".java"},
		IndexFiles:   []string{"package-info.java"},
		SourceRoots:  []string{"java"},
		Capabilities: graph.BeanProperties,
	},
	Reader:    Reader,
	Rules:     linkRules,
	Manifests: jvm.Manifests,
}
