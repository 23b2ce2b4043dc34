package proto

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Protobuf.
var Language = &parse.Language{
	Language: graph.Language{Name: "Protobuf", Extensions: []string{".proto"}},
	Reader:   parse.ReaderFunc(Extract),
	Rules:    linkRules,
}
