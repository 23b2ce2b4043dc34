package ruby

import (
	"graph/graph"
	"graph/parse"
)

// Language describes Ruby.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "Ruby", Extensions: []string{".rb", ".rake", ".gemspec", ".ru"},
		Capabilities: graph.ImportsRunCode,
	},
	FileNames:    []string{"rakefile"},
	Interpreters: []string{"ruby"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests:    manifests,
}
