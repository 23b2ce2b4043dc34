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
		IndexFiles: []string{"package-info.java"},
	},
	Reader:    Reader,
	Rules:     jvm.Rules,
	Manifests: manifests,
}
