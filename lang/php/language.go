package php

import (
	"graph/graph"
	"graph/parse"
	"graph/parse/manifest"
)

// Language describes PHP.
var Language = &parse.Language{
	Language: graph.Language{
		Name: "PHP", Extensions: []string{".php"}, IndexFiles: []string{"index.php"},
		Capabilities: graph.BeanProperties,
		Arguments:    &graph.ArgumentRules{Named: true, Surplus: true},
	},
	Interpreters: []string{"php"},
	Reader:       Reader,
	Rules:        linkRules,
	Manifests: []*manifest.Format{{
		Files: []string{"composer.json"}, Space: "composer projects",
		Project: manifest.Tables(manifest.JSON, []string{"name"}, "require", "require-dev"),
	}},
}
