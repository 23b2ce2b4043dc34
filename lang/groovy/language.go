package groovy

import (
	"graph/graph"
	"graph/lang/jvm"
	"graph/parse"
)

// Language describes Groovy.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Groovy", Family: "Java", Extensions: []string{".groovy", ".gvy"},
		Capabilities: graph.BeanProperties,
	},
	FileNames:    []string{"jenkinsfile"},
	Interpreters: []string{"groovy"},
	Reader:       Reader,
	Rules:        jvm.Rules,
}
