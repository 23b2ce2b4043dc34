package groovy

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Groovy.
var Language = &parse.Language{
	Language:     graph.Language{Name: "Groovy", Family: "Java", Extensions: []string{".groovy", ".gvy"}},
	FileNames:    []string{"jenkinsfile"},
	Interpreters: []string{"groovy"},
	Reader:       Reader,
}
